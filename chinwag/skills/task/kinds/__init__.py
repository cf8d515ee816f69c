"""Typed slot values: finding, reading, checking and wording them. A type is a file and a line."""

from chinwag.config.schema import Slot
from chinwag.skills.task.kinds.base import Kind, Setting, UnclearError, Value
from chinwag.skills.task.kinds.clock import read_time
from chinwag.skills.task.kinds.date import Date
from chinwag.skills.task.kinds.days import read_date
from chinwag.skills.task.kinds.duration import Duration
from chinwag.skills.task.kinds.email import Email
from chinwag.skills.task.kinds.money import Money
from chinwag.skills.task.kinds.number import Number
from chinwag.skills.task.kinds.numerals import read_number
from chinwag.skills.task.kinds.pattern import Pattern
from chinwag.skills.task.kinds.phone import Phone
from chinwag.skills.task.kinds.plain import PATTERNS
from chinwag.skills.task.kinds.text import WEEKDAYS, Mention, mentions
from chinwag.skills.task.kinds.time import Time

__all__ = [
    "KINDS", "PATTERNS", "WEEKDAYS", "Kind", "Mention", "Setting", "UnclearError", "Value",
    "kind_of", "mentions", "read_date", "read_number", "read_time",
]  # fmt: skip

KINDS: dict[str, type[Kind]] = {
    "number": Number,
    "money": Money,
    "date": Date,
    "time": Time,
    "duration": Duration,
    "email": Email,
    "phone": Phone,
    "pattern": Pattern,
}


def kind_of(name: str, slot: Slot) -> Kind:
    """Raises `ValueError`, worded for the bot's author, if the slot's settings cannot be used."""
    if slot.type not in KINDS:
        raise ValueError(f"the type {slot.type} is not one of {', '.join(KINDS)}")
    kind = KINDS[slot.type](name, slot)
    kind.check_limits()
    return kind
