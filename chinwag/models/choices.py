"""Which of a few choices a reply describes in other words, if any."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from chinwag.models.adapter import Array
from chinwag.models.intents import in_full, meaning_of

MOST_CHOICES = 12
NEAR, LEAD = 0.35, 0.08


def described_choice(text: str, question: str, choices: Sequence[str]) -> str | None:
    if not 1 < len(choices) <= MOST_CHOICES:
        return None
    near = nearness(text, question, choices)
    second, best = np.sort(near)[-2:]
    return choices[int(near.argmax())] if best >= NEAR and best - second >= LEAD else None


def nearness(text: str, question: str, choices: Sequence[str]) -> Array:
    said = _vectors(text, question)
    return np.array([np.vdot(said, _vectors(choice, question)) / len(said) for choice in choices])


@lru_cache(256)
def _vectors(text: str, question: str) -> Array:
    """Each encoder's last layer."""
    return meaning_of(in_full(text), question)[-2:]
