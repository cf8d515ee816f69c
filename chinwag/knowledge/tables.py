"""A bot's table of things to find: rows from CSV or JSON, with an index on every column."""

import csv
import io
import json
import re
import unicodedata
from collections import defaultdict
from functools import lru_cache
from pathlib import Path
from typing import Any

from chinwag.config.files import read_text
from chinwag.errors import ConfigError

Row = dict[str, str]

UNKNOWN = {"", "?"}
UNSEEN = re.compile(r"\x1b\[[0-9;]*m|[\x00-\x08\x0e-\x1f\x7f]")
# As spreadsheets save them: 6:05:00 PM for 18:05, and 4.0 for 4.
CLOCK = re.compile(r"(\d\d?):(\d\d)(?::\d\d)? ?(?:([ap])m)?", re.IGNORECASE)
WHOLE_NUMBER = re.compile(r"^(\d+)[.,]0$")
SEPARATORS = ",;\t|"


@lru_cache(8192)  # cells repeat
def squashed(text: str) -> str:
    """Letters and digits only, so that "Entrance fee" and "entrancefee" are the same."""
    return re.sub(r"[\W_]", "", text.casefold())


class Table:
    """Columns are known by their squashed names. A cell that is empty or "?" is left out."""

    def __init__(self, path: Path, key: str) -> None:
        self.path, self.key = path, squashed(key)
        records = _json_records(path) if path.suffix.lower() == ".json" else _csv_records(path, key)
        self.rows = [row for row in map(_row, records) if not self._is_margin(row, records[0])]
        if not self.rows:
            raise ConfigError(f"{path}: the table has no rows.")
        self._index: dict[str, dict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
        for number, row in enumerate(self.rows):
            if self.key not in row:
                raise ConfigError(f"{path}: row {number + 1} has no `{key}`.")
            for column, cell in row.items():
                self._index[column][squashed(cell)].append(number)
        self.columns = frozenset(self._index)

    def _is_margin(self, row: Row, first: dict[str, Any]) -> bool:
        """An empty line, a lone note under the table, or a spreadsheet's totals."""
        lone = len(row) < min(len(first), 2)
        return lone or not row or squashed(row.get(self.key, "")) in ("total", "totals")

    def values(self, column: str) -> list[str]:
        return [self.rows[numbers[0]][column] for numbers in self._index[column].values()]

    def where(self, equal: dict[str, str]) -> list[Row]:
        """Rows, in file order, whose cells equal these apart from case and punctuation."""
        matches = [self._index[column].get(squashed(cell), []) for column, cell in equal.items()]
        if not matches:
            return self.rows
        fewest, *others = sorted(matches, key=len)
        return [self.rows[number] for number in sorted(set(fewest).intersection(*others))]


def _row(record: dict[str, Any]) -> Row:
    cells = {squashed(column): _cell(value) for column, value in record.items()}
    return {column: cell for column, cell in cells.items() if cell not in UNKNOWN}


def _cell(value: Any) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{item} ({name})" for name, item in value.items())
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "" if value is None else _tidied(str(value))


@lru_cache(8192)
def _tidied(cell: str) -> str:
    text = " ".join(UNSEEN.sub("", unicodedata.normalize("NFKC", cell)).split())
    if clock := CLOCK.fullmatch(text):
        hour = int(clock[1]) % 12 + 12 * (clock[3].lower() == "p") if clock[3] else int(clock[1])
        return f"{hour:02}:{clock[2]}"
    return WHOLE_NUMBER.sub(r"\1", text)


def _json_records(path: Path) -> list[dict[str, Any]]:
    try:
        records = json.loads(read_text(path))
    except json.JSONDecodeError as error:
        raise ConfigError(f"{path}:{error.lineno}: this is not JSON ({error.msg}).") from None
    if not isinstance(records, list) or not all(isinstance(row, dict) for row in records):
        raise ConfigError(f"{path}: expected a list of objects, one for each row.")
    return records


def _csv_records(path: Path, key: str) -> list[dict[str, Any]]:
    """The header is the first line that names the key column, which also gives the separator."""
    lines = io.StringIO(read_text(path), newline=None).readlines()
    for start, line in enumerate(lines):
        for separator in sorted(SEPARATORS, key=line.count, reverse=True)[:1]:
            header = next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
            if squashed(key) in map(squashed, header):
                return _under(header, lines, start + 1, separator, path)
    raise ConfigError(f"{path}: no header line has a `{key}` column.")


def _under(
    header: list[str], lines: list[str], start: int, separator: str, path: Path
) -> list[dict[str, Any]]:
    reader = csv.reader(lines[start:], delimiter=separator, skipinitialspace=True)
    records = []
    try:
        for cells in reader:
            if any(cell.strip() for cell in cells[len(header) :]):
                raise csv.Error(f"more cells than the header. Quote any that holds {separator!r}")
            if cells != header:
                records.append(dict(zip(header, cells, strict=False)))
    except csv.Error as error:
        raise ConfigError(f"{path}:{start + reader.line_num}: {error}.") from None
    return records
