"""The thesis's table: Recall@1 of 10 on DailyDialog, for models trained on its train split.

    python benchmarks/ranking.py DATA [--split test] [--taught N] [MODEL ...]

Every model meets the same rivals. Training resumes from --work, so a second run only scores.
"""

import argparse
from dataclasses import replace
from pathlib import Path

import numpy as np

from chinwag.knowledge.commonsense import Commonsense
from chinwag.models.ranker import DualEncoder, places_of
from chinwag.models.sentences import sentence_encoder
from chinwag.training.corpora import dialogues
from chinwag.training.encoder import BASE
from chinwag.training.evaluation.retrieval import Corpus, assertions_in, hits_of, wins, with_rivals
from chinwag.training.loop import Run
from chinwag.training.ranker.student import SHARPNESS
from chinwag.training.ranker.teacher import RIVALS, Case, Teacher
from chinwag.training.ranker.trainer import train

MODELS = ("minilm", "chinwag", "tf-idf", "dual-lstm", "tri-lstm", "poly-encoder")
JUDGED = 800  # contexts, since the teacher reads each pair afresh


def show(name: str, hits: np.ndarray, before: np.ndarray | None = None) -> None:
    line = f"{name:<34}{hits.mean():.3f}"
    if before is not None:
        gain = 100 * (hits - before)
        line += f"  {gain.mean():+.2f} ± {1.96 * gain.std() / len(gain) ** 0.5:.2f} points"
    print(line, flush=True)


def untrained(corpus: Corpus) -> None:
    places = places_of(corpus)
    (rows,) = places.nonzero()
    texts = [turn for turns in corpus for turn in turns]
    vectors = sentence_encoder().layers_of_all(texts)[:, -1]
    contexts = sum(vectors[rows - age] * (places[rows, None] >= age) / age for age in (1, 2, 3))
    scores = zip(contexts, rows[with_rivals(len(rows))], strict=True)
    show("MiniLM, untrained", np.array([wins(vectors[some] @ one) for one, some in scores]))


def own(training: Corpus, corpus: Corpus, known: Commonsense, run: Run) -> None:
    trained, plain = train([training], known, run), run.out.with_stem("undistilled")
    trained.undistilled.adapter(BASE).write(plain)
    dual, _, _ = hits_of(DualEncoder(plain), known, corpus)
    student, with_commonsense, _ = hits_of(DualEncoder(run.out), known, corpus)
    show("dual encoder", dual)
    if trained.teacher:
        show(f"teacher, on {JUDGED} contexts", *judged(trained.teacher, DualEncoder(plain), corpus))
        show("student", student, dual)
    show("with commonsense", with_commonsense, student)


def judged(teacher: Teacher, dual: DualEncoder, corpus: Corpus) -> tuple[np.ndarray, np.ndarray]:
    """The teacher chooses among the dual encoder's best few of ten, as it did in training."""
    texts, places = [turn for turns in corpus for turn in turns], places_of(corpus)
    contexts, replies = dual.encode(sentence_encoder().layers_of_all(texts), places)
    (rows,) = places.nonzero()
    sample = np.random.default_rng(0).permutation(rows[with_rivals(len(rows), 1)])[:JUDGED]
    cases = []
    for candidates in sample:
        row = candidates[0]
        logits = SHARPNESS * replies[candidates] @ contexts[row - 1]
        best = (-logits).argsort()[: RIVALS + 1]
        inputs = [
            teacher.read(texts[row - places[row] : row], texts[at]) for at in candidates[best]
        ]
        cases.append(Case(inputs, logits[best].tolist(), best.tolist()))
    order = np.array([case.replies for case in cases])
    chosen = order[np.arange(len(cases)), teacher.judge(cases).argmax(axis=1)]
    return (chosen == 0) * 1.0, (order[:, 0] == 0) * 1.0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("models", nargs="*", default=MODELS, help=", ".join(MODELS))
    parser.add_argument("--split", choices=("val", "test"), default="val")
    parser.add_argument("--taught", type=int, default=2000, help="turns for the teacher")
    parser.add_argument("--work", type=Path, default=Path("runs/dailydialog"))
    options = parser.parse_intermixed_args()
    data, work = options.data, options.work
    training, corpus = (dialogues(data, f"dailydialog/{part}") for part in ("train", options.split))
    run, known = Run(data, work / "student.safetensors", work), assertions_in(data)
    for name in options.models:
        if name == "minilm":
            untrained(corpus)
        elif name == "chinwag":
            own(training, corpus, known, replace(run, taught=options.taught))
        else:
            from baselines import baseline_hits

            stage = replace(run, checkpoint=work / f"{name}.checkpoint")
            show(name, baseline_hits(name, training, corpus, known, stage))


if __name__ == "__main__":
    main()
