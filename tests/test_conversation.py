import asyncio
import re
from datetime import datetime
from pathlib import Path

import pytest

import chinwag
from chinwag import InputError

SCRIPTS = sorted((Path(__file__).parent / "dialogues").glob("*.yml"))
BOOKING = "book a table at Forno Piccolo for 2 people on friday at 7pm"


@pytest.mark.parametrize("script", SCRIPTS, ids=lambda path: path.stem)
def test_scripted_dialogues(script):
    chinwag.assert_replays(script)


def test_a_booking_runs_once_with_the_confirmed_details(say):
    asked = say(BOOKING)
    assert (asked.acts, asked.actions, asked.engine) == (["confirm"], [], "neural")
    assert [button.payload for button in asked.replies[0].buttons] == ["yes", "no"]
    booked = say("yes")
    (call,) = booked.actions
    details = {
        "name": "Forno Piccolo",
        "bookpeople": 2,
        "bookday": "2027-01-08",
        "booktime": "19:00",
    }
    assert call.arguments == {"task": "restaurant", **details}
    assert re.fullmatch(r"[A-Z2-9]{8}", call.result["reference"])
    assert call.result["reference"] in booked.reply
    assert (booked.task, booked.state) == (None, {"restaurant": details})
    again = say("yes")
    assert (again.actions, again.state) == ([], {})


@pytest.mark.parametrize(
    "answer",
    [
        "no",
        "hmm",
        "yes but make it 5",
        "yes, for five",
        "ok if they have a terrace",
        "don't",
        "yes?",
        "wait",
    ],
)
def test_only_a_plain_yes_books(say, answer):
    assert say(BOOKING, answer).actions == []


def test_a_yes_to_small_talk_books_nothing(say):
    say(
        BOOKING,
        "I have been learning the piano lately",
        "my teacher is really strict",
        "my dog hates the noise",
    )
    assert say("yes").actions == []


def test_a_yes_after_the_day_has_passed_books_nothing(say):
    say(BOOKING, now=datetime(2027, 1, 8, 18))
    late = say("yes", now=datetime(2027, 1, 9, 1))
    assert late.actions == []
    assert "passed" in late.reply


@pytest.mark.parametrize(
    ("text", "act", "people"),
    [
        ("can we start over", "restart", None),
        ("why do you need to know that?", "explain", 2),
        ("can I speak to a real person", "person", 2),
        ("I need to change the day", "revise", 2),
    ],
)
def test_gpt2s_tasks_are_repaired_too(say, text, act, people):
    turn = say("book a table at Forno Piccolo for 2 people on friday", text)
    assert act in turn.acts
    assert turn.state["restaurant"].get("bookpeople") == people


def test_chat_does_not_repeat_itself(say):
    assert len({say("I went for a run this morning").reply for _ in range(4)}) == 4


def test_a_burst_is_answered_in_order_and_conversations_stay_apart(concierge):
    lines = ["book a table at Forno Piccolo", "4 people", "friday", "7pm"]

    async def burst():
        other = concierge.respond("I need a taxi", "someone else")
        return await asyncio.gather(other, *(concierge.respond(line, "burst") for line in lines))

    other, *_, last = asyncio.run(burst())
    assert list(other.state) == ["taxi"]
    assert (list(last.state), last.acts) == (["restaurant"], ["confirm"])
    assert [turn.text for turn in concierge.store.history("burst")] == lines


@pytest.mark.parametrize(
    ("text", "cause"),
    [(" \n", "empty"), ("x" * 20_000, "limit is 4,096"), ("caf\udce9", "UTF-8")],
    ids=["empty", "long", "bytes"],
)
def test_a_refused_message_loses_nothing(say, text, cause):
    say(BOOKING)
    with pytest.raises(InputError, match=cause):
        say(text)
    assert say("yes").actions


@pytest.mark.parametrize(
    "text",
    [
        "🍕" * 4000,
        "a taxi to " + "the very far " * 300,
        "book " + "9" * 4000,
        "{name} [x] $name %s",
        "<|endoftext|>",
        "\x1b[2Jhi",
    ],
    ids=range(6),
)
def test_odd_messages_get_an_answer(say, text):
    say("I need a taxi")
    turn = say(text)
    assert turn.reply.strip()
    assert "\x1b" not in turn.reply + turn.text


def test_every_public_name_imports():
    assert all(hasattr(chinwag, name) for name in chinwag.__all__)
