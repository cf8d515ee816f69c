"""What the public chat page calls. A visitor gets replies only, and only their own."""

import asyncio
import hashlib
import hmac
import secrets

from starlette.exceptions import HTTPException
from starlette.requests import Request

from chinwag.bots.serving.access import Access, bearer
from chinwag.bots.serving.api import About, NewMessage, Retriable, Span, about
from chinwag.bots.serving.operations import Operation
from chinwag.bots.serving.service import Service
from chinwag.records import Event, Record, Reply, Staff, Turn

TURNS_SHOWN = 200
LARGEST_CLIP = 5_000_000  # bytes. A browser makes 2 MB of the longest recording


class Welcome(About):
    visitor: str
    origins: list[str]
    """The sites whose pages the widget may give a reply's payloads."""


class Shown(Record):
    number: int
    text: str
    replies: list[Reply]
    speaker: str | None
    staff: Staff | None
    id: str | None


class Page(Record):
    turns: list[Shown]


class Visitors:
    def __init__(self, service: Service, access: Access) -> None:
        self._service, self._access, self._key = service, access, service.store.key("visitors")

    def operations(self) -> list[Operation]:
        admit = self._access.admit_visitor
        return [
            Operation("POST", "/chat/visitors", self.welcome_visitor, admit),
            Operation("POST", "/chat/messages", self.send_as_visitor, admit, "visitor"),
            Operation("POST", "/chat/audio", self.speak_as_visitor, admit, "visitor", LARGEST_CLIP),
            Operation("GET", "/chat/messages", self.read_as_visitor, admit, "visitor"),
        ]

    async def welcome_visitor(self) -> Welcome:
        """Start a public chat.

        `visitor` is the bearer token for its messages. Nothing is stored until the first."""
        name = secrets.token_urlsafe(18)
        token, origins = f"{name}.{self._signed(name)}", [*self._access.origins]
        return Welcome(visitor=token, origins=origins, **about(self._service).model_dump())

    async def send_as_visitor(self, request: Request, body: NewMessage) -> Shown:
        """Send a visitor's message."""
        event = Event(conversation=self._conversation(request), text=body.text, id=body.id)
        self._service.rate.spend(event.conversation)
        return self._shown(await self._service.answer(event, "web"))

    async def speak_as_visitor(self, request: Request, query: Retriable, clip: bytes) -> Shown:
        """Send a visitor's spoken message."""
        event = Event(conversation=self._conversation(request), clip=clip, id=query.id)
        self._service.rate.spend(event.conversation)
        return self._shown(await self._service.answer(event, "web"))

    async def read_as_visitor(self, request: Request, query: Span) -> Page:
        """Read a visitor's own chat, with anything that the staff have said."""
        last, history = min(query.last or TURNS_SHOWN, TURNS_SHOWN), self._service.store.history
        turns = await asyncio.to_thread(history, self._conversation(request), last, query.after)
        return Page(turns=[self._shown(turn) for turn in turns])

    def _conversation(self, request: Request) -> str:
        """Its id is in logs and lists, so the token cannot be worked out from it."""
        name, _, signature = bearer(request).partition(".")
        if not hmac.compare_digest(signature.encode(), self._signed(name).encode()):
            why = "That visitor token is not from this bot. Get one from POST /chat/visitors."
            raise HTTPException(401, why, {"WWW-Authenticate": "Bearer"})
        return f"web:{hashlib.sha256(name.encode()).hexdigest()[:24]}"

    def _signed(self, name: str) -> str:
        return hmac.new(
            self._key, f"{self._service.bot.name} {name}".encode(), "sha256"
        ).hexdigest()[:32]

    def _shown(self, turn: Turn) -> Shown:
        speaker = (
            (turn.speaker or self._service.say("staff_name")) if turn.skill == "staff" else None
        )
        return Shown(
            number=turn.number,
            text=turn.text,
            replies=turn.replies,
            speaker=speaker,
            staff=turn.staff,
            id=turn.id,
        )
