"""Fine-tunes GPT-2 on lessons, and collects the vocabularies and drafts that speed it up."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
import torch
from tokenizers import Tokenizer
from torch import Tensor
from torch.nn.functional import cross_entropy

from chinwag.models.adapter import Adapter, Array
from chinwag.models.building import base_file
from chinwag.models.drafts import DRAFT_CONTEXT
from chinwag.skills.task import script
from chinwag.training.loop import Run, batches_by_length, fit, padded
from chinwag.training.tasks.lesson import Lesson
from chinwag.training.tuning import Tuned

BASE = "distilbert/distilgpt2"
VOCABULARY = 50_257  # in every size of GPT-2
GIVEN = -1
BATCH = 20
RIVALS = 3000


@dataclass(frozen=True)
class Sequence:
    tokens: list[int]
    targets: list[int]  # each token itself where the model writes it, otherwise GIVEN


Batch = tuple[list[int], list[Sequence]]  # the schema, and turns under it


def tokenizer_of(base: str) -> Tokenizer:
    return Tokenizer.from_file(str(base_file(base, "tokenizer.json")))


def batched(lessons: Iterable[Lesson], tokenizer: Tokenizer, rng: random.Random) -> list[Batch]:
    batches = []
    for schema, own in _by_schema(lessons).items():
        some = [encoded(lesson, tokenizer) for lesson in own]
        size = -(-len(some) // max(round(len(some) / BATCH), 1))  # so that none is left tiny
        prefix = tokenizer.encode(schema).ids
        batches += [(prefix, rows) for rows in batches_by_length(some, _tokens, size, rng)]
    rng.shuffle(batches)
    return batches


def encoded(lesson: Lesson, tokenizer: Tokenizer) -> Sequence:
    tokens = lesson.script.prompt(tokenizer, lesson.scene)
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


def tuned(base: str, batches: list[Batch], learning_rate: float, run: Run) -> dict[str, Array]:
    """The adapter's weights."""
    counts = Counter(token for _, rows in batches for row in rows for token in row.targets)
    common = [token for token, _ in counts.most_common(RIVALS) if token != GIVEN]
    model = Tuned(
        base,
        layers=r"h\..*\.c_(attn|proj|fc)",
        rank=32,
        activation_function="gelu_pytorch_tanh",  # the same function as GPT-2's, in one kernel
        attn_pdrop=0.0,
        embd_pdrop=0.0,
        resid_pdrop=0.0,
    )

    def loss_of(batch: Batch) -> Tensor:
        prefix, rows = batch
        cache = model.base(padded([prefix]), use_cache=True).past_key_values
        cache.batch_repeat_interleave(len(rows))  # the schema is read once for the whole batch
        tokens = padded([row.tokens[:-1] for row in rows])  # (B, T)
        targets = padded([row.targets[1:] for row in rows], GIVEN)
        states = model.base(tokens, cache).last_hidden_state[targets != GIVEN]  # (N, C)
        wanted = targets[targets != GIVEN]
        # Rivals are the common tokens and the batch's own, which are all that decoding allows.
        head = torch.unique(torch.cat([padded([common + prefix])[0], tokens.flatten(), wanted]))
        return cross_entropy(
            states @ model.base.wte.weight[head].T, torch.searchsorted(head, wanted)
        )

    fit(model, batches, loss_of, learning_rate, run)
    return model.tensors()


def tables(lessons: list[Lesson], batches: list[Batch], tokenizer: Tokenizer) -> dict[str, Array]:
    """The tokens of responses and of chat replies, and the drafts."""

    def tokens_in(texts: set[str]) -> Array:
        found = {token for text in texts for token in tokenizer.encode(text).ids}
        return np.array(sorted(found | {*tokenizer.encode(script.END).ids}), np.int32)

    chat = f" {script.CHAT}"
    replies = {one.state.removeprefix(chat) for one in lessons if one.state.startswith(chat)}
    return {
        "vocabulary": tokens_in({lesson.reply[2] for lesson in lessons if lesson.reply}),
        "chat_vocabulary": tokens_in(replies),
        "drafts": _drafts([row for _, rows in batches for row in rows]),
    }


def train_tasks(run: Run) -> None:
    from chinwag.training.tasks.lessons import gather, simulated  # they need scikit-learn

    rng, tokenizer = random.Random(run.seed), tokenizer_of(BASE)
    own, recorded = simulated(run.simulated, rng), gather(run.data, rng)
    batches = batched(_share_of(recorded, run, rng) + own, tokenizer, rng)
    tensors = tuned(BASE, batches, 1.6e-3, run) | tables(recorded + own, batches, tokenizer)
    worded = sorted({line for one in own[:1] for line in one.script.lines.values()})
    Adapter(BASE, tensors, {"worded": worded}).write(run.out)


def _by_schema(lessons: Iterable[Lesson]) -> dict[str, list[Lesson]]:
    groups = defaultdict(list)
    for lesson in lessons:
        groups[lesson.script.schema].append(lesson)
    return groups


def _share_of(lessons: list[Lesson], run: Run, rng: random.Random) -> list[Lesson]:
    """A small bot's are taken or left together, so that its batches stay full."""
    groups = _by_schema(rng.sample(lessons, len(lessons))).values()
    parts = [own[at : at + 4 * BATCH] for own in groups for at in range(0, len(own), 4 * BATCH)]
    return [lesson for part in run.sample(parts, rng) for lesson in part]


def _tokens(sequence: Sequence) -> list[int]:
    return sequence.tokens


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
