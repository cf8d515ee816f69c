"""What a conversation stores for a Rasa project: its session's events, and what they leave open."""

from typing import Any

from pydantic import BaseModel, Field

from chinwag.config.rasa.domain import REQUESTED_SLOT, SESSION_METADATA
from chinwag.config.rasa.stories import Event
from chinwag.records import Conversation, Reply
from chinwag.skills.rasa.tracker import Tracker

KEY = "rasa"
MESSAGES_KEPT = 20  # at least, and at most twice as many
RANKINGS_KEPT = 2


class Underway(BaseModel):
    """A turn that has not ended, as it stands while a custom action runs."""

    start: int  # of its events
    is_typed: bool = False  # and not a payload, a reminder or a caller's doing
    corrected: dict[str, Any] = Field(default_factory=dict)  # slots, with their old values
    prediction: dict[str, Any] | None = None  # of the last custom action


class Memory(BaseModel):
    events: list[Any] = Field(default_factory=list)
    origin: dict[str, Any] = Field(default_factory=dict)
    reminders: list[Event] = Field(default_factory=list)
    form: str | None = None
    slots: dict[str, Any] = Field(default_factory=dict)
    # The last reply, and any with buttons before it.
    said: list[Reply] = Field(default_factory=list)
    underway: Underway | None = None

    @classmethod
    def of(cls, conversation: Conversation) -> "Memory":
        return cls.model_validate(conversation.memory.get(KEY, {}))

    def stored(self) -> dict[str, Any]:
        return self.model_dump(exclude={"events"}, exclude_none=True) | {"events": self.events}

    def payload_titled(self, text: str) -> str | None:
        """In a terminal, a button is pressed by typing its title."""
        buttons = (button for reply in self.said for button in reply.buttons)
        return next(
            (one.payload for one in buttons if one.title.casefold() == text.casefold()), None
        )


def filled(slots: dict[str, Any]) -> dict[str, Any]:
    hidden = (REQUESTED_SLOT, SESSION_METADATA)
    return {name: held for name, held in slots.items() if held is not None and name not in hidden}


def events_to_keep(tracker: Tracker) -> list[Event]:
    """Older messages lose their rankings, which are most of their size."""
    events = tracker.latest(MESSAGES_KEPT)
    said = [at for at, event in enumerate(events) if event["event"] == "user"]
    for at in said[-RANKINGS_KEPT - 1 : -RANKINGS_KEPT]:
        parsed = events[at].get("parse_data") or {}
        lighter = parsed | {"intent_ranking": [parsed.get("intent")]}
        events[at] = events[at] | {"parse_data": lighter}
    return events
