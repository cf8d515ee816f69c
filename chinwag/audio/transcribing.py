"""From a clip's tracks to its words, each with its frames and Whisper's confidence in it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import librosa
import numpy as np
from scipy.ndimage import median_filter, uniform_filter1d
from text_to_num import alpha2digit

from chinwag.audio.tracks import FRAMES_A_SECOND, Tracks
from chinwag.models.adapter import Adapter, Array
from chinwag.models.runtime import softmax
from chinwag.models.whisper import (
    FRAMES_A_MOMENT,
    LONGEST_BIASED,
    QUIET,
    Bias,
    Decoded,
    Token,
    Whisper,
)

LONGEST_PAUSE, LONGEST_WINDOW, MARGIN, TAIL = 150, 2400, 20, 30  # frames
SHORTEST_SOUND, FEWEST_VOICED = 8, 4  # frames
EARLY = 8  # frames, by which Whisper's attention leads the sound
TOKENS_A_SECOND = 9  # nobody speaks faster, so past this Whisper is repeating itself
RANGE = 8  # bels, as Whisper was trained
NO_SPEECH, NO_VOICED_SPEECH = 0.6, 0.1
BEGUN, EXPECTED = 3.0, 2.0  # what a known phrase gains: once begun, and if it was asked for


class Timed(NamedTuple):
    word: str  # with its punctuation
    start: int
    end: int
    confidence: float = 1.0


class Hints(NamedTuple):
    prompt: str = ""  # Whisper takes it for what was said just before
    expected: tuple[str, ...] = ()


class Transcriber:
    """It leans towards `phrases`."""

    def __init__(self, model: str, folder: Path = Path(), phrases: Iterable[str] = ()) -> None:
        self._whisper = Whisper(Adapter.plain(model, folder, hears=True))
        self._bias = self._towards(phrases, first=0.0)

    def words(self, tracks: Tracks, hints: Hints | None = None) -> list[Timed]:
        prompt, expected = hints or Hints()
        bias = dict(self._bias)
        for before, bonuses in self._towards(expected, first=EXPECTED).items():
            bias[before] = {**bias.get(before, {}), **bonuses}
        mels, found = tracks.mels(self._whisper.mels), list[Timed]()
        for start, end in _windows(tracks):
            decoded = self._decoded(mels[start:end], prompt, bias)
            is_voiced = np.isfinite(tracks.pitch[start:end]).sum() >= FEWEST_VOICED
            if decoded.tokens and decoded.silence < (NO_SPEECH if is_voiced else NO_VOICED_SPEECH):
                starts = start + EARLY + _starts(decoded.attention, end - start)
                found += [_trimmed(one, tracks) for one in self._grouped(decoded.tokens, starts)]
        return found

    def _decoded(self, mels: Array, prompt: str, bias: Bias) -> Decoded:
        """Every clip is brought to one level, so that its silence is the one Whisper has ready."""
        levels = np.maximum(mels.T - mels.max() + RANGE, 0) / 4
        levels = np.pad(levels, ((0, 0), (0, TAIL + len(mels) % FRAMES_A_MOMENT)))
        heard = self._whisper.encode((levels + QUIET).astype(np.float32))
        most = TOKENS_A_SECOND * (len(mels) + FRAMES_A_SECOND) // FRAMES_A_SECOND
        decoded = self._whisper.decode(heard, prompt, bias, most)
        if prompt and not (decoded.has_ended and decoded.tokens):  # a prompt can lead it astray
            decoded = self._whisper.decode(heard, "", {}, most)
        return decoded if decoded.has_ended else decoded._replace(tokens=[])

    def _grouped(self, tokens: Sequence[Token], starts: Array) -> Iterator[Timed]:
        pieces = [self._text([token.id]) for token in tokens]
        firsts = [at for at, piece in enumerate(pieces) if not at or piece.startswith(" ")]
        for first, after in pairwise([*firsts, len(tokens)]):
            if spoken := [at for at in range(first, after) if _plain(pieces[at])]:
                word = self._text([token.id for token in tokens[first:after]]).strip()
                confidence = min(self._confidence(tokens[at]) for at in spoken)
                yield Timed(word, int(starts[first]), int(starts[spoken[-1] + 1]), confidence)

    def _confidence(self, token: Token) -> float:
        """Doubt between "4" and "Four", or about a comma, is no doubt about the word."""
        readings = {id: _plain(self._text([id])) for id in token.rivals}
        same = sum(token.rivals[id] for id in readings if readings[id] == readings[token.id])
        marks = sum(token.rivals[id] for id in readings if not readings[id])
        return min(same / max(1 - marks, 1e-6), 1.0)

    def _text(self, ids: list[int]) -> str:
        return str(self._whisper.tokenizer.decode(ids))

    def _towards(self, phrases: Iterable[str], first: float) -> Bias:
        bias: dict[tuple[int, ...], dict[int, float]] = {}
        for phrase in phrases:
            for spelling in {phrase, phrase[:1].upper() + phrase[1:]}:
                ids = self._whisper.tokens_of(spelling)[: LONGEST_BIASED + 1]
                for at in range(0 if first else 1, len(ids)):
                    bias.setdefault(tuple(ids[:at]), {})[ids[at]] = BEGUN if at else first
        return bias


def _plain(piece: str) -> str:
    return str(alpha2digit(re.sub(r"[\W_]", "", piece.lower()), "en", threshold=0))


def _windows(tracks: Tracks) -> Iterator[tuple[int, int]]:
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


def _starts(attention: Array, frames: int) -> Array:
    """The frame at which each token begins, and then the end: the best path through them all."""
    weights = softmax(attention[:, :, : frames // FRAMES_A_MOMENT])
    weights = (weights - weights.mean(1, keepdims=True)) / (weights.std(1, keepdims=True) + 1e-9)
    costs = -median_filter(weights, (1, 1, 7)).mean(axis=0)
    tokens, moments = librosa.sequence.dtw(C=costs.astype(np.float64))[1][::-1].T
    return np.asarray(moments[np.unique(tokens, return_index=True)[1]] * FRAMES_A_MOMENT)


def _trimmed(word: Timed, tracks: Tracks) -> Timed:
    """Whisper gives a pause to the words beside it."""
    start = min(word.start, len(tracks) - 2)
    end = min(max(word.end, start + 2), len(tracks))
    sounds = start + np.flatnonzero(tracks.is_sound[start:end])
    runs = np.split(sounds, np.flatnonzero(np.diff(sounds) > MARGIN) + 1)
    if len(longest := max(runs, key=len)) >= 2:
        start, end = int(longest[0]), int(longest[-1]) + 1
    return word._replace(start=start, end=end)
