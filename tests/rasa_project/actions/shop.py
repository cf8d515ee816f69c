import os
from datetime import UTC, datetime, timedelta

from rasa_sdk import Action
from rasa_sdk.events import (
    ConversationPaused,
    FollowupAction,
    ReminderCancelled,
    ReminderScheduled,
    SlotSet,
)


class Track(Action):
    def name(self):
        return "action_track"

    def run(self, dispatcher, tracker, domain):
        is_ready = tracker.get_slot("tag").startswith("SP-1")
        return [SlotSet("whereabouts", "ready" if is_ready else "workshop")]


class Pay(Action):
    def name(self):
        return "action_pay"

    def run(self, dispatcher, tracker, domain):
        if not tracker.get_slot("tag"):
            raise LookupError("there is no such bill")
        return [] if tracker.get_slot("member") else [FollowupAction("utter_price")]


class Remind(Action):
    def name(self):
        return "action_remind"

    def run(self, dispatcher, tracker, domain):
        now = datetime.fromtimestamp(tracker.events[-1]["timestamp"], UTC)
        dispatcher.utter_message(text="I'll remind you.")
        reminder = ReminderScheduled(
            "time_is_up",
            now + timedelta(minutes=30),
            entities={"tag": tracker.get_slot("tag")},
            name="return",
            kill_on_user_message=False,
        )
        return [reminder]


class NeverMind(Action):
    def name(self):
        return "action_never_mind"

    def run(self, dispatcher, tracker, domain):
        return [ReminderCancelled(name="return")]


class HandOver(Action):
    def name(self):
        return "action_hand_over"

    def run(self, dispatcher, tracker, domain):
        dispatcher.utter_message(text="Fetching somebody.")
        return [ConversationPaused()]


class Branch(Action):
    """Says what it can see, and in which process it runs."""

    def name(self):
        return "action_branch"

    def run(self, dispatcher, tracker, domain):
        seen = {
            "branch": os.environ.get("SPOKES_BRANCH"),
            "sender": tracker.sender_id,
            "channel": tracker.get_latest_input_channel(),
            "page": tracker.latest_message["metadata"].get("page"),
        }
        dispatcher.utter_message(json_message=seen)
        return []
