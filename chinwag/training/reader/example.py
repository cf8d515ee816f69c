"""One lesson for the reader."""

import random
import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from chinwag.training.noise import careless

MARK = re.compile(r"\[([^\[\]]+)\]\((~?)([\w-]+)\)")
# The last five say what kind of message it is when it steers nothing.
CUES = (
    "yes", "no", "unsure", "cancel", "restart", "skip", "keep", "change", "back", "repeat", "why",
    "help", "list", "person", "status", "resume", "another", "pick", "first", "second", "third",
    "thanks", "bye", "answer", "request", "question", "chat", "urgent",
)  # fmt: skip


@dataclass(frozen=True)
class Value:
    start: int
    end: int
    slot: str
    dropped: bool = False


@dataclass(frozen=True)
class Example:
    """Any one of `cues` is right. `values` is None where nobody marked them."""

    question: str
    text: str
    cues: tuple[str, ...]
    values: tuple[Value, ...] | None = ()
    slots: Mapping[str, str] = field(default_factory=dict)  # each with its `slot_text`

    def typed_carelessly(self, rng: random.Random) -> "Example":
        text, at, moved = "", 0, []
        for value in sorted(self.values or (), key=lambda value: value.start):
            text += careless(self.text[at : value.start], rng)
            words = self.text[value.start : value.end]
            moved.append(replace(value, start=len(text), end=len(text) + len(words)))
            text, at = text + words, value.end
        text += careless(self.text[at:], rng)
        return replace(self, text=text, values=self.values and tuple(moved))


def unmarked(line: str) -> tuple[str, tuple[Value, ...]]:
    """The text of "a [lemon](flavour) cake, not [carrot](~flavour)", and its values."""
    text, at, values = "", 0, []
    for mark in MARK.finditer(line):
        text += line[at : mark.start()]
        values.append(Value(len(text), len(text) + len(mark[1]), mark[3], bool(mark[2])))
        text, at = text + mark[1], mark.end()
    return text + line[at:], tuple(values)
