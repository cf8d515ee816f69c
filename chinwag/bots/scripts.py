"""Replay scripts: dialogues with what each turn should do."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from decimal import Decimal
from io import StringIO
from pathlib import Path
from typing import Any, Self

from pydantic import Field, field_validator, model_validator
from ruamel.yaml import YAML
from ruamel.yaml.scalarstring import DoubleQuotedScalarString

from chinwag.config.files import read_text
from chinwag.config.loading import load_yaml
from chinwag.config.reading import NUMBER
from chinwag.config.schema import Section
from chinwag.errors import ConfigError, InputError
from chinwag.masking import MASK
from chinwag.records import ActionCall, Mode, Turn

STRAIGHT = str.maketrans("\u2018\u2019\u201c\u201d\u2013\u2014", "''\"\"--")


class Expectation(Section):
    """Only what is named is checked. `task: null` and a null slot expect there to be none."""

    mode: Mode | None = None
    skill: str | None = None
    task: str | None = None
    slots: dict[str, Any] = Field(default_factory=dict)
    says: list[str] = Field(default_factory=list)
    never_says: list[str] = Field(default_factory=list)
    acts: list[str] = Field(default_factory=list)
    actions: list[str] | None = None
    arguments: dict[str, Any] = Field(default_factory=dict)

    @field_validator("says", "never_says", "acts", "actions", mode="before")
    @classmethod
    def _one_or_many(cls, value: Any) -> Any:
        return [value] if isinstance(value, str | int | float) else value

    def differences(self, turn: Turn) -> Iterator[str]:
        for name in ("mode", "skill", "task"):
            wanted, found = getattr(self, name), getattr(turn, name)
            if name in self.model_fields_set and wanted != found:
                yield f"{name}: expected {_shown(wanted)}, got {_shown(found)}"
        # State lists the task that was spoken of last at its end, be it open or just finished.
        slots = turn.state.get(self.task or "", [{}, *turn.state.values()][-1])
        yield from _unequal("slot", self.slots, slots)
        yield from self._in_words(_plain(turn.reply))
        for act in self.acts:
            if act not in turn.acts:
                yield f"acts: expected {act} among {turn.acts}"
        yield from self._in_actions(turn.actions)

    def _in_words(self, said: str) -> Iterator[str]:
        for text in self.says:
            if _plain(text) not in said:
                yield f"the reply should say “{text}”"
        for text in self.never_says:
            if _plain(text) in said:
                yield f"the reply should not say “{text}”"

    def _in_actions(self, calls: list[ActionCall]) -> Iterator[str]:
        ran = [call.name for call in calls]
        if self.actions is not None and self.actions != ran:
            yield f"actions: expected {self.actions}, got {ran}"
        if calls:
            yield from _unequal("argument", self.arguments, calls[-1].arguments)
        elif self.arguments:
            yield "arguments: no action ran"


class Given(Section):
    """How an action ends, in place of running it."""

    action: str
    result: dict[str, Any] = Field(default_factory=dict)
    refusal: str | None = None
    slot: str | None = None
    fails: bool = False

    @model_validator(mode="after")
    def _ends_one_way(self) -> Self:
        if bool(self.result) + (self.refusal is not None) + self.fails > 1:
            raise ValueError("give only one of `result`, `refusal` and `fails`")
        if self.slot and self.refusal is None:
            raise ValueError("`slot` needs a `refusal`")
        return self


class Step(Section):
    user: str
    given: list[Given] = Field(default_factory=list)
    expect: Expectation = Expectation()


class Dialogue(Section):
    name: str | None = None
    now: datetime | None = None
    run_actions: bool = True
    turns: list[Step] = Field(min_length=1)


class Script(Section):
    dialogues: list[Dialogue] = Field(min_length=1)


def is_transcript(file: Path) -> bool:
    return file.suffix.lower() not in (".yml", ".yaml")


def read_script(file: Path) -> list[Dialogue]:
    if not is_transcript(file):
        return load_yaml(file, Script).dialogues
    if not (lines := [*filter(None, map(str.strip, read_text(file).splitlines()))]):
        raise ConfigError(f"{file} has no lines to replay.")
    return [Dialogue(name=file.stem, turns=[Step(user=line) for line in lines])]


def script_of(conversations: Iterable[tuple[str, Sequence[Turn]]]) -> str:
    """Named conversations as a script that expects them to go the same way again.

    Its actions end as they did then, and none of them runs.
    """
    dialogues = []
    for name, turns in conversations:
        if answered := [turn for turn in turns if turn.text and turn.skill != "agent"]:
            clock = {"now": f"{answered[0].at:%Y-%m-%dT%H:%M}"} if answered[0].at else {}
            steps = [*map(_step, answered, [answered[0], *answered])]
            dialogues.append({"name": name, **clock, "run_actions": False, "turns": steps})
    if not dialogues:
        raise InputError("There is no message that the bot has answered, so nothing to replay.")
    return as_script(dialogues)


def as_script(dialogues: Sequence[dict[str, Any]]) -> str:
    yaml, text = YAML(), StringIO()
    yaml.width, yaml.default_flow_style = 4096, None
    yaml.indent(sequence=4, offset=2)
    yaml.dump({"dialogues": _quoted(list(dialogues))}, text)
    return text.getvalue()


def _quoted(data: Any) -> Any:
    """Else the reader would take a text's own curly quotes for a word processor's doing."""
    if isinstance(data, dict):
        return {key: _quoted(value) for key, value in data.items()}
    if isinstance(data, list):
        return [*map(_quoted, data)]
    is_curly = isinstance(data, str) and data.startswith(("\u201c", "\u2018"))
    return DoubleQuotedScalarString(data) if is_curly else data


def _step(turn: Turn, before: Turn) -> dict[str, Any]:
    """It does not expect the wording, which an author changes freely."""
    slots = [{}, *turn.state.values()][-1] if turn.task is None else turn.state.get(turn.task, {})
    expect: dict[str, Any] = {"mode": turn.mode, "task": turn.task}
    if slots := {slot: held for slot, held in slots.items() if MASK not in str(held)}:
        expect["slots"] = slots
    if turn.mode == "task":
        expect |= {"acts": turn.acts, "actions": [call.name for call in turn.actions]}
    given = [{"action": call.name, **_ending(call, turn, before)} for call in turn.actions]
    return {"user": turn.text, **({"given": given} if given else {}), "expect": expect}


def _ending(call: ActionCall, turn: Turn, before: Turn) -> dict[str, Any]:
    """A refusal is not stored, but its slot is the one that the task has lost."""
    if call.result is not None:
        return {"result": call.result}
    if "refuse" not in turn.acts:
        return {"fails": True}
    left, held = turn.state.get(turn.task or "", {}), before.state.get(turn.task or "", {})
    lost = [slot for slot in call.arguments if slot not in left] if turn.task else []
    slot = next((slot for slot in [*held, *lost] if slot in lost), None)
    return {"refusal": "That was refused.", **({"slot": slot} if slot else {})}


def _unequal(kind: str, expected: dict[str, Any], found: dict[str, Any]) -> Iterator[str]:
    for name, wanted in expected.items():
        if _values(wanted) != _values(found.get(name)):
            yield f"{kind} {name}: expected {_shown(wanted)}, got {_shown(found.get(name))}"


def _values(held: Any) -> Counter[str | Decimal]:
    """The same whatever the letter case, the order of a list or the zeros after a point."""
    items = [] if held is None else held if isinstance(held, list) else [held]
    texts = (_plain(_shown(item)) for item in items)
    return Counter(Decimal(text) if NUMBER.fullmatch(text) else text for text in texts)


def _plain(text: str) -> str:
    """Else a `never_says` that was pasted with a curly apostrophe would always pass."""
    text = unicodedata.normalize("NFKC", text).casefold().translate(STRAIGHT)
    return re.sub(r"\s+", " ", text)


def _shown(value: Any) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_shown, value))}]"
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "nothing" if value is None else str(value)
