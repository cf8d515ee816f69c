"""A bot's chat replies, searched with the dual encoder through FAISS."""

import hashlib
from collections.abc import Sequence
from pathlib import Path
from typing import Literal

import faiss
import numpy as np
from pydantic import ValidationError

from chinwag.config.files import read_json_lines
from chinwag.config.schema import Bot, Section
from chinwag.errors import ConfigError
from chinwag.models.cache import cached
from chinwag.models.encoder import Encoder
from chinwag.models.inputs import REPLY_MARK

INDEX_VERSION = 1
BUILT_IN = Path(__file__).parents[2] / "config" / "replies"


class Entry(Section):
    """A reply, messages that it answers well, and whether those bring good or bad news."""

    text: str
    after: tuple[str, ...] = ()
    tone: Literal["neutral", "bad", "good"] = "neutral"


def entries_of(bot: Bot) -> list[Entry]:
    paths = [BUILT_IN if bot.chat.built_in_replies else None, bot.chat.replies]
    entries = (entry for path in paths if path and bot.chat.enabled for entry in read_entries(path))
    return list(dict.fromkeys(entries))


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
    """A reply's vector is the mean of its own and those of its cues."""

    def __init__(self, entries: Sequence[Entry], encoder: Encoder) -> None:
        self._entries, self._encoder = entries, encoder
        texts = "\0".join(f"{entry.text}\0{entry.after}" for entry in entries)
        digest = hashlib.sha256(f"{INDEX_VERSION}{texts}".encode(errors="replace")).hexdigest()[:16]
        folder = cached(f"replies-{digest}-{encoder.fingerprint}", self._build)
        self._index = faiss.deserialize_index(np.fromfile(folder / "index.faiss", np.uint8))

    def search(self, turns: Sequence[str], count: int) -> list[tuple[Entry, float]]:
        """The best replies with their scores, best first."""
        query = self._encoder.unit_vector(turns)[None]
        faiss.omp_set_num_threads(
            1
        )  # per thread; idle OpenMP workers would spin against the models
        scores, rows = self._index.search(query, min(count, len(self._entries)))
        return [
            (self._entries[row], score)
            for row, score in zip(rows[0].tolist(), scores[0].tolist(), strict=True)
        ]

    def _build(self, folder: Path) -> None:
        from tqdm import tqdm

        vectors = []
        for entry in tqdm(self._entries, "Indexing replies", leave=False, disable=None):
            total = np.sum(
                [
                    self._encoder.unit_vector([text])
                    for text in (REPLY_MARK + entry.text, *entry.after)
                ],
                axis=0,
            )
            vectors.append(total / np.linalg.norm(total))
        index = faiss.IndexFlatIP(len(vectors[0]))
        index.add(np.stack(vectors))
        faiss.serialize_index(index).tofile(folder / "index.faiss")
