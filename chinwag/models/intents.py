"""Learns a bot's intents from a few examples of each.

Kernel ridge regression over two encoders' layers tells the intents apart. One is tuned to see
what a message is for. The other is as published, and keeps the finer differences of wording.
In another language, one multilingual encoder stands for both.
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
from chinwag.models.sentences import encoder_for, sentence_encoder

IN_SCOPE, SURE = 0.45, 0.75
MOST_GUESSES = 12
SHARPNESS = 15  # turns scores into chances
LIKE_A_TYPO = 0.75  # one slip in four letters
WORTH_CACHING = 50  # examples

VERSION = 4  # raise it when `_learn` would give something different
LAYER_WEIGHTS = np.sqrt(np.array([1, 1, 1, 1, 4, 3], np.float32) / 11)[:, None]
NARROWNESS = 2
RIDGE = 0.05
PULL = 0.15  # of each example towards its intent's mean, which dulls its accidents of wording
CENTRE_DAMPING = 20  # the mean of a handful of examples is their meaning, and must stay in them

WORD = re.compile(r"[^\W_]+")
# The encoders read "id" as a document, and know little of the rest.
SHORT_FORMS = {
    "im": "i'm", "ive": "i've", "id": "i'd", "dont": "don't", "cant": "can't", "wont": "won't",
    "didnt": "didn't", "doesnt": "doesn't", "isnt": "isn't", "hasnt": "hasn't", "havent": "haven't",
    "whats": "what's", "wheres": "where's", "u": "you", "ur": "your", "pls": "please",
    "plz": "please", "tmrw": "tomorrow", "appt": "appointment", "acct": "account",
    "wanna": "want to", "gonna": "going to",
}  # fmt: skip
SHORT_FORM = re.compile(
    rf"(?<![\w'-])(?!id\b(?! (like|love|rather|prefer)))({'|'.join(SHORT_FORMS)})(?![\w'-])"
)


@dataclass(frozen=True)
class Guess:
    intent: str
    chance: float  # among the bot's intents, if the message is about one of them
    score: float
    # Each encoder's cosine with the examples' mean and with the nearest one, the tuned one's last.
    cosines: tuple[float, ...] = (0, 0, 0, 0)

    @property
    def fit(self) -> float:
        """From 0 to 1: how surely the message is about this intent at all, in a bot of any size."""
        return max(sum(self.cosines) / len(self.cosines), 0)


class Intents:
    def __init__(
        self, examples: Mapping[str, Sequence[str]], cache: bool = True, is_english: bool = True
    ) -> None:
        self.is_english = is_english
        examples = {intent: list(texts) for intent, texts in examples.items() if texts}
        self._names = list(examples)
        self._starts = np.cumsum([0, *map(len, examples.values())])
        self.size = int(self._starts[-1])
        self._verbatim: dict[str, set[int]] = defaultdict(set)
        self._words: set[str] = set()
        for number, texts in enumerate(examples.values()):
            for text in texts:
                self._verbatim[_bare(text)].add(number)
                self._words.update(WORD.findall(text.lower()))
        self._spellings = sorted(filter(str.isalpha, self._words))
        learn = _learn_once if cache and self.size >= WORTH_CACHING else _learn
        self._learnt = learn(examples, is_english) if examples else {}
        self._recall = lru_cache(1024)(self._rank)

    def rank(self, text: str, topic: str | None = None) -> list[Guess]:
        """The likeliest intents, best first. `topic` is what "it" would stand for."""
        return list(self._recall(text, topic)) if self._names else []

    def kinship(self, intent: str, other: str) -> list[float]:
        """How alike their examples are, to each encoder."""
        first, second = (
            self._learnt["means"][:, self._names.index(name)] for name in (intent, other)
        )
        return list((first * second).sum(axis=1))

    def respelt(self, text: str) -> str:
        return WORD.sub(self._respell, in_full(text))

    def _rank(self, text: str, topic: str | None) -> list[Guess]:
        layers = (
            meaning_of(self.respelt(text), topic) if self.is_english else _in_any_language(text)
        )
        features = _features(layers, self._learnt["centre"])
        scores = _kernel(self._learnt["features"] @ features) @ self._learnt["weights"]
        verbatim = list(self._verbatim.get(_bare(text), ()))
        scores[verbatim] += 2
        chances = softmax(SHARPNESS * scores)
        best = np.argsort(-scores, kind="stable")[:MOST_GUESSES].tolist()
        # A message without words is close to any short example, and says nothing.
        cosines = self._cosines(layers[-2:], best) * bool(WORD.search(text))
        cosines[np.isin(best, verbatim)] = 1
        return [
            Guess(self._names[at], float(chances[at]), float(scores[at]), tuple(row))
            for at, row in zip(best, cosines.tolist(), strict=True)
        ]

    def _cosines(self, vectors: Array, intents: list[int]) -> Array:
        """An example that is unlike the rest still vouches for its own close paraphrases."""
        examples, means = self._learnt["vectors"], self._learnt["means"][:, intents]  # (2, N, C)
        nearest = np.maximum.reduceat(examples @ vectors[..., None], self._starts[:-1], axis=1)
        return np.hstack([*np.dstack([means @ vectors[..., None], nearest[:, intents]])])

    def _respell(self, found: re.Match[str]) -> str:
        """A word that nobody knows becomes the examples' word that it is a slip away from."""
        word = found[0].lower()
        if word in self._words or not word.isalpha() or sentence_encoder().knows(word):
            return found[0]
        meant = process.extractOne(
            word, self._spellings, scorer=OSA.normalized_similarity, score_cutoff=LIKE_A_TYPO
        )
        return meant[0] if meant else found[0]


def in_full(text: str) -> str:
    return SHORT_FORM.sub(lambda found: SHORT_FORMS[found[0]], text.lower())


def meaning_of(text: str, topic: str | None = None) -> Array:
    """(layers, C): the published encoder's, and then the tuned one's last."""
    tuned = shipped_encoder("intents").vector([topic, text] if topic else [text])
    return np.vstack([sentence_encoder().layers(text), tuned])


def _in_any_language(text: str) -> Array:
    layers = encoder_for(is_english=False).layers(text)
    return np.vstack([layers, layers[-1]])


def _learn_once(examples: Mapping[str, Sequence[str]], is_english: bool) -> dict[str, Array]:
    def build(folder: Path) -> None:
        for name, array in _learn(examples, is_english).items():
            np.save(folder / name, array)

    encoders = encoder_for(is_english), shipped_encoder("intents")
    digest = digest_of([VERSION, *(encoder.fingerprint for encoder in encoders), examples])
    folder = cached(f"examples-{digest}", build)
    return {file.stem: np.load(file) for file in folder.glob("*.npy")}


def _learn(examples: Mapping[str, Sequence[str]], is_english: bool) -> dict[str, Array]:
    texts = [text for own in examples.values() for text in own]
    layers = np.array(
        [meaning_of(in_full(t)) if is_english else _in_any_language(t) for t in texts]
    )
    counts = [len(texts) for texts in examples.values()]
    targets = np.eye(len(counts), dtype=np.float32).repeat(counts, axis=0)  # (examples, intents)
    centre = layers.sum(axis=0) / (len(layers) + CENTRE_DAMPING)  # (layers, C)
    features = _features(layers, centre)  # (examples, layers * C)
    features = unit(features + PULL * targets @ unit(targets.T @ features))
    kernel = _kernel(features @ features.T)
    kernel[np.diag_indices_from(kernel)] += RIDGE
    weights = np.linalg.solve(kernel, targets)
    vectors = np.ascontiguousarray(layers[:, -2:].swapaxes(0, 1))  # (2, examples, C)
    learnt = {"centre": centre, "features": features, "weights": weights, "vectors": vectors}
    return learnt | {"means": unit(targets.T @ vectors)}


def _features(layers: Array, centre: Array) -> Array:
    return np.asarray(unit(layers - centre) * LAYER_WEIGHTS).reshape(*layers.shape[:-2], -1)


def _kernel(cosines: Array) -> Array:
    """Gaussian, less its value for unrelated texts, so that more examples give no head start."""
    return np.asarray(np.exp(NARROWNESS * (cosines - 1)) - np.float32(np.exp(-NARROWNESS)))


def _bare(text: str) -> str:
    return " ".join(WORD.findall(re.sub("['\u2019]", "", text.casefold()))) or text.strip()
