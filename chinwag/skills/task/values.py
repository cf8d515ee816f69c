"""From an engine's words for a slot to the value that is stored, or to why it cannot be."""

import logging
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from decimal import Decimal
from typing import Any

from chinwag.errors import Refusal
from chinwag.knowledge.tables import Row, squashed
from chinwag.masking import masked
from chinwag.records import Conversation, Message, Request
from chinwag.skills.task.actions import Actions
from chinwag.skills.task.actions.results import log_failure
from chinwag.skills.task.agenda import NO_PREFERENCE, SAME_AS, Agenda, Frame, Held, Verbatim, each
from chinwag.skills.task.catalogue import ANY, Catalogue
from chinwag.skills.task.kinds import Kind, Setting, UnclearError, Value
from chinwag.skills.task.kinds.numerals import as_stored
from chinwag.skills.task.lexicon import words_of
from chinwag.skills.task.memory import secrets_held, spellings

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Resolver:
    """Raises `UnclearError` where a value cannot be accepted."""

    catalogues: Mapping[str, Catalogue]
    agenda: Agenda
    message: str
    now: datetime
    conversation: Conversation = field(default_factory=lambda: Conversation(id=""))
    _offers: dict[str, list[str]] = field(default_factory=dict)

    def resolve(self, frame: Frame, slot: str, words: str) -> Value:
        catalogue = self.catalogues[frame.task]
        spec, kind = catalogue.slots[slot], catalogue.kind(slot, frame)
        if not isinstance(words, Verbatim):
            if words == NO_PREFERENCE:
                if not (spec.optional and slot in catalogue.filters and spec.type != "date"):
                    raise UnclearError("needed")
                return ANY
            if words.startswith(SAME_AS):
                return self._borrowed(catalogue, slot, words.removeprefix(SAME_AS))
        if spec.type == "choice" and spec.values_from and slot not in frame.offered:
            return str(words)  # checked once the action can be asked
        if catalogue.is_concierges and spec.type == "text":
            return self._known_place(words) or str(words)
        if catalogue.is_concierges and spec.type == "choice" and not spec.values:
            return catalogue.lexicons[slot].meant(words) or str(words)
        return kind.read(words, self._setting(frame, slot))

    def check(self, frame: Frame, slot: str, held: Held, row: Row | None) -> None:
        """Whether a well-formed value can be booked at present."""
        catalogue, setting = self.catalogues[frame.task], self._setting(frame, slot)
        spec = catalogue.slots[slot]
        for value in each(held) if held != ANY else ():
            catalogue.kinds[slot].check(value, setting)
            hours = row.get(squashed(spec.within), "") if row and spec.within else ""
            if row and not _is_open(hours, str(value)):
                said = catalogue.kinds[slot].worded(value)
                raise UnclearError("closed", row=catalogue.key_of(row), hours=hours, time=said)

    def validated(self, frame: Frame, slot: str, held: Held) -> Held:
        """The value as the author's validator leaves it."""
        catalogue = self.catalogues[frame.task]
        if slot not in catalogue.task.slots:  # the row's name, which the author did not declare
            return held
        actions = catalogue.bot.shared(Actions)
        try:
            checked = actions.validated(frame.task, slot, held, self._request(frame))
        except Refusal as refusal:
            given = spellings(catalogue, slot, held) if slot in catalogue.secrets else []
            raise self.refusal(str(refusal), *given) from None
        except Exception as error:  # someone else's code, whose text may hold the value
            log.error("The validator of %s failed: %s", slot, type(error).__name__)
            raise UnclearError("unchecked") from None
        return held if checked == held else self._replacement(catalogue, slot, checked)

    def refusal(self, reason: str, *secrets: str) -> UnclearError:
        """In the author's words, which may quote a secret."""
        known = [*secrets, *secrets_held(self.agenda, self.catalogues)]
        said = masked(reason, known, whole=True)
        return UnclearError("refused" if reason else "invalid", reason=said)

    def depends_on(self, frame: Frame, slot: str, others: set[str]) -> bool:
        """Whether the slot's validator looks at any of these."""
        catalogue = self.catalogues[frame.task]
        is_declared = slot in catalogue.task.slots
        validator = is_declared and catalogue.bot.shared(Actions).validator(frame.task, slot)
        return bool(validator and validator.reads(others))

    def offered(self, frame: Frame, slot: str) -> list[str]:
        """Asks the slot's action for its choices, once a turn, and notes them in the frame."""
        catalogue = self.catalogues[frame.task]
        name, request = catalogue.slots[slot].values_from or "", self._request(frame, slot)
        if (asked := f"{name} {request.arguments}") not in self._offers:
            try:
                self._offers[asked] = catalogue.bot.shared(Actions).choices(name, request)
            except Refusal as refusal:
                raise self.refusal(str(refusal)) from None
            except Exception as error:  # someone else's code
                log_failure(name, error, has_secrets=bool(catalogue.secrets))
                raise UnclearError("unchecked") from None
        frame.offered[slot] = self._offers[asked]
        return frame.offered[slot]

    def among_offered(self, frame: Frame, slot: str, value: Value) -> Value | None:
        """The value as it is on offer, if it is."""
        catalogue, setting = self.catalogues[frame.task], Setting(self.now)
        kind = catalogue.kind(slot, frame)
        with suppress(UnclearError):
            if catalogue.slots[slot].type == "choice":
                return kind.read(str(value), self._setting(frame, slot))
            if any(kind.read(choice, setting) == value for choice in frame.offered[slot]):
                return value
        return None

    def day_of(self, frame: Frame) -> date | None:
        """The frame's date, if it has one yet."""
        day = frame.slots.get(self.catalogues[frame.task].date_slot or "")
        return date.fromisoformat(day) if isinstance(day, str) and day != ANY else None

    def _replacement(self, catalogue: Catalogue, slot: str, returned: Any) -> Held:
        """What a validator has put in a value's place, in the slot's stored form."""
        spec, values = catalogue.slots[slot], each(returned)
        is_plain = all(isinstance(value, Value) for value in values)
        if is_plain and (spec.many or len(values) == 1):
            with suppress(UnclearError):
                read = [self._stored_form(catalogue.kinds[slot], value) for value in values]
                return read if spec.many else read[0]
        log.error(
            "The validator of %s returned a %s that is no %s. Return nothing to accept the value, "
            "or raise Refusal.", slot, type(returned).__name__, spec.type,
        )  # fmt: skip
        raise UnclearError("unchecked")

    def _stored_form(self, kind: Kind, value: Value) -> Value:
        is_read = kind.slot.type in ("date", "time") or (
            kind.slot.type in ("number", "money", "duration", "bool") and isinstance(value, str)
        )
        return kind.read(str(value), Setting(self.now)) if is_read else value

    def _setting(self, frame: Frame, slot: str) -> Setting:
        catalogue = self.catalogues[frame.task]
        has_past = catalogue.slots[slot].type != "choice"
        earlier, previous = (
            next((value for value in each(frame.slots.get(name or "")) if value != ANY), None)
            for name in (catalogue.follows(slot), slot if has_past else None)
        )
        # A search from a time that has passed still finds the later rows.
        day = None if slot in catalogue.filters else self.day_of(frame)
        return Setting(self.now, self.message.lower(), day, earlier, previous)

    def _request(self, frame: Frame, without: str = "") -> Request:
        known = {
            slot: held for slot, held in frame.slots.items() if slot != without and held != ANY
        }
        return Request(known, frame.task, Message(self.message, self.conversation, self.now))

    def _borrowed(self, catalogue: Catalogue, slot: str, task: str) -> Value:
        spec, source, other = catalogue.slots[slot], self.agenda.find(task), self.catalogues[task]
        if source and spec.type == "text":
            if place := source.slots.get(other.task.key) or source.focus:
                return str(place)
        elif source:
            known = {**(other.row(source.focus, source.slots) or {}), **source.slots}
            for name, label in other.labels.items():
                alike = label == catalogue.labels[slot] or spec.type in ("date", "time")
                alike &= other.slots[name].type == spec.type and not other.slots[name].many
                if alike and known.get(name, ANY) != ANY:
                    held = str(known[name])
                    return as_stored(Decimal(held)) if spec.type == "number" else held
        raise UnclearError("not_in_plans", task=task)

    def _known_place(self, words: str) -> str | None:
        for catalogue in self.catalogues.values():
            if names := catalogue.lexicons.get(catalogue.task.key):
                # One word, like "home" or "beach", is too little to be part of a name.
                match = names.meant if len(words_of(words)) > 1 else names.spelt
                if found := match(words):
                    return found
        return None


def shifted(kind: str, value: Value, amount: float) -> Value:
    """A number plus `amount`, or a date or time that many minutes later."""
    if kind == "date":
        return (date.fromisoformat(str(value)) + timedelta(minutes=amount)).isoformat()
    if kind == "time":
        return f"{datetime.strptime(str(value), '%H:%M') + timedelta(minutes=amount):%H:%M}"
    total = round(float(value) + amount, 6)
    return int(total) if total.is_integer() else total


def _is_open(hours: str, clock: str) -> bool:
    times = [found.zfill(5) for found in re.findall(r"\d\d?:\d\d", hours)]
    spans = list(zip(times[::2], times[1::2], strict=False))
    return not spans or any(
        opens <= clock < closes if opens < closes else not closes <= clock < opens
        for opens, closes in spans
    )
