"""Learns a bot's intents from a few examples of each.

Kernel ridge regression over several of the encoder's layers tells the intents apart. Whether a
message is about an intent at all is a plain cosine, which means the same in a bot of any size.
"""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import OSA

from chinwag.models.adapter import Array
from chinwag.models.bulk import digest_of
from chinwag.models.cache import cached
from chinwag.models.dual import unit
from chinwag.models.encoder import shipped_encoder
from chinwag.models.runtime import softmax
from chinwag.models.sentences import sentence_encoder

IN_SCOPE = (0.38, 0.41)  # for a small bot and a large one, where more is near by chance
SIZES = (100, 1500)  # examples
SURE = 0.75
MOST_GUESSES = 12
SHARPNESS = 15  # turns scores into chances
LIKE_A_TYPO = 0.75  # one slip in four letters
WORTH_CACHING = 50  # examples

VERSION = 3  # raise it when `_learn` would give something different
LAYER_WEIGHTS = np.sqrt(np.array([1, 1, 1, 1, 4], np.float32) / 8)[:, None]
NARROWNESS = 2
RIDGE = 0.05
PULL = 0.15  # of each example towards its intent's mean, which dulls its accidents of wording
CENTRE_DAMPING = 20  # the mean of a handful of examples is their meaning, and must stay in them

WORD = re.compile(r"[^\W_]+")


@dataclass(frozen=True)
class Guess:
    intent: str
    chance: float  # among the bot's intents, if the message is about one of them
    fit: float  # from 0 to 1: how surely the message is about this intent at all
    nearest: float  # the cosine with its nearest example
    score: float


class Intents:
    def __init__(self, examples: Mapping[str, Sequence[str]], cache: bool = True) -> None:
        examples = {intent: list(texts) for intent, texts in examples.items() if texts}
        self._names = list(examples)
        self._starts = np.cumsum([0, *map(len, examples.values())])
        self.size = int(self._starts[-1])
        self.in_scope = float(np.interp(self.size, SIZES, IN_SCOPE))
        self._verbatim: dict[str, set[int]] = defaultdict(set)
        self._words: set[str] = set()
        for number, texts in enumerate(examples.values()):
            for text in texts:
                self._verbatim[_bare(text)].add(number)
                self._words.update(WORD.findall(text.lower()))
        self._spellings = sorted(filter(str.isalpha, self._words))
        learn = _learn_once if cache and self.size >= WORTH_CACHING else _learn
        self._learnt = learn(examples) if examples else {}
        self._recall = lru_cache(1024)(self._rank)

    def rank(self, text: str, topic: str | None = None) -> list[Guess]:
        """The likeliest intents, best first. `topic` is what "it" would stand for."""
        return list(self._recall(text, topic)) if self._names else []

    def respelt(self, text: str) -> str:
        return WORD.sub(self._respell, text)

    def _rank(self, text: str, topic: str | None) -> list[Guess]:
        layers = meaning_of(self.respelt(text), topic)
        features = _features(layers, self._learnt["centre"])
        scores = _kernel(self._learnt["features"] @ features) @ self._learnt["weights"]
        verbatim = list(self._verbatim.get(_bare(text), ()))
        scores[verbatim] += 2
        chances = softmax(SHARPNESS * scores)
        best = np.argsort(-scores, kind="stable")[:MOST_GUESSES].tolist()
        # A message without words is close to any short example, and says nothing.
        fits = {number: self._fit(layers[-1], number) for number in best if WORD.search(text)}
        fits |= dict.fromkeys(verbatim, (1.0, 1.0))
        return [
            Guess(self._names[at], float(chances[at]), *fits.get(at, (0, 0)), float(scores[at]))
            for at in best
        ]

    def _fit(self, vector: Array, number: int) -> tuple[float, float]:
        own = self._learnt["vectors"][self._starts[number] : self._starts[number + 1]]
        # An example that is unlike the rest still vouches for its own close paraphrases.
        nearest = float((own @ vector).max())
        return max(float(unit(own.mean(axis=0)) @ vector + nearest) / 2, 0), nearest

    def _respell(self, found: re.Match[str]) -> str:
        """A word that nobody knows becomes the examples' word that it is a slip away from."""
        word = found[0].lower()
        if word in self._words or not word.isalpha() or sentence_encoder().knows(word):
            return found[0]
        meant = process.extractOne(
            word, self._spellings, scorer=OSA.normalized_similarity, score_cutoff=LIKE_A_TYPO
        )
        return meant[0] if meant else found[0]


def meaning_of(text: str, topic: str | None = None) -> Array:
    """(layers, C), from the encoder that was tuned to match messages with an author's words."""
    return shipped_encoder("intents").layers([topic, text] if topic else [text])


def _learn_once(examples: Mapping[str, Sequence[str]]) -> dict[str, Array]:
    def build(folder: Path) -> None:
        for name, array in _learn(examples).items():
            np.save(folder / name, array)

    digest = digest_of([VERSION, shipped_encoder("intents").fingerprint, examples])
    folder = cached(f"examples-{digest}", build)
    return {file.stem: np.load(file) for file in folder.glob("*.npy")}


def _learn(examples: Mapping[str, Sequence[str]]) -> dict[str, Array]:
    layers = np.array([meaning_of(text) for texts in examples.values() for text in texts])
    counts = [len(texts) for texts in examples.values()]
    targets = np.eye(len(counts), dtype=np.float32).repeat(counts, axis=0)  # (examples, intents)
    centre = layers.sum(axis=0) / (len(layers) + CENTRE_DAMPING)  # (layers, C)
    features = _features(layers, centre)  # (examples, layers * C)
    features = unit(features + PULL * targets @ unit(targets.T @ features))
    kernel = _kernel(features @ features.T)
    kernel[np.diag_indices_from(kernel)] += RIDGE
    weights = np.linalg.solve(kernel, targets)
    return {"centre": centre, "features": features, "weights": weights, "vectors": layers[:, -1]}


def _features(layers: Array, centre: Array) -> Array:
    return np.asarray(unit(layers - centre) * LAYER_WEIGHTS).reshape(*layers.shape[:-2], -1)


def _kernel(cosines: Array) -> Array:
    """Gaussian, less its value for unrelated texts, so that more examples give no head start."""
    return np.asarray(np.exp(NARROWNESS * (cosines - 1)) - np.float32(np.exp(-NARROWNESS)))


def _bare(text: str) -> str:
    return " ".join(WORD.findall(re.sub("['\u2019]", "", text.casefold()))) or text.strip()
