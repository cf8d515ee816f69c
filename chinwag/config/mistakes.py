"""The mistakes in one YAML file, gathered so that an author sees them all at once."""

import difflib
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from chinwag.errors import ConfigError, InputError

Place = tuple[str | int, ...]
"""The keys and list positions that lead to a value."""

PLACED = re.compile(r"\S.*?:\d+: ")


class Mistakes:
    """A faulty part is mended or lost. What follows from a lost part is no mistake of its own."""

    def __init__(self, file: Path) -> None:
        self.file = file
        self.lines: dict[Place, int] = {(): 1}
        self.garbled_lines: set[int] = set()
        self._lost: set[Place] = set()
        self._here: dict[tuple[int, str], None] = {}
        self._elsewhere: dict[str, None] = {}

    def __len__(self) -> int:
        return len(self._here) + len(self._elsewhere)

    def line(self, place: Place) -> int:
        return self.lines.get(place) or self.line(place[:-1])

    def add(self, place: Place, text: str) -> None:
        if not self._within_lost(place):
            self.add_at(self.line(place), text)

    def add_at(self, line: int, text: str) -> None:
        if line not in self.garbled_lines:
            self._here[line, " ".join(text.split())] = None

    @contextmanager
    def catching(self, place: Place) -> Iterator[None]:
        """Notes an error from another part of chinwag, at `place` unless it has a line already."""
        try:
            yield
        except InputError as error:
            if PLACED.match(str(error)):
                self._elsewhere[str(error)] = None
            else:
                self.add(place, str(error).removeprefix(f"{self.file}: "))
            self.lose(place)

    def lose(self, place: Place) -> None:
        self._lost.add(place)

    def is_lost(self, place: Place) -> bool:
        """Whether the author gave a value here that could not be used, even at a level above."""
        return self._within_lost(place) or any(
            (*place[:depth], place[-1]) in self._lost for depth in range(len(place))
        )

    def error(self) -> ConfigError:
        ordered = sorted(self._here, key=lambda mistake: mistake[0])
        lines = [f"{self.file}:{line}: {text}" for line, text in ordered]
        return ConfigError("\n".join([*lines, *self._elsewhere]))

    def _within_lost(self, place: Place) -> bool:
        return any(place[:depth] in self._lost for depth in range(len(place) + 1))


def closest(word: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    spellings = {name.lower(): name for name in known}
    close = difflib.get_close_matches(word.lower(), spellings, 1, cutoff)
    return spellings[close[0]] if close else None


def suggestion(word: str, known: Iterable[str], otherwise: str = "Remove it.") -> str:
    """The fix for a word that is not among `known`."""
    names = list(dict.fromkeys(known))
    if close := closest(word, names):
        return f"Did you mean `{close}`?"
    return f"Use one of: {', '.join(names)}." if 0 < len(names) <= 30 else otherwise
