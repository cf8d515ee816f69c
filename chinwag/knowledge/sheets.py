"""Rows of text under a header, from CSV as spreadsheets save it, JSON, JSON Lines or SQLite."""

import csv
import io
import math
import sqlite3
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from chinwag.config.files import parsed_json, read_json_lines, read_text
from chinwag.errors import ConfigError
from chinwag.knowledge.cells import squashed, tidied

LINES_ABOVE_HEADER = 20
SEPARATORS = ",;\t|"
SQLITE_SUFFIXES = {".db", ".sqlite", ".sqlite3"}
SQLITE_START = b"SQLite format 3\0"
WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # whatever the file has been renamed to


@dataclass(frozen=True)
class Sheet:
    """Every row is as long as the header. `lines` is empty if the file's rows have none."""

    path: Path | str
    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    lines: Sequence[int] = ()
    separator: str = ""  # only a CSV file has one

    def follows_a_gap(self, row: int) -> bool:
        return row > 0 and self.lines[row] > self.lines[row - 1] + 1

    def place(self, row: int) -> str:
        return f"{self.path}:{self.lines[row]}" if self.lines else f"{self.path}, row {row + 1}"


def read_sheet(path: Path, key: str, table_name: str | None) -> Sheet:
    suffix = path.suffix.lower()
    if suffix in SQLITE_SUFFIXES or _start(path) == SQLITE_START:
        return _read_sqlite(path, table_name)
    if table_name:
        raise ConfigError(f"{path}: only a SQLite file has named tables. Remove `table_name`.")
    if suffix in (".jsonl", ".ndjson"):
        numbered = dict(read_json_lines(path))
        return _from_objects(path, list(numbered.values()), list(numbered))
    if suffix == ".json":
        return _from_objects(path, parsed_json(path, read_text(path)))
    return read_csv(path, [key])


def read_csv(path: Path, *needed: Sequence[str]) -> Sheet:
    """The header is the first line with one name from each of `needed`."""
    if _start(path).startswith(WORKBOOK_STARTS):
        raise ConfigError(f"{path}: this is a workbook. Save the sheet as CSV UTF-8.")
    lines = io.StringIO(read_text(path)).readlines()
    if (start := header_place(lines, *needed)) is None:
        columns = " and ".join(f"`{names[0]}`" for names in needed)
        raise ConfigError(f"{path}: no header line names {columns}. Add one above the rows.")
    return csv_sheet(path, lines, start)


def separator_of(line: str) -> str:
    return max(SEPARATORS, key=line.count)


def header_place(lines: Iterable[str], *needed: Sequence[str]) -> int | None:
    """Of the first line with one name from each of `needed`. A title may stand above it."""
    wanted = [set(map(squashed, names)) for names in needed]
    for place, line in enumerate(lines):
        with suppress(csv.Error):
            header = next(_reader([line], separator_of(line)))
            if all(names.intersection(map(squashed, header)) for names in wanted):
                return place
    return None


def csv_sheet(path: Path | str, lines: Sequence[str], start: int) -> Sheet:
    """The header is at `start`, and gives the separator."""
    separator = separator_of(lines[start])
    records = _records(path, lines, start, separator)
    _, header = next(records)
    rows, numbers, width = [], [], len(header)
    for line, cells in records:
        if len(cells) != width:
            if "".join(cells[width:]).strip():
                raise ConfigError(
                    f"{path}:{line}: more cells than the header. "
                    f'Put straight quotes (") round any that holds {separator!r}.'
                )
            cells = (cells + [""] * width)[:width]
        if cells != header and any(map(str.strip, cells)):
            rows.append(tuple(cells))  # unlike lists, these cost the garbage collector nothing
            numbers.append(line)
    return Sheet(path, [tidied(name) for name in header], rows, numbers, separator)


def _reader(lines: Sequence[str], separator: str, strict: bool = False) -> Any:
    return csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)


def _records(
    path: Path | str, lines: Sequence[str], start: int, separator: str
) -> Iterator[tuple[int, list[str]]]:
    """Each record with the line that it starts on."""
    reader, line = _reader([*lines[start:], "\n"], separator), start + 1
    try:
        for cells in reader:
            end = start + reader.line_num
            if cells and end > len(lines):  # it ran into the added line
                raise csv.Error("a quote is never closed")
            if end > line:  # a stray quote swallows rows until another cell's opening one
                spanned = [f"{one.rstrip()}\n" for one in lines[line - 1 : end]]
                next(_reader(spanned, separator, strict=True))
            yield line, cells
            line = end + 1
    except csv.Error as error:
        raise ConfigError(f"{path}:{line}: {error}. Check this row's quotes.") from None


def _from_objects(path: Path, objects: Any, lines: Sequence[int] = ()) -> Sheet:
    if not isinstance(objects, list) or not all(isinstance(row, dict) for row in objects):
        raise ConfigError(f"{path}: expected a list of objects, one for each row.")
    # Rows may spell one column in several ways.
    spellings = dict.fromkeys(name for row in objects for name in row)
    first: dict[str, str] = {}
    usual = {name: first.setdefault(squashed(name), name) for name in spellings}
    if len(first) < len(usual):
        objects = [{usual[name]: value for name, value in row.items()} for row in objects]
    header = list(first.values())
    return Sheet(path, header, [_texts(map(row.get, header)) for row in objects], lines)


def _start(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(len(SQLITE_START))
    except OSError as error:
        raise ConfigError(f"{path}: {error.strerror}.") from None


def _read_sqlite(path: Path, table_name: str | None) -> Sheet:
    try:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as database:
            listing = database.execute(
                "SELECT name FROM sqlite_master"
                " WHERE type IN ('table', 'view') AND name NOT GLOB 'sqlite_*' ORDER BY name"
            )
            name = _chosen_table(path, [name for (name,) in listing], table_name)
            found = database.execute('SELECT * FROM "{}"'.format(name.replace('"', '""')))
            return Sheet(path, [column[0] for column in found.description], [*map(_texts, found)])
    except sqlite3.Error as error:
        raise ConfigError(f"{path}: cannot be read as a SQLite file ({error}).") from None


def _chosen_table(path: Path, names: Collection[str], wanted: str | None) -> str:
    if not names:
        raise ConfigError(f"{path}: the database has no tables.")
    fitting = [name for name in names if wanted is None or name.lower() == wanted.lower()]
    if len(fitting) != 1:
        cause = f"there is no table `{wanted}`" if wanted else "there are several tables"
        raise ConfigError(f"{path}: {cause}. Set `table_name` to one of: {', '.join(names)}.")
    return fitting[0]


def _texts(values: Iterable[Any]) -> tuple[str, ...]:
    return tuple([value if type(value) is str else _text(value) for value in values])


def _text(value: Any) -> str:
    if type(value) is int:
        return str(value)
    if isinstance(value, float):  # 15 digits hide the noise in 0.1 + 0.2
        return "" if math.isnan(value) else f"{value:.15g}"
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, dict):
        return ", ".join(f"{item} ({name})" for name, item in value.items())
    if isinstance(value, list):
        return ", ".join(map(_text, value))
    return value if isinstance(value, str) else ""
