"""Replay scripts: dialogues with what each turn should do."""

from collections.abc import Iterator
from datetime import date, datetime
from pathlib import Path
from typing import Any

from pydantic import Field, field_validator

from chinwag.config.files import read_text
from chinwag.config.loading import load_yaml
from chinwag.config.schema import Section
from chinwag.errors import ConfigError
from chinwag.records import Mode, Turn


class Expectation(Section):
    """Only what is named is checked. `task: null` and a null slot expect there to be none."""

    mode: Mode | None = None
    task: str | None = None
    slots: dict[str, Any] = Field(default_factory=dict)
    says: list[str] = Field(default_factory=list)
    never_says: list[str] = Field(default_factory=list)
    acts: list[str] = Field(default_factory=list)
    actions: list[str] | None = None

    @field_validator("says", "never_says", "acts", "actions", mode="before")
    @classmethod
    def _one_or_many(cls, value: Any) -> Any:
        return [value] if isinstance(value, str | int | float) else value

    def differences(self, turn: Turn) -> Iterator[str]:
        for name in ("mode", "task"):
            wanted, found = getattr(self, name), getattr(turn, name)
            if name in self.model_fields_set and wanted != found:
                yield f"{name}: expected {_shown(wanted)}, got {_shown(found)}"
        # State lists the task that was spoken of last at its end, be it open or just finished.
        slots = turn.state.get(self.task or "", [{}, *turn.state.values()][-1])
        for slot, wanted in self.slots.items():
            if _shown(wanted).casefold() != _shown(slots.get(slot)).casefold():
                yield f"slot {slot}: expected {_shown(wanted)}, got {_shown(slots.get(slot))}"
        said = turn.reply.casefold()
        yield from (
            f"the reply should say “{text}”" for text in self.says if text.casefold() not in said
        )
        yield from (
            f"the reply should not say “{text}”"
            for text in self.never_says
            if text.casefold() in said
        )
        yield from (
            f"acts: expected {act} among {turn.acts}" for act in self.acts if act not in turn.acts
        )
        if self.actions is not None and self.actions != (
            ran := [call.name for call in turn.actions]
        ):
            yield f"actions: expected {self.actions}, got {ran}"


class Step(Section):
    user: str
    expect: Expectation = Expectation()


class Dialogue(Section):
    name: str | None = None
    now: datetime | None = None
    turns: list[Step] = Field(min_length=1)


class Script(Section):
    dialogues: list[Dialogue] = Field(min_length=1)


def is_transcript(file: Path) -> bool:
    return file.suffix.lower() not in (".yml", ".yaml")


def read_script(file: Path) -> list[Dialogue]:
    if not is_transcript(file):
        return load_yaml(file, Script).dialogues
    if not (lines := [line for line in read_text(file).splitlines() if line.strip()]):
        raise ConfigError(f"{file} has no lines to replay.")
    return [Dialogue(name=file.stem, turns=[Step(user=line) for line in lines])]


def _shown(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return (
        "nothing" if value is None else value.isoformat() if isinstance(value, date) else str(value)
    )
