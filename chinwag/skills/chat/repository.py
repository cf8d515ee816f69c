"""A bot's chat replies, searched with the dual encoder through FAISS."""

import hashlib
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Literal

import faiss
import numpy as np
from pydantic import ValidationError

from chinwag.config.files import read_json_lines
from chinwag.config.schema import Section
from chinwag.errors import ConfigError
from chinwag.models.cache import cached
from chinwag.models.encoder import Encoder
from chinwag.models.inputs import REPLY_MARK

CUE_WEIGHT = 0.5


class Entry(Section):
    """A reply, messages that it answers well, and whether those bring good or bad news."""

    text: str
    after: tuple[str, ...] = ()
    tone: Literal["neutral", "bad", "good"] = "neutral"


def read_entries(path: Path) -> list[Entry]:
    """From one JSON Lines file, or all of those in a folder."""
    entries = []
    for file in sorted(path.glob("*.jsonl")) if path.is_dir() else [path]:
        for number, row in read_json_lines(file):
            try:
                entries.append(Entry.model_validate(row))
            except ValidationError as error:
                fault = error.errors()[0]
                raise ConfigError(
                    f"{file}:{number}: {' '.join(map(str, fault['loc'][:1]))} {fault['msg']}."
                ) from None
    if not entries:
        raise ConfigError(f"{path} holds no replies.")
    return entries


class Repository:
    """The index has a row for each reply and cue: their two vectors, blended."""

    def __init__(self, entries: Sequence[Entry], encoder: Encoder) -> None:
        self._encoder = encoder
        self._rows = [(entry, cue) for entry in entries for cue in entry.after or [""]]
        texts = "\0".join(f"{entry.text}\0{cue}" for entry, cue in self._rows)
        digest = hashlib.sha256(f"{CUE_WEIGHT}{texts}".encode(errors="replace")).hexdigest()[:16]
        folder = cached(f"replies-{digest}-{encoder.fingerprint}", self._build)
        self._index = faiss.deserialize_index(np.fromfile(folder / "index.faiss", np.uint8))

    def search(self, turns: Sequence[str], count: int) -> list[tuple[Entry, float]]:
        """The best replies with their scores, best first."""
        query = self._encoder.unit_vector(turns)[None]
        faiss.omp_set_num_threads(
            1
        )  # per thread; idle OpenMP workers would spin against the models
        scores, rows = self._index.search(query, min(count, len(self._rows)))
        best: dict[Entry, float] = {}
        for score, row in zip(scores[0].tolist(), rows[0].tolist(), strict=True):
            best.setdefault(self._rows[row][0], score)
        return list(best.items())

    def _build(self, folder: Path) -> None:
        from tqdm import tqdm

        vectors = []
        for entry, cue in tqdm(
            self._rows, "Indexing replies", leave=False, disable=None, file=sys.stderr
        ):
            reply = self._encoder.unit_vector([REPLY_MARK + entry.text])
            blend = (
                CUE_WEIGHT * self._encoder.unit_vector([cue]) + (1 - CUE_WEIGHT) * reply
                if cue
                else reply
            )
            vectors.append(blend / np.linalg.norm(blend))
        index = faiss.IndexFlatIP(len(vectors[0]))
        index.add(np.stack(vectors))
        faiss.serialize_index(index).tofile(folder / "index.faiss")
