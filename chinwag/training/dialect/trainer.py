"""Pre-trains a T5 on DIALeCT's objectives, then fine-tunes it to select every right answer."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from random import Random

import torch

from chinwag.models.adapter import Adapter
from chinwag.training.dialect.cicero import Row
from chinwag.training.dialect.lessons import Page, fine_tuning, pretraining
from chinwag.training.dialect.t5 import TunedT5
from chinwag.training.loop import Run, fit

PAGES_AT_ONCE = 2
LEARNING_RATE = 1.5e-3
# These get the faster int8 kernel. The inputs of `wo` are too uneven for it.
SMOOTHED = re.compile(r"\.([qko]|wi|wi_0)$")


def train(base: str, rows: Sequence[Row], groups: Sequence[str], epochs: int, run: Run) -> None:
    """With no `groups` it only fine-tunes. `run.share` is of the pre-training."""
    base = str(Path(base).resolve()) if Path(base).is_dir() else base
    model, rng = TunedT5(base), Random(run.seed)
    if pages := pretraining(rows, groups, rng):
        stage = run.checkpoint.with_name(f"{run.checkpoint.stem}-pretraining.checkpoint")
        _learn(model, run.sample(pages, rng), replace(run, checkpoint=stage), base)
    pages = []
    for _ in range(epochs):
        epoch = fine_tuning(rows, rng)
        pages += rng.sample(epoch, len(epoch))
    _learn(model, pages, run, repr((base, groups, run.share)))
    model.smoothing.clear()
    calibrated = {name: one for name, one in model.base.named_modules() if SMOOTHED.search(name)}
    fullest = max(pages, key=lambda page: len(page.lessons))
    model.calibrate(lambda: model.loss(fullest), calibrated)
    Adapter(base, model.tensors(), {"judges": True}).write(run.out)


def _learn(model: TunedT5, pages: list[Page], run: Run, origin: str) -> None:
    """`origin` keeps it from resuming a checkpoint that began from other weights."""

    def loss_of(batch: tuple[str, list[Page]]) -> torch.Tensor:
        total = torch.stack([model.loss(page) for page in batch[1]]).sum()
        return total / sum(len(page.lessons) for page in batch[1])

    starts = range(0, len(pages), PAGES_AT_ONCE)
    batches = [(origin, pages[start : start + PAGES_AT_ONCE]) for start in starts]
    fit(model, batches, loss_of, LEARNING_RATE, run)
