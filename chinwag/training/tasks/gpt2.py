"""Fine-tunes GPT-2 on the lessons, and collects the vocabulary and drafts that speed it up."""

import random
from collections import Counter, defaultdict
from dataclasses import dataclass

import numpy as np
import torch
from tokenizers import Tokenizer
from torch import Tensor
from torch.nn.functional import cross_entropy

from chinwag.models.adapter import Adapter, Array
from chinwag.models.drafts import DRAFT_CONTEXT
from chinwag.skills.task import script
from chinwag.training.loop import Run, batches_by_length, fit, padded
from chinwag.training.tasks.lessons import gather
from chinwag.training.tasks.simulated import Lesson
from chinwag.training.tuning import DEVICE, Tuned

BASE = "distilbert/distilgpt2"
GIVEN = -1


@dataclass(frozen=True)
class Sequence:
    tokens: list[int]
    targets: list[int]  # each token itself where the model writes it, otherwise GIVEN


def train_tasks(run: Run) -> None:
    rng, tokenizer = random.Random(run.seed), Tokenizer.from_pretrained(BASE)
    batches, sequences, spoken = [], [], set[int]()
    for schema, lessons in gather(run.data, run.share, run.simulated, rng).items():
        encoded = [_encode(lesson, tokenizer) for lesson in lessons]
        prefix = tokenizer.encode(schema).ids
        batches += [
            (prefix, batch) for batch in batches_by_length(encoded, lambda s: s.tokens, 20, rng)
        ]
        sequences += encoded
        responses = {lesson.reply[2] for lesson in lessons if lesson.reply}
        spoken.update(token for text in responses for token in tokenizer.encode(text).ids)
    rng.shuffle(batches)
    counts = Counter(
        token for sequence in sequences for token in sequence.targets if token != GIVEN
    )
    common = torch.tensor([token for token, _ in counts.most_common(800)], device=DEVICE)
    model = Tuned(
        BASE,
        layers=r"h\..*\.c_(attn|proj|fc)",
        rank=32,
        activation_function="gelu_pytorch_tanh",  # the same function as GPT-2's, in one kernel
        attn_pdrop=0.0,
        embd_pdrop=0.0,
        resid_pdrop=0.0,
    )

    def loss_of(batch: tuple[list[int], list[Sequence]]) -> Tensor:
        prefix, rows = batch
        cache = model.base(padded([prefix]), use_cache=True).past_key_values
        cache.batch_repeat_interleave(len(rows))  # the schema is read once for the whole batch
        tokens = padded([row.tokens[:-1] for row in rows])  # (B, T)
        targets = padded([row.targets[1:] for row in rows], GIVEN)
        states = model.base(tokens, cache).last_hidden_state[targets != GIVEN]  # (N, C)
        wanted = targets[targets != GIVEN]
        # Rivals are the common tokens and the batch's own, which are all that decoding allows.
        head = torch.unique(torch.cat([common, tokens.flatten(), wanted]))
        return cross_entropy(
            states @ model.base.wte.weight[head].T, torch.searchsorted(head, wanted)
        )

    fit(model, batches, loss_of, 1.2e-3, run)
    extras = {"vocabulary": np.array(sorted(spoken), np.int32), "drafts": _drafts(sequences)}
    Adapter(BASE, model.tensors() | extras, {}).write(run.out)


def _encode(lesson: Lesson, tokenizer: Tokenizer) -> Sequence:
    tokens = script.prompt(tokenizer, lesson.tasks, lesson.chat, lesson.bot, lesson.message)
    targets = [GIVEN] * len(tokens)
    parts = [(lesson.state, True)]
    if lesson.reply:
        result, act, response = lesson.reply
        # Which slot or detail comes next is the runtime's to say. Narrowing or offering is not.
        parts += [(result, False), (act, act.startswith((" narrow", " offer"))), (response, True)]
    for text, is_written in parts:
        ids = tokenizer.encode(text).ids
        tokens += ids
        targets += ids if is_written else [GIVEN] * len(ids)
    return Sequence(tokens, targets)


def _drafts(sequences: list[Sequence]) -> Array:
    """Rows of a few tokens, padded on the left with -1, and the token that usually comes next."""
    following: dict[tuple[int, ...], Counter[int]] = defaultdict(Counter)
    for sequence in sequences:
        for at, token in enumerate(sequence.targets):
            for size in range(1, min(DRAFT_CONTEXT, at) + 1) if token != GIVEN else ():
                following[tuple(sequence.tokens[at - size : at])][token] += 1
    table = []
    for context, counts in following.items():
        ((token, count),) = counts.most_common(1)
        shorter = following[context[1:]].most_common(1)[0] if len(context) > 1 else None
        settled = (
            shorter and shorter[0] == token and shorter[1] > following[context[1:]].total() / 3
        )
        if count >= 4 and count > counts.total() / 3 and not settled:
            table.append([-1] * (DRAFT_CONTEXT - len(context)) + [*context, token])
    return np.array(table, np.int32).reshape(-1, DRAFT_CONTEXT + 1)
