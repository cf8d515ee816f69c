"""A task's schema joined to its table: what its slots may hold, and which rows they select."""

import re
from collections.abc import Mapping
from datetime import date

from chinwag.config.schema import Bot, Slot, Task
from chinwag.config.templates import placeholders
from chinwag.errors import ConfigError
from chinwag.knowledge.tables import Row, Table, squashed
from chinwag.skills.task.kinds import WEEKDAYS
from chinwag.skills.task.lexicon import Lexicon

ANY = "dontcare"
CELLS = {
    "number": (r"-?\d+(\.\d+)?", "a number"),
    "time": (r"\d\d:\d\d", "a time like 18:05"),
    "date": (rf"{'|'.join(WEEKDAYS)}|\d{{4}}-\d\d-\d\d", "a weekday in full, or like 2027-01-31"),
}
GENERIC_WORDS = ("place", "station", "food", "guest house")

Value = str | int
Slots = Mapping[str, Value]


class Catalogue:
    """`filters` are the slots that the table has a column for. The rest are for the booking."""

    def __init__(self, name: str, task: Task) -> None:
        self.name, self.task, self.slots = name, task, task.slots
        self.table = Table(task.table, task.key) if task.table else None
        columns = self.table.columns if self.table else frozenset()
        self.filters = [slot for slot in task.slots if squashed(slot) in columns]
        self.extras = [slot for slot in task.slots if slot not in self.filters]
        self.labels = {slot: spec.label or slot for slot, spec in task.slots.items()}
        self.date_slot = next(
            (slot for slot in self.slots if self.slots[slot].type == "date"), None
        )
        self.lexicons = {
            slot: self._lexicon(slot, spec)
            for slot, spec in task.slots.items()
            if spec.type == "choice"
        }
        if self.table:
            self._check_cells(self.table)
        for template in (task.offer, task.confirm):
            for wanted in placeholders(template or "") - {*task.slots}:
                if squashed(wanted) not in columns:
                    raise ConfigError(
                        f"Task `{name}` uses {{{wanted}}}, which is no slot or column."
                    )

    def row(self, key: Value | None, slots: Slots | None = None) -> Row | None:
        """Where rows share a key, as a chain's branches do, `slots` tells them apart."""
        rows = self.table.where({self.table.key: str(key)}) if self.table and key else []
        return min(rows, key=lambda row: len(self.clashes(row, slots or {})), default=None)

    def key_of(self, row: Row) -> str:
        return row[squashed(self.task.key)]

    def search(self, slots: Slots) -> list[Row]:
        """The rows that fit, best first. A name outranks every other wish."""
        if not self.table:
            return []
        wishes = {slot: slots[slot] for slot in self.filters if slots.get(slot, ANY) != ANY}
        if self.task.key in wishes:
            return [row] if (row := self.row(wishes[self.task.key], slots)) else []
        equal = {slot: value for slot, value in wishes.items() if self.slots[slot].match == "equal"}
        rows = self.table.where({squashed(slot): self._cell(slot, equal[slot]) for slot in equal})
        # With both bounds, the lower one sorts last and so decides the order.
        for slot in sorted(wishes.keys() - equal, key=lambda s: self.slots[s].match, reverse=True):
            rows = self._bounded(rows, slot, wishes[slot])
        return rows

    def clashes(self, row: Row, slots: Slots) -> list[str]:
        """The wishes, other than a name, that the row does not meet."""
        return [
            slot
            for slot in self.filters
            if slot != self.task.key
            and slots.get(slot, ANY) != ANY
            and self.slots[slot].match == "equal"
            and squashed(row.get(squashed(slot), "")) != squashed(self._cell(slot, slots[slot]))
        ]

    def holds_names(self, slot: str) -> bool:
        """The key, or a choice from the table that no search can do without, such as a station."""
        spec = self.slots[slot]
        return slot in self.lexicons and (
            slot == self.task.key or not (spec.optional or spec.values)
        )

    def is_settled(self, slots: Slots, slot: str) -> bool:
        return slot in slots or self.slots[slot].unless in slots

    def first_missing(self, slots: Slots, among: list[str]) -> str | None:
        needed = (slot for slot in among if not self.slots[slot].optional)
        return next((slot for slot in needed if not self.is_settled(slots, slot)), None)

    def _check_cells(self, table: Table) -> None:
        """A cell that its slot could never match would hide its row without a word."""
        for slot in self.filters:
            spec, kinds = self.slots[slot], CELLS
            if spec.values:
                pattern = "|".join(map(squashed, spec.values))
                kinds = {"choice": (pattern, f"one of {', '.join(spec.values)}")}
            pattern, wanted = kinds.get(spec.type, (".*", ""))
            for cell in table.values(squashed(slot)):
                if not re.fullmatch(pattern, squashed(cell) if spec.values else cell.lower()):
                    raise ConfigError(f"{table.path}: “{cell}” under `{slot}` must be {wanted}.")

    def _bounded(self, rows: list[Row], slot: str, bound: Value) -> list[Row]:
        column, sign = squashed(slot), 1 if self.slots[slot].match == "at_least" else -1
        gaps = ((sign * (_amount(r[column]) - _amount(bound)), r) for r in rows if column in r)
        return [row for gap, row in sorted(gaps, key=lambda pair: pair[0]) if gap >= 0]

    def _cell(self, slot: str, value: Value) -> str:
        """A date selects a timetable's weekday, unless the column holds dates."""
        if self.slots[slot].type == "date" and self.table:
            sample = self.table.rows[0].get(squashed(slot), "")
            if sample.lower() in WEEKDAYS:
                return WEEKDAYS[date.fromisoformat(str(value)).weekday()]
        return str(value)

    def _lexicon(self, slot: str, spec: Slot) -> Lexicon:
        if spec.values:
            return Lexicon(spec.values)
        if not self.table or slot not in self.filters:
            raise ConfigError(f"Slot `{slot}` of `{self.name}` needs `values` or a table column.")
        synonyms = {squashed(value): others for value, others in spec.synonyms.items()}
        values = {
            cell: synonyms.get(squashed(cell), []) for cell in self.table.values(squashed(slot))
        }
        kinds = self.table.values("type") if slot == self.task.key else []
        return Lexicon(values, generic=[self.name, *kinds, *GENERIC_WORDS])


def catalogues(bot: Bot) -> dict[str, Catalogue]:
    return {name: Catalogue(name, task) for name, task in bot.tasks.items()}


def _amount(value: Value) -> float:
    """A number, or HH:MM as minutes."""
    hours, colon, minutes = str(value).partition(":")
    return int(hours) * 60 + int(minutes) if colon else float(hours)
