"""The actions that every Rasa project has."""

from chinwag.config.rasa.domain import REQUESTED_SLOT, Session
from chinwag.config.rasa.stories import LISTEN, Event, action
from chinwag.skills.rasa.responses import bot_event
from chinwag.skills.rasa.slots import Ask, extracted
from chinwag.skills.rasa.tracker import Tracker, loop_event, slot_event

TWO_STAGE = "action_two_stage_fallback"
UNSURE, DENIED = "nlu_fallback", "out_of_scope"
REWIND = {"event": "rewind"}


def default_action(name: str, tracker: Tracker, run: Ask) -> list[Event]:
    match name:
        case "action_restart":
            return [*run("utter_restart", tracker), {"event": "restart"}]
        case "action_session_start":
            return [{"event": "session_started"}, *_carried_over(tracker), action(LISTEN)]
        case "action_default_fallback":
            return [*run("utter_default", tracker), REWIND]
        case "action_back":
            return [*run("utter_back", tracker), REWIND, REWIND]
        case "action_deactivate_loop":
            return [loop_event(None), slot_event(REQUESTED_SLOT, None)]
        case "action_default_ask_rephrase":
            return run("utter_ask_rephrase", tracker)
        case "action_default_ask_affirmation":
            return _affirmation(tracker)
        case "action_extract_slots":
            return extracted(tracker, run)
    return _two_stage(tracker, run) if name == TWO_STAGE else []


def _carried_over(tracker: Tracker) -> list[Event]:
    session = tracker.domain.session or Session()
    return tracker.now.changes() if session.carry_over_slots_to_new_session else []


def _affirmation(tracker: Tracker) -> list[Event]:
    ranking = [one.get("name") for one in tracker.now.message.get("intent_ranking") or []]
    meant = ranking[1] if tracker.now.intent == UNSURE and ranking[1:] else tracker.now.intent
    buttons = [{"title": "Yes", "payload": f"/{meant}"}, {"title": "No", "payload": f"/{DENIED}"}]
    return [bot_event({"text": f"Did you mean '{meant}'?", "buttons": buttons})]


def _two_stage(tracker: Tracker, run: Ask) -> list[Event]:
    """Asks whether the likeliest intent was meant, then for other words, and then gives up."""
    now = tracker.now
    if now.form != TWO_STAGE:
        return [loop_event(TWO_STAGE), *run("action_default_ask_affirmation", tracker)]
    said = [event for event in tracker.events if event["event"] in ("user", "rewind")]
    intents = [((e.get("parse_data") or {}).get("intent") or {}).get("name") for e in said[-3:]]
    if intents[-2:] == [UNSURE, UNSURE] or intents == [DENIED, UNSURE, DENIED]:
        return [loop_event(None), *run("action_default_fallback", tracker)]
    if now.intent not in (UNSURE, DENIED):
        meant = now.message | {"intent": {"name": now.intent, "confidence": 1.0}}
        return [loop_event(None), REWIND, action(LISTEN), said[-1] | {"parse_data": meant}]
    return run(
        f"action_default_ask_{'affirmation' if now.intent == UNSURE else 'rephrase'}", tracker
    )
