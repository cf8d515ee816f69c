"""Cancelling, repeating, correcting and small talk in a form, where the project says nothing."""

import re
from functools import cached_property
from itertools import takewhile
from typing import Any

from chinwag.config.rasa.domain import REQUESTED_SLOT
from chinwag.config.rasa.stories import Event, action
from chinwag.config.templates import listed
from chinwag.models.reader import shipped_reader, slot_text
from chinwag.models.sentences import sentence_encoder
from chinwag.records import Reply
from chinwag.skills.rasa.defaults import UNSURE
from chinwag.skills.rasa.dialogue import Dialogue
from chinwag.skills.rasa.policy import FALLBACK
from chinwag.skills.rasa.slots import extracted, mapped, required
from chinwag.skills.rasa.tracker import REJECTED, Tracker, loop_event, slot_event, slots_in
from chinwag.skills.task.authored.hearing import CANCELS, SECOND_THOUGHTS

SURE, LIKELY = 0.85, 0.5
LONGEST_REPAIR = 8  # words, where they could be the text that is asked for
# What each says before the question is put again, or the form is left.
PHRASES = {
    "cancel": "cancelled",
    "restart": "restart",
    "repeat": "",
    "why": "why",
    "unsure": "no_rush",
}
LEAVING = ("cancel", "restart")
TURNED_DOWN = re.compile(r"\b(not|of|from|than) \W?$")


class Repair:
    """For a message that has been logged, before its slots are filled."""

    def __init__(self, dialogue: Dialogue, said: list[Reply]) -> None:
        self._dialogue, self._now = dialogue, dialogue.tracker.now
        self._form, self._text = str(self._now.form), str(self._now.message["text"])
        self._slots = _slots_of(dialogue.tracker)
        self._reading = shipped_reader().read(said[-1].text if said else "", self._text)
        self._cues = self._reading.cues
        self._fills = {name: mapping.type for name, mapping, _ in mapped(self._now)}

    @cached_property
    def cue(self) -> str | None:
        """What the message does in place of answering. `own` is a repair that the project has."""
        fills, cues, asked = self._fills, self._cues, self._fills.get(self._now.asked or "")
        if self.corrections:
            return "change"
        if any(fills.get(name) in ("from_entity", "from_intent") for name in self._slots):
            return None
        takes_text, is_long = asked == "from_text", len(self._text.split()) > LONGEST_REPAIR
        cue = next((one for one in PHRASES if cues[one] >= SURE), None)
        cue = "cancel" if CANCELS.match(self._text) and cues["answer"] < LIKELY else cue
        if cue and not (is_long and takes_text):
            is_own = self._own_answer() if cue not in LEAVING else self._own_answer() == "leaves"
            return "own" if is_own else cue
        if takes_text and self._is_correcting and self._cues["change"] >= SURE:
            return "change_what"
        is_chat = not takes_text or (cues["chat"] >= SURE and self._text.endswith("?"))
        if is_chat and self._own_answer():
            return "own" if takes_text else None
        return "chat" if is_chat and cues["answer"] < LIKELY else None

    @cached_property
    def corrections(self) -> dict[str, Any]:
        """New values for slots that are filled already, whatever their mappings' conditions."""
        entities, found = self._now.entities if self._is_correcting else [], dict[str, Any]()
        for one in (one for one in entities if not TURNED_DOWN.search(self._text[: one["start"]])):
            if slot := self._corrected_by(one):
                is_list = self._now.domain.slots[slot].type == "list"
                found[slot] = [*found.get(slot, []), one["value"]] if is_list else one["value"]
        return found or self._corrected_text()

    def make(self) -> bool:
        """Returns whether the policies are to go on. If not, the turn is over."""
        dialogue, cue = self._dialogue, str(self.cue)
        if cue == "own":
            dialogue.log([{"event": REJECTED, "name": self._form}])
        elif cue == "change":
            changed = [slot_event(*one) for one in self.corrections.items()]
            dialogue.log(extracted(dialogue.tracker, dialogue.run, changed))
        elif phrase := PHRASES.get(cue, "pardon"):
            dialogue.tell(phrase)
        if cue in LEAVING:
            dialogue.log(self._given_up())
        if cue == "restart":
            dialogue.log([{"event": "followup", "name": self._form}])
        elif cue not in ("own", "change"):
            dialogue.listen()
        return cue in ("own", "change", "restart")

    @property
    def _is_correcting(self) -> bool:
        is_marked = SECOND_THOUGHTS.search(self._text) and self._cues["answer"] < SURE
        return bool(is_marked or self._cues["change"] >= LIKELY)

    def _corrected_text(self) -> dict[str, Any]:
        """Where the form takes whole messages, the reader finds the new words and their slot."""
        now, spans = (
            self._now,
            [one for one in self._reading.spans() if self._reading.is_dropped(one) < LIKELY],
        )
        filled = [
            name
            for name in self._slots
            if isinstance(now.slots[name], str)
            and any(one.type == "from_text" for one in now.domain.slots[name].mappings or ())
        ]
        if not (
            self._cues["change"] >= LIKELY
            and self._fills.get(now.asked or "") == "from_text"
            and filled
            and len(spans) == 1
        ):
            return {}
        names = [*filled, str(now.asked)]
        vectors = sentence_encoder().vectors([slot_text(name, None) for name in names])
        best = names[self._reading.fit(spans[0], vectors).argmax()]
        return {best: self._text[slice(*spans[0])]} if best != now.asked else {}

    def _given_up(self) -> list[Event]:
        slots = self._now.domain.slots
        emptied = [slot_event(name, slots[name].initial_value) for name in self._slots]
        ended = [loop_event(None), slot_event(REQUESTED_SLOT, None)]
        return [action("action_deactivate_loop"), *ended, *emptied]

    def _own_answer(self) -> str | None:
        """What a rule or a story would do if the form did not take the message, if anything.

        It `answers` if it only says something and goes back to the form. Otherwise it `leaves`.
        """
        if self._now.intent == UNSURE or self._now.message["intent"]["confidence"] < LIKELY:
            return None
        tracker = self._dialogue.tracker.after([{"event": REJECTED, "name": self._form}])
        for _ in range(LONGEST_REPAIR):
            prediction = self._dialogue.policy.predict(tracker)
            if not prediction.action.startswith("utter_"):
                break
            tracker.add(prediction.events)
        if prediction.policy == FALLBACK:
            return None
        return "answers" if prediction.action == self._form else "leaves"

    def _corrected_by(self, entity: Event) -> str | None:
        now, slots = self._now, self._now.domain.slots
        takers = [
            one for one in self._slots if any(m.takes(entity) for m in slots[one].mappings or ())
        ]
        filled = [name for name in takers if now.slots[name] not in (None, entity["value"])]
        named = [name for name in filled if _spoken(name) in self._text.lower()]
        meant = named or (filled if now.asked not in takers else [])
        return meant[0] if len(meant) == 1 else None


def acknowledgement(dialogue: Dialogue, corrected: dict[str, Any]) -> str:
    """Of the corrections that validation has let through. `corrected` has the old values."""
    slots, say = dialogue.tracker.now.slots, dialogue.say
    changes = [
        say.part("change_from", value=slots[name], old=old)
        for name, old in corrected.items()
        if slots[name] not in (None, old)
    ]
    return say("changed", changes=listed(changes)) if changes else ""


def _slots_of(tracker: Tracker) -> list[str]:
    """The active form's, with any that its validator has asked for."""
    since = takewhile(lambda event: event["event"] != "active_loop", reversed(tracker.events))
    asked = [slots_in([event]).get(REQUESTED_SLOT) for event in since]
    known = (name for name in asked if isinstance(name, str) and name in tracker.domain.slots)
    return [*dict.fromkeys([*required(tracker.domain, tracker.now.form), *known])]


def _spoken(name: str) -> str:
    return re.sub("[_-]+", " ", name).lower()
