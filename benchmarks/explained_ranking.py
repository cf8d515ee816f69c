"""Recall@1 of 10 with and without explanations, for each way of feeding them to the ranker.

    python benchmarks/explained_ranking.py DATA WORK [--contexts 300] [--test WAY]

Each way adds weighted terms to the ranker's score. On the validation splits, each fifth is scored
with weights that were fitted to the rest. With --test, one way is fitted to them all and scored on
the test splits. The contexts end on a first speaker's turn. Explanations are kept in WORK.
"""

import argparse
import random
from functools import cache, cached_property
from pathlib import Path

import numpy as np
from scipy.optimize import minimize
from scipy.special import logsumexp
from tqdm import tqdm

from chinwag import Explainer
from chinwag.knowledge.explanations.prompts import QUESTIONS, Scene
from chinwag.models.bulk import kept
from chinwag.models.ranker import DualEncoder
from chinwag.models.sentences import sentence_encoder
from chinwag.skills.chat.history import CONTEXT_TURNS
from chinwag.skills.chat.tone import REACTIONS, sympathy_of
from chinwag.training.corpora import dialogues
from chinwag.training.evaluation.retrieval import wins, with_rivals

CORPORA = ("empathetic-dialogues", "commonsense-dialogues")
FOLDS, CHUNK = 5, 50
WAYS = {
    "mood": [("mood", "")],
    **{f"meaning of the {name}": [("meaning", name)] for name in QUESTIONS},
    "mood and motivation": [("mood", ""), ("meaning", "motivation")],
    "meaning of all five": [("meaning", name) for name in QUESTIONS],
    "motivation and reaction as turns": [("turn", "motivation"), ("turn", "reaction")],
    "all five as turns": [("turn", name) for name in QUESTIONS],
    "all five as replies": [("reply", name) for name in QUESTIONS],
}
WAYS["everything"] = list(dict.fromkeys(term for terms in WAYS.values() for term in terms))

explainer, ranker = cache(Explainer), DualEncoder()


class Sample:
    """Each of its arrays is (contexts, candidates), with the true reply first."""

    def __init__(self, data: Path, name: str, count: int, work: Path, asked: list[str]) -> None:
        self.asked = asked
        pairs = [
            (turns[max(at + 1 - CONTEXT_TURNS, 0) : at + 1], turns[at + 1])
            for turns in dialogues(data, name)
            for at in range(0, len(turns) - 1, 2)
        ]
        random.Random(0).shuffle(pairs)
        self.contexts, self.replies = map(list, zip(*pairs[:count], strict=True))
        self.work, self.rivals = work, with_rivals(len(self.replies))
        self.vectors = ranker.replies(self.replies)
        self.plain = self._against(np.array([*map(ranker.context, self.contexts)]), self.vectors)

    def term(self, kind: str, question: str) -> np.ndarray:
        if kind == "mood":
            return np.tanh(self.gloom / 2)[:, None] * sympathy_of(self.replies)[self.rivals]
        texts, encoder = self.answers[:, self.asked.index(question)].tolist(), sentence_encoder()
        if kind == "meaning":
            return self._against(encoder.vectors(texts), encoder.vectors(self.replies))
        as_turns = np.array([ranker.context([text]) for text in texts])
        return self._against(as_turns if kind == "turn" else ranker.replies(texts), self.vectors)

    @cached_property
    def answers(self) -> np.ndarray:
        return self._kept("answers", lambda t: [*explainer().explain(t, -1, self.asked).values()])

    @cached_property
    def gloom(self) -> np.ndarray:
        odds = self._kept(
            "odds", lambda t: explainer().odds(Scene.of(t, -1), "reaction", REACTIONS)
        )
        return odds[:, 0] - odds[:, 1]

    def _kept(self, name: str, work_out) -> np.ndarray:
        starts = tqdm(range(0, len(self.contexts), CHUNK), name, leave=False)
        chunks = (self.contexts[start : start + CHUNK] for start in starts)
        folder = self.work / name
        return np.concatenate(
            [kept(folder, c, lambda c: np.array([*map(work_out, c)])) for c in chunks]
        )

    def _against(self, queries: np.ndarray, replies: np.ndarray) -> np.ndarray:
        return np.take_along_axis(queries @ replies.T, self.rivals, axis=1)


def terms_of(samples: list[Sample], way: str) -> np.ndarray:
    """(contexts, candidates, terms), the ranker's own score first."""
    return np.concatenate(
        [np.stack([one.plain, *(one.term(*term) for term in WAYS[way])], axis=2) for one in samples]
    ).astype(float)


def fitted(terms: np.ndarray) -> np.ndarray:
    def surprise(weights: np.ndarray) -> float:
        scores = terms @ weights
        return (logsumexp(scores, axis=1) - scores[:, 0]).sum() + (weights[1:] ** 2).sum() / 8

    weights = minimize(surprise, 20 * np.eye(terms.shape[2])[0]).x
    return weights / weights[0]


def report(label: str, plain: np.ndarray, scores: np.ndarray) -> None:
    without, hits = (np.array([*map(wins, each)]) for each in (plain, scores))
    gain = 100 * (hits - without)
    spread = 1.96 * gain.std() / len(gain) ** 0.5
    print(f"{label:<36}{without.mean():.3f} {hits.mean():.3f} {gain.mean():+.2f} ± {spread:.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("work", type=Path)
    parser.add_argument("--contexts", type=int, default=300, help="from each validation split")
    parser.add_argument("--test", choices=WAYS)
    parser.add_argument("--test-contexts", type=int, default=700)
    options = parser.parse_args()
    samples = [
        Sample(options.data, f"{c}/val", options.contexts, options.work, [*QUESTIONS])
        for c in CORPORA
    ]
    for way in [options.test] if options.test else WAYS:
        terms = terms_of(samples, way)
        folds, scores = np.arange(len(terms)) % FOLDS, np.empty(terms.shape[:2])
        for fold in range(FOLDS):
            scores[folds == fold] = terms[folds == fold] @ fitted(terms[folds != fold])
        report(way, terms[..., 0], scores)
    if options.test:
        print("weights", (weights := fitted(terms)).round(3))
        asked = list(dict.fromkeys(question for _, question in WAYS[options.test] if question))
        tests = [
            Sample(
                options.data, f"{c}/test", options.test_contexts, options.work / options.test, asked
            )
            for c in CORPORA
        ]
        for label, some in (*zip(CORPORA, ([one] for one in tests), strict=True), ("both", tests)):
            terms = terms_of(some, options.test)
            report(f"{label} ({len(terms):,})", terms[..., 0], terms @ weights)


if __name__ == "__main__":
    main()
