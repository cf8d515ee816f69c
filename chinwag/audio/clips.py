"""Between a recording's bytes and its samples: mono, 16 kHz, within the limits."""

import io
import wave
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from chinwag.errors import InputError
from chinwag.models.adapter import Array

if TYPE_CHECKING:
    import av

RATE = 16_000
LONGEST_SECONDS = 120
LARGEST_BYTES = 50_000_000  # two minutes of stereo WAV, at 48 kHz and 32 bits
# FFmpeg also knows playlists, which would make it open whatever file or address they name.
CONTAINERS = "wav,w64,flac,mp3,ogg,mov,matroska,aac,aiff,caf,amr"
MOST_MIXED = 8  # channels
FORMATS = "WAV, FLAC, MP3, OGG, Opus, M4A or WebM"


def read_clip(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(LARGEST_BYTES + 1)
    except OSError as error:
        raise InputError(f"Cannot read that recording: {error.strerror}.") from None


def samples_of(clip: bytes) -> Array:
    """The format is found from the bytes, since names and labels are often wrong."""
    import av

    check_size(len(clip))
    parts, count = [np.zeros(0, np.float32)], 0
    resampler = av.AudioResampler("flt", "mono", RATE)
    options = {"format_whitelist": CONTAINERS}
    try:
        with av.open(io.BytesIO(clip), "r", options=options) as container:
            if not container.streams.audio:
                raise InputError("That file has no sound in it.")
            for frame in container.decode(audio=0):
                parts += (
                    made := [one.to_ndarray()[0] for one in resampler.resample(_mixable(frame))]
                )
                if (count := count + sum(map(len, made))) > (LONGEST_SECONDS + 0.5) * RATE:
                    raise InputError(f"That recording is over the limit of {LONGEST_SECONDS} s.")
            parts += [one.to_ndarray()[0] for one in resampler.resample(None)]
    except (av.FFmpegError, ValueError, OSError):
        what = "is damaged, or is not" if clip else "is empty. It must be"
        raise InputError(f"That recording {what} {FORMATS}.") from None
    return np.asarray(np.nan_to_num(np.concatenate(parts)).clip(-2, 2))


def _mixable(frame: "av.AudioFrame") -> "av.AudioFrame":
    """FFmpeg mixes down only the layouts that it has names for."""
    import av

    if (count := frame.layout.nb_channels) <= MOST_MIXED or frame.format.is_planar:
        return frame
    mixed = (packed := frame.to_ndarray()).reshape(1, -1, count).mean(axis=2).astype(packed.dtype)
    mono = av.AudioFrame.from_ndarray(mixed, frame.format.name, "mono")
    mono.sample_rate = frame.sample_rate
    return mono


def as_wav(samples: Array, rate: int = RATE) -> bytes:
    with wave.open(made := io.BytesIO(), "wb") as file:
        file.setparams((1, 2, rate, 0, "NONE", ""))
        file.writeframes((samples.clip(-1, 1) * 32767).astype("<i2").tobytes())
    return made.getvalue()


def check_size(count: int) -> None:
    if count > LARGEST_BYTES:
        raise InputError(f"That recording is over the limit of {LARGEST_BYTES // 10**6} MB.")
