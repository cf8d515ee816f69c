"""Training a ranker: a dual encoder, a teacher on its mistakes, the student, and commonsense."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace

from chinwag.knowledge.commonsense import Commonsense
from chinwag.models.adapter import Adapter
from chinwag.training.corpora import dialogues, written_dialogues
from chinwag.training.encoder import BASE
from chinwag.training.evaluation.retrieval import assertions_in
from chinwag.training.loop import Run
from chinwag.training.ranker.student import Student
from chinwag.training.ranker.teacher import Teacher
from chinwag.training.ranker.turns import BATCH_TURNS, Corpus, Turns

EPOCHS = 3
COMMONSENSE_BATCHES = 80
SELF_DIALOGUES = 3000


@dataclass(frozen=True)
class Trained:
    undistilled: Student
    teacher: Teacher | None
    student: Student


def train(corpora: Sequence[Corpus], known: Commonsense, run: Run) -> Trained:
    """Each stage keeps its own checkpoint, in the folder `run.checkpoint`."""
    rng, start = random.Random(run.seed), Adapter.read(run.start) if run.start else None
    turns = Turns(corpora, run.checkpoint)
    batches = [batch for _ in range(EPOCHS) for batch in turns.epoch(rng)]

    def stage(name: str) -> Run:
        return replace(run, checkpoint=run.checkpoint / turns.digest / f"{name}.checkpoint")

    dual = student = Student(turns, start)
    dual.learn(batches, {}, stage("dual"))
    teacher, count = None, min(-(-run.taught // BATCH_TURNS), len(batches) // EPOCHS)
    if count:
        teacher = Teacher()
        teacher.learn(dual, turns.epoch(rng)[:count], replace(stage("teacher"), start=None))
        judged = dict(list(enumerate(batches))[:: len(batches) // count][:count])
        student = Student(turns, start)
        student.learn(
            batches, teacher.verdicts(dual, judged, stage("teacher")), stage(f"student-{count}")
        )
    student.learn_commonsense(batches[:COMMONSENSE_BATCHES], known, stage(f"commonsense-{count}"))
    student.adapter(BASE).write(run.out)
    return Trained(dual, teacher, student)


def train_ranker(run: Run) -> None:
    """The shipped one, from corpora that allow commercial use."""
    rng = random.Random(run.seed)
    self_dialogues = dialogues(run.data, "self-dialogue/dialogues")
    corpora: list[Corpus] = [
        rng.sample(self_dialogues, min(SELF_DIALOGUES, len(self_dialogues))),
        dialogues(run.data, "fusedchat/prepended_train"),
        dialogues(run.data, "personachat/val"),
        dialogues(run.data, "topical-chat/val-freq"),
        *([row["turns"] for row in written_dialogues(name)] for name in ("chats", "talk", "plain")),
    ]
    train([run.sample(corpus, rng) for corpus in corpora], assertions_in(run.data), run)
