"""SGD's user turns as lessons, each service under its own schema and SGD-X's rewordings of it."""

import random
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from chinwag.config.schema import Bot
from chinwag.skills.task import kinds
from chinwag.skills.task.agenda import NO_PREFERENCE, Update
from chinwag.skills.task.catalogue import ANY, Catalogue
from chinwag.skills.task.script import Scene, Script, plain
from chinwag.training.corpora import Row, rows
from chinwag.training.evaluation.sgd_bots import Service, bot_of, services, task_name
from chinwag.training.noise import careless
from chinwag.training.tasks.lesson import Lesson
from chinwag.training.tasks.said import with_latest
from chinwag.training.tasks.simulated import script_of

PER_SERVICE = 1700
WORDINGS = [4, 2, 2, 1.5, 1, 0.5]  # the original, and then SGD-X's, which grow ever odder
KEPT = {"values": 1.0, "opening": 0.5, "asks": 0.15, "cues": 0.1, "elsewhere": 0.02}
WITH_CHAT, CARELESS = 0.1, 0.3
CUES = {
    "AFFIRM": "yes", "AFFIRM_INTENT": "yes", "SELECT": "yes", "NEGATE": "no",
    "NEGATE_INTENT": "no", "REQUEST_ALTS": "another", "THANK_YOU": "thanks", "GOODBYE": "bye",
}  # fmt: skip


class Naming:
    """What a bot calls the intents and slots that a corpus has labelled. Others are left out."""

    def __init__(self, text: Script, tasks: Mapping[str, str], slots: Mapping[str, str]) -> None:
        self.script, self.tasks, self.slots = text, tasks, slots

    @classmethod
    def by_position(cls, service: Service, reworded: Service) -> "Naming":
        intents = zip(service.intents, reworded.intents, strict=True)
        slots = zip(service.slots, reworded.slots, strict=True)
        return cls(
            script_of(Bot.model_validate(bot_of(reworded, {}))),
            {own.name: task_name(other.name) for own, other in intents},
            {own.name: other.name for own, other in slots},
        )


def sgd_lessons(data: Path, rng: random.Random) -> Iterator[Lesson]:
    folders = [data / "sgd", *sorted((data / "sgd").glob("sgd_x/v*"))]
    namings = {
        same[0].service_name: [Naming.by_position(same[0], one) for one in same]
        for same in zip(*(services(folder, "train") for folder in folders), strict=True)
    }
    remarks = {row["id"]: row["additions"] for row in rows(data, "accentor/sgd_train")}
    by_service = defaultdict[str, list[Lesson]](list)
    for dialogue in rows(data, "sgd/train"):
        for remark in remarks.get(dialogue["dialogue_id"], []):
            is_good = (remark["label"], remark["position"]) == ("good", "end")
            if is_good and rng.random() < WITH_CHAT:
                dialogue["turns"][remark["turn"]]["utterance"] += f" {remark['text']}"
        for service in dialogue["services"]:
            (naming,) = rng.choices(namings[service], WORDINGS[: len(folders)])
            turns = turns_for(service, dialogue, naming)
            by_service[service] += [one for kind, one in turns if rng.random() < KEPT[kind]]
    for found in by_service.values():
        for lesson in rng.sample(found, min(len(found), PER_SERVICE)):
            yield _unpunctuated(lesson, rng) if rng.random() < CARELESS else lesson


def turns_for(service: str, dialogue: Row, naming: Naming) -> Iterator[tuple[str, Lesson]]:
    """Each user turn as that service's bot should read it, with what kind of turn it is."""
    turns, tasks, text = dialogue["turns"], list[str](), naming.script
    for at in range(0, len(turns), 2):
        system = _actions(turns[at - 1], service) if at else []
        for offered in (act["values"][0] for act in system if act["act"] == "OFFER_INTENT"):
            tasks = with_latest(tasks, naming.tasks[offered]) if offered in naming.tasks else tasks
        asked = [naming.slots.get(act["slot"]) for act in system if act["act"] == "REQUEST"]
        is_asked = tasks and len(asked) == 1 and asked[0] in text.labels[tasks[-1]]
        message, bot = turns[at]["utterance"], turns[at - 1]["utterance"] if at else ""
        scene = Scene(message, bot, tasks, asked[0] if is_asked else None)
        frames = [frame for frame in turns[at]["frames"] if frame["service"] == service]
        if not frames:
            if any(act["act"] == "INFORM_INTENT" for act in turns[at]["frames"][0]["actions"]):
                yield "elsewhere", Lesson(text, scene, text.state([], message))
        elif task := naming.tasks.get(frames[0]["state"]["active_intent"]) or "".join(tasks[-1:]):
            update = _update(frames[0]["actions"], plain(message), text.catalogues[task], naming)
            kind = "opening" if tasks[-1:] != [task] else "asks" if update.asks else "cues"
            lesson = Lesson(text, scene, text.state([update], message))
            if len(turns[at]["frames"]) == 1 or kind == "opening":
                yield "values" if update.values else kind, lesson
            tasks = with_latest(tasks, task)


def _actions(turn: Row, service: str) -> list[Row]:
    return [act for one in turn["frames"] if one["service"] == service for act in one["actions"]]


def _update(actions: list[Row], message: str, catalogue: Catalogue, naming: Naming) -> Update:
    update = Update(catalogue.name)
    for action in actions:
        slot = naming.slots.get(action["slot"])
        if action["act"] == "INFORM" and slot and slot in catalogue.slots:
            update.values[slot] = _as_said(action["values"][0].lower(), message, catalogue, slot)
        elif action["act"] == "REQUEST" and slot:
            update.asks.append(slot)
        elif (cue := CUES.get(action["act"])) and cue not in update.cues:
            update.cues.append(cue)
    return update


def _as_said(value: str, message: str, catalogue: Catalogue, slot: str) -> str:
    """SGD spells a categorical value its own way: "2" for "two"."""
    if catalogue.slots[slot].type == "number":
        for mention in kinds.mentions(kinds.PATTERNS["number"], message):
            if str(kinds.read_number(mention.words)) == value:
                return mention.words
    return {ANY: NO_PREFERENCE, "true": "yes", "false": "no"}.get(value, value)


def _unpunctuated(lesson: Lesson, rng: random.Random) -> Lesson:
    """Unless a typo falls in a value."""
    message = careless(lesson.scene.message, rng)
    lost = {*plain(lesson.scene.message).replace(",", " ").replace(".", " ").split()}
    lost -= {*message.replace(",", " ").replace(".", " ").split()}
    is_whole = {word.strip("?!") for word in lost}.isdisjoint(lesson.state.split())
    return replace(lesson, scene=replace(lesson.scene, message=message)) if is_whole else lesson
