"""The form bot as a Rasa project, with the components and the size of Rasa's `formbot` example.

Rasa is spared that example's calls to Duckling. It also learns from samples of the users' own
wordings, which chinwag never sees, so that it finishes dialogues and its turns do the same work.
"""

import json
import random
from collections.abc import Iterator

import diners
import rasa_project
from diners import BOT, TASK, WORDINGS
from rasa_project import Yaml

CONFIGURATION = {
    "pipeline": [
        {"name": "WhitespaceTokenizer"},
        {"name": "LexicalSyntacticFeaturizer"},
        {"name": "CountVectorsFeaturizer"},
        {"name": "DIETClassifier", "epochs": 100, "random_seed": 1},
        {"name": "EntitySynonymMapper"},
    ],
    "policies": [
        {"name": "TEDPolicy", "epochs": 20, "random_seed": 1},
        {"name": "AugmentedMemoizationPolicy"},
        {"name": "RulePolicy"},
    ],
}
ENTITIES = {"cuisine": "cuisine", "people": "number", "seating": "seating", "guest": "name"}
SAMPLES = 12  # of each wording


def project() -> dict[str, Yaml]:
    """By file name."""
    files = rasa_project.project(BOT, "default")
    files["config.yml"] |= CONFIGURATION
    files["domain.yml"]["actions"] = ["validate_table_form", TASK["action"]]
    _add_buttons(files["domain.yml"]["responses"])
    files["data/nlu.yml"]["nlu"] = [*_with_samples(files["data/nlu.yml"]["nlu"]), *_synonyms()]
    *questions, start, finish = files["data/rules.yml"]["rules"]
    finish["steps"][-1] = {"action": TASK["action"]}
    stories = [  # without any, TED would have nothing to learn or run
        {"story": each["rule"], "steps": [*start["steps"], *each["steps"], *finish["steps"]]}
        for each in questions[:2]
    ]
    return files | {"data/stories.yml": {"version": "3.1", "stories": stories}}


def _add_buttons(responses: Yaml) -> None:
    """A response is a template, so a payload's braces are doubled."""
    responses["utter_ask_seating"][0]["buttons"] = [
        {"title": value, "payload": "/inform{" + json.dumps({"seating": value}) + "}"}
        for value in TASK["slots"]["seating"]["values"]
    ]
    responses["utter_ask_table_form_confirmed"][0]["buttons"] = [
        {"title": "Yes", "payload": "/affirm"},
        {"title": "No", "payload": "/deny"},
    ]


def _with_samples(nlu: list[Yaml]) -> Iterator[Yaml]:
    draw = random.Random("training")
    answers = [wording for name in (*TASK["slots"], "correction") for wording in WORDINGS[name]]
    wordings = {f"faq_{at}": [wording] for at, wording in enumerate(WORDINGS["side question"])}
    wordings |= {"table": WORDINGS["request"], "affirm": WORDINGS["yes"]}
    wordings["inform"] = [*answers, "{people}", "{guest}"]
    for section in nlu:
        if intent := section.get("intent"):  # no component reads regexes or lookups
            samples = [_sample(wording, draw) for wording in wordings.get(intent, []) * SAMPLES]
            yield section | {"examples": section["examples"] + "".join(samples)}


def _sample(wording: str, draw: random.Random) -> str:
    values = diners.spoken(diners.wishes(draw), draw)
    marked = {slot: f"[{value}]({ENTITIES[slot]})" for slot, value in values.items()}
    return f"- {diners.worded(wording, draw).format(**marked)}\n"


def _synonyms() -> list[Yaml]:
    words = {str(number): word for number, word in diners.NUMBERS.items()}
    words |= {cuisine: cuisine.lower() for cuisine in diners.CUISINES}
    return [{"synonym": value, "examples": f"- {word}\n"} for value, word in words.items()]
