"""Finding the replies whose vectors best match a context's: exactly, or through a screen."""

from functools import lru_cache
from pathlib import Path
from typing import Any

import faiss
import numpy as np

from chinwag.models.adapter import Array

SCREEN_FILES = ("centroids", "rows", "codes", "subset_ends")
RESCORED = 128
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
        self._vectors = vectors
        self._centroids, self._rows, self._codes, self._ends = (
            np.asarray(np.load(folder / f"{name}.npy", mmap_mode="r")) for name in SCREEN_FILES
        )
        self._subset = lru_cache(len(self._centroids))(self._read_subset)

    def search(self, query: Array, count: int) -> Array:
        faiss.omp_set_num_threads(1)
        members, codes = self._subset((self._centroids @ query).argmax())
        rows = members[codes.search(query[None], min(max(count, RESCORED), len(members)))[1][0]]
        return np.asarray(rows[(self._vectors[rows] @ query).argsort()[: -count - 1 : -1]])

    def _read_subset(self, number: int) -> tuple[Array, Any]:
        rows, codes = (slice(*ends) for ends in self._ends[number : number + 2].T)
        return self._rows[rows], faiss.deserialize_index(self._codes[codes])


def write_screen(folder: Path, vectors: Array, centroids: Array, subsets: list[Array]) -> None:
    index, codes = empty_codes(vectors), []
    for members in subsets:
        index.reset()
        index.add(vectors[members])
        codes.append(faiss.serialize_index(index))
    ends = np.cumsum([[0, *map(len, subsets)], [0, *map(len, codes)]], axis=1).T
    arrays = centroids, np.concatenate(subsets).astype(np.int32), np.concatenate(codes), ends
    for name, array in zip(SCREEN_FILES, arrays, strict=True):
        np.save(folder / f"{name}.npy", array)


def empty_codes(vectors: Array) -> Any:
    """FAISS's fastest kernel: product quantisation whose tables fit in the vector registers."""
    width = vectors.shape[1]
    codes = faiss.IndexPQFastScan(width, width // CODE_WIDTH, 4, faiss.METRIC_INNER_PRODUCT)
    codes.train(np.ascontiguousarray(vectors[:: len(vectors) // CODEBOOK_SAMPLE + 1]))
    return codes
