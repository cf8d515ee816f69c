"""Learns to mark spans from a few annotated examples, by kernel ridge regression over words.

A word is known by itself, by its neighbours, by the encoder's view of it in its sentence, and by
the lists and patterns that match it. So a value that no example has is still found by its place.
"""

import random
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from chinwag.models.adapter import Array
from chinwag.models.bulk import digest_of
from chinwag.models.cache import cached
from chinwag.models.dual import unit
from chinwag.models.sentences import encoder_for

VERSION = 2  # raise it when `_learn` would give something different
UNSPACED = "\u3040-\u30ff\u3400-\u9fff\u0e00-\u0e7f"  # scripts that have no spaces between words
JOINT = r"(?:[-.@:/+&]|['\u2019](?!s\b))"
WORD = re.compile(rf"[{UNSPACED}]|[^\W{UNSPACED}]+(?:{JOINT}[^\W{UNSPACED}]+)*")
MOST_WORDS = 5000  # that it learns from
# The word alone, in an early and a late layer, the words before and after it, its shape, its hints.
WEIGHTS = np.array([1.5, 2, 1, 1, 0.7, 0.3, 1])
NARROWNESS, RIDGE = 2.5, 0.1
MARKED = 0.5  # the share that a word's labels must have together
MARKED_ALONE = 0.42  # since a message of one word has no context to add to that
SHAPES = (r"\d+", r".*\d.*", r"[A-Z][a-z]+", r"[A-Z]{2,}", r".*@.*", r"[a-z]+")


@dataclass(frozen=True)
class Mark:
    start: int
    end: int
    labels: tuple[str | None, ...]  # its kind, and any finer labels
    chance: float = 1.0

    def overlaps(self, other: "Mark") -> bool:
        return self.start < other.end and other.start < self.end


Lesson = tuple[str, list[Mark], list[Mark]]  # a text, its marks, and its hints


class Tagger:
    def __init__(self, lessons: Sequence[Lesson], is_english: bool) -> None:
        self._encoder = encoder_for(is_english)
        marks = [mark for _, own, _ in lessons for mark in own]
        labelled = {(level, label) for one in marks for level, label in enumerate(one.labels)}
        self._labels = sorted(labelled, key=repr)
        self._hints = sorted({hint.labels for *_, hints in lessons for hint in hints}, key=repr)
        if marks:
            digest = digest_of([VERSION, self._encoder.fingerprint, lessons])
            folder = cached(f"entities-{digest}", lambda folder: self._learn(lessons, folder))
            self._known, self._weights = (
                np.load(folder / f"{n}.npy") for n in ("known", "weights")
            )

    def tag(self, text: str, hints: list[Mark]) -> tuple[list[Mark], Callable[[Mark], float]]:
        """The marks, and how likely any other span is to be one."""
        words = _words(text)
        if not (self._labels and words):
            return [], lambda span: 0
        scores = _kernel(self._features(text, words, hints) @ self._known.T) @ self._weights
        is_kind = np.array([level == 0 for level, _ in self._labels])
        inside = scores[:, :-1][:, is_kind].clip(0).sum(axis=1)
        runs: list[list[int]] = []
        for at in np.flatnonzero(inside >= (MARKED if words[1:] else MARKED_ALONE)).tolist():
            is_next = (
                runs
                and runs[-1][-1] == at - 1
                and "," not in text[words[at - 1].end : words[at].start]
            )
            is_alike = is_next and self._label(scores[at], 0) == self._label(scores[at - 1], 0)
            runs += (
                []
                if is_next and (scores[at, -1] >= inside[at] * (0.3 if is_alike else 0.6))
                else [[]]
            )
            runs[-1].append(at)
        levels = range(max(level for level, _ in self._labels) + 1)
        marks = [
            Mark(
                words[run[0]].start,
                words[run[-1]].end,
                tuple(self._label(scores[run].sum(axis=0), level) for level in levels),
                round(min(float(inside[run].mean()), 1), 4),
            )
            for run in runs
        ]
        return marks, lambda span: max(
            [0, *(p for w, p in zip(words, inside, strict=True) if w.overlaps(span))]
        )

    def _label(self, scores: Array, level: int) -> str | None:
        own = [at for at, label in enumerate(self._labels) if label[0] == level]
        return self._labels[max(own, key=scores.__getitem__)][1]

    def _learn(self, lessons: Sequence[Lesson], folder: Path) -> None:
        """The last target says that a word goes on with the mark before it."""
        features, targets, size = [], [], 0
        for text, marks, hints in _varied(lessons):
            if not (words := _words(text)) or (size := size + len(words)) > MOST_WORDS:
                continue
            features.append(self._features(text, words, hints))
            for word in words:
                own = next((mark for mark in marks if mark.overlaps(word)), None)
                labels = {*enumerate(own.labels)} if own else set()
                targets.append(
                    [*(one in labels for one in self._labels), bool(own and own.start < word.start)]
                )
        known = np.vstack(features)
        kernel = _kernel(known @ known.T)
        kernel[np.diag_indices_from(kernel)] += RIDGE
        np.save(folder / "known", known)
        np.save(folder / "weights", np.linalg.solve(kernel, np.array(targets, np.float32)))

    def _features(self, text: str, words: list[Mark], hints: list[Mark]) -> Array:
        layers = self._encoder.words(text, [(word.start, word.end) for word in words])  # (W, L, C)
        alone, edge = layers[:, 0], np.ones_like(layers[:1, 0])
        shapes = [[bool(re.fullmatch(one, text[w.start : w.end])) for one in SHAPES] for w in words]
        hinted = [{one.labels for one in hints if one.overlaps(word)} for word in words]
        parts = [
            alone,
            layers[:, 1],
            layers[:, -2],
            np.vstack([edge, alone[:-1]]),
            np.vstack([alone[1:], edge]),
            np.array([[*row, not any(row)] for row in shapes]),
            np.array(
                [[*(one in own for one in self._hints), not own & {*self._hints}] for own in hinted]
            ),
        ]
        scales = np.sqrt(WEIGHTS / WEIGHTS.sum())
        scaled = [
            unit(part.astype(np.float32)) * scale for part, scale in zip(parts, scales, strict=True)
        ]
        return np.hstack(scaled, dtype=np.float32)


def _words(text: str) -> list[Mark]:
    return [Mark(*found.span(), ()) for found in WORD.finditer(text)]


def _varied(lessons: Sequence[Lesson]) -> list[Lesson]:
    """In an order that keeps some of every label, should there be too many to learn."""
    shuffled, seen, ranks = random.Random(0).sample(lessons, len(lessons)), dict[object, int](), []
    for _, marks, _ in shuffled:
        kinds: list[object] = [mark.labels for mark in marks] or [None]
        seen |= {kind: seen.get(kind, 0) + 1 for kind in kinds}
        ranks.append(min(seen[kind] for kind in kinds) / (1 if marks else 3))
    return [shuffled[at] for at in np.argsort(ranks, kind="stable")]


def _kernel(cosines: Array) -> Array:
    return np.asarray(np.exp(NARROWNESS * (cosines - 1), dtype=np.float32))
