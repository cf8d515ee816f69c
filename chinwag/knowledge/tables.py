"""A bot's table of things to find, held as columns so that no search loops over its rows."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from operator import itemgetter
from pathlib import Path
from typing import Literal, overload

import numpy as np

from chinwag.errors import ConfigError, InputError
from chinwag.knowledge.cells import UNKNOWN, amount, squashed, tidied
from chinwag.knowledge.columns import EMPTY, MOMENTS, Column, Numbers
from chinwag.knowledge.dates import iso_dates
from chinwag.knowledge.sheets import Sheet, read_sheet

__all__ = ["Bound", "Row", "Rows", "Table", "amount", "squashed"]

Row = dict[str, str]
Bound = tuple[str, Literal["at_least", "at_most"], str | float]
Wishes = Mapping[str, Sequence[str | float]]

ANYTHING: Wishes = {}
TOTALS = {"total", "totals", "subtotal", "grand total"}
ISO_DATE = re.compile(r"\d{4}-\d\d-\d\d")


class Table:
    """Columns are known by their squashed names. A cell that is empty or "?" is left out.

    The columns in `dates` are rewritten as ISO dates. Any other is shown as its author wrote it.
    """

    def __init__(
        self, path: Path, key: str, table_name: str | None = None, dates: Collection[str] = ()
    ) -> None:
        self.path, self.key = path, squashed(key)
        sheet = read_sheet(path, key, table_name)
        places = _places(sheet)
        if sheet.rows and self.key not in places:
            known = ", ".join(sheet.header)
            raise ConfigError(f"{path}: there is no `{key}` column. Set `key` to one of: {known}.")
        self._records = _without_margins(sheet, places[self.key]) if sheet.rows else []
        if not self._records:
            raise ConfigError(f"{path}: the table has no rows.")
        self.headers = {column: sheet.header[place] for column, place in places.items()}
        self.columns = frozenset(places)
        self._columns = {
            column: Column(tuple(map(itemgetter(place), self._records)))
            for column, place in places.items()
        }
        for column in self.columns.intersection(map(squashed, dates)):
            raw = self._columns[column].raw
            iso = iso_dates({cell for cell in raw if not ISO_DATE.fullmatch(cell)})
            self._columns[column] = Column([iso.get(cell, cell) for cell in raw])
        self._is_one_style = sheet.separator in (";", "\t")  # as where commas mark decimals
        self.rows = Rows(self, np.arange(len(self._records)))

    def values(self, column: str) -> list[str]:
        """The different cells, each as it is first spelt."""
        return self.column(column).spellings[1:]

    def unreadable(self, column: str) -> str | None:
        """A cell whose amount cannot be read, or compared with the others."""
        return self.column(column).unreadable or self.ambiguous(column)

    def ambiguous(self, column: str) -> str | None:
        """A cell like 1.200 beside 12,50, in its own column or elsewhere in a spreadsheet."""
        cells = self.column(column)
        others = self._columns.values() if self._is_one_style else [cells]
        found = cells.thousands_or_fraction
        return found if found and any(other.has_decimal_commas for other in others) else None

    def where(self, equal: Mapping[str, str]) -> "Rows":
        return self.select({column: [cell] for column, cell in equal.items()})

    def select(
        self, equal: Wishes = ANYTHING, without: Wishes = ANYTHING, bounds: Sequence[Bound] = ()
    ) -> "Rows":
        """The rows that fit, in file order, or nearest first to the last time or date bound."""
        fits, order = np.ones(len(self.rows), bool), None
        for name, values in equal.items():
            fits &= self.column(name).holding(values)
        for name, values in without.items():
            fits &= ~self.column(name).holding(values)
        for name, side, value in bounds:
            column, limit = self.column(name), amount(value)
            if limit is None:
                raise InputError(f"“{value}” is no number, time or date to compare `{name}` with.")
            fits &= column.amounts >= limit if side == "at_least" else column.amounts <= limit
            if column.unit in MOMENTS:
                order = column.order(descending=side == "at_most")
        return Rows(self, np.flatnonzero(fits) if order is None else order.compress(fits[order]))

    def column(self, name: str) -> Column:
        """A column that the table lacks is empty in every row."""
        return self._columns.get(squashed(name)) or Column([""] * len(self.rows))

    def row(self, number: int) -> Row:
        cells = ((name, tidied(column.raw[number])) for name, column in self._columns.items())
        return {name: cell for name, cell in cells if cell}


class Rows(Sequence[Row]):
    """Some of a table's rows. Each becomes a dict only when it is read."""

    def __init__(self, table: Table, numbers: Numbers) -> None:
        self._table, self._numbers = table, numbers

    def __len__(self) -> int:
        return len(self._numbers)

    def __iter__(self) -> Iterator[Row]:
        return map(self._table.row, self._numbers)

    @overload
    def __getitem__(self, at: int) -> Row: ...
    @overload
    def __getitem__(self, at: slice) -> "Rows": ...
    def __getitem__(self, at: int | slice) -> "Row | Rows":
        if isinstance(at, slice):
            return Rows(self._table, self._numbers[at])
        return self._table.row(self._numbers[at])

    def varies(self, column: str) -> bool:
        groups = self._table.column(column).groups[self._numbers]
        return bool((groups != groups[:1]).any())

    def position(self, key: str | float | None) -> int | None:
        """The place among these rows of the first with this key."""
        if key is None:
            return None
        found = np.flatnonzero(self._table.column(self._table.key).holding([key])[self._numbers])
        return int(found[0]) if len(found) else None

    def with_key(self, key: str | float | None) -> Row | None:
        at = self.position(key)
        return None if at is None else self[at]

    def commonest(self, column: str, n: int) -> list[str]:
        """The most frequent cells first. Ties keep file order."""
        cells = self._table.column(column)
        counts = np.bincount(cells.groups[self._numbers], minlength=1)
        counts[EMPTY] = 0
        present = np.flatnonzero(counts)
        ranked = present[np.argsort(-counts[present], kind="stable")]
        return [cells.spellings[group] for group in ranked[:n]]

    def ordered(self, column: str, descending: bool = False) -> "Rows":
        """By amount, or by alphabet in a column that has none. Rows with no value come last."""
        order = self._table.column(column).order(descending)
        among = np.zeros(len(order), bool)
        among[self._numbers] = True
        return Rows(self._table, order.compress(among[order]))


def _places(sheet: Sheet) -> dict[str, int]:
    places: dict[str, int] = {}
    for place, name in enumerate(sheet.header):
        if squashed(name) and places.setdefault(squashed(name), place) != place:
            raise ConfigError(f"{sheet.path}: two columns are called `{name}`. Rename one.")
    return places


def _without_margins(sheet: Sheet, key: int) -> list[Sequence[str]]:
    """The rows, less a spreadsheet's totals, and its notes and subtitles that fill one cell."""
    records, width = [], len(sheet.header)
    for number, cells in enumerate(sheet.rows):
        name = cells[key].strip()
        if sheet.separator:
            is_lone = width > 1 and cells.count("") == width - 1
            if is_lone and (width > 2 or sheet.follows_a_gap(number)):
                continue
            if (name or cells[0]).lower().rstrip(":") in TOTALS and _has_one_label(cells):
                continue
        if name in UNKNOWN:
            raise ConfigError(
                f"{sheet.place(number)}: this row has no `{sheet.header[key]}`. Give it one."
            )
        records.append(cells)
    return records


def _has_one_label(cells: Sequence[str]) -> bool:
    """A totals row has no other words. A petrol station that is called Total has."""
    return sum(any(map(str.isalpha, cell)) and amount(cell) is None for cell in cells) == 1
