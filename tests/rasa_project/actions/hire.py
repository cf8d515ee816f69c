from rasa_sdk import Action, FormValidationAction
from rasa_sdk.events import SlotSet

UNLUCKY = 13


class ValidateHireForm(FormValidationAction):
    def name(self):
        return "validate_hire_form"

    async def required_slots(self, domain_slots, dispatcher, tracker, domain):
        is_electric = tracker.get_slot("bike") == "electric"
        return ["battery"] * is_electric + domain_slots

    def extract_battery(self, dispatcher, tracker, domain):
        is_asked = tracker.get_slot("requested_slot") == "battery"
        return {"battery": tracker.latest_message["text"]} if is_asked else {}

    def validate_riders(self, value, dispatcher, tracker, domain):
        if value == UNLUCKY:
            raise ConnectionError("the stock list is down")
        if value > 8:
            dispatcher.utter_message(text="We have only 8.")
            return {"riders": None}
        return {"riders": value}


class HearShouting(Action):
    def name(self):
        return "action_hear_shouting"

    def run(self, dispatcher, tracker, domain):
        return [SlotSet("shouted", True)] if tracker.latest_message["text"].isupper() else []
