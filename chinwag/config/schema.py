"""What `bot.yml` may hold. Each docstring under a key is its help in an editor."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, Self, TypeVar
from zoneinfo import ZoneInfo

from pydantic import (
    Field,
    PrivateAttr,
    ValidationInfo,
    field_validator,
    model_validator,
)

from chinwag.config.fields import BotPath, Scalar, Section, Texts
from chinwag.config.task_schema import Slot, SlotType, Task
from chinwag.config.templates import listed

if TYPE_CHECKING:
    from chinwag.config.rasa.project import Project

__all__ = [
    "ActionSettings", "Bot", "Chat", "Endpoint", "Explaining", "Handoff", "Question", "Scalar",
    "Section", "Slot", "SlotType", "Task", "Texts", "Voice",
]  # fmt: skip

CONCIERGES = ("restaurant", "hotel", "attraction", "train", "taxi")

Shared = TypeVar("Shared")


def _as_switch(value: Any) -> Any:
    return {"on": True, "off": False, "yes": True, "no": False}.get(str(value).lower(), value)


def _as_switch_or_model(value: Any) -> Any:
    if isinstance(switch := _as_switch(value), bool):
        return {"enabled": switch}
    return {"model": value} if isinstance(value, str) else value


class ActionSettings(Section):
    url: str | None = None
    """Makes it an HTTP call. It may hold {slot} and ${ENVIRONMENT_VARIABLE}."""
    method: Literal["GET", "POST", "PUT", "PATCH", "DELETE"] = "POST"
    headers: dict[str, str] = Field(default_factory=dict)
    body: dict[str, Any] | None = None
    """The JSON to send. By default, the slots."""
    timeout: float | None = Field(default=None, gt=0)
    """Seconds, in place of `action_timeout`."""


class Question(Section):
    ask: Texts = Field(min_length=1)
    """Ways to ask it."""
    answer: str
    urgent: bool = False
    """It is said first whenever a message may be about it, even one that a task takes."""


class Endpoint(Section):
    url: str
    """An OpenAI-compatible API, as in http://localhost:11434/v1."""
    model: str
    key: str | None = None
    """Sent as a bearer token. Write it as ${ENVIRONMENT_VARIABLE}."""
    timeout: float = Field(default=10, gt=0)
    """Seconds, after which a stored reply is used."""
    options: dict[str, Any] = Field(default_factory=dict)
    """More fields for each request, such as temperature or n."""


class Chat(Section):
    enabled: bool = True
    replies: BotPath | None = None
    """A JSON Lines file of chat replies, or a folder of them, beside the built-in ones."""
    built_in_replies: bool = True
    """`false` leaves only your own replies, unless `generator` is given."""
    corpora: bool = False
    """Also reply from the corpora that `chinwag data` has installed."""
    ranker: BotPath | None = None
    """A file from `chinwag train-ranker`, in place of the shipped dual encoder."""
    generator: Endpoint | bool | str | None = None
    """What writes a reply when none fits: `false`, a model's name or folder, or an endpoint."""

    _may_be_a_switch = field_validator("generator", mode="before")(_as_switch)


class Explaining(Section):
    enabled: bool | None = None
    """By default, they are on for a bot that uses the built-in chat replies."""
    model: str | None = None
    """A file from `chinwag train-explainer`, or any T5's name or folder."""
    offers: bool = True
    """Once in a conversation, offer a task that the user is likely to need next."""
    seconds: float = Field(default=2, gt=0)
    """How long a chat turn waits for them."""


class Voice(Section):
    enabled: bool | None = None
    """By default, if the `voice` extra is installed. With `true`, `serve` loads it at its start."""
    model: str = "openai/whisper-base.en"
    """A Whisper's name or folder."""
    words: Texts = Field(default_factory=list)
    """Names to listen for, beside the bot's own choices and rows."""
    manner: BotPath | None = None
    """A file from `chinwag train-voice`, in place of the shipped one in ranking."""


class Handoff(Section):
    webhook: str | None = None
    """Where to tell the staff that they are wanted. It may hold ${ENVIRONMENT_VARIABLE}."""
    headers: dict[str, str] = Field(default_factory=dict)
    wait_minutes: float = Field(default=30, gt=0)
    """If the staff are silent for this long, the bot answers the user's next message."""


class Bot(Section):
    name: str
    """What the bot calls itself, and the name that its conversations are stored under."""
    about: str | None = None
    """Its answer to "what is this?"."""
    greeting: str | None = None
    """Its first line, and its answer to "hello"."""
    contact: str | None = None
    """Its answer to a user who wants a person."""
    language: str = "en"
    """Of its examples. Any other than English selects a multilingual encoder.

    With `en-US`, dates and times are read and worded as Americans write them.
    """
    timezone: str | None = None
    """Such as Europe/London. By default, the machine's."""
    tasks: dict[str, Task] = Field(default_factory=dict)
    faq: list[Question] | BotPath = Field(default_factory=list)
    """Questions with their answers, or a CSV file of them."""
    docs: BotPath | None = None
    """A folder of Markdown to quote answers from."""
    actions: dict[str, ActionSettings] = Field(default_factory=dict)
    """HTTP calls, and the timeouts of other actions."""
    action_server: str | None = None
    """The webhook of a rasa-sdk action server, for any action not found elsewhere."""
    action_timeout: float = Field(default=30, gt=0)
    """Seconds."""
    expire_after_minutes: float = Field(default=720, gt=0)
    """An unfinished task is dropped after this long a silence."""
    handoff: Handoff | None = None
    """Under `serve`, a user who asks for a person is passed to the staff."""
    keep_days: float | None = Field(default=None, gt=0, le=36500)
    """`serve` erases whatever was stored longer ago. By default, all is kept."""
    phrases: dict[str, str] = Field(default_factory=dict)
    """Replacements for built-in phrases."""
    small_talk: dict[str, Texts] = Field(default_factory=dict)
    """Replacements for built-in answers, by topic. An empty list switches a topic off."""
    chat: Chat = Chat()
    """`false` keeps the bot to its tasks and questions."""
    commonsense: bool | BotPath = True
    """`false` uses no everyday assertions. A TSV file of your own adds to them."""
    explanations: Explaining = Explaining()
    """Guesses at why the user said something and what follows: `false`, a model, or settings."""
    voice: Voice = Voice()
    """Speech in: `false`, or settings."""
    neural: BotPath | None = None
    """A file from `chinwag train --neural`, if not the neural.safetensors beside this one."""
    router: str = "classifier"
    """With `two_in_one`, GPT-2 itself tells chat from tasks, and writes the chat's replies."""
    skills: list[str] = Field(
        default=["tasks", "faq", "small_talk", "manner", "retrieval", "generation"], min_length=1
    )
    ranker: str = "highest_score"
    enrichers: dict[str, str] = Field(default_factory=dict)
    store: str | None = None
    """A plug-in that keeps the conversations, in place of SQLite."""
    channels: Texts = Field(default_factory=list)
    """Plug-in channels for `serve`. Slack and Telegram need only their tokens."""

    _file: Path = PrivateAttr(default=Path("bot.yml"))
    _rasa: Any = PrivateAttr(default=None)
    _shared: dict[Any, Any] = PrivateAttr(default_factory=dict)

    @field_validator("chat", mode="before", json_schema_input_type=bool | Chat)
    @classmethod
    def _chat_is_a_switch(cls, value: Any) -> Any:
        return {"enabled": switch} if isinstance(switch := _as_switch(value), bool) else value

    _explanations_in_short = field_validator(
        "explanations", mode="before", json_schema_input_type=bool | str | Explaining
    )(_as_switch_or_model)
    _voice_in_short = field_validator(
        "voice", mode="before", json_schema_input_type=bool | str | Voice
    )(_as_switch_or_model)

    @field_validator("timezone")
    @classmethod
    def _zone_exists(cls, name: str | None) -> str | None:
        try:
            return name and ZoneInfo(name).key
        except (KeyError, ValueError, OSError):
            raise ValueError(f"there is no time zone {name}. Name one like Europe/London") from None

    @model_validator(mode="after")
    def _note_file(self, info: ValidationInfo) -> Self:
        self._file = (info.context or {}).get("file", self._file)
        self._rasa = (info.context or {}).get("rasa")
        return self

    @property
    def rasa(self) -> "Project | None":
        """The Rasa project that it stands for, if it has no bot.yml."""
        project: Project | None = self._rasa
        return project

    @property
    def is_english(self) -> bool:
        return re.split("[-_]", self.language.lower())[0] in ("en", "eng", "english")

    @property
    def is_american(self) -> bool:
        return re.split("[-_]", self.language.lower()) == ["en", "us"]

    @property
    def zone(self) -> ZoneInfo | None:
        return ZoneInfo(self.timezone) if self.timezone else None

    @property
    def file(self) -> Path:
        return self._file

    @property
    def folder(self) -> Path:
        return self._file.parent

    @property
    def is_two_in_one(self) -> bool:
        return self.router == "two_in_one"

    @property
    def abilities(self) -> str:
        """Completes "I can ..."."""
        things = [self.describe(name) for name in self.tasks]
        things += ["answer questions"] * bool(self.faq or self.docs)
        things += ["do what I was set up for"] * bool(self.rasa)
        return listed(things, "or") or "chat"

    def is_concierges(self, name: str) -> bool:
        """Whether it is one of the bundled bot's five tasks, or a copy with another table."""
        task = self.tasks[name]
        is_alike = name in CONCIERGES and task.table and task.action in ("book", None)
        return task.is_gpt2s_alone and bool(is_alike)

    def describe(self, task: str) -> str:
        return self.tasks[task].description or task.replace("_", " ")

    def but(self, **changes: Any) -> Self:
        """A copy, which shares none of the parts that were made for this one."""
        copy = self.model_copy(update=changes)
        copy._shared = {}
        return copy

    def with_engine(self, engine: str) -> Self:
        tasks = {
            name: one.model_copy(update={"engine": engine}) for name, one in self.tasks.items()
        }
        return self.but(tasks=tasks)

    def shared(self, make: Callable[["Bot"], Shared]) -> Shared:
        """`make(self)`, made once for all the parts of this bot that need it."""
        if make not in self._shared:
            self._shared[make] = make(self)
        made: Shared = self._shared[make]
        return made
