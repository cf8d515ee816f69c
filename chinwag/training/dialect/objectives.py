"""DIALeCT's pre-training objectives (Shen et al. 2022, section 4.2 and table 13).

Each takes a row, the other rows about its dialogue and a source of chance. It gives a prompt and
a target, or None where the row lacks what it needs.
"""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any, TypeVar

from textblob.en import tag

from chinwag.knowledge.explanations.prompts import (
    BETWEEN_TURNS,
    QUESTIONS,
    joined,
    relation,
    stated,
    to_answer,
    to_choose,
)
from chinwag.skills.task.words import STOP_WORDS
from chinwag.training.dialect.cicero import Row

PRECEDENCE = ("cause", "prerequisite", "motivation", "subsequent_event", "reaction")
RIVAL_UTTERANCES = 3
MOST_SORTED = 7
WHICH = "For which utterance in the context the"

Item = TypeVar("Item")
Pair = tuple[str, str] | None
Rows = Sequence[Row]
Objective = Callable[[Row, Rows, Random], Pair]


def concepts(text: str) -> list[str]:
    """Nouns and verbs, less stop words and names."""
    tagged = tag(text[:1].lower() + text[1:])
    words = [w.lower() for w, kind in tagged if kind[:2] in ("NN", "VB") and kind[:3] != "NNP"]
    return [word for word in dict.fromkeys(words) if word.isalpha() and word not in STOP_WORDS]


def answer(row: Row, others: Rows, rng: Random) -> Pair:
    return to_answer(row.scene, row.question), row.answer


def target_from_answer(row: Row, others: Rows, rng: Random) -> Pair:
    return joined(_which_has(row), row.scene.context), row.scene.utterance


def another_answer(row: Row, others: Rows, rng: Random) -> Pair:
    alike = [one for one in others if one.target == row.target and one.question != row.question]
    if not alike:
        return None
    other, known = rng.choice(alike), stated(row.question, row.answer)
    question = f"What is the {relation(other.question)} of the target?"
    return joined(row.scene.target, known, question, row.scene.context), other.answer


def right_choice(row: Row, others: Rows, rng: Random) -> Pair:
    choices = [text for at, text in enumerate(row.choices) if at not in row.right[1:]]
    return to_choose(row.scene, row.question, _shuffled(choices, rng)), row.answer


def question_type(row: Row, others: Rows, rng: Random) -> Pair:
    return joined(f"answer: {row.answer}", row.scene.text), relation(row.question)


def right_target(row: Row, others: Rows, rng: Random) -> Pair:
    scene = row.scene
    rivals = [one for one in dict.fromkeys(scene.utterances) if one != scene.utterance]
    pool = _shuffled([scene.utterance, *_shuffled(rivals, rng)[:RIVAL_UTTERANCES]], rng)
    options = f"target options: {BETWEEN_TURNS.join(pool)}"
    prompt = joined(stated(row.question, row.answer), options, scene.context)
    return (prompt, scene.utterance) if rivals else None


def target_from_answer_concepts(row: Row, others: Rows, rng: Random) -> Pair:
    words = ", ".join(concepts(row.answer))
    question = f"{WHICH} {relation(row.question)} is related to the following concepts: {words}"
    return (joined(question, row.scene.context), row.scene.utterance) if words else None


def target_from_its_concepts(row: Row, others: Rows, rng: Random) -> Pair:
    words = ", ".join(concepts(row.scene.utterance))
    prompt = joined(_which_has(row), f"concept: {words}", row.scene.context)
    return (prompt, row.scene.utterance) if words else None


def answer_from_target_concepts(row: Row, others: Rows, rng: Random) -> Pair:
    words = ", ".join(concepts(row.scene.utterance))
    prompt = joined(_question(row), f"concepts in the target: {words}", row.scene.context)
    return (prompt, row.answer) if words else None


def answer_from_its_concepts(row: Row, others: Rows, rng: Random) -> Pair:
    words, scene = ", ".join(concepts(row.answer)), row.scene
    prompt = joined(_question(row), scene.target, f"concepts in the answer: {words}", scene.context)
    return (prompt, row.answer) if words else None


def restored_answer_concepts(row: Row, others: Rows, rng: Random) -> Pair:
    return _restored(row, row.scene.target, "answer", concepts(row.answer), rng)


def restored_target_concepts(row: Row, others: Rows, rng: Random) -> Pair:
    return _restored(row, f"answer: {row.answer}", "target", concepts(row.scene.utterance), rng)


def sorted_answers(row: Row, others: Rows, rng: Random) -> Pair:
    ranked = {
        (one.target, PRECEDENCE.index(one.question)): one.answer
        for one in (*_shuffled(others, rng)[: MOST_SORTED - 1], row)
        if one.question in PRECEDENCE
    }
    ranks = _shuffled(list(ranked), rng)
    prompt = joined(row.scene.context, *(ranked[rank] for rank in ranks))
    return (prompt, _order(ranks)) if len(ranks) > 1 else None


def sorted_utterances(row: Row, others: Rows, rng: Random) -> Pair:
    turns = row.scene.turns
    ranks = _shuffled(range(len(turns)), rng)
    prompt = BETWEEN_TURNS.join(turns[rank] for rank in ranks)
    return (prompt, _order(ranks)) if len(ranks) > 1 else None


GROUPS: dict[str, tuple[Objective, ...]] = {
    "primary": (answer, target_from_answer, another_answer),
    "single": (right_choice, question_type, right_target),
    "concept": (
        target_from_answer_concepts,
        target_from_its_concepts,
        answer_from_target_concepts,
        answer_from_its_concepts,
    ),
    "denoising": (restored_answer_concepts, restored_target_concepts),
    "sorting": (sorted_answers, sorted_utterances),
}


def _question(row: Row) -> str:
    return QUESTIONS.get(row.question, row.question)


def _which_has(row: Row) -> str:
    return f"{WHICH} {relation(row.question)} is the following: {row.answer}"


def _restored(row: Row, given: str, source: str, words: list[str], rng: Random) -> Pair:
    corrupted = f"corrupted concepts: {', '.join(_shuffled(words, rng)[1:])}"
    prompt = joined(given, corrupted, row.scene.context, f"concepts in the {source}:")
    return (prompt, ", ".join(words)) if words else None


def _shuffled(items: Sequence[Item], rng: Random) -> list[Item]:
    return rng.sample(items, len(items))


def _order(ranks: Sequence[Any]) -> str:
    """The place of the first, then of the second, and so on."""
    return " ".join(map(str, sorted(range(len(ranks)), key=ranks.__getitem__)))
