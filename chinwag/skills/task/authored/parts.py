"""A message that does two things is heard in two parts."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

from chinwag.models.intents import IN_SCOPE
from chinwag.records import Message
from chinwag.skills.task.agenda import STARTS, Agenda, Update
from chinwag.skills.task.authored.clues import Clues
from chinwag.skills.task.authored.hearing import Heard
from chinwag.skills.task.authored.steering import GIVES_UP
from chinwag.skills.task.words import stems

QUESTION_START = re.compile(
    r"(?<=[.!?])\s+(?=\S)|(?:,|,? (?:and|but|also|btw|oh and))\s+"
    r"(?=(?:do|does|is|are|what|whats|when|where|how|can i|can you)\b)",
    re.IGNORECASE,
)
SCRAPS_IT = re.compile(r"(\w+,? ){0,2}(forget|scrap) (it|that)\b", re.IGNORECASE)
NOT_THIS = re.compile(r"(?:\w+,? ){0,2}not (?:an?|the) ([\w ]+)(?=[,.;] )", re.IGNORECASE)
SHORTEST_REQUEST = 4  # words


@dataclass(frozen=True)
class Parts:
    _hear: Callable[[Message, Agenda], Heard]
    _clues: Mapping[str, Clues]
    _has_answers: bool

    def heard(self, message: Message, agenda: Agenda, whole: Heard) -> Heard:
        in_parts = self._in_its_place(message, agenda) or self._with_a_question(
            message, agenda, whole
        )
        return in_parts or whole

    def _in_its_place(self, message: Message, agenda: Agenda) -> Heard | None:
        """As in "forget the book, I'll get her a voucher"."""
        frame, gone = agenda.active, GIVES_UP.search(message.text) or NOT_THIS.match(message.text)
        if frame and not (gone and stems(gone[1]) & self._clues[frame.task].title):
            gone = SCRAPS_IT.match(message.text)
        if not (frame and gone):
            return None
        rest = message.text[gone.end() :].lstrip(" ,.;!")
        if len(rest.split()) < SHORTEST_REQUEST and gone.re is not NOT_THIS:
            return None
        heard = self._hear(replace(message, text=rest), Agenda())
        if not any(STARTS in one.cues and one.task != frame.task for one in heard.updates):
            return None
        leaving = Update(frame.task, cues=["cancel"])
        return replace(heard, updates=[leaving, *heard.updates], text=rest)

    def _with_a_question(self, message: Message, agenda: Agenda, whole: Heard) -> Heard | None:
        """As in "12 please. Do you deliver?"."""
        parts = QUESTION_START.split(message.text, maxsplit=1) if self._has_answers else []
        frame = agenda.active
        asked = frame and self._clues[frame.task].catalogue.kinds.get(frame.asking or "")
        if len(parts) < 2 or (
            asked and asked.slot.type == "text" and not asked.is_about("address")
        ):
            return None
        for question, rest in (parts[::-1], parts):
            if answer := self._hear(replace(message, text=question), agenda).answer:
                heard = self._hear(replace(message, text=rest.removesuffix(".")), agenda)
                fits = heard.why.get("intents", {})
                is_meant = any(
                    one.values or (STARTS in one.cues and fits.get(one.task, 1) >= IN_SCOPE)
                    for one in heard.updates
                )
                # "Can I drop by on Saturday?" gives a day, and does not ask for the hours.
                kept, given = (sum(len(u.values) for u in one.updates) for one in (heard, whole))
                is_meant &= kept >= given or not question.lower().startswith("can ")
                return replace(heard, answer=answer) if is_meant and heard.is_sure else None
        return None
