"""From a clip's tracks to its words, each with its frames and Whisper's confidence in it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np

from chinwag.audio.confidence import Confidence, is_speech, plain
from chinwag.audio.soundalikes import Soundalikes
from chinwag.audio.timing import TAIL, Timed, fitted, token_starts, windows
from chinwag.audio.tracks import FRAMES_A_SECOND, Tracks
from chinwag.audio.typed_forms import as_typed
from chinwag.models.adapter import Adapter, Array
from chinwag.models.whisper import (
    FRAMES_A_MOMENT,
    LONGEST_BIASED,
    QUIET,
    Bias,
    Decoded,
    Token,
    Whisper,
)

TOKENS_A_SECOND = 9  # nobody speaks faster, so past this Whisper is repeating itself
RANGE = 8  # bels, as Whisper was trained
IN_DOUBT, AROUND = 0.5, 3  # tokens on each side
OWN_WORDS = ("name", "text", "email", "phone", "pattern")  # slots that take none of the bot's names
LONG_NUMBER = 5  # digits
RETRIES, BEYOND_DOUBT = 3, 0.9
BEGUN, EXPECTED = 3.0, 2.0  # what a known phrase gains: once begun, and if it was asked for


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
        self._confidence = Confidence(self._whisper.tokenizer)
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
        for start, end in windows(tracks):
            decoded = self._decoded(mels[start:end], hints, bias)
            starts = start + token_starts(decoded.attention, end - start)
            words = [*self._grouped(decoded.tokens, starts)]
            if words and is_speech(words, decoded.silence, tracks.pitch[start:end]):
                limits = [*(word.start for word in words[1:]), end]
                found += [fitted(*pair, tracks) for pair in zip(words, limits, strict=True)]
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
        is_astray = not (decoded.has_ended and decoded.tokens)
        if is_astray and hints.prompt:
            decoded = self._whisper.decode(heard, "", {}, most)
        return decoded if decoded.has_ended else decoded._replace(tokens=[])

    def _names_in_doubt(self, tokens: Sequence[Token], hints: Hints) -> list[str]:
        """Too many to listen for at once, so those that sound like uncertain words get a try."""
        doubts = [at for at, token in enumerate(tokens) if self._confidence.of(token) < IN_DOUBT]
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
        confidence, at = min((self._confidence.of(token), at) for at, token in enumerate(tokens))
        if confidence > BEYOND_DOUBT:
            return {}
        return {
            tuple(ids[:at][-LONGEST_BIASED:]): dict.fromkeys(
                self._confidence.alike(tokens[at]), -np.inf
            )
        }

    def _grouped(self, tokens: Sequence[Token], starts: Array) -> Iterator[Timed]:
        pieces = [self._text([token.id]) for token in tokens]
        firsts = [at for at, piece in enumerate(pieces) if not at or piece.startswith(" ")]
        for first, after in pairwise([*firsts, len(tokens)]):
            if spoken := [at for at in range(first, after) if plain(pieces[at])]:
                word = self._text([token.id for token in tokens[first:after]]).strip()
                is_long = sum(map(str.isdigit, word)) >= LONG_NUMBER
                confidence = min(self._confidence.of(tokens[at], is_long) for at in spoken)
                yield Timed(word, int(starts[first]), int(starts[spoken[-1] + 1]), confidence)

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
