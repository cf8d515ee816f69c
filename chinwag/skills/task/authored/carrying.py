"""Values that the user points back to: "same again on Friday", "the same number as before"."""

import re
from collections.abc import Iterator, Mapping
from datetime import date

from chinwag.config.templates import placeholders
from chinwag.skills.task.agenda import STARTS, Agenda, Frame, Update, Verbatim, each
from chinwag.skills.task.authored.clues import Clues
from chinwag.skills.task.catalogue import ANY
from chinwag.skills.task.kinds.days import FROM_THE_START, Viewpoint, read_day
from chinwag.skills.task.kinds.text import folded, tidied

ALL_AGAIN = re.compile(
    r"\b(?:same (?:again|thing|order|booking|dates|days|for|on|but|next|(?:time|day) for"
    r"|as (?:before|last time))"
    r"|another (?:one|like (?:it|that)|of those)|one more (?:of those|like that))\b",
    re.IGNORECASE,
)
AS_BEFORE = re.compile(
    r"(?:\w+,? ){0,3}(?:same(?: one| again)?(?= ?$|[,.!]| as| i | you | please)|as before"
    r"|(?:already|just) (?:gave|told) you|(?:gave|told) you (?:it |that )?(?:already|before))",
    re.IGNORECASE,
)
THE_SAME = re.compile(r"\bsame ((?:[a-z]+(?:,? and |, )?){1,3})", re.IGNORECASE)
THAT_ONE = re.compile(r"^(?!.*\b(an)?other\b).*\b(it|that|the)\b", re.IGNORECASE)
ONE_OF_THOSE = re.compile(r"\b(ones?|some|it|that|them|those)\b", re.IGNORECASE)
YOU_GAVE_IT = re.compile(r"\b(you|u) (just )?(gave|sent|told) me\b", re.IGNORECASE)
SAME_DAYS = re.compile(r"\bsame (days?|dates?|time)\b(?! (next|the))", re.IGNORECASE)
A_WEEK_ON = re.compile(r"\b(?:next week|following week|week after|a week later)\b", re.IGNORECASE)


class Carrying:
    def __init__(self, tasks: Mapping[str, Clues], agenda: Agenda, text: str) -> None:
        self._tasks, self._agenda, self._text = tasks, agenda, text

    def answer(self, frame: Frame) -> Update | None:
        """To a slot's question: "the same one I gave you"."""
        update = Update(frame.task)
        if frame.asking and AS_BEFORE.match(self._text) and not re.search(r"\d", self._text):
            self._one(update, frame.asking)
        return update if update.values else None

    def named(self, update: Update) -> None:
        """Adds each slot that follows "same"."""
        clues = self._tasks[update.task]
        for found in THE_SAME.finditer(self._text):
            for word in re.findall(r"\w+", found[1]):
                slots = clues.named_in(word)
                given = update.values.get(slots[0], "same") if len(slots) == 1 else ""
                if "same" in given.lower() and not clues.catalogue.follows(slots[0]):
                    self._one(update, slots[0])

    def issued(self, update: Update) -> None:
        """The number of "any news on the ticket?", where an action has just returned one."""
        catalogue, frame = self._tasks[update.task].catalogue, self._agenda.find(update.task)
        is_asked = frame and frame.asking and YOU_GAVE_IT.search(self._text)
        if not (is_asked or (STARTS in update.cues and THAT_ONE.search(self._text))):
            return
        results = [str(value) for one in self._agenda.frames for value in one.result.values()]
        for slot, spec in catalogue.slots.items():
            is_due = spec.regex and not (spec.secret or spec.optional or slot in update.values)
            fitting = {one for one in results if is_due and re.fullmatch(spec.regex or "", one)}
            if len(fitting) == 1 and (not is_asked or (frame and frame.asking == slot)):
                update.values[slot], update.is_inferred = Verbatim(fitting.pop()), True
                update.cues = [cue for cue in update.cues if cue == STARTS]

    def reference(self, update: Update, source: Frame) -> None:
        """The code of "can I move it instead?", for a task that reads it back."""
        if self._tasks[update.task].catalogue.task.confirm and THAT_ONE.search(self._text):
            self.codes(update, source)

    def codes(self, update: Update, source: Frame) -> None:
        """Those that the user gave for `source`, and that this task needs too."""
        theirs = self._tasks[source.task].catalogue.slots
        for slot, spec in self._tasks[update.task].catalogue.slots.items():
            alike = [
                name for name in source.slots if spec.regex and theirs[name].regex == spec.regex
            ]
            if len(alike) == 1 and slot not in update.values:
                self._put(update, slot, source, alike[0])

    def asked_about(self, update: Update, question: str) -> None:
        """The choice of "I'll have one then", after an FAQ's answer to a question that named it."""
        catalogue = self._tasks[update.task].catalogue
        is_pointed_at = STARTS in update.cues and ONE_OF_THOSE.search(self._text)
        for slot in placeholders(catalogue.task.confirm or "") if is_pointed_at else ():
            lexicon = catalogue.lexicons.get(slot)
            named = {value for _, value in lexicon.find(question)} if lexicon else set()
            if len(named) == 1 and slot not in {*update.values, *update.dropped}:
                update.values[slot] = Verbatim(named.pop())

    def just_spoken_of(self, update: Update, source: Frame) -> None:
        """The phone and the fault of "can I bring it in?", after a quote for them."""
        is_pointed_at = STARTS in update.cues and ONE_OF_THOSE.search(self._text)
        catalogue, theirs = (self._tasks[one.task].catalogue for one in (update, source))
        for slot, lexicon in catalogue.lexicons.items() if is_pointed_at else ():
            held = source.slots.get(slot) if slot in theirs.lexicons else None
            if held in lexicon.values and slot not in {*update.values, *update.dropped}:
                update.values[slot], update.is_inferred = Verbatim(held), True

    def everything(self, update: Update, source: Frame) -> None:
        """Adds all that the message leaves unsaid, but the day only if the time is new."""
        catalogue = self._tasks[source.task].catalogue
        is_retimed = any(catalogue.slots[slot].type == "time" for slot in update.values)
        is_retimed &= not A_WEEK_ON.search(self._text)
        for slot, held in source.slots.items():
            said = tidied(update.values.get(slot, ""))
            if catalogue.slots[slot].type != "date":
                if not said or "same" in said or "another" in said or said == "one":
                    self._put(update, slot, source, slot)
            elif (SAME_DAYS.search(self._text) or is_retimed) and (not said or "same" in said):
                self._put(update, slot, source, slot)
            elif held != ANY and isinstance(held, str):
                is_vague = not said or A_WEEK_ON.fullmatch(said.removeprefix("the "))
                step = "following week" if is_vague and A_WEEK_ON.search(self._text) else said
                if re.fullmatch(FROM_THE_START, folded(step)):
                    day = date.fromisoformat(held)
                    update.values[slot] = Verbatim(read_day(step, Viewpoint(day, start=day)))

    def _one(self, update: Update, slot: str) -> None:
        """From the latest task with a slot of that name, or with just one of that type."""
        wanted = self._tasks[update.task].catalogue.slots[slot]
        for source in self._sources():
            specs = self._tasks[source.task].catalogue.slots
            alike = [name for name in source.slots if specs[name].type == wanted.type]
            is_telling = (
                wanted.type in ("date", "time", "phone", "email", "name") and len(alike) == 1
            )
            if slot in alike or is_telling:
                self._put(update, slot, source, slot if slot in alike else alike[0])
                return

    def _put(self, update: Update, slot: str, source: Frame, name: str) -> None:
        catalogue, held = self._tasks[source.task].catalogue, source.slots[name]
        if held not in (ANY, []) and name not in catalogue.secrets:
            words = [Verbatim(catalogue.kinds[name].spelt(value)) for value in each(held)]
            update.values[slot], update.more[slot] = words[0], [*words[1:]]

    def _sources(self) -> Iterator[Frame]:
        agenda = self._agenda
        for frame in reversed(agenda.frames):
            source = frame.original or frame.previous if frame is agenda.active else frame
            if source and source.task in self._tasks:
                yield source
