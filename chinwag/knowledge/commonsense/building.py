"""Writing an index. The sorting is SQLite's, on disk, so memory does not grow with the source."""

import json
import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from functools import lru_cache
from itertools import accumulate, chain, islice
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
from tqdm import tqdm

from chinwag.knowledge.commonsense.concepts import LONGEST_CONCEPT, keys_of
from chinwag.knowledge.commonsense.index import ARRAYS, FORMAT, HEADER_BYTES, PIECES
from chinwag.knowledge.commonsense.reading import Triple
from chinwag.models.adapter import SHIPPED
from chinwag.models.runtime import Runtime

BLOCK = 50_000
SORTING = (
    """CREATE TABLE triples AS SELECT head, relation, tail, max(weight) AS weight
       FROM given GROUP BY head, relation, tail""",
    "CREATE TABLE concepts (id INTEGER PRIMARY KEY, text TEXT UNIQUE, degree)",
    """INSERT INTO concepts SELECT row_number() OVER (ORDER BY text) - 1, text, count(*)
       FROM (SELECT head AS text FROM triples UNION ALL SELECT tail FROM triples) GROUP BY text""",
    """CREATE TABLE numbered AS SELECT h.id AS head, relation, t.id AS tail, weight FROM triples
       JOIN concepts h ON h.text = head JOIN concepts t ON t.text = tail""",
    """CREATE TABLE links AS SELECT other, relation, is_forward, weight FROM (
           SELECT head AS concept, tail AS other, relation, 1 AS is_forward, weight FROM numbered
           UNION ALL SELECT tail, head, relation, 0, weight FROM numbered
       ) ORDER BY concept, weight DESC, is_forward DESC, other, relation""",
    # Of the concepts that share a stem, the key leads to the one of which most is known.
    f"""CREATE TABLE keys AS SELECT key, id, max(degree) FROM (
           SELECT key_of(text, is_stemmed) AS key, id, degree
           FROM concepts, (SELECT 0 AS is_stemmed UNION SELECT 1)
           WHERE length(text) - length(replace(text, ' ', '')) < {LONGEST_CONCEPT}
       ) GROUP BY key ORDER BY key""",
)


def write_index(triples: Iterable[Triple], name: str, path: Path) -> int:
    """Returns the number of assertions. It needs room for a scratch file beside `path`."""
    scratch = path.with_suffix(".sqlite")
    with closing(sqlite3.connect(scratch)) as database, path.open("wb") as file:
        database.create_function("key_of", 2, _key_of)
        database.executescript(
            "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -50000;"
            "CREATE TABLE given (head, relation, tail, weight)"
        )
        database.executemany("INSERT INTO given VALUES (?, ?, ?, ?)", triples)
        header: dict[str, Any] = {"format": FORMAT, "name": name}
        steps = len(SORTING) + len(ARRAYS)
        with tqdm(desc=f"Indexing {name}", total=steps, leave=False, disable=None, delay=1) as bar:
            for statement in SORTING:
                database.execute(statement)
                bar.update()
            file.write(b" " * HEADER_BYTES)
            for array, values in _contents(database).items():
                header[array] = _append(file, array, values)
                bar.update()
        count: int = database.execute("SELECT count(*) FROM triples").fetchone()[0]
        file.seek(0)
        file.write(json.dumps(header | {"count": count}).encode())
    scratch.unlink()
    return count


def _key_of(concept: str, is_stemmed: int) -> int:
    words = concept.split()
    return int(keys_of(words)[len(words) - 1, 0, is_stemmed])


def _contents(database: sqlite3.Connection) -> dict[str, Iterator[Any]]:
    def column(name: str, table: str) -> Iterator[Any]:
        for (value,) in database.execute(f"SELECT {name} FROM {table} ORDER BY rowid"):
            yield value

    return {
        "keys": column("key", "keys"),
        "keyed": column("id", "keys"),
        "pieces": map(_piece_maker(), column("text", "concepts")),
        "texts": chain.from_iterable(column("CAST(text AS BLOB)", "concepts")),
        "text_bounds": accumulate(column("length(CAST(text AS BLOB))", "concepts"), initial=0),
        "link_bounds": accumulate(column("degree", "concepts"), initial=0),
        "others": column("other", "links"),
        "relations": column("relation", "links"),
        "is_forward": column("is_forward", "links"),
        "weights": column("weight", "links"),
    }


def _piece_maker() -> Callable[[str], list[int]]:
    tokenizer = Runtime(SHIPPED / "sentences.safetensors").tokenizer

    @lru_cache(BLOCK)
    def of_word(word: str) -> list[int]:
        return list(tokenizer.encode(word, add_special_tokens=False).ids)

    return lambda concept: [*chain(*map(of_word, concept.split())), *[0] * PIECES][:PIECES]


def _append(file: BinaryIO, array: str, values: Iterator[Any]) -> tuple[int, int]:
    """Returns the array's length and offset."""
    file.write(bytes(-file.tell() % 8))  # numpy copies an unaligned array to search it
    offset, length = file.tell(), 0
    while len(block := np.fromiter(islice(values, BLOCK), ARRAYS[array])):
        file.write(block.tobytes())
        length += len(block)
    return length, offset
