"""Recordings for the tests of voice: speech from espeak-ng, in the formats that people send."""

import functools
import io
import shutil
import subprocess
import tempfile
from pathlib import Path

import av
import pytest


@functools.cache
def spoken(text: str, *espeak_options: str) -> bytes:
    """A WAV file of `text`. Use whole sentences: very short ones are misheard."""
    if not shutil.which("espeak-ng"):
        pytest.skip("espeak-ng is not installed")
    with tempfile.TemporaryDirectory() as folder:
        # On a pipe, espeak-ng can't go back to write the length in the header.
        path = Path(folder, "speech.wav")
        options = ["-v", "en-us", "-s", "150", *map(str, espeak_options)]
        subprocess.run(["espeak-ng", *options, "-w", path, "--", text], check=True)
        return path.read_bytes()


def encoded(wav: bytes, container: str, codec: str, rate=48000, layout="mono") -> bytes:
    """The same sound in another format, such as `"ogg", "libopus"` or `"mp4", "aac"`."""
    result = io.BytesIO()
    with av.open(io.BytesIO(wav)) as source, av.open(result, "w", format=container) as target:
        stream = target.add_stream(codec, rate=rate, layout=layout)
        for frame in source.decode(audio=0):
            target.mux(stream.encode(frame))
        target.mux(stream.encode(None))
    return result.getvalue()
