"""What a simulated user wants: a value for each slot that the bot would accept, and its words."""

import math
import random
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from typing import NamedTuple

import regex

from chinwag.knowledge.tables import Row
from chinwag.skills.task.agenda import Agenda, Frame, Held
from chinwag.skills.task.catalogue import Catalogue
from chinwag.skills.task.kinds import WEEKDAYS, Setting, UnclearError, Value
from chinwag.skills.task.values import Resolver

TRIES = 12
BY_TOPIC = {"pet": "pet|dog|cat", "address": "address", "place": "origin|destination|where"}
LIKE_A_CODE = re.compile(r"[\w-]*\d[\w-]*")


class Wish(NamedTuple):
    value: Held
    words: str


@dataclass(frozen=True)
class Goal:
    task: str
    wishes: dict[str, Wish]

    @property
    def values(self) -> dict[str, Held]:
        return {slot: wish.value for slot, wish in self.wishes.items()}


class NoGoalError(Exception):
    """No value that can be made up will do for the slot that it names."""


class Goals:
    """`samples` has values for the slots that take any words."""

    def __init__(
        self,
        catalogue: Catalogue,
        samples: Mapping[str, Sequence[str]],
        now: datetime,
        rng: random.Random,
    ) -> None:
        self._catalogue, self._samples, self._now, self._rng = catalogue, samples, now, rng
        self._resolver = Resolver({catalogue.name: catalogue}, Agenda(), "", now)

    def draw(self) -> Goal:
        """A dead end, such as a day with no free time, begins it again."""
        for _ in range(TRIES - 1):
            with suppress(NoGoalError):
                return self._drawn()
        return self._drawn()

    def decoy(self, goal: Goal, slot: str) -> Wish | None:
        """Another value that the slot would take, to be said by mistake."""
        frame = Frame(task=goal.task, slots=goal.values)
        with suppress(NoGoalError):
            if (wish := self._accepted(frame, slot, None)).value != goal.wishes[slot].value:
                return wish
        return None

    def _drawn(self) -> Goal:
        catalogue, rng = self._catalogue, self._rng
        row = rng.choice(catalogue.table.rows) if catalogue.table else None
        wishes = self._finding(row) if row else {}
        frame = Frame(task=catalogue.name, slots={slot: wishes[slot].value for slot in wishes})
        for slot in catalogue.extras if catalogue.can_finish else ():
            spec = catalogue.slots[slot]
            is_spare = (spec.optional or spec.default is not None) and rng.random() < 0.6
            is_excluded = any(catalogue.slots[other].unless == slot for other in wishes)
            if is_excluded or catalogue.is_settled(frame, slot):
                continue
            if not is_spare:
                wishes[slot] = self._accepted(frame, slot, row)
                frame.slots[slot] = wishes[slot].value
            elif spec.type == "choice" and isinstance(spec.default, str) and not spec.many:
                wishes[slot] = self._worded(slot, spec.default)  # to ask for, if it gets changed
        return Goal(catalogue.name, wishes)

    def _finding(self, row: Row) -> dict[str, Wish]:
        """Wishes that the row meets: its name, or a few of its traits."""
        catalogue, rng, key = self._catalogue, self._rng, self._catalogue.key_slot
        filters = [slot for slot in catalogue.filters if row[catalogue.columns[slot]]]
        needed = [slot for slot in filters if not catalogue.slots[slot].optional]
        traits = [slot for slot in filters if slot not in (*needed, key)]
        extra = (
            [key]
            if key and (not traits or rng.random() < 0.25)
            else rng.sample(traits, min(len(traits), rng.randint(1, 2)))
        )
        slots = dict.fromkeys([*needed, *extra])
        return {
            slot: self._met_by(row, slot)
            for slot in slots
            if catalogue.slots[slot].unless not in slots
        }

    def _met_by(self, row: Row, slot: str) -> Wish:
        spec, cell = self._catalogue.slots[slot], row[self._catalogue.columns[slot]]
        if spec.type == "date" and cell.lower() in WEEKDAYS:
            ahead = (WEEKDAYS.index(cell.lower()) - self._now.weekday() - 1) % 7 + 1
            return self._worded(slot, (self._now.date() + timedelta(ahead)).isoformat())
        try:
            value = self._catalogue.kinds[slot].read(cell, Setting(self._now))
        except UnclearError:
            raise NoGoalError(slot) from None
        if spec.type == "money" and spec.match == "at_most":
            value = math.ceil(float(value) / 50) * 50
        return self._worded(slot, value)

    def _accepted(self, frame: Frame, slot: str, row: Row | None) -> Wish:
        for _ in range(TRIES):
            with suppress(UnclearError, IndexError):  # a list to choose from may be empty
                count = self._rng.randint(1, 2) if self._catalogue.slots[slot].many else 1
                values = [*dict.fromkeys(self._made_up(frame, slot) for _ in range(count))]
                held = values if self._catalogue.slots[slot].many else values[0]
                self._resolver.check(frame, slot, held, row)
                held = self._resolver.validated(frame, slot, held)
                return Wish(held, " and ".join(self._worded(slot, one).words for one in values))
        raise NoGoalError(slot)

    def _made_up(self, frame: Frame, slot: str) -> Value:
        spec, kind, rng = self._catalogue.slots[slot], self._catalogue.kinds[slot], self._rng
        if spec.values_from:
            offer = rng.choice(self._resolver.offered(frame, slot))
            return offer if spec.type == "choice" else kind.read(offer, Setting(self._now))
        match spec.type:
            case "choice":
                return rng.choice([*spec.values])
            case "bool":
                return rng.random() < 0.5
            case "number" | "money" | "duration":
                least, most = kind.limits(self._now)
                step = {"number": 1, "money": 5, "duration": 15}[spec.type]
                low = step if least is None else math.ceil(float(least))
                return min(
                    low + step * rng.randrange(10),
                    math.inf if most is None else math.floor(float(most)),
                )
            case "date":
                days = rng.randint(1, 20) * (-1 if kind.tense == "past" else 1)
                return (self._now.date() + timedelta(days)).isoformat()
            case "time":
                return f"{rng.randint(9, 20):02}:{rng.choice((0, 0, 15, 30)):02}"
            case "phone":
                return f"01632960{rng.randrange(1000):03}"
            case "email":
                return (
                    re.sub("[^a-z]+", ".", rng.choice(self._samples["name"]).lower()).strip(".")
                    + "@example.com"
                )
            case "pattern":
                return kind.read(self._code(slot), Setting(self._now))
        topic = next((name for name, words in BY_TOPIC.items() if kind.is_about(words)), "")
        return rng.choice(
            self._samples[
                topic if (topic == "pet") == (spec.type == "name") and topic else spec.type
            ]
        )

    def _code(self, slot: str) -> str:
        """Like one in the task's own words, or else only digits."""
        task = self._catalogue.task
        shown = LIKE_A_CODE.findall(" ".join([task.slots[slot].ask or "", *task.examples]))
        pattern = task.slots[slot].regex or ""
        like = [
            one
            for one in [*shown, *("1" * n for n in range(3, 17))]
            if regex.fullmatch(pattern, one)
        ]
        return re.sub(r"\d", lambda _: str(self._rng.randint(1, 9)), self._rng.choice(like))

    def _worded(self, slot: str, value: Value) -> Wish:
        spec, rng = self._catalogue.slots[slot], self._rng
        words = self._catalogue.kinds[slot].worded(value)
        if spec.type == "date":
            day = date.fromisoformat(str(value))
            is_this_week = 0 < (day - self._now.date()).days < 7
            words = (
                f"{day:%A}"
                if is_this_week
                else rng.choice([f"{day.day} {day:%B}", f"{day:%B} {day.day}"])
            )
        elif spec.type == "time" and rng.random() < 0.6:
            hour, minute = map(int, str(value).split(":"))
            words = f"{(hour - 1) % 12 + 1}:{minute:02}".removesuffix(":00")
            words += "am" if hour < 12 else "pm"
        elif spec.type == "choice":
            words = spec.say.get(str(value), words) if value in ("yes", "no") else words
        return Wish(value, words)
