"""The immutable records that flow through a turn. This module imports nothing of chinwag's."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Literal
from uuid import uuid4

from pydantic import BaseModel, ConfigDict, Field

RECENT_EXCHANGES = 6
RESET = "/reset"  # the text of a turn that was one
COLLECTED = "collected"  # the act of a turn whose replies are for its caller, and not the user
PUBLIC = "is_public"  # the key in an address that is true if others can read the chat
VOICE = "voice"  # the key in a conversation's memory of how its user sounds

Mode = Literal["task", "chat"]
Staff = Literal["asked", "joined"]
# A server turns a `press` or a `voice` into a message or a notice before the agent gets it.
EventKind = Literal[
    "message", "press", "voice", "staff", "take_over", "hand_back", "notice", "reset", "signal"
]  # fmt: skip
Address = dict[str, Any]  # JSON that says where replies go: `channel`, and whatever that needs


class Record(BaseModel):
    model_config = ConfigDict(frozen=True)


class Button(Record, extra="allow"):
    title: str
    payload: str


class Reply(Record):
    text: str
    buttons: list[Button] = Field(default_factory=list)
    image: str | None = Field(default=None, exclude_if=lambda image: image is None)
    custom: dict[str, Any] | list[Any] | None = Field(
        default=None, exclude_if=lambda custom: custom is None
    )
    attachment: Any = Field(default=None, exclude_if=lambda attachment: attachment is None)

    @property
    def is_empty(self) -> bool:
        return not (self.text or self.buttons or self.image or self.custom or self.attachment)


class Event(Record):
    """What starts a turn: the user's message, the staff's doing, or a notice from a front end."""

    kind: EventKind = "message"
    conversation: str
    text: str = ""
    id: str | None = None  # the sender's, and the same when it is sent again
    speaker: str | None = None  # which member of staff
    address: Address | None = None
    is_up_to_date: bool = True  # whether the user can have heard what was said unprompted
    origin: dict[str, Any] = Field(default_factory=dict)  # a `sender`, `channel` and `metadata`
    signal: dict[str, Any] = Field(default_factory=dict)  # for a skill. Empty when a time has come.
    clip: bytes | None = Field(default=None, exclude=True, repr=False)  # in place of `text`


class Word(Record):
    word: str
    start: float  # seconds
    end: float
    emphasis: float
    confidence: float


class Audio(Record):
    """A spoken turn's `context.audio`."""

    arousal: float
    words: list[Word]
    seconds: float
    agitated: bool = False
    pitch: list[int | None] = Field(default_factory=list)  # Hz, evenly spread over `seconds`
    energy: list[int] = Field(default_factory=list)  # dB


@dataclass(frozen=True)
class Speech:
    """What a recording said, and how. `fit` rates replies for the voice, each from 0 to 1."""

    text: str
    audio: Audio
    memory: Any = None
    fit: Callable[[Sequence[str]], Any] = lambda replies: [0.0] * len(replies)


class UnsavedTurn(Record):
    """A turn as it stood when its action began."""

    event: Event
    skill: str
    engine: str | None
    replies: list[Reply]
    acts: tuple[str, ...]
    memory: Any
    task: str
    name: str
    arguments: dict[str, Any]
    result: dict[str, Any] | None = None


class ActionCall(Record):
    """A side effect. `result` is None unless it has run and succeeded."""

    name: str
    arguments: dict[str, Any]
    result: dict[str, Any] | None = None
    task: str = Field(default="", exclude=True)
    attempt: int = Field(default=0, exclude=True)  # tells apart two calls with the same arguments
    turn: UnsavedTurn | None = Field(default=None, exclude=True, repr=False)
    # More, from a skill for its own action.
    body: Any = Field(default=None, exclude=True, repr=False)


class Turn(Record):
    """Everything about one turn. Front ends, replay and the store all read this."""

    text: str
    mode: Mode
    skill: str
    engine: str | None = None
    replies: list[Reply]
    task: str | None = None
    state: dict[str, dict[str, Any]] = Field(default_factory=dict)
    acts: list[str] = Field(default_factory=list)
    actions: list[ActionCall] = Field(default_factory=list)
    context: dict[str, Any] = Field(default_factory=dict)
    why: dict[str, Any] = Field(default_factory=dict)
    timings_ms: dict[str, float] = Field(default_factory=dict)
    number: int = 0  # in its conversation, from 1
    at: datetime | None = None  # on the bot's clock
    id: str | None = Field(default=None, exclude_if=lambda id: id is None)
    speaker: str | None = Field(default=None, exclude_if=lambda speaker: speaker is None)
    staff: Staff | None = Field(default=None, exclude_if=lambda staff: staff is None)
    follows_staff: bool = Field(default=False, exclude=True)  # the turn before had no message

    @property
    def reply(self) -> str:
        """All that the bot said, as one text."""
        return " ".join(reply.text for reply in self.replies)


class Exchange(Record):
    user: str
    bot: str
    mode: Mode


class Conversation(Record):
    """The live snapshot: all that the next turn needs, however long the conversation is."""

    id: str
    token: str = Field(default_factory=lambda: uuid4().hex)  # unlike an id, never used twice
    turns: int = 0
    actions: int = 0  # how many have succeeded
    at: datetime | None = None  # when the last turn was, on the bot's clock
    recent: list[Exchange] = Field(default_factory=list)
    memory: dict[str, Any] = Field(default_factory=dict)  # JSON, under each skill's name
    address: Address | None = None
    staff: Staff | None = None  # unless it is None, the bot is paused
    staff_at: datetime | None = None  # when they were asked for, or last spoke
    due: datetime | None = None  # when a skill wants a turn of its own, on the bot's clock
    unsaved: UnsavedTurn | None = Field(default=None, exclude=True)

    @property
    def is_deep_in_chat(self) -> bool:
        """One exchange might be only a greeting."""
        return [exchange.mode for exchange in self.recent[-2:]] == ["chat", "chat"]

    def after(
        self,
        exchange: Exchange,
        memory: dict[str, Any],
        actions: int = 0,
        at: datetime | None = None,
    ) -> "Conversation":
        """This conversation one turn later."""
        return self.model_copy(
            update={
                "turns": self.turns + 1,
                "actions": self.actions + actions,
                "at": at,
                "recent": [*self.recent, exchange][-RECENT_EXCHANGES:],
                "memory": self.memory | memory,
                "unsaved": None,
            }
        )


@dataclass(frozen=True)
class Message:
    """What the user said, and where and when they said it."""

    text: str
    conversation: Conversation
    now: datetime
    context: Mapping[str, Any] = field(default_factory=dict)  # enrichers, run when first read
    speech: Speech | None = None  # unless it was typed
    origin: Mapping[str, Any] = field(default_factory=dict)
    is_public: bool = False  # other people can read it, and its answer

    @property
    def is_agitated(self) -> bool:
        return bool(self.speech and self.speech.audio.agitated)

    @property
    def last_reply(self) -> str:
        return "".join(exchange.bot for exchange in self.conversation.recent[-1:])

    @property
    def turns(self) -> tuple[str, ...]:
        """The last exchange, if there was one, and then this message."""
        last = [said for said in self.conversation.recent[-1:] if said.user or said.bot]
        return (*(text for exchange in last for text in (exchange.user, exchange.bot)), self.text)


@dataclass(frozen=True)
class Request:
    """All that an action may know. `key` is the same whenever a confirmation is retried."""

    arguments: Mapping[str, Any]
    task: str
    message: Message
    key: str = ""
    body: Any = None


@dataclass(frozen=True)
class Outcome:
    """How an action ended. Its call has a result only if it succeeded."""

    call: ActionCall
    is_unknown: bool = False  # it gave no answer in time, and may or may not have happened
    has_run: bool = True
    refusal: str | None = None  # its own words for the user
    refused_slot: str | None = None


@dataclass(frozen=True)
class Route:
    mode: Mode
    probability: float


@dataclass(frozen=True)
class Proposal:
    """What a skill would say and do. Nothing has happened until the agent picks it."""

    reply: Reply
    score: float = 1.0
    acts: tuple[str, ...] = ()
    memory: Any = None  # replaces the skill's own memory, unless None
    action: ActionCall | None = None
    engine: str | None = None
    mode: Mode | None = None  # for a claim, if not its skill's
    final: bool = False  # nothing may follow it, not even an open task's question
    why: Mapping[str, Any] = field(default_factory=dict)
    takes_all: bool = False  # the whole message is a value, so no part of it is a remark
    lead: tuple[Reply, ...] = ()  # said before `reply`
    secrets: tuple[str, ...] = ()  # words of the message that must not be stored


@dataclass(frozen=True)
class Progress:
    """Where a conversation's tasks stand."""

    task: str | None = None
    state: dict[str, dict[str, Any]] = field(default_factory=dict)
    question: Reply | None = None  # what to ask in order to go on
    due: datetime | None = None  # when its skill is to be signalled
