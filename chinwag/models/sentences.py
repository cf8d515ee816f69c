"""all-MiniLM-L6-v2 as published, in int8: texts that mean the same get vectors close together."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path

import numpy as np

from chinwag.models.adapter import SHIPPED, Array
from chinwag.models.dual import unit
from chinwag.models.runtime import Runtime

MOST_TOKENS = 256
BATCH_TOKENS = 256  # more would not fit in the processor's cache
LAYERS = (0, 3, 4, 5, 6)  # those that the graph gives out; 0 is the embeddings


class Sentences:
    def __init__(self, path: Path) -> None:
        self._model = Runtime(path)
        self._model.tokenizer.enable_truncation(MOST_TOKENS)
        self._segment = self._model.table("segments")[0].astype(np.float32)
        self.fingerprint = self._model.fingerprint
        self._recall = lru_cache(1024)(self._encode)  # several parts read one message

    def vector(self, text: str) -> Array:
        return np.array(self.layers(text)[-1])

    def vectors(self, texts: Sequence[str]) -> Array:
        found = np.array([self.vector(text) for text in texts], np.float32)
        return found.reshape(len(texts), len(self._segment))

    def layers(self, text: str) -> Array:
        """A unit vector from each of `LAYERS`. Early ones keep more of the wording."""
        return self._recall(text)

    def word_pieces(self, ids: Array) -> Array:
        return np.asarray(self._model.tokens[ids], np.float32)

    def knows(self, word: str) -> bool:
        """Whether the lower-case `word` is common enough to have a token of its own."""
        return self._model.tokenizer.token_to_id(word) is not None

    def layers_of_all(self, texts: Sequence[str]) -> Array:
        """(N, layers, C). Texts of one length go through together, so none is padded."""
        ids = [encoding.ids for encoding in self._model.tokenizer.encode_batch_fast(texts)]
        found = np.empty((len(ids), len(LAYERS), len(self._segment)), np.float32)
        order = sorted(range(len(ids)), key=lambda row: len(ids[row]))
        for length, group in groupby(order, lambda row: len(ids[row])):
            rows = list(group)
            for batch in np.array_split(rows, -(-len(rows) * length // BATCH_TOKENS)):
                found[batch] = self._run([ids[row] for row in batch])
        return found

    def _encode(self, text: str) -> Array:
        return np.asarray(self._run([self._model.tokenizer.encode(text).ids])[0])

    def _run(self, ids: list[list[int]]) -> Array:
        embedded = self._model.embed(ids) + self._segment
        (states,) = self._model.session.run(None, {"embedded": embedded})
        return np.asarray(unit(states.mean(axis=1).reshape(len(ids), len(LAYERS), -1)))


@cache
def sentence_encoder() -> Sentences:
    return Sentences(SHIPPED / "sentences.safetensors")
