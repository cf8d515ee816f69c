"""The cross-encoder. It reads a context and a reply together, and corrects the dual's score."""

import random
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy
from tqdm import tqdm

from chinwag.models.bulk import kept
from chinwag.models.inputs import Tokens, encoder_input
from chinwag.training.encoder import TunedEncoder
from chinwag.training.loop import Run, batches_by_length, fit
from chinwag.training.ranker.student import Student, Verdict, hardest
from chinwag.training.ranker.turns import Batch
from chinwag.training.tuning import DEVICE

RIVALS = 3
CONTEXT_TURNS = 2
CASES_AT_ONCE = 8


class Case(NamedTuple):
    """A context with its own reply, first, and some rivals."""

    inputs: list[Tokens]
    logits: list[float]  # the dual encoder's
    replies: list[int]  # their places in the batch


class Teacher(TunedEncoder):
    def __init__(self) -> None:
        super().__init__()
        width = self.base.config.hidden_size
        verdict = nn.Linear(width // 2, 1)
        nn.init.zeros_(verdict.weight)  # so that it starts out as good as the dual encoder
        self.heads["score"] = nn.Sequential(nn.Linear(2 * width, width // 2), nn.GELU(), verdict)

    def logits(self, cases: Sequence[Case]) -> Tensor:
        inputs = [tokens for case in cases for tokens in case.inputs]
        states, is_reply = self.states(inputs)
        lengths = torch.tensor([len(ids) for ids, _ in inputs], device=DEVICE)
        is_text = torch.arange(states.shape[1], device=DEVICE) < lengths[:, None]
        reply, context = self.pooled(states, is_reply), self.pooled(states, is_text & ~is_reply)
        corrections: Tensor = self.heads["score"](torch.cat([reply, reply * context], 1))
        dual = torch.tensor([case.logits for case in cases], device=DEVICE)
        return dual + corrections.view_as(dual)  # (cases, 1 + rivals)

    def cases(self, dual: Student, batch: Batch) -> list[Case]:
        turns = dual.turns
        pairs = turns.pairs(batch)
        with torch.no_grad():
            logits, _ = dual.to(DEVICE).eval()(pairs)
        rows = pairs.rows[pairs.replies.cpu()].tolist()
        return [
            Case(
                [
                    self.read(turns.context(row, CONTEXT_TURNS), turns.texts[rows[at]])
                    for at in some
                ],
                scores[some].tolist(),
                some,
            )
            for row, scores, some in zip(
                rows, logits, hardest(logits, RIVALS).tolist(), strict=True
            )
        ]

    def read(self, context: Sequence[str], reply: str) -> Tokens:
        return encoder_input(self.tokenizer, [*context[-CONTEXT_TURNS:], reply])

    def learn(self, dual: Student, batches: Sequence[Batch], run: Run) -> None:
        cases = [case for batch in batches for case in self.cases(dual, batch)]

        def loss_of(some: list[Case]) -> Tensor:
            return cross_entropy(self.logits(some), torch.zeros(len(some), device=DEVICE).long())

        rng = random.Random(run.seed)
        fit(self, batches_by_length(cases, _longest, CASES_AT_ONCE, rng), loss_of, 5e-4, run)

    def verdicts(self, dual: Student, batches: dict[int, Batch], run: Run) -> dict[int, Verdict]:
        found = {}
        for number, batch in tqdm(batches.items(), "verdicts"):
            cases = self.cases(dual, batch)
            logits = kept(run.checkpoint.parent, cases, self.judge)
            replies = torch.tensor([case.replies for case in cases], device=DEVICE)
            found[number] = replies, torch.tensor(logits, device=DEVICE)
        return found

    @torch.no_grad()
    def judge(self, cases: Sequence[Case]) -> np.ndarray:
        logits = np.empty((len(cases), len(cases[0].inputs)), np.float32)
        rng, numbers = random.Random(0), range(len(cases))
        for some in batches_by_length(numbers, lambda at: _longest(cases[at]), CASES_AT_ONCE, rng):
            logits[some] = self.eval().logits([cases[at] for at in some]).cpu().numpy()
        return logits


def _longest(case: Case) -> list[int]:
    return max((ids for ids, _ in case.inputs), key=len)
