"""Bots of every shape, drawn at random: each is refused with a reason, or survives any talk."""

import json
import random

import pytest

from chinwag import InputError

TABLE = """name,code,size,price,seats,day,start,indoor,note
Alder,T1001,small,12.50,2,2027-01-08,09:00,yes,by the door
Birch Hall,T1002,large,40,12,2027-01-09,14:30,no,up the stairs
Cedar,T1003,large,25,6,2027-01-08,18:00,yes,
"""
ACTIONS = """
def record(**slots):
    return {"reference": "R7"}


def sizes(**slots):
    return ["small", "large"]
"""
SLOTS = {
    "name": [{"type": "choice"}, {"type": "text"}, {"type": "name", "column": "name"}],
    "code": [{"type": "pattern", "regex": r"T\d{4}"}, {"type": "text"}, {"type": "choice"}],
    "size": [
        {"type": "choice", "values": ["small", "large"]},
        {"type": "choice", "values_from": "sizes"},
    ],
    "price": [{"type": "money", "match": "at_most"}, {"type": "money", "min": 5}],
    "seats": [{"type": "number", "match": "at_least"}, {"type": "number", "max": 20}],
    "day": [{"type": "date"}],
    "start": [{"type": "time"}, {"type": "time", "match": "at_least"}],
    "indoor": [{"type": "bool"}],
    "length": [{"type": "duration"}],
    "address": [{"type": "text"}],
    "customer": [{"type": "name"}],
    "phone": [{"type": "phone"}],
    "email": [{"type": "email"}],
}
TRAITS = {"optional": 0.25, "many": 0.12, "remember": 0.15, "secret": 0.05}
REQUESTS = {
    "book_room": ["I'd like to book a room", "can I reserve a room for Friday"],
    "check_order": ["is my order ready", "can you check on my order"],
}
VALUES = [
    "T1002", "t1009", "Birch Hall", "cedar", "large", "small and large", "£20", "6", "6 seats",
    "friday", "9 january", "2pm", "indoor", "an hour", "4 Mill Lane", "Ann Lee", "07700 900123",
    "ann@example.com",
]  # fmt: skip
LINES = [
    "yes", "yes", "yes please", "no", "skip", "cancel", "start over", "go back", "why?", "thanks",
    "another one", "the second", "what have you got?", "the cheapest", "what's the note?",
    "got any benzene?", "when are you open?", "same again on saturday", "an hour later",
    "add 2 more", "the other way round", "did that go through?", "oops, I didn't mean that",
    "{}", "{}", "{}", "{}", "{}, {} and {}", "actually make it {}", "not {}", "{}, not {}",
    "yes but {}", "and {}?", "is {} free?", "{}. when are you open?", "yes, and {request}",
    "{request}", "{request}, {} {}", "{request} instead", "{request} and {request}",
    "cancel the first one", "change the {} one to {}", "no, not a new one",
]  # fmt: skip


def some_task(name, rng):
    slots = {}
    for slot in rng.sample(sorted(SLOTS), rng.randint(0, 4)):
        traits = {trait: True for trait, chance in TRAITS.items() if rng.random() < chance}
        slots[slot] = rng.choice(SLOTS[slot]) | traits | {"ask": f"Which {slot}?"}
    told = " ".join(f"[{{{slot}}}]" for slot in slots if "secret" not in slots[slot])
    task = {"examples": REQUESTS[name], "slots": slots}
    if rng.random() < 0.5:
        key = rng.choice(["name", "code"])
        task |= {"table": "rooms.csv", "key": key}
        if rng.random() < 0.6:
            task |= {"offer": f"{{{key}}} costs {{price}}.", "details": {"note": "It is {note}."}}
    extras = {"confirm": f"Noted: {told}. Shall I?", "action": "record", "reply": f"Done: {told}."}
    task |= {key: value for key, value in extras.items() if rng.random() < 0.65}
    amendments = [way for way in ("change", "cancel") if "action" in task and rng.random() < 0.25]
    return task | dict.fromkeys(amendments, "record")


def some_line(rng):
    line = rng.choice(LINES)
    while "{request}" in line:
        line = line.replace("{request}", rng.choice(rng.choice([*REQUESTS.values()])), 1)
    return line.format(*rng.sample(VALUES, 3))


def write_some_bot(folder, rng):
    tasks = {name: some_task(name, rng) for name in REQUESTS}
    faq = [{"ask": ["when are you open"], "answer": "From 9 to 5."}]
    bot = {"name": "Any", "chat": {"enabled": False}, "tasks": tasks, "faq": faq}
    (folder / "bot.yml").write_text(json.dumps(bot, indent=1))
    (folder / "rooms.csv").write_text(TABLE)
    (folder / "actions.py").write_text(ACTIONS)
    return tasks


@pytest.mark.parametrize("seed", [*range(20), 165])
def test_any_bot_that_loads_survives_any_talk(load, tmp_path, seed):
    rng, say = random.Random(seed), None
    while not say:
        tasks = write_some_bot(tmp_path, rng)
        try:
            say = load(tmp_path)
        except InputError as error:
            assert "bot.yml:" in str(error)
    for say.id in "abc":
        last_reply = ""
        for line in [rng.choice(REQUESTS["book_room"]), *(some_line(rng) for _ in range(20))]:
            turn = say(line)
            assert turn.reply.strip()
            assert "{" not in turn.reply
            for call in turn.actions:
                assert "confirm" not in tasks[call.task] or "Shall I" in last_reply
            last_reply = turn.reply
