"""Trains the mode classifier, and the small-talk and tone heads that share its encoder."""

import random

import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy

from chinwag.models.adapter import Adapter
from chinwag.models.inputs import Tokens, encoder_input
from chinwag.training.corpora import written
from chinwag.training.encoder import BASE, TunedEncoder
from chinwag.training.loop import Run, batches_by_length, fit
from chinwag.training.router_examples import NO_INTENT, TONE_ONLY, Examples

MODES = ["chat", "task"]
TONES = ["neutral", "bad", "good"]
UNLABELLED = -100


def train_router(run: Run) -> None:
    rng = random.Random(run.seed)
    model = TunedEncoder()
    intents = [name for name in written("small_talk_phrases") if name not in TONE_ONLY]
    heads = {"mode": MODES, "intent": [NO_INTENT, *intents], "tone": TONES}
    for head, labels in heads.items():
        model.heads[head] = nn.Linear(model.base.config.hidden_size, len(labels))
    encoded = []
    for example in run.sample(list(Examples(run.data, rng, run.simulated)), rng):
        targets = [
            labels.index(label) if (label := getattr(example, head)) else UNLABELLED
            for head, labels in heads.items()
        ]
        encoded.append((encoder_input(model.tokenizer, example.turns), targets))

    def loss_of(batch: list[tuple[Tokens, list[int]]]) -> Tensor:
        vectors = model([tokens for tokens, _ in batch])
        targets = torch.tensor(
            [targets for _, targets in batch], device=vectors.device
        )  # (B, heads)
        losses = [
            cross_entropy(model.heads[head](vectors), column, reduction="sum")
            for head, column in zip(heads, targets.T, strict=True)
        ]
        return torch.stack(losses).sum() / len(batch)

    batches = batches_by_length(encoded, lambda item: item[0][0], 32, rng)
    fit(model, batches, loss_of, 2.5e-3, run)
    Adapter(BASE, model.tensors(), heads).write(run.out)
