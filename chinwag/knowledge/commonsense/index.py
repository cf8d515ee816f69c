"""One source's assertions in one memory-mapped file: a line of JSON, and then the arrays."""

import json
import mmap
from pathlib import Path

import numpy as np

from chinwag.errors import InputError
from chinwag.knowledge.commonsense.concepts import KEY, RELATIONS, Assertion
from chinwag.models.adapter import Array

FORMAT = 1
HEADER_BYTES = 1024
PIECES = 4
ARRAYS: dict[str, np.dtype[np.generic]] = {
    "keys": KEY,  # sorted
    "keyed": np.dtype("<u4"),  # each key's concept
    "pieces": np.dtype(("<u2", PIECES)),
    "texts": np.dtype("u1"),
    "text_bounds": np.dtype("<u4"),
    "link_bounds": np.dtype("<u4"),
    # An assertion is a link from each of its concepts. A concept's links come heaviest first.
    "others": np.dtype("<u4"),
    "relations": np.dtype("u1"),
    "is_forward": np.dtype("?"),
    "weights": np.dtype("<f4"),
}


class Index:
    """A trusted one was written for bots, and so is neither noisy nor offensive."""

    def __init__(self, path: Path, is_trusted: bool = False) -> None:
        self.is_trusted = is_trusted
        try:
            with path.open("rb") as file:
                mapped = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
            header = json.loads(mapped[:HEADER_BYTES])
            if header["format"] != FORMAT:
                raise InputError(
                    f"{path} has format {header['format']}, and this chinwag reads format "
                    f"{FORMAT}. Delete it and install its source again."
                )
            self.name: str = header["name"]
            self.count: int = header["count"]
            self.arrays: dict[str, Array] = {
                name: np.frombuffer(mapped, kind, *header[name]) for name, kind in ARRAYS.items()
            }
        except OSError as error:
            raise InputError(f"{path}: {error.strerror}.") from None
        except (ValueError, KeyError, TypeError):
            raise InputError(
                f"{path} is damaged. Delete it and install its source again."
            ) from None

    def find(self, keys: Array) -> list[tuple[int, int, range]]:
        """For each of `keys` that is known: its position, its concept and that concept's links."""
        known, bounds = self.arrays["keys"], self.arrays["link_bounds"]
        if not len(known):
            return []
        places = known.searchsorted(keys)
        (hits,) = (known.take(places, mode="clip") == keys).nonzero()
        concepts = self.arrays["keyed"][places[hits]]
        links = map(range, bounds[concepts].tolist(), bounds[concepts + 1].tolist())
        return list(zip(hits.tolist(), concepts.tolist(), links, strict=True))

    def assertion(self, concept: int, link: int) -> Assertion:
        ends = self.text(concept), self.text(self.arrays["others"][link])
        head, tail = ends if self.arrays["is_forward"][link] else reversed(ends)
        weight = round(float(self.arrays["weights"][link]), 3)
        return Assertion(head, RELATIONS[self.arrays["relations"][link]], tail, weight, self.name)

    def text(self, concept: int) -> str:
        start, end = self.arrays["text_bounds"][concept : concept + 2]
        return self.arrays["texts"][start:end].tobytes().decode()
