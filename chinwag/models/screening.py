"""Learned screening: each cluster of contexts gets the subset of replies that it is likely to need.

With mu = softmax(c . a) over the centroids a, and y marking each context's best reply, it lowers

    sum_ij y_ij (1 - p_ij) + lambda (1 - y_ij) p_ij,    where p_ij = sum_k mu_ik s_k[j]

by turns: the subsets s in closed form, and the centroids by gradient descent.
"""

from collections.abc import Sequence
from typing import NamedTuple

import faiss
import numpy as np
from tqdm import tqdm, trange

from chinwag.models.adapter import Array
from chinwag.models.runtime import softmax
from chinwag.models.search import empty_codes

CLUSTERS = 128
MOST_LOSS = 0.01
HELD_OUT, RUN = 10_000, 16
NEAR_BEST = 64
OWN_TURNS = 8
ROUNDS = 3
STEPS, BATCH, RATE = 60, 2048, 2.0
SHARPNESS, PRIOR_SHARPNESS = 25, 18
SOFTNESS = 0.05


class Screen(NamedTuple):
    centroids: Array
    subsets: list[Array]
    shrinkage: float  # the replies over the mean subset, for held-out contexts
    loss: float  # the share of those whose best reply is not in their subset


class Labels(NamedTuple):
    """A runner-up for one context is the best for its neighbours, so y gives it a share."""

    rows: Array  # (contexts, NEAR_BEST)
    shares: Array


def learn_screen(
    replies: Array, origins: Array, chat: Array, others: Sequence[Array] = ()
) -> Screen:
    """Lambda is set on held-out contexts of `chat`, and the `others` only teach.

    `origins` gives each reply's own place in `chat`.
    """
    rng, contexts = np.random.default_rng(0), np.concatenate([chat, *others])
    rows, shares = _near_best(replies, origins, contexts)
    # Whole runs are held out, since neighbouring contexts share turns.
    runs = rng.random(len(contexts) // RUN + 1) < min(HELD_OUT / len(chat), 0.2)
    runs[0] = True
    is_held = runs.repeat(RUN)[: len(contexts)] & (np.arange(len(contexts)) < len(chat))
    held, held_best = contexts[is_held].astype(np.float32), rows[is_held, shares[is_held].argmax(1)]
    labels = Labels(rows[~is_held], shares[~is_held])
    return _alternate(replies, contexts[~is_held], labels, held, held_best, rng)


def _alternate(
    replies: Array,
    contexts: Array,
    labels: Labels,
    held: Array,
    held_best: Array,
    rng: np.random.Generator,
) -> Screen:
    clusters = min(CLUSTERS, len(contexts) // 1000 + 1)
    kmeans = faiss.Kmeans(replies.shape[1], clusters, niter=12, spherical=True)
    kmeans.train(contexts[:: len(contexts) // (clusters * 256) + 1].astype(np.float32))
    centroids, screens = kmeans.centroids, []
    for _ in trange(ROUNDS, desc="screening", leave=False, disable=None):
        need = _need(centroids, contexts, labels, replies)  # (K, N)
        homes = (held @ centroids.T).argmax(axis=1)
        price = np.quantile(need[homes, held_best], MOST_LOSS, method="lower")  # lambda
        is_member = need >= np.minimum(price, need.max(axis=1, keepdims=True))
        shrinkage = len(replies) / is_member.sum(axis=1)[homes].mean()
        loss = 1 - is_member[homes, held_best].mean()
        screens.append(Screen(centroids, [row.nonzero()[0] for row in is_member], shrinkage, loss))
        centroids = _descend(centroids, contexts, labels, is_member, price, rng)
    return max(screens, key=lambda screen: screen.shrinkage)


def _near_best(replies: Array, origins: Array, contexts: Array) -> Labels:
    codes = empty_codes(replies)
    codes.add(replies)
    exact = faiss.IndexRefineFlat(codes, faiss.swig_ptr(replies))
    rows, shares = [], []
    for some in tqdm(_chunks(np.arange(len(contexts))), "labelling", leave=False, disable=None):
        scores, found = exact.search(contexts[some].astype(np.float32), NEAR_BEST)
        # A context best matches its own turns, which no user's context will find here.
        scores[np.abs(origins[found] - some[:, None]) <= OWN_TURNS] = -1
        rows.append(found.astype(np.int32))
        shares.append(softmax(scores / SOFTNESS))
    return Labels(np.concatenate(rows), np.concatenate(shares))


def _need(centroids: Array, contexts: Array, labels: Labels, replies: Array) -> Array:
    """sum_i mu_ik y_ij / sum_i mu_ik. The closed form keeps a reply where this is over lambda."""
    chunks = [
        softmax(SHARPNESS * chunk.astype(np.float32) @ centroids.T) for chunk in _chunks(contexts)
    ]
    need = np.empty((len(centroids), len(replies)), np.float32)
    for cluster in range(len(centroids)):
        mu = np.concatenate([chunk[:, cluster] for chunk in chunks])
        (near,) = (mu > 1e-3).nonzero()
        weights = labels.shares[near] * mu[near, None] / max(mu.sum(), 1e-9)
        need[cluster] = np.bincount(labels.rows[near].ravel(), weights.ravel(), len(replies))
    # Most pairs of a cluster and a reply are never seen, so nearness and popularity fill in.
    unseen = (
        np.exp(PRIOR_SHARPNESS * centroids @ replies.T) * (need.mean(0) / need.mean() + 0.2) ** 0.5
    )
    return np.asarray(need + unseen / unseen.sum(axis=1, keepdims=True))


def _descend(
    centroids: Array,
    contexts: Array,
    labels: Labels,
    is_member: Array,
    price: float,
    rng: np.random.Generator,
) -> Array:
    centroids, sizes = centroids.copy(), is_member.sum(axis=1)
    by_reply = np.ascontiguousarray(is_member.T)
    for _ in range(STEPS):
        some = rng.integers(len(contexts), size=BATCH)
        batch = contexts[some].astype(np.float32)
        mu = softmax(SHARPNESS * batch @ centroids.T)  # (B, K)
        kept = (labels.shares[some, None] @ by_reply[labels.rows[some]].astype(np.float32))[:, 0]
        costs = price * sizes - kept
        slopes = mu * (costs - (mu * costs).sum(axis=1, keepdims=True))
        centroids -= RATE * SHARPNESS * slopes.T @ batch / BATCH
    return centroids


def _chunks(contexts: Array) -> list[Array]:
    return np.array_split(contexts, len(contexts) // 8192 + 1)
