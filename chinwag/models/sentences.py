"""A published MiniLM, in int8: texts that mean the same get vectors close together."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path

import numpy as np

from chinwag.models.adapter import SHIPPED, Adapter, Array
from chinwag.models.dual import unit
from chinwag.models.runtime import Runtime

MOST_TOKENS = 256
BATCH_TOKENS = 256  # more would not fit in the processor's cache
LAYERS = (0, 3, 4, 5, 6)  # those that the graph gives out; 0 is the embeddings
MULTILINGUAL = Adapter(
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2", {}, {"layers": [0, 6, 8, 10, 12]}
)


class Sentences:
    def __init__(self, source: Path | Adapter) -> None:
        self._model = Runtime(source)
        self._model.tokenizer.enable_truncation(MOST_TOKENS)
        self._segment = self._model.table("segments")[0].astype(np.float32)
        self.fingerprint = self._model.fingerprint
        self._recall = lru_cache(1024)(self._encode)  # several parts read one message
        self._states = lru_cache(8)(self._states_of)

    def vector(self, text: str) -> Array:
        return np.array(self.layers(text)[-1])

    def vectors(self, texts: Sequence[str]) -> Array:
        found = np.array([self.vector(text) for text in texts], np.float32)
        return found.reshape(len(texts), len(self._segment))

    def layers(self, text: str) -> Array:
        """A unit vector from each of `LAYERS`. Early ones keep more of the wording."""
        return self._recall(text)

    def words(self, text: str, spans: Sequence[tuple[int, int]]) -> Array:
        """(spans, layers, C). In the first layer a word is the same wherever it stands."""
        ids, offsets, states = self._states(text)
        states = np.concatenate([self.word_pieces(ids)[:, None], states[:, 1:]], axis=1)
        places = np.array(spans)[:, None]
        inside = (offsets[:, 0] < places[..., 1]) & (offsets[:, 1] > places[..., 0])  # (spans, T)
        return np.asarray(np.tensordot(inside.astype(np.float32), states, 1) + 1e-6)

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
                found[batch] = unit(self._run([ids[row] for row in batch]).mean(axis=1))
        return found

    def _encode(self, text: str) -> Array:
        return np.asarray(unit(self._states(text)[2].mean(axis=0)))

    def _states_of(self, text: str) -> tuple[Array, Array, Array]:
        encoding = self._model.tokenizer.encode(text)
        return np.array(encoding.ids), np.array(encoding.offsets), self._run([encoding.ids])[0]

    def _run(self, ids: list[list[int]]) -> Array:
        """(N, T, layers, C)."""
        embedded = self._model.embed(ids) + self._segment
        (states,) = self._model.session.run(None, {"embedded": embedded})
        return np.asarray(states.reshape(len(ids), len(ids[0]), len(LAYERS), -1))


@cache
def sentence_encoder() -> Sentences:
    return Sentences(SHIPPED / "sentences.safetensors")


@cache
def encoder_for(is_english: bool) -> Sentences:
    return sentence_encoder() if is_english else Sentences(MULTILINGUAL)
