"""The raw features of each word: pitch, energy, duration, pause and spectrum, or openSMILE's."""

import warnings
from collections.abc import Sequence
from functools import cache
from typing import Any

import librosa
import numpy as np

from chinwag.audio.clips import RATE
from chinwag.audio.timing import Timed
from chinwag.audio.tracks import HOP, Tracks
from chinwag.errors import InputError
from chinwag.models.adapter import Array

OURS = "librosa"
CEPSTRA = 12
PROSODY = (
    "pitch", "top pitch", "bottom pitch", "pitch spread", "pitch rise", "pitch in clip",
    "clip's pitch spread", "energy", "top energy", "energy in clip", "duration", "pause",
    "brightness", "body",
)  # fmt: skip
TIMBRE = ("voicing", "periodicity", "energy spread", "flux", *(f"mfcc {n}" for n in range(CEPSTRA)))
STRESS = {"pitch in clip": 0.25, "energy in clip": 0.2}
LONGEST_PAUSE = 100  # frames
SHORTEST_FOR_SMILE = 12  # frames


def word_features(tracks: Tracks, words: Sequence[Timed], kind: str = OURS) -> Array:
    """(words, features). `kind` may name one of openSMILE's sets."""
    rows = _ours(tracks, words) if kind == OURS else _from_opensmile(tracks, words, kind)
    return np.nan_to_num(np.array(rows, np.float32))


def emphasis(words: Sequence[Timed], features: Array) -> Array:
    """From 0 to 1: how much higher, louder and longer each word is than the others."""
    stress = sum(weight * features[:, PROSODY.index(name)] for name, weight in STRESS.items())
    stress += np.log([(one.end - one.start) / (_letters(one) + 4) for one in words])
    return np.asarray(1 / (1 + np.exp(np.median(stress) - stress + 1)))


def _ours(tracks: Tracks, words: Sequence[Timed]) -> list[list[Any]]:
    voice = tracks.pitch[np.isfinite(tracks.pitch)]
    voice = voice if len(voice) else np.zeros(1)
    usual, spread = np.median(voice), np.log(voice.std() + 0.5)
    mels = tracks.mels(40)
    mels = 10 * np.maximum(mels, mels.max() - 6)
    cepstra = librosa.feature.mfcc(S=mels.T, n_mfcc=CEPSTRA + 1)[1:].T
    flux = np.abs(np.diff(mels, axis=0, prepend=mels[:1])).mean(axis=1)
    brightness = tracks.band(1000, 3500) - tracks.band(80, 1000)  # it grows with effort
    body = tracks.band(500, 1000) - tracks.band(80, 500)
    rows, spoken_until = [], words[0].start
    for word in words:
        span = slice(word.start, word.end)
        pitch, energy = tracks.pitch[span], tracks.energy[span]
        is_voiced = np.isfinite(pitch)
        pitch = pitch[is_voiced] if is_voiced.any() else np.array([usual])
        weights = 10 ** (energy / 20)
        weights /= weights.sum()
        third = -(-len(pitch) // 3)
        rows.append(
            [
                *(pitch.mean(), pitch.max(), pitch.min(), np.log(pitch.std() + 0.3)),
                np.arcsinh(pitch[-third:].mean() - pitch[:third].mean()),
                *(pitch.max() - usual, spread),
                *(weights @ energy, energy.max(), energy.max() - tracks.energy.max()),
                np.log((len(energy) + 3) / (_letters(word) + 1)),
                np.log1p(np.clip(word.start - spoken_until, 0, LONGEST_PAUSE) / 10),
                *(weights @ brightness[span], weights @ body[span]),
                *(is_voiced.mean(), weights @ tracks.periodicity[span], energy.std()),
                *(weights @ flux[span], *(weights @ cepstra[span])),
            ]
        )
        spoken_until = word.end
    return rows


def _letters(word: Timed) -> int:
    return sum(4 if c.isdigit() else c.isalpha() for c in word.word)


def _from_opensmile(tracks: Tracks, words: Sequence[Timed], kind: str) -> list[list[float]]:
    rows = []
    for word in words:
        start = max(min(word.start, word.end - SHORTEST_FOR_SMILE), 0)
        samples = tracks.samples[start * HOP : max(word.end, SHORTEST_FOR_SMILE) * HOP]
        with warnings.catch_warnings(action="ignore"):  # of a word too short for some feature
            rows.append(smile(kind)(samples.clip(-0.999, 0.999), RATE).ravel())
    return rows


@cache
def smile(kind: str) -> Any:
    import opensmile

    if kind not in (known := opensmile.FeatureSet.__members__):
        raise InputError(f"There are no features named {kind}. Known: {OURS}, {', '.join(known)}.")
    return opensmile.Smile(known[kind], opensmile.FeatureLevel.Functionals)
