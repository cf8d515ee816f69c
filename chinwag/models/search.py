"""Finding the replies whose vectors best match a context's: exactly, or through a screen."""

from pathlib import Path
from typing import NamedTuple

import faiss
import numpy as np
from faiss.contrib.ivf_tools import add_preassigned

from chinwag.models.adapter import Array
from chinwag.models.runtime import softmax

RESCORED = 96
MOST_SUBSETS = 384  # that one search reads
CODE_WIDTH = 2  # dimensions to each 4-bit code
CODEBOOK_SAMPLE = 20_000


class Screen(NamedTuple):
    for_queries: Array  # with `for_replies`, it narrows the vectors and keeps the products
    for_replies: Array
    centroids: Array
    biases: Array
    prices: Array  # the least mu at which each subset is read

    def subsets(self, narrow: Array) -> Array:
        worth = softmax(self.centroids @ narrow + self.biases) / self.prices
        (chosen,) = (worth >= min(1, worth.max())).nonzero()
        if len(chosen) > MOST_SUBSETS:
            chosen = worth.argsort()[-MOST_SUBSETS:]
        return np.asarray(chosen)


class ExactSearch:
    def __init__(self, vectors: Array) -> None:
        self._vectors = vectors

    def search(self, query: Array, count: int) -> Array:
        """The rows of the best, best first."""
        faiss.omp_set_num_threads(1)  # per thread; idle workers would spin against the models
        count = min(count, len(self._vectors))
        _, rows = faiss.knn(query[None], self._vectors, count, faiss.METRIC_INNER_PRODUCT)
        return np.asarray(rows[0])


class ScreenedSearch:
    """Scans the chosen subsets' codes, then scores the best few exactly. Vectors stay on disk."""

    def __init__(self, vectors: Array, folder: Path) -> None:
        self._vectors = vectors
        self._screen = Screen(*(np.load(folder / f"{part}.npy") for part in Screen._fields))
        self._codes = faiss.deserialize_index(np.load(folder / "codes.npy"))
        self._codes.nprobe = min(MOST_SUBSETS, len(self._screen.prices))

    def search(self, query: Array, count: int) -> Array:
        faiss.omp_set_num_threads(1)
        chosen = self._screen.subsets(narrow := query @ self._screen.for_queries)
        subsets = np.full((1, self._codes.nprobe), -1)  # FAISS skips -1
        subsets[0, : len(chosen)] = chosen
        _, found = self._codes.search_preassigned(narrow[None], RESCORED, subsets, None)
        rows = found[found >= 0]
        return np.asarray(rows[(self._vectors[rows] @ query).argsort()[: -count - 1 : -1]])


def write_screen(folder: Path, vectors: Array, screen: Screen, homes: Array) -> None:
    """The subsets are the lists of an index for FAISS's fastest kernel, PQ fast scan."""
    narrow, (count, width) = vectors @ screen.for_replies, screen.centroids.shape
    unused = faiss.IndexFlatIP(width)  # the screen chooses the lists
    unused.add(screen.centroids)
    coded = faiss.IndexIVFPQ(unused, width, count, width // CODE_WIDTH, 4, unused.metric_type)
    coded.by_residual = False
    coded.train(sampled(narrow))
    add_preassigned(coded, narrow, homes)
    codes = faiss.serialize_index(faiss.IndexIVFPQFastScan(coded))
    for name, array in {**screen._asdict(), "codes": codes}.items():
        np.save(folder / f"{name}.npy", array)


def sampled(rows: Array) -> Array:
    return np.ascontiguousarray(rows[:: len(rows) // CODEBOOK_SAMPLE + 1])
