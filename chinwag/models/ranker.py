"""Scores replies: context . reply, plus the best match of any recalled assertion with the reply."""

import hashlib
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple, Protocol

import numpy as np

from chinwag.errors import ModelError
from chinwag.models.adapter import SHIPPED, Adapter, Array
from chinwag.models.dual import HISTORY, assertion_vectors, contexts_of, turn_parts, unit
from chinwag.models.sentences import sentence_encoder

SHIPPED_RANKER = SHIPPED / "ranker.safetensors"


class Recalled(Protocol):
    found: Array
    other: Array
    relations: Array
    is_forward: Array


class Scores(NamedTuple):
    """One value for each reply."""

    dual: Array
    commonsense: Array
    counted: Array  # the row of the assertion that gave `commonsense`, or -1

    @property
    def total(self) -> Array:
        return np.asarray(self.dual + self.commonsense)


class DualEncoder:
    def __init__(self, path: Path = SHIPPED_RANKER) -> None:
        adapter = Adapter.read(path)
        if "gates" not in adapter.tensors:
            raise ModelError(f"{path} is not a ranker. `chinwag train-ranker` makes one.")
        self.fingerprint = hashlib.sha256(path.read_bytes()).hexdigest()[:16]
        self._weights = {name: adapter.tensor(name) for name in adapter.tensors}
        self._parts = lru_cache(256)(self._parts_of)

    def context(self, turns: Sequence[str]) -> Array:
        recent = enumerate(reversed(turns[-HISTORY:]))
        return np.asarray(unit(sum(self._parts(turn)[1][age] for age, turn in recent))[0])

    def replies(self, texts: Sequence[str]) -> Array:
        return np.concatenate([self._parts(text)[0] for text in texts])

    def encode(self, layers: Array, places: Array, history: int = HISTORY) -> tuple[Array, Array]:
        """For many turns in order: the context that ends on each, and each as a reply."""
        replies, shares = turn_parts(self._weights, layers)
        return contexts_of(shares[:history], places), replies

    def score(self, context: Array, replies: Array, recalled: Recalled) -> Scores:
        dual = replies @ context
        if not len(recalled.relations):
            return Scores(dual, np.zeros_like(dual), np.full(len(dual), -1))
        assertions = assertion_vectors(self._weights, *assertion_input([recalled]))
        matches = assertions @ (replies @ self._weights["assertion_match"]).T  # (A, replies)
        return Scores(dual, matches.max(axis=0), matches.argmax(axis=0))

    def _parts_of(self, text: str) -> tuple[Array, list[Array]]:
        return turn_parts(self._weights, sentence_encoder().layers(text)[None])


def assertion_input(recalls: Sequence[Recalled]) -> tuple[Array, Array, Array, Array]:
    """The word pieces in use, each concept as rows of those, and each relation with its sense."""
    concepts = np.concatenate([np.stack([one.found, one.other]) for one in recalls], axis=1)
    ids, rows = np.unique(concepts, return_inverse=True)
    pieces = sentence_encoder().word_pieces(ids) * (ids != 0)[:, None]  # 0 is padding
    kinds = np.concatenate([2 * one.relations + one.is_forward for one in recalls])
    found, other = rows.reshape(concepts.shape)
    return pieces, found, other, kinds


def places_of(dialogues: Sequence[Sequence[str]]) -> Array:
    return np.concatenate([np.arange(len(turns)) for turns in dialogues])
