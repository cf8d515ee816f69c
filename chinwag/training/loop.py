"""The one training loop: seeded, with a progress bar, resumable at any minute."""

import ctypes
import hashlib
import platform
import random
import time
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence, Sized
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import torch
from accelerate import PartialState
from accelerate.utils import reduce
from torch import Tensor, nn
from tqdm import tqdm

from chinwag.models.adapter import Adapter
from chinwag.training.tuning import DEVICE, HAS_BF16, Tuned

Batch = TypeVar("Batch")
Item = TypeVar("Item")

CHECKPOINT_SECONDS = 60
WARM_UP = 0.03
COOL_DOWN = 0.6
M_TRIM_THRESHOLD, M_MMAP_MAX = -1, -4  # from glibc's malloc.h
HEAD_PACE = {"heads": 8.0}  # they start from nothing, and have further to go than an adapter


@dataclass(frozen=True)
class Run:
    """What a `chinwag rebuild` command asks for."""

    data: Path
    out: Path
    checkpoint: Path
    share: float = 1.0
    simulated: int = 0
    seed: int = 0
    start: Path | None = None  # an adapter to go on from
    taught: int = 0  # turns that the ranker's teacher learns from, and then judges

    def sample(self, items: Sequence[Item], rng: random.Random) -> list[Item]:
        return rng.sample(items, max(int(len(items) * self.share), 1))


def fit(
    model: nn.Module,
    batches: Sequence[Batch],
    loss_of: Callable[[Batch], Tensor],
    learning_rate: float,
    run: Run,
    paces: Mapping[str, float] = HEAD_PACE,
) -> None:
    """One pass over `batches`, going on from the checkpoint if it was made from the same ones.

    Weights whose names begin with a key of `paces` learn that many times faster. Under
    `accelerate launch`, each process takes its share of the batches, and they pool their gradients.
    """
    _keep_freed_memory()
    team, shapes = _team(), [tuple(weight.shape) for weight in model.parameters()]
    plan = hashlib.sha256(
        repr((run.start, batches, team.num_processes, shapes)).encode()
    ).hexdigest()
    batches = batches[team.process_index :: team.num_processes][
        : len(batches) // team.num_processes
    ]
    learning_rate /= 2 if run.start else 1
    if isinstance(model, Tuned) and run.start:
        model.start_from(Adapter.read(run.start))
    model.to(DEVICE).train()
    if isinstance(model, Tuned):
        model.calibrate(lambda: loss_of(batches[0]))
        if model.wants_int8:
            model.freeze_to_int8()
    weights = {name: value for name, value in model.named_parameters() if value.requires_grad}
    by_pace = defaultdict(list)
    for name, weight in weights.items():
        by_pace[next((paces[part] for part in paces if name.startswith(part)), 1)].append(weight)
    groups = [{"params": some, "pace": pace} for pace, some in by_pace.items()]
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.0, fused=True)
    checkpoint, done = run.checkpoint, 0
    if checkpoint.exists() and (saved := torch.load(checkpoint, DEVICE))["plan"] == plan:
        model.load_state_dict(saved["weights"], strict=False)
        optimiser.load_state_dict(saved["optimiser"])
        done = saved["done"]

    saved_at, recent_loss = time.monotonic(), 0.0
    steps = tqdm(
        range(done, len(batches)),
        checkpoint.stem,
        len(batches),
        initial=done,
        disable=not is_first_process(),
    )
    for step in steps:
        torch.manual_seed(run.seed + step)  # so that dropout is the same after a restart
        progress = (step + 0.5) / len(batches)
        rate = learning_rate * min(progress / WARM_UP, 1, (1 - progress) / COOL_DOWN)
        for group in optimiser.param_groups:
            group["lr"] = rate * group["pace"]
        with torch.autocast(DEVICE, torch.bfloat16, enabled=HAS_BF16):
            loss = loss_of(batches[step])
        loss.backward()  # type: ignore[no-untyped-call]
        for weight in weights.values() if team.num_processes > 1 else ():
            own = torch.zeros_like(weight) if weight.grad is None else weight.grad
            weight.grad = reduce(own, "mean")
        torch.nn.utils.clip_grad_norm_(weights.values(), 1.0)
        optimiser.step()
        optimiser.zero_grad()
        recent_loss += (loss.item() - recent_loss) / min(step - done + 1, 50)
        steps.set_postfix(loss=f"{recent_loss:.3f}", refresh=False)
        is_due = time.monotonic() - saved_at > CHECKPOINT_SECONDS or step + 1 == len(batches)
        if is_due and is_first_process():
            state = {"weights": weights, "optimiser": optimiser.state_dict()}
            checkpoint.parent.mkdir(parents=True, exist_ok=True)
            torch.save(
                {"plan": plan, "done": step + 1, **state}, checkpoint.with_suffix(".partial")
            )
            checkpoint.with_suffix(".partial").replace(checkpoint)
            saved_at = time.monotonic()


def is_first_process() -> bool:
    return bool(_team().is_main_process)


def _keep_freed_memory() -> None:
    """glibc gives large tensors back to the kernel, and getting them again can take half a step."""
    if platform.libc_ver()[0] == "glibc":
        libc = ctypes.CDLL(None)
        libc.mallopt(M_MMAP_MAX, 0)
        libc.mallopt(M_TRIM_THRESHOLD, -1)


def _team() -> PartialState:
    return PartialState(cpu=DEVICE == "cpu")  # or processes on a CPU would each think itself alone


def batches_by_length(
    items: Sequence[Item], tokens_of: Callable[[Item], Sized], size: int, rng: random.Random
) -> list[list[Item]]:
    """Shuffled batches of similar length, since padding costs as much as text."""
    ordered = sorted(items, key=lambda item: len(tokens_of(item)) + rng.random() * 2)
    batches = [ordered[start : start + size] for start in range(0, len(ordered), size)]
    rng.shuffle(batches)
    return batches


def padded(rows: Sequence[Sequence[int]], filler: int = 0) -> Tensor:
    width = max(map(len, rows))
    return torch.tensor([[*row, *[filler] * (width - len(row))] for row in rows], device=DEVICE)
