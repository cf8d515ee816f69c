"""A corpus's clips as the live bot would hear them: Whisper's words, and each word's features."""

import json
import logging
import random
from collections import defaultdict
from collections.abc import Sequence
from functools import cache, reduce
from pathlib import Path
from typing import NamedTuple

import numpy as np
from tqdm import tqdm

from chinwag.audio.clips import read_clip, samples_of
from chinwag.audio.features import OURS, smile, word_features
from chinwag.audio.manner import REMEMBERED, Baseline
from chinwag.audio.timing import Timed
from chinwag.audio.tracks import Tracks
from chinwag.audio.transcribing import Transcriber
from chinwag.config.schema import Voice
from chinwag.errors import InputError
from chinwag.models.adapter import Array
from chinwag.models.bulk import kept
from chinwag.training.voice.corpora import Spoken

log = logging.getLogger(__name__)


class Example(NamedTuple):
    words: list[str]
    features: Array
    replies: Sequence[str]  # any of them fits
    speaker: str
    split: str = "train"
    arousal: float | None = None
    audio: Path | None = None


def examples_of(corpus: Sequence[Spoken], kind: str, work: Path) -> list[Example]:
    """What is worked out for each clip is kept in `work`, so that it can stop and go on."""
    if kind != OURS:
        smile(kind)  # so that a wrong name is not taken for a fault in every clip
    by_clip, found, skipped = defaultdict(list), [], []
    for spoken in corpus:
        by_clip[spoken.audio].append(spoken)
    for audio, (first, *others) in tqdm(by_clip.items(), "listening", unit=" clips"):
        try:
            words, features = _analysed(audio, kind, work)
        except InputError as error:  # MELD is published with a few that are broken or missing
            skipped.append(f"{audio}: {error}")
            continue
        replies = [one.reply for one in (first, *others)]
        found.append(Example(words, features, replies, first.speaker, first.split, audio=audio))
    if skipped:
        log.warning("%d clips were left out. The first is %s", len(skipped), skipped[0])
    return found


def baselines(examples: Sequence[Example], rng: random.Random, *earlier: int) -> list[Baseline]:
    """For each example, as if its speaker had said any one of these numbers of things before."""
    by_speaker = defaultdict(list)
    for example in examples:
        by_speaker[example.speaker].append((example, example.features.mean(0, keepdims=True)))
    found = []
    for example in examples:
        mates, count = by_speaker[example.speaker], rng.choice(earlier or [REMEMBERED - 1])
        drawn = rng.sample(mates, min(count + 1, len(mates)))
        said = [mean for mate, mean in drawn if mate is not example][:count]
        found.append(reduce(Baseline.after, [*said, example.features], Baseline()))
    return found


@cache
def transcriber() -> Transcriber:
    return Transcriber(Voice().model)


def _analysed(audio: Path, kind: str, work: Path) -> tuple[list[str], Array]:
    clip = read_clip(audio)
    tracks = cache(lambda: Tracks(samples_of(clip)))
    stored = kept(work, clip, lambda _: np.array(json.dumps(transcriber().words(tracks()))))
    if not (words := [Timed(*word) for word in json.loads(stored.item())]):
        raise InputError("No speech was heard in it.")
    features = kept(work, (clip, kind), lambda _: word_features(tracks(), words, kind))
    return [word.word for word in words], features
