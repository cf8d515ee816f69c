"""The starters and the examples, used as their READMEs say."""

import json
import runpy
import shutil
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from datetime import date
from pathlib import Path

import pytest
from conftest import MONDAY_MORNING

from chinwag import Refusal, assert_replays
from chinwag.cli.author import STARTERS, init

EXAMPLES = Path(__file__).parents[1] / "examples"
BUSINESSES = ["vet", "bike_shop", "help_desk"]

CONTACT = {"customer": "Sam", "phone": "01632960111"}
VISIT = {"animal": "dog", "pet": "Biscuit", "reason": "booster", "owner": "Sam", "phone": "1"}
VISIT |= {"day": "2027-01-07", "time": "10:30"}
REPAIR = {"jobs": ["brakes"], "day": "2027-01-07", "address": None, **CONTACT}
HOLD = {"name": "Towpath", "now": MONDAY_MORNING, **CONTACT}
LOAN = {"item": "monitor", "start": date(2027, 1, 5), "end": date(2027, 1, 7), "email": "a@b"}


@pytest.fixture(autouse=True)
def database(tmp_path, monkeypatch):
    for name in BUSINESSES:
        monkeypatch.setenv(f"{name.upper()}_DB", str(tmp_path / "business.db"))
    return tmp_path / "business.db"


def rows(file, query):
    with closing(sqlite3.connect(file)) as db:
        return db.execute(query).fetchall()


def actions_of(bot):
    return runpy.run_path(str(bot / "actions.py"))


def replays(bot):
    """Loading a bot checks it, as `chinwag check` does."""
    scripts = sorted(bot.glob("tests/*.yml"))
    assert scripts
    assert_replays(*scripts, bot=bot)


@pytest.mark.parametrize("name", sorted(file.parent.name for file in STARTERS.glob("*/bot.yml")))
def test_a_starter_passes_its_own_scripts(name, tmp_path):
    init(tmp_path / name, template=name)
    replays(tmp_path / name)


@pytest.mark.parametrize("name", BUSINESSES)
def test_an_example_passes_its_own_scripts(name):
    replays(EXAMPLES / name)


def test_the_bakery_records_an_order_once(tmp_path, monkeypatch):
    monkeypatch.delenv("BAKERY_DB", raising=False)
    init(tmp_path / "bot")
    order = actions_of(tmp_path / "bot")["place_order"]
    numbers = [order("lemon", 12, "2027-01-08", None, key)["order_id"] for key in "aab"]
    assert numbers == [1, 1, 2]
    saved = rows(tmp_path / "bot" / "orders.db", "SELECT key, flavour, servings FROM orders")
    assert saved == [("a", "lemon", 12), ("b", "lemon", 12)]


@pytest.mark.parametrize(
    ("bot", "action", "slots", "room"),
    [
        ("vet", "book_appointment", VISIT, 1),
        ("bike_shop", "reserve_bike", HOLD, 3),
        ("bike_shop", "book_repair", REPAIR, 4),
        ("help_desk", "lend_equipment", LOAN, 2),
    ],
)
def test_a_rush_never_overbooks_and_a_retry_gets_the_same_booking(bot, action, slots, room):
    book = actions_of(EXAMPLES / bot)[action]

    def attempt(key):
        with suppress(Refusal):
            return book(key=key, **slots)

    with ThreadPoolExecutor(8) as pool:
        first = list(pool.map(attempt, "abcdefgh"))
    assert len({str(result) for result in first if result}) == room == sum(map(bool, first))
    assert [attempt(key) for key in "abcdefgh"] == first


def test_a_moved_appointment_frees_its_time_and_cannot_take_another(database):
    vet = actions_of(EXAMPLES / "vet")
    booked = VISIT | vet["book_appointment"]("a", **VISIT)
    vet["change_appointment"](**booked | {"time": "11:00"})
    vet["book_appointment"]("b", **VISIT)
    with pytest.raises(Refusal, match="taken"):
        vet["change_appointment"](**booked)
    diary = rows(database, "SELECT reference, time FROM appointments ORDER BY id")
    assert diary == [("V1001", "11:00"), ("V1002", "10:30")]


def test_a_recovery_code_is_never_stored(load, tmp_path, database):
    say = load(EXAMPLES / "help_desk", store=f"sqlite:///{tmp_path}/chats.db")
    say("unlock my account", "demo@example.com", "40417788", "yes")
    assert rows(database, "SELECT email FROM unlocks") == [("demo@example.com",)]
    with closing(sqlite3.connect(tmp_path / "chats.db")) as chats:
        stored = "\n".join(chats.iterdump())
    assert "demo@example.com" in stored
    assert "40417788" not in stored


def test_an_issued_code_works_until_there_are_five_wrong_guesses(tmp_path):
    bot = shutil.copytree(EXAMPLES / "help_desk", tmp_path / "bot")
    command = [sys.executable, bot / "actions.py", "new@example.com"]
    code = subprocess.check_output(command, text=True).strip()
    check = actions_of(bot)["check_code"]
    check(code, "New@example.com", MONDAY_MORNING)
    for _ in range(5):
        with pytest.raises(Refusal, match="doesn't match"):
            check("wrong", "new@example.com", MONDAY_MORNING)
    with pytest.raises(Refusal, match="too many"):
        check(code, "new@example.com", MONDAY_MORNING)


def test_an_installed_package_plugs_in_by_name(chinwag, tmp_path):
    bot = shutil.copytree(EXAMPLES / "plugin", tmp_path / "plugin")  # a build litters its source
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-index", "--no-build-isolation"]
    subprocess.run([*pip, "--no-deps", "--target", tmp_path / "site", bot], check=True)
    installed = {"PYTHONPATH": tmp_path / "site"}

    def chat(*lines):
        stdin = "".join(json.dumps({"text": line, "conversation": "42"}) + "\n" for line in lines)
        done = chinwag("chat", bot, "--json", "--now", MONDAY_MORNING, stdin=stdin, **installed)
        return [json.loads(line) for line in done.stdout.splitlines()]

    replayed = chinwag("replay", "--bot", bot, bot / "tests" / "club.yml", **installed)
    assert replayed.returncode == 0, replayed.stdout + replayed.stderr

    converted, _ = chat("i managed 3 miles yesterday", "sign me up for saturday's run")
    assert converted["skill"] == "converter"
    assert converted["context"]["distances"] == [{"amount": 3, "unit": "miles"}]
    assert converted["why"]["route"] == {"mode": "task", "probability": 1}

    *_, booked = chat("Sam", "yes")  # a new process, which has only the store to go on
    assert booked["state"] == {"join_run": {"day": "2027-01-09", "runner": "Sam"}}
    (action,) = (bot / "conversations").glob("action-*.json")
    assert json.loads(action.read_text())["result"] == booked["actions"][0]["result"]
