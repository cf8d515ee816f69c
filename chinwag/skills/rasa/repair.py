"""Cancelling, repeating, correcting and small talk in a form, where the project says nothing."""

import re
from functools import cached_property
from typing import Any

from chinwag.config.rasa.domain import REQUESTED_SLOT
from chinwag.config.rasa.stories import LISTEN, Event, action
from chinwag.config.templates import listed
from chinwag.models.reader import shipped_reader
from chinwag.records import Reply
from chinwag.skills.rasa.defaults import UNSURE
from chinwag.skills.rasa.dialogue import Dialogue
from chinwag.skills.rasa.policy import FALLBACK
from chinwag.skills.rasa.slots import mapped, required
from chinwag.skills.rasa.tracker import REJECTED, loop_event, slot_event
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
TURNED_DOWN = re.compile(r"\b(not|of|from|than) \W?$")


class Repair:
    """For a message that has been logged, before its slots are filled."""

    def __init__(self, dialogue: Dialogue, said: list[Reply]) -> None:
        self._dialogue, self._now = dialogue, dialogue.tracker.now
        self._form, self._text = str(self._now.form), str(self._now.message["text"])
        self._slots = required(self._now.domain, self._form)
        self._cues = shipped_reader().read(said[-1].text if said else "", self._text).cues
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
            return "own" if self._has_own_answer() else cue
        is_chat = not takes_text or (cues["chat"] >= SURE and self._text.endswith("?"))
        if is_chat and self._has_own_answer():
            return "own" if takes_text else None
        return "chat" if is_chat and cues["answer"] < LIKELY else None

    @cached_property
    def corrections(self) -> dict[str, Any]:
        """New values for slots that are filled already, whatever their mappings' conditions."""
        is_marked = SECOND_THOUGHTS.search(self._text) and self._cues["answer"] < SURE
        entities = self._now.entities if is_marked or self._cues["change"] >= LIKELY else []
        wanted = (one for one in entities if not TURNED_DOWN.search(self._text[: one["start"]]))
        return {slot: one["value"] for one in wanted if (slot := self._corrected_by(one))}

    def make(self) -> bool:
        """Returns whether the policies are to go on. If not, the turn is over."""
        dialogue, form, cue = self._dialogue, self._form, str(self.cue)
        if cue == "own":
            dialogue.log([{"event": REJECTED, "name": form}])
        elif cue == "change":
            dialogue.log(slot_event(*one) for one in self.corrections.items())
        elif PHRASES[cue]:
            dialogue.tell(PHRASES[cue])
        if cue in ("cancel", "restart"):
            dialogue.log(self._given_up())
            dialogue.log(
                [action(LISTEN) if cue == "cancel" else {"event": "followup", "name": form}]
            )
        elif cue in PHRASES:
            question = dialogue.form(form, dialogue.tracker).question(str(self._now.asked))
            dialogue.log([action(form), *question, action(LISTEN)])
        return cue in ("own", "change", "restart")

    def _given_up(self) -> list[Event]:
        slots = self._now.domain.slots
        emptied = [slot_event(name, slots[name].initial_value) for name in self._slots]
        ended = [loop_event(None), slot_event(REQUESTED_SLOT, None)]
        return [action("action_deactivate_loop"), *ended, *emptied]

    def _has_own_answer(self) -> bool:
        """Whether a rule or a story would take the message if the form did not."""
        refused = self._dialogue.tracker.after([{"event": REJECTED, "name": self._form}])
        is_sure = self._now.intent != UNSURE and self._now.message["intent"]["confidence"] >= LIKELY
        return is_sure and self._dialogue.policy.predict(refused).policy != FALLBACK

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


def _spoken(name: str) -> str:
    return re.sub("[_-]+", " ", name).lower()
