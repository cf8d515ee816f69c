"""From the end of a clip to the reply, beside transformers' Whisper pipeline and librosa's pyin.

    python benchmarks/voice_speed.py WORK PIPER_VOICE

Chinwag's time is the concierge's whole turn, saved to a file. The peer only transcribes, with word
timings and the same model, and tracks the pitch. They take turns, and each figure is a median.
"""

import asyncio
import statistics
import sys
import tempfile
import time
from pathlib import Path

import librosa
import numpy as np
from transformers import pipeline
from voices import noisy, spoken

from chinwag import Agent
from chinwag.audio.clips import RATE, as_wav, samples_of
from chinwag.audio.tracks import HIGHEST, HOP, LOWEST, PITCH_WINDOW
from chinwag.config.schema import Voice

REQUESTS = [
    "Find me a cheap hotel in the north.",
    "Is there a museum near the centre?",
    "I need a train on Friday morning.",
    "I'd like some Italian food tonight.",
    "Can you get me a taxi to the station?",
    "Which guest houses have free parking?",
    "I'm after somewhere nice for dinner.",
]
STORY = "We're coming for the weekend with the children, and none of us has been here before."

work, voice, rng = Path(sys.argv[1]), sys.argv[2], np.random.default_rng(0)
whisper = pipeline("automatic-speech-recognition", Voice().model)


def peer(clip: bytes) -> None:
    samples = samples_of(clip)
    whisper(samples, return_timestamps="word", generate_kwargs={"num_beams": 1})
    librosa.pyin(
        samples, fmin=LOWEST, fmax=HIGHEST, sr=RATE, frame_length=PITCH_WINDOW, hop_length=HOP
    )


def timed(work, *arguments) -> float:
    started = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - started


with tempfile.TemporaryDirectory() as folder:
    agent = Agent.load(store=f"sqlite:///{folder}/chats.db")
    long = [f"{STORY} {' '.join(rng.permutation(REQUESTS))} Thank you very much." for _ in range(3)]
    for texts in (["Hello there.", "I want a hotel."], REQUESTS, long):
        clips = [noisy(spoken(text, voice, work), 25, rng) for text in texts]
        ours, theirs = [], []
        for text, clip in zip(texts, map(as_wav, clips), strict=True):
            ours.append(timed(lambda: asyncio.run(agent.listen(clip, text[-200:]))))  # noqa: B023
            theirs.append(timed(peer, clip))
        if texts[0] != "Hello there.":  # those only warm up
            length, ours, theirs = map(
                statistics.median, ([len(c) / RATE for c in clips], ours, theirs)
            )
            print(
                f"{length:.1f} s: chinwag {ours:.2f} s, peer {theirs:.2f} s, {theirs / ours:.1f}x"
            )
