"""Scores the intent classifier, and shows which examples lie behind its mistakes."""

import time
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

from chinwag.config.files import read_json_lines
from chinwag.config.schema import Bot, Task
from chinwag.errors import InputError
from chinwag.models.intents import Intents, meaning_of
from chinwag.models.sentences import sentence_encoder
from chinwag.records import Conversation, Message
from chinwag.skills.task.agenda import Agenda
from chinwag.skills.task.authored.engine import AuthoredEngine
from chinwag.skills.task.authored.openings import LIKELY

FOLDS = 10
MOST_CONFUSIONS = 10
MOST_MESSAGES = 3
REFUSED = "(refused)"
OUT_OF_SCOPE = "(out of scope)"

Examples = Mapping[str, Sequence[str]]


@dataclass(frozen=True)
class Reading:
    text: str
    label: str
    guess: str
    is_in_scope: bool
    examples: Examples  # what the classifier that made the guess had learnt from

    @property
    def answer(self) -> str:
        return self.guess if self.is_in_scope else REFUSED


def read_examples(path: Path, known: Examples | None = None) -> dict[str, list[str]]:
    """The texts of each label. With `known`, any other label is a mistake."""
    examples = defaultdict(list)
    for line, (text, label) in _rows(path, "text", "label"):
        if known is not None and label not in known:
            raise InputError(
                f"{path}:{line}: there are no examples of {label!r} to learn from. Correct the "
                "label, or move the line to the --out-of-scope file."
            )
        examples[label].append(text)
    return dict(examples)


def read_messages(path: Path) -> list[str]:
    return [text for _, (text,) in _rows(path, "text")]


def with_names(examples: Examples) -> dict[str, list[str]]:
    """A label's own words stand in for the description that a bot's author gives."""
    return {label: [*texts, label.replace("_", " ")] for label, texts in examples.items()}


def score_intents(
    examples: Examples, test: Examples | None, out_of_scope: Sequence[str]
) -> tuple[dict[str, float], list[dict[str, Any]]]:
    """The scores and the commonest confusions. Without `test`, it cross-validates."""
    meaning_of("")  # loading the models is no part of training
    started = time.perf_counter()
    Intents(examples, cache=False)
    seconds = time.perf_counter() - started
    inside = _read(examples, test) if test else list(_cross_validate(examples))
    outside = _read(examples, {OUT_OF_SCOPE: out_of_scope}) if out_of_scope else []
    scores = {
        "intents": len(examples),
        "examples": sum(map(len, examples.values())),
        "training seconds": seconds,
        "messages": len(inside),
        "accuracy": sum(one.guess == one.label for one in inside) / len(inside),
        "answered right": sum(one.answer == one.label for one in inside) / len(inside),
        "wrongly refused": sum(one.answer == REFUSED for one in inside) / len(inside),
    }
    if outside:
        scores["out-of-scope messages"] = len(outside)
        scores["out of scope refused"] = sum(one.answer == REFUSED for one in outside) / len(
            outside
        )
    mistakes = [one for one in inside if one.answer != one.label]
    return scores, _confusions(mistakes + [one for one in outside if one.answer != REFUSED])


def _rows(path: Path, *keys: str) -> list[tuple[int, list[str]]]:
    rows = []
    for line, row in read_json_lines(path):
        for key in keys:
            if not (isinstance(row, dict) and isinstance(row.get(key), str) and row[key].strip()):
                raise InputError(
                    f'{path}:{line}: "{key}" is missing or is not text. Write each line as '
                    '{"text": "where is my card", "label": "card_arrival"}.'
                )
        rows.append((line, [row[key].strip().encode(errors="replace").decode() for key in keys]))
    if not rows:
        raise InputError(f"{path} is empty. Write one message on each line, as JSON.")
    return rows


def _read(examples: Examples, messages: Examples) -> list[Reading]:
    """As a bot with a task for each intent would, at the start of a conversation."""
    labels = {f"task{number}": label for number, label in enumerate(examples)}
    tasks = {
        name: Task(examples=list(examples[label][:-1]), description=examples[label][-1])
        for name, label in labels.items()
    }
    engine, found = AuthoredEngine(Bot(name="intents", tasks=tasks)), []
    for label, texts in messages.items():
        for text in texts:
            message = Message(text, Conversation(id=""), datetime.now())
            chances = engine.weighing.verdict(engine.hearing(message, Agenda()), None).intents
            is_in_scope = sum(chances.values()) >= LIKELY
            found.append(Reading(text, label, labels[next(iter(chances))], is_in_scope, examples))
    return found


def _cross_validate(examples: Examples) -> Iterator[Reading]:
    """Each example is read by a classifier that has not seen it. An only example is always kept."""
    longest = max(map(len, examples.values()), default=0)
    if longest < 2:
        raise InputError("Cross-validation needs a task or FAQ with two examples. Add some.")
    for fold in range(min(longest, FOLDS)):
        held = {name: texts[fold::FOLDS] for name, texts in examples.items() if len(texts) > 1}
        kept = {
            name: [text for at, text in enumerate(texts) if name not in held or at % FOLDS != fold]
            for name, texts in examples.items()
        }
        yield from _read(kept, held)


def _confusions(mistakes: Sequence[Reading]) -> list[dict[str, Any]]:
    groups = defaultdict(list)
    for mistake in mistakes:
        groups[mistake.label, mistake.answer].append(mistake)
    commonest = sorted(groups.items(), key=lambda item: -len(item[1]))[:MOST_CONFUSIONS]
    return [
        {
            "label": label,
            "read as": answer,
            "count": len(group),
            "messages": [
                {"text": one.text, "nearest example": _nearest(one)}
                for one in group[:MOST_MESSAGES]
            ],
        }
        for (label, answer), group in commonest
    ]


def _nearest(mistake: Reading) -> str:
    """The example that misled, or for a refusal the one that came closest to helping."""
    texts = mistake.examples[mistake.label if mistake.answer == REFUSED else mistake.answer]
    encoder = sentence_encoder()
    return texts[int((encoder.vectors(texts) @ encoder.vector(mistake.text)).argmax())]
