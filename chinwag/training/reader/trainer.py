"""Trains the reader: what a message does, which words are values, and which slot each is for."""

import random
from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy, normalize

from chinwag.models.adapter import Adapter
from chinwag.models.inputs import Tokens, reader_input
from chinwag.models.reader import BEGINS, CONTINUES, OUTSIDE, ROLE_BIAS, ROLE_SCALE, tokens_in
from chinwag.models.sentences import sentence_encoder
from chinwag.training.encoder import BASE, TunedEncoder
from chinwag.training.loop import Run, batches_by_length, fit, padded
from chinwag.training.reader.customers import customer_examples
from chinwag.training.reader.example import CUES, Example
from chinwag.training.reader.recorded import recorded_examples
from chinwag.training.reader.written import WrittenExamples
from chinwag.training.tuning import DEVICE

DEPTH = 4  # of MiniLM's six layers, so that a turn fits in three milliseconds
UNLABELLED = -100
UNLIKE = 0.35  # another form's slot counts as wrong only if it is less alike than this


@dataclass(frozen=True)
class Encoded:
    tokens: Tokens
    cues: list[bool]
    tags: list[int]
    drops: list[int]
    roles: list[tuple[list[int], str]]  # each value's tokens, and its slot's text
    slots: list[str]


def train_reader(run: Run) -> None:
    rng, model = random.Random(run.seed), TunedEncoder(DEPTH)
    width = model.base.config.hidden_size
    sizes = {"cue": len(CUES), "tag": 3, "dropped": 1, "role": width}
    heads = {head: nn.Linear(width, size) for head, size in sizes.items()}
    nn.init.eye_(heads["role"].weight)  # the base's meanings are what carry over to new slots
    model.heads.update(heads)
    examples = [*WrittenExamples(rng), *recorded_examples(run.data, rng)]
    examples = rng.sample(examples, len(examples) // (3 if run.start else 1))  # it knows these
    examples = run.sample([*examples, *customer_examples(rng)], rng)
    encoded = [
        _encode(model, example.typed_carelessly(rng) if rng.random() < 0.35 else example)
        for example in examples
    ]
    texts = sorted({text for item in encoded for text in item.slots})
    vectors = dict(zip(texts, torch.tensor(sentence_encoder().vectors(texts)), strict=True))

    def loss_of(batch: list[Encoded]) -> Tensor:
        states, is_message = model.states([item.tokens for item in batch])
        chances = model.heads["cue"](model.pooled(states, is_message)).log_softmax(1)
        right = padded([item.cues for item in batch]).bool()
        cue = -chances.masked_fill(~right, -1e4).logsumexp(1).sum()
        tags = padded([item.tags for item in batch], UNLABELLED)
        tag = cross_entropy(model.heads["tag"](states).mT, tags, reduction="sum")
        drops = padded([item.drops for item in batch], UNLABELLED)
        known = drops != UNLABELLED
        drop = binary_cross_entropy_with_logits(
            model.heads["dropped"](states[known])[:, 0], drops[known].float(), reduction="sum"
        )
        total: Tensor = cue + (tag + drop) / 3 + _role_loss(model, states, batch, vectors)
        return total / len(batch)

    batches = batches_by_length(encoded, lambda item: item.tokens[0], 32, rng)
    fit(model, batches, loss_of, 3e-3, run)
    Adapter(BASE, model.tensors(), {"cues": CUES}).write(run.out)


def _encode(model: TunedEncoder, example: Example) -> Encoded:
    tokens, encoding = reader_input(model.tokenizer, example.question, example.text)
    offsets, length = encoding.offsets[: tokens[1].count(0) - 1], len(tokens[0])
    tags, drops, roles = [UNLABELLED] * length, [UNLABELLED] * length, []
    if example.values is not None:
        tags[1 : len(offsets)] = [OUTSIDE] * (len(offsets) - 1)
    for value in example.values or ():
        if rows := tokens_in((value.start, value.end), offsets):
            roles.append((rows, example.slots[value.slot]))
        for row in rows:
            tags[row], drops[row] = CONTINUES if row > rows[0] else BEGINS, value.dropped
    cues = [cue in example.cues for cue in CUES]
    return Encoded(tokens, cues, tags, drops, roles, list(example.slots.values()))


def _role_loss(
    model: TunedEncoder, states: Tensor, batch: list[Encoded], vectors: dict[str, Tensor]
) -> Tensor | float:
    """A value must pick its slot among its form's, and be turned down by unlike ones."""
    values = [(at, rows, text) for at, item in enumerate(batch) for rows, text in item.roles]
    if not values:
        return 0.0
    texts = list(dict.fromkeys(text for item in batch for text in item.slots))
    slots = torch.stack([vectors[text] for text in texts]).to(DEVICE)  # (S, C)
    spans = torch.stack([states[at, rows].mean(0) for at, rows, _ in values])  # (V, C)
    odds = ROLE_SCALE * normalize(model.heads["role"](spans)) @ slots.T + ROLE_BIAS  # (V, S)
    right = torch.tensor([texts.index(text) for *_, text in values], device=DEVICE)
    own = padded([[text in batch[at].slots for text in texts] for at, *_ in values]).bool()
    choice = cross_entropy(odds.masked_fill(~own, -1e4), right, reduction="sum")
    target = nn.functional.one_hot(right, len(texts)).float()
    wrong = (own | (slots[right] @ slots.T < UNLIKE)) * (1 - target)
    weight = target + 2 * wrong / wrong.sum(1, keepdim=True).clamp_min(1)
    return choice + binary_cross_entropy_with_logits(odds, target, weight, reduction="sum") / 2
