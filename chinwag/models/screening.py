"""Learned screening: which few of the replies a context needs to be compared with.

As in the thesis, mu = softmax(c . a) shares a context among centroids a, each with a subset s of
the replies, and the best reply should have a high p = sum_k mu_k s_k. There a context searches one
large subset. Here the subsets are small and disjoint, and it searches each whose mu is worth its
size at the price lambda, which reads under a third as many replies for the same loss.
"""

from collections.abc import Sequence
from typing import NamedTuple

import faiss
import numpy as np
from tqdm import tqdm, trange

from chinwag.models.adapter import Array
from chinwag.models.dual import unit
from chinwag.models.runtime import softmax
from chinwag.models.search import CODE_WIDTH, Screen, sampled

SUBSET = 200  # replies, on average
MOST_LOSS = 0.007
HELD_OUT, RUN = 20_000, 16
SCANNED, NEAR_BEST = 64, 16
OWN_TURNS = 8
NEGLIGIBLE = 0.003  # of the variance of scores
SOFTNESS, SHARPNESS = 0.03, 25
STEPS, BATCH, RATE = 500, 2048, 0.04


class Learnt(NamedTuple):
    screen: Screen
    homes: Array  # each reply's subset
    shrinkage: float  # the replies over those that a held-out context reads
    loss: float  # the share of those contexts that do not read their best


class Labels(NamedTuple):
    """A runner-up for one context is the best for its neighbours, so it gets a share."""

    rows: Array  # (contexts, NEAR_BEST), the best first
    shares: Array


def learn_screen(
    replies: Array, origins: Array, chat: Array, others: Sequence[Array] = ()
) -> Learnt:
    """Lambda is set on held-out contexts of `chat`, and the `others` only teach.

    `origins` gives each reply's own place in `chat`.
    """
    rng, contexts = np.random.default_rng(0), np.concatenate([chat, *others])
    for_queries, for_replies = _narrowing(replies, contexts)
    rows, shares = _near_best(replies, origins, contexts, for_queries, for_replies)
    # Whole runs are held out, since neighbouring contexts share turns.
    runs = rng.random(len(contexts) // RUN + 1) < min(HELD_OUT / len(chat), 0.2)
    is_held = runs.repeat(RUN)[: len(contexts)] & (np.arange(len(contexts)) < len(chat))
    held, labels = contexts[is_held].astype(np.float32), Labels(rows[~is_held], shares[~is_held])
    centroids, homes = _subsets(replies, contexts := contexts[~is_held], labels)
    centroids, biases = _descend(SHARPNESS * centroids, contexts, homes[labels.rows], labels.shares)
    sizes, wanted = np.bincount(homes, minlength=len(centroids)), homes[rows[is_held, 0]]
    centroids = centroids @ for_replies
    worth = softmax(held @ for_queries @ centroids.T + biases) / np.maximum(sizes, 1)
    needed = worth[np.arange(len(held)), wanted]
    price = np.quantile(needed, MOST_LOSS, method="lower")  # lambda
    prices = (price * np.maximum(sizes, 1)).astype(np.float32)
    screen = Screen(for_queries, for_replies, centroids, biases, prices)
    shrinkage = len(replies) / ((worth >= price) @ sizes).mean()
    return Learnt(screen, homes, float(shrinkage), float((needed < price).mean()))


def _narrowing(replies: Array, contexts: Array) -> tuple[Array, Array]:
    """The directions in which contexts tell replies apart: PCA, weighted by the contexts."""
    some = sampled(contexts).astype(float)
    spreads, axes = np.linalg.eigh(some.T @ some / len(some) + 1e-7 * np.eye(some.shape[1]))
    root, inverse = ((axes * spreads**power) @ axes.T for power in (0.5, -0.5))
    shares, directions = np.linalg.eigh(root @ np.cov(sampled(replies).T) @ root)
    dropped = (shares.cumsum() < NEGLIGIBLE * shares.sum()).sum() // 16 * 16
    # Each code gets one of the greatest directions and one of the least.
    least, greatest = np.split(directions[:, dropped:], CODE_WIDTH, axis=1)
    kept = np.stack([greatest[:, ::-1], least], axis=2).reshape(len(directions), -1)
    return (inverse @ kept).astype(np.float32), (root @ kept).astype(np.float32)


def _near_best(
    replies: Array, origins: Array, contexts: Array, for_queries: Array, for_replies: Array
) -> Labels:
    narrow, width = replies @ for_replies, for_replies.shape[1]
    codes = faiss.IndexPQFastScan(width, width // CODE_WIDTH, 4, faiss.METRIC_INNER_PRODUCT)
    codes.train(sampled(narrow))
    codes.add(narrow)
    rescored, rows, shares = faiss.IndexRefineFlat(codes, faiss.swig_ptr(narrow)), [], []
    for some in tqdm(_chunks(len(contexts)), "labelling", leave=False, disable=None):
        scores, found = rescored.search(contexts[some].astype(np.float32) @ for_queries, SCANNED)
        # A context best matches its own turns, which no user's context will find here.
        scores[np.abs(origins[found] - some[:, None]) <= OWN_TURNS] = -1
        best = (-scores).argsort(axis=1)[:, :NEAR_BEST]
        rows.append(np.take_along_axis(found, best, axis=1).astype(np.int32))
        shares.append(softmax(np.take_along_axis(scores, best, axis=1) / SOFTNESS))
    return Labels(np.concatenate(rows), np.concatenate(shares))


def _subsets(replies: Array, contexts: Array, labels: Labels) -> tuple[Array, Array]:
    """Spherical k-means puts replies together if they are alike and like contexts want them."""
    wanted_by = replies / 2
    for some in _chunks(len(contexts)):
        for rank in range(4):
            wanted_by[labels.rows[some, rank]] += contexts[some] * labels.shares[some, rank, None]
    points = unit(unit(wanted_by) + replies)
    kmeans = faiss.Kmeans(
        replies.shape[1],
        len(replies) // SUBSET,
        niter=10,
        spherical=True,
        max_points_per_centroid=100,
    )
    kmeans.train(points)
    return kmeans.centroids, kmeans.assign(points)[1]


def _descend(centroids: Array, contexts: Array, homes: Array, shares: Array) -> tuple[Array, Array]:
    """Adam on -log p. The last column is each centroid's bias."""
    rng, weights = np.random.default_rng(0), np.pad(centroids, ((0, 0), (0, 1)))
    mean, square = np.zeros_like(weights), np.zeros_like(weights)
    for step in trange(1, STEPS + 1, desc="screening", leave=False, disable=None):
        some = rng.integers(len(contexts), size=BATCH)
        batch = np.pad(contexts[some].astype(np.float32), ((0, 0), (0, 1)), constant_values=1)
        errors = softmax(batch @ weights.T)  # (B, K)
        np.subtract.at(errors, (np.arange(BATCH)[:, None], homes[some]), shares[some])
        slopes = errors.T @ batch / BATCH
        mean += (slopes - mean) / min(step, 10)
        square += (slopes**2 - square) / step
        weights -= RATE * (1 - step / STEPS) * mean / (np.sqrt(square) + 1e-8)
    return np.ascontiguousarray(weights[:, :-1]), weights[:, -1].copy()


def _chunks(count: int) -> list[Array]:
    return np.array_split(np.arange(count), count // 8192 + 1)
