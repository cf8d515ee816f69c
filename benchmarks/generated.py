"""Seeded inputs for the benchmarks: bots, tables, documents and dialogues, of any size."""

import csv
import itertools
import json
import random
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML

Dialogue = list[tuple[str, str]]  # each turn's kind and message
Row = tuple[str, str, str, int, str]

SCRIPT = YAML(typ="safe").load(Path(__file__).with_name("authored.yml"))
FORMS = [[turn.popitem() for turn in dialogue] for dialogue in SCRIPT["dialogues"]]
WARM_UP = [[("warm-up", line) for line in lines] for lines in SCRIPT["warm_up"]]
DONE = SCRIPT["bot"]["tasks"]["table"]["reply"]
WRITTEN = Path(__file__).parents[1] / "chinwag" / "training" / "written"
TALK = ("talk", "chats", "plain")

ROWS, QUESTIONS, PASSAGES = 10_000, 20, 20  # at the usual size
RESORT = f"10 forms, {ROWS:,} rows to search, {QUESTIONS} FAQs and {PASSAGES} passages"
COLUMNS = ("name", "kind", "colour", "price", "weight")
KINDS = ("sofa", "desk", "armchair", "wardrobe", "bookcase", "bed", "stool", "sideboard")
COLOURS = ("green", "grey", "white", "black", "blue", "red", "yellow", "brown")
SYLLABLES = ["".join(pair) for pair in itertools.product("bdfgklmnprstvz", "aeiou")]
PLACES = ("lodge", "garden", "chapel", "boathouse", "tower", "library", "bridge", "maze", "mill")
ASKING = ("how much is entry to", "is there a fee for", "do I have to pay to visit")
PASSAGE = """## The {topic}

The {topic} was built in {year}, from local stone. It stands a short walk from the main house.
Guides show visitors round each morning, and there is a ramp at the side.

"""
REMARKS = (
    "The cabin we rented was the most peaceful place I've ever been.",
    "I'm going skydiving for my birthday.",
    "You'll never believe what came in the mail.",
    "My sister has finally passed her driving test.",
)
SEARCH = (
    ("narrow", ("I'm looking for a {kind}", "do you have a {kind}", "I want to buy a {kind}")),
    ("narrow", ("{colour}", "{colour} please", "I'd like it in {colour}")),
    ("offer", ("under £{price}", "£{price} at most", "up to {price} pounds")),
    ("another", ("show me another", "anything else?", "is there a different one")),
    ("a detail", ("how much does it weigh?", "what's the weight", "how heavy is it")),
    ("by name", ("what about the {name}", "tell me about the {name}", "show me the {name}")),
)


def written(folder: Path, files: dict[str, Any]) -> Path:
    yaml = YAML()
    yaml.representer.ignore_aliases = lambda _: True
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        yaml.dump(content, folder / name)
    return folder


def forms(scale: int) -> dict[str, Any]:
    """The bot of authored.yml, with `scale` times its tasks."""
    bot, copies = SCRIPT["bot"], {}
    for name, task in bot["tasks"].items():
        wording = json.dumps({key: task[key] for key in ("description", "examples", "confirm")})
        for noun in SCRIPT["nouns"][name][: scale - 1]:
            copies[noun.replace(" ", "_")] = task | json.loads(wording.replace(name, noun))
    return bot | {"tasks": bot["tasks"] | copies}


def resort(folder: Path, scale: int) -> Path:
    """Those forms, with a table to search, more FAQs, and documents."""
    bot, rows = forms(scale), furniture(ROWS * scale)
    search = SCRIPT["shop"]["tasks"]["find"] | {"table": "stock.csv"}
    faq = [
        {"ask": [f"{start} the {topic}" for start in ASKING], "answer": f"The {topic} is free."}
        for topic in _topics("faq", QUESTIONS * scale - len(bot["faq"]))
    ]
    bot = bot | {"tasks": bot["tasks"] | {"find": search}, "faq": bot["faq"] + faq, "docs": "docs"}
    (written(folder, {"bot.yml": bot}) / "docs").mkdir()
    with (folder / "stock.csv").open("w", newline="") as stream:
        csv.writer(stream).writerows([COLUMNS, *rows])
    for at, topic in enumerate(_topics("docs", PASSAGES * scale)):
        with (folder / "docs" / f"{at // 10}.md").open("a") as page:
            page.write(PASSAGE.format(topic=topic, year=1700 + at % 300))
    return folder


def resort_dialogues() -> dict[str, list[Dialogue]]:
    """By feature. They suit a resort of any size."""
    return {
        "A form": FORMS[::2],
        "A table search": searches(furniture(ROWS), 6),
        "An FAQ": [[("ask", f"what do you charge for the {one}")] for one in _topics("faq", 8)],
        "Documents": [[("ask", f"when was the {one} built")] for one in _topics("docs", 8)],
        "Chat": [[("remark", remark)] for remark in REMARKS],
    }


def furniture(count: int) -> list[Row]:
    """Every name is two made-up words, so the vocabulary grows with the table."""
    draw = random.Random(0)
    return [
        (
            f"{_word(3, draw)} {_word(2, draw)}",
            draw.choice(KINDS),
            draw.choice(COLOURS),
            draw.randrange(40, 2000),
            f"{draw.randrange(3, 90)} kg",
        )
        for _ in range(count)
    ]


def searches(rows: list[Row], count: int) -> list[Dialogue]:
    """Each ends by naming a row from anywhere in the table."""
    drawn = random.Random(0).sample([row for row in rows if row[3] > 500], count)
    wanted = [dict(zip(COLUMNS, row, strict=True)) for row in drawn]
    return [
        [(kind, wordings[number % len(wordings)].format(**row)) for kind, wordings in SEARCH]
        for number, row in enumerate(wanted)
    ]


def talk(pattern: str = "*/*") -> list[list[str]]:
    """The model-written dialogues that ship for training, shuffled."""
    files = [f for f in sorted(WRITTEN.glob(f"{pattern}.jsonl")) if f.parent.name in TALK]
    lines = [line for file in files for line in file.read_text("utf-8").splitlines()]
    return [json.loads(line)["turns"] for line in random.Random(0).sample(lines, len(lines))]


def up_to(turns: int, dialogues: list[list[str]]) -> list[list[str]]:
    totals = itertools.accumulate(map(len, dialogues))
    return [one for one, total in zip(dialogues, totals, strict=True) if total <= turns]


def transcripts(count: int, length: int) -> list[list[str]]:
    turns = itertools.chain.from_iterable(talk("talk/*"))
    return [[*itertools.islice(turns, length)] for _ in range(count)]


def rambling(dialogues: list[list[str]]) -> list[list[str]]:
    """Each message ten times as long, with small talk before it."""
    remarks = (turns[0] for turns in talk("plain/everyday") * 10)
    return [[_padded(line, remarks) for line in lines] for lines in dialogues]


def _padded(line: str, remarks: Iterator[str]) -> str:
    length = 10 * len(line)
    while len(line) < length:
        line = f"{next(remarks).rstrip('.')}. {line}"
    return line


def _topics(seed: str, count: int) -> list[str]:
    draw = random.Random(seed)
    return [f"{_word(3, draw)} {draw.choice(PLACES)}" for _ in range(count)]


def _word(syllables: int, draw: random.Random) -> str:
    return "".join(draw.choices(SYLLABLES, k=syllables)).title()
