"""T5 on onnxruntime. All the prompts of a sheet are read in one pass, and answered in step."""

from pathlib import Path
from typing import NamedTuple

import numpy as np

from chinwag.models.adapter import Adapter, Array
from chinwag.models.runtime import Runtime
from chinwag.models.sheets import END, START, VERDICTS, Sheet, attention_bias, hidden, tokens_of

CONTRAST, CONTRASTED = 0.5, 10  # its weight, and the tokens in which an answer finds its subject
PLAUSIBLE = np.log(0.15)  # beside the likeliest token
REPEATED = 4  # what a word loses for having been written already
SHORTEST_WORD = 4  # letters. Shorter ones may well come twice
OFTEN_TWICE = ("speaker", "listener")


class Reading(NamedTuple):
    prompts: Sheet
    memory: dict[str, Array]  # the keys and values for each layer of the decoder


class T5:
    def __init__(self, source: Path | Adapter) -> None:
        self._model = model = Runtime(source)
        self._decoder = model.open_session("decoder")
        self.tokenizer, self.settings = model.tokenizer, model.adapter.settings
        self._verdicts = [tokens_of(self.tokenizer, word)[0] for word in VERDICTS]
        self._ports = [port.name for port in model.session.get_outputs() if port.name != "states"]

    def read(self, prompts: Sheet) -> Reading:
        bias = attention_bias(self._model.positions[0], prompts, prompts, is_causal=False)
        inputs = {"embedded": self._embed(prompts), "bias": bias}
        memory = self._model.session.run(self._ports, inputs)
        return Reading(prompts, dict(zip(self._ports, memory, strict=True)))

    def odds(self, reading: Reading) -> Array:
        """For each prompt, the log-odds of "yes" against "no"."""
        first = _first(reading)
        yes, no = self._step(reading, first, first, [])[0][:, self._verdicts].T
        return np.asarray(yes - no)

    def write(self, reading: Reading, most: int, foil: Reading | None = None) -> list[str]:
        """Up to `most` tokens for each prompt, greedily.

        A small model writes what would fit any dialogue. So with a `foil`, which has the same
        questions about an empty one, it prefers the plausible tokens that the foil finds less
        likely (Shi et al. 2023, Li et al. 2023), and it does not repeat a word.
        """
        newest = written = _first(reading)
        texts: list[list[int]] = [[] for _ in newest.owners]
        past: list[Array] = []
        foils_past: list[Array] = []
        for step in range(most):
            scores, past = self._step(reading, newest, written, past)
            for row, owner in enumerate(newest.owners) if foil else ():
                scores[row, [*filter(self._is_word, texts[owner])]] -= REPEATED
            if foil and step < CONTRASTED:
                usual, foils_past = self._step(foil, newest, written, foils_past)
                is_plausible = scores >= scores.max(axis=1, keepdims=True) + PLAUSIBLE
                scores = np.where(is_plausible, scores + CONTRAST * (scores - usual), -np.inf)
            tokens = scores.argmax(axis=1)
            for owner, token in zip(newest.owners, tokens.tolist(), strict=True):
                texts[owner].append(token)
            if not (goes_on := tokens != END).any():
                break
            newest = Sheet(tokens[goes_on], newest.places[goes_on] + 1, newest.owners[goes_on])
            written = written.followed_by(newest)
        return [self.tokenizer.decode(text).strip() for text in texts]

    def _step(
        self, reading: Reading, newest: Sheet, written: Sheet, past: list[Array]
    ) -> tuple[Array, list[Array]]:
        """The scores of the tokens after `newest`, which end `written`, and the next `past`."""
        past = past or [part[:, :, :0] for part in reading.memory.values()]
        inputs = {
            "embedded": self._embed(newest),
            "bias": attention_bias(self._model.positions[1], newest, written, is_causal=True),
            "sight": hidden(newest, reading.prompts)[None, None],
            **{
                port.replace("read", "past"): one
                for port, one in zip(self._ports, past, strict=True)
            },
        }
        (scores,), *present = self._decoder.run(None, inputs | reading.memory)
        return scores, present

    def _is_word(self, token: int) -> bool:
        piece = self.tokenizer.id_to_token(token) or ""
        return piece[:1] == "▁" and len(piece) > SHORTEST_WORD and piece[1:] not in OFTEN_TWICE

    def _embed(self, sheet: Sheet) -> Array:
        return self._model.tokens[sheet.tokens].astype(np.float32)[None]


def _first(reading: Reading) -> Sheet:
    owners = np.arange(reading.prompts.owners.max() + 1)
    return Sheet(np.full_like(owners, START), np.zeros_like(owners), owners)
