"""Tasks with words that Whisper was unsure of, which are marked ~ here."""

from datetime import datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chinwag import Conversation, Exchange, Message
from chinwag.config.loading import load_bot
from chinwag.records import Audio, Speech, Word
from chinwag.skills.task.skill import TaskSkill

BOT = """
name: Shop
tasks:
  tip:
    examples: [leave a tip, I want to tip the driver, tip 5 pounds]
    slots:
      amount: {type: money, currency: £, ask: "How much?"}
    action: book
  pizza:
    examples: [order a pizza, a ham pizza please]
    slots:
      toppings: {type: choice, many: true, values: [ham, olives, tuna], ask: "Which toppings?"}
      note: {type: text, optional: true, ask: "Any note for the cook?"}
      day: {type: date, ask: "Which day?"}
    confirm: "Pizza with {toppings}, {day}?"
    action: book
  unlock:
    examples: [unlock my locker, open the locker]
    slots:
      pin: {type: pattern, regex: '\\d{4}', secret: true, ask: "Your code?"}
      day: {type: date, ask: "Which day?"}
    action: book
"""


@pytest.fixture(scope="module")
def talk(tmp_path_factory):
    (folder := tmp_path_factory.mktemp("shop")).joinpath("bot.yml").write_text(BOT, "utf-8")
    skill = TaskSkill(load_bot(folder))

    def run(*lines):
        """The last proposal, and the open tasks' slots. It stops at an action."""
        conversation = Conversation(id="1")
        for line in lines:
            words = [
                Word(
                    word=w.strip("~"), start=0, end=1, emphasis=0, confidence=0.2 if "~" in w else 1
                )
                for w in line.split()
            ]
            speech = Speech(line.replace("~", ""), Audio(arousal=0, words=words, seconds=1))
            message = Message(speech.text, conversation, datetime(2027, 1, 4, 9), speech=speech)
            said = skill.claim(message) or skill.propose(message)[0]
            exchange = Exchange(user=speech.text, bot=said.reply.text, mode="task")
            conversation = conversation.after(exchange, {skill.name: said.memory})
            if said.action:
                break
        return said, skill.progress(conversation).state

    return run


def test_a_task_with_no_confirmation_waits_for_the_yes(talk):
    asked, state = talk("leave a tip", "~50")
    assert (asked.reply.text, asked.action, state) == ("Did you say £50?", None, {"tip": {}})
    assert [button.payload for button in asked.reply.buttons] == ["yes", "no"]
    assert talk("leave a tip", "~50", "Yes.")[0].action.arguments == {"amount": 50}
    assert talk("leave a tip", "~50", "No, 15.")[0].action.arguments == {"amount": 15}


@pytest.mark.parametrize(
    "answer",
    ["~Yeah.", "No.", "Yes, but wait.", "Yes, but make it 60.", "Cancel.", "I will pay by card."],
)
def test_nothing_less_than_a_clear_yes_runs_it(talk, answer):
    assert not talk("leave a tip", "~50", answer)[0].action


def test_a_faint_yes_confirms_no_booking(talk):
    order = ("a ham pizza please", "skip", "Friday")
    assert talk(*order, "Yes.")[0].action and not talk(*order, "~Yes.")[0].action


def test_a_list_keeps_its_items(talk):
    start = ("a ham pizza please", "skip", "add ~tuna")
    assert talk(*start)[0].reply.text == "Did you say tuna?"
    assert talk(*start, "Yes, and olives.")[1]["pizza"]["toppings"] == ["ham", "tuna", "olives"]
    assert talk(*start, "No.", "add olives")[1]["pizza"]["toppings"] == ["ham", "olives"]


def test_free_text_that_begins_with_no_is_not_a_no(talk):
    _, state = talk("a ham pizza please", "No ~unions on it", "No onions on it")
    assert state["pizza"]["note"] == "No onions on it"


def test_an_uncertain_secret_is_asked_for_once_more_and_not_read_back(talk):
    again, state = talk("unlock my locker", "~4821")
    assert again.reply.text.endswith("Your code?") and "4821" not in str(
        (again.reply, again.memory)
    )
    assert state == {"unlock": {}}
    assert talk("unlock my locker", "~4821", "~4821")[0].reply.text == "Which day?"


def test_a_secret_is_known_however_its_digits_are_grouped(talk):
    for code in ("48-21", "48, 21", "48 21"):
        said, _ = talk("unlock my locker", code, "Friday")
        assert said.action.arguments["pin"] == "4821"


@settings(max_examples=40)
@given(
    st.lists(
        st.sampled_from(["~50", "No.", "~Yes.", "why?", "repeat that", "hmm", "15"]), max_size=5
    )
)
def test_a_doubted_amount_is_never_sent_unless_it_is_said_twice(talk, lines):
    said, _ = talk("leave a tip", *lines)
    assert not said.action or said.action.arguments == {"amount": 15} or lines.count("~50") > 1
