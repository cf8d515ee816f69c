"""Gathers what GPT-2 learns from: MultiWOZ, simulated visitors and SGD."""

import json
import random
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from math import ceil
from pathlib import Path

from chinwag.config.files import read_text
from chinwag.config.loading import load_bot
from chinwag.skills.task import script
from chinwag.skills.task.agenda import NO_PREFERENCE, Update
from chinwag.skills.task.catalogue import ANY, catalogues
from chinwag.training import multiwoz
from chinwag.training.corpora import Row, rows
from chinwag.training.tasks.recorded import user_turns
from chinwag.training.tasks.said import Said
from chinwag.training.tasks.self_labels import self_label
from chinwag.training.tasks.simulated import Lesson, Simulator

WITH_RESPONSE = 0.3
SGD_SERVICES = {
    "Restaurants_1": "restaurant",
    "Hotels_2": "house",
    "Buses_1": "bus",
    "RideSharing_2": "ride",
    "Services_1": "salon",
}
SGD_TURNS = 400
SGD_CUES = {
    "AFFIRM": "yes",
    "AFFIRM_INTENT": "yes",
    "NEGATE": "no",
    "NEGATE_INTENT": "no",
    "REQUEST_ALTS": "another",
    "THANK_YOU": "thanks",
    "GOODBYE": "bye",
}
FOREIGN_SERVICES = (
    "Banks",
    "Music",
    "Weather",
    "Calendar",
    "Homes",
    "Flights",
    "RentalCars",
    "Services",
    "Media",
)


def gather(data: Path, share: float, simulated: int, rng: random.Random) -> dict[str, list[Lesson]]:
    """Lessons under the schema that each is prompted with."""
    simulator, sgd = Simulator(load_bot(), rng), rows(data, "sgd/train")
    foreign = [
        row for row in sgd if all(name.startswith(FOREIGN_SERVICES) for name in row["services"])
    ]
    own = list(_multiwoz(data, rng))
    own += [
        Lesson([], [], "", script.plain(row["turns"][0]["utterance"]), script.state([], {}))
        for row in rng.sample(foreign, min(len(foreign), SGD_TURNS))
    ]
    lessons = {script.schema(simulator.labels): own}
    for service in json.loads(read_text(data / "sgd" / "schema_train.json")):
        if task := SGD_SERVICES.get(service["service_name"]):
            labels = {
                task: {slot["name"]: slot["name"].replace("_", " ") for slot in service["slots"]}
            }
            chosen = [row for row in sgd if row["services"] == [service["service_name"]]]
            turns = [lesson for row in chosen for lesson in _sgd(row, task, labels)]
            lessons[script.schema(labels)] = rng.sample(turns, min(len(turns), SGD_TURNS))
    lessons = {
        schema: rng.sample(some, ceil(len(some) * share)) for schema, some in lessons.items()
    }
    lessons[script.schema(simulator.labels)] += islice(_simulated(simulator, rng), simulated)
    return lessons


def _simulated(simulator: Simulator, rng: random.Random) -> Iterator[Lesson]:
    while True:
        for lesson in simulator.dialogue():
            # Responses are long and quickly learnt, so most lessons stop at the state.
            yield lesson if rng.random() < WITH_RESPONSE else replace(lesson, reply=None)


def _multiwoz(data: Path, rng: random.Random) -> Iterator[Lesson]:
    tasks = catalogues(multiwoz.cambridge(data))
    labels = {name: catalogue.labels for name, catalogue in tasks.items()}
    turns = [
        said for dialogue in multiwoz.split(data, "train") for said in user_turns(dialogue, tasks)
    ]
    labelled = [said for said in turns if said.about]
    unlabelled = [said for said in turns if not said.about]
    self_label(labelled, unlabelled, tasks)
    openings = multiwoz.openings(data, "train")
    for said in labelled * 2 + unlabelled:
        if said.updates is not None and (_says_much(said) or rng.random() < 0.3):
            chat = openings.get(said.dialogue, []) if not said.bot and rng.random() < 0.3 else []
            message, state = script.tagged(said.message, tasks), script.state(said.updates, labels)
            yield Lesson(said.tasks, chat[::2], chat[-1] if chat else said.bot, message, state)


def _says_much(said: Said) -> bool:
    """A sixth of the corpus's turns are only thanks or goodbye."""
    return not said.updates or any(
        update.values or update.asks or not {"thanks", "bye"} & {*update.cues}
        for update in said.updates
    )


def _sgd(dialogue: Row, task: str, labels: dict[str, dict[str, str]]) -> Iterator[Lesson]:
    turns = dialogue["turns"]
    for at in range(0, len(turns), 2):
        update, message = Update(task), script.plain(turns[at]["utterance"])
        for action in turns[at]["frames"][0]["actions"]:
            if action["act"] == "INFORM":
                value = action["values"][0].lower()
                update.values[action["slot"]] = NO_PREFERENCE if value == ANY else value
            elif action["act"] == "REQUEST":
                update.asks.append(labels[task][action["slot"]])
            elif action["act"] in SGD_CUES:
                update.cues.append(SGD_CUES[action["act"]])
        update.values = dict(sorted(update.values.items(), key=lambda item: message.find(item[1])))
        bot = turns[at - 1]["utterance"] if at else ""
        yield Lesson([task] * bool(at), [], bot, message, script.state([update], labels))
