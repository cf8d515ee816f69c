"""Streaming assertions from ConceptNet's dump, a conceptnet-lite database, or a table of them."""

import csv
import io
import json
import math
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from itertools import chain, islice
from pathlib import Path
from typing import Any

from tqdm import tqdm

from chinwag.errors import InputError
from chinwag.knowledge.commonsense.concepts import RELATIONS, words_of
from chinwag.knowledge.sheets import LINES_ABOVE_HEADER, SEPARATORS, SQLITE_START, header_place
from chinwag.knowledge.streams import UNPACKERS, Lines, explained, numbered_lines

Row = tuple[str, str, str, float]
Triple = tuple[str, int, str, float]  # the relation is its place in RELATIONS

COLUMNS = ("head", "relation", "tail", "weight")
RELATION_PLACES = {relation.lower(): place for place, relation in enumerate(RELATIONS)}
DUMP_START = b"/a/["
LITE_QUERY = """
    SELECT head.text, relation.name, tail.text, json_extract(edge.etc, '$.weight') FROM edge
    CROSS JOIN concept s ON s.id = edge.start_id CROSS JOIN label head ON head.id = s.label_id
    CROSS JOIN concept e ON e.id = edge.end_id CROSS JOIN label tail ON tail.id = e.label_id
    CROSS JOIN relation ON relation.id = edge.relation_id
    WHERE head.language_id = (SELECT id FROM language WHERE name = 'en')
    AND tail.language_id = head.language_id
"""


def is_conceptnet(path: Path) -> bool:
    with _opened(path) as stream:
        return bool(stream.read(len(SQLITE_START)).startswith((DUMP_START, SQLITE_START)))


def read_triples(path: Path) -> Iterator[Triple]:
    for head, relation, tail, weight in _rows(path):
        head, tail = " ".join(words_of(head)), " ".join(words_of(tail))
        if head and tail and head != tail and weight > 0:
            yield head, RELATION_PLACES.get(_squashed(relation), 0), tail, weight


def _squashed(relation: str) -> str:
    """/r/IsA, is_a and "is a" are one relation."""
    return "".join(words_of(relation.removeprefix("/r/")))


def _rows(path: Path) -> Iterator[Row]:
    with _opened(path) as stream:
        start = stream.peek(len(SQLITE_START))
        if start.startswith(SQLITE_START):
            yield from _lite_rows(path)
        elif start.startswith(DUMP_START):
            yield from _dump_rows(path, stream)
        else:
            with closing(numbered_lines(stream, str(path))) as lines:
                yield from _table_rows(path, lines)


class _Counted(io.FileIO):
    """Moves a progress bar by the bytes read from disk, before they are unpacked."""

    bar: "tqdm[Any]"

    def readinto(self, buffer: Any) -> int:
        size = super().readinto(buffer) or 0
        self.bar.update(size)
        return size


@contextmanager
def _opened(path: Path) -> Iterator[Any]:
    unpack = UNPACKERS.get(path.suffix.lower())
    with (
        explained(str(path)),
        _Counted(path) as file,
        _progress(path, total=path.stat().st_size, unit="B") as file.bar,
        io.BufferedReader(file, 1 << 16) as packed,
        unpack(packed) if unpack else packed as stream,
    ):
        yield stream


def _progress(path: Path, rows: Any = None, **options: Any) -> "tqdm[Any]":
    options |= {"desc": f"Reading {path.name}", "unit_scale": True, "delay": 1}
    return tqdm(rows, leave=False, disable=None, **options)


def _dump_rows(path: Path, lines: Iterable[bytes]) -> Iterator[Row]:
    for number, line in enumerate(lines, 1):
        try:
            _, relation, head, tail, about = line.split(b"\t")
            if head.startswith(b"/c/en/") and tail.startswith(b"/c/en/"):
                weight = float(json.loads(about)["weight"])
                yield _term(head), relation.decode(), _term(tail), weight
        except (ValueError, KeyError, TypeError):
            if line.strip():
                raise InputError(
                    f"{path}:{number}: this is not an edge of ConceptNet's dump. Get a whole copy."
                ) from None


def _term(uri: bytes) -> str:
    return uri.split(b"/")[3].decode()  # a part of speech and a sense may follow


def _lite_rows(path: Path) -> Iterator[Row]:
    """Not through conceptnet-lite itself, whose `connect` may download and delete files."""
    try:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as database:
            yield from _progress(path, database.execute(LITE_QUERY), unit=" assertions")
    except sqlite3.Error as error:
        raise InputError(f"{path}: this is not a conceptnet-lite database ({error}).") from None


def _table_rows(path: Path, lines: Lines) -> Iterator[Row]:
    top = list(islice(lines, LINES_ABOVE_HEADER))
    start = header_place((line for _, line in top), *([column] for column in COLUMNS[:3]))
    records = _records(path, chain(top[start:], lines))
    if not (first := next(records, None)):
        return
    header = [cell.lower() for cell in first[1]]
    if "relation" not in header and not {"head", "tail"} <= {*header}:
        header, records = list(COLUMNS), chain([first], records)
    for number, cells in records:
        named = dict(zip(header, cells, strict=False))
        head, relation, tail, weight = (named.get(column, "") for column in COLUMNS)
        if not (head and relation and tail) or any(cells[len(header) :]):
            raise InputError(
                f"{path}:{number}: expected a head, a relation, a tail and perhaps a weight, "
                "as in: sushi, IsA, japanese food."
            )
        if [cell.lower() for cell in cells] != header:
            yield head, relation, tail, _weight(weight, f"{path}:{number}")


def _records(path: Path, lines: Lines) -> Iterator[tuple[int, list[str]]]:
    """The first line that is not blank or a comment gives the separator."""
    separator = ""
    for number, line in lines:
        if line.startswith("#") or not line.strip(f"{SEPARATORS} \n"):
            continue
        separator = separator or max(f"\t{SEPARATORS}", key=line.count)
        try:  # line by line, so that a stray quote cannot swallow the rows below
            is_tabbed = separator == "\t"
            cells = line.split("\t") if is_tabbed else next(csv.reader([line], delimiter=separator))
        except csv.Error as error:
            raise InputError(f"{path}:{number}: {error}.") from None
        yield number, [cell.strip().strip('"') for cell in cells]


def _weight(text: str, place: str) -> float:
    try:
        if math.isfinite(weight := float(text.replace(",", ".") or 1)):
            return weight
    except ValueError:
        pass
    raise InputError(f"{place}: the weight {text[:30]!r} is not a number. Write one like 1.5.")
