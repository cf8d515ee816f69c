"""A conversation as Rasa keeps it: a log of events, and where they leave things."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from chinwag.config.rasa.domain import REQUESTED_SLOT, Domain
from chinwag.config.rasa.stories import LISTEN, Event, action

SESSION_START = "action_session_start"
REJECTED = "action_execution_rejected"
OF_A_TURN = ("action", "user", "user_featurization")


@dataclass
class Position:
    """Where some events leave a conversation."""

    domain: Domain
    slots: dict[str, Any] = field(default_factory=dict)
    message: dict[str, Any] = field(default_factory=dict)  # the latest, parsed
    action: str | None = None
    loop: dict[str, Any] = field(default_factory=dict)
    followup: str | None = None
    is_paused: bool = False

    def __post_init__(self) -> None:
        self._reset_slots()

    @property
    def form(self) -> str | None:
        return self.loop.get("name")

    @property
    def intent(self) -> str | None:
        name: str | None = (self.message.get("intent") or {}).get("name")
        return name

    @property
    def entities(self) -> list[Event]:
        return self.message.get("entities") or []

    @property
    def asked(self) -> str | None:
        return self.slots.get(REQUESTED_SLOT)

    def apply(self, event: Event) -> None:
        name = event.get("name")
        match event["event"]:
            case "action":
                self.action, self.followup = name, None
                if self.loop:
                    is_rejected = self.loop["rejected"] and name != self.form
                    self.loop = self.loop | {"is_interrupted": False, "rejected": is_rejected}
            case "user":
                self.message = {"text": event.get("text")} | (event.get("parse_data") or {})
                self.followup = None
            case "slot" if name in self.slots:
                value, is_list = event.get("value"), self.domain.slots[name].type == "list"
                is_bare = is_list and value and not isinstance(value, list)
                self.slots = self.slots | {name: [value] if is_bare else value}
            case "active_loop" | "form":
                fresh = {
                    "is_interrupted": False,
                    "rejected": False,
                    "trigger_message": self.message,
                }
                self.loop = {"name": name, **fresh} if name else {}
            case "action_execution_rejected":
                self.loop = self.loop | {"rejected": True} if name == self.form else self.loop
                self.followup = None
            case "loop_interrupted" if self.loop:
                self.loop = self.loop | {"is_interrupted": bool(event.get("is_interrupted"))}
            case "reset_slots":
                self._reset_slots()
            case "followup":
                self.followup = name
            case "pause" | "resume":
                self.is_paused = event["event"] == "pause"

    def changes(self) -> list[Event]:
        """The events that would give a new conversation these slots."""
        slots = self.domain.slots
        return [slot_event(k, v) for k, v in self.slots.items() if v != slots[k].initial_value]

    def _reset_slots(self) -> None:
        self.slots = {name: slot.initial_value for name, slot in self.domain.slots.items()}


class Tracker:
    """`applied` are the events that still count. In them, a form that goes well is one action."""

    def __init__(self, domain: Domain, events: Iterable[Event] = ()) -> None:
        self.domain, self.now = domain, Position(domain)
        self.events: list[Event] = []
        self.applied: list[Event] = []
        self._loops: set[str | None] = set()
        self.add(events)

    def add(self, events: Iterable[Event]) -> None:
        for event in events:
            self.events.append(event)
            match kind := event["event"]:
                case "restart" | "session_started":
                    self.applied, self.now = [], Position(self.domain)
                    self.now.followup = SESSION_START if kind == "restart" else None
                case "undo" | "rewind":
                    self._take_back(["user", "action"] if kind == "rewind" else ["action"])
                case _:
                    self._loops |= {event.get("name")} if kind in ("active_loop", "form") else set()
                    if not (kind == "action" and self._joins_its_loop(event.get("name"))):
                        self.applied.append(event)
                    self.now.apply(event)

    def after(self, events: Iterable[Event]) -> "Tracker":
        """A copy, with these events too."""
        copy = Tracker(self.domain)
        copy.events, copy.applied, copy._loops = [*self.events], [*self.applied], {*self._loops}
        vars(copy.now).update(vars(self.now))
        copy.add(events)
        return copy

    def since_the_message(self) -> list[Event]:
        return _after_last(self.events, "user")

    def refused(self) -> str | None:
        """The action that has just rejected its turn."""
        last = next((e for e in reversed(self.events) if e["event"] in ("action", REJECTED)), None)
        return last.get("name") if last and last["event"] == REJECTED else None

    def as_json(self, sender: str) -> dict[str, Any]:
        now, channels = self.now, (e.get("input_channel") for e in reversed(self.events))
        empty: Event = {
            "intent": {},
            "entities": [],
            "text": None,
            "message_id": None,
            "metadata": {},
        }
        return {
            "sender_id": sender,
            "slots": now.slots,
            "latest_message": empty | now.message,
            "latest_event_time": self.events[-1].get("timestamp") if self.events else None,
            "followup_action": now.followup,
            "paused": now.is_paused,
            "events": self.events,
            "latest_input_channel": next(filter(None, channels), None),
            "active_loop": now.loop,
            "latest_action": {"action_name": now.action} if now.action else {},
            "latest_action_name": now.action,
        }

    def latest(self, messages: int) -> list[Event]:
        """The session's events or, of a long one, its slots and then its last messages."""
        starts = [at for at, event in enumerate(self.events) if event["event"] == "session_started"]
        begins = max(starts[-1] - 1, 0) if starts else 0
        said = [at for at, event in enumerate(self.events) if event["event"] == "user"]
        if len(said) <= 2 * messages or (cut := said[-messages]) < begins:
            return self.events[begins:]
        before = Tracker(self.domain, self.events[:cut])
        paused = [{"event": "pause"}] * before.now.is_paused
        return [
            *_start_of_form(before),
            *before.now.changes(),
            *paused,
            action(LISTEN),
            *self.events[cut:],
        ]

    def _take_back(self, kinds: list[str]) -> None:
        for kind in kinds:
            while self.applied and self.applied.pop()["event"] != kind:
                pass
        self.now = Position(self.domain)
        for event in self.applied:
            self.now.apply(event)

    def _joins_its_loop(self, name: str | None) -> bool:
        """If the form has run before and nothing has come between, the turns since are dropped."""
        following = None
        for at in reversed(range(len(self.applied) if name in self._loops else 0)):
            kind, own = self.applied[at]["event"], self.applied[at].get("name")
            has_ended = (kind in ("active_loop", "form") and not own) or (kind, own) == (
                REJECTED,
                name,
            )
            if has_ended or (kind == "user" and following not in (None, name)):
                return False
            if (kind, own) == ("action", name):
                rest = self.applied[at + 1 :]
                self.applied[at + 1 :] = [
                    event for event in rest if event["event"] not in OF_A_TURN
                ]
                return True
            following = own if kind == "action" else following
        return False


def slot_event(name: str, value: Any) -> Event:
    return {"event": "slot", "name": name, "value": value}


def loop_event(name: str | None) -> Event:
    return {"event": "active_loop", "name": name}


def slots_in(events: Iterable[Event]) -> dict[str, Any]:
    return {event["name"]: event.get("value") for event in events if event["event"] == "slot"}


def _after_last(events: list[Event], kind: str) -> list[Event]:
    at = next((at for at in reversed(range(len(events))) if events[at]["event"] == kind), -1)
    return events[at + 1 :]


def _start_of_form(tracker: Tracker) -> list[Event]:
    """So that stories and rules still know how the active one began."""
    if not (form := tracker.now.form):
        return []
    said = {"event": "user", "parse_data": tracker.now.loop["trigger_message"]}
    return [action(LISTEN), said, action(form), loop_event(form)]
