"""Checks that each action exists, and that something fills all that it asks for."""

import re
from collections.abc import Collection, Iterator
from typing import Any

from chinwag.agent.checking.scope import Scope
from chinwag.agent.checking.wording import Results, named_in
from chinwag.config.mistakes import Mistakes, Place, closest
from chinwag.config.schema import Bot
from chinwag.knowledge.cells import squashed
from chinwag.skills.task.actions import Actions
from chinwag.skills.task.actions.functions import cells_for
from chinwag.skills.task.actions.web import VARIABLE


def check_actions(bot: Bot, scopes: list[Scope], mistakes: Mistakes) -> Results:
    """Returns the results of each action whose results can be known."""
    with mistakes.catching(("actions.py",)):
        checker = _Checker(bot, bot.shared(Actions), mistakes)
        for name in bot.actions:
            checker.check_declared(name)
        for scope in scopes:
            checker.check_task(scope)
        return checker.results
    return {}  # the bot's Python cannot be imported


class _Checker:
    def __init__(self, bot: Bot, actions: Actions, mistakes: Mistakes) -> None:
        self._bot, self._actions, self._mistakes = bot, actions, mistakes
        self.results: Results = {}

    def check_declared(self, name: str) -> None:
        for place, template in self._templates(name):
            text = VARIABLE.sub("", template)
            # A body may hold braces of its own, as GraphQL does.
            if place[2] == "url" or text.count("{") != text.count("}") or _is_doubled(text):
                named_in(text, place, self._mistakes)
        if not self._is_in_doubt(name):
            with self._mistakes.catching(("actions", name, "url")):
                self._actions.find(name.strip())

    def check_task(self, scope: Scope) -> None:
        task = scope.task
        is_unsure = scope.is_lost("table") or (task.table and scope.is_lost("confirm"))
        if task.action:
            self._check_use(scope, ("action",), task.action, None if is_unsure else cells_for(task))
        earlier = self.results.get(task.action) if task.action else set()
        is_unsure = is_unsure or scope.is_lost("action")
        given = None if is_unsure or earlier is None else [*cells_for(task), *earlier]
        for key, amendment in (("change", task.change), ("cancel", task.cancel)):
            if amendment:
                self._check_use(scope, (key, "action"), amendment.action, given)
        for name, slot in task.slots.items():
            if slot.values_from:
                self._check_use(scope, ("slots", name, "values_from"), slot.values_from, ())
            with self._mistakes.catching((*scope.place, "slots", name, "validator")):
                self._check_validator(scope, name)

    def _check_validator(self, scope: Scope, slot: str) -> None:
        if validator := self._actions.validator(scope.name, slot):
            value = validator.unfilled(())[:1]  # whatever its first parameter is called
            for name in scope.not_slots(validator.unfilled(value)):
                place = ("slots", slot, "validator")
                cause = f"nothing fills the parameter `{name}` of the validator of `{slot}`."
                scope.add(place, f"{cause} {_fix(scope, place, name, ())}")

    def _check_use(
        self, scope: Scope, place: Place, action: str, given: Collection[str] | None
    ) -> None:
        """`given` are the cells and results that it gets beside the slots, or None if unknown."""
        if self._is_in_doubt(action):
            return
        with self._mistakes.catching((*scope.place, *place)):
            if (results := self._actions.results(action)) is not None:
                self.results[action] = results
            wanted = () if given is None else self._actions.unfilled(action, given)
            for name in scope.not_slots(wanted):
                homes = [at for at, text in self._templates(action) if f"{{{name}}}" in text]
                fix = _fix(scope, place, name, given or ())
                for home in homes:
                    self._mistakes.add(home, f"nothing in `{scope.name}` fills {{{name}}}. {fix}")
                if not homes:
                    scope.add(place, f"nothing fills the parameter `{name}` of `{action}`. {fix}")

    def _is_in_doubt(self, action: str) -> bool:
        sources = [("actions", action, "url"), ("action_server",)]
        return any(map(self._mistakes.is_lost, sources))

    def _templates(self, action: str) -> Iterator[tuple[Place, str]]:
        if settings := self._bot.actions.get(action):
            parts = {"url": settings.url, "headers": settings.headers, "body": settings.body}
            yield from _texts(parts, ("actions", action))


def _fix(scope: Scope, place: Place, name: str, given: Collection[str]) -> str:
    known = [*scope.task.slots, *given]
    if squashed(name) not in scope.columns or squashed(name) in map(squashed, known):
        close = closest(name, known)
        return f"Did you mean `{close}`?" if close else "Add a slot of that name, or remove it."
    if place[0] == "slots":
        return "It gets the slots, and no cells of the table. Add a slot of that name."
    return f"To pass on that column, put {{{name}}} in the task's `confirm`, or make it a slot."


def _is_doubled(text: str) -> bool:
    return bool(re.search(r"\{\{ ?\w+ ?\}\}", text))


def _texts(value: Any, place: Place) -> Iterator[tuple[Place, str]]:
    if isinstance(value, str):
        yield place, value
    elif isinstance(value, dict | list):
        for step, part in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _texts(part, (*place, step))
