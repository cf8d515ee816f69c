"""The form bot's users: an endless, seeded supply of dialogues."""

import itertools
import random
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from form_bot import desk
from ruamel.yaml import YAML

FOLDER = Path(__file__).with_name("form_bot").absolute()
BOT = YAML(typ="safe").load(FOLDER / "bot.yml")
WORDINGS = YAML(typ="safe").load(Path(__file__).with_suffix(".yml"))
TASK = BOT["tasks"]["table"]
CUISINES = [each for each in TASK["slots"]["cuisine"]["values"] if not desk.cuisine_problem(each)]
NUMBERS = {2: "two", 3: "three", 4: "four", 5: "five", 6: "six", 7: "seven", 8: "eight", 9: "nine"}
CHOICE = re.compile(r"\(([^()]*)\)")
WITH_BUTTONS = ("seating", "yes")
# Shares of the answers that could be such, and then of the dialogues.
PRESSED, BARE = 0.5, 0.35
WITH_SIDE_QUESTION, WITH_CORRECTION, WITH_REFUSAL = 0.5, 0.4, 0.15


class Line(NamedTuple):
    kind: str
    text: str  # of a button, its title


class Dialogue(NamedTuple):
    lines: list[Line]
    outcome: str  # how the last reply starts, if the bot has got the details right


def dialogues(seed: str, count: int | None = None) -> Iterator[Dialogue]:
    draw = random.Random(seed)
    return itertools.islice((_dialogue(draw) for _ in itertools.count()), count)


def worded(wording: str, draw: random.Random) -> str:
    while CHOICE.search(wording):
        wording = CHOICE.sub(lambda found: draw.choice(found[1].split("|")), wording)
    return wording


def wishes(draw: random.Random) -> dict[str, str]:
    return {
        "cuisine": draw.choice(CUISINES),
        "people": str(draw.randint(2, desk.LARGEST_TABLE)),
        "seating": draw.choice(TASK["slots"]["seating"]["values"]),
        "guest": worded(WORDINGS["names"], draw),
    }


def spoken(wanted: dict[str, str], draw: random.Random) -> dict[str, str]:
    digits = wanted["people"]
    people = draw.choice([digits, NUMBERS.get(int(digits), digits)])
    return wanted | {"people": people}


def _dialogue(draw: random.Random) -> Dialogue:
    wanted, request = wishes(draw), draw.choice(WORDINGS["request"])
    asked = [slot for slot in TASK["slots"] if f"{{{slot}}}" not in request]
    lines = [_answer(slot, wanted, draw) for slot in asked]
    if "people" in asked and draw.random() < WITH_REFUSAL:
        crowd = wanted | {"people": str(desk.LARGEST_TABLE + draw.randint(1, 20))}
        lines.insert(asked.index("people"), _answer("people", crowd, draw))
    if draw.random() < WITH_SIDE_QUESTION:
        question = _line("side question", draw.choice(WORDINGS["side question"]), wanted, draw)
        lines.insert(draw.randrange(len(lines)), question)
    lines.insert(0, _line("request", request, wanted, draw))
    if draw.random() < WITH_CORRECTION:
        correction = draw.choice(WORDINGS["correction"])
        wanted = _changed(wanted, correction, draw)
        lines.append(_line("correction", correction, wanted, draw))
    lines.append(_answer("yes", wanted, draw))
    return Dialogue(lines, TASK["reply"].partition("{reference}")[0].format(**wanted))


def _changed(wanted: dict[str, str], correction: str, draw: random.Random) -> dict[str, str]:
    [slot] = [slot for slot in wanted if f"{{{slot}}}" in correction]
    while (value := wishes(draw)[slot]) == wanted[slot]:
        pass
    return wanted | {slot: value}


def _answer(slot: str, wanted: dict[str, str], draw: random.Random) -> Line:
    bare = (spoken(wanted, draw) | {"yes": "yes"}).get(slot)
    if bare and slot in WITH_BUTTONS and draw.random() < PRESSED:
        return Line("button", bare)
    if bare and draw.random() < BARE:
        return Line("bare answer", draw.choice([bare, bare.lower()]))
    return _line("sentence", draw.choice(WORDINGS[slot]), wanted, draw)


def _line(kind: str, wording: str, wanted: dict[str, str], draw: random.Random) -> Line:
    return Line(kind, worded(wording, draw).format(**spoken(wanted, draw)))
