"""The trainable twin of `models.t5`: transformers' layers, run over a sheet."""

from typing import Any

import torch
from torch import Tensor
from torch.nn import functional
from transformers import AutoModelForSeq2SeqLM, AutoTokenizer

from chinwag.errors import ModelError
from chinwag.models.adapter import Array
from chinwag.models.sheets import (
    END,
    START,
    VERDICTS,
    Sheet,
    attention_bias,
    compact,
    hidden,
    prompts_sheet,
    tokens_of,
)
from chinwag.training.dialect.lessons import Page
from chinwag.training.tuning import DEVICE, HAS_BF16, Tuned

# Not the encoder's first four layers, so that gradients stop there.
LAYERS = r"(encoder\.block\.([4-9]|\d\d)|decoder\.block\.\d+)\..*\.([qkvo]|wi(_\d)?|wo)"
RANK = 8
LONGEST_TARGET = 48  # tokens
PRECISION = torch.bfloat16 if HAS_BF16 else torch.float32


class TunedT5(Tuned):
    wants_int8 = False  # its outliers would blur the gradients
    loader = AutoModelForSeq2SeqLM

    def __init__(self, name: str) -> None:
        try:
            super().__init__(name, LAYERS, RANK, dtype=torch.float32)
            self.tokenizer = AutoTokenizer.from_pretrained(name).backend_tokenizer
        except (OSError, ValueError) as error:
            raise ModelError(f"Cannot load {name} as a T5: {str(error).splitlines()[0]}") from None
        self.verdicts = [tokens_of(self.tokenizer, word)[0] for word in VERDICTS]
        if HAS_BF16:
            self.freeze_to_bf16()

    def loss(self, page: Page) -> Tensor:
        """Summed over the page's lessons."""
        with torch.autocast(DEVICE, torch.bfloat16, enabled=HAS_BF16):
            return self._loss(page)

    def _loss(self, page: Page) -> Tensor:
        targets = [
            [*tokens_of(self.tokenizer, compact(one.target))[:LONGEST_TARGET], END]
            if isinstance(one.target, str)
            else [END]
            for one in page.lessons
        ]
        prompts = prompts_sheet(self.tokenizer, page.shared, [one.prompt for one in page.lessons])
        answers = Sheet.of([(at, 0, [START, *some[:-1]]) for at, some in enumerate(targets)])
        states = self.states(prompts, answers)  # (U, C)
        is_judged = [isinstance(one.target, bool) for one in page.lessons]
        judges = torch.tensor(is_judged, device=DEVICE)[answers.owners]
        wanted = torch.tensor([token for some in targets for token in some], device=DEVICE)
        lengths = torch.tensor([len(some) for some in targets], device=DEVICE)[answers.owners]
        surprise = functional.cross_entropy(
            self.base.lm_head(states[~judges]), wanted[~judges], reduction="none"
        )
        return (surprise / lengths[~judges]).sum() + self._judging_loss(page, states[judges])

    def _judging_loss(self, page: Page, states: Tensor) -> Tensor:
        """Each choice for itself, and each right one against its wrong rivals."""
        judged = [one for one in page.lessons if isinstance(one.target, bool)]
        yes, no = self.base.lm_head.weight[self.verdicts].float()
        odds = (states.float() * (yes - no)).sum(-1)
        is_right = torch.tensor([one.target for one in judged], device=DEVICE).bool()
        questions = torch.tensor([one.question for one in judged], device=DEVICE)
        beats = is_right[:, None] & ~is_right & (questions[:, None] == questions)
        alone = functional.softplus(torch.where(is_right, -odds, odds)).sum()
        return alone + functional.softplus(odds - odds[:, None])[beats].sum() / 2

    def states(self, prompts: Sheet, answers: Sheet) -> Tensor:
        encoder, decoder = self.base.encoder, self.base.decoder
        x, bias = self._start(encoder, prompts, is_causal=False)
        for block in encoder.block:
            own, forward = block.layer
            x = x + _attended(own.SelfAttention, _norm(own.layer_norm, x), None, bias)
            x = x + _fed(forward, x)
        read, sight = _norm(encoder.final_layer_norm, x), _tensor(hidden(answers, prompts))
        x, bias = self._start(decoder, answers, is_causal=True)
        for block in decoder.block:
            own, across, forward = block.layer
            x = x + _attended(own.SelfAttention, _norm(own.layer_norm, x), None, bias)
            x = x + _attended(across.EncDecAttention, _norm(across.layer_norm, x), read, sight)
            x = x + _fed(forward, x)
        scale = x.shape[-1] ** -0.5 if self.base.config.scale_decoder_outputs else 1
        return _norm(decoder.final_layer_norm, x) * scale

    def _start(self, stack: Any, sheet: Sheet, is_causal: bool) -> tuple[Tensor, Tensor]:
        table = stack.block[0].layer[0].SelfAttention.relative_attention_bias.weight.cpu().numpy()
        embedded = self.base.shared(torch.tensor(sheet.tokens, device=DEVICE)).float()
        return embedded, _tensor(attention_bias(table, sheet, sheet, is_causal)[0])


def _tensor(values: Array) -> Tensor:
    return torch.from_numpy(values).to(DEVICE, PRECISION)


def _norm(layer: Any, x: Tensor) -> Tensor:
    normed = functional.rms_norm(x, x.shape[-1:], layer.weight, layer.variance_epsilon)
    return normed.to(PRECISION)


def _attended(layer: Any, x: Tensor, read: Tensor | None, bias: Tensor) -> Any:
    def heads(values: Tensor) -> Tensor:
        return values.view(len(values), layer.n_heads, -1).transpose(0, 1)

    source = x if read is None else read
    query, key, value = heads(layer.q(x)), heads(layer.k(source)), heads(layer.v(source))
    # On a CPU this is faster than the fused kernel, whose backward pass has no fast bf16.
    mixed = torch.baddbmm(bias, query, key.mT).softmax(-1) @ value
    return layer.o(mixed.transpose(0, 1).reshape(len(x), -1))


def _fed(layer: Any, x: Tensor) -> Any:
    dense, x = layer.DenseReluDense, _norm(layer.layer_norm, x)
    if hasattr(dense, "wi"):
        return dense.wo(dense.wi(x).relu())
    return dense.wo(functional.gelu(dense.wi_0(x), approximate="tanh") * dense.wi_1(x))
