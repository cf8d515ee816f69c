"""Whether the audio representation hears an emotion, on RAVDESS with model-written replies.

    python benchmarks/emotions.py DATA WORK [--split test] [--features eGeMAPSv02] [--seq2seq]

Actors 1 to 14 and two thirds of the replies are learnt from. Actors 15 to 18 are for validation,
and 19 to 24 for the test. A clip is offered one reply for each of the eight emotions.
"""

import argparse
import csv
import random
from collections import defaultdict
from dataclasses import replace
from itertools import product
from pathlib import Path

import numpy as np

from chinwag.agent.listening import has_risen
from chinwag.audio import features, responses
from chinwag.audio.manner import Baseline, Manner
from chinwag.training.corpora import written
from chinwag.training.loop import Run
from chinwag.training.voice.corpora import Spoken
from chinwag.training.voice.examples import baselines, examples_of
from chinwag.training.voice.perceptron import train_perceptron
from chinwag.training.voice.seq2seq import perplexity, train_seq2seq

SEEDS, EPOCHS, DRAWS = (0, 1, 2), 20, 10
REPLIES = written("emotion_replies")
LEARNT = {name: [t for at, t in enumerate(texts) if at % 3] for name, texts in REPLIES.items()}
UNSEEN = {name: texts[::3] for name, texts in REPLIES.items()}


def picked(manner: Manner, held: list, emotions: list[str], replies: dict, *earlier: int) -> float:
    rng, right = random.Random(0), []
    for one, emotion, speaker in zip(held, emotions, baselines(held, rng, *earlier), strict=True):
        words = manner.represent(one.features, speaker)
        for _ in range(DRAWS):
            scores = manner.fit(words, [rng.choice(texts) for texts in replies.values()])
            right.append([*replies][scores.argmax()] == emotion)
    return np.mean(right)


def angry_above_sad(held: list, emotions: list[str], *earlier: int) -> tuple[float, int]:
    manner, speakers = Manner(), baselines(held, random.Random(0), *earlier)
    rated = {
        wanted: [
            (one.speaker, round(manner.arousal(one.features, speaker), 3))
            for one, emotion, speaker in zip(held, emotions, speakers, strict=True)
            if emotion == wanted
        ]
        for wanted in ("angry", "sad")
    }
    pairs = [a[1] > b[1] for a, b in product(*rated.values()) if a[0] == b[0]]
    return np.mean(pairs), len(pairs)


def agitation(held: list, emotions: list[str]) -> dict[str, str]:
    """How often the voice counts as risen, for a clip that follows two neutral ones."""
    manner, rng, risen = Manner(), random.Random(0), defaultdict(list)
    plain = [one for one, emotion in zip(held, emotions, strict=True) if emotion == "neutral"]
    for one, emotion in zip(held, emotions, strict=True):
        speaker, arousals = Baseline(), []
        mates = [mate for mate in plain if mate.speaker == one.speaker and mate is not one]
        for said in [*rng.sample(mates, 2), one]:
            arousals.append(manner.arousal(said.features, speaker := speaker.after(said.features)))
        risen[emotion].append(has_risen(arousals[-1], arousals[:-1]))
    return {emotion: f"{np.mean(some):.2f}" for emotion, some in risen.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("work", type=Path)
    parser.add_argument("--split", choices=("validation", "test"), default="validation")
    parser.add_argument("--features", default=features.OURS)
    parser.add_argument("--seq2seq", action="store_true")
    options = parser.parse_args()
    folder = options.data / "ravdess"
    with (folder / "labels.tsv").open() as file:
        rows = {folder / row["file"]: row for row in csv.DictReader(file, delimiter="\t")}
    splits = ["train"] * 14 + ["validation"] * 4 + ["test"] * 6
    corpus = [
        Spoken(at, "", row["actor"], splits[int(row["actor"]) - 1]) for at, row in rows.items()
    ]
    corpus = [one for one in corpus if one.split in ("train", options.split)]
    examples = [
        one._replace(replies=LEARNT[rows[one.audio]["emotion"]])
        for one in examples_of(corpus, options.features, options.work)
    ]
    learnt, held = ([e for e in examples if e.split == name] for name in ("train", options.split))
    emotions = [rows[one.audio]["emotion"] for one in held]
    runs = [
        Run(folder, folder, options.work / f"{options.features}{s}.checkpoint", seed=s)
        for s in SEEDS
    ]
    trained = [Manner(train_perceptron(learnt, options.features, responses.OURS, r)) for r in runs]
    models = {"trained on RAVDESS": trained}
    if options.features == features.OURS:
        models["shipped"] = [Manner()]
        print("risen:", agitation(held, emotions))
        for name, earlier in (("known speaker", ()), ("first clip", (0,))):
            print(
                "angry above sad, {}: {:.3f} of {} pairs".format(
                    name, *angry_above_sad(held, emotions, *earlier)
                )
            )
    print(f"{len(held)} clips. The right reply of 8: known speaker, first clip, unseen replies")
    for name, manners in models.items():
        settings = ((LEARNT,), (LEARNT, 0), (UNSEEN,))
        scores = [np.mean([picked(m, held, emotions, *one) for m in manners]) for one in settings]
        print(f"{name:<20}", *(f"{score:.3f}" for score in scores))
    for hears in (True, False) if options.seq2seq else ():
        scores = []
        for manner, run in zip(trained, runs, strict=True):
            run = replace(run, checkpoint=run.checkpoint.with_suffix(f".{hears}"))
            scores.append(
                perplexity(train_seq2seq(learnt, manner, hears, EPOCHS, run), held, manner)
            )
        print("perplexity", "with audio" if hears else "text only", *(f"{s:.3f}" for s in scores))


if __name__ == "__main__":
    main()
