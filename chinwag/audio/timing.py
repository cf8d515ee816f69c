"""Where in a clip the speech is, and where each word."""

from collections.abc import Iterator
from typing import NamedTuple

import librosa
import numpy as np
from scipy.ndimage import median_filter, uniform_filter1d

from chinwag.audio.tracks import Tracks
from chinwag.models.adapter import Array
from chinwag.models.runtime import softmax
from chinwag.models.whisper import FRAMES_A_MOMENT

# All in frames.
SHORTEST_SOUND, LONGEST_PAUSE, LONGEST_WINDOW = 8, 150, 2400
MARGIN, TAIL = 20, 30
EARLY = 8  # by which Whisper's attention leads the sound


class Timed(NamedTuple):
    word: str  # with its punctuation
    start: int
    end: int
    confidence: float = 1.0


def windows(tracks: Tracks) -> Iterator[tuple[int, int]]:
    """The stretches between long pauses, cut where they are quietest if they are too long."""
    sounds, level = np.flatnonzero(tracks.is_sound), uniform_filter1d(tracks.energy, 20)
    for run in np.split(sounds, np.flatnonzero(np.diff(sounds) > LONGEST_PAUSE) + 1):
        if len(run) < SHORTEST_SOUND:
            continue
        start, end = max(int(run[0]) - MARGIN, 0), min(int(run[-1]) + MARGIN, len(tracks))
        while end - start > LONGEST_WINDOW:
            earliest, latest = start + LONGEST_WINDOW // 3, min(start + LONGEST_WINDOW, end - 200)
            cut = earliest + int(level[earliest:latest].argmin())
            yield start, cut
            start = cut
        yield start, end


def token_starts(attention: Array, frames: int) -> Array:
    """The frame at which each token begins, and then the end: the best path through them all."""
    weights = softmax(attention[:, :, : frames // FRAMES_A_MOMENT])
    weights = (weights - weights.mean(1, keepdims=True)) / (weights.std(1, keepdims=True) + 1e-9)
    costs = -median_filter(weights, (1, 1, 7)).mean(axis=0)
    tokens, moments = librosa.sequence.dtw(C=costs.astype(np.float64))[1][::-1].T
    return np.asarray(moments[np.unique(tokens, return_index=True)[1]] * FRAMES_A_MOMENT + EARLY)


def fitted(word: Timed, limit: int, tracks: Tracks) -> Timed:
    """To its sound. Whisper gives a word the pause beside it, and a full stop the word's end."""
    start = min(word.start, len(tracks) - 2)
    end = min(max(word.end, start + 2), len(tracks))
    sounds = start + np.flatnonzero(tracks.is_sound[start : max(end, min(limit, end + TAIL))])
    runs = np.split(sounds, np.flatnonzero(np.diff(sounds) > MARGIN) + 1)
    if len(best := max(runs, key=lambda run: (run < end).sum())) >= 2:
        start, end = int(best[0]), int(best[-1]) + 1
    return word._replace(start=start, end=end)
