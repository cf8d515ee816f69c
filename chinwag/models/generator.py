"""A local language model that drafts several chat replies at once."""

import zlib
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from chinwag.models.adapter import Adapter, Array
from chinwag.models.attention import KeyValueCache
from chinwag.models.inputs import ChatFormat
from chinwag.models.runtime import Runtime, softmax

LONGEST = 36  # tokens
CHOICES = 8
TEMPERATURE = 0.5


class Draft(NamedTuple):
    text: str
    fluency: float = 0  # the mean log-probability of its tokens
    is_whole: bool = True  # or was it cut off?


class Generator:
    def __init__(self, source: Path | Adapter) -> None:
        self.source, self._model = source, Runtime(source)
        self._format = ChatFormat(self._model.tokenizer)
        self._needs_telling = isinstance(source, Adapter)  # a tuned model knows how to behave

    def draft(self, turns: Sequence[str], count: int, instructions: str = "") -> list[Draft]:
        """The likeliest reply, and others. The same turns always get the same drafts."""
        prompt = self._format.prompt(turns, instructions if self._needs_telling else "")
        chance = np.random.default_rng(zlib.crc32(repr(prompt).encode()))
        cache = KeyValueCache(self._model, len(prompt) + LONGEST)
        scores = np.repeat(self._scores(cache, [prompt], 0), count, axis=0)  # (count, vocabulary)
        cache, end = cache.forked(count), self._format.end
        texts: list[list[int]] = [[] for _ in range(count)]
        totals = np.zeros(count)
        for step in range(LONGEST):
            for row, chances in enumerate(softmax(scores)):
                if end not in texts[row]:
                    if not step:  # each begins in its own way
                        chances[[end, *(text[0] for text in texts[:row])]] = 0
                    texts[row].append(_pick(chances, chance) if row else int(chances.argmax()))
                    totals[row] += np.log(chances[texts[row][-1]])
            if all(end in text for text in texts):
                break
            scores = self._scores(cache, [text[-1:] for text in texts], len(prompt) + step)
        return [
            Draft(
                self._model.tokenizer.decode([t for t in text if t != end]).strip(),
                total / len(text),
                end in text,
            )
            for text, total in zip(texts, totals.tolist(), strict=True)
        ]

    def _scores(self, cache: KeyValueCache, tokens: list[list[int]], start: int) -> Array:
        scores = np.empty((len(tokens), 1, len(self._model.tokens)), np.float32)
        return np.asarray(cache.run(self._model.embed(tokens, start), start, scores)[:, 0])


def _pick(chances: Array, chance: np.random.Generator) -> int:
    best = np.argpartition(chances, -CHOICES)[-CHOICES:]
    weights = chances[best].astype(float) ** (1 / TEMPERATURE)
    return int(chance.choice(best, p=weights / weights.sum()))


_loaded: dict[str, Generator] = {}


def loaded_generator(source: Path | Adapter) -> Generator:
    """One for all the bots of a process. A model that is saved again replaces its older self."""
    name = source.base if isinstance(source, Adapter) else str(source)
    if name not in _loaded or _loaded[name].source != source:
        _loaded[name] = Generator(source)
    return _loaded[name]
