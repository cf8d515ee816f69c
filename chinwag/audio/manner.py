"""The thesis's audio representation: a perceptron over each word's features, set by the speaker's.

x = mean P(a), and a reply y fits by sigmoid(x' W y).
"""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from chinwag.audio.responses import response_encoder
from chinwag.errors import ModelError
from chinwag.models.adapter import SHIPPED, Adapter, Array

SHIPPED_MANNER = SHIPPED / "manner.safetensors"
REMEMBERED = 20  # clips
FARTHEST = 5  # standard deviations


class Baseline(NamedTuple):
    """How a speaker has sounded so far: the mean of their clips' raw features."""

    clips: int = 0
    mean: Sequence[float] = ()

    def after(self, features: Array) -> "Baseline":
        clips, before = min(self.clips + 1, REMEMBERED), np.array(self.mean if self.clips else 0)
        return Baseline(clips, (before + (features.mean(axis=0) - before) / clips).tolist())


def normalised(features: Array, speaker: Baseline, norms: dict[str, Array]) -> Array:
    """One clip cannot tell a high voice from a raised one. So each feature's baseline starts at
    everybody's, which counts as `trust` clips, and moves to the speaker's own."""
    own = speaker.clips / (speaker.clips + norms["trust"])
    baseline = own * np.array(speaker.mean) + (1 - own) * norms["usual"]
    return np.asarray(((features - baseline) / norms["scale"]).clip(-FARTHEST, FARTHEST))


class Manner:
    def __init__(self, source: Path | Adapter = SHIPPED_MANNER) -> None:
        adapter = source if isinstance(source, Adapter) else Adapter.read(source)
        if "trust" not in adapter.tensors:
            raise ModelError(f"{source} is not a model of manner. `chinwag train-voice` makes one.")
        self.features: str = adapter.settings["features"]
        self._encoder = adapter.base
        self._weights = {name: adapter.tensor(name) for name in adapter.tensors}
        self._norms = self._weights | {"scale": np.exp(self._weights["log_scale"])}
        self._norms["usual"] = self._weights["usual"] * self._norms["scale"]

    def represent(self, features: Array, speaker: Baseline) -> Array:
        """P(a) for each word. `speaker` includes this clip."""
        w = self._weights
        inner = normalised(features, speaker, self._norms) @ w["first.weight"].T + w["first.bias"]
        return np.asarray(np.tanh(np.maximum(inner, 0) @ w["second.weight"].T + w["second.bias"]))

    def fit(self, words: Array, replies: Sequence[str]) -> Array:
        """From 0 to 1 for each reply, given `represent`'s words."""
        vectors = response_encoder(self._encoder)(replies)
        return _sigmoid(vectors @ (words.mean(axis=0) @ self._weights["match"]))

    def arousal(self, features: Array, speaker: Baseline) -> float:
        """Linear, since that carries over best from synthetic voices to real ones."""
        mean = normalised(features, speaker, self._norms).mean(axis=0)
        return float(_sigmoid(np.append(mean, 1) @ self._weights["arousal"]))


def _sigmoid(odds: Array) -> Array:
    return np.asarray((1 + np.tanh(odds / 2)) / 2)
