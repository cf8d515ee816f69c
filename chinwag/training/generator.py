"""Teaches a small instruction model the bot's voice, from model-written chats.

Their replies are the plainest that name the user's subject. A model this small learns those well,
where wit teaches it to talk nonsense, and set patterns to force a message into the wrong one.
"""

import random
import re
from collections.abc import Sequence

import torch
from tokenizers import Tokenizer
from torch import Tensor
from torch.nn.functional import cross_entropy

from chinwag.models.adapter import Adapter
from chinwag.models.inputs import ChatFormat
from chinwag.training.corpora import written_dialogues
from chinwag.training.loop import Run, batches_by_length, fit, padded
from chinwag.training.tuning import DEVICE, HAS_BF16, Tuned

BASE = "HuggingFaceTB/SmolLM2-360M-Instruct"
LAYERS = r"layers\.(1[4-9]|[23]\d)\..*_proj"  # the top eighteen, so that gradients stop there
# These get the faster int8 kernel. The inputs of down_proj are too uneven for it.
SMOOTHED = re.compile(r"\.(q|o|gate|up)_proj$")
UNTAUGHT = -100

Lesson = tuple[list[int], list[int]]  # tokens, and the same with all but the bot's words untaught


def train_generator(run: Run) -> None:
    rng, chat = random.Random(run.seed), ChatFormat(Tokenizer.from_pretrained(BASE))
    model = Tuned(BASE, LAYERS, rank=8, dtype=torch.float32, use_cache=False)
    model.wants_int8 = False  # its outliers would blur the gradients, and it is no faster here
    if HAS_BF16:
        model.freeze_to_bf16()
    lessons = [
        _lesson(chat, row["turns"], row.get("given", 0))
        for row in run.sample(written_dialogues("plain"), rng)
    ]

    @torch.autocast(DEVICE, torch.bfloat16, enabled=HAS_BF16)  # type: ignore[untyped-decorator]
    def loss_of(batch: list[Lesson]) -> Tensor:
        tokens, targets = zip(*batch, strict=True)
        states = model.base(padded(tokens)[:, :-1]).last_hidden_state  # (B, T, C)
        wanted = padded(targets, UNTAUGHT)[:, 1:]
        scores = states[wanted != UNTAUGHT] @ model.base.embed_tokens.weight.T
        return cross_entropy(scores, wanted[wanted != UNTAUGHT])

    fit(model, batches_by_length(lessons, lambda lesson: lesson[0], 5, rng), loss_of, 1e-3, run)
    model.smoothing.clear()
    calibrated = {name: one for name, one in model.base.named_modules() if SMOOTHED.search(name)}
    model.calibrate(lambda: loss_of(lessons[:12]), calibrated)
    Adapter(BASE, model.tensors(), {"chat": True}).write(run.out)


def _lesson(chat: ChatFormat, turns: Sequence[str], given: int) -> Lesson:
    tokens = [*chat.prompt(turns[:-1]), *chat.words(turns[-1]), chat.end]
    targets = [UNTAUGHT] * len(tokens)
    for at in range(given + 1, len(turns), 2):
        start, reply = len(chat.prompt(turns[:at])), [*chat.words(turns[at]), chat.end]
        targets[start : start + len(reply)] = reply
    return tokens, targets
