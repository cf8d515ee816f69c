"""Reads a message as the reply to a question: what it does, and which of its words are values."""

from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

import numpy as np

from chinwag.models.adapter import SHIPPED, Array
from chinwag.models.inputs import reader_input
from chinwag.models.runtime import Runtime, softmax

OUTSIDE, BEGINS, CONTINUES = range(3)
HEADS = ("cue", "tag", "dropped", "role")
ROLE_SCALE, ROLE_BIAS = 16.0, -4.0  # turn a cosine into log odds
PLAIN_QUESTION = "Which day?"  # it colours no reply
# After a question that takes a yes or a no, the model hears one in almost anything.
COMMANDS = ("restart", "back", "repeat", "why", "help", "person", "unsure")
LONGEST_COMMAND, SURE_OF_COMMAND = 5, 0.95

Span = tuple[int, int]


def slot_text(name: str, ask: str | None) -> str:
    """The words whose sentence vector stands for a slot."""
    return f"{name.replace('_', ' ')}: {ask or ''}"


@dataclass(frozen=True)
class Reading:
    """`cues` are probabilities. Arrays have a row for each of the message's tokens."""

    cues: dict[str, float]
    offsets: list[Span]
    word_starts: list[bool]
    tags: Array  # (T, 3)
    drops: Array  # (T,)
    states: Array  # (T, C)
    role_head: tuple[Array, Array]

    def spans(self) -> list[Span]:
        """The runs of whole words that look like values."""
        found: list[Span] = []
        inside = False
        for (start, end), starts_word, chances in zip(
            self.offsets, self.word_starts, self.tags.tolist(), strict=True
        ):
            begins = False
            if starts_word:
                begins = not inside or chances[BEGINS] > chances[CONTINUES]
                inside = chances[OUTSIDE] < 0.5
            if inside:
                found.append((start if begins else found.pop()[0], end))
        return found

    def is_value(self, span: Span) -> float:
        rows = self._rows(span)
        return float(1 - self.tags[rows, OUTSIDE].mean()) if rows else 0.5

    def is_dropped(self, span: Span) -> float:
        """The chance that the user rejects or replaces these words."""
        rows = self._rows(span)
        return float(self.drops[rows].mean()) if rows else 0.0

    def fit(self, span: Span, slots: Array) -> Array:
        """Log odds that the span is for each slot, given the vectors of their `slot_text`."""
        if not (rows := self._rows(span)):
            return np.zeros(len(slots))
        weight, bias = self.role_head
        role = weight @ self.states[rows].mean(axis=0) + bias
        return np.asarray(ROLE_SCALE * (slots @ role) / np.linalg.norm(role) + ROLE_BIAS)

    def _rows(self, span: Span) -> list[int]:
        return tokens_in(span, self.offsets)


def tokens_in(span: Span, offsets: list[Span]) -> list[int]:
    return [at for at, (start, end) in enumerate(offsets) if start < span[1] and end > span[0]]


class Reader:
    def __init__(self, path: Path) -> None:
        self._model = Runtime(path)
        self._segments = self._model.table("segments").astype(np.float32)
        adapter = self._model.adapter
        self._cues: list[str] = adapter.settings["cues"]
        self._heads = {
            head: (adapter.tensor(f"{head}.weight"), adapter.tensor(f"{head}.bias"))
            for head in HEADS
        }
        self.read = lru_cache(256)(self._read)

    def _read(self, question: str, message: str) -> Reading:
        reading = self._encoded(question, message)
        is_yes_or_no = reading.cues["yes"] + reading.cues["no"] >= 0.3
        if is_yes_or_no and question != PLAIN_QUESTION and message.count(" ") < LONGEST_COMMAND:
            alone = self.read(PLAIN_QUESTION, message)
            if max(alone.cues[cue] for cue in COMMANDS) >= SURE_OF_COMMAND:
                return alone
        return reading

    def _encoded(self, question: str, message: str) -> Reading:
        (ids, segments), encoding = reader_input(self._model.tokenizer, question, message)
        embedded = self._model.embed([ids]) + self._segments[segments]
        (output,) = self._model.session.run(None, {"embedded": embedded})
        size = segments.count(0)
        states, words = output[0, 1 : size - 1], encoding.word_ids[:size]
        cues = softmax(self._head("cue", output[0, :size].mean(axis=0)))
        tags = np.exp(self._head("tag", states))
        return Reading(
            dict(zip(self._cues, cues.tolist(), strict=True)),
            encoding.offsets[1 : size - 1],
            [words[at] != words[at - 1] for at in range(1, size - 1)],
            tags / tags.sum(axis=1, keepdims=True),
            1 / (1 + np.exp(-self._head("dropped", states)[:, 0])),
            states,
            self._heads["role"],
        )

    def _head(self, name: str, states: Array) -> Array:
        weight, bias = self._heads[name]
        return np.asarray(states @ weight.T + bias)


@cache
def shipped_reader() -> Reader:
    return Reader(SHIPPED / "reader.safetensors")
