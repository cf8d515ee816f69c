"""A message that does two things is heard in two parts."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

from chinwag.models.intents import IN_SCOPE
from chinwag.records import Message
from chinwag.skills.task.agenda import BOOKING, QUEUES, STARTS, UNLISTED, Agenda, Update
from chinwag.skills.task.authored.clues import Clues
from chinwag.skills.task.authored.hearing import WHAT_IS_IT, Heard
from chinwag.skills.task.authored.steering import GIVES_UP
from chinwag.skills.task.words import stems

QUESTION_START = re.compile(
    r"(?<=[.!?])\s+(?=\S)|(?:,| -|,? (?:and|but|also|btw|oh and))\s+"
    r"(?=(?:do|does|is|are|am i|wh(?:at|en|ere|ich)(?:'?s)?|how"
    r"|(?:can|could|will|would|should) \w+)\b)",
    re.IGNORECASE,
)
ACKNOWLEDGES = re.compile(r"^((ok|nice|cool|great|lovely|not bad|thanks|ah|oh)[ ,]*)+[.!] ", re.I)
SCRAPS_IT = re.compile(r"(\w+,? ){0,2}(forget|scrap) (it|that)\b", re.IGNORECASE)
BEFORE_INSTEAD = re.compile(r".*[,.;!] (?=[^,.;!]+ instead\W*$)", re.IGNORECASE)
NOT_THIS = re.compile(r"(?:\w+,? ){0,2}not (?:an?|the) ([\w ]+)(?=[,.;] )", re.IGNORECASE)
PLAINLY_ASKS = re.compile(r"^(?!can )(.*\?$|(do|does|is|are|wh\w+|how)\b)", re.IGNORECASE)
CLAUSE_END = re.compile(r"[,.;!]+ ")
JOINT = re.compile(
    r"[,.;!?]* (?:oh,? )?(?:(?:and|&|also|then|plus),? )+|[,.;!?]+ (?=.*\b(?:also|too|as well)\b)",
    re.I,
)
# Of each of two requests in a message: its fit, and its lead over the other task.
ITS_OWN, APART = 0.5, 0.15
MAY_BE_THERE = 0.3  # the second task's fit to the whole message
SHORTEST_REQUEST = 4  # words
MOST_CLAUSES = 4


@dataclass(frozen=True)
class Parts:
    _hear: Callable[[Message, Agenda], Heard]
    _clues: Mapping[str, Clues]
    _has_answers: bool  # from the FAQ, or about a table's rows

    def heard(self, message: Message, agenda: Agenda, whole: Heard) -> Heard:
        return (
            self._in_its_place(message, agenda, whole)
            or self._with_another_request(message, agenda, whole)
            or self._answer_and_request(message, agenda, whole)
            or self._with_a_question(message, agenda, whole)
            or self._among_remarks(message, agenda, whole)
            or whole
        )

    def _in_its_place(self, message: Message, agenda: Agenda, whole: Heard) -> Heard | None:
        """As in "forget the book, I'll get her a voucher"."""
        frame, gone = agenda.active, GIVES_UP.search(message.text) or NOT_THIS.match(message.text)
        if frame and not (gone and stems(gone[1]) & self._clues[frame.task].title):
            is_an_answer = any(frame.asking in one.values for one in whole.updates)
            swapped = None if is_an_answer else BEFORE_INSTEAD.match(message.text)
            gone = SCRAPS_IT.match(message.text) or swapped
        if not (frame and gone):
            return None
        rest = message.text[gone.end() :].lstrip(" ,.;!")
        if len(rest.split()) < SHORTEST_REQUEST and gone.re is not NOT_THIS:
            return None
        heard = self._hear(replace(message, text=rest), Agenda())
        if not any(STARTS in one.cues and one.task != frame.task for one in heard.updates):
            return None
        leaving = Update(frame.task, cues=["cancel"])
        heard.updates[-1].is_guess = True
        return replace(heard, updates=[leaving, *heard.updates], text=rest)

    def _with_another_request(self, message: Message, agenda: Agenda, whole: Heard) -> Heard | None:
        """As in "a haircut tomorrow, and a large pizza"."""
        likely = [task for task in self._clues if whole.fits.get(task, 0) >= MAY_BE_THERE]
        is_request = whole.choosing or any(STARTS in one.cues for one in whole.updates)
        joints = [*JOINT.finditer(message.text)][:MOST_CLAUSES] if likely[1:] and is_request else []
        ways = []
        for joint in joints:
            texts = message.text[: joint.start()], message.text[joint.end() :]
            first, second = (self._hear(replace(message, text=text), Agenda()) for text in texts)
            if _asks_for_its_own(first, second) and _asks_for_its_own(second, first):
                second.updates[0].cues.append(QUEUES)
                ways.append(
                    replace(first, updates=second.updates + first.updates, answer=whole.answer)
                )
        return max(ways, key=_values_in, default=None)

    def _answer_and_request(self, message: Message, agenda: Agenda, whole: Heard) -> Heard | None:
        """As in "07700 900123, and can I get a lesson as well?"."""
        frame = agenda.active
        if not (frame and (frame.asking or frame.stage == "proposed") and len(whole.updates) == 1):
            return None
        if message.text in whole.updates[0].values.values():  # free text
            return None
        taken = {whole.updates[0].task} - {frame.task}
        likely = {task for task in self._clues if whole.fits.get(task, 0) >= ITS_OWN} - {frame.task}
        joints = [*JOINT.finditer(message.text)][:MOST_CLAUSES] if taken or likely else []
        for joint in joints:
            first = self._hear(replace(message, text=message.text[: joint.start()]), agenda)
            second = self._hear(replace(message, text=message.text[joint.end() :]), Agenda())
            is_answered = any(
                frame.asking in one.values if frame.asking else "yes" in one.cues
                for one in first.updates
            )
            is_the_same = [one.task for one in second.updates] == [*taken] != []
            if is_answered and (is_the_same or _asks_for_its_own(second, first)):
                second.updates[0].cues.append(QUEUES)
                return replace(first, updates=second.updates + first.updates)
        return None

    def _with_a_question(self, message: Message, agenda: Agenda, whole: Heard) -> Heard | None:
        """As in "12 please. Do you deliver?"."""
        text = ACKNOWLEDGES.sub("", message.text)
        parts = QUESTION_START.split(text, maxsplit=1) if self._has_answers else []
        frame = agenda.active
        asked = frame and self._clues[frame.task].catalogue.kinds.get(frame.asking or "")
        is_text = asked and asked.slot.type == "text" and not asked.is_about("address")
        if len(parts) < 2 or (is_text and (whole.updates or not whole.answer)):
            return None
        for question, rest in (parts[::-1], parts):
            if aside := self._asked_in_passing(replace(message, text=question), agenda):
                heard = self._hear(replace(message, text=rest.removesuffix(".")), agenda)
                if aside.answer and heard.answer not in (None, aside.answer) and not heard.updates:
                    return replace(heard, answer=f"{heard.answer} {aside.answer}")
                is_meant = any(
                    one.values
                    or one.asks
                    or (STARTS in one.cues and heard.fits.get(one.task, 1) >= IN_SCOPE)
                    for one in heard.updates
                )
                # "Can I drop by on Saturday?" gives a day, and does not ask for the hours.
                loses_none = _values_in(heard) >= _values_in(whole)
                is_meant &= loses_none or bool(PLAINLY_ASKS.search(question))
                if not (is_meant and heard.is_sure):
                    return None
                for update in aside.updates:
                    heard.updates[-1].asks += update.asks
                return replace(heard, answer=aside.answer)
        return None

    def _asked_in_passing(self, question: Message, agenda: Agenda) -> Heard | None:
        """What the FAQ answers, or a detail of the row in hand."""
        if WHAT_IS_IT.match(question.text):  # "it" is in the other part
            return None
        heard = self._hear(question, agenda)
        if heard.answer:
            return Heard(answer=heard.answer)
        asks = [one for one in heard.updates if {*one.asks} - {UNLISTED, BOOKING}]
        if asks and not asks[0].values and agenda.active:
            return Heard(asks)
        is_lost = question.text.endswith("?") and not any(one.has_values for one in heard.updates)
        afresh = self._hear(question, Agenda()) if is_lost and agenda.active else Heard()
        return Heard(answer=afresh.answer) if afresh.answer else None

    def _among_remarks(self, message: Message, agenda: Agenda, whole: Heard) -> Heard | None:
        """As in "Friday would be good, it's not been done in years"."""
        frame, clauses = agenda.active, CLAUSE_END.split(message.text)
        is_lost = whole.cue == "chat" and not (whole.updates or whole.answer)
        if not (frame and frame.asking and is_lost and 1 < len(clauses) <= MOST_CLAUSES):
            return None
        if self._clues[frame.task].catalogue.slots[frame.asking].type in ("name", "text", "bool"):
            return None
        for clause in clauses:
            heard = self._hear(replace(message, text=clause), agenda)
            if heard.is_sure and any(frame.asking in one.values for one in heard.updates):
                return replace(heard, text=clause)
        return None


def _values_in(heard: Heard) -> int:
    return sum(len(update.values) + sum(map(len, update.more.values())) for update in heard.updates)


def _asks_for_its_own(part: Heard, other: Heard) -> bool:
    """And does not merely say more about what the other part asks for."""
    if not (part.is_sure and not part.is_remark and len(part.updates) == len(other.updates) == 1):
        return False
    own, others = (part.fits.get(one.updates[0].task, 0) for one in (part, other))
    return STARTS in part.updates[0].cues and bool(own >= max(ITS_OWN, others + APART))
