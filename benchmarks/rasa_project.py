"""A bot.yml as a Rasa Open Source 3.6 project: an intent, a form and two rules for each task.

Rasa is spared some work. It has no action server, no Duckling to turn "Friday" into a date, and no
stories, so the default configuration's TED and UnexpecTED policies have nothing to learn or run.
"""

import re
from typing import Any

from chinwag.skills.examples import MARK

Yaml = dict[str, Any]

CONFIGURATIONS: dict[str, Yaml] = {
    "default": {"pipeline": None, "policies": None},  # Rasa fills these in
    "lightest": {
        "pipeline": [
            {"name": "WhitespaceTokenizer"},
            {"name": "CountVectorsFeaturizer"},
            {"name": "LogisticRegressionClassifier"},
            {"name": "RegexEntityExtractor"},
        ],
        "policies": [{"name": "RulePolicy"}],
    },
}
# What chinwag knows without being told.
SAMPLES = {
    "number": ["1", "4", "11", "two", "six", "nine"],
    "date": ["today", "tomorrow", "Monday", "Friday", "next Sunday", "5 March", "June 2nd"],
    "time": ["9am", "6pm", "10:30am", "7:45pm", "noon"],
    "money": ["£20", "£75", "£110"],
    "name": ["Sam Reed", "Aisha Khan", "Li Wei", "Marta Novak"],
    "phone": ["07700 900001", "01632 960002"],
    "email": ["sam@example.com", "a.khan@example.org"],
    "pattern": ["101", "233", "540"],
}
MONTH = "(january|february|march|april|may|june|july|august|september|october|november|december)"
REGEXES = {
    "number": r"\b(\d\d?|one|two|three|four|five|six|seven|eight|nine|ten)\b(?!:)",
    "date": rf"\b(tomorrow|\w+day|\d\d?\w* (of )?{MONTH}|{MONTH} \d\d?\w*)\b",
    "time": r"\b\d\d?(:\d\d)?[ap]m\b",
    "money": r"£\d+",
    "phone": r"\b0\d{4} \d{6}\b",
    "email": r"\S+@\S+",
    "pattern": r"\b\d{3}\b",
}
ANSWERS = ("{}", "it's {}", "{} please", "actually make it {}", "sorry, I meant {} instead")
REPLIES = {
    "affirm": ["yes", "yes please", "yeah", "yep", "ok", "sure", "correct", "that's right",
               "go ahead", "sounds good", "please do", "perfect", "great, thanks"],
    "deny": ["no", "nope", "no thanks", "that's wrong", "don't", "not that"],
}  # fmt: skip


def project(bot: Yaml, configuration: str) -> dict[str, Yaml]:
    """By file name."""
    settings = {"recipe": "default.v1", "assistant_id": "benchmark", "language": "en"}
    return {
        "config.yml": settings | CONFIGURATIONS[configuration],
        "domain.yml": {"version": "3.1"} | _domain(bot),
        "data/nlu.yml": {"version": "3.1", "nlu": _nlu(bot)},
        "data/rules.yml": {"version": "3.1", "rules": _rules(bot)},
    }


def _slots(bot: Yaml) -> Yaml:
    return {name: slot for task in bot["tasks"].values() for name, slot in task["slots"].items()}


def _questions(bot: Yaml) -> Yaml:
    return {f"faq_{number}": question for number, question in enumerate(bot["faq"])}


def _entity(name: str, slot: Yaml) -> str:
    return name if slot["type"] == "choice" else slot["type"]


def _values(bot: Yaml) -> dict[str, list[str]]:
    """By entity."""
    return {
        _entity(name, slot): slot.get("values") or SAMPLES[slot["type"]]
        for name, slot in _slots(bot).items()
        if slot["type"] != "text"
    }


def _nlu(bot: Yaml) -> list[Yaml]:
    slots, values = _slots(bot), _values(bot)

    def marked(mark: re.Match[str]) -> str:
        return f"[{mark[1]}]({_entity(mark[2], slots[mark[2]])})"

    intents = REPLIES | {name: question["ask"] for name, question in _questions(bot).items()}
    for name, task in bot["tasks"].items():
        intents[name] = [task["description"], *(MARK.sub(marked, e) for e in task["examples"])]
    answers = [f"[{value}]({entity})" for entity in values for value in values[entity]]
    intents["inform"] = [ANSWERS[at % len(ANSWERS)].format(a) for at, a in enumerate(answers)]
    sections = {
        "intent": intents,
        "regex": {entity: [regex] for entity, regex in REGEXES.items()},
        "lookup": {entity: values[entity] for entity in values if entity not in SAMPLES},
    }
    return [
        {kind: name, "examples": "".join(f"- {example}\n" for example in examples)}
        for kind, section in sections.items()
        for name, examples in section.items()
    ]


def _domain(bot: Yaml) -> Yaml:
    tasks, slots, questions = bot["tasks"], _slots(bot), _questions(bot)
    says = {f"ask_{name}": slot["ask"] for name, slot in slots.items()}
    says |= {name: question["answer"] for name, question in questions.items()}
    for name, task in tasks.items():
        says |= {f"ask_{name}_form_confirmed": task["confirm"], f"{name}_done": task["reply"]}
    mappings = {name: _mappings(name, bot) for name in slots}
    mappings["confirmed"] = [
        {"type": "from_intent", "intent": "affirm", "value": True} | _when_asked("confirmed", tasks)
    ]
    return {
        "intents": [*tasks, *questions, *REPLIES, "inform"],
        "entities": list(_values(bot)),
        "slots": {name: {"type": "any", "mappings": each} for name, each in mappings.items()},
        "forms": {
            f"{name}_form": {"required_slots": [*task["slots"], "confirmed"]}
            for name, task in tasks.items()
        },
        "responses": {f"utter_{name}": [{"text": text}] for name, text in says.items()},
    }


def _mappings(name: str, bot: Yaml) -> list[Yaml]:
    slot = _slots(bot)[name]
    owners = {task: each for task, each in bot["tasks"].items() if name in each["slots"]}
    entity: Yaml = {"type": "from_entity", "entity": _entity(name, slot)}
    text = {"type": "from_text", "not_intent": list(_questions(bot))} | _when_asked(name, owners)
    return {"text": [text], "name": [entity, text]}.get(slot["type"], [entity])


def _when_asked(slot: str, tasks: Yaml) -> Yaml:
    return {"conditions": [{"active_loop": f"{t}_form", "requested_slot": slot} for t in tasks]}


def _rules(bot: Yaml) -> list[Yaml]:
    """A form takes up its question again by itself, after the rule that answers an FAQ."""
    rules: list[Yaml] = [
        {"rule": name, "steps": [{"intent": name}, {"action": f"utter_{name}"}]}
        for name in _questions(bot)
    ]
    for name in bot["tasks"]:
        run, active = {"action": f"{name}_form"}, {"active_loop": f"{name}_form"}
        ended = [{"active_loop": None}, {"slot_was_set": [{"requested_slot": None}]}]
        finish = [run, *ended, {"action": f"utter_{name}_done"}]
        rules += [
            {"rule": f"start {name}", "steps": [{"intent": name}, run, active]},
            {"rule": f"finish {name}", "condition": [active], "steps": finish},
        ]
    return rules
