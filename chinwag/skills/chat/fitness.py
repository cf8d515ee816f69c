"""How good a reply is likely to be, on one scale whatever its source.

Each source has a logistic regression on model-labelled replies. benchmarks/chat_quality.py fits it.
"""

import json
import math
import re
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from chinwag.models.adapter import SHIPPED
from chinwag.skills.chat.guards import SORRY, is_cheerful
from chinwag.skills.task.words import stems

WEIGHTS = SHIPPED / "fitness.json"
GOOD_ENOUGH = 0.55  # an invitation's score
WORTH_SAYING = 0.35  # the rating, from 0 to 1, at which a reply is as good as an invitation
DISCLAIMS = re.compile(r"\b(bot|I don't know|I can't)\b")


class Candidate(NamedTuple):
    text: str
    source: str  # written, recorded or generated
    evidence: dict[str, float]
    why: dict[str, Any]
    is_for_good_news: bool = False

    @property
    def fitness(self) -> float:
        weights = _weights()[self.source]
        odds = weights["bias"] + sum(weights.get(n, 0) * x for n, x in self.evidence.items())
        return 1 / (1 + math.exp(_logit(WORTH_SAYING) - _logit(GOOD_ENOUGH) - odds))


def traits(text: str, turns: Sequence[str], tones: Mapping[str, float]) -> dict[str, float]:
    """What else tells a draft that follows the conversation from one that does not."""
    said, last, heard = stems(text), stems(turns[-1]), stems(" ".join(turns))
    return {
        "echoes": min(len(said & last), 3) / 3,
        "adds": len(said - heard) / 10,
        "asks": text.endswith("?"),
        "disclaims": bool(DISCLAIMS.search(text)),
        "mid-chat": len(turns) > 1,
        "cheers at bad news": is_cheerful(text) * tones["bad"],
        "sorry at good news": bool(SORRY.search(text)) * tones["good"],
        # Some turns of phrase go wrong far more often than others.
        **{f"opens {' '.join(text.lower().split()[:words])}": 1 for words in (2, 3)},
    }


def _logit(chance: float) -> float:
    return math.log(chance / (1 - chance))


@cache
def _weights() -> dict[str, dict[str, float]]:
    return dict(json.loads(WEIGHTS.read_bytes()))
