"""A bot that its author only described: repair, secrets, actions, expiry and its own words."""

import asyncio
import csv
import json
import logging
import shutil
import sqlite3
from datetime import datetime, timedelta
from pathlib import Path

import pytest
from conftest import MONDAY_MORNING, Chat
from hypothesis import given, settings
from hypothesis import strategies as st

import chinwag
from chinwag import Agent

DESK = Path(__file__).parent / "bots" / "desk"
SCRIPTS = sorted(DESK.parent.glob("*/tests/*.yml"))
SLOW = """
name: Slow
action_timeout: 0.2
tasks:
  order:
    examples: [place my order]
    slots: {count: {type: number, ask: "How many?"}}
    confirm: "{count}. Shall I order them?"
    action: order
    reply: Ordered.
"""
CONFIRMING = ["train from york to london, 2 adults and 1 child"]


@pytest.fixture(scope="module")
def desk():
    agent = Agent.load(DESK, store="sqlite://", now=MONDAY_MORNING)
    yield agent
    agent.close()


@pytest.fixture
def say(desk):
    return Chat(desk)


@pytest.fixture
def write(tmp_path):
    def bot(text, **files):
        for name, content in {"bot.yml": text, **files}.items():
            (tmp_path / name.replace("_py", ".py")).write_text(content, encoding="utf-8")
        return tmp_path

    return bot


@pytest.mark.parametrize("script", SCRIPTS, ids=lambda path: path.stem)
def test_scripted_dialogues(script):
    chinwag.assert_replays(script, bot=script.parents[1])


def test_a_turn_has_the_documented_shape(say):
    asked = say(*CONFIRMING)
    details = {"origin": "York", "destination": "London", "adults": 2, "children": 1}
    assert (asked.mode, asked.skill, asked.engine) == ("task", "tasks", "authored")
    assert (asked.task, asked.state, asked.acts) == ("train", {"train": details}, ["confirm"])
    assert [button.payload for button in asked.replies[0].buttons] == ["yes", "no"]
    done = say("yes")
    assert (done.task, done.state, done.actions[0].arguments) == (None, {"train": details}, details)
    assert say("yes").actions == []


@pytest.mark.parametrize(
    "answer",
    ["skip", "no", "hmm", "yes but 3 adults", "yes?", "ok if it's direct", "wait", "not yet", "3"],
)
def test_only_a_plain_yes_runs_the_action(say, answer):
    assert say(*CONFIRMING, answer).actions == []


@pytest.mark.parametrize(
    "text", ["@train", "{customer} [x] %s", "no sound at all", "It won't stop beeping!!"]
)
def test_free_text_is_kept_exactly(say, text):
    assert say("report a problem", "Ada", text).state["ticket"]["problem"] == text
    assert text in say("ada@example.com", "no").reply


@pytest.mark.parametrize(
    "text", ["cancel", "never mind", "forget it", "stop", "I don't want to do this any more"]
)
def test_free_text_never_swallows_a_wish_to_leave(say, text):
    assert say("report a problem", "Ada", text).state == {}


def test_a_secret_reaches_the_action_and_nothing_else(load, tmp_path, caplog):
    file = tmp_path / "chats.db"
    say = load(DESK, store=f"sqlite:///{file}")
    with caplog.at_level(logging.DEBUG):
        say("pay 20 off my credit card", "98765", "what a day, anyway it is 000000", "yes")
        asked = say("make the code 111111", "yes", "424242")
        paid = say("yes")
    assert "••••" in asked.reply
    assert paid.actions[0].arguments == {"amount": 20, "pin": "424242"}
    say.agent.close()
    kept = b"".join(path.read_bytes() for path in tmp_path.glob("chats.db*")) + caplog.text.encode()
    assert b"RuntimeError at actions.py" in kept
    assert not any(code in kept for code in (b"98765", b"000000", b"111111", b"424242"))


def test_a_failed_action_keeps_the_slots_and_shows_no_exception(say):
    failed = say("pay 20 off my credit card", "000000", "yes")
    assert (failed.acts, failed.state["pay_card"]["amount"]) == (["failed", "confirm"], 20)
    assert "turned down" not in failed.model_dump_json()
    assert "Paid" not in failed.reply


def test_an_action_that_never_returns_is_not_run_again(load, write, tmp_path):
    runs = tmp_path / "runs"
    code = f"import os, time\ndef order():\n    os.mkdir({str(runs)!r})\n    time.sleep(2)\n"
    say = load(write(SLOW, actions_py=code))
    late = say("place my order", "3", "yes")
    assert "can't tell whether" in late.reply
    assert late.state == {"order": {"count": 3}}
    runs.rmdir()
    assert say("yes", "yes").actions == []
    assert not runs.exists()


def test_a_burst_fills_each_slot_once_and_a_restart_resumes(load, tmp_path):
    store = f"sqlite:///{tmp_path / 'chats.db'}"
    agent = load(DESK, store).agent

    async def burst():
        lines = ["I need a train", "York", "Leeds", "4"]
        return await asyncio.gather(*(agent.respond(line, "one") for line in lines))

    assert asyncio.run(burst())[-1].state["train"] == {
        "origin": "York",
        "destination": "Leeds",
        "adults": 4,
    }
    assert load(DESK, store, "one")("2").acts == ["confirm"]


def test_a_stale_task_is_dropped_and_the_user_told(say):
    say(*CONFIRMING)
    late = say("yes", now=MONDAY_MORNING + timedelta(days=2))
    assert (late.actions, late.state, late.acts) == ([], {}, ["expired"])


def test_a_conversation_survives_a_change_to_its_bot(load, tmp_path):
    folder = Path(shutil.copytree(DESK, tmp_path / "desk"))
    say = load(folder)
    say("a pizza with ham and olives")
    text = (folder / "bot.yml").read_text()
    (folder / "bot.yml").write_text(text.replace("[ham, olives,", "[ham, capers,"))
    say.agent.reload()
    turn = say("pears")
    assert "toppings" not in turn.state["pizza"]
    assert "Which toppings?" in turn.reply


def test_two_close_tasks_are_asked_about(load, write):
    tasks = {
        f"book_{thing}": {
            "description": f"book a {thing} lesson",
            "examples": [f"I'd like a {thing} lesson", f"book {thing} lessons"],
            "slots": {"day": {"type": "date", "ask": "Which day?"}},
            "confirm": "{day}?",
        }
        for thing in ("violin", "cello")
    }
    say = load(write(json.dumps({"name": "Strings", "tasks": tasks})))
    asked = say("can I book a lesson for friday")
    assert (asked.task, asked.acts, len(asked.replies[0].buttons)) == (None, ["which"], 2)
    assert say("cello").state == {"book_cello": {"day": "2027-01-08"}}


def test_unseen_text_gets_no_intent_however_small_the_bot(load, write):
    faq = [{"ask": ["hi", "hello"], "answer": "GREET"}, {"ask": ["yes", "ok"], "answer": "AFFIRM"}]
    say = load(write(json.dumps({"name": "Tiny", "chat": False, "faq": faq})))
    assert say("my bicycle has a flat tyre").acts == ["out_of_scope"]
    assert say("hello").reply == "GREET"


def test_yaml_words_stay_words(load, write):
    bot = (
        "\ufeffname: Café\ntasks:\n  light:\n    examples: [switch the light]\n"
        '    slots:\n      to: {type: choice, values: [on, off], ask: "On or off?"}\n'
        '    reply: "It is {to}."\n'
    )
    assert load(write(bot))("switch the light", "off").reply == "It is off."


def test_the_author_can_replace_or_switch_off_what_is_built_in(load, write):
    own = (
        "greeting: Woof!\nchat: false\nphrases: {cancelled: Binned.}\n"
        "small_talk: {how_are_you: Wagging.}\n"
    )
    say = load(write(SLOW + own, actions_py="def order(): pass"))
    assert (say.agent.greeting, say("hello").reply) == ("Woof!", "Woof!")
    assert say("how are you?").reply == "Wagging."
    assert say("place my order", "cancel").reply == "Binned."
    assert say("I went hiking in the hills at the weekend").acts == ["out_of_scope"]
    assert "bot" in say("are you a real person?").reply


def test_danger_is_answered_in_the_middle_of_a_form(say):
    assert say("report a problem", "I want to kill myself").acts == ["self_harm"]


@pytest.mark.parametrize("suffix", ["csv", "json", "db"])
def test_a_large_table_in_any_format(load, write, tmp_path, suffix):
    colours = ["red", "green", "blue", "black"]
    rows = [{"name": f"Lamp {n}", "colour": colours[n % 4], "price": n} for n in range(1, 20_001)]
    file = tmp_path / f"lamps.{suffix}"
    if suffix == "json":
        file.write_text(json.dumps(rows))
    elif suffix == "csv":
        with file.open("w", newline="") as stream:
            csv.writer(stream).writerows([rows[0], *(row.values() for row in rows)])
    else:
        database = sqlite3.connect(file)
        database.execute("create table lamps (name, colour, price)")
        database.executemany("insert into lamps values (:name, :colour, :price)", rows)
        database.commit()
        database.close()
    task = {
        "examples": ["find a lamp", "have you got a red lamp"],
        "table": file.name,
        "slots": {"colour": {"type": "choice", "optional": True}},
        "offer": "{name} is {colour}, at {price}.",
    }
    say = load(write(json.dumps({"name": "Lamps", "tasks": {"lamp": task}})))
    assert say("I'm looking for a blue lamp", "another one").reply == "Lamp 6 is blue, at 6."
    assert "19998" in say("what's the most expensive?").reply


LINES = st.sampled_from(
    [
        *("I need a train", "order a pizza", "pay my card", "I need a haircut", "somewhere to eat"),
        *(
            "report a problem",
            "reserve a meeting room",
            "yes",
            "yes",
            "yes",
            "no",
            "cancel",
            "skip",
        ),
        *("start over", "go back", "leave it", "why?", "the second", "another one", "help", "bye"),
        *("york", "to leeds from york", "2", "make it 99", "3 kids and 2 adults", "one more adult"),
        *("ham and olives", "no ham", "pears or plums", "friday", "yesterday", "10:00", "6-9pm"),
        *("an hour later", "Ada", "ada@example.com", "424242", "£20", "thai", "something cheaper"),
        *("what's its number?", "change the day", "the other way round", "when are you open?"),
    ]
)


@settings(max_examples=120)
@given(st.lists(LINES, max_size=16), st.lists(st.sampled_from([0, 0, 0, 30, 3000]), min_size=16))
def test_any_dialogue_keeps_the_state_sound(desk, lines, pauses):
    say, now, last = Chat(desk), datetime(2027, 1, 4, 9), None
    for line, minutes in zip(lines, pauses, strict=False):
        now += timedelta(minutes=minutes)
        turn = say(line, now=now)
        assert turn.reply.strip()
        assert "(unknown)" not in turn.reply
        assert "dontcare" not in turn.reply
        assert 1 <= turn.state.get("train", {}).get("adults", 1) <= 9
        if turn.actions:
            assert line == "yes"
            assert last.reply.endswith("?")
            assert "Shall I" in last.reply
        last = turn


def test_a_described_choice_is_asked_about_and_never_assumed(load, write):
    language = {
        "type": "choice",
        "values": ["French", "German", "Japanese"],
        "ask": "Which language?",
    }
    task = {"examples": ["translate a letter"], "slots": {"language": language}, "confirm": "OK?"}
    say = load(write(json.dumps({"name": "Words", "tasks": {"translate": task}})))
    asked = say("translate a letter", "it's for our office in Tokyo")
    assert "Japanese" in asked.reply and asked.state == {"translate": {}}
    assert say("yes").state == {"translate": {"language": "Japanese"}}


@pytest.mark.parametrize(("reply", "is_done"), [("yes cancel it", True), ("cancel", False)])
def test_a_task_for_cancelling_takes_the_word_with_a_yes(load, write, reply, is_done):
    task = {
        "examples": ["cancel my lesson"],
        "slots": {"day": {"type": "date", "ask": "Which day?"}},
        "confirm": "Cancel the lesson on {day}?",
        "reply": "It's off.",
    }
    say = load(write(json.dumps({"name": "School", "tasks": {"cancel_lesson": task}})))
    assert ("It's off." in say("cancel my lesson", "friday", reply).reply) == is_done


@pytest.mark.parametrize(
    ("answer", "is_yes"),
    [
        *((text, False) for text in ("with candles", "by card", "interesting", "my name", "i see")),
        *((text, True) for text in ("yse", "book it", "that'll do nicely", "👍", "sounds good")),
    ],
)
def test_only_words_of_agreement_confirm(desk, answer, is_yes):
    assert bool(Chat(desk)(*CONFIRMING, answer).actions) == is_yes
