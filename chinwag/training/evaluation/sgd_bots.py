"""Writes a bot for each of SGD's services, and takes it through recorded dialogues."""

import hashlib
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

from pydantic import BaseModel, TypeAdapter, ValidationError

from chinwag.agent.routing import ModeClassifier
from chinwag.config.files import read_text
from chinwag.config.schema import Bot
from chinwag.errors import InputError
from chinwag.records import Conversation, Exchange, Message, Proposal
from chinwag.skills.task.agenda import Agenda, Frame, Held
from chinwag.skills.task.skill import TaskSkill
from chinwag.training.corpora import rows

TODAY = datetime(2019, 3, 1)  # SGD has no clock, so none of its times has passed
EXAMPLES = 5
PROPOSING = ("OFFER", "CONFIRM", "REQUEST")
TYPE_BY_WORDS = {  # the first that fits a slot's name or description
    "name": r"\bname\b",
    "phone": r"\bphone\b",
    "number": r"\bnumber of\b|\bin (days|hours|minutes)\b",
    "date": r"\bdate\b",
    "time": r"\btime\b",
    "money": r"\b(money|price|cost|fare|balance)\b",
}


class ServiceSlot(BaseModel):
    name: str
    description: str
    is_categorical: bool
    possible_values: list[str]


class Intent(BaseModel):
    name: str
    description: str
    required_slots: list[str]
    optional_slots: dict[str, str]


class Service(BaseModel):
    service_name: str
    slots: list[ServiceSlot]
    intents: list[Intent]


class Act(BaseModel):
    act: str
    slot: str
    values: list[str]
    canonical_values: list[str]


class State(BaseModel):
    active_intent: str = "NONE"
    slot_values: dict[str, list[str]] = {}


class Labels(BaseModel):
    """What SGD calls a frame: all that a turn does for one service."""

    service: str
    actions: list[Act]
    state: State = State()

    def acts(self, name: str) -> list[Act]:
        return [action for action in self.actions if action.act == name]


class RecordedTurn(BaseModel):
    utterance: str
    frames: list[Labels]


class Dialogue(BaseModel):
    dialogue_id: str
    turns: list[RecordedTurn]

    @property
    def lot(self) -> int:
        return int(hashlib.sha256(self.dialogue_id.encode()).hexdigest(), 16)

    @property
    def split(self) -> str:
        return "test" if self.lot % 3 else "validation"


Examples = dict[tuple[str, str], list[str]]  # by service and intent


def services(folder: Path, part: str) -> list[Service]:
    path = folder / f"schema_{part}.json"
    try:
        return TypeAdapter(list[Service]).validate_json(read_text(path))
    except ValidationError as error:
        raise _not_sgd(path, error) from None


def checked_dialogues(content: Any, path: Path) -> list[Dialogue]:
    try:
        return TypeAdapter(list[Dialogue]).validate_python(content)
    except ValidationError as error:
        raise _not_sgd(path, error) from None


def examples_and_rest(data: Path, part: str) -> tuple[Examples, list[Dialogue]]:
    """The first requests for each intent, and the dialogues that gave none, in a fixed shuffle."""
    dialogues = checked_dialogues(rows(data, f"sgd/{part}"), data / "sgd" / f"{part}.jsonl")
    examples, rest = Examples(), list[Dialogue]()
    for dialogue in sorted(dialogues, key=lambda dialogue: dialogue.lot):
        requests = {
            (labels.service, labels.state.active_intent): turn.utterance
            for turn in reversed(dialogue.turns)
            for labels in turn.frames
            if labels.acts("INFORM_INTENT")
        }
        wanted = [intent for intent in requests if len(examples.get(intent, [])) < EXAMPLES]
        for intent in wanted:
            examples.setdefault(intent, []).append(requests[intent])
        rest += [] if wanted else [dialogue]
    return examples, rest


def bot_of(service: Service, examples: Examples) -> dict[str, Any]:
    """What its bot.yml would hold."""
    tasks = {
        task_name(intent.name): {
            "description": intent.description[:1].lower() + intent.description[1:],
            "examples": examples.get((service.service_name, intent.name), []),
            "slots": {
                name: _slot(slot, name in intent.optional_slots)
                for name in [*intent.required_slots, *intent.optional_slots]
                for slot in service.slots
                if slot.name == name
            },
            "confirm": "Shall I go ahead?",
        }
        for intent in service.intents
    }
    return {"name": service.service_name, "tasks": tasks, "commonsense": False}


def task_name(intent: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", "_", intent).lower()


def _slot(slot: ServiceSlot, is_optional: bool) -> dict[str, Any]:
    return {**_type(slot), "ask": f"{slot.description}?"} | (
        {"optional": True} if is_optional else {}
    )


def _type(slot: ServiceSlot) -> dict[str, Any]:
    values, words = slot.possible_values, f"{slot.name.replace('_', ' ')} {slot.description}"
    if not (slot.is_categorical and values):
        fitting = (kind for kind, rule in TYPE_BY_WORDS.items() if re.search(rule, words.lower()))
        return {"type": next(fitting, "name")}
    if set(values) == {"True", "False"}:
        return {"type": "bool"}
    if all(map(str.isdecimal, values)):
        return {"type": "number", "min": min(map(int, values)), "max": max(map(int, values))}
    return {"type": "choice", "values": list(values)}


def _not_sgd(path: Path, error: ValidationError) -> InputError:
    first = error.errors()[0]
    place = "/".join(map(str, first["loc"])) or "the top"
    return InputError(f"{path}: not in SGD's format, at {place}: {first['msg']}.")


@dataclass(frozen=True)
class Step:
    """One user turn, and what one service's bot made of it."""

    labels: Labels
    system: str
    user: str
    context: str  # what the recorded system had just done
    is_leaving: bool  # the user also asks for another service
    task: str | None  # the active one, afterwards
    changes: dict[str, Held | None]  # None empties a slot
    words: dict[str, str]  # what the engine took for each slot, accepted or not
    acts: tuple[str, ...]
    why: dict[str, Any]
    offered: Sequence[
        Act
    ] = ()  # what the recorded system has just offered or asked to have confirmed


class Listener:
    """One service's bot. The recorded system's turns replace its own."""

    def __init__(self, bot: Bot) -> None:
        self.bot = bot
        self.router, self.skill = ModeClassifier(self.bot), TaskSkill(self.bot)
        self.types = {
            name: slot.type for task in self.bot.tasks.values() for name, slot in task.slots.items()
        }

    def follow(self, dialogue: Dialogue) -> Iterator[Step]:
        """A step for each user turn that concerns this service."""
        conversation, agenda, system = Conversation(id="recorded"), Agenda(), ""
        context, offered = "opening", list[Act]()
        for user, reply in zip(dialogue.turns[::2], dialogue.turns[1::2], strict=False):
            if labels := self._labels(user):
                message = Message(user.utterance, conversation, TODAY)
                proposal, before = self._proposal(message), agenda
                if proposal and proposal.memory is not None:
                    agenda = Agenda.model_validate(proposal.memory)
                why = dict(proposal.why) if proposal else {}
                yield Step(
                    labels,
                    system,
                    user.utterance,
                    context,
                    is_leaving=any(f.acts("INFORM_INTENT") for f in user.frames if f is not labels),
                    task=agenda.active.task if agenda.active else None,
                    changes=_changes(before, agenda),
                    words={
                        s: said
                        for read in why.get("read", [])
                        for s, said in read["values"].items()
                    },
                    acts=proposal.acts if proposal else ("chat",),
                    why=why,
                    offered=offered,
                )
                context = self._overhear(reply, labels.state.active_intent, agenda)
            system, labels = reply.utterance, self._labels(reply)
            acts = labels.actions if labels else []
            offered = [act for act in acts if act.act in PROPOSING and act.canonical_values]
            conversation = conversation.after(
                Exchange(user=user.utterance, bot=system, mode="task"),
                {self.skill.name: agenda.model_dump()},
            )

    def _labels(self, turn: RecordedTurn) -> Labels | None:
        return next((labels for labels in turn.frames if labels.service == self.bot.name), None)

    def _proposal(self, message: Message) -> Proposal | None:
        """None if the turn is routed to chat."""
        if claimed := self.skill.claim(message):
            return claimed
        return self.skill.propose(message)[0] if self.router.route(message).mode == "task" else None

    def _overhear(self, reply: RecordedTurn, intent: str, agenda: Agenda) -> str:
        """The user answers the recorded question, not ours, so its task is the one on top."""
        agenda.choosing = []
        for frame in agenda.frames:
            frame.stage, frame.asking, frame.question, frame.just_asked = "open", None, None, False
            frame.revising, frame.shown, frame.unplaced = [], [], None
        if not (labels := self._labels(reply)):
            return "another service"
        offered = [value for act in labels.acts("OFFER_INTENT") for value in act.values]
        if (task := task_name(offered[0] if offered else intent)) not in self.bot.tasks:
            return "no question"
        frame = agenda.put_on_top(agenda.find(task) or Frame(task=task, booking=True))
        frame.question, frame.just_asked = reply.utterance, True
        if asked := labels.acts("REQUEST"):
            frame.asking = asked[0].slot if len(asked) == 1 else None
            return "one slot asked" if frame.asking else "several slots asked"
        if labels.acts("CONFIRM"):
            frame.stage = "confirming"
            return "confirmation"
        return "task offered" if offered else "no question"


def _changes(before: Agenda, after: Agenda) -> dict[str, Held | None]:
    """What a task has gathered still counts once the task is dropped."""
    changes: dict[str, Held | None] = {}
    for frame in after.frames:
        old = before.find(frame.task) or Frame(task=frame.task)
        changes |= {slot: None for slot in frame.skipped if slot not in old.skipped}
        for slot in old.slots | frame.slots:
            if old.slots.get(slot) != frame.slots.get(slot):
                changes[slot] = frame.slots.get(slot)
    return changes
