"""Synthetic speech for the benchmarks, from espeak-ng and piper, with noise."""

import subprocess
from functools import cache
from pathlib import Path

import numpy as np

from chinwag.audio.clips import RATE, samples_of
from chinwag.models.bulk import kept


def spoken(text: str, voice: str, work: Path) -> np.ndarray:
    """`voice` is one of espeak-ng's, or the file of one of piper's."""

    def make(_: object) -> np.ndarray:
        if voice.endswith(".onnx"):
            print(text, file=(piper := _piper(voice, work)).stdin, flush=True)
            made = next(line for line in piper.stderr if "Wrote " in line)
            return samples_of(Path(made.partition("Wrote ")[2].strip()).read_bytes())
        command = ["espeak-ng", "-v", voice, "-s", "150", "--stdout"]
        return samples_of(subprocess.check_output(command, input=text.encode()))

    return kept(work, (text, Path(voice).name), make)


def noisy(samples: np.ndarray, below: float, rng: np.random.Generator) -> np.ndarray:
    """With pink noise, `below` dB under the speech, and a little of it alone at each end."""
    level, samples = samples.std(), np.pad(samples, RATE // 3)
    spectrum = np.fft.rfft(rng.normal(size=len(samples)))
    noise = np.fft.irfft(
        spectrum / np.fft.rfftfreq(len(samples), 1 / RATE).clip(100) ** 0.5, len(samples)
    )
    return (samples + noise / noise.std() * level * 10 ** (-below / 20)) * 0.05 / level


@cache
def _piper(voice: str, work: Path) -> subprocess.Popen:
    command, pipe = ["piper", "-m", voice, "-d", work / "piper"], subprocess.PIPE
    return subprocess.Popen(command, stdin=pipe, stderr=pipe, text=True)
