"""all-MiniLM-L6-v2 as published, in int8: texts that mean the same get vectors close together."""

from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path

import numpy as np

from chinwag.models.adapter import SHIPPED, Array
from chinwag.models.runtime import Runtime

MOST_TOKENS = 256


class Sentences:
    def __init__(self, path: Path) -> None:
        self._model = Runtime(path)
        self._model.tokenizer.enable_truncation(MOST_TOKENS)
        self._segment = self._model.table("segments")[0].astype(np.float32)
        self.fingerprint = self._model.fingerprint
        self.vector = lru_cache(64)(self._encode)

    def vectors(self, texts: Sequence[str]) -> Array:
        found = np.array([self._encode(text) for text in texts], np.float32)
        return found.reshape(len(texts), len(self._segment))

    def _encode(self, text: str) -> Array:
        embedded = self._model.embed(self._model.tokenizer.encode(text).ids) + self._segment
        (states,) = self._model.session.run(None, {"embedded": embedded})
        mean = states[0].mean(axis=0)
        return np.asarray(mean / np.linalg.norm(mean))


@cache
def sentence_encoder() -> Sentences:
    return Sentences(SHIPPED / "sentences.safetensors")
