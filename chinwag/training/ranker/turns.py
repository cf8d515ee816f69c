"""Dialogues as the ranker's trainers read them: encoded once, and dealt into batches."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from chinwag.models.bulk import digest_of, layers_in_chunks
from chinwag.models.ranker import places_of
from chinwag.training.tuning import DEVICE

BATCH_TURNS = 512

Corpus = Sequence[Sequence[str]]
Batch = list[range]  # the rows of whole dialogues


@dataclass(frozen=True)
class Pairs:
    """A batch's turns. Reply i is turn `replies[i]`, and its context ends on the turn before."""

    rows: Tensor
    places: Tensor
    replies: Tensor
    is_barred: Tensor  # (context, reply): it is from the same dialogue, so it is no fair rival


class Turns:
    def __init__(self, corpora: Sequence[Corpus], work: Path) -> None:
        dialogues = [turns for corpus in corpora for turns in corpus]
        self.texts = [turn for turns in dialogues for turn in turns]
        self.digest = digest_of(corpora)
        self.places = places_of(dialogues)
        self.layers = torch.from_numpy(np.concatenate([*layers_in_chunks(self.texts, work)]))
        ends = iter(np.cumsum([len(turns) for turns in dialogues]).tolist())
        self._corpora = [
            [range((end := next(ends)) - len(turns), end) for turns in corpus] for corpus in corpora
        ]

    def epoch(self, rng: random.Random) -> list[Batch]:
        """Each batch is from one corpus, so that a corpus's style gives nothing away."""
        batches = [batch for corpus in self._corpora for batch in _dealt(corpus, rng)]
        return rng.sample(batches, len(batches))

    def pairs(self, batch: Batch) -> Pairs:
        rows = torch.tensor([row for dialogue in batch for row in dialogue])
        places = torch.from_numpy(self.places)[rows].to(DEVICE)
        (replies,) = places.nonzero(as_tuple=True)
        dialogue = (places == 0).cumsum(0)[replies]
        is_barred = (dialogue[:, None] == dialogue).fill_diagonal_(False)
        return Pairs(rows, places, replies, is_barred)

    def context(self, reply: int, most: int) -> list[str]:
        return self.texts[reply - min(self.places[reply], most) : reply]


def _dealt(corpus: list[range], rng: random.Random) -> Iterator[Batch]:
    batch: Batch = []
    for dialogue in rng.sample(corpus, len(corpus)):
        batch.append(dialogue)
        if sum(map(len, batch)) >= BATCH_TURNS:
            yield batch
            batch = []
    if len(batch) >= 4:
        yield batch
