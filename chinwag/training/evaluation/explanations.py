"""How well an explainer selects every right answer on CICERO. It is never told how many."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from random import Random

import numpy as np
from tqdm import tqdm

from chinwag.knowledge.explanations.explainer import Explainer, selected
from chinwag.knowledge.explanations.prompts import QUESTIONS, relation
from chinwag.training.dialect.cicero import Row

Marks = list[tuple[bool, bool]]  # for each choice: whether it is right, and whether it was chosen


def score_explainer(explainer: Explainer, rows: Sequence[Row]) -> dict[str, float]:
    rng, marks = Random(0), defaultdict[str, list[Marks]](list)
    for row in tqdm(rows, leave=False, disable=None):
        choose, whole = _chooser(explainer, row), list(range(len(row.choices)))
        marks["all"].append(_marks(row, whole, choose))
        marks[row.question].append(marks["all"][-1])
        marks["choices dropped"].append(_marks(row, thinned(row, rng), choose))
    scores = {}
    for name in ("all", *QUESTIONS, "choices dropped"):
        if some := marks[name]:
            label = f"{relation(name)} ({len(some):,})"
            scores[f"{label}: macro-F1"] = macro_f1(some)
            scores[f"{label}: exact match"] = exact_match(some)
    return scores


def thinned(row: Row, rng: Random) -> list[int]:
    """A right choice and a random number of the others, so that their count gives nothing away."""
    kept = rng.choice(row.right)
    others = [at for at in range(len(row.choices)) if at != kept]
    count = rng.randint(1, max(len(others) - 1, 1)) if others else 0
    return sorted([kept, *rng.sample(others, count)])


def macro_f1(rows: Sequence[Marks]) -> float:
    """The mean of the F1 on right choices and that on wrong ones, over all choices."""
    right, chosen = np.array([mark for row in rows for mark in row]).T
    sides = ((right, chosen), (~right, ~chosen))
    return float(np.mean([2 * (a & b).sum() / max(a.sum() + b.sum(), 1) for a, b in sides]))


def exact_match(rows: Sequence[Marks]) -> float:
    return float(np.mean([all(right == chosen for right, chosen in row) for row in rows]))


def _chooser(explainer: Explainer, row: Row) -> Callable[[list[int]], list[int]]:
    """A judge sees each choice alone, so one pass serves for any of their subsets."""
    if explainer.judges:
        odds = explainer.odds(row.scene, row.question, row.choices)
        return lambda kept: selected(odds[kept])
    return lambda kept: explainer.choose(
        row.dialogue, row.target, row.question, [row.choices[at] for at in kept]
    )


def _marks(row: Row, kept: list[int], choose: Callable[[list[int]], list[int]]) -> Marks:
    chosen = choose(kept)
    return [(at in row.right, place in chosen) for place, at in enumerate(kept)]
