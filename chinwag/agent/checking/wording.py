"""Checks the sentences that an author writes: their braces, and the names in them."""

import re
from collections.abc import Collection, Iterator

from chinwag.agent.checking.scope import Scope
from chinwag.config.files import read_text
from chinwag.config.loading import BUNDLED
from chinwag.config.mistakes import Mistakes, Place, suggestion
from chinwag.config.phrasing import built_in_phrases
from chinwag.config.schema import Bot
from chinwag.config.templates import PLACEHOLDER, listed, placeholders

SMALL_TALK = BUNDLED.parent / "small_talk.yml"
TOPIC = re.compile(r"^(\w+):", re.MULTILINE)  # a hundred times faster than reading it as YAML
ALWAYS_KNOWN = ("name", "abilities", "task", "description")

Results = dict[str, set[str]]


def named_in(template: str, place: Place, mistakes: Mistakes) -> list[str]:
    """The template's placeholders. Bad braces are reported."""
    try:
        placeholders(template)
    except ValueError:
        mistakes.add(place, "a brace here is astray. Put one name in each pair, as in {day}.")
    return list(dict.fromkeys(PLACEHOLDER.findall(template)))


def check_templates(scope: Scope, results: Results) -> None:
    for place, template, actions in _templates(scope):
        names = named_in(template or "", (*scope.place, *place), scope.mistakes)
        if not all(action in results for action in actions):
            continue
        given = sorted({name for action in actions for name in results[action]})
        kinds = ["slot", *["column"] * bool(scope.table), *(f"result of `{a}`" for a in actions)]
        for name in scope.unknown({*names} - {*given}):
            fix = suggestion(name, [*scope.names, *given])
            if name in results.get(scope.task.action or "", ()):
                fix = "The action has not run yet, so move it to `reply`."
            scope.add(place, f"{{{name}}} is no {listed(kinds, 'or')}. {fix}")


def _templates(scope: Scope) -> Iterator[tuple[Place, str | None, list[str]]]:
    """Each template, with the actions that have run by the time that it is said."""
    task = scope.task
    first = [] if scope.lacks("action") else [task.action or "?"]
    for name, slot in task.slots.items():
        yield ("slots", name, "ask"), slot.ask, []
    for key in ("offer", "propose", "confirm"):
        yield (key,), getattr(task, key), []
    for column, template in task.details.items() if scope.is_authors else ():
        yield ("details", column), template, []
    yield ("reply",), task.reply, first
    for key, amendment in (("change", task.change), ("cancel", task.cancel)):
        if amendment:
            yield (key, "confirm"), amendment.confirm, first
            yield (key, "reply"), amendment.reply, [*first, amendment.action]


def check_phrases(bot: Bot, mistakes: Mistakes) -> None:
    for key, text in bot.phrases.items():
        place, built_in = ("phrases", key), built_in_phrases()
        if key.startswith("utter_"):
            named_in(text, place, mistakes)
        elif original := built_in.get(key.strip()):
            _check_facts(text, PLACEHOLDER.findall(original), place, mistakes)
        else:
            fix = suggestion(key, built_in, "Remove it, or start its name with `utter_`.")
            mistakes.add(place, f"there is no phrase `{key}`. {fix}")


def check_small_talk(bot: Bot, mistakes: Mistakes) -> None:
    built_in = read_text(SMALL_TALK) if bot.small_talk else ""
    topics, facts = TOPIC.findall(built_in), PLACEHOLDER.findall(built_in)
    for topic, answers in bot.small_talk.items():
        if topic.strip() not in topics:
            fix = suggestion(topic, topics, "Answer it under `faq` instead.")
            mistakes.add(("small_talk", topic), f"there is no small talk topic `{topic}`. {fix}")
        for number, answer in enumerate(answers):
            _check_facts(answer, facts, ("small_talk", topic, number), mistakes)


def _check_facts(text: str, facts: Collection[str], place: Place, mistakes: Mistakes) -> None:
    known = [*facts, *ALWAYS_KNOWN]
    for name in named_in(text, place, mistakes):
        if name not in known:
            mistakes.add(place, f"`{place[1]}` has no {{{name}}}. {suggestion(name, known)}")
