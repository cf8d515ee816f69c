"""Typed slot values: finding, reading, checking and wording them.

A type is one file in this package: `postcode.py`, with a `Kind` called `Postcode`.
"""

import pkgutil
from importlib import import_module

from chinwag.config.schema import Slot
from chinwag.skills.task.kinds.base import Kind, Setting, UnclearError, Value
from chinwag.skills.task.kinds.clock import read_time
from chinwag.skills.task.kinds.days import read_date
from chinwag.skills.task.kinds.numerals import read_number
from chinwag.skills.task.kinds.plain import PATTERNS
from chinwag.skills.task.kinds.text import WEEKDAYS, Mention, mentions

__all__ = [
    "KINDS", "PATTERNS", "SLOT_TYPES", "WEEKDAYS", "Kind", "Mention", "Setting", "UnclearError",
    "Value", "kind_of", "mentions", "read_date", "read_number", "read_time",
]  # fmt: skip

KINDS: dict[str, type[Kind]] = {
    name: kind
    for _, name, _ in pkgutil.iter_modules(__path__)
    if (kind := getattr(import_module(f"{__name__}.{name}"), name.title().replace("_", ""), None))
    and issubclass(kind, Kind)
}
SLOT_TYPES = ("choice", "bool", "name", "text", *KINDS)  # the first four: see worded_kinds.py


def kind_of(name: str, slot: Slot) -> Kind:
    """Raises `ValueError`, worded for the bot's author, if the slot's settings cannot be used."""
    if slot.type not in KINDS:
        raise ValueError(f"the type {slot.type} is not one of {', '.join(KINDS)}")
    kind = KINDS[slot.type](name, slot)
    kind.check_limits()
    return kind
