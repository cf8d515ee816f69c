"""A local language model that drafts several chat replies at once."""

import zlib
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from chinwag.models.adapter import Adapter, Array
from chinwag.models.attention import KeyValueCache
from chinwag.models.inputs import ChatFormat
from chinwag.models.runtime import Runtime, softmax

SHORTEST, LONGEST = 6, 36  # tokens
CHOICES = 8
TEMPERATURE = 0.25
RIVAL = 0.3  # of the likeliest token's chance


class Draft(NamedTuple):
    text: str
    fluency: float = 0  # the mean log-probability of its tokens
    weakest: float = 0  # and the least
    is_whole: bool = True  # or was it cut off?
    is_brief: bool = False  # it is only the first sentence of another


class Generator:
    def __init__(self, source: Path | Adapter) -> None:
        self.source, self._model = source, Runtime(source)
        self._format = ChatFormat(self._model.tokenizer)
        self._needs_telling = isinstance(source, Adapter)  # a tuned model knows how to behave
        self._told = lru_cache(2)(self._read)

    def draft(
        self, turns: Sequence[str], count: int, instructions: str = "", opening: str = ""
    ) -> list[Draft]:
        """The likeliest reply, and others, each beginning with `opening`.

        A small model errs most in its second sentence, so each first sentence is a draft too.
        The same turns always get the same drafts.
        """
        told = tuple(self._format.instructions(instructions if self._needs_telling else ""))
        prompt, begun = self._format.prompt(turns), self._format.words(opening)
        chance = np.random.default_rng(zlib.crc32(repr(prompt).encode()))
        length = len(told) + len(prompt) + len(begun)
        cache = self._told(told).forked(length)
        scores = np.repeat(self._scores(cache, [prompt + begun], len(told)), count, axis=0)
        cache, logs = cache.forked(length + LONGEST, count), np.zeros((count, LONGEST))
        texts: list[list[int]] = [[] for _ in range(count)]
        for step in range(LONGEST):
            for row, chances in enumerate(softmax(scores)):  # (count, vocabulary)
                if not self._is_whole(text := texts[row]):
                    taken = [other[step] for other in texts[:row] if other[:-1] == text]
                    text.append(_pick(chances, taken, chance) if row else int(chances.argmax()))
                    logs[row, step] = np.log(chances[text[-1]])
            if all(map(self._is_whole, texts)):
                break
            scores = self._scores(cache, [text[-1:] for text in texts], length + step)
        drafts = [self._draft(begun, text, own) for text, own in zip(texts, logs, strict=True)]
        for text, own in zip(texts, logs, strict=True):
            ends = [at for at, token in enumerate(text[:-2], 1) if self._ends_sentence(token)]
            if ends and ends[0] >= SHORTEST:
                first = self._draft(begun, text[: ends[0]], own)
                drafts.append(first._replace(is_whole=True, is_brief=True))
        return drafts

    def likelihood(self, turns: Sequence[str], reply: str) -> list[float]:
        """The log-probability of each of the reply's tokens."""
        told, unread = tuple(self._format.instructions("")), self._format.prompt(turns)
        tokens, start, logs = [*self._format.words(reply), self._format.end], len(told), []
        cache = self._told(told).forked(start + len(unread) + len(tokens))
        for token in tokens:
            logs.append(float(np.log(softmax(self._scores(cache, [unread], start))[0, token])))
            start, unread = start + len(unread), [token]
        return logs

    def _draft(self, begun: list[int], text: list[int], logs: Array) -> Draft:
        fluency, weakest = (float(of(logs[: len(text)])) for of in (np.mean, np.min))
        return Draft(self._decoded(begun + text), fluency, weakest, self._is_whole(text))

    def _ends_sentence(self, token: int) -> bool:
        return self._decoded([token]) in (".", "!")

    def _read(self, tokens: tuple[int, ...]) -> KeyValueCache:
        cache = KeyValueCache(self._model.session, len(tokens))
        if tokens:
            self._scores(cache, [list(tokens)], 0)
        return cache

    def _is_whole(self, text: list[int]) -> bool:
        """A question ends the turn, whatever a wordy model would add."""
        return text[-1:] == [self._format.end] or "?" in self._decoded(text[-1:])

    def _decoded(self, tokens: list[int]) -> str:
        return str(
            self._model.tokenizer.decode([t for t in tokens if t != self._format.end])
        ).strip()

    def _scores(self, cache: KeyValueCache, tokens: list[list[int]], start: int) -> Array:
        scores = np.empty((len(tokens), 1, len(self._model.tokens)), np.float32)
        return np.asarray(cache.run(self._model.embed(tokens, start), start, scores)[:, 0])


def _pick(chances: Array, taken: list[int], chance: np.random.Generator) -> int:
    """It parts from the drafts that it has matched so far at the first word with a good rival."""
    best = np.argpartition(chances, -CHOICES)[-CHOICES:]
    fresh = best[~np.isin(best, taken) & (chances[best] >= RIVAL * chances.max())]
    best = fresh if taken and len(fresh) else best
    weights = chances[best].astype(float) ** (1 / TEMPERATURE)
    return int(chance.choice(best, p=weights / weights.sum()))


_loaded: dict[str, Generator] = {}


def loaded_generator(source: Path | Adapter) -> Generator:
    """One for all the bots of a process. A model that is saved again replaces its older self."""
    name = source.base if isinstance(source, Adapter) else str(source)
    if name not in _loaded or _loaded[name].source != source:
        _loaded[name] = Generator(source)
    return _loaded[name]
