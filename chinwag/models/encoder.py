"""BERT over a message in its context: its vector, or labels from an adapter's heads."""

from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path

import numpy as np

from chinwag.models.adapter import SHIPPED, Array
from chinwag.models.dual import unit
from chinwag.models.inputs import encoder_input
from chinwag.models.runtime import Runtime, softmax


class Encoder:
    def __init__(self, path: Path) -> None:
        self._model = Runtime(path)
        self._segments = self._model.table("segments").astype(np.float32)
        adapter = self._model.adapter
        self._heads = {
            head: (labels, adapter.tensor(f"{head}.weight"), adapter.tensor(f"{head}.bias"))
            for head, labels in adapter.settings.items()
        }
        self.fingerprint = self._model.fingerprint
        self._recall = lru_cache(64)(self._encode)  # several parts read one turn

    def vector(self, turns: Sequence[str]) -> Array:
        return np.asarray(unit(self._recall(tuple(turns))))

    def chances(self, turns: Sequence[str], head: str) -> dict[str, float]:
        labels, weight, bias = self._heads[head]
        return dict(
            zip(labels, softmax(weight @ self._recall(tuple(turns)) + bias).tolist(), strict=True)
        )

    def classify(self, turns: Sequence[str], head: str) -> tuple[str, float]:
        """The head's likeliest label, and its probability."""
        return max(self.chances(turns, head).items(), key=lambda item: item[1])

    def _encode(self, turns: tuple[str, ...]) -> Array:
        ids, segments = encoder_input(self._model.tokenizer, turns)
        embedded = self._model.embed([ids]) + self._segments[segments]
        (states,) = self._model.session.run(None, {"embedded": embedded})
        return np.asarray(states[0, : segments.count(0)].mean(axis=0))


@cache
def shipped_encoder(name: str) -> Encoder:
    return Encoder(SHIPPED / f"{name}.safetensors")
