"""Long jobs on many texts, done a chunk at a time so that they can stop and go on."""

import hashlib
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import TypeVar

import numpy as np
from tqdm import tqdm

from chinwag.models.adapter import Array
from chinwag.models.sentences import sentence_encoder

CHUNK = 4096

Source = TypeVar("Source")


def digest_of(source: object) -> str:
    return hashlib.sha256(repr(source).encode(errors="replace")).hexdigest()[:16]


def kept(folder: Path, source: Source, make: Callable[[Source], Array]) -> Array:
    """`make(source)`, or what that gave before in this folder."""
    file = folder / f"{digest_of(source)}.npy"
    if not file.exists():
        folder.mkdir(parents=True, exist_ok=True)
        np.save(partial := file.with_suffix(".partial.npy"), make(source))
        partial.replace(file)
    return np.asarray(np.load(file))


def layers_in_chunks(texts: Sequence[str], folder: Path) -> Iterator[Array]:
    def encode(chunk: Sequence[str]) -> Array:
        return sentence_encoder().layers_of_all(chunk).astype(np.float16)

    with tqdm(desc="reading", total=len(texts), unit=" turns") as progress:
        for start in range(0, len(texts), CHUNK):
            yield (layers := kept(folder, texts[start : start + CHUNK], encode))
            progress.update(len(layers))
