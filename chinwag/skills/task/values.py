"""From an engine's words for a slot to the value that is stored, and from there back to words."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, datetime, time

from chinwag.config.schema import Slot
from chinwag.knowledge.tables import Row, squashed
from chinwag.skills.task.agenda import NO_PREFERENCE, SAME_AS, Agenda, Frame
from chinwag.skills.task.catalogue import ANY, Catalogue, Value
from chinwag.skills.task.kinds import UnclearError, read_date, read_number, read_time
from chinwag.skills.task.lexicon import words_of


@dataclass(frozen=True)
class Resolver:
    """Raises `UnclearError`, worded for the user, where a value cannot be accepted."""

    catalogues: Mapping[str, Catalogue]
    agenda: Agenda
    message: str
    now: datetime

    def resolve(self, frame: Frame, slot: str, words: str) -> Value:
        catalogue = self.catalogues[frame.task]
        spec = catalogue.slots[slot]
        if words == NO_PREFERENCE:
            if not (spec.optional and slot in catalogue.filters and spec.type != "date"):
                raise UnclearError("I do need that one, I'm afraid.")
            return ANY
        if words.startswith(SAME_AS):
            return self._borrowed(catalogue, slot, words.removeprefix(SAME_AS))
        match spec.type:
            case "choice":
                found = catalogue.lexicons[slot].meant(words)
                if found is None and spec.values:
                    raise UnclearError(f"“{words}” isn't one of the choices.")
                return found or self._as_typed(words)
            case "number":
                return _in_range(read_number(words), spec)
            case "date":
                return read_date(words, self.now.date()).isoformat()
            case "time":
                return f"{self._time(frame, spec, words):%H:%M}"
            case "text":
                return self._known_place(words) or self._as_typed(words)

    def objection(self, frame: Frame, slot: str, value: Value, row: Row | None) -> str | None:
        """Why a well-formed value cannot be booked at present, if it cannot."""
        catalogue, text = self.catalogues[frame.task], str(value)
        spec = catalogue.slots[slot]
        if spec.type == "date" and text < self.now.date().isoformat():
            return "That day has already passed."
        if spec.type != "time" or slot in catalogue.filters:
            return None
        is_today = catalogue.date_slot and self.day_of(frame) == self.now.date()
        if is_today and text < f"{self.now:%H:%M}":
            return f"{text} has already passed today."
        if row and not _is_open(hours := row.get(squashed(spec.within or ""), ""), text):
            return f"{catalogue.key_of(row)} is open {hours}, so {text} won't work."
        return None

    def day_of(self, frame: Frame) -> date | None:
        """The frame's date, if it has one yet. A task with no date slot is about today."""
        slot = self.catalogues[frame.task].date_slot
        if slot is None:
            return self.now.date()
        return date.fromisoformat(str(frame.slots[slot])) if slot in frame.slots else None

    def _time(self, frame: Frame, spec: Slot, words: str) -> time:
        floor = spec.usually_after or time(0)
        if self.day_of(frame) == self.now.date():
            floor = max(floor, self.now.time())
        return read_time(words, self.now, floor, self.message.lower())

    def _borrowed(self, catalogue: Catalogue, slot: str, task: str) -> Value:
        spec, source, other = catalogue.slots[slot], self.agenda.find(task), self.catalogues[task]
        if source and spec.type == "text":
            if place := source.slots.get(other.task.key) or source.focus:
                return place
        elif source:
            known = {**(other.row(source.focus, source.slots) or {}), **source.slots}
            for name, label in other.labels.items():
                alike = label == catalogue.labels[slot] or spec.type in ("date", "time")
                if alike and other.slots[name].type == spec.type and known.get(name, ANY) != ANY:
                    return (
                        _in_range(int(known[name]), spec) if spec.type == "number" else known[name]
                    )
        raise UnclearError(f"I don't have that from your {task} plans.")

    def _known_place(self, words: str) -> str | None:
        for catalogue in self.catalogues.values():
            if names := catalogue.lexicons.get(catalogue.task.key):
                # One word, like "home" or "beach", is too little to be part of a name.
                match = names.meant if len(words_of(words)) > 1 else names.spelt
                if found := match(words):
                    return found
        return None

    def _as_typed(self, words: str) -> str:
        found = re.search(re.escape(words), self.message, re.IGNORECASE)
        return found[0] if found else words


def worded(spec: Slot | None, value: Value) -> str:
    """A stored value as the bot says it."""
    if spec is None:
        return str(value)
    if spec.type == "date" and str(value)[:1].isdigit():
        day = date.fromisoformat(str(value))
        return f"{day:%A} {day.day} {day:%B}"
    says = {squashed(name): words for name, words in spec.say.items()}
    return says.get(squashed(str(value)), says.get("other", "{}")).replace("{}", str(value))


def _in_range(number: int, spec: Slot) -> int:
    if spec.min is not None and number < spec.min:
        raise UnclearError(f"Sorry, it has to be at least {spec.min}.")
    if spec.max is not None and number > spec.max:
        raise UnclearError(f"Sorry, the most I can do is {spec.max}.")
    return number


def _is_open(hours: str, clock: str) -> bool:
    times = [found.zfill(5) for found in re.findall(r"\d\d?:\d\d", hours)]
    spans = list(zip(times[::2], times[1::2], strict=False))
    return not spans or any(
        opens <= clock < closes if opens < closes else not closes <= clock < opens
        for opens, closes in spans
    )
