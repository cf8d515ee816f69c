"""Finding the assertions about a message, by matching its n-grams, raw and stemmed."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np

from chinwag.config.schema import Bot
from chinwag.knowledge.commonsense.concepts import RELATIONS, Assertion, keys_of, words_of
from chinwag.knowledge.commonsense.index import PIECES, Index
from chinwag.knowledge.commonsense.sources import STARTER, cached_index, installed_indexes
from chinwag.models.adapter import Array

MOST_ASSERTIONS = 150
MOST_WORDS = 200
STOP_WORDS = frozenset(
    words_of("""
    a about above after again against all also am an and any are aren't as at be because been before
    being below between both but by can can't cannot could couldn't did didn't do does doesn't doing
    don't down during each even ever few for from further get got had hadn't has hasn't have haven't
    having he he's her here here's hers herself him himself his how i i'd i'll i'm i've if im in
    into is isn't it it's its itself just let let's like may me might more most much must my myself
    no nor not now of off oh ok okay on once one only or other our ours out over own please quite
    really s same shall she she's should shouldn't so some something such t than that that's the
    their theirs them then there there's these they they'll they're they've this those through to
    too under until up us very was wasn't we we'd we'll we're we've well were weren't what what's
    when where which while who whom why will with won't would wouldn't yeah yes you you'd you'll
    you're you've your yours yourself
    """)
)


class Match(NamedTuple):
    """A concept that the words from `start` to `end` name, with its links in one source."""

    start: int
    end: int
    source: Index
    concept: int
    links: range

    @property
    def text(self) -> str:
        return self.source.text(self.concept)

    def assertions(self, relations: Iterable[str]) -> list[Assertion]:
        """Those that have it as their head, and one of these relations."""
        arrays, links = self.source.arrays, slice(self.links.start, self.links.stop)
        is_wanted = np.zeros(len(RELATIONS), bool)
        is_wanted[[*map(RELATIONS.index, relations)]] = True
        (rows,) = (is_wanted[arrays["relations"][links]] & arrays["is_forward"][links]).nonzero()
        return [self.source.assertion(self.concept, self.links[row]) for row in rows.tolist()]


class Recall:
    """Row i of each array is about `assertion(i)`."""

    def __init__(self, matches: Sequence[Match]) -> None:
        self._matches = matches
        count = sum(len(match.links) for match in matches)
        # MiniLM's word pieces, padded with 0: of the concept that was matched, and of the other.
        self.found: Array = np.empty((count, PIECES), np.int64)
        self.other: Array = np.empty((count, PIECES), np.int64)
        self.relations: Array = np.empty(count, np.int64)  # places in RELATIONS
        self.is_forward: Array = np.empty(count, bool)  # whether the matched concept is the head
        row = 0
        for match in matches:
            arrays, links = match.source.arrays, slice(match.links.start, match.links.stop)
            rows = slice(row, row := row + len(match.links))
            self.found[rows] = arrays["pieces"][match.concept]
            self.other[rows] = arrays["pieces"].take(arrays["others"][links], axis=0)
            self.relations[rows] = arrays["relations"][links]
            self.is_forward[rows] = arrays["is_forward"][links]

    def __len__(self) -> int:
        return len(self.relations)

    def heaviest(self, count: int) -> list[int]:
        """The rows of each concept's first assertion, then of each one's second, and so on."""
        ranks = [rank for match in self._matches for rank in range(len(match.links))]
        return sorted(range(len(ranks)), key=ranks.__getitem__)[:count]

    def assertion(self, row: int) -> Assertion:
        row = range(len(self))[row]
        for match in self._matches:
            if row < len(match.links):
                break
            row -= len(match.links)
        return match.source.assertion(match.concept, match.links[row])


class Commonsense:
    """Make it with `bot.shared(Commonsense)`. It only reads, so threads may share it."""

    def __init__(self, bot: Bot) -> None:
        self._sources: list[Index] = []
        if bot.commonsense:
            own = [bot.commonsense] if isinstance(bot.commonsense, Path) else []
            self._sources += [cached_index(path, is_trusted=True) for path in (*own, STARTER)]
            self._sources += installed_indexes()

    @classmethod
    def of(cls, paths: Iterable[Path]) -> Self:
        """These files alone, read as `install` reads them. `STARTER` is the starter set's."""
        made = cls.__new__(cls)
        made._sources = [cached_index(Path(path), is_trusted=path == STARTER) for path in paths]
        return made

    def recall(self, text: str) -> Recall:
        """Each concept's heaviest assertions. What one leaves of its share goes to the rest."""
        named = {(match.source, match.concept): match for match in self.matches(words_of(text))}
        matches = sorted(named.values(), key=lambda m: (m.start - m.end, len(m.links)))
        kept, room = [], MOST_ASSERTIONS
        for waiting in range(len(matches := matches[:MOST_ASSERTIONS]), 0, -1):
            start, end, source, concept, links = matches[-waiting]
            kept.append(Match(start, end, source, concept, links := links[: room // waiting]))
            room -= len(links)
        return Recall(kept)

    def matches(self, words: list[str]) -> list[Match]:
        words = words[:MOST_WORDS]
        keys = keys_of(words).ravel()
        matches = []
        for source in self._sources:
            for place, concept, links in source.find(keys):
                more, start = divmod(place // 2, len(words))
                if not STOP_WORDS.issuperset(words[start : start + more + 1]):
                    matches.append(Match(start, start + more + 1, source, concept, links))
        return matches
