"""Searching what people type, typos and all, without losing track of where each word was."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache

from rapidfuzz.distance import OSA

WEEKDAYS = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]
MISSPELT = [*WEEKDAYS, "tomorrow", "tonight", "today", "january", "february", "quarter"]
# Each stands for one character, so that offsets hold. The lower case of a dotted I is two.
KEYBOARD = str.maketrans("\u2019\u2013\u2014\u2212\u00a0\u202f\u0130", "'---  i")
# A number before one of these counts nothing, so it can be the tail of what came before.
CLAUSE_END = r"(?=\s*$|[,.;!?)](?!\d)| (?:and|but|or|so|to|for|from|on|in|at|please|thanks)\b)"
UNTIL = r"(?: ?- ?| (?:to|until|un?till?|'?till?|through|thru) )"


@dataclass(frozen=True)
class Mention:
    start: int
    end: int
    words: str


def folded(text: str) -> str:
    """In lower case with plain punctuation, and just as long."""
    return text.translate(KEYBOARD).lower()


def tidied(words: str) -> str:
    return mend(" ".join(folded(words).split()))


def unnamed(pattern: str) -> str:
    """The pattern without its groups' names, so that it can be part of another."""
    return re.sub(r"\?P<\w+>", "?:", pattern)


def spans(pattern: str, text: str) -> list[Mention]:
    """Like `mentions`, for a pattern that is compiled on first use and needs no typos mended."""
    return [Mention(*found.span(), found[0]) for found in re.finditer(pattern, text)]


def mentions(pattern: re.Pattern[str], text: str) -> Iterator[Mention]:
    """Where `pattern`, or its group `it`, matches lower-case `text` once its typos are mended."""
    mended = mend(text)
    starts, ends = _origins(text) if mended != text else ({}, {})
    for found in pattern.finditer(mended):
        start, end = found.span("it" if "it" in pattern.groupindex else 0)
        start, end = starts.get(start, start), ends.get(end, end)
        yield Mention(start, end, text[start:end])


def blanked(text: str, taken: Iterable[Mention]) -> str:
    """The text with these parts hidden from any further search."""
    for part in taken:
        text = text[: part.start] + "\0" * (part.end - part.start) + text[part.end :]
    return text


def mend(text: str) -> str:
    return re.sub(r"[a-z]{5,}", lambda word: _mended(word[0]), text.lower())


def _origins(text: str) -> tuple[dict[int, int], dict[int, int]]:
    """Maps from the starts and ends of spans in the mended text to those in `text`."""
    starts, ends, length = {}, {}, 0
    for word in re.finditer(r"[a-z]+|[^a-z]+", text):
        size = len(_mended(word[0]))
        for at in range(size):
            starts[length + at] = min(word.start() + at, word.end() - 1)
            ends[length + at + 1] = min(word.start() + at + 1, word.end())
        length += size
        ends[length] = word.end()
    return starts, ends


@lru_cache(4096)
def _mended(word: str) -> str:
    if len(word) < 5 or not word.isalpha() or word in MISSPELT:
        return word
    best = min(MISSPELT, key=lambda known: OSA.distance(word, known))
    is_close = OSA.distance(word, best) <= (2 if len(best) > 7 else 1)
    return best if is_close and word[0] == best[0] else word
