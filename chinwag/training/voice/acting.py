"""Gives a plainly spoken clip the prosody of an emotion, and the colour of another microphone."""

from typing import NamedTuple

import librosa
import numpy as np

from chinwag.audio.clips import RATE
from chinwag.audio.tracks import HOP, MIDDLE, Tracks
from chinwag.models.adapter import Array

UNVOICED_PERIOD = 80  # samples


class Prosody(NamedTuple):
    """Changes to a neutral reading. The three ratios are in octaves, so all add up."""

    pitch: float = 0  # semitones
    span: float = 0  # of the pitch's movements
    rise: float = 0  # semitones, from start to end
    pace: float = 0
    loudness: float = 0  # dB
    effort: float = 0  # dB an octave
    attack: float = 0  # how far the stressed syllables stand out
    tremor: float = 0  # semitones


class Style(NamedTuple):
    emotion: str
    arousal: float  # in log-odds, beside a neutral reading
    prosody: Prosody


# The directions are the usual findings on vocal emotion. The sizes are model-written.
STYLES = (
    *[Style("neutral", 0, Prosody())] * 3,  # most of what people say is plain
    Style("calm", -0.9, Prosody(-1, -0.2, 0, -0.2, -4, -1.2, -0.2)),
    Style("happy", 1.5, Prosody(4.5, 0.7, 0, 0.05, 6, 1.3, 0.1)),
    Style("happy", 0.8, Prosody(3, 0.6, 0, 0.1, 3, 0.5, 0)),
    Style("sad", -1.2, Prosody(-0.5, -1.3, -0.5, -0.2, -4, -1.5, -0.3, 0.1)),
    Style("sad", -0.5, Prosody(4, -0.5, -0.5, -0.2, -1, -1.5, -0.2, 0.4)),  # close to tears
    Style("angry", 2.8, Prosody(5, 0.3, -2, 0, 12, 3.5, 0.4)),
    Style("angry", 1.8, Prosody(0.5, 0.3, -2, -0.25, 6, 2.5, 0.4)),  # and holding it in
    Style("fearful", 1.4, Prosody(7, -0.3, 0, 0.25, 5, 0.7, 0, 0.5)),
    Style("disgust", 0.4, Prosody(-0.5, 0.2, -2, -0.35, 1, 0.8, 0.2)),
    Style("surprised", 1.2, Prosody(5.5, 1, 4, 0.15, 3, 0.6, 0.1)),
)
UNEVENNESS = Prosody(1.2, 0.2, 1.5, 0.1, 2.5, 0.5, 0.1, 0.05)  # from one remark to the next
HABITS = Prosody(2, 0.2, 0.5, 0.1, 8, 1.2, 0.1, 0.05)  # from one speaker and room to the next


def acted(tracks: Tracks, prosody: Prosody, rng: np.random.Generator) -> Array:
    """Its words come 2 ** `prosody.pace` times as soon."""
    samples = _overlapped(tracks, prosody)
    envelope = librosa.feature.rms(y=samples, frame_length=1024, hop_length=HOP)[0]
    swell = np.maximum(envelope / envelope.max(), 0.03) ** (2**prosody.attack - 1)
    samples = samples * np.interp(np.arange(len(samples)) / HOP, np.arange(len(swell)), swell)
    octaves = np.log2(np.fft.rfftfreq(len(samples), 1 / RATE).clip(150, 3000) / 500)
    spectrum = np.fft.rfft(samples) * 10 ** (prosody.effort * octaves / 20)
    samples = np.fft.irfft(spectrum, len(samples))
    samples *= 10 ** ((prosody.loudness - 30) / 20) / samples.std()
    hiss = rng.normal(size=len(samples)) * samples.std() * 10 ** -rng.uniform(1, 2.5)
    return np.asarray(samples + hiss, np.float32)


def _overlapped(tracks: Tracks, prosody: Prosody) -> Array:
    """Pitch-synchronous overlap and add: each period is cut out, and laid down at a new spacing."""
    pitch, source, pace = tracks.pitch, tracks.samples, 2**prosody.pace
    usual, frames = np.nanmedian(pitch), np.arange(len(pitch))
    wanted = usual + (pitch - usual) * 2**prosody.span + prosody.pitch
    wanted += prosody.rise * (frames / len(frames) - 0.5) + prosody.tremor * np.sin(frames / 2.5)
    old, new = (
        np.nan_to_num(RATE / MIDDLE / 2 ** (one / 12), nan=UNVOICED_PERIOD).clip(25, 270)
        for one in (pitch, wanted)
    )
    marks, edge = [0.0], 300
    while marks[-1] < len(source):
        marks.append(marks[-1] + old[int(marks[-1]) // HOP])
    centres, source = np.array(marks[:-1], int), np.pad(source, edge)
    made, at = np.zeros(int(len(tracks.samples) / pace) + 2 * edge), 0.0
    while at * pace < centres[-1]:
        centre = centres[np.searchsorted(centres, at * pace)]
        half = int(old[centre // HOP])
        grain = source[centre + edge - half : centre + edge + half] * np.hanning(2 * half)
        made[int(at) + edge - half : int(at) + edge + half] += grain
        at += new[centre // HOP]
    return made[edge:-edge]
