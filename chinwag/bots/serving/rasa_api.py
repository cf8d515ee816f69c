"""The routes of Rasa's HTTP API that clients use, for a bot that is a Rasa project."""

import asyncio
from importlib.metadata import version
from typing import Any, Literal

from pydantic import JsonValue, RootModel
from starlette.exceptions import HTTPException
from starlette.requests import Request

from chinwag.agent.limits import checked_id, checked_text
from chinwag.bots.serving.access import Access
from chinwag.bots.serving.operations import Input, Operation
from chinwag.bots.serving.rasa_rest import items_of, visitors_conversation
from chinwag.bots.serving.service import Service
from chinwag.errors import InputError
from chinwag.records import Event
from chinwag.skills.rasa.custom import checked_events
from chinwag.skills.rasa.memory import Memory
from chinwag.skills.rasa.tracker import Tracker
from chinwag.skills.rasa.understanding import Understanding
from chinwag.skills.task.actions.results import ActionError, json_safe
from chinwag.skills.task.actions.tracker import PROTOCOL_VERSION

TRACKER = "/conversations/{sender:path}/tracker"
LONGEST_LOG = 4 << 20  # bytes

Json = dict[str, Any]


class Text(Input):
    text: str


class Trigger(Input):
    name: str
    entities: dict[str, JsonValue] | list[dict[str, JsonValue]] | None = None


class Events(RootModel[list[dict[str, JsonValue]] | dict[str, JsonValue]]):
    pass


class Shown(Input):
    include_events: Literal["AFTER_RESTART", "ALL", "APPLIED", "NONE"] = "AFTER_RESTART"
    execute_side_effects: bool = False
    """Send the `bot` events that are added, and set their reminders."""
    output_channel: str | None = None
    """With any, replies go where the user last wrote, if that is Slack or Telegram."""


class RasaApi:
    def __init__(self, service: Service, access: Access) -> None:
        assert service.bot.rasa
        self._service, self._access, self._project = service, access, service.bot.rasa

    def operations(self) -> list[Operation]:
        guarded: list[tuple[str, str, Any]] = [
            ("GET", "/status", self.rasa_model),
            ("GET", "/domain", self.rasa_domain),
            ("POST", "/model/parse", self.parse),
            ("GET", TRACKER, self.tracker),
            ("POST", f"{TRACKER}/events", self.add_events),
            ("PUT", f"{TRACKER}/events", self.replace_events),
            ("POST", "/conversations/{sender:path}/trigger_intent", self.trigger_intent),
        ]
        return [Operation("GET", "/version", self.rasa_version)] + [
            Operation(*one, self._guard, "token", LONGEST_LOG) for one in guarded
        ]

    async def rasa_version(self) -> Json:
        """The version of Rasa that it stands in for."""
        known = {"version": PROTOCOL_VERSION, "minimum_compatible_version": "3.0.0"}
        return known | {"chinwag": version("chinwag")}

    async def rasa_model(self) -> Json:
        """Which project is loaded."""
        name = self._service.bot.name
        return {"model_file": name, "model_id": name, "num_active_training_jobs": 0}

    async def rasa_domain(self) -> Json:
        """The project's domain."""
        return self._project.domain.as_json()

    async def parse(self, body: Text) -> Json:
        """A message's intent and entities."""
        agent = self._service.agent
        understanding = agent.bot.shared(Understanding)
        return await asyncio.to_thread(understanding.parse, checked_text(body.text), agent.now())

    async def tracker(self, sender: str, query: Shown) -> Json:
        """A conversation's slots and events."""
        return await asyncio.to_thread(self._tracker, sender, query)

    async def add_events(self, sender: str, body: Events, query: Shown) -> Json:
        """Append events, such as a slot's value."""
        await self._signal(
            sender, {"events": _checked(body), "has_effects": query.execute_side_effects}
        )
        return await self.tracker(sender, query)

    async def replace_events(self, sender: str, body: Events, query: Shown) -> Json:
        """Go on from these events, in place of the conversation's own."""
        await self._signal(sender, {"events": _checked(body), "replaces": True})
        return await self.tracker(sender, query)

    async def trigger_intent(self, sender: str, body: Trigger, query: Shown) -> Json:
        """Answer an intent that the user has not sent."""
        if body.name not in self._project.domain.intents:
            raise HTTPException(404, f"The intent {body.name[:80]} is not in the domain.")
        signal = {"intent": body.name, "entities": json_safe(body.entities)}
        turn = await self._signal(sender, signal | {"is_collected": not query.output_channel})
        messages = [
            {"recipient_id": sender, **item} for one in turn.replies for item in items_of(one)
        ]
        told = {} if query.output_channel else {"messages": messages}
        return {"tracker": await self.tracker(sender, query), **told}

    def _guard(self, request: Request) -> None:
        if not self._access.is_token(request.query_params.get("token", "")):
            self._access.require_trust(request)

    async def _signal(self, sender: str, signal: Json) -> Any:
        conversation = await asyncio.to_thread(self._conversation, sender)
        event = Event(
            kind="signal", conversation=conversation, signal=signal, origin={"sender": sender}
        )
        return await self._service.answer(event, "rasa_api")

    def _conversation(self, sender: str) -> str:
        """The REST channel's, or else the one that Slack's or Telegram's sender has."""
        service, own = self._service, visitors_conversation(checked_id(sender)) or f"rest:{sender}"
        others = [sender, f"telegram:{sender}:{sender}"]
        if "slack" in service.channels:
            others += service.archive.latest_like("slack:", f":{sender}:")
        return next((one for one in (own, *others) if service.store.load(one).turns), own)

    def _tracker(self, sender: str, shown: Shown) -> Json:
        """The stored turns have every event, and the snapshot only the latest."""
        conversation, store = self._conversation(sender), self._service.store
        kept = Memory.of(store.load(conversation))
        tracker, events = Tracker(self._project.domain, kept.events), list[Json]()
        for turn in store.history(conversation) if shown.include_events != "NONE" else ():
            events = [] if turn.why.get("replaces") or "reset" in turn.acts else events
            events += turn.why.get("events", [])
        restarts = [at for at, event in enumerate(events, 1) if event["event"] == "restart"]
        views: dict[str, Any] = {
            "AFTER_RESTART": lambda: events[max(restarts, default=0) :],
            "ALL": lambda: events,
            "APPLIED": lambda: Tracker(self._project.domain, events).applied,
            "NONE": lambda: None,
        }
        return tracker.as_json(sender) | {"events": views[shown.include_events]()}


def _checked(body: Events) -> list[Json]:
    try:
        events = checked_events(
            json_safe(body.root if isinstance(body.root, list) else [body.root])
        )
    except ActionError as error:
        raise InputError(f"{str(error).capitalize()}.") from None
    if not events:
        raise InputError("Send an event, or a list of them.")
    return events
