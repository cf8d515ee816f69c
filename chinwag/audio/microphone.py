"""The microphone, and when what it hears begins and ends."""

from collections import deque
from collections.abc import Generator, Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np

from chinwag.audio.clips import LONGEST_SECONDS, as_wav
from chinwag.errors import InputError
from chinwag.models.adapter import Array

BLOCKS_A_SECOND = 25
BACKGROUND, ONSET, LEAD, TAIL, PAUSE = 100, 3, 10, 6, 20  # blocks
ABOVE_BACKGROUND, FAINTEST = 7, -66  # dB
FILES_INSTEAD = "To talk from recordings, add --file."


class Utterance:
    """Takes blocks of samples until a pause follows a sound that stood out from the room's."""

    def __init__(self, rate: int) -> None:
        self._rate, self._blocks = rate, list[Array]()
        self._levels: deque[float] = deque(maxlen=BACKGROUND)
        self._loud = self.quiet = 0  # the latest blocks in a row that were so
        self.level, self.has_begun = float(FAINTEST), False

    def add(self, block: Array) -> None:
        spectrum = np.abs(np.fft.rfft(block * np.hanning(len(block)))) / len(block)
        voice = spectrum[150 // BLOCKS_A_SECOND : 4000 // BLOCKS_A_SECOND]  # not hum, nor hiss
        self.level = float(10 * np.log10(5 * (voice**2).sum() + 1e-10))
        if block.any() or self._levels:  # a device may give zeros as it starts
            self._levels.append(self.level)
        background = np.percentile(self._levels, 5) if self._levels else FAINTEST
        is_loud = self.level > max(background + ABOVE_BACKGROUND, FAINTEST)
        self._loud, self.quiet = (self._loud + 1, 0) if is_loud else (0, self.quiet + 1)
        self.has_begun |= self._loud >= ONSET
        self._blocks.append(block)
        if not self.has_begun:
            del self._blocks[:-LEAD]

    @property
    def has_ended(self) -> bool:
        is_full = len(self._blocks) >= LONGEST_SECONDS * BLOCKS_A_SECOND
        return self.has_begun and (self.quiet >= PAUSE or is_full)

    def clip(self) -> bytes:
        """So far, as WAV. From `TAIL` blocks into a pause it stays the same."""
        blocks = self._blocks[: len(self._blocks) - max(self.quiet - TAIL, 0)]
        return as_wav(np.concatenate(blocks), self._rate)


class Microphone:
    def __init__(self, device: str | None = None) -> None:
        try:
            import sounddevice
        except OSError:
            raise InputError(
                "The microphone needs PortAudio. On Debian or Ubuntu, run: "
                f"sudo apt install libportaudio2. {FILES_INSTEAD}"
            ) from None
        self._sound = sounddevice
        self._device = int(device) if device and device.isdecimal() else device
        with self._explained():
            self.rate = int(sounddevice.query_devices(self._device, "input")["default_samplerate"])

    def blocks(self) -> Generator[Array, None, None]:
        """It is open only while these are read, so the bot never hears its own voice."""
        settings: dict[str, Any] = {"channels": 1, "dtype": "float32", "latency": 0.5}
        with (
            self._explained(),
            self._sound.InputStream(self.rate, device=self._device, **settings) as stream,
        ):
            while True:
                yield stream.read(self.rate // BLOCKS_A_SECOND)[0][:, 0]

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (self._sound.PortAudioError, ValueError) as error:
            names = [
                one["name"] for one in self._sound.query_devices() if one["max_input_channels"]
            ]
            if not names:
                raise InputError(f"No microphone was found. {FILES_INSTEAD}") from None
            raise InputError(
                f"Cannot use that microphone ({error}). --device takes one of: {', '.join(names)}."
            ) from None
