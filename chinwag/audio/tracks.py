"""What a clip sounds like every 10 ms. It is worked out once, for Whisper and the words alike."""

from functools import cache, cached_property

import librosa
import numpy as np
from scipy.ndimage import median_filter, uniform_filter1d

from chinwag.audio.clips import RATE
from chinwag.models.adapter import Array

HOP, WINDOW, PITCH_WINDOW = 160, 400, 640  # samples
FRAMES_A_SECOND = RATE // HOP
LOWEST, HIGHEST, MIDDLE = 60, 600, 150  # Hz. Pitch is in semitones from the middle
PERIODIC = 0.6
FAINTEST, LEAST_SWING, WIDEST_SWING = -80, 6, 50  # dB
HERTZ = np.fft.rfftfreq(WINDOW, 1 / RATE)


class Tracks:
    """Every array has a row for each frame, and each is made when it is first read."""

    def __init__(self, samples: Array) -> None:
        self.samples = np.pad(samples, (0, max(2 * PITCH_WINDOW - len(samples), 0)))
        spectrum = librosa.stft(self.samples, n_fft=WINDOW, hop_length=HOP)
        self.power: Array = np.abs(spectrum.T) ** 2

    def __len__(self) -> int:
        return len(self.power)

    def mels(self, count: int) -> Array:
        """In bels."""
        return np.asarray(np.log10(np.maximum(self.power @ _mel_filters(count).T, 1e-16)))

    def band(self, low: float, high: float) -> Array:
        """In dB, where a full-scale sine is about -3."""
        power = self.power[:, (low <= HERTZ) & (high > HERTZ)].sum(axis=1)
        return np.asarray(10 * np.log10(power / (3 * WINDOW**2 / 16) + 1e-10))

    @cached_property
    def energy(self) -> Array:
        return self.band(80, 8000)

    @cached_property
    def is_sound(self) -> Array:
        """Whether it stands out from the clip's background. Nothing in a steady hiss does."""
        level = uniform_filter1d(self.band(200, 4000), 3)
        floor, peak = np.percentile(level, 5), level.max()
        if peak < FAINTEST or peak - floor < LEAST_SWING:
            return np.zeros(len(self), bool)
        floor = max(floor, peak - WIDEST_SWING)
        return np.asarray(level > floor + max(0.2 * (peak - floor), LEAST_SWING / 2))

    @cached_property
    def pitch(self) -> Array:
        """NaN where there is no voice."""
        semitones = median_filter(12 * np.log2(self._hertz / MIDDLE), 5)
        is_voiced = self.is_sound & (self.periodicity > PERIODIC)
        if is_voiced.any():  # YIN can slip by an octave
            is_voiced &= np.abs(semitones - np.median(semitones[is_voiced])) < 11
        return np.where(is_voiced, semitones, np.nan)

    @cached_property
    def periodicity(self) -> Array:
        """How like itself the wave is, one period on. librosa's YIN does not say."""
        padded = np.pad(self.samples, PITCH_WINDOW // 2)
        frames = librosa.util.frame(padded, frame_length=PITCH_WINDOW, hop_length=HOP, axis=0)
        span = np.arange(PITCH_WINDOW - RATE // LOWEST - 2)
        lags = np.round(RATE / self._hertz).astype(int).clip(0, RATE // LOWEST + 1)
        now, later = frames[:, span], np.take_along_axis(frames, span + lags[:, None], axis=1)
        size = np.sqrt((now**2).sum(axis=1)) * np.sqrt((later**2).sum(axis=1))
        return np.asarray((now * later).sum(axis=1) / (size + 1e-12))

    @cached_property
    def _hertz(self) -> Array:
        return librosa.yin(
            self.samples,
            fmin=LOWEST,
            fmax=HIGHEST,
            sr=RATE,
            frame_length=PITCH_WINDOW,
            hop_length=HOP,
            trough_threshold=0.2,
        )


@cache
def _mel_filters(count: int) -> Array:
    return librosa.filters.mel(sr=RATE, n_fft=WINDOW, n_mels=count)
