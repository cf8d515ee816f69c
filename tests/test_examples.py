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

from chinwag import ActionCall, Refusal, Reply, Turn, assert_replays
from chinwag.bots.scripts import Expectation
from chinwag.cli.author import STARTERS, init

EXAMPLES = Path(__file__).parents[1] / "examples"
BUSINESSES = ["vet", "bike_shop", "help_desk"]

CONTACT = {"customer": "Sam", "phone": "01632960111"}
VISIT = {"animal": "dog", "pet": "Biscuit", "reason": "booster", "owner": "Sam", "phone": "1"}
VISIT |= {"day": "2027-01-07", "time": "10:30"}
REPAIR = {"jobs": ["brakes"], "day": "2027-01-07", "address": None, **CONTACT}
HOLD = {"name": "Towpath", "now": MONDAY_MORNING, **CONTACT}
LOAN = {"item": "monitor", "start": date(2027, 1, 5), "end": date(2027, 1, 7), "email": "a@b"}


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
def test_an_example_passes_its_own_scripts(name, data_folder):
    replays(EXAMPLES / name)
    assert not data_folder.exists()


def test_the_bakery_records_an_order_once(tmp_path):
    init(tmp_path / "bot")
    order = actions_of(tmp_path / "bot")["place_order"]
    numbers = [order("lemon", 12, "2027-01-08", None, key, tmp_path)["order_id"] for key in "aab"]
    assert numbers == [1, 1, 2]
    saved = rows(tmp_path / "orders.db", "SELECT key, flavour, servings FROM orders")
    assert saved == [("a", "lemon", 12), ("b", "lemon", 12)]


def test_a_replay_starts_each_file_empty_and_leaves_real_orders_alone(
    load, chinwag, tmp_path, data_folder
):
    init(bot := tmp_path / "bot")
    load(bot)("a lemon cake for 12 on friday", "no", "yes")
    script = bot / "tests" / "orders.yml"  # it expects order number 1
    assert_replays(script, script, bot=bot)
    (orders,) = data_folder.glob("bots/corner-bakery-*/orders.db")
    assert rows(orders, "SELECT id, flavour FROM orders") == [(1, "lemon")]
    assert f"Its data is in {orders.parent}" in chinwag("check", bot).stdout


@pytest.mark.parametrize(
    ("bot", "action", "slots", "room"),
    [
        ("vet", "book_appointment", VISIT, 1),
        ("bike_shop", "reserve_bike", HOLD, 3),
        ("bike_shop", "book_repair", REPAIR, 4),
        ("help_desk", "lend_equipment", LOAN, 2),
    ],
)
def test_a_rush_never_overbooks_and_a_retry_gets_the_same_booking(
    bot, action, slots, room, tmp_path
):
    book = actions_of(EXAMPLES / bot)[action]

    def attempt(key):
        with suppress(Refusal):
            return book(key=key, data_folder=tmp_path, **slots)

    with ThreadPoolExecutor(8) as pool:
        first = list(pool.map(attempt, "abcdefgh"))
    assert len({str(result) for result in first if result}) == room == sum(map(bool, first))
    assert [attempt(key) for key in "abcdefgh"] == first


def test_a_moved_appointment_frees_its_time_and_cannot_take_another(tmp_path):
    vet = actions_of(EXAMPLES / "vet")
    booked = VISIT | vet["book_appointment"]("a", tmp_path, **VISIT)
    vet["change_appointment"](tmp_path, **booked | {"time": "11:00"})
    vet["book_appointment"]("b", tmp_path, **VISIT)
    with pytest.raises(Refusal, match="taken"):
        vet["change_appointment"](tmp_path, **booked)
    diary = rows(tmp_path / "vet.db", "SELECT reference, time FROM appointments ORDER BY id")
    assert diary == [("V1001", "11:00"), ("V1002", "10:30")]


def test_a_recovery_code_is_never_stored(load, tmp_path, data_folder):
    say = load(EXAMPLES / "help_desk", store=f"sqlite:///{tmp_path}/chats.db")
    say("unlock my account", "demo@example.com", "40417788", "yes")
    (database,) = data_folder.glob("bots/*/desk.db")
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
    check(code, "New@example.com", MONDAY_MORNING, tmp_path)
    for _ in range(5):
        with pytest.raises(Refusal, match="doesn't match"):
            check("wrong", "new@example.com", MONDAY_MORNING, tmp_path)
    with pytest.raises(Refusal, match="too many"):
        check(code, "new@example.com", MONDAY_MORNING, tmp_path)


def test_an_installed_package_plugs_in_by_name(chinwag, tmp_path, data_folder):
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
    (action,) = data_folder.glob("bots/*/action-*.json")
    assert json.loads(action.read_text())["result"] == booked["actions"][0]["result"]


PIZZA = {"toppings": ["olives", "Ham"], "price": 20, "tip": 19.5, "code": "007", "hot": True}


@pytest.mark.parametrize(
    ("expected", "difference"),
    [
        ({"toppings": ["ham", "olives"], "price": 20.0, "tip": "19.50", "hot": "yes"}, None),
        ({"toppings": ["ham"]}, "toppings: expected [ham], got [olives, Ham]"),
        ({"tip": 19}, "tip: expected 19, got 19.5"),
        ({"code": 7}, "code: expected 7, got 007"),
        ({"hot": 1}, "hot: expected 1, got yes"),
        ({"price": None}, "price: expected nothing, got 20"),
    ],
)
def test_a_script_compares_slots_and_arguments_by_value(expected, difference):
    ran = [ActionCall(name="order", arguments=PIZZA)]
    turn = Turn(text="", mode="task", skill="tasks", replies=[], state={"a": PIZZA}, actions=ran)
    found = Expectation(skill="tasks", slots=expected, arguments=expected).differences(turn)
    assert list(found) == ([f"slot {difference}", f"argument {difference}"] if difference else [])


def test_a_script_notices_another_skill_and_an_action_that_did_not_run():
    turn = Turn(text="", mode="task", skill="faq", replies=[])
    found = Expectation(skill="tasks", arguments={"note": None}).differences(turn)
    assert list(found) == ["skill: expected tasks, got faq", "arguments: no action ran"]


def test_pasted_punctuation_does_not_defeat_never_says():
    turn = Turn(text="", mode="task", skill="faq", replies=[Reply(text="I've\nbooked it.")])
    assert len(list(Expectation(never_says="i\u2019ve\xa0booked").differences(turn))) == 1
