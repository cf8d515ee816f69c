"""From the end of a clip to the reply, beside two peers that run the same Whisper.

Chinwag's time is the concierge's whole turn, saved to a file. transformers only transcribes, with
word timings, and librosa tracks the pitch. CTranslate2 only writes the words, from a spectrogram
that is made for it.
"""

import asyncio
import statistics
from argparse import Namespace
from pathlib import Path
from uuid import uuid4

import numpy as np
import peers
from measuring import CHINWAG, Figure, apart, medians, of_command
from reporting import Row, attempted, by_size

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

Clips = list[list[Path]]  # of each size


def measure(options: Namespace, folder: Path) -> None:
    clips, lengths, model = apart(recorded, options.voice, folder, 1 if options.quick else 7)
    ours = apart(chinwag, clips)
    commands = [of_command([*CHINWAG, "voice", "--file", some[0]]) for some in clips]
    by_size(
        "From the end of a clip to the concierge's reply. The peers only transcribe.",
        [f"{length:.0f} s clip" for length in lengths],
        [
            Row("`Agent.listen`", ours),
            Row("`chinwag voice --file`, with its start", commands),
            Row("transformers, and pyin", attempted(apart, transformers, model, clips), ours),
            Row("CTranslate2 int8, words only", attempted(_converted, model, folder, clips), ours),
        ],
    )


def recorded(voice: str, folder: Path, count: int) -> tuple[Clips, list[float], str]:
    """The clips, their median lengths, and the name of the model that hears them."""
    from voices import noisy, spoken

    from chinwag.audio.clips import RATE, as_wav
    from chinwag.config.schema import Voice

    rng, clips, lengths = np.random.default_rng(0), [], []
    long = [f"{STORY} {' '.join(rng.permutation(REQUESTS))} Thank you very much." for _ in range(3)]
    for texts in (REQUESTS[:count], long[:count]):
        sounds = [noisy(spoken(text, voice, folder), 25, rng) for text in texts]
        clips.append([folder / f"{uuid4().hex}.wav" for _ in sounds])
        for file, samples in zip(clips[-1], sounds, strict=True):
            file.write_bytes(as_wav(samples))
        lengths.append(statistics.median(map(len, sounds)) / RATE)
    return clips, lengths, Voice().model


def chinwag(clips: Clips) -> list[Figure]:
    from chinwag import Agent

    agent = Agent.load()
    return medians(lambda clip: asyncio.run(agent.listen(clip, uuid4().hex)), clips)


def transformers(model: str, clips: Clips) -> list[Figure]:
    import librosa
    from transformers import pipeline

    from chinwag.audio.clips import RATE, samples_of
    from chinwag.audio.tracks import HIGHEST, HOP, LOWEST, PITCH_WINDOW

    def hear(clip: Path) -> None:
        samples = samples_of(clip.read_bytes())
        whisper(samples, return_timestamps="word", generate_kwargs={"num_beams": 1})
        librosa.pyin(
            samples, fmin=LOWEST, fmax=HIGHEST, sr=RATE, frame_length=PITCH_WINDOW, hop_length=HOP
        )

    whisper = pipeline("automatic-speech-recognition", model)
    return medians(hear, clips)


def ctranslate2(folder: Path, clips: Clips) -> list[Figure]:
    def hear(clip: Path) -> None:
        spectrogram = library.StorageView.from_array(np.load(clip.with_suffix(".npy")))
        whisper.generate(spectrogram, [["<|startoftranscript|>", "<|notimestamps|>"]], beam_size=1)

    library = peers.lean_ctranslate2()
    whisper = library.models.Whisper(f"{folder}/int8", intra_threads=peers.THREADS)
    return medians(hear, clips)


def _converted(model: str, folder: Path, clips: Clips) -> list[Figure]:
    apart(_prepare, model, folder, clips)
    return apart(ctranslate2, folder, clips)


def _prepare(model: str, folder: Path, clips: Clips) -> None:
    from transformers import AutoFeatureExtractor

    from chinwag.audio.clips import RATE, samples_of

    peers.convert(model, folder / "int8")
    extract = AutoFeatureExtractor.from_pretrained(model)
    for clip in (clip for some in clips for clip in some):
        heard = extract(samples_of(clip.read_bytes()), sampling_rate=RATE, return_tensors="np")
        np.save(clip.with_suffix(".npy"), np.ascontiguousarray(heard.input_features))
