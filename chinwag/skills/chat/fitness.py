"""How good a reply is likely to be, on one scale whatever its source.

Each source has a logistic regression on model-labelled replies. benchmarks/chat_quality.py fits it.
"""

import json
import math
import re
from functools import cache
from typing import Any, NamedTuple

from chinwag.models.adapter import SHIPPED

WEIGHTS = SHIPPED / "fitness.json"
GOOD_ENOUGH = 0.55  # an invitation's score
WORTH_SAYING = 0.45  # the rating, from 0 to 1, at which a reply is as good as an invitation
WORD = re.compile(r"[a-z']+")


class Candidate(NamedTuple):
    text: str
    source: str  # written, recorded or generated
    evidence: dict[str, float]
    why: dict[str, Any]

    @property
    def fitness(self) -> float:
        weights = _weights()[self.source]
        odds = weights["bias"] + sum(weights.get(n, 0) * x for n, x in self.evidence.items())
        return 1 / (1 + math.exp(_logit(WORTH_SAYING) - _logit(GOOD_ENOUGH) - odds))


def habits(text: str, tones: dict[str, float]) -> dict[str, float]:
    """A small model uses some openings and endings well, and some only after good or bad news."""
    words = WORD.findall(text.lower())
    found = {f"ends {' '.join(words[-3:])}": 1.0}
    for opening in (" ".join(words[:2]), " ".join(words[:3])):
        found |= {f"opens {opening}": 0.5}
        found |= {f"opens {opening}, {tone} news": tones[tone] for tone in ("good", "bad")}
    return found


def _logit(chance: float) -> float:
    return math.log(chance / (1 - chance))


@cache
def _weights() -> dict[str, dict[str, float]]:
    return dict(json.loads(WEIGHTS.read_bytes()))
