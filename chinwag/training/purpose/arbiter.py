"""Trains the arbiter on small bots that the reader and the intents' encoder have not seen."""

import random
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy, dropout
from torch.nn.utils.rnn import pad_sequence
from tqdm import tqdm

from chinwag.models.adapter import Adapter, Array
from chinwag.models.arbiter import odds_of
from chinwag.records import Conversation, Exchange, Message, Mode
from chinwag.skills.examples import QUESTION_PREFIX
from chinwag.skills.task.agenda import Agenda, Frame
from chinwag.skills.task.authored.engine import AuthoredEngine
from chinwag.skills.task.authored.weighing import KINDS
from chinwag.training.encoder import BASE
from chinwag.training.loop import Run, fit
from chinwag.training.purpose.variants import remarks_in, variants
from chinwag.training.reader.example import unmarked
from chinwag.training.small_bots import CONFIRM, DONE, Said, SmallBot, small_bots
from chinwag.training.tuning import DEVICE

NOW = datetime(2027, 1, 4, 9)
WIDTH, EPOCHS, BATCH, DROPOUT = 96, 30, 128, 0.1
AFTERTHOUGHTS = ("change", "cancel", "status", "thanks", "bye")

Lesson = tuple[Array, int]  # the evidence for each option, and the right one's place


def train_arbiter(run: Run) -> None:
    rng = random.Random(run.seed)
    bots = run.sample(small_bots(held_out=True), rng)
    remarks = remarks_in(run.data)
    bots = [one for small in bots for one in variants(small, remarks, rng)]
    lessons = [one for small in tqdm(bots, "weighing") for one in lessons_of(small, rng)]
    Adapter(BASE, fitted(lessons, run), {}).write(run.out)


def fitted(lessons: list[Lesson], run: Run) -> dict[str, Array]:
    torch.manual_seed(run.seed)
    rows = torch.tensor(np.concatenate([evidence for evidence, _ in lessons]), device=DEVICE)
    evidence = pad_sequence(
        list(torch.split(rows, [len(one) for one, _ in lessons])), True, torch.nan
    )
    is_padding, rights = evidence[..., 0].isnan(), torch.tensor([at for _, at in lessons])
    scales = {"mean": rows.mean(0), "spread": rows.std(0).clamp_min(0.1)}
    learnt = nn.ParameterDict({
        "hidden": torch.randn(rows.shape[1], WIDTH) * 0.02,
        "bias": torch.zeros(WIDTH),
        "out": torch.randn(WIDTH) * 0.1,
    })  # fmt: skip

    def loss_of(batch: list[int]) -> Tensor:
        weights = {**scales, **learnt, "out": dropout(learnt["out"], DROPOUT)}
        odds = odds_of(weights, evidence[batch].nan_to_num()).masked_fill(is_padding[batch], -1e4)
        size: Tensor = learnt["hidden"].square().sum() + learnt["out"].square().sum()
        return cross_entropy(odds, rights[batch].to(DEVICE)) + 8 * size / len(lessons)

    batches = [
        b.tolist() for _ in range(EPOCHS) for b in torch.split(torch.randperm(len(lessons)), BATCH)
    ]
    fit(learnt, batches, loss_of, 4e-3, run)
    return {name: tensor.detach().cpu().numpy() for name, tensor in {**scales, **learnt}.items()}


def lessons_of(small: SmallBot, rng: random.Random) -> Iterator[Lesson]:
    engine = AuthoredEngine(small.bot)
    for said, is_done in _occasions(small, rng):
        spec = small.bot.tasks[said.task].slots.get(said.asked or "") if said.task else None
        question = (spec.ask or "") if spec else "Shall I go ahead?"
        frame = Frame(task=said.task or "", booking=True, question=question, asking=said.asked)
        if is_done:
            frame = Frame(task=frame.task, stage="done", finished_at=0, receipt="That's done.")
        elif said.asked == CONFIRM:
            frame.stage, frame.asking = "confirming", None
        before = Exchange(user="", bot=frame.receipt or question, mode="task")
        if said.earlier and not said.task:
            mode: Mode = "task" if said.is_marked else "chat"  # as an FAQ's answer is
            before = Exchange(user=said.earlier[0], bot=said.earlier[1], mode=mode)
        conversation = Conversation(id="", recent=[before] * bool(said.task or said.earlier))
        message = Message(unmarked(said.line)[0], conversation, NOW)
        agenda = Agenda(frames=[frame] * bool(said.task))
        hearing = engine.hearing(message, agenda)
        intents, evidence = engine.weighing.evidence(hearing, engine.reading(hearing, agenda))
        is_intent = said.label in small.bot.tasks or said.label.startswith(QUESTION_PREFIX)
        goes_on = said.label == said.task and not is_done
        label = said.label if (is_intent or said.label in KINDS) and not goes_on else "reply"
        if label in (options := [*intents, *KINDS]):
            yield evidence, options.index(label)


def _occasions(small: SmallBot, rng: random.Random) -> Iterator[tuple[Said, bool]]:
    """Each message where it was written for, and some in or after a task. True if that is over."""
    places = [said for said in small.said if said.task and said.asked != DONE]
    for said in (said for said in small.said if not said.also):  # those are heard in parts
        yield said, said.asked == DONE
        place, luck = rng.choice(places or [said]), rng.random()
        if said.task:
            is_aside = said.label.startswith(QUESTION_PREFIX) or said.label in small.bot.tasks
            if (is_aside and luck < 0.25) or (said.label in AFTERTHOUGHTS and luck < 0.6):
                yield said, True
        elif place.task and not said.earlier and luck < 0.3:
            yield replace(said, task=place.task, asked=place.asked), luck < 0.18
