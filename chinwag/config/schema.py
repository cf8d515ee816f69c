"""What `bot.yml` may hold. docs/bots.md describes each key."""

from datetime import time
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    ValidationInfo,
    field_validator,
    model_validator,
)

from chinwag.config.templates import listed, placeholders


def _beside_the_file(path: Path, info: ValidationInfo) -> Path:
    found: Path = (info.context or {}).get("folder", Path()) / path.expanduser()
    if not found.exists():
        raise ValueError(f"{found} does not exist")
    return found


BotPath = Annotated[Path, AfterValidator(_beside_the_file)]


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True)


class Slot(Section):
    type: Literal["choice", "number", "date", "time", "text"]
    ask: str | None = None
    label: str | None = None
    optional: bool = False
    unless: str | None = None
    values: dict[str, list[str]] = Field(default_factory=dict)
    synonyms: dict[str, list[str]] = Field(default_factory=dict)
    say: dict[str, str] = Field(default_factory=dict)
    min: int | None = None
    max: int | None = None
    match: Literal["equal", "at_least", "at_most"] = "equal"
    usually_after: time | None = None
    within: str | None = None

    @field_validator("values", mode="before")
    @classmethod
    def _list_has_no_synonyms(cls, values: Any) -> Any:
        return {str(value): [] for value in values} if isinstance(values, list) else values

    @model_validator(mode="after")
    def _required_slots_can_be_asked(self) -> Self:
        if not self.optional and self.ask is None:
            raise ValueError("a slot needs `ask`, or `optional: true`")
        return self


class Task(Section):
    description: str
    engine: Literal["neural"] = "neural"
    slots: dict[str, Slot] = Field(default_factory=dict)
    table: BotPath | None = None
    key: str = "name"
    offer: str | None = None
    details: dict[str, str] = Field(default_factory=dict)
    propose: str | None = None
    confirm: str | None = None
    action: str | None = None
    reply: str | None = None

    @model_validator(mode="after")
    def _parts_agree(self) -> Self:
        if (self.action or self.propose) and not self.confirm:
            raise ValueError("a task with `action` or `propose` needs `confirm`")
        if self.confirm and not self.reply:
            raise ValueError("a task with `confirm` needs `reply`")
        if not (self.confirm or (self.table and self.offer)):
            raise ValueError("a task needs `confirm`, or `table` and `offer`")
        for name, slot in self.slots.items():
            if slot.unless and slot.unless not in self.slots:
                raise ValueError(f"slot `{name}` says `unless: {slot.unless}`, which is no slot")
        for template in (self.offer, self.confirm, self.reply, *self.details.values()):
            placeholders(template or "")
        return self


class Chat(Section):
    replies: BotPath | None = None


class Bot(Section):
    name: str
    about: str | None = None
    greeting: str | None = None
    tasks: dict[str, Task] = Field(default_factory=dict)
    chat: Chat = Chat()
    router: str = "classifier"
    skills: list[str] = Field(default=["tasks", "small_talk", "retrieval"], min_length=1)
    ranker: str = "highest_score"
    enrichers: dict[str, str] = Field(default_factory=dict)

    @property
    def abilities(self) -> str:
        """Completes "I can ..."."""
        return listed([task.description for task in self.tasks.values()], "or") or "chat"
