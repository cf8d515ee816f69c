"""What a task in `bot.yml` may hold. Each docstring under a key is its help in an editor."""

import re
from datetime import time
from typing import Any, Literal

from pydantic import Field, field_validator

from chinwag.config.fields import BotPath, Scalar, Scalars, Section, Texts

SlotType = str  # skills.task.kinds knows the names, and checking a bot holds it to them
SECRET_NAME = re.compile(
    r"(.*[_ -])?(pin|pass(word|code|phrase)|cv[cv]|otp|ssn|security[_ -]code|credit[_ -]card)"
    r"([_ -]number)?",
    re.IGNORECASE,
)


class Slot(Section):
    type: SlotType
    ask: str | None = None
    """The question for it. An optional slot without one is filled only if the user offers it."""
    label: str | None = None
    """What to call it in a sentence, if not its name."""
    why: str | None = None
    """The answer to "why do you need that?"."""
    optional: bool = False
    """The user may skip it."""
    many: bool = False
    """It holds a list."""
    default: Scalar | list[Scalar] | None = None
    """Its value unless the user gives another. It is not asked for."""
    when: dict[str, Scalars] = Field(default_factory=dict)
    """It applies only when each of these slots has one of these values."""
    unless: str | None = None
    """Another slot that makes this one unnecessary."""
    validator: str | None = None
    """A function in actions.py that checks the value. `validate_<slot>` needs no mention."""
    remember: bool = False
    """Later tasks with a slot of this name start with its value."""
    secret: bool = False
    """It is masked in logs and stored transcripts, and erased when its task ends.

    By default, if it is called something like `pin` or `password`.
    """
    values: dict[str, Texts] = Field(default_factory=dict)
    """A choice's values: a list, or a map from value to synonyms."""
    values_from: str | None = None
    """An action that returns the values that are on offer at present."""
    synonyms: dict[str, Texts] = Field(default_factory=dict)
    """Other words for the values in the table's column, or for a bool's `yes` and `no`."""
    say: dict[str, str] = Field(default_factory=dict)
    """How to word a value: {1: 1 night, other: "{} nights"}."""
    min: int | float | str | None = None
    """The least number, amount, duration, date or time, as in 4, "09:00" or tomorrow."""
    max: int | float | str | None = None
    """The greatest."""
    after: str | None = None
    """A slot of the same type that this one may not precede."""
    decimals: bool | None = None
    """Whether a number may have a fraction. By default, unless its question counts things."""
    tense: Literal["future", "past", "any"] | None = None
    """Which side of today a date lies. By default, the tense of its question."""
    currency: str | None = None
    """The sign for an amount of money, as in £."""
    regex: str | None = None
    """What a pattern must match."""
    match: Literal["equal", "at_least", "at_most"] = "equal"
    """How it is compared with the table's column."""
    column: str | None = None
    """The table's column that it is compared with, if not the one of its name."""
    usually_after: time | None = None
    """A time without am or pm is the first one from here."""
    within: str | None = None
    """A column of opening hours that a time must fall in."""

    @field_validator(
        "values", mode="before", json_schema_input_type=list[Scalar] | dict[str, Texts | None]
    )
    @classmethod
    def _list_has_no_synonyms(cls, values: Any) -> Any:
        return {str(value): [] for value in values} if isinstance(values, list) else values


class Amendment(Section):
    action: str
    """Gets the task's slots and the first action's results."""
    confirm: str | None = None
    """The question before it runs."""
    reply: str | None = None
    """What to say once it has succeeded."""


class Task(Section):
    description: str | None = None
    """Completes "I can ...". By default, the task's name."""
    examples: Texts = Field(default_factory=list)
    """Ways to ask for it. [value](slot) marks are allowed and never needed."""
    engine: Literal["authored", "neural"] = "authored"
    slots: dict[str, Slot] = Field(default_factory=dict)
    """Asked in this order, unless already given."""
    table: BotPath | None = None
    """A CSV, JSON or SQLite file to search."""
    table_name: str | None = None
    """Which table or view, in a SQLite file that has several."""
    key: str = "name"
    """The column that names a row."""
    offer: str | None = None
    """How to present a row."""
    details: dict[str, str] = Field(default_factory=dict)
    """How to answer a question about a row: a map from column to sentence."""
    propose: str | None = None
    """The question that follows an offer."""
    confirm: str | None = None
    """The details to read back. Without it, the action runs as soon as the slots are filled."""
    action: str | None = None
    """A function or rasa-sdk action in actions.py, or an entry under `actions`."""
    reply: str | None = None
    """What to say at the end. It may name slots and the action's results."""
    change: Amendment | None = None
    """How to change the task once it is finished."""
    cancel: Amendment | None = None
    """How to cancel the task once it is finished."""

    @property
    def is_gpt2s_alone(self) -> bool:
        """With no examples to learn from, the authored engine has no say in a neural task."""
        return self.engine == "neural" and not self.examples

    @field_validator("slots")
    @classmethod
    def _passwords_are_secret(cls, slots: dict[str, Slot]) -> dict[str, Slot]:
        return slots | {
            name: slot.model_copy(update={"secret": True})
            for name, slot in slots.items()
            if SECRET_NAME.fullmatch(name) and slot.type in ("pattern", "text", "number")
            if not (slot.remember or "secret" in slot.model_fields_set)
        }

    @field_validator("change", "cancel", mode="before", json_schema_input_type=str | Amendment)
    @classmethod
    def _name_is_an_action(cls, value: Any) -> Any:
        return {"action": value} if isinstance(value, str) else value
