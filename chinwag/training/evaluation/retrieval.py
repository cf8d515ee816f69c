"""Recall@1 of 10: the true reply against nine from elsewhere in the same corpus."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from tqdm import tqdm

from chinwag.knowledge.commonsense import STARTER, Commonsense
from chinwag.models.adapter import Array
from chinwag.models.ranker import DualEncoder, places_of
from chinwag.models.sentences import sentence_encoder
from chinwag.training import multiwoz
from chinwag.training.corpora import dialogues

RIVALS = 9
DRAWS = 10  # of rivals for each reply
LEFT_OUT = ("dailydialog", "empathetic-dialogues", "commonsense-dialogues")

Corpus = Sequence[Sequence[str]]


def score_retrieval(data: Path, split: str, adapter: Path, limit: int | None) -> dict[str, float]:
    ranker, known, scores, gains = DualEncoder(adapter), assertions_in(data), {}, []
    corpora = {"fusedchat": list(multiwoz.openings(data, split).values())}
    for name in LEFT_OUT:
        corpora[name] = dialogues(data, f"{name}/{'test' if split == 'test' else 'val'}")
    for name, corpus in corpora.items():
        without, hits, recalled = hits_of(ranker, known, corpus[:limit])
        scores[f"{name} ({len(hits):,} replies)"] = float(hits.mean())
        gains.append((hits - without)[recalled])
    if len(gain := 100 * np.concatenate(gains)):
        scores[f"points from commonsense ({len(gain):,} messages that recall some)"] = gain.mean()
        scores["  their 95% interval, either way"] = 1.96 * gain.std() / len(gain) ** 0.5
    return scores


def hits_of(ranker: DualEncoder, known: Commonsense, corpus: Corpus) -> tuple[Array, Array, Array]:
    """How often each reply wins, without and with commonsense, and whether there was any."""
    texts, places = [turn for turns in corpus for turn in turns], places_of(corpus)
    contexts, replies = ranker.encode(sentence_encoder().layers_of_all(texts), places)
    (rows,) = places.nonzero()
    found = []
    for candidates in tqdm(rows[with_rivals(len(rows))], leave=False, disable=None):
        recall = known.recall(texts[candidates[0] - 1])
        scores = ranker.score(contexts[candidates[0] - 1], replies[candidates], recall)
        found.append((wins(scores.dual), wins(scores.total), len(recall)))
    without, hits, recalled = np.array(found).T
    return without, hits, recalled > 0


def with_rivals(count: int, draws: int = DRAWS) -> Array:
    """(count, 1 + rivals): each reply's number, and then others' at random."""
    offsets = np.random.default_rng(0).integers(1, count, (count, RIVALS * draws))
    return (np.arange(count)[:, None] + np.pad(offsets, ((0, 0), (1, 0)))) % count


def wins(scores: Array) -> float:
    """The share of draws in which the first score is the highest. A tie is a loss."""
    return float((scores[1:] < scores[0]).reshape(-1, RIVALS).all(axis=1).mean())


def assertions_in(data: Path) -> Commonsense:
    return Commonsense.of([*data.glob("conceptnet/triples.tsv*"), STARTER])
