"""How good a reply is likely to be, from 0 to 1, on one scale whatever its source.

Each is a logistic regression on model-labelled replies, which benchmarks/chat_quality.py refits.
"""

import math
from typing import NamedTuple


class Written(NamedTuple):
    """Evidence about a reply that was written for some cues."""

    match: float
    nearest_cue: float  # its cosine with the message
    has_same_tone: bool
    is_broad: bool


class Recorded(NamedTuple):
    """About a reply from a corpus, or another that has no cues."""

    match: float


class Generated(NamedTuple):
    match: float
    fluency: float
    words: int


Evidence = Written | Recorded | Generated

WEIGHTS: dict[type[Evidence], tuple[float, ...]] = {  # the bias, then one for each field
    Written: (-6.0, 4.0, 7.0, 0.3, 0.3),
    Recorded: (-4.0, 6.0),
    Generated: (1.0, 4.0, 1.0, 0.0),
}


def fitness(evidence: Evidence) -> float:
    terms = zip(WEIGHTS[type(evidence)], (1, *evidence), strict=True)
    return 1 / (1 + math.exp(-sum(weight * value for weight, value in terms)))
