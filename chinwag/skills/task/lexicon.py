"""Matching people's words to a known set of values, despite typos and dropped words."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from chinwag.knowledge.tables import squashed
from chinwag.skills.task.spoken import Mention

WORD = re.compile(r"[^\W_]+(?:['&][^\W_]+)*|&")
FILLER = {"the", "a", "and", "&", "of"}
SPELLINGS = {"st": "saint", "center": "centre", "theater": "theatre", "b&b": "bed breakfast"}
LONGEST_NAME = 8
LETTERS_PER_TYPO = 7


def words_of(text: str) -> list[str]:
    """The words that tell one name from another."""
    words = (SPELLINGS.get(word, word) for word in WORD.findall(text.lower()))
    return [squashed(word) for word in words if word not in FILLER]


class Lexicon:
    """`generic` words, like "hotel", may be added to a name or left off it."""

    def __init__(self, values: Mapping[str, Iterable[str]], generic: Iterable[str] = ()) -> None:
        self.values = list(values)
        self._generic = {word for phrase in generic for word in words_of(phrase)}
        self._exact = {_key(other): value for value, others in values.items() for other in others}
        self._exact |= {_key(value): value for value in values}
        self._by_start: dict[str, list[str]] = defaultdict(list)
        for key in self._exact:
            self._by_start[key[:1]].append(key)
        self._by_word: dict[str, set[str]] = defaultdict(set)
        for value in values:
            for word in words_of(value):
                self._by_word[word].add(value)
        self._may_start = lru_cache(4096)(self._starts_a_value)

    def spelt(self, words: str) -> str | None:
        """The value that `words` spell in full, give or take a typo."""
        key = _key(words)
        if found := self._exact.get(key) or (
            len(key) > 3 and self._exact.get(key.removesuffix("s"))
        ):
            return found
        slips = (len(key) + 2) // LETTERS_PER_TYPO
        near = self._by_start.get(key[:1], [])
        best = slips and process.extractOne(key, near, scorer=OSA.distance, score_cutoff=slips)
        return self._exact[best[0]] if best else None

    def meant(self, words: str) -> str | None:
        """The value that `words` spell, or the only one that has all of their telling words."""
        if found := self.spelt(words):
            return found
        telling = [word for word in words_of(words) if word not in self._generic]
        if found := self.spelt(" ".join(telling)):
            return found
        holders = [self._holders(word) for word in telling]
        fitting = set.intersection(*holders) if holders else set()
        return fitting.pop() if len(fitting) == 1 else None

    def find(self, text: str) -> Iterator[tuple[Mention, str]]:
        """Values spelt out in lower-case `text`, without overlaps, the closest spelling first."""
        words, at = list(WORD.finditer(text)), 0
        while at < len(words):
            found = []
            reach = LONGEST_NAME if self._may_start(words[at][0]) else 0
            for end, last in enumerate(words[at : at + reach], at + 1):
                span = Mention(words[at].start(), last.end(), text[words[at].start() : last.end()])
                vague = {words[at][0], last[0]} & FILLER or span.words.removesuffix(
                    "s"
                ) in self._generic
                if not vague and (value := self.spelt(span.words)):
                    found.append((_key(span.words) in self._exact, end, span, value))
            if found:
                _, at, span, value = max(found, key=lambda match: match[:2])
                yield span, value
            else:
                at += 1

    def _starts_a_value(self, word: str) -> bool:
        start = _key(word)
        beginnings = [key[: len(start)] for key in self._by_start.get(start[:1], [])]
        slips = len(start) // 4
        return bool(process.extractOne(start, beginnings, scorer=OSA.distance, score_cutoff=slips))

    def _holders(self, word: str) -> set[str]:
        if word in self._by_word or len(word) < 5:
            return self._by_word.get(word, set())
        near = process.extractOne(word, self._by_word.keys(), scorer=OSA.distance, score_cutoff=1)
        return self._by_word[near[0]] if near else set()


def _key(text: str) -> str:
    return "".join(words_of(text))
