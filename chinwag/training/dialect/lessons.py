"""Rows as pages: the lessons about one dialogue, for the model to read together."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import NamedTuple

from chinwag.knowledge.explanations.prompts import to_answer, to_judge
from chinwag.training.dialect.cicero import Row
from chinwag.training.dialect.objectives import GROUPS

PAGE = 1400  # characters that are not shared. Attention's cost grows with the square of a page


class Lesson(NamedTuple):
    prompt: str
    target: str | bool  # words to write, or whether a choice is right
    question: int = 0  # the same for choices that are rivals


class Page(NamedTuple):
    shared: str
    lessons: list[Lesson]


def pretraining(rows: Sequence[Row], groups: Iterable[str], rng: Random) -> list[Page]:
    """Every objective of `groups`, for every row."""
    objectives = [objective for group in groups for objective in GROUPS[group]]
    by_dialogue, sets = defaultdict(list), defaultdict(list)
    for row in rows:
        by_dialogue[row.dialogue].append(row)
    for row in rows:
        others = [other for other in by_dialogue[row.dialogue] if other is not row]
        for objective in objectives:
            if pair := objective(row, others, rng):
                shared = row.scene.context if row.scene.context in pair[0] else pair[0]
                sets[shared].append([Lesson(*pair)])
    return [page for shared, some in sets.items() for page in _pages(shared, some, rng)]


def fine_tuning(rows: Sequence[Row], rng: Random) -> list[Page]:
    """To judge each choice, and to write the first right one."""
    sets = defaultdict(list)
    for number, row in enumerate(rows):
        scene = row.scene
        judged = [
            Lesson(to_judge(scene, row.question, choice), at in row.right, number)
            for at, choice in enumerate(row.choices)
        ]
        written = [Lesson(to_answer(scene, row.question), row.answer)] if row.is_well_worded else []
        sets[scene.text].append(written + judged if len(judged) > 1 else written)
    return [page for shared, some in sets.items() for page in _pages(shared, some, rng)]


def _pages(shared: str, sets: list[list[Lesson]], rng: Random) -> Iterator[Page]:
    """A set of lessons stays on one page."""
    lessons: list[Lesson] = []
    for some in rng.sample(sets, len(sets)):
        if sum(len(lesson.prompt) - len(shared) for lesson in lessons) > PAGE:
            yield Page(shared, lessons)
            lessons = []
        lessons += some
    yield Page(shared, lessons)
