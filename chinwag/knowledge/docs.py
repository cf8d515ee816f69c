"""Answers quoted word for word from a folder of Markdown."""

import hashlib
import json
import re
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from chinwag.config.files import read_text
from chinwag.errors import ConfigError
from chinwag.knowledge.cells import folded
from chinwag.knowledge.passages import Excerpt, excerpts
from chinwag.models.cache import cached
from chinwag.models.sentences import sentence_encoder

ANSWERS = 0.58  # high, because a wrong quote is worse than none
OVERLAP_WEIGHT = 0.2
SHORTLIST = 10
STEM_LENGTH = 5
SUFFIXES = {".md", ".markdown"}
LITTLE_WORD = re.compile(
    r"an?|the|i|m[ey]|we|our|you|your|it|its|this|that|there|is|are|am|was|be|do|does|did|can|could"
    r"|will|would|should|have|has|get|what|when|where|which|who|why|how|much|many|long|to|of|in|on"
    r"|at|for|with|by|from|and|or|if|any|some|please|[dmst]|re|ll|ve"
)


@dataclass(frozen=True)
class Passage:
    text: str
    source: str


class Docs:
    """A passage is found by its whole text, by any one of its sentences, or by its heading."""

    def __init__(self, folder: Path) -> None:
        found = [
            (name, excerpt)
            for name, path in markdown_files(folder).items()
            for excerpt in excerpts(read_text(path))
        ]
        if not found:
            raise ConfigError(f"{folder}: there is no text to quote. Put .md files in this folder.")
        self.passages = [
            Passage(excerpt.text, ", ".join([name, *filter(None, excerpt.headings[-1:])]))
            for name, excerpt in found
        ]
        keys = [_keys(excerpt) for _, excerpt in found]
        self._stems = [_stems(" ".join([*e.headings, *e.sentences])) for _, e in found]
        self._starts = np.cumsum([0, *map(len, keys[:-1])])
        self._encoder = sentence_encoder()
        self._vectors = np.load(self._encoded([key for own in keys for key in own]))

    def best(self, text: str) -> tuple[Passage, float] | None:
        """The passage that answers `text`, with a score of at least `ANSWERS`."""
        if not (stems := _stems(text)):
            return None
        likeness = self._vectors @ self._encoder.vector(text)
        by_heading = likeness[self._starts]
        likeness[self._starts] = -1
        by_text = np.maximum.reduceat(likeness, self._starts)
        # A heading only names a topic, so it can do no more than meet its text halfway.
        meaning = np.maximum(by_text, (by_text + by_heading) / 2)
        scores = {
            at: meaning[at] + OVERLAP_WEIGHT * (len(stems & self._stems[at]) / len(stems) - 0.5)
            for at in np.argsort(-meaning, kind="stable")[:SHORTLIST]
        }
        at = max(scores, key=scores.__getitem__)
        return (self.passages[at], min(float(scores[at]), 1)) if scores[at] >= ANSWERS else None

    def _encoded(self, keys: list[str]) -> Path:
        content = json.dumps([self._encoder.fingerprint, keys]).encode()
        folder = cached(
            f"docs-{hashlib.sha256(content).hexdigest()[:16]}",
            lambda folder: np.save(folder / "vectors.npy", self._encoder.vectors(keys)),
        )
        return folder / "vectors.npy"


def markdown_files(folder: Path) -> dict[str, Path]:
    """By their names within the folder. Hidden files are no part of it."""
    if folder.is_file():
        return {folder.name: folder}
    named = {path.relative_to(folder).as_posix(): path for path in sorted(folder.rglob("*"))}
    return {
        name: path
        for name, path in named.items()
        if path.suffix.lower() in SUFFIXES and path.is_file() and "/." not in f"/{name}"
    }


def _keys(excerpt: Excerpt) -> list[str]:
    """The heading comes first."""
    heading, whole = "".join(excerpt.headings[-1:]), " ".join(excerpt.sentences)
    titled = [f"{heading}: {text}" for text in (whole, *excerpt.sentences) if heading]
    return [heading or whole, *dict.fromkeys([*(titled or [whole]), *excerpt.sentences])]


def _stems(text: str) -> set[str]:
    words = (word for word in re.findall(r"\w+", folded(text)) if not LITTLE_WORD.fullmatch(word))
    return {re.sub(r"(?<=...)(?:ing|e?[ds]|e)$", "", word)[:STEM_LENGTH] for word in words}
