"""Conversations with a Rasa project: its rules, stories, forms, responses and actions."""

import asyncio
from datetime import timedelta

import pytest
from conftest import MONDAY_MORNING, SPOKES, Chat
from hypothesis import given, settings
from hypothesis import strategies as st

TO_RIDERS = ("can I rent a tandem",)
TO_HELMETS = (*TO_RIDERS, "3")
TO_NOTE = (*TO_HELMETS, "yes")
NONSENSE = "photosynthesis converts sunlight into glucose"
OFFER, LOST = "Shall I send a mechanic?", "I only know about bikes."
REMIND = '/remind{"tag": "SP-1001"}'


@pytest.fixture
def say(spokes):
    return Chat(spokes)


def slots(turn):
    return {name: value for held in turn.state.values() for name, value in held.items()}


def after(minutes):
    return MONDAY_MORNING + timedelta(minutes=minutes)


def woken(say, minutes):
    return [turn.reply for turn in asyncio.run(say.agent.wake(say.id, now=after(minutes)))]


def stored_size(say):
    return len(say.agent.store.load(say.id).model_dump_json())


def test_a_rule_with_a_condition_wins_once_it_holds(say):
    assert say("/ask_price").reply == "It's 20 a day."
    assert say("/join", "/ask_price").reply == "It's 15 a day for you."


@pytest.mark.parametrize(
    ("answer", "reply"),
    [("yes please", "A mechanic is on the way."), ("no thanks", "Ride safely.")],
)
def test_stories_branch_at_a_checkpoint(say, answer, reply):
    assert say("my chain is broken").reply == OFFER
    assert say(answer).reply == reply


def test_a_slot_that_an_action_sets_steers_the_story(say):
    assert say("where is SP-2040").reply == "SP-2040 is in the workshop."
    assert say("where is SP-1001").reply == "SP-1001 is ready."


def test_a_path_that_no_story_covers_follows_the_nearest(say):
    say("/join", "where is SP-1001", "my chain is broken", "no")
    assert say("the brakes have stopped working").reply == OFFER
    assert say("yes").reply == "A mechanic is on the way."


def test_a_rules_turn_does_not_derail_a_story(say):
    assert say("my chain is broken", "when are you open").reply == "We're open from 8 to 6."
    assert say("yes").reply == "A mechanic is on the way."


@pytest.mark.parametrize("before", [(), ("hello",), ("my chain is broken", "no")])
def test_a_stray_yes_agrees_to_nothing(say, before):
    assert say(*before, "yes").reply == LOST


def test_entities_fill_slots_by_role_and_a_list_takes_them_all(say):
    assert say("directions to Bude from Ely").reply == "From Ely to Bude, take the towpath."
    assert slots(say("my chain and my saddle are broken"))["parts"] == ["chain", "saddle"]


@pytest.mark.parametrize(
    "answers", [("Ely", "Bude"), ("ely", "it's Bude, please"), ("to Bude", "Ely")]
)
def test_a_value_alone_takes_the_role_that_was_asked_for(say, answers):
    assert slots(say("/plan_trip", *answers)) == {"origin": "Ely", "destination": "Bude"}


def test_a_form_fills_from_entities_intents_and_text(say):
    assert say("I want to hire a bike").reply == "Which bike?"
    assert say("a two-seater").reply == "How many riders?"
    assert say("three of us").reply == "Do you need helmets?"
    assert say("no").reply == "Any note for the shop?"
    done = say("Please pump up the tyres")
    assert (done.reply, done.task) == ("Booked: tandem for 3.", None)
    assert slots(done) == {
        "bike": "tandem",
        "riders": 3,
        "helmets": False,
        "note": "Please pump up the tyres",
    }


@pytest.mark.parametrize(("start", "urgent"), [("/hire", None), ("/hire_today", True)])
def test_either_intent_of_an_or_starts_the_form_and_may_fill_a_slot(say, start, urgent):
    turn = say(start)
    assert (turn.reply, slots(turn).get("urgent")) == ("Which bike?", urgent)


def test_a_custom_mapping_runs_its_action(say):
    assert "shouted" not in slots(say("/hire", "a tandem"))
    assert slots(say("THREE OF US"))["shouted"] is True


def test_a_mapping_waits_for_its_condition(say):
    assert slots(say('/inform{"number": 2}', "/hire", '/inform{"number": 4}')) == {}


def test_a_validator_turns_a_value_down(say):
    turn = say(*TO_RIDERS, "9 people")
    assert (turn.reply, slots(turn)) == ("We have only 8. How many riders?", {"bike": "tandem"})
    assert say("8 people").reply == "Do you need helmets?"


def test_a_validator_adds_a_slot_and_extracts_it(say):
    assert say("book me an e-bike").reply == "Which battery?"
    turn = say("the big one")
    assert (turn.reply, slots(turn)["battery"]) == ("How many riders?", "the big one")


def test_a_failing_validator_keeps_nothing_and_the_form_goes_on(say):
    turn = say(*TO_RIDERS, "13 people")
    assert (turn.reply, slots(turn)) == ("Sorry, I can't check that right now.", {"bike": "tandem"})
    assert say("2").reply == "Do you need helmets?"


@pytest.mark.parametrize(
    ("before", "question"), [(TO_RIDERS, "How many riders?"), (TO_NOTE, "Any note for the shop?")]
)
def test_a_form_resumes_after_a_question(say, before, question):
    assert say(*before, "how big is the deposit").reply == f"The deposit is 50. {question}"


def test_a_correction_changes_a_slot_that_is_not_being_asked_for(say):
    turn = say(*TO_HELMETS, "actually make it 4")
    assert turn.reply == "OK, 4 instead of 3. Do you need helmets?"
    assert say("yes", "none").reply == "Booked: tandem for 4."


@pytest.fixture
def unguarded(load, tmp_path):
    """A project that has no FallbackClassifier."""
    (tmp_path / "data").mkdir()
    (tmp_path / "config.yml").write_text("pipeline: [{name: DucklingEntityExtractor}]")
    (tmp_path / "domain.yml").write_text("""
intents: [hire, affirm]
entities: [number]
slots:
  riders: {type: any, mappings: [{type: from_entity, entity: number}]}
  helmets: {type: any, mappings: [{type: from_intent, intent: affirm, value: true}]}
  keen: {type: any, mappings: [{type: from_trigger_intent, intent: hire, value: true}]}
forms: {hire_form: {required_slots: [riders, helmets]}}
responses: {utter_ask_riders: [{text: "Riders?"}], utter_ask_helmets: [{text: "Helmets?"}]}
""")
    (tmp_path / "data" / "all.yml").write_text("""
nlu:
- {intent: hire, examples: "- rent a bicycle\\n- tandem rental"}
- {intent: affirm, examples: "- yes\\n- oh sure\\n- that is right"}
rules:
- {rule: hire, steps: [{intent: hire}, {action: hire_form}, {active_loop: hire_form}]}
""")
    return load(tmp_path)


def test_a_guess_at_a_corrections_intent_answers_no_question(unguarded):
    turn = unguarded('/hire{"number": 3}', "oh hang on make that 4")
    assert turn.reply == "OK, 4 instead of 3. Helmets?"
    assert slots(turn) == {"riders": 4, "keen": True}


@pytest.mark.parametrize("text", ["the dog ate it", "purple"])
def test_a_wild_guess_at_an_intent_fills_no_slot_and_the_form_asks_again(unguarded, text):
    turn = unguarded('/hire{"number": 3}', text)
    assert "helmets" not in slots(turn)
    assert turn.reply.endswith("Helmets?")
    assert slots(unguarded("yes"))["helmets"] is True


def test_a_wild_guess_that_starts_a_form_fills_no_slot(unguarded):
    turn = unguarded("my aunt lives in Peru")
    assert (turn.reply, slots(turn)) == ("Riders?", {})


def test_a_correction_is_validated(say):
    assert say(*TO_HELMETS, "actually make it 9").reply == "We have only 8. How many riders?"


@pytest.mark.parametrize("before", [TO_RIDERS, TO_NOTE])
def test_cancelling_empties_the_form_even_where_any_text_would_do(say, before):
    turn = say(*before, "cancel")
    assert (turn.reply, turn.task) == ("All right, I've dropped that request.", None)
    assert say("/hire").reply == "Which bike?"


def test_starting_over_asks_the_first_question(say):
    turn = say(*TO_HELMETS, "start over")
    assert (turn.reply, slots(turn)) == ("OK, let's start over. Which bike?", {})


@pytest.mark.parametrize("aside", ["say that again", "why do you need that?", "how are you?"])
def test_an_aside_is_not_taken_for_the_text_that_is_asked_for(say, aside):
    turn = say(*TO_NOTE, aside)
    assert turn.reply.endswith("Any note for the shop?")
    assert (turn.task, slots(turn).get("note")) == ("hire_form", None)


def test_responses_vary_and_heed_conditions_and_the_channel(say):
    assert {say("/thank").reply for _ in range(20)} == {"Any time.", "My pleasure."}
    assert say("hello").reply == "Welcome to Spokes."
    assert say("/join", "hello").reply == "Welcome back to Spokes."
    assert say("/ask_map").reply == "Ask for a map at the desk."


def test_a_button_is_pressed_by_typing_its_title(say):
    [offer] = say("/report_fault").replies
    assert [button.payload for button in offer.buttons] == ["/affirm", "/deny"]
    assert say("leave it").reply == "Ride safely."


def test_restart_forgets_the_form_and_the_slots(say):
    turn = say("/join", *TO_HELMETS, "/restart")
    assert (turn.reply, turn.task, slots(turn)) == ("A clean slate.", None, {})


def test_back_takes_the_last_message_back(say):
    assert say("hello", "/join", "/back", "/ask_price").reply == "It's 20 a day."


def test_two_stage_fallback_goes_on_with_what_was_meant(say):
    [question] = say(NONSENSE).replies
    assert question.text.startswith("Did you mean")
    assert say(question.buttons[1].payload).reply == "Could you put that another way?"
    turn = say("when are you open")
    assert (turn.reply, turn.task) == ("We're open from 8 to 6.", None)


def test_two_stage_fallback_gives_up_at_the_second_no(say):
    assert say(NONSENSE, "/out_of_scope", NONSENSE).reply.startswith("Did you mean")
    turn = say("/out_of_scope")
    assert (turn.reply, turn.task) == (LOST, None)
    assert say("hello").reply == "Welcome to Spokes."


def test_an_expired_session_drops_the_form_and_carries_the_slots_over(say):
    say(*TO_RIDERS)
    assert say("3", now=after(59)).task == "hire_form"
    turn = say("hello", now=after(120))
    assert (turn.reply, turn.task) == ("Welcome to Spokes.", None)
    assert slots(turn) == {"bike": "tandem", "riders": 3}


def test_a_follow_up_takes_the_place_of_the_rules_next_action(say):
    assert say('/pay{"tag": "SP-1001"}').reply == "It's 20 a day."
    assert say("/join", "/pay").reply == "Paid in full."


def test_a_failing_action_is_not_followed_by_word_of_success(say, caplog):
    assert say("/pay").reply == "Sorry, something went wrong, and I couldn't finish that."
    assert "there is no such bill" in caplog.text
    assert say("hello").reply == "Welcome to Spokes."


def test_a_paused_bot_is_silent_until_a_restart(say):
    assert say("/ask_human").reply == "Fetching somebody."
    assert [say(line).reply for line in ("hello", "how are you?", "/hire")] == ["", "", ""]
    assert say("/restart", "hello").reply == "Welcome to Spokes."


def test_a_reminder_comes_once_and_on_time(say):
    say(REMIND, REMIND, "where is SP-2040")
    assert [woken(say, at) for at in (29, 30, 31)] == [[], ["Time to bring SP-1001 back."], []]


@pytest.mark.parametrize("line", ["/never_mind", "/restart"])
def test_a_reminder_can_be_called_off(say, line):
    assert say(REMIND).reply == "I'll remind you."
    say(line)
    assert woken(say, 31) == []


def test_a_long_conversation_stays_small_and_right(say):
    say("/join", *TO_HELMETS)
    sizes = []
    for _ in range(60):
        assert say("/ask_price").reply == "It's 15 a day for you. Do you need helmets?"
        sizes.append(stored_size(say))
    assert max(sizes[40:]) < 1.1 * max(sizes[:40]) < 100_000
    assert say("yes", "none").reply == "Booked: tandem for 3."


def test_test_stories_are_replayed_and_only_a_wrong_one_fails(chinwag, tmp_path):
    wrong = tmp_path / "test_wrong.yml"
    wrong.write_text(
        "stories:\n- story: wrong\n  steps:\n"
        "  - {user: hello, intent: thank}\n  - action: utter_price\n"
    )
    done = chinwag("replay", SPOKES, wrong)
    assert (done.returncode, "2 passed, 1 failed" in done.stdout) == (1, True)
    assert "intent: expected thank, got greet" in done.stdout
    assert "action: expected utter_price, got utter_welcome" in done.stdout


MOVES = [
    "/greet", "/join", "/hire", "/affirm", "/deny", "/report_fault", "/back", "/restart", "/pay",
    "/session_start", "/nlu_fallback", "/out_of_scope", '/inform{"bike": "racer"}',
    '/inform{"number": 2}', '/inform{"number": 9}', '/inform{"number": 13}',
]  # fmt: skip


@settings(max_examples=15)
@given(st.lists(st.sampled_from(MOVES), min_size=3, max_size=10))
def test_whatever_is_said_the_tracker_ends_up_listening_with_only_valid_slots(spokes, moves):
    say = Chat(spokes)
    for move in moves:
        turn = say(move)
        actions = [event["name"] for event in turn.why["events"] if event["event"] == "action"]
        assert actions[-1:] in ([], ["action_listen"])
        assert len(actions) < 12
        assert slots(turn).get("riders") in (None, 2)
    fresh = say("/restart", "/hire")
    assert (fresh.reply, slots(fresh)) == ("Which bike?", {})
