"""Checks that each task and question can be told from the others."""

import re
from collections.abc import Iterator
from pathlib import Path

from chinwag.config.mistakes import Mistakes, Place, suggestion
from chinwag.config.schema import Bot, Task
from chinwag.knowledge.faq import questions
from chinwag.skills.examples import MARK


def check_examples(bot: Bot, mistakes: Mistakes) -> None:
    for name, task in bot.tasks.items():
        _check_task(name, task, mistakes)
    first: dict[str, tuple[Place, str]] = {}
    for place, owner, example in _examples(bot, mistakes):
        plain = MARK.sub(r"\1", example)
        words = " ".join(re.findall(r"[^\W_]+", re.sub("['\u2019]", "", plain.casefold())))
        other_place, other = first.setdefault(words, (place, owner))
        if words and other_place[:2] != place[:2]:
            mistakes.add(
                place,
                f"“{plain}” is an example of {owner} and, on line {mistakes.line(other_place)}, "
                f"of {other}. Keep it in one.",
            )


def _check_task(name: str, task: Task, mistakes: Mistakes) -> None:
    place = ("tasks", name)
    is_lost = any(mistakes.is_lost((*place, key)) for key in ("examples", "description", "engine"))
    if task.engine == "authored" and not (task.examples or task.description or is_lost):
        mistakes.add(
            place, f"nothing says how to ask for `{name}`. Add `examples` or a `description`."
        )
    for number, example in enumerate(task.examples):
        for mark in MARK.finditer(example):
            if not (mark[2] in task.slots or mistakes.is_lost((*place, "slots", mark[2]))):
                fix = suggestion(mark[2], task.slots)
                mistakes.add((*place, "examples", number), f"{mark[0]} names no slot. {fix}")


def _examples(bot: Bot, mistakes: Mistakes) -> Iterator[tuple[Place, str, str]]:
    """Each example, with its place and what it stands for."""
    for name, task in bot.tasks.items():
        for number, example in enumerate(task.examples):
            yield ("tasks", name, "examples", number), f"`{name.strip()}`", example
    entries, owner = [], "an FAQ entry"
    if isinstance(bot.faq, Path):
        owner = f"an entry in {bot.faq.name}"
        with mistakes.catching(("faq",)):
            entries = questions(bot)
    else:
        entries = bot.faq
    for entry, question in enumerate(entries):
        for number, example in enumerate(question.ask):
            yield ("faq", entry, "ask", number), owner, example
