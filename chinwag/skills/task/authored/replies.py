"""Reads a message as a reply within one task: its values, or what it does instead."""

import re
from dataclasses import replace

from chinwag.knowledge.spelling import is_common
from chinwag.skills.task.agenda import ORDINALS, Frame, Update, Verbatim
from chinwag.skills.task.authored.browsing import IS_IT, browsing
from chinwag.skills.task.authored.clues import Clues
from chinwag.skills.task.authored.details import asked_details
from chinwag.skills.task.authored.edits import IS_RELATIVE, edited
from chinwag.skills.task.authored.free_text import FreeText
from chinwag.skills.task.authored.hearing import ASKS_IF_DONE, SURE_OF_CUE, Hearing
from chinwag.skills.task.authored.naming import is_announced
from chinwag.skills.task.authored.once import once
from chinwag.skills.task.authored.placing import Placer
from chinwag.skills.task.authored.steering import EITHER_END, YES_OR_NO, Steering, is_sure_yes
from chinwag.skills.task.kinds.base import CERTAIN
from chinwag.skills.task.kinds.days import WEEKDAY
from chinwag.skills.task.kinds.numerals import SMALL
from chinwag.skills.task.worded_kinds import Choice
from chinwag.skills.task.words import content_words, stems

# What the buttons send, and the words that the bot tells users to say, never depend on a model.
BUTTON = re.compile(
    r"(?:(?P<yes>y|yes|yeah|yep|👍)|(?P<no>n|no|nope|👎)|skip|cancel)(?:,? (?:please|thanks))?"
)
QUESTION = re.compile(r"(is|are|do|does|can|could|will|what|where|when|how|who)\b.* .* .*\?$", re.I)
CARRIES_VALUES = {
    "answer", "change", "request", "yes", "no", "another", "thanks", "unsure", "skip", "restart",
}  # fmt: skip
NOT_QUITE = re.compile(r"\W*(not (really|at all|yet|this time)(?! sure)|no need)\b", re.IGNORECASE)
VOUCHES = re.compile(r"y(es|eah|ep),? (that'?s |that is )?(right|correct)\b", re.IGNORECASE)
IN_PART = re.compile(r"\b(only|so far|half|partly|nearly|almost)\b", re.IGNORECASE)
ASKS_FOR_ANY = re.compile(r"\b(any(thing|where)?|(what|how) about|comes? in)\b", re.IGNORECASE)
LIKEWISE = re.compile(r"(and|(what|how) about)( \S+){1,2}", re.IGNORECASE)
FANCIES = re.compile(r"\b(in the mood for|fancy|feel like|go for|prefer)\b", re.IGNORECASE)
TAKES_ONE = re.compile(
    r"\b((can|could) (i|we)|i'?ll|we'?ll) (have|take|get|grab) (it|that|one|two|some|\d+)\b"
    r"(?! (in|with|without|more|other|else|that|cheaper|by)\b)",
    re.IGNORECASE,
)
TWO_NAMES = re.compile(r"[A-Z][a-z]+ (and|&) [A-Z][a-z]+( [A-Z][a-z]+)?")
PRESENT = re.compile(r"today|tonight|now|this (morning|afternoon|evening)", re.IGNORECASE)
BY_ITS_NUMBER = re.compile(r"(?:the )?[£$€]?(\d+)(?: (?:quid|pound|dollar|buck)s?)?(?: one)?", re.I)
WHO_AND_WHERE_FROM = re.compile(r"(?:it'?s |i'?m )?(\w+(?: \w+)?) from [\w ]+", re.IGNORECASE)
IT_IS = re.compile(r"(it'?s|it is) (an? |my )?|an? ", re.IGNORECASE)
NOISE = re.compile(
    r"h(i|iya|ey|ello)|lol|(ha)+|wow|sorry|what|huh|hm+|u[mh]+|erm?|pl[sz]|thx", re.I
)
POLITE_END = re.compile(r"(,? (please|pls|thanks))?[.! ]*$", re.IGNORECASE)
# None of these is short for a choice, though "stop" begins "stopover".
SAID_FOR_ITSELF = re.compile(
    r"[aikny]|no|ok|go|so|ta|any|all|yes|why|bye|can|stop|help|back|pass|wait|none|quit|next", re.I
)
BRIEF = 4  # words
SURE_OF_HINT = 0.95  # that a reply with no yes or no in it means one


class Replies:
    def __init__(self, hearing: Hearing, clues: Clues, frame: Frame) -> None:
        self.hearing, self.clues, self.frame = hearing, clues, frame
        self.catalogue, self.text = clues.catalogue, hearing.text
        self.asked = frame.asking if frame.stage != "done" else None
        self.kind = self.catalogue.slots[self.asked].type if self.asked else None
        self.wants_text = self.kind == "text" and (hearing.follows_question or hearing.is_repeated)

    @once
    def _placer(self) -> Placer:
        return Placer(self.text, self.clues, self.frame, self.asked, self.hearing.message.now)

    @once
    def _steering(self) -> Steering:
        return Steering(self.hearing, self.clues, self.frame, self.asked)

    def plain(self) -> Update | None:
        """A button, a bare value or a slot's name, none of which needs a model."""
        frame = self.frame
        if pressed := self._button():
            return pressed
        if frame.unplaced:
            named = [slot for slot in self.clues.named_in(self.text) if slot in frame.shown]
            said = re.sub(r"^my\b", "your", self.text.lower().strip(" .!"))
            named = [s for s in frame.shown if self.catalogue.labels.get(s) == said] or named
            if len(named) == 1 and not self._placer.typed:
                return self._steering.giving(named[0], frame.unplaced)
        if slot := self._named_to_change():
            return Update(frame.task, cues=["change"], about=[slot])
        if IS_RELATIVE.search(self.text) or (self.frame.focus and IS_IT.match(self.text)):
            return None
        is_open_ended = self.kind in ("date", "time") and EITHER_END.search(self.text)
        if is_open_ended and not (self.catalogue.task.offer or self._placer.typed):
            return self._steering.update("list")
        if self.asked and (choice := self._abbreviated() or self._glossed()):
            return self._steering.giving(self.asked, choice)
        if self.kind not in ("text", "name"):
            return self._placer.bare()
        # "Friday" can be the words on a cake, but not where a taxi goes.
        bare = self._placer.bare() if self.clues.slots[self.asked or ""].heading else None
        is_when = bare and all(self._type(slot) in ("date", "time") for slot in bare.values)
        return bare if is_when and len(self.text.split()) > 1 else None

    def read(self) -> Update | None:
        """None if the message gives this task nothing and asks nothing of it."""
        hearing, cue, found = self.hearing, self.hearing.cue, self._found()
        if self.wants_text:
            return FreeText(hearing, self.clues, self._steering, self.asked or "").read(found)
        if found.shifts and not (cue == "chat" and hearing.is_clear):
            return found
        if self.frame.shown and cue in ORDINALS:
            return self._steering.update(cue)
        if self._takes_the_row():
            return replace(found, cues=["book"])
        if self.catalogue.task.offer and (asks := browsing(hearing, self.clues, self.frame, found)):
            return asks
        if self.kind == "bool" and hearing.follows_question:
            answer = self._yes_or_no(found)
            if answer and not (hearing.is_correcting or " but " in self.text):
                # The day in "yes, I told her this morning" is no new one.
                found.values = {s: v for s, v in found.values.items() if s not in self.frame.slots}
            found.values |= answer
        if self._is_only_a_thing():
            thing = self.text[lead.end() :] if (lead := IT_IS.match(self.text)) else self.text
            return self._steering.giving(self.asked or "", thing)
        who = WHO_AND_WHERE_FROM.fullmatch(self.text) if self.kind == "name" else None
        if who and self.catalogue.kinds[self.asked or ""].is_about("your name") and cue == "answer":
            found.values[self.asked or ""] = Verbatim(who[1])
        if self._is_only_a_name(found):
            found.values[self.asked or ""] = Verbatim(self.text)
        if found.has_values and self._counts(found):
            found.cues += [cue] * (cue in ("another", "restart", "list") or is_sure_yes(hearing))
            if self.frame.stage == "confirming" and not found.cues and VOUCHES.match(self.text):
                found.cues.append("yes")  # it counts only if the values are those read back
            return found
        if self.may_be_a_name() and not (hearing.steers and hearing.is_clear):
            return self._steering.giving(self.asked or "", self.text)
        return self._steering.update(cue) if hearing.steers else self._without_values()

    def in_context(self, update: Update) -> Update:
        """A weekday, given because "next week" was too vague, lies in that week."""
        said = "".join(exchange.user for exchange in self.hearing.message.conversation.recent[-1:])
        words = update.values.get(self.asked or "", "").lower()
        if self.kind == "date" and "next week" in said.lower() and re.fullmatch(WEEKDAY, words):
            update.values[self.asked or ""] = Verbatim(f"{words} next week")
        return update

    def _abbreviated(self) -> str | None:
        kind = self.catalogue.kind(self.asked or "", self.frame)
        words = POLITE_END.sub("", self.text)
        may_be = isinstance(kind, Choice) and len(words.split()) <= BRIEF and not self._placer.typed
        is_short_form = may_be and not (SAID_FOR_ITSELF.fullmatch(words) or NOISE.fullmatch(words))
        return kind.abbreviated(words) if is_short_form and isinstance(kind, Choice) else None

    def _glossed(self) -> str | None:
        """ "The 40 one", after "Small (£25) or medium (£40)?"."""
        said = BY_ITS_NUMBER.fullmatch(POLITE_END.sub("", self.text))
        if (
            not said
            or self.kind != "choice"
            or any(s.slot == self.asked for s in self._placer.typed)
        ):
            return None
        spec = self.catalogue.slots[self.asked or ""]
        gloss = rf" \(\D*{said[1]}\D*\)"
        fitting = [v for v in spec.values if re.search(re.escape(v) + gloss, spec.ask or "", re.I)]
        return fitting[0] if len(fitting) == 1 else None

    def _named_to_change(self) -> str | None:
        """The answer to "What would you like to change: day or address?"."""
        said, labels = self.text.lower().strip(" .!").removeprefix("the "), self.catalogue.labels
        is_open = not (self.frame.asking or self.catalogue.task.offer)
        return next((slot for slot in self.frame.slots if is_open and labels[slot] == said), None)

    def _button(self) -> Update | None:
        if not (pressed := BUTTON.fullmatch(self.text.lower().strip(" .!"))):
            return None
        word, frame = pressed.lastgroup or pressed[0].split()[0].rstrip(","), self.frame
        if word in ("skip", "cancel"):
            is_a_choice = self.kind == "choice" and self._placer.bare()
            is_free = not (is_a_choice or frame.amending == "cancel")
            return (
                Update(frame.task, cues=[word])
                if is_free and (self.asked or word == "cancel")
                else None
            )
        if frame.stage in ("confirming", "proposed"):
            return Update(frame.task, cues=[word])
        is_asked = self.kind == "bool" and self.hearing.follows_question
        return Update(frame.task, {self.asked or "": word}) if is_asked else None

    def _found(self) -> Update:
        hearing, frame, cue = self.hearing, self.frame, self.hearing.cue
        is_stuck = frame.narrowed and not (frame.focus or frame.question)  # nothing fitted
        is_complete = frame.stage in ("confirming", "done") and not self.catalogue.task.offer
        correcting = hearing.is_correcting or is_stuck or is_complete
        found = self._placer.read(
            hearing.reading, correcting, cue in ("answer", "change", "request")
        )
        # A name that nobody asked for counts only in an answer, a correction or a request.
        is_given = hearing.is_correcting or hearing.chance("answer", "request", "another") >= 0.5
        for slot, words in list(found.values.items()):
            is_echo = words.lower() in hearing.message.last_reply.lower() and cue != "change"
            is_dictated = any(
                f"{name} is {words}" in self.text for name in (slot, self.catalogue.labels[slot])
            )
            is_dictated |= is_announced(self.text, self.text.find(words))
            if (
                not is_dictated
                and self._type(slot) in ("name", "text")
                and self.asked not in (slot, *self.catalogue.slots[slot].when)
                and (is_echo or not is_given)
            ):
                del found.values[slot]
        if self.asked in found.values and not correcting:  # "Ann Lee. Sorry, I'm slow today"
            for slot in (frame.slots.keys() & found.values.keys()) - {self.asked}:
                if PRESENT.fullmatch(found.values[slot]):
                    del found.values[slot]
        if hearing.is_correcting or not (self.wants_text or cue == "chat"):
            return edited(self.text, self.clues, frame, found, correcting)
        return found

    def _takes_the_row(self) -> bool:
        """ "Can I have one?" has the form of a question about it."""
        is_told = self.frame.focus and self.frame.stage != "done" and not self.frame.booking
        if not (is_told and self.catalogue.can_finish and (taken := TAKES_ONE.search(self.text))):
            return False
        may_ask = taken[0].lower().endswith(("that", "some"))  # "can I get that address?"
        return not (may_ask and asked_details(self.text, self.catalogue))

    def _is_only_a_thing(self) -> bool:
        """A car or a product is called by all of "silver 2011 Nissan Altima"."""
        kind = self.catalogue.kinds.get(self.asked or "")
        if not (kind and self.kind == "name" and kind.is_about("make|model|brand|title")):
            return False
        has_more = re.search(r"[,.?] ", self.text) or any(
            s.strength >= CERTAIN for s in self._placer.typed
        )
        is_answer = self.hearing.chance("answer") >= SURE_OF_CUE
        return is_answer and not has_more and len(self.text.split()) <= 2 * BRIEF

    def _is_only_a_name(self, found: Update) -> bool:
        """A few rare or capitalised words are one name, even if the reader knows only a part."""
        name = found.values.get(self.asked or "") if len(found.values) == 1 else None
        is_start = name and self.kind == "name" and self.text.startswith(name)
        if self.kind == "name" and name and TWO_NAMES.fullmatch(self.text):
            return not self.catalogue.slots[self.asked or ""].many
        words = self.text.split()
        is_short = len(words) <= 3 and len(content_words(self.text)) >= len(words)
        are_rare = all(word.isalpha() and not is_common(word.lower()) for word in words[1:])
        are_rare |= bool(re.fullmatch(SMALL, " ".join(words[1:])))  # a boat called Bramble Two
        is_named = self.text.istitle() or (are_rare and not any(map(NOISE.fullmatch, words)))
        return bool(is_start and is_short and is_named and "," not in self.text)

    def may_be_a_name(self) -> bool:
        """Any word can be one: a cat called Toast."""
        is_a_word = self.text.istitle() and self.text.isalpha() and content_words(self.text)
        is_asked = self.kind == "name" and self.hearing.follows_question
        return bool(is_asked and is_a_word and not NOISE.fullmatch(self.text))

    def _counts(self, found: Update) -> bool:
        """A value in a remark or a question is only mentioned, unless it answers the bot's."""
        hearing, cue = self.hearing, self.hearing.cue
        if ASKS_IF_DONE.fullmatch(self.text):
            return False
        is_a_wish = self.catalogue.key_slot in found.values or (
            (cue == "list" or ASKS_FOR_ANY.search(self.text)) and self.catalogue.task.offer
        )
        if self.frame.stage == "done" and LIKEWISE.fullmatch(self.text):
            return True
        is_a_no = self.kind == "bool" and NOT_QUITE.match(self.text)
        if (
            cue in CARRIES_VALUES
            or is_a_no
            or is_a_wish
            or hearing.chance("answer", "change") >= 0.25
        ):
            return True
        if cue == "cancel" and hearing.is_correcting and not hearing.is_clear and found.values:
            return True  # "it's pouring, can you deliver instead"
        if cue in ("cancel", "keep"):  # "forget the olives", "don't deliver it"
            turned_off = [slot for slot, words in found.values.items() if words == "no"]
            shortened = [slot for slot in found.dropped if self.catalogue.slots[slot].many]
            return any(map(self.frame.slots.get, turned_off + shortened))
        words = found.values.get(self.asked or "")
        spans = [self.text[start:end] for start, end in hearing.reading.spans()]
        is_terse = cue == "chat" and self.kind == "choice" and len(self.text.split()) <= BRIEF
        is_terse |= self.kind == "choice" and bool(FANCIES.search(self.text))
        return bool(words and (is_terse or any(words in span or span in words for span in spans)))

    def _yes_or_no(self, found: Update) -> dict[str, str]:
        cue, opening, slot = self.hearing.cue, YES_OR_NO.match(self.text), self.asked or ""
        is_elsewhere = self.hearing.is_correcting and (
            found.has_values or self.hearing.reading.spans()
        )
        is_about_the_bot = re.search(r"\byou('re| are| lot)\b", self.text.lower())
        if cue == "yes" and not opening and (IN_PART.search(self.text) or is_about_the_bot):
            return {}
        if cue in ("yes", "no") and (opening or not is_elsewhere):
            return {slot: cue} if opening or self.hearing.chance(cue) >= SURE_OF_HINT else {}
        if NOT_QUITE.match(self.text) and not is_elsewhere:
            return {slot: "no"}
        touched = {*found.values, *found.dropped, *found.shifts, *self._steering.named}
        is_new = bool(found.values) and touched.isdisjoint(self.frame.slots)
        is_no_change = cue == "change" and not (found.has_values or touched)
        is_no_change |= cue in ("change", "request") and is_new
        is_joined = re.search(r"\b(and|but)\b", self.text.lower())
        if opening and (cue in ("answer", "thanks", "skip") or is_joined or is_no_change):
            return {slot: "yes" if opening[1] else "no"}
        return {}

    def _without_values(self) -> Update | None:
        hearing, task, named = self.hearing, self.frame.task, self._steering.named
        may_answer = hearing.cue == "answer" or (self.asked and hearing.chance("answer") >= 0.2)
        if not may_answer or QUESTION.match(self.text):
            return None
        known = (self.clues.slots[slot].names | self.clues.slots[slot].type_names for slot in named)
        if named and not self.asked and stems(self.text) <= set().union(*known):
            return Update(task, cues=["change"], about=named)  # "the day"
        is_brief = len(self.text.split()) <= BRIEF and hearing.follows_question
        if self.kind in ("name", "choice") and is_brief:
            return self._steering.giving(self.asked or "", self.text.strip(" .!?"))
        return self._steering.update("answer")

    def _type(self, slot: str) -> str:
        return self.catalogue.slots[slot].type
