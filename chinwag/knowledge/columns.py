"""One column of a table as arrays with an entry for each row, each made when first needed."""

import re
from collections.abc import Sequence
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from chinwag.knowledge.cells import ALIKE, identity, measure, quantity, tidied

Numbers = NDArray[np.intp]
Mask = NDArray[np.bool_]

EMPTY = 0
MOMENTS = {"time", "date"}
COMMA_FRACTION = re.compile(r"\d,\d\d?(?!\d)")
THOUSANDS_OR_FRACTION = re.compile(r"\D*[1-9]\d{0,2}[.,]\d{3}[^\d€]*")


class Column:
    def __init__(self, raw: Sequence[str]) -> None:
        self.raw = raw
        self._orders: dict[bool, Numbers] = {}

    def holding(self, values: Sequence[str | float]) -> Mask:
        """The rows that equal any of `values`."""
        wanted = np.zeros(len(self.spellings), bool)
        for value in values:
            text = ("yes" if value else "no") if isinstance(value, bool) else tidied(str(value))
            for same in ALIKE.get(identity(text)) or (identity(text),):
                wanted[self._groups[0].get(same, EMPTY)] = True
        wanted[EMPTY] = False
        return wanted.take(self.groups) | self._counting(values)

    def order(self, descending: bool) -> Numbers:
        """Every row, by amount or else by alphabet. Ties keep file order; blanks come last."""
        if descending not in self._orders:
            ranks = self.amounts
            if np.isnan(ranks).all():
                places = np.array(list(self._groups[0]), object).argsort().argsort()
                ranks = np.where(self.groups == EMPTY, np.nan, places[self.groups])
            self._orders[descending] = np.argsort(-ranks if descending else ranks, kind="stable")
        return self._orders[descending]

    @property
    def groups(self) -> Numbers:
        """A number that equal cells share. It is the place of their first one in `spellings`."""
        return self._groups[2]

    @property
    def spellings(self) -> list[str]:
        return self._groups[1]

    @cached_property
    def amounts(self) -> NDArray[np.float64]:
        found = [measured[0] if measured else np.nan for measured in self._measures]
        return np.array(found, np.float64).take(self._distinct[1])

    @cached_property
    def unit(self) -> str:
        return next((measured[1] for measured in self._measures if measured and measured[1]), "")

    @cached_property
    def unreadable(self) -> str | None:
        """A cell with no amount, or in another unit than the rest."""
        units = {self.unit} if self.unit in MOMENTS else {self.unit, ""}
        for cell, measured in zip(self._distinct[0], self._measures, strict=True):
            if cell and (not measured or measured[1] not in units):
                return cell
        return None

    @cached_property
    def has_decimal_commas(self) -> bool:
        return bool(COMMA_FRACTION.search("\n".join(self._distinct[0]))) and not self.unreadable

    @cached_property
    def thousands_or_fraction(self) -> str | None:
        """A cell like 1.200, which is in doubt wherever decimal commas are used."""
        return next(filter(THOUSANDS_OR_FRACTION.fullmatch, self._distinct[0]), None)

    def _counting(self, values: Sequence[str | float]) -> Mask | bool:
        """In a column of "4 stars" and "5 stars", a bare 4 finds the first."""
        numbers = [float(n[0]) for value in values if (n := quantity(str(value))) and not n[1]]
        if not numbers or self.unit in {"", *MOMENTS} or self.unreadable:
            return False
        return np.isin(self.amounts, numbers)

    @cached_property
    def _distinct(self) -> tuple[list[str], Numbers]:
        """The different cells, tidied, and which of them each row has."""
        places: dict[str, int] = {}
        rows = [places.setdefault(cell, len(places)) for cell in self.raw]
        return list(map(tidied, places)), np.array(rows, np.intp)

    @cached_property
    def _groups(self) -> tuple[dict[str, int], list[str], Numbers]:
        cells, rows = self._distinct
        places = {"": EMPTY}
        groups = np.array([places.setdefault(identity(cell), len(places)) for cell in cells])
        _, firsts = np.unique(np.append(EMPTY, groups), return_index=True)
        padded = ["", *cells]
        return places, [padded[first] for first in firsts.tolist()], groups.take(rows)

    @cached_property
    def _measures(self) -> list[tuple[float, str] | None]:
        return list(map(measure, self._distinct[0]))
