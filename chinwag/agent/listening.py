"""From a recording to what was said, and how. It needs the `voice` extra."""

import re
from collections.abc import Sequence
from functools import partial
from statistics import fmean
from typing import Any, NamedTuple

import librosa
import numpy as np
from pydantic import BaseModel

from chinwag.audio import features
from chinwag.audio.clips import RATE, samples_of
from chinwag.audio.manner import Baseline, Manner
from chinwag.audio.timing import Timed
from chinwag.audio.tracks import FRAMES_A_SECOND, MIDDLE, Tracks
from chinwag.audio.transcribing import Hints, Transcriber
from chinwag.audio.typed_forms import as_typed
from chinwag.config.schema import Bot
from chinwag.masking import MASK
from chinwag.models.adapter import Array
from chinwag.models.encoder import shipped_encoder
from chinwag.records import VOICE, Audio, Conversation, Speech, Word
from chinwag.skills.task.catalogue import catalogues
from chinwag.skills.task.memory import recalled
from chinwag.skills.task.moves import choices_of

MOST_PHRASES, MOST_EXPECTED = 10_000, 24
MOST_POINTS = 400  # of pitch and of energy
AGITATED, CALMED, RISE, TRACKED = 0.6, 0.5, 0.2, 3
FEWEST_WORDS = 3  # any one word can come out loud
GLAD = 0.5
DIGITS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]


class Memory(BaseModel):
    speaker: dict[str, Baseline] = {}  # by the kind of features
    arousals: list[float] = []
    agitated: bool = False


class Transcript(NamedTuple):
    text: str
    words: list[Timed]
    tracks: Tracks


class Ears:
    """Make it with `bot.shared(Ears)`, and use it from one thread."""

    def __init__(self, bot: Bot) -> None:
        self._catalogues, self._own = bot.shared(catalogues), [bot.name, *bot.voice.words]
        lexicons = [
            lexicon
            for task in self._catalogues.values()
            for slot, lexicon in task.lexicons.items()
            if slot not in task.secrets  # a near miss must not become somebody's secret
        ]
        values = [
            value
            for one in sorted(lexicons, key=lambda one: len(one.values))
            for value in one.values
        ]
        phrases = [*filter(_is_worded, dict.fromkeys(self._own + values))][:MOST_PHRASES]
        self._transcriber = Transcriber(bot.voice.model, bot.folder, phrases)
        self._opening = f"I can {bot.abilities}."
        self._shipped = Manner()
        self._manner = Manner(bot.voice.manner) if bot.voice.manner else self._shipped
        self._latest: tuple[tuple[bytes, Hints], Transcript] | None = None
        self._warm_up()

    def hear(self, clip: bytes, conversation: Conversation) -> Speech:
        text, timed, tracks = self._transcribed(clip, conversation)
        self._latest = None
        seconds = round(len(tracks.samples) / RATE, 2)
        if not timed:
            return Speech("", Audio(arousal=0, words=[], seconds=seconds))
        kept = Memory(**conversation.memory.get(VOICE, {}))
        kinds = {self._shipped.features, self._manner.features}
        raw = {kind: features.word_features(tracks, timed, kind) for kind in kinds}
        speaker = {kind: kept.speaker.get(kind, Baseline()).after(raw[kind]) for kind in kinds}
        arousal = round(self._shipped.arousal(raw[features.OURS], speaker[features.OURS]), 3)
        is_agitated = _is_agitated(arousal, kept, text)
        kind = self._manner.features
        words = self._manner.represent(raw[kind], speaker[kind])
        audio = Audio(
            arousal=arousal,
            words=[*map(_shown, timed, features.emphasis(timed, raw[features.OURS]).tolist())],
            agitated=is_agitated,
            seconds=seconds,
            **_contours(tracks),
        )
        arousals = [*kept.arousals, arousal][-TRACKED:]
        memory = Memory(speaker=speaker, arousals=arousals, agitated=is_agitated)
        return Speech(text, audio, memory.model_dump(mode="json"), partial(self._manner.fit, words))

    def glimpse(self, clip: bytes, conversation: Conversation) -> str:
        """The words so far. If no more follow, `hear` finds its work done."""
        return self._transcribed(clip, conversation).text

    def _transcribed(self, clip: bytes, conversation: Conversation) -> Transcript:
        hints = self._hints(conversation)
        if not (self._latest and self._latest[0] == (clip, hints)):
            timed = self._transcriber.words(tracks := Tracks(samples_of(clip)), hints)
            text = as_typed(" ".join(one.word for one in timed), hints.asked_for)
            self._latest = ((clip, hints), Transcript(text, timed, tracks))
        return self._latest[1]

    def _hints(self, conversation: Conversation) -> Hints:
        """From the bot's last words, and the slot that it has asked about."""
        frame, choices, kind = recalled(conversation, self._catalogues).active, [], None
        if frame and frame.asking and not frame.unsure:
            catalogue = self._catalogues[frame.task]
            is_secret = frame.asking in catalogue.secrets
            choices = [] if is_secret else choices_of(catalogue, frame, frame.asking)
            kind = catalogue.slots[frame.asking].type
        choices = [*filter(_is_worded, choices)] if len(choices) <= MOST_EXPECTED else []
        choices += DIGITS * (kind == "phone")
        expected = (*self._own[1:MOST_EXPECTED], *choices)
        asked = "".join(said.bot for said in conversation.recent[-1:]).replace(MASK, "")
        prompt = f"{', '.join(expected)}. {asked or self._opening}".lstrip(". ")
        return Hints(prompt, expected, (*frame.misheard,) if frame else (), kind)

    def _warm_up(self) -> None:
        """librosa imports and compiles its parts on first use, which takes seconds."""
        moments = np.arange(RATE, dtype=np.float32) / RATE
        tracks = Tracks(np.sin(1000 * moments) * (moments > 0.7))
        self._transcriber.words(tracks)
        librosa.sequence.dtw(C=np.zeros((2, 2)))
        raw = features.word_features(tracks, [Timed("a", 70, 90)], self._manner.features)
        self._manner.fit(self._manner.represent(raw, Baseline().after(raw)), ["Hello."])


def has_risen(arousal: float, earlier: Sequence[float]) -> bool:
    return bool(earlier) and arousal >= max(AGITATED, fmean(earlier) + RISE)


def _is_agitated(arousal: float, kept: Memory, text: str) -> bool:
    """A voice that has risen and stayed up. It rises for delight too, which only the words tell."""
    is_raised = has_risen(arousal, kept.arousals) and len(text.split()) >= FEWEST_WORDS
    is_up = is_raised or (kept.agitated and arousal >= CALMED)
    return is_up and shipped_encoder("router").chances((text,), "tone")["good"] < GLAD


def _is_worded(phrase: str) -> bool:
    """To lean towards certain numbers would only turn others into them."""
    return not re.search(r"\d", phrase)


def _shown(timed: Timed, emphasis: float) -> Word:
    return Word(
        word=timed.word,
        start=timed.start / FRAMES_A_SECOND,
        end=timed.end / FRAMES_A_SECOND,
        emphasis=round(emphasis, 2),
        confidence=round(timed.confidence, 2),
    )


def _contours(tracks: Tracks) -> dict[str, Any]:
    def points(track: Array) -> Array:
        count = min(len(track) // 2, MOST_POINTS)
        return np.asarray(track[np.linspace(0, len(track) - 1, count).astype(int)])

    hertz = MIDDLE * 2 ** (points(tracks.pitch) / 12)
    return {
        "pitch": [round(one) if np.isfinite(one) else None for one in hertz],
        "energy": [round(one) for one in points(tracks.energy)],
    }
