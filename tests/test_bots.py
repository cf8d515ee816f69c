"""Bots other than the concierge: their files, their mistakes and their plug-ins."""

import json
import shutil
from pathlib import Path

import pytest

from chinwag import InputError, Proposal, Reply
from chinwag.config.loading import BUNDLED

BOOKING = "book a table at Forno Piccolo for 2 people on friday at 7pm"
TABLE = """name,food,area,pricerange
Café Zorvath,Polish,north,cheap
Ulmo's Kitchen,Thai,south,moderate
"""


@pytest.fixture
def folder(tmp_path):
    """A copy of the concierge, to change."""
    return Path(shutil.copytree(BUNDLED / "concierge", tmp_path / "bot"))


def edit(folder, old, new):
    (folder / "bot.yml").write_text((folder / "bot.yml").read_text().replace(old, new, 1))


@pytest.mark.parametrize(
    "table",
    [
        TABLE,
        "\ufeff" + TABLE.replace("\n", "\r\n"),
        "Our restaurants, 2027\n\n"
        + TABLE.replace(",", ";").replace("pricerange", "Price Range")
        + ";;;\n",
    ],
    ids=["clean", "windows", "spreadsheet"],
)
def test_a_new_table_needs_no_training(load, folder, table):
    (folder / "tables/restaurants.csv").write_bytes(table.encode())
    say = load(folder)
    assert "Café Zorvath" in say("any polish food in the north?").reply
    assert (
        say("book a table at ulmos kitchen instead").state["restaurant"]["name"] == "Ulmo's Kitchen"
    )
    assert "don't have that detail" in say("what's their phone number?").reply


def test_a_table_in_multiwoz_form(load, folder):
    row = {
        "trainID": "TR1",
        "departure": "ely",
        "destination": "kings lynn",
        "day": "friday",
        "price": "4.40 pounds",
    }
    (folder / "trains.json").write_text(
        json.dumps([row | {"leaveAt": "09:35", "arriveBy": "09:52"}])
    )
    edit(folder, "tables/trains.csv", "trains.json")
    assert "TR1" in load(folder)("I need a train from Ely to Kings Lynn on Friday").reply


def test_a_spreadsheets_times_are_read_and_a_cell_that_cannot_match_is_named(load, folder):
    header = "trainid,departure,destination,day,leaveat,arriveby,price\n"
    (folder / "tables/trains.csv").write_text(
        f"{header}T1,Ely,Hull,Friday,6:05:00 PM,19:00,4\nTotal,,,,,,4"
    )
    assert "18:05" in load(folder)("a train from Ely to Hull on Friday, leaving after 5pm").reply
    (folder / "tables/trains.csv").write_text(f"{header}T1,Ely,Hull,Friday,teatime,19:00,4")
    with pytest.raises(InputError, match="can never match “teatime”"):
        load(folder)


def test_a_chains_branches_are_told_apart(load, folder):
    rows = "Wok On,Thai,north,cheap,111\nWok On,Thai,south,cheap,222\n"
    (folder / "tables/restaurants.csv").write_text(f"name,food,area,pricerange,phone\n{rows}")
    assert "222" in load(folder)("thai food in the south", "what's their phone number?").reply


def test_a_bot_needs_only_a_name(load, tmp_path):
    (tmp_path / "bot.yml").write_text("name: Pip")
    say = load(tmp_path)
    assert "Pip" in say("what's your name?").reply
    turn = say("book me a table for two")
    assert (turn.state, turn.acts) == ({}, ["out_of_scope"])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (b"name: A\ngreting: hi\n", r"bot.yml:2: unknown key `greting`. Did you mean `greeting`"),
        (b"name: A\ntasks:\n\ta: b\n", r"bot.yml:3: .*spaces"),
        (b"name: A\nname: B\n", r"bot.yml:2: .*duplicate key"),
        (b"name: A\nabout: caf\xe9\n", r"bot.yml:2: this is not UTF-8"),
        (b"name: A\nchat:\n  replies: gone.jsonl\n", r"bot.yml:3: .*gone.jsonl does not exist"),
        (b"name: A\nskills: [nope]\n", r"no skill named `nope`. Installed: faq, generation"),
        (b"", r"bot.yml:1: the file should hold"),
        (b"name: " + b"[" * 5000, r"bot.yml"),
    ],
    ids=range(8),
)
def test_mistakes_name_their_place(load, tmp_path, text, message):
    (tmp_path / "bot.yml").write_bytes(text)
    with pytest.raises(InputError, match=message):
        load(tmp_path)


class Length:
    def __init__(self, bot):
        pass

    def enrich(self, message):
        return len(message.text)


class Counter:
    name = "counter"
    mode = "chat"

    def __init__(self, bot):
        pass

    def propose(self, message):
        if "count" not in message.text:
            return []
        total = message.conversation.memory.get(self.name, 0) + message.context["length"]
        return [Proposal(Reply(text=str(total)), score=9, memory=total)]


def test_plug_ins_keep_memory_and_enrichers_run_only_when_read(load, tmp_path):
    parts = "skills: [small_talk, 'test_bots:Counter']\nenrichers: {length: 'test_bots:Length'}"
    (tmp_path / "bot.yml").write_text(f"name: A\n{parts}")
    say = load(tmp_path)
    assert "length" not in say("hello").context
    turn = say("I love to count", "I love to count")
    assert (turn.reply, turn.context["length"]) == ("30", 15)


attempts = []


async def flaky(arguments, key):
    attempts.append(key)
    if len(attempts) == 1:
        raise RuntimeError("secret detail")
    return {"reference": "R1"}


def test_a_failed_action_claims_nothing_and_is_retried_with_its_key(load, folder):
    edit(folder, "action: book", "action: test_bots:flaky")
    say = load(folder)
    failed = say(BOOKING, "yes")
    assert failed.acts == ["failed", "confirm"]
    assert "secret" not in failed.model_dump_json()
    assert "R1" in say("yes").reply
    assert attempts[0] == attempts[1]
