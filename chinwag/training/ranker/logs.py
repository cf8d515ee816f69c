"""Adapting the shipped ranker to a user's own dialogues."""

import random
import shutil
import sys
from collections.abc import Sequence
from pathlib import Path

from filelock import FileLock

from chinwag.config.loading import load_bot
from chinwag.errors import InputError
from chinwag.knowledge.commonsense import Commonsense
from chinwag.knowledge.corpora import read_dialogues
from chinwag.models.ranker import SHIPPED_RANKER, DualEncoder
from chinwag.training.evaluation.retrieval import hits_of
from chinwag.training.loop import Run
from chinwag.training.ranker.trainer import train
from chinwag.training.tuning import DEVICE

LONGEST = 16  # turns. A longer log is cut up, or it would fill a batch and meet no rivals.
FEWEST = 30
MOST_HELD_OUT = 1000


def train_on_logs(logs: Sequence[Path], out: Path, taught: int | None) -> tuple[float, float, int]:
    """Recall@1 of 10 on held-out dialogues, before and after, and their number of replies."""
    if out.is_dir():
        raise InputError(f"{out} is a folder. --out names a file, such as ranker.safetensors.")
    cut = (
        tuple(turns[start : start + LONGEST])
        for path in logs
        for turns in read_dialogues(path)
        for start in range(0, len(turns) - 1, LONGEST)
    )
    if len(pieces := list(dict.fromkeys(cut))) < FEWEST:
        raise InputError(
            f"Training needs at least {FEWEST} different dialogues, and these are {len(pieces)}."
        )
    random.Random(0).shuffle(pieces)
    count = min(len(pieces) // 10, MOST_HELD_OUT)
    held, known, work = pieces[:count], Commonsense(load_bot()), out.with_name(f"{out.name}.work")
    if taught is None:
        taught = sys.maxsize if DEVICE == "cuda" else 0
    run = Run(out.parent, out, work, start=SHIPPED_RANKER, taught=taught)
    try:
        with FileLock(f"{work}.lock"):
            train([pieces[count:]], known, run)
            shutil.rmtree(work)
    except OSError as error:
        raise InputError(f"Cannot write {error.filename or out}: {error.strerror}.") from None
    before, after = (hits_of(DualEncoder(file), known, held)[1] for file in (SHIPPED_RANKER, out))
    return before.mean(), after.mean(), len(after)
