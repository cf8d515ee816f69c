"""Trains the dual encoder: each context must pick its own reply out of the batch."""

import random
from pathlib import Path

import torch
from torch import Tensor
from torch.nn.functional import cross_entropy, normalize

from chinwag.models.adapter import Adapter
from chinwag.models.inputs import REPLY_MARK, Tokens, encoder_input
from chinwag.training.corpora import dialogues, repository_entries
from chinwag.training.encoder import BASE, TunedEncoder
from chinwag.training.loop import Run, batches_by_length, fit
from chinwag.training.noise import careless

PAIRS = {
    "fusedchat/prepended_train": 14_000,
    "self-dialogue/dialogues": 7_000,
    "personachat/val": 5_000,
    "topical-chat/val-freq": 1_500,
}
LONGEST_REPLY = 110
SHARPNESS = 20

Pair = tuple[list[str], str]


def train_ranker(run: Run) -> None:
    rng = random.Random(run.seed)
    model = TunedEncoder()
    batches = []
    # A batch from one source, so that a corpus's style gives nothing away.
    for pairs in [*(_recorded(run.data, name, rng) for name in PAIRS), _written(rng)]:
        encoded = [
            (
                encoder_input(model.tokenizer, context),
                encoder_input(model.tokenizer, [REPLY_MARK + reply]),
            )
            for context, reply in run.sample(pairs, rng)
        ]
        batches += batches_by_length(encoded, lambda pair: pair[0][0], 48, rng)
    rng.shuffle(batches)

    def loss_of(batch: list[tuple[Tokens, Tokens]]) -> Tensor:
        contexts, replies = (normalize(model(side)) for side in zip(*batch, strict=True))
        scores = SHARPNESS * contexts @ replies.T  # (B, B)
        right = torch.arange(len(batch), device=scores.device)
        return (cross_entropy(scores, right) + cross_entropy(scores.T, right)) / 2

    fit(model, batches, loss_of, 1.5e-3, run)
    Adapter(BASE, model.tensors(), {}).write(run.out)


def _recorded(data: Path, name: str, rng: random.Random) -> list[Pair]:
    pairs = [
        (turns[max(at - 2, 0) : at], turns[at])
        for turns in dialogues(data, name)
        for at in range(1, len(turns))
        if len(turns[at]) <= LONGEST_REPLY
    ]
    return rng.sample(pairs, min(PAIRS[name], len(pairs)))


def _written(rng: random.Random) -> list[Pair]:
    """The concierge's replies after their cues, often following an unrelated earlier turn."""
    entries = repository_entries()
    return [
        ([rng.choice(entries).text, typed][rng.random() < 0.4 :], entry.text)
        for entry in entries
        for cue in entry.after
        for typed in [careless(cue, rng) if rng.random() < 0.4 else cue]
    ]
