"""From a clip's tracks to its words, each with its frames and Whisper's confidence in it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

import librosa
import numpy as np
from scipy.ndimage import median_filter, uniform_filter1d
from text_to_num import alpha2digit

from chinwag.audio.soundalikes import Soundalikes
from chinwag.audio.tracks import FRAMES_A_SECOND, Tracks
from chinwag.audio.typed_forms import as_typed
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
SHORTEST_SOUND, FEWEST_VOICED, PLAINLY_VOICED, LONG_VOICED = 8, 4, 50, 80  # frames
EARLY = 8  # frames, by which Whisper's attention leads the sound
TOKENS_A_SECOND = 9  # nobody speaks faster, so past this Whisper is repeating itself
RANGE = 8  # bels, as Whisper was trained
NO_SPEECH, WHEN_SURE = 0.12, 0.5  # the odds of silence that are let pass, and how much more
IN_DOUBT, AROUND = 0.5, 3  # tokens on each side
OWN_WORDS = ("name", "text", "email", "phone", "pattern")  # slots that take none of the bot's names
CONVINCING = 0.5
LONG_NUMBER = 5  # digits
RETRIES, BEYOND_DOUBT = 3, 0.9
BEGUN, EXPECTED = 3.0, 2.0  # what a known phrase gains: once begun, and if it was asked for


class Timed(NamedTuple):
    word: str  # with its punctuation
    start: int
    end: int
    confidence: float = 1.0


class Hints(NamedTuple):
    prompt: str = ""  # Whisper takes it for what was said just before
    expected: tuple[str, ...] = ()
    refused: tuple[str, ...] = ()  # what the user has just said was misheard
    asked_for: str | None = None  # a slot's type


class Transcriber:
    """It leans towards `phrases`."""

    def __init__(self, model: str, folder: Path = Path(), phrases: Sequence[str] = ()) -> None:
        self._whisper = Whisper(Adapter.plain(model, folder, hears=True))
        self._bias, self._soundalikes = self._towards(phrases, first=0.0), Soundalikes(phrases)
        vocabulary = self._whisper.tokenizer.get_vocab(with_added_tokens=False)
        self._no_figures = {
            id: -np.inf for piece, id in vocabulary.items() if re.search("[0-9]", piece)
        }

    def words(self, tracks: Tracks, hints: Hints | None = None) -> list[Timed]:
        hints = hints or Hints()
        bias = _merged(self._bias, self._towards(hints.expected, first=EXPECTED))
        if hints.asked_for == "phone":  # in figures, Whisper loses count of a long number
            bias = _merged(bias, {(): self._no_figures})
        mels, found = tracks.mels(self._whisper.mels), list[Timed]()
        for start, end in _windows(tracks):
            decoded = self._decoded(mels[start:end], hints, bias)
            starts = start + EARLY + _starts(decoded.attention, end - start)
            words = [*self._grouped(decoded.tokens, starts)]
            if words and _is_speech(words, decoded.silence, tracks.pitch[start:end]):
                limits = [*(word.start for word in words[1:]), end]
                found += [_fitted(*pair, tracks) for pair in zip(words, limits, strict=True)]
        return found

    def _decoded(self, mels: Array, hints: Hints, bias: Bias) -> Decoded:
        """Every clip is brought to one level, so that its silence is the one Whisper has ready."""
        levels = np.maximum(mels.T - mels.max() + RANGE, 0) / 4
        levels = np.pad(levels, ((0, 0), (0, TAIL + len(mels) % FRAMES_A_MOMENT)))
        heard = self._whisper.encode((levels + QUIET).astype(np.float32))
        most = TOKENS_A_SECOND * (len(mels) + FRAMES_A_SECOND) // FRAMES_A_SECOND
        decoded = self._whisper.decode(heard, hints.prompt, bias, most)
        if names := self._names_in_doubt(decoded.tokens, hints):
            leaning = _merged(bias, self._towards(names, first=EXPECTED))
            again = self._whisper.decode(
                heard, f"{hints.prompt} {', '.join(names)}.", leaning, most
            )
            said = self._text([token.id for token in again.tokens]).lower()
            if again.has_ended and sum(name.lower() in said for name in names) == 1:
                decoded = again._replace(silence=decoded.silence)
        for _ in range(RETRIES):
            if not (weakest := self._weakest_if_refused(decoded.tokens, hints)):
                break
            decoded = self._whisper.decode(
                heard, hints.prompt, bias := _merged(bias, weakest), most
            )
        if hints.prompt and not (
            decoded.has_ended and decoded.tokens
        ):  # a prompt can lead it astray
            decoded = self._whisper.decode(heard, "", {}, most)
        return decoded if decoded.has_ended else decoded._replace(tokens=[])

    def _names_in_doubt(self, tokens: Sequence[Token], hints: Hints) -> list[str]:
        """Too many to listen for at once, so those that sound like uncertain words get a try."""
        doubts = [at for at, token in enumerate(tokens) if self._confidence(token) < IN_DOUBT]
        if not doubts or hints.asked_for in OWN_WORDS:
            return []
        near = tokens[max(doubts[0] - AROUND, 0) : doubts[-1] + AROUND + 1]
        return self._soundalikes.within(self._text([token.id for token in near]))

    def _weakest_if_refused(self, tokens: Sequence[Token], hints: Hints) -> Bias:
        """A ban on its least certain token, so that the same mistake is not made twice."""
        ids = [token.id for token in tokens]
        text = as_typed(self._text(ids), hints.asked_for)
        if not any(re.search(rf"\b{re.escape(one)}\b", text, re.I) for one in hints.refused):
            return {}
        confidence, at = min((self._confidence(token), at) for at, token in enumerate(tokens))
        if confidence > BEYOND_DOUBT:
            return {}
        return {tuple(ids[:at][-LONGEST_BIASED:]): dict.fromkeys(self._alike(tokens[at]), -np.inf)}

    def _grouped(self, tokens: Sequence[Token], starts: Array) -> Iterator[Timed]:
        pieces = [self._text([token.id]) for token in tokens]
        firsts = [at for at, piece in enumerate(pieces) if not at or piece.startswith(" ")]
        for first, after in pairwise([*firsts, len(tokens)]):
            if spoken := [at for at in range(first, after) if _plain(pieces[at])]:
                word = self._text([token.id for token in tokens[first:after]]).strip()
                is_long = sum(map(str.isdigit, word)) >= LONG_NUMBER
                confidence = min(self._confidence(tokens[at], is_long) for at in spoken)
                yield Timed(word, int(starts[first]), int(starts[spoken[-1] + 1]), confidence)

    def _confidence(self, token: Token, is_in_a_long_number: bool = False) -> float:
        """Doubt between "4" and "Four", or about a comma, is no doubt about the word."""
        same = sum(map(token.rivals.__getitem__, self._alike(token, is_in_a_long_number)))
        marks = sum(chance for id, chance in token.rivals.items() if not _plain(self._text([id])))
        return min(same / max(1 - marks, 1e-6), 1.0) if _plain(self._text([token.id])) else 1.0

    def _alike(self, token: Token, is_in_a_long_number: bool = False) -> list[int]:
        """Such a number can be cut into tokens anywhere, so "55" is no rival to "552"."""
        readings = {id: _plain(self._text([id])) for id in token.rivals}
        own = readings[token.id]
        return [
            id
            for id, one in readings.items()
            if one == own or (is_in_a_long_number and one and own[: len(one)] == one[: len(own)])
        ]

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


def _merged(first: Bias, second: Bias) -> Bias:
    return {**first, **{before: {**first.get(before, {}), **second[before]} for before in second}}


def _plain(piece: str) -> str:
    return str(alpha2digit(re.sub(r"[\W_]", "", piece.lower()), "en", threshold=0))


def _is_speech(words: Sequence[Timed], silence: float, pitch: Array) -> bool:
    """Whisper writes something for any cough or clatter, but with less conviction."""
    voiced, confidence = np.isfinite(pitch).sum(), fmean(one.confidence for one in words)
    if voiced >= PLAINLY_VOICED and confidence >= CONVINCING:
        return True
    if voiced >= LONG_VOICED:  # as a dictated number is, of which Whisper is never sure
        return silence < NO_SPEECH + WHEN_SURE / 2
    return bool(silence < NO_SPEECH + WHEN_SURE * (voiced >= FEWEST_VOICED) * confidence**2)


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


def _fitted(word: Timed, limit: int, tracks: Tracks) -> Timed:
    """To its sound. Whisper gives a word the pause beside it, and a full stop the word's end."""
    start = min(word.start, len(tracks) - 2)
    end = min(max(word.end, start + 2), len(tracks))
    sounds = start + np.flatnonzero(tracks.is_sound[start : max(end, min(limit, end + TAIL))])
    runs = np.split(sounds, np.flatnonzero(np.diff(sounds) > MARGIN) + 1)
    if len(best := max(runs, key=lambda run: (run < end).sum())) >= 2:
        start, end = int(best[0]), int(best[-1]) + 1
    return word._replace(start=start, end=end)
