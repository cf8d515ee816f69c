"""A yes to the confirmation with more after it: "yes thanks, where do I pick it up?"."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

from chinwag.config.schema import Question
from chinwag.records import Message
from chinwag.skills.task.agenda import QUEUES, STARTS, Agenda, Frame, Update
from chinwag.skills.task.assent import partings
from chinwag.skills.task.authored.clues import Clues
from chinwag.skills.task.authored.hearing import Heard

OPEN_QUESTION = re.compile(r"(wh\w+|how (?!much))", re.IGNORECASE)
ONE_MORE = re.compile(
    r"\b(another|a second|(also|still) (need|want|like)"
    r"|(need|want|like|book|order|get|have) .*\b(as well|too))\b",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Riders:
    _hear: Callable[[Message, Agenda], Heard]
    _again: Callable[[Message, Frame], Update | None]
    _clues: Mapping[str, Clues]
    _questions: Mapping[str, Question]

    def heard(self, message: Message, agenda: Agenda) -> Heard | None:
        """None unless the rest is plainly about something else, and so no condition of the yes."""
        frame = agenda.active
        if not (frame and frame.stage == "confirming" and frame.task in self._clues):
            return None
        for head, rest in partings(message.text):
            said = self._hear(replace(message, text=head), agenda).updates
            if [one.cues for one in said if not one.has_values] == [["yes"]]:
                yes = Update(frame.task, cues=["yes"], assent=head)
                return self._with(yes, replace(message, text=rest), agenda, frame)
        return None

    def _with(self, yes: Update, rest: Message, agenda: Agenda, frame: Frame) -> Heard | None:
        if not frame.amending and (sequel := self._again(rest, frame)):
            return Heard([yes], sequel=sequel)
        heard = self._hear(rest, agenda)
        if heard.is_final or not heard.is_sure:
            return None
        if heard.choosing and (likeliest := self._questions.get(heard.choosing[0])):
            is_open = OPEN_QUESTION.match(rest.text)  # and so no condition, whatever its answer
            return Heard([yes], answer=likeliest.answer) if is_open else None
        if heard.answer and not heard.updates:
            return replace(heard, updates=[yes])
        if len(heard.updates) != 1:
            return None
        (update,) = heard.updates
        if update.task != frame.task and STARTS in update.cues:
            update.cues.append(QUEUES)
            return replace(heard, updates=[update, yes])
        if ONE_MORE.search(rest.text) and self._is_another(update, frame):
            return Heard([yes], sequel=replace(update, cues=[STARTS], dropped={}))
        return None

    def _is_another(self, update: Update, frame: Frame) -> bool:
        """It has a value that cannot be added to this one."""
        slots = self._clues[frame.task].catalogue.slots
        return not frame.amending and any(
            slots[slot].type in ("choice", "name") and not slots[slot].many
            for slot in update.values.keys() & frame.slots.keys()
        )
