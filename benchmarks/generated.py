"""The large bot and the large tables that authored.py times."""

import csv
import itertools
import json
import random
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import Any

Dialogue = list[tuple[str, str]]  # each turn's kind and message
Row = tuple[str, str, str, int, str]

COLUMNS = ("name", "kind", "colour", "price", "weight")
KINDS = ("sofa", "desk", "armchair", "wardrobe", "bookcase", "bed", "stool", "sideboard")
COLOURS = ("green", "grey", "white", "black", "blue", "red", "yellow", "brown")
SYLLABLES = ["".join(pair) for pair in itertools.product("bdfgklmnprstvz", "aeiou")]
SEARCH = (
    ("narrow", ("I'm looking for a {kind}", "do you have a {kind}", "I want to buy a {kind}")),
    ("narrow", ("{colour}", "{colour} please", "I'd like it in {colour}")),
    ("offer", ("under £{price}", "£{price} at most", "up to {price} pounds")),
    ("another", ("show me another", "anything else?", "is there a different one")),
    ("a detail", ("how much does it weigh?", "what's the weight", "how heavy is it")),
    ("by name", ("what about the {name}", "tell me about the {name}", "show me the {name}")),
)


def enlarged(bot: dict[str, Any], nouns: dict[str, list[str]]) -> dict[str, Any]:
    copies = {}
    for name, task in bot["tasks"].items():
        wording = json.dumps({key: task[key] for key in ("description", "examples", "confirm")})
        for noun in nouns[name]:
            copies[noun.replace(" ", "_")] = task | json.loads(wording.replace(name, noun))
    return bot | {"tasks": bot["tasks"] | copies}


def furniture(count: int) -> list[Row]:
    """Every name is two made-up words, so the vocabulary grows with the table."""
    draw = random.Random(0)

    def word(syllables: int) -> str:
        return "".join(draw.choices(SYLLABLES, k=syllables)).title()

    return [
        (
            f"{word(3)} {word(2)}",
            draw.choice(KINDS),
            draw.choice(COLOURS),
            draw.randrange(40, 2000),
            f"{draw.randrange(3, 90)} kg",
        )
        for _ in range(count)
    ]


def write_table(rows: list[Row], file: Path) -> None:
    if file.suffix == ".csv":
        with file.open("w", newline="") as stream:
            csv.writer(stream).writerows([COLUMNS, *rows])
        return
    with closing(sqlite3.connect(file)) as database, database:
        database.execute(f"CREATE TABLE stock ({', '.join(COLUMNS)})")
        database.executemany("INSERT INTO stock VALUES (?, ?, ?, ?, ?)", rows)


def searches(rows: list[Row], count: int = 9) -> list[Dialogue]:
    """Each ends by naming a row from anywhere in the table."""
    drawn = random.Random(0).sample([row for row in rows if row[3] > 500], count)
    wanted = [dict(zip(COLUMNS, row, strict=True)) for row in drawn]
    return [
        [(kind, wordings[number % len(wordings)].format(**row)) for kind, wordings in SEARCH]
        for number, row in enumerate(wanted)
    ]
