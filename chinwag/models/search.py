"""Finding the replies whose vectors best match a context's: exactly, or through a screen."""

from functools import lru_cache
from pathlib import Path
from typing import Any

import faiss
import numpy as np

from chinwag.models.adapter import Array

RESCORED = 32
CODE_WIDTH = 4  # dimensions to each 4-bit code
CODEBOOK_SAMPLE = 20_000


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
    """Scans the codes of one subset, then scores the best few exactly. Files stay on disk."""

    def __init__(self, vectors: Array, folder: Path) -> None:
        self._vectors, self._folder = vectors, folder
        self._centroids = np.load(folder / "centroids.npy")
        self._subset = lru_cache(len(self._centroids))(self._read_subset)

    def search(self, query: Array, count: int) -> Array:
        faiss.omp_set_num_threads(1)
        members, codes = self._subset((self._centroids @ query).argmax())
        rows = members[codes.search(query[None], min(max(count, RESCORED), len(members)))[1][0]]
        return np.asarray(rows[(self._vectors[rows] @ query).argsort()[: -count - 1 : -1]])

    def _read_subset(self, number: int) -> tuple[Array, Any]:
        members, codes = (
            np.load(self._folder / f"{part}{number}.npy") for part in ("rows", "codes")
        )
        return members, faiss.deserialize_index(codes)


def write_screen(folder: Path, vectors: Array, centroids: Array, subsets: list[Array]) -> None:
    np.save(folder / "centroids.npy", centroids)
    codes = empty_codes(vectors)
    for number, members in enumerate(subsets):
        codes.reset()
        codes.add(vectors[members])
        np.save(folder / f"rows{number}.npy", members.astype(np.int32))
        np.save(folder / f"codes{number}.npy", faiss.serialize_index(codes))


def empty_codes(vectors: Array) -> Any:
    """FAISS's fastest kernel: product quantisation whose tables fit in the vector registers."""
    width = vectors.shape[1]
    codes = faiss.IndexPQFastScan(width, width // CODE_WIDTH, 4, faiss.METRIC_INNER_PRODUCT)
    codes.train(np.ascontiguousarray(vectors[:: len(vectors) // CODEBOOK_SAMPLE + 1]))
    return codes
