"""Finding the replies whose vectors best match a context's: exactly, or through a screen."""

from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

import numpy as np

from chinwag.models.adapter import Array
from chinwag.models.runtime import softmax

RESCORED = 96
MOST_SUBSETS = 384  # that one search reads
CODE_WIDTH = 2  # dimensions to each 4-bit code
CODEBOOK_SAMPLE = 20_000


def can_screen() -> bool:
    """FAISS is a sixth of the whole install, so it is an extra."""
    return find_spec("faiss") is not None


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
        # Not `@`, whose idle threads would spin against the models.
        losses = -np.einsum("ij,j->i", self._vectors, query)
        rows = losses.argpartition(count)[:count] if count < len(losses) else np.arange(len(losses))
        return np.asarray(rows[np.lexsort((rows, losses[rows]))])


class ScreenedSearch:
    """Scans the chosen subsets' codes, then scores the best few exactly. Vectors stay on disk."""

    def __init__(self, vectors: Array, folder: Path) -> None:
        import faiss

        self._vectors, self._set_threads = vectors, faiss.omp_set_num_threads
        self._screen = Screen(*(np.load(folder / f"{part}.npy") for part in Screen._fields))
        self._codes = faiss.deserialize_index(np.load(folder / "codes.npy"))
        self._codes.nprobe = min(MOST_SUBSETS, len(self._screen.prices))

    def search(self, query: Array, count: int) -> Array:
        self._set_threads(1)  # per thread
        chosen = self._screen.subsets(narrow := query @ self._screen.for_queries)
        subsets = np.full((1, self._codes.nprobe), -1)  # FAISS skips -1
        subsets[0, : len(chosen)] = chosen
        _, found = self._codes.search_preassigned(narrow[None], RESCORED, subsets, None)
        rows = found[found >= 0]
        return np.asarray(rows[(self._vectors[rows] @ query).argsort()[: -count - 1 : -1]])


def write_screen(folder: Path, vectors: Array, screen: Screen, homes: Array) -> None:
    """The subsets are the lists of an index for FAISS's fastest kernel, PQ fast scan."""
    import faiss
    from faiss.contrib.ivf_tools import add_preassigned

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
