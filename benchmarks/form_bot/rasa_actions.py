"""desk.py, for Rasa's action server."""

import logging
from typing import Any

import desk
from rasa_sdk import Action, FormValidationAction, Tracker
from rasa_sdk.events import AllSlotsReset
from rasa_sdk.executor import CollectingDispatcher

SLOTS = ("cuisine", "people", "seating", "guest", "notes")

# It would log a warning for each slot that has no check.
logging.getLogger("rasa_sdk.forms").setLevel(logging.ERROR)


class ValidateTable(FormValidationAction):
    def name(self) -> str:
        return "validate_table_form"

    def validate_cuisine(self, value: str, dispatcher: CollectingDispatcher, *_: Any) -> Any:
        return {"cuisine": _unless(desk.cuisine_problem(value), value, dispatcher)}

    def validate_people(self, value: str, dispatcher: CollectingDispatcher, *_: Any) -> Any:
        return {"people": _unless(desk.people_problem(value), value, dispatcher)}


class BookTable(Action):
    def name(self) -> str:
        return "book_table"

    async def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: Any) -> Any:
        reference = desk.reserve(*map(tracker.get_slot, SLOTS))
        dispatcher.utter_message(response="utter_table_done", reference=reference)
        return [AllSlotsReset()]


def _unless(problem: str | None, value: str, dispatcher: CollectingDispatcher) -> str | None:
    if problem:
        dispatcher.utter_message(problem)
    return None if problem else value
