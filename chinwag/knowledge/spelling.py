"""Finding the word that a typo or a plural stands for, as fast in a long list as in a short one."""

import re
from bisect import bisect
from collections.abc import Collection, Iterator
from functools import cached_property

from rapidfuzz import process
from rapidfuzz.distance import OSA

from chinwag.models.sentences import sentence_encoder

NEIGHBOURS = 64
SHORTEST_SINGULAR = 3
NOT_LETTERS = re.compile(r"[\d+#-]+")


class Speller:
    """A typo leaves a word's start or its end intact. So only the word's neighbours are compared:
    those in alphabetical order, and those in the order of words spelt backwards."""

    def __init__(self, words: Collection[str]) -> None:
        self._words, self._longest = words, max(map(len, words), default=0)

    def closest(self, word: str, slips: int, any_initial: bool = False) -> tuple[str, int] | None:
        """The one word that is nearest, and how near. A wrong digit is never a slip."""
        if len(word) - slips > self._longest:
            return None
        near = dict(_near(word, self._forwards, slips))
        if any_initial or len(self._words) > NEIGHBOURS:
            near |= {other[::-1]: gap for other, gap in _near(word[::-1], self._backwards, slips)}
        ranked = sorted(
            (gap, other)
            for other, gap in near.items()
            if (any_initial or other[0] == word[0])
            and NOT_LETTERS.findall(other) == NOT_LETTERS.findall(word)
        )
        if not ranked or (len(ranked) > 1 and ranked[0][0] == ranked[1][0]):
            return None
        return ranked[0][1], ranked[0][0]

    @cached_property
    def _forwards(self) -> list[str]:
        return sorted(self._words)

    @cached_property
    def _backwards(self) -> list[str]:
        return sorted(word[::-1] for word in self._words)


def _near(word: str, ordered: list[str], slips: int) -> Iterator[tuple[str, int]]:
    at = bisect(ordered, word)
    around = ordered[max(at - NEIGHBOURS, 0) : at + NEIGHBOURS]
    found = process.extract(word, around, scorer=OSA.distance, score_cutoff=slips, limit=None)
    return ((other, int(gap)) for other, gap, _ in found)


def forms(word: str) -> list[str]:
    """The word, and what its singular or plural may be."""
    if len(word) < SHORTEST_SINGULAR or not word[-1].isalpha():
        return [word]
    others = [word[:-1] if word[-1] == "s" and word[-2] != "s" else word + "s"]
    if word.endswith("ies"):
        others.append(word[:-3] + "y")
    elif word.endswith("y"):
        others.append(word[:-1] + "ies")
    elif word.removesuffix("es").endswith(("s", "x", "z", "ch", "sh", "o")):
        others.append(word[:-2] if word.endswith("es") else word + "es")
    return [word, *(other for other in others if len(other) >= SHORTEST_SINGULAR)]


def sound_of(word: str) -> str:
    """What stays when a word is spelt by ear, as "alladin" or "charcole" is."""
    return word[:1] + re.sub(r"(.)\1+", r"\1", re.sub("[aeiouyh]", "", word[1:]))


def is_common(word: str) -> bool:
    """Whether it is among the 20,000 words that MiniLM has a token for, and so is no typo."""
    return sentence_encoder().knows(word)
