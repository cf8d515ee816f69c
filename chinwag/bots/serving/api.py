"""`/v1`: the API for the author's own back end, and for the inspector."""

import asyncio
from functools import partial

from pydantic import Field
from starlette.exceptions import HTTPException
from starlette.responses import Response

from chinwag.agent.limits import checked_id
from chinwag.agent.store.archive import Summary
from chinwag.audio.clips import LARGEST_BYTES
from chinwag.bots.scripts import script_of
from chinwag.bots.serving.access import Access
from chinwag.bots.serving.operations import Input, Operation
from chinwag.bots.serving.service import Service
from chinwag.errors import InputError
from chinwag.records import Event, Record, Turn

# A conversation whose id ended so could not be read or erased.
RESERVED = ("/handoff", "/script", "/explanations")
LAST_NUMBER = 2**31 - 1


class Retriable(Input):
    id: str | None = None
    """Makes a retry safe: the same id gets the same turn, and nothing runs twice."""


class NewMessage(Retriable):
    text: str


class StaffReply(NewMessage):
    speaker: str | None = None
    """The name that the user sees."""


class Span(Input):
    after: int = Field(default=0, ge=0, le=LAST_NUMBER)
    """Only the turns after this number."""
    last: int | None = Field(default=None, ge=1, le=LAST_NUMBER)
    """Only this many of the latest."""


class Which(Input):
    turn: int = Field(default=0, ge=0, le=LAST_NUMBER)
    """Its number. By default, the last."""


class Listing(Input):
    limit: int = Field(default=50, ge=1, le=1000)
    with_staff: bool = False
    """Only those in which the bot is paused."""


class Transcript(Record):
    turns: list[Turn]


class Conversations(Record):
    conversations: list[Summary]


class Guesses(Record):
    explanations: dict[str, str]


class About(Record):
    name: str
    greeting: str
    hears: bool


class Forgotten(Record):
    forgotten: bool


class Api:
    def __init__(self, service: Service, access: Access) -> None:
        self._service, self._access = service, access

    def operations(self) -> list[Operation]:
        own = partial(Operation, guard=self._access.require_trust, needs="token")
        one = "/v1/conversations/{id:path}"
        return [
            own("POST", f"{one}/messages", self.send_message),
            own("POST", f"{one}/audio", self.send_recording, largest=LARGEST_BYTES),
            own("POST", f"{one}/replies", self.reply_as_staff),
            own("POST", f"{one}/handoff", self.take_over),
            own("DELETE", f"{one}/handoff", self.hand_back),
            own("GET", f"{one}/script", self.read_as_script),
            own("GET", f"{one}/explanations", self.explain_turn),
            own("GET", one, self.read_conversation),
            own("DELETE", one, self.forget_conversation),
            own("GET", "/v1/conversations", self.list_conversations),
            own("GET", "/v1/bot", self.describe_bot),
        ]

    async def send_message(self, id: str, body: NewMessage) -> Turn:
        """Send the user's message.

        The turn is stored before it is returned. A new id starts a conversation."""
        event = Event(conversation=_unreserved(id), text=body.text, id=body.id)
        return await self._service.answer(event, "api")

    async def send_recording(self, id: str, query: Retriable, clip: bytes) -> Turn:
        """Send the user's spoken message.

        The body is the file itself. If nothing is heard, the turn is number 0 and not stored."""
        event = Event(conversation=_unreserved(id), clip=clip, id=query.id)
        return await self._service.answer(event, "api")

    async def reply_as_staff(self, id: str, body: StaffReply) -> Turn:
        """Answer as a member of staff.

        It reaches the user on their own channel, and pauses the bot."""
        return await self._from_staff(Event(kind="staff", conversation=id, **body.model_dump()))

    async def take_over(self, id: str) -> Turn:
        """Pause the bot."""
        return await self._from_staff(Event(kind="take_over", conversation=id))

    async def hand_back(self, id: str) -> Turn:
        """Hand back to the bot.

        It asks any open question again."""
        return await self._from_staff(Event(kind="hand_back", conversation=id))

    async def read_conversation(self, id: str, query: Span) -> Transcript:
        """Read the stored turns.

        Secrets are masked. An unknown conversation has none."""
        history = self._service.store.history
        return Transcript(
            turns=await asyncio.to_thread(history, checked_id(id), query.last, query.after)
        )

    async def read_as_script(self, id: str) -> Response:
        """Get the conversation as a replay script."""
        turns = (await self.read_conversation(id, Span())).turns
        script = await asyncio.to_thread(script_of, [(id, turns)])
        return Response(script, media_type="application/yaml")

    async def explain_turn(self, id: str, query: Which) -> Guesses:
        """Guess at what lies behind the user's message.

        Its cause, subsequent event, prerequisite, motivation and reaction. None if they are off."""
        return Guesses(explanations=await self._service.agent.explain(checked_id(id), query.turn))

    async def forget_conversation(self, id: str) -> Forgotten:
        """Erase the conversation, with the records of its actions."""
        return Forgotten(forgotten=await self._service.forget(checked_id(id)))

    async def list_conversations(self, query: Listing) -> Conversations:
        """List the latest conversations."""
        latest = self._service.archive.latest
        return Conversations(
            conversations=await asyncio.to_thread(latest, query.limit, query.with_staff)
        )

    async def describe_bot(self) -> About:
        """Get the bot's name and greeting."""
        return about(self._service)

    async def _from_staff(self, event: Event) -> Turn:
        if not (await self.read_conversation(event.conversation, Span(last=1))).turns:
            raise HTTPException(404, "There is no such conversation.")
        return await self._service.answer(event, "staff")


def about(service: Service) -> About:
    return About(name=service.bot.name, greeting=service.agent.greeting, hears=service.hears)


def _unreserved(id: str) -> str:
    if id.endswith(RESERVED):
        raise InputError(f"A conversation's id cannot end in /{id.rpartition('/')[2]}.")
    return id
