"""Answers questions about one utterance of a dialogue, in free text or from given choices."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np
from rapidfuzz import fuzz, process

from chinwag.errors import InputError, ModelError
from chinwag.knowledge.explanations.prompts import (
    QUESTIONS,
    Scene,
    question_of,
    to_answer,
    to_choose,
    to_judge,
)
from chinwag.models.adapter import SHIPPED, Adapter, Array
from chinwag.models.sheets import END, Sheet, prompts_sheet, tokens_of
from chinwag.models.t5 import T5, Reading

SHIPPED_EXPLAINER = SHIPPED / "explainer.safetensors"
LONGEST_ANSWER = 40  # tokens
LONGEST_CHOICE, MOST_CHOICES = 400, 100  # the first is in characters
AT_ONCE = 10  # prompts on a sheet, since attention's cost grows with the square of its length
CACHED = 1024
FOIL = Scene.of(["I have something to tell you."], 0)
RELATIVE = 0.9  # how far the bar for a choice moves from even odds to its rivals' mean
COPIED = 60  # out of 100: how like a choice a plain T5's answer must be
# T5 has no token for the separator's backslash, which leaves its n.
BETWEEN_ANSWERS = re.compile(r"\s+n\s+")


class Explainer:
    """`model` is an adapter's file, or any T5's folder or name. By default it is the shipped one.

    Its answers are guesses. It may be used from several threads.
    """

    def __init__(self, model: str | Path | Adapter | None = None) -> None:
        source = model if isinstance(model, Adapter) else source_of(model)
        self._t5 = T5(source)
        self.judges = bool(self._t5.settings["judges"])
        self._answers, self.odds = lru_cache(CACHED)(self._written), lru_cache(CACHED)(self._odds)
        self._foils = lru_cache(len(QUESTIONS) + 1)(lambda asked: [*self._asking(FOIL, asked)])

    def explain(
        self, dialogue: Sequence[str], target: int = -1, questions: Iterable[str] = QUESTIONS
    ) -> dict[str, str]:
        """An answer to each question about turn `target`. A question may be in your own words."""
        asked = (questions,) if isinstance(questions, str) else tuple(questions)
        answers = self._answers(Scene.of(dialogue, target), tuple(map(question_of, asked)))
        return dict(zip(asked, answers, strict=True))

    def choose(
        self, dialogue: Sequence[str], target: int, question: str, choices: Sequence[str]
    ) -> list[int]:
        """The places of all the choices that seem right: at least one, if any is given."""
        scene, question = Scene.of(dialogue, target), question_of(question)
        if len(choices) > MOST_CHOICES or any(len(one) > LONGEST_CHOICE for one in choices):
            raise InputError(
                f"Give at most {MOST_CHOICES} choices, of {LONGEST_CHOICE} characters at most."
            )
        if not (places := [at for at, choice in enumerate(choices) if choice.strip()]):
            return []
        choices = tuple(" ".join(choices[at].split()) for at in places)
        if self.judges:
            return [places[at] for at in selected(self.odds(scene, question, choices))]
        return [places[at] for at in self._copied(scene, question, choices)]

    def _odds(self, scene: Scene, question: str, choices: tuple[str, ...]) -> Array:
        """Each choice's log-odds of being right. Only an adapter that `judges` has learnt this."""
        prompts = [to_judge(scene, question, choice) for choice in choices]
        return np.concatenate([*map(self._t5.odds, self._readings(scene, prompts))])

    def _written(self, scene: Scene, questions: tuple[str, ...]) -> tuple[str, ...]:
        foils = self._foils(questions) if self.judges else [None] * len(questions)
        pairs = zip(self._asking(scene, questions), foils, strict=True)
        return tuple(
            text for one, foil in pairs for text in self._t5.write(one, LONGEST_ANSWER, foil)
        )

    def _asking(self, scene: Scene, questions: Sequence[str]) -> Iterator[Reading]:
        return self._readings(scene, [to_answer(scene, question) for question in questions])

    def _copied(self, scene: Scene, question: str, choices: Sequence[str]) -> list[int]:
        """The paper's way: the model writes out every right choice."""
        (reading,) = self._readings(scene, [to_choose(scene, question, choices)])
        (written,) = self._t5.write(reading, LONGEST_ANSWER * min(len(choices), AT_ONCE))
        likeness = process.cdist(BETWEEN_ANSWERS.split(written), choices, scorer=fuzz.ratio)
        is_copy = likeness.max(axis=1) >= min(likeness.max(), COPIED)
        return sorted({*likeness.argmax(axis=1)[is_copy].tolist()})

    def _readings(self, scene: Scene, prompts: Sequence[str]) -> Iterator[Reading]:
        return map(self._t5.read, self._sheets(scene, prompts))

    def _sheets(self, scene: Scene, prompts: Sequence[str]) -> Iterator[Sheet]:
        tokenizer = self._t5.tokenizer
        if not self.judges:  # it has not learnt to share a sheet, so it gets the exact prompts
            return (Sheet.of([(0, 0, [*tokens_of(tokenizer, one), END])]) for one in prompts)
        starts = range(0, len(prompts), AT_ONCE)
        return (prompts_sheet(tokenizer, scene.text, prompts[at : at + AT_ONCE]) for at in starts)


def selected(odds: Array) -> list[int]:
    return np.flatnonzero((odds > RELATIVE * odds.mean()) | (odds == odds.max())).tolist()


def source_of(model: str | Path | None, folder: Path = Path()) -> Path | Adapter:
    if model is None:
        return SHIPPED_EXPLAINER
    path = (folder / Path(model).expanduser()).resolve()
    if path.is_file():
        if "judges" not in Adapter.read(path).settings:
            raise ModelError(f"{path} is not an explainer. `chinwag train-explainer` makes one.")
        return path
    return Adapter.plain(model, folder, judges=False)
