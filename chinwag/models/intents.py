"""Learns a bot's intents from a few examples of each."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from chinwag.models.runtime import softmax
from chinwag.models.sentences import sentence_encoder

IN_SCOPE = 0.5
SURE = 0.8


@dataclass(frozen=True)
class Guess:
    intent: str
    chance: float
    fit: float


class Intents:
    def __init__(self, examples: Mapping[str, Sequence[str]]) -> None:
        self._vectors = {n: sentence_encoder().vectors(t) for n, t in examples.items() if t}

    def rank(self, text: str) -> list[Guess]:
        if not self._vectors:
            return []
        vector = sentence_encoder().vector(text)
        fits = np.array([(known @ vector).max() for known in self._vectors.values()]).clip(0, 1)
        guesses = map(Guess, self._vectors, softmax(20 * fits).tolist(), fits.tolist())
        return sorted(guesses, key=lambda guess: -guess.chance)[:5]
