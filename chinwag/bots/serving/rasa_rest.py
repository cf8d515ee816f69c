"""Rasa's REST channel, so that chat widgets written for it work unchanged."""

import asyncio
import hashlib
import json
import secrets
from collections.abc import Iterator
from itertools import takewhile
from typing import Any

from starlette.requests import Request
from starlette.responses import Response

from chinwag.agent.limits import checked_id
from chinwag.agent.repeating import OVERDUE
from chinwag.bots.serving.access import Access, client_of
from chinwag.bots.serving.operations import Input, Operation
from chinwag.bots.serving.posting import replies_of
from chinwag.bots.serving.service import Service
from chinwag.records import COLLECTED, Event, Reply, Turn
from chinwag.skills.task.actions.results import json_safe

UNGUESSABLE = 20  # characters, as in a UUID or a socket's id
STAFF_TURNS = 50


class RasaMessage(Input):
    sender: str | None = None
    """Whoever knows it can go on with the conversation, so make it long and random."""
    message: str
    metadata: dict[str, Any] | None = None
    """For a Rasa project's actions."""


class RasaOptions(Input):
    stream: bool = False
    """One JSON object a line."""


class RasaRest:
    def __init__(self, service: Service, access: Access) -> None:
        self._service, self._access = service, access

    def operations(self) -> list[Operation]:
        return [
            Operation("GET", "/webhooks/rest/", self.rasa_status),
            Operation("POST", "/webhooks/rest/webhook", self.send_as_rasa),
        ]

    async def rasa_status(self) -> dict[str, str]:
        """Check Rasa's REST channel."""
        return {"status": "ok"}

    async def send_as_rasa(
        self, request: Request, body: RasaMessage, query: RasaOptions
    ) -> list[dict[str, Any]]:
        """Send a message as to Rasa's REST channel.

        Without a `sender` it starts a new conversation, whose sender is in `recipient_id`."""
        sender = checked_id(body.sender or secrets.token_urlsafe(18), "`sender`")
        conversation = self._conversation(request, sender)
        origin = {"sender": sender, "channel": "rest", "metadata": json_safe(body.metadata)}
        event = Event(
            conversation=conversation, text=body.message, is_up_to_date=False, origin=origin
        )
        turn = await self._service.answer(event, "rest")
        items = [
            {"recipient_id": sender, **item}
            for each in [*await self._unheard(event, turn), turn]
            for reply in replies_of(each, self._service.say)
            for item in items_of(reply)
        ]
        if query.stream:
            lines = "".join(f"{json.dumps(item)}\n" for item in items)
            return Response(lines, media_type="text/event-stream")  # type: ignore[return-value]
        return items

    def _conversation(self, request: Request, sender: str) -> str:
        """This channel has no password but the sender. Many widgets call everybody "user", so a
        visitor's short one counts only together with their address."""
        if self._access.is_trusted(request):
            # A Rasa project's back end and its widget speak of one sender.
            return (self._service.bot.rasa and visitors_conversation(sender)) or f"rest:{sender}"
        self._access.admit_visitor(request)
        # The header counts even from a proxy that is not trusted: a false one only sets apart.
        browser = [client_of(request), *map(request.headers.get, ("x-forwarded-for", "user-agent"))]
        conversation = visitors_conversation(sender) or _hashed([sender, browser])
        self._service.rate.spend(conversation)
        return conversation

    async def _unheard(self, event: Event, turn: Turn) -> list[Turn]:
        """This channel cannot speak first, so the staff's words wait for the next message."""
        if not turn.follows_staff:
            return []
        earlier = await asyncio.to_thread(
            self._service.store.history, event.conversation, STAFF_TURNS
        )
        before = [each for each in reversed(earlier) if each.number < turn.number]
        unheard = takewhile(lambda each: not each.text or OVERDUE in each.acts, before)
        # One that this very message has finished is among its replies already.
        told = [t for t in unheard if not (t.text and t.number == turn.number - 1)]
        return [each for each in reversed(told) if COLLECTED not in each.acts]


def visitors_conversation(sender: str) -> str | None:
    """None for a sender that is too short to stand for one visitor."""
    return _hashed([sender, None]) if len(sender) >= UNGUESSABLE else None


def _hashed(known_by: object) -> str:
    return f"rest:{hashlib.sha256(json.dumps(known_by).encode()).hexdigest()[:24]}"


def items_of(reply: Reply) -> Iterator[dict[str, Any]]:
    if reply.buttons:
        yield {"text": reply.text, "buttons": [button.model_dump() for button in reply.buttons]}
    else:
        yield from ({"text": part} for part in reply.text.strip().split("\n\n") if part)
    if reply.custom:
        yield {"custom": reply.custom}
    if reply.image:
        yield {"image": reply.image}
    if reply.attachment:
        yield {"attachment": reply.attachment}
