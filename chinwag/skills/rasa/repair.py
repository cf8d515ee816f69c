"""Cancelling, repeating, correcting and small talk inside a form, where the project says nothing."""

import re
from typing import Any

from chinwag.config.rasa.domain import REQUESTED_SLOT
from chinwag.config.rasa.stories import LISTEN, action
from chinwag.config.templates import listed
from chinwag.models.reader import shipped_reader
from chinwag.skills.rasa.defaults import UNSURE
from chinwag.skills.rasa.dialogue import Dialogue
from chinwag.skills.rasa.slots import mapped, required
from chinwag.skills.rasa.tracker import REJECTED, loop_event, slot_event
from chinwag.skills.task.authored.hearing import CANCELS, SECOND_THOUGHTS

SURE, LIKELY = 0.85, 0.5
LONGEST_REPAIR = 8  # words, where they could be the text that is asked for
STEERING = ("cancel", "restart", "repeat", "why", "unsure")
SPOKEN = re.compile(r"[_-]+")


class Repair:
    """For a message that has been logged, before its slots are filled."""

    def __init__(self, dialogue: Dialogue, question: str) -> None:
        self._dialogue, self._now = dialogue, dialogue.tracker.now
        self._form, self._text = str(self._now.form), str(self._now.message["text"])
        self._cues = shipped_reader().read(question, self._text).cues
        self._fills = {name: mapping.type for name, mapping, _ in mapped(self._now)}
        self._takes_text = self._fills.get(self._now.asked or "") == "from_text"

    def cue(self) -> str | None:
        """What the message does in place of answering. `project` is a repair of the project's own."""
        asked = self._fills.get(self._now.asked or "")
        if asked == "from_intent":
            return None
        if self._corrections():
            return "change"
        if any(
            self._fills.get(name) not in (None, "from_text", "custom") for name in self._slots()
        ):
            return None
        is_long = len(self._text.split()) > LONGEST_REPAIR
        cue = next((one for one in STEERING if self._cues[one] >= SURE), None)
        cue = "cancel" if CANCELS.match(self._text) and self._cues["answer"] < LIKELY else cue
        if cue and not (is_long and self._takes_text):
            return "project" if self._has_own_answer() else cue
        is_chat = self._cues["chat"] >= (SURE if self._takes_text else LIKELY)
        is_chat &= not self._takes_text or self._text.endswith("?")
        return "chat" if is_chat and not self._has_own_answer() else None

    def make(self, cue: str) -> bool:
        """Returns whether the form is to run. If not, the turn is over."""
        dialogue, now, form = self._dialogue, self._now, self._form
        if cue == "project":
            dialogue.log([{"event": REJECTED, "name": form}])
            return True
        if cue == "change":
            dialogue.log(slot_event(*one) for one in self._corrections().items())
            return True
        if cue in ("cancel", "restart"):
            emptied = [
                slot_event(one, now.domain.slots[one].initial_value) for one in self._slots()
            ]
            dialogue.tell("cancelled" if cue == "cancel" else "restart")
            dialogue.log([action("action_deactivate_loop"), loop_event(None), *emptied])
            again = {"event": "followup", "name": form}
            dialogue.log(
                [slot_event(REQUESTED_SLOT, None), again if cue == "restart" else action(LISTEN)]
            )
            return cue == "restart"
        if cue != "repeat":
            dialogue.tell("why" if cue == "why" else "no_rush")
        dialogue.log(
            [
                action(form),
                *dialogue.form(form, dialogue.tracker).question(str(now.asked), dialogue.tracker),
                action(LISTEN),
            ]
        )
        return False

    def _slots(self) -> list[str]:
        return required(self._now.domain, self._form)

    def _has_own_answer(self) -> bool:
        """Whether a rule or a story would take the message if the form did not."""
        refused = self._dialogue.tracker.after([{"event": REJECTED, "name": self._form}])
        return self._now.intent != UNSURE and self._dialogue.policy.predict(refused).is_covered

    def _corrections(self) -> dict[str, Any]:
        """New values for slots that are filled already, whatever their mappings' conditions."""
        now, found = self._now, {}
        is_marked = SECOND_THOUGHTS.search(self._text) and self._cues["answer"] < SURE
        for entity in now.entities if is_marked or self._cues["change"] >= LIKELY else ():
            takers = [
                name
                for name in self._slots()
                if any(one.takes(entity) for one in now.domain.slots[name].mappings or ())
            ]
            filled = [name for name in takers if now.slots[name] not in (None, entity["value"])]
            named = [name for name in filled if spoken(name) in self._text.lower()]
            is_negated = re.search(r"\b(not|of|from|than) \W?$", self._text[: entity.get("start")])
            if (
                len(meant := named or filled) == 1
                and (named or now.asked not in takers)
                and not is_negated
            ):
                found[meant[0]] = entity["value"]
        return found


def acknowledgement(dialogue: Dialogue, before: dict[str, Any], form: str) -> str:
    """Of the corrections that the form has kept."""
    slots, say = dialogue.tracker.now.slots, dialogue.say
    changes = [
        say.part("change_to", label=spoken(name), value=slots[name])
        for name in required(dialogue.tracker.domain, form)
        if None not in (before[name], slots[name]) and before[name] != slots[name]
    ]
    return say("changed", changes=listed(changes)) if changes else ""


def spoken(name: str) -> str:
    return SPOKEN.sub(" ", name).lower()
