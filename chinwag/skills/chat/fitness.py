"""The chance that a retrieved reply makes sense. Similarity alone is a poor guide to it."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from chinwag.skills.chat.repository import Entry

# A logistic regression on model-labelled replies. docs/evaluation.md has the method.
WEIGHTS = (10.9, 4.2, 0.3, 0.2)  # in the order of `Fitness.evidence`
BIAS = -7.9
BROAD = 3  # cues. A reply written for this many different messages assumes less about each.
STEM = re.compile(r"(\w{1,5})\w*")


class Fitness:
    def __init__(self, entries: Sequence[Entry]) -> None:
        counts = Counter(stem for entry in entries for stem in _stems(" ".join(entry.after)))
        self._unseen = math.log(len(entries) + 1) ** 2
        self._rarity = {
            stem: math.log((len(entries) + 1) / (count + 1)) ** 2 for stem, count in counts.items()
        }
        self._weighed = lru_cache(8192)(self._weigh)

    def chance(self, evidence: Sequence[float]) -> float:
        return 1 / (
            1 + math.exp(-BIAS - sum(w * x for w, x in zip(WEIGHTS, evidence, strict=True)))
        )

    def evidence(self, text: str, tone: str, entry: Entry, similarity: float) -> tuple[float, ...]:
        """Similarity, rare words shared with a cue, the same tone, and breadth."""
        stems, size = self._weighed(text)
        overlaps = (
            sum(self._rarity[stem] for stem in stems & theirs) / (size * their_size or 1)
            for theirs, their_size in map(self._weighed, entry.after)
        )
        return similarity, max(overlaps, default=0), tone == entry.tone, len(entry.after) >= BROAD

    def _weigh(self, text: str) -> tuple[set[str], float]:
        stems = _stems(text)
        return stems, math.sqrt(sum(self._rarity.get(stem, self._unseen) for stem in stems))


def _stems(text: str) -> set[str]:
    return set(STEM.findall(text.lower().replace("'", "").replace("\u2019", "")))
