"""Recall@1 of 10: the true reply against nine from elsewhere in the same corpus."""

import random
from pathlib import Path

import numpy as np
from tqdm import tqdm

from chinwag.models.encoder import Encoder
from chinwag.models.inputs import REPLY_MARK
from chinwag.training import multiwoz
from chinwag.training.corpora import dialogues

RIVALS = 9


def score_retrieval(data: Path, split: str, adapter: Path, limit: int | None) -> dict[str, float]:
    encoder, rng, scores = Encoder(adapter), random.Random(0), {}
    corpora = {"fusedchat": list(multiwoz.openings(data, split).values())}
    for name in ("dailydialog", "empathetic-dialogues"):
        corpora[name] = dialogues(data, f"{name}/{'test' if split == 'test' else 'val'}")
    for name, corpus in corpora.items():
        pairs = [
            (turns[max(at - 2, 0) : at], turns[at])
            for turns in corpus
            for at in range(1, len(turns))
        ]
        pairs = rng.sample(pairs, min(limit or len(pairs), len(pairs)))
        encoded = [
            (encoder.unit_vector(context), encoder.unit_vector([REPLY_MARK + reply]))
            for context, reply in tqdm(pairs, name, leave=False, disable=None)
        ]
        replies, right = np.stack([reply for _, reply in encoded]), 0
        for at, (context, reply) in enumerate(encoded):
            offsets = rng.sample(range(1, len(pairs)), min(RIVALS, len(pairs) - 1))
            rivals = replies[[(at + offset) % len(pairs) for offset in offsets]]
            right += bool((rivals @ context < reply @ context).all())
        scores[f"{name} ({len(pairs):,} replies)"] = right / len(pairs)
    return scores
