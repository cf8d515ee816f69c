"""How far to believe Whisper: about a word, and that anybody spoke at all."""

import re
from collections.abc import Sequence
from statistics import fmean

import numpy as np
from text_to_num import alpha2digit
from tokenizers import Tokenizer

from chinwag.audio.timing import Timed
from chinwag.models.adapter import Array
from chinwag.models.whisper import Token

FEWEST_VOICED, PLAINLY_VOICED, LONG_VOICED = 4, 50, 80  # frames
NO_SPEECH, WHEN_SURE = 0.12, 0.5  # the odds of silence that are let pass, and how much more
CONVINCING = 0.5


class Confidence:
    def __init__(self, tokenizer: Tokenizer) -> None:
        self._tokenizer = tokenizer

    def of(self, token: Token, is_in_a_long_number: bool = False) -> float:
        """Doubt between "4" and "Four", or about a comma, is no doubt about the word."""
        same = sum(map(token.rivals.__getitem__, self.alike(token, is_in_a_long_number)))
        marks = sum(chance for id, chance in token.rivals.items() if not self._reading(id))
        return min(same / max(1 - marks, 1e-6), 1.0) if self._reading(token.id) else 1.0

    def alike(self, token: Token, is_in_a_long_number: bool = False) -> list[int]:
        """Such a number can be cut into tokens anywhere, so "55" is no rival to "552"."""
        readings = {id: self._reading(id) for id in token.rivals}
        own = readings[token.id]
        return [
            id
            for id, one in readings.items()
            if one == own or (is_in_a_long_number and one and own[: len(one)] == one[: len(own)])
        ]

    def _reading(self, id: int) -> str:
        return plain(self._tokenizer.decode([id]))


def plain(piece: str) -> str:
    return str(alpha2digit(re.sub(r"[\W_]", "", piece.lower()), "en", threshold=0))


def is_speech(words: Sequence[Timed], silence: float, pitch: Array) -> bool:
    """Whisper writes something for any cough or clatter, but with less conviction."""
    voiced, confidence = np.isfinite(pitch).sum(), fmean(one.confidence for one in words)
    if voiced >= PLAINLY_VOICED and confidence >= CONVINCING:
        return True
    if voiced >= LONG_VOICED:  # as a dictated number is, of which Whisper is never sure
        return silence < NO_SPEECH + WHEN_SURE / 2
    return bool(silence < NO_SPEECH + WHEN_SURE * (voiced >= FEWEST_VOICED) * confidence**2)
