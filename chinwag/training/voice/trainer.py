"""`chinwag train-voice` and `chinwag answer-clip`."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from chinwag.audio.clips import read_clip, samples_of
from chinwag.audio.features import word_features
from chinwag.audio.manner import Baseline, Manner
from chinwag.audio.tracks import Tracks
from chinwag.errors import InputError
from chinwag.models.bulk import digest_of
from chinwag.training.loop import Run
from chinwag.training.voice.examples import Example, transcriber
from chinwag.training.voice.perceptron import CHOICES, picking, train_perceptron
from chinwag.training.voice.seq2seq import Seq2Seq, perplexity, train_seq2seq

MANNER = "manner.safetensors"
TWINS = {True: "audio-seq2seq", False: "text-seq2seq"}
FEWEST = 8


def train(
    examples: Sequence[Example], kind: str, encoder: str, epochs: int, run: Run
) -> Iterator[tuple[str, float]]:
    """Writes the models into the folder `run.out`, and gives their scores on the held-out clips.

    With no `epochs` it trains only the representation.
    """
    learnt = [one for one in examples if one.split == "train"]
    if len(learnt) < FEWEST:
        raise InputError(f"Training needs {FEWEST} clips with speech in them, not {len(learnt)}.")
    held = {name: [one for one in examples if one.split == name] for name in ("validation", "test")}
    held = {name: some for name, some in held.items() if some}

    lessons = [(one.features.tobytes(), one.replies, one.speaker) for one in learnt]
    checkpoints = run.checkpoint / digest_of((lessons, encoder, run.seed))

    def part(name: str) -> Run:
        return replace(run, checkpoint=checkpoints / f"{name}.checkpoint")

    train_perceptron(learnt, kind, encoder, part("manner")).write(run.out / MANNER)
    manner = Manner(run.out / MANNER)
    for split, some in held.items():
        count = min(len({reply for one in some for reply in one.replies}), CHOICES)
        yield f"{split}: true reply first, of {count}", picking(manner, some)
    for hears, name in TWINS.items() if epochs else ():
        model = train_seq2seq(learnt, manner, hears, epochs, part(name))
        model.write(run.out / f"{name}.safetensors")
        for split, some in held.items():
            yield f"{split}: {name} perplexity", perplexity(model, some, manner)


def answers(folder: Path, files: Sequence[Path], hears: bool) -> Iterator[tuple[str, str]]:
    """Each clip's transcript and reply. The clips are taken to be one speaker's."""
    if not (path := folder / f"{TWINS[hears]}.safetensors").is_file():
        raise InputError(f"{path} is missing. `chinwag train-voice --seq2seq` makes it.")
    model, manner, speaker = Seq2Seq.read(path), Manner(folder / MANNER), Baseline()
    for file in files:
        try:
            tracks = Tracks(samples_of(read_clip(file)))
            if not (timed := transcriber().words(tracks)):
                raise InputError("No speech was heard in it.")
        except InputError as error:
            raise InputError(f"{file}: {error}") from None
        words, features = [one.word for one in timed], word_features(tracks, timed, manner.features)
        speaker = speaker.after(features)
        pair = model.pair(Example(words, features, (), ""), manner, speaker)
        yield " ".join(words), model.answer(pair)
