"""What GPT-2 may write as a value: the schema's, the table's, a task's or the user's words."""

import re
from collections.abc import Iterable, Sequence
from itertools import takewhile

from chinwag.skills.task import kinds
from chinwag.skills.task.agenda import NO_PREFERENCE, SAME_AS
from chinwag.skills.task.catalogue import Catalogue

MOST_CHOICES = 30  # a longer list is reached through the user's own words
LONGEST_VALUE = 8  # words
TERSE = 8  # words. So short a message mentions nothing that it does not wish for.
LONGEST_SPELLING = 80
IMPLIED_NUMBERS = [*"12345678", "14"]  # "just me", "us and the kids", "a fortnight"
WORD = re.compile(r"[^\W_]+(?:['&:./-][^\W_]+)*|&|[,.;!?]")


class Constraints:
    """For one message. `text` and `chat` are in lower case."""

    def __init__(self, text: str, chat: Sequence[str], tasks: Sequence[str]) -> None:
        self._text, self._chat, self._tasks = text, chat, tasks
        self._found = {
            kind: [mention.words for mention in kinds.mentions(pattern, text)]
            for kind, pattern in kinds.PATTERNS.items()
        }

    def values(self, catalogue: Catalogue, slot: str) -> list[str]:
        kind, options = catalogue.slots[slot].type, [NO_PREFERENCE]
        if slot != catalogue.task.key:
            options += [SAME_AS + task for task in self._tasks if task != catalogue.name]
        if kind not in self._found:
            return options + self._names(catalogue, slot)
        # With nothing of the kind in sight, any words will do: reading them then fails aloud.
        options += self._found[kind] or _spans([self._text])
        return options + (IMPLIED_NUMBERS if kind == "number" else [])

    def has_unread(self, catalogue: Catalogue, slot: str, read: Iterable[str]) -> bool:
        """Whether the message has a value for the slot that has not been read yet."""
        found, taken = self._found.get(catalogue.slots[slot].type, []), " ".join(read).split()
        is_terse = len(self._text.split()) <= TERSE and "?" not in self._text
        if catalogue.holds_names(slot) or (is_terse and catalogue.is_plain_wish(slot)):
            named = catalogue.lexicons[slot].find(self._text)
            found = [at.words for at, name in named if name.lower().split()[0] not in taken]
        return any(words.split()[0] not in taken for words in found)

    def _names(self, catalogue: Catalogue, slot: str) -> list[str]:
        lexicon = catalogue.lexicons.get(slot)
        found = list(lexicon.find(self._text)) if lexicon else []
        if found and slot == catalogue.task.key:
            return [mention.words for mention, _ in found]
        is_short = lexicon and len(lexicon.values) <= MOST_CHOICES
        known = lexicon.values if lexicon and is_short else [value for _, value in found]
        typed = [] if catalogue.slots[slot].values else _spans([self._text, *self._chat])
        return [value.lower() for value in known] + typed


def _spans(texts: list[str]) -> list[str]:
    """Every short run of words that crosses no punctuation."""
    spans = []
    for text in texts:
        words = WORD.findall(text)
        for start in range(len(words)):
            ahead = words[start : start + LONGEST_VALUE]
            run = list(takewhile(lambda word: word not in ",.;!?", ahead))
            spans += [" ".join(run[:length]) for length in range(1, len(run) + 1)]
    return [span for span in spans if len(span) <= LONGEST_SPELLING]
