"""Guesses at the next tokens. Checking several in one pass costs little more than writing one."""

from collections.abc import Sequence

from chinwag.models.adapter import Array

DRAFT_CONTEXT = 6
LONGEST_DRAFT = 10


class Drafter:
    def __init__(self, table: Array, stop: int) -> None:
        self._stop = stop
        self._next = {tuple(t for t in row[:-1] if t >= 0): row[-1] for row in table.tolist()}

    def extend(self, tokens: Sequence[int]) -> list[int]:
        """What usually follows `tokens`, up to the end of the line."""
        recent, draft = list(tokens[-DRAFT_CONTEXT:]), list[int]()
        while len(draft) < LONGEST_DRAFT:
            endings = (tuple(recent[-size:]) for size in range(DRAFT_CONTEXT, 0, -1))
            token = next((self._next[end] for end in endings if end in self._next), self._stop)
            if token == self._stop:
                break
            draft.append(token)
            recent.append(token)
        return draft
