"""The chat replies that were written for a bot, each with the messages that it answers."""

from collections.abc import Sequence
from pathlib import Path
from typing import Literal

import numpy as np
from pydantic import ValidationError

from chinwag.config.files import read_json_lines
from chinwag.config.schema import Bot, Section
from chinwag.errors import ConfigError
from chinwag.models.adapter import Array
from chinwag.models.bulk import digest_of
from chinwag.models.cache import cached
from chinwag.models.dual import unit
from chinwag.models.ranker import DualEncoder
from chinwag.models.search import ExactSearch
from chinwag.models.sentences import sentence_encoder

INDEX_VERSION = 2
AT_ONCE = 500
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
    for file in sorted(path.glob("[!.]*.jsonl")) if path.is_dir() else [path]:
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
    """A reply is found by the mean of its own vector and its cues' vectors as contexts."""

    def __init__(self, entries: Sequence[Entry], encoder: DualEncoder) -> None:
        self.entries, self._encoder = entries, encoder
        self._first_cues = np.cumsum([0, *(len(entry.after) for entry in entries)])
        digest = digest_of([INDEX_VERSION, [(entry.text, entry.after) for entry in entries]])
        folder = cached(f"replies-{digest}-{encoder.fingerprint}", self._build)
        keys, self.vectors, self._cues = (
            np.asarray(np.load(folder / f"{name}.npy", mmap_mode="r"))
            for name in ("keys", "replies", "cues")
        )
        self.search = ExactSearch(keys).search

    def nearest_cue(self, row: int, message: str) -> float:
        cues = self._cues[self._first_cues[row] : self._first_cues[row + 1]]
        return float((cues @ sentence_encoder().layers(message)[-1]).max())

    def _build(self, folder: Path) -> None:
        from tqdm import trange

        starts = trange(
            0, len(self.entries), AT_ONCE, desc="Indexing replies", leave=False, disable=None
        )
        parts = [self._encode(self.entries[start : start + AT_ONCE]) for start in starts]
        for name, arrays in zip(("keys", "replies", "cues"), zip(*parts, strict=True), strict=True):
            np.save(folder / f"{name}.npy", np.concatenate(arrays))

    def _encode(self, entries: Sequence[Entry]) -> tuple[Array, Array, Array]:
        texts = [entry.text for entry in entries] + [cue for one in entries for cue in one.after]
        layers, count = sentence_encoder().layers_of_all(texts), len(entries)
        contexts, replies = self._encoder.encode(layers, np.zeros(len(texts)), history=1)
        keys = replies[:count].copy()
        np.add.at(keys, np.arange(count).repeat([len(e.after) for e in entries]), contexts[count:])
        return unit(keys), replies[:count], layers[count:, -1]
