"""`chinwag eval bot`."""

import json
from pathlib import Path

from chinwag.config.loading import BUNDLED

EXAMPLES = Path(__file__).parents[1] / "examples"
BOT = """
name: Studio
chat: no
tasks:
  hire:
    description: hire a room
    examples: [I'd like to hire a room, can I book a studio]
    slots:
      hours: {type: number, min: 2, max: 6, ask: "For how many hours?"}
      day: {type: date, ask: "Which day?", validator: weekdays_only}
    confirm: "{hours} hours, {day}. Shall I book it?"
    action: hire
    reply: "Booked as {code}."
  paint:
    examples: [paint my portrait, I want a painting of myself]
    slots:
      size: {type: number, ask: "Which size?", validator: one_more}
    confirm: "A {size} portrait?"
  unlock:
    examples: [unlock the door, let me in]
    slots:
      code: {type: pattern, regex: '\\d{4}', ask: "The code?", validator: never}
"""
ACTIONS = """
from datetime import date
from pathlib import Path
from itertools import count
from chinwag import Refusal

calls = count()

def hire(hours, day):
    Path(__file__).with_name("ran").touch()
    return {"code": "A1"}

def weekdays_only(day: date):
    if day.weekday() > 4:
        raise Refusal("We're closed then.")

def one_more(size):
    return size + next(calls)

def never(code):
    raise Refusal("Wrong code.")
"""


def test_users_finish_what_can_be_asked_for_and_the_rest_become_a_script(chinwag, tmp_path):
    (tmp_path / "bot.yml").write_text(BOT)
    (tmp_path / "actions.py").write_text(ACTIONS)
    script = tmp_path / "failed.yml"
    done = chinwag("eval", "bot", tmp_path, "--users", 12, "--json", "--failures", script)
    found = json.loads(done.stdout)
    assert (found["hire"]["finished"], found["hire"]["wrong"]) == (1, 0)
    assert found["hire"]["turns"] >= 2 and found["paint"]["finished"] < 1
    assert "unlock is left out: no made-up value will do for `code`" in done.stderr
    assert not (tmp_path / "ran").exists()
    replayed = chinwag("replay", "--bot", tmp_path, script)
    assert replayed.returncode == 1 and "paint: unfinished" in replayed.stdout
    assert "slot size: expected" in replayed.stdout
    assert script.read_text().count("run_actions: false") == script.read_text().count("turns:")


def test_users_search_a_table_and_fill_every_kind_of_slot(chinwag):
    done = chinwag(
        "eval", "bot", EXAMPLES / "bike_shop", "--users", 15, "--now", "2027-01-04T09:00"
    )
    *tasks, (name, users, finished, wrong, _) = map(str.split, done.stdout.splitlines()[1:])
    assert [task[0] for task in tasks] == ["find_bike", "book_repair", "repair_status"]
    assert (name, users, wrong) == ("(all)", "15", "0") and int(finished.rstrip("%")) >= 85


def test_a_bot_with_no_tasks_is_refused(chinwag):
    done = chinwag("eval", "bot", BUNDLED.parent / "starters" / "faq")
    assert done.returncode == 2 and "has no tasks" in done.stderr
