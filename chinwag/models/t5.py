"""T5 on onnxruntime. All the prompts of a sheet are read in one pass, and answered in step."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from chinwag.models.adapter import Adapter, Array
from chinwag.models.runtime import Runtime
from chinwag.models.sheets import END, START, VERDICTS, Sheet, attention_bias, hidden, tokens_of


class T5:
    def __init__(self, source: Path | Adapter) -> None:
        self._model = model = Runtime(source)
        self._decoder = model.open_session("decoder")
        self.tokenizer, self.settings = model.tokenizer, model.adapter.settings
        self._verdicts = [tokens_of(self.tokenizer, word)[0] for word in VERDICTS]
        self._read = [port.name for port in model.session.get_outputs() if port.name != "states"]
        self._past = [name.replace("read", "past") for name in self._read]

    def _steps(self, prompts: Sheet, most: int) -> Iterator[tuple[Array, Array]]:
        """Greedy decoding: at each step, the prompts that are still being answered and the scores
        of their next tokens.
        """
        model, (encoder_table, decoder_table) = self._model, self._model.positions
        bias = attention_bias(encoder_table, prompts, prompts, is_causal=False)
        read = model.session.run(self._read, {"embedded": self._embed(prompts), "bias": bias})
        memory = dict(zip(self._read, read, strict=True))
        past = [part[:, :, :0] for part in read]
        owners = np.arange(prompts.owners.max() + 1)
        newest = written = Sheet(np.full_like(owners, START), np.zeros_like(owners), owners)
        for _ in range(most):
            inputs = {
                "embedded": self._embed(newest),
                "bias": attention_bias(decoder_table, newest, written, is_causal=True),
                "sight": hidden(newest, prompts)[None, None],
                **dict(zip(self._past, past, strict=True)),
            }
            (scores,), *past = self._decoder.run(None, inputs | memory)
            yield newest.owners, scores
            tokens = scores.argmax(axis=1)
            if not (goes_on := tokens != END).any():
                return
            newest = Sheet(tokens[goes_on], newest.places[goes_on] + 1, newest.owners[goes_on])
            written = written.followed_by(newest)

    def write(self, prompts: Sheet, most: int) -> list[str]:
        """Up to `most` tokens for each prompt."""
        texts: list[list[int]] = [[] for _ in range(prompts.owners.max() + 1)]
        for owners, scores in self._steps(prompts, most):
            for owner, token in zip(owners, scores.argmax(axis=1).tolist(), strict=True):
                texts[owner].append(token)
        return [self.tokenizer.decode(text).strip() for text in texts]

    def odds(self, prompts: Sheet) -> Array:
        """For each prompt, the log-odds of "yes" against "no"."""
        _, scores = next(self._steps(prompts, 1))
        yes, no = scores[:, self._verdicts].T
        return np.asarray(yes - no)

    def _embed(self, sheet: Sheet) -> Array:
        return self._model.tokens[sheet.tokens].astype(np.float32)[None]
