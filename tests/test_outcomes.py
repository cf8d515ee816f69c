"""An action runs only when asked to, the bot says truly how it went, and secrets stay secret."""

import json
import sqlite3
from datetime import timedelta

import pytest
from conftest import MONDAY_MORNING

AMOUNT = {"amount": {"type": "number", "ask": "How much?"}}
PIN = {"pin": {"type": "pattern", "regex": "[0-9]{3,4}", "secret": True, "ask": "Your PIN?"}}
PASSWORD = {"password": {"type": "text", "secret": True, "ask": "What is your password?"}}
CONFIRMED = {"confirm": "Send {amount}. OK?", "action": "go"}
AMENDABLE = CONFIRMED | {"reply": "Sent {amount}, ref {ref}.", "cancel": "undo", "change": "move"}
ACTIONS = "def go(): return {'ref': 'AB123C'}\ndef undo(ref): pass\ndef move(ref): pass\n"
SILENT = "def go(): raise TimeoutError\n"
SENT = ("send money", "50", "yes")
TOMORROW = MONDAY_MORNING + timedelta(days=1)


@pytest.fixture
def pay(load, tmp_path):
    def bot(slots, code=ACTIONS, **settings):
        task = {"examples": ["send money", "make a payment"], "slots": slots, **settings}
        (tmp_path / "bot.yml").write_text(json.dumps({"name": "Bank", "tasks": {"pay": task}}))
        (tmp_path / "actions.py").write_text(f"from chinwag import Refusal\n{code}")
        return load(tmp_path, store=f"sqlite:///{tmp_path / 'chats.db'}")

    return bot


@pytest.fixture
def stored(tmp_path):
    """Everything in the store but its clock readings and random keys."""

    def read():
        queries = [
            "select json_remove(turn, '$.timings_ms') from turns",
            "select json_remove(snapshot, '$.token') from conversations",
            "select arguments, result from actions",
        ]
        database = sqlite3.connect(tmp_path / "chats.db")
        rows = [database.execute(query).fetchall() for query in queries]
        database.close()
        return str(rows)

    return read


@pytest.mark.parametrize("line", ["no", "thanks", "why?", "help", "hold on", "start over"])
def test_a_refused_action_is_not_run_again_unasked(pay, line):
    say = pay(AMOUNT, "def go(): raise Refusal('The bank is busy.')", action="go")
    assert say("send money", "50").reply == "The bank is busy."
    assert say(line).actions == []


def test_a_default_never_stands_in_for_a_refused_value(pay):
    say = pay({"amount": AMOUNT["amount"] | {"max": 100, "default": 10}}, action="go")
    refused = say("make a payment of 900")
    assert (refused.actions, refused.acts) == ([], ["refuse", "request"])
    assert say("90").actions[0].arguments == {"amount": 90}


def test_a_default_must_pass_its_validator(pay):
    slots = {"amount": AMOUNT["amount"] | {"default": 10}}
    say = pay(slots, ACTIONS + "def validate_amount(amount): return amount > 20", action="go")
    assert say("send money").reply == "How much?"


@pytest.mark.parametrize(
    ("returned", "kept"), [("f'{value:.2f}'", {"amount": 50}), ("{'amount': value}", {})]
)
def test_what_a_validator_returns_must_fit_the_slot(pay, returned, kept):
    say = pay(AMOUNT, f"{ACTIONS}def validate_amount(value): return {returned}", **CONFIRMED)
    assert say("send money", "50").state == {"pay": kept}


def test_withdrawing_a_change_restores_what_it_displaced(pay):
    speed = {"speed": {"type": "choice", "values": ["fast", "slow"], "ask": "Fast or slow?"}}
    rule = "def validate_amount(amount, speed): return not (speed == 'fast' and amount > 20)"
    say = pay(AMOUNT | speed, ACTIONS + rule, **CONFIRMED)
    turn = say("send money", "50", "slow", "make it fast", "leave it then")
    assert turn.state == {"pay": {"amount": 50, "speed": "slow"}}


def test_never_mind_keeps_what_was_about_to_be_cancelled(pay):
    say = pay(AMOUNT, **AMENDABLE)
    assert "“no” to keep it" in say(*SENT, "cancel it", "cancel").reply
    assert "stands" in say("never mind").reply
    assert say("yes").actions == []


def test_a_correction_turns_a_cancellation_into_a_change(pay):
    [call] = pay(AMOUNT, **AMENDABLE)(*SENT, "cancel it", "no, make it 60", "yes").actions
    assert (call.name, call.arguments["amount"]) == ("move", 60)


def test_an_abandoned_second_request_leaves_the_first_within_reach(pay):
    say = pay(AMOUNT, **AMENDABLE)
    [call] = say(*SENT, "send money", "never mind", "cancel my payment", "yes").actions
    assert (call.name, call.arguments["ref"]) == ("undo", "AB123C")
    assert "cancelled" in say("did that go through?").reply


def test_an_unconfirmed_action_counts_as_gone_through(pay):
    say = pay(AMOUNT, action="go", reply="Sent {amount}.")
    assert say("send money", "50", "did that go through?").reply == "Sent 50."


@pytest.mark.parametrize("line", ["cancel", "start over", "make it 60"])
def test_an_unknown_outcome_stays_unknown(pay, line):
    say = pay(AMOUNT, SILENT, **CONFIRMED)
    assert "can't tell" in say(*SENT, line, "did that go through?").reply
    assert "can't tell" in say("did that go through?", now=TOMORROW).reply


def test_a_cancellation_that_never_answered_is_not_sent_twice(pay):
    say = pay(AMOUNT, ACTIONS + "def undo(): raise TimeoutError", **AMENDABLE)
    assert say(*SENT, "cancel it", "yes").actions
    assert say("cancel it", "cancel it", "yes").actions == []


def test_a_secret_spoils_neither_the_confirmation_nor_the_result(pay):
    say = pay(AMOUNT | PIN, **AMENDABLE)
    assert say("send money", "123", "123", "yes").reply == "Sent 123, ref AB123C."


def test_the_authors_words_cannot_give_a_secret_away(pay, stored):
    code = (
        "def go(pin): return f'Paid with PIN {pin}.'\n"
        "def validate_pin(pin):\n    if pin == '1111': raise Refusal(f'{pin} is wrong.')"
    )
    say = pay(AMOUNT | PIN, code, **CONFIRMED)
    assert say("send money", "50", "1111").reply.startswith("•••• is wrong.")
    assert say("4821", "yes").reply == "Paid with PIN ••••."
    assert "4821" not in stored()


def test_a_secret_that_names_a_row_is_not_said_or_kept(pay, stored, tmp_path):
    (tmp_path / "cards.csv").write_text("pin,limit\n4821,10\n7733,20\n")
    say = pay(PIN, table="cards.csv", key="pin", confirm="Close {pin}?", action="go")
    assert say("send money", "4821").reply == "Close ••••?"
    assert say("yes").actions[0].arguments == {"pin": "4821"}
    assert "4821" not in stored()


def test_a_late_or_corrected_secret_is_not_kept(pay, stored):
    say = pay(AMOUNT | PASSWORD, **CONFIRMED)
    say("send money", "50", "hunter2", "no it's hunter3", "cancel", "send money", "50")
    say("hunter4", now=TOMORROW)
    assert "hunter" not in stored()


def test_an_erased_secret_leaves_the_files_at_once(pay, tmp_path, caplog):
    say = pay(AMOUNT | PASSWORD, "def go(password): raise ValueError(password)", **CONFIRMED)
    say("send money", "50", "hun\\ter2", "yes", "cancel")
    assert not any(b"ter2" in file.read_bytes() for file in tmp_path.glob("chats.db*"))
    assert "ValueError" in caplog.text
    assert "ter2" not in caplog.text
