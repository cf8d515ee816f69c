"""The shipped model of manner, from synthetic speech acted in eight emotions."""

import random
import shutil
import subprocess
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import librosa
import numpy as np
from tqdm import tqdm

from chinwag.audio import features, responses
from chinwag.audio.clips import RATE, samples_of
from chinwag.audio.timing import Timed
from chinwag.audio.tracks import Tracks
from chinwag.errors import InputError
from chinwag.models.adapter import Array
from chinwag.training.corpora import written
from chinwag.training.loop import Run
from chinwag.training.voice.acting import HABITS, STYLES, UNEVENNESS, Prosody, acted
from chinwag.training.voice.examples import Example, transcriber
from chinwag.training.voice.perceptron import train_perceptron

ESPEAK_VOICES = ("en-us", "en-gb", "en-us+f3", "en-gb+f4", "en-us+m3", "en-gb+klatt")
LINES_A_SPEAKER, CASTS = 4, 2  # so many speakers are made from each reading
NEUTRAL_AROUSAL = -0.8


def train_manner(run: Run) -> None:
    examples = list(synthetic(run))
    # A synthesiser's timbre says nothing of a person's.
    used = np.arange(len(features.PROSODY + features.TIMBRE)) < len(features.PROSODY)
    train_perceptron(examples, features.OURS, responses.OURS, run, used).write(run.out)


def synthetic(run: Run) -> Iterator[Example]:
    """Piper's voices in DATA/piper read half of the lines, and eSpeak's the rest."""
    rng, draws = random.Random(run.seed), np.random.default_rng(run.seed)
    lines, replies = run.sample(written("spoken_lines")["lines"], rng), written("emotion_replies")
    pipers = sorted((run.data / "piper").glob("*.onnx"))
    for first in tqdm(range(0, len(lines), LINES_A_SPEAKER), "speaking"):
        voice = rng.choice(pipers) if pipers and rng.random() < 0.5 else rng.choice(ESPEAK_VOICES)
        clips = _read_aloud(lines[first : first + LINES_A_SPEAKER], voice)
        heard = [(clip, words) for clip in clips if (words := transcriber().words(Tracks(clip)))]
        for cast in range(CASTS):
            size, habits = 2 ** draws.uniform(-0.15, 0.3), draws.normal(0, HABITS)
            for clip, words in heard:
                tracks = Tracks(librosa.resample(clip, orig_sr=RATE, target_sr=RATE * size))
                for emotion, arousal, usual in rng.sample(STYLES, len(STYLES) // CASTS):
                    strength = draws.uniform(0.5, 1.5)
                    changes = strength * np.array(usual) + draws.normal(0, UNEVENNESS)
                    prosody = Prosody(*changes + habits)
                    take = Tracks(acted(tracks, prosody, draws))
                    timed = _stretched(words, size / 2**prosody.pace, len(take))
                    yield Example(
                        [word.word for word in words],
                        features.word_features(take, timed),
                        replies[emotion],
                        speaker=f"{first} {cast}",
                        arousal=1 / (1 + np.exp(-NEUTRAL_AROUSAL - strength * arousal)),
                    )


def _stretched(words: list[Timed], by: float, frames: int) -> list[Timed]:
    starts = [min(round(word.start * by), frames - 2) for word in words]
    return [
        word._replace(start=start, end=max(round(word.end * by), start + 2))
        for word, start in zip(words, starts, strict=True)
    ]


def _read_aloud(lines: list[str], voice: Path | str) -> list[Array]:
    if not shutil.which(program := "piper" if isinstance(voice, Path) else "espeak-ng"):
        raise InputError(f"The speech for this model is made by {program}. Install it.")
    with TemporaryDirectory() as folder:
        if program == "piper":  # it writes a file for each line, named by the time
            runs = [([program, "-m", str(voice), "-d", folder], "\n".join(lines))]
        else:
            files = [f"{folder}/{at}.wav" for at in range(len(lines))]
            runs = [
                ([program, "-v", str(voice), "-w", file], lines[at])
                for at, file in enumerate(files)
            ]
        for command, text in runs:
            subprocess.run(command, input=text.encode(), check=True, capture_output=True)
        made = sorted(Path(folder).iterdir())
        return [np.pad(samples_of(file.read_bytes()), RATE // 5) for file in made]
