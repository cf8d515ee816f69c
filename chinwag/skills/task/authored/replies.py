"""Reads a message as a reply within one task: its values, or what it does instead."""

import re
from functools import cached_property

from chinwag.skills.task.agenda import ORDINALS, UNLISTED, Frame, Update, Verbatim
from chinwag.skills.task.authored.clues import Clues
from chinwag.skills.task.authored.details import asked_details, wanted_order
from chinwag.skills.task.authored.edits import edited
from chinwag.skills.task.authored.hearing import Hearing
from chinwag.skills.task.authored.placing import Placer
from chinwag.skills.task.authored.steering import NOT_AN_ANSWER, YES_OR_NO, Steering, is_sure_yes
from chinwag.skills.task.words import content_words, stems

SURE_OVER_TEXT = 0.7  # free text can say anything, so it takes more to overrule it
IS_CLOSED = re.compile(r"\W*(any\w*|is|are|do|does|did|have|has)\b", re.IGNORECASE)
CARRIES_VALUES = {
    "answer", "change", "request", "yes", "no", "another", "thanks", "unsure", "skip", "restart",
}  # fmt: skip
MAY_BE_TEXT = {"answer", "request", "question", "change", "urgent", "another", *ORDINALS}
NEVER_TEXT = {"cancel", "restart", "skip", "repeat", "yes"}
BRIEF = 4  # words


class Replies:
    def __init__(self, hearing: Hearing, clues: Clues, frame: Frame) -> None:
        self.hearing, self.clues, self.frame = hearing, clues, frame
        self.catalogue, self.text = clues.catalogue, hearing.text
        self.asked = frame.asking if frame.stage != "done" else None
        self.spec = self.catalogue.slots.get(self.asked or "")
        self.wants_text = bool(self.spec and self.spec.type == "text" and hearing.follows_question)
        self._placer = Placer(self.text, clues, frame, self.asked, hearing.message.now)

    @cached_property
    def _steering(self) -> Steering:
        return Steering(self.hearing, self.clues, self.frame, self.asked)

    def plain(self) -> Update | None:
        """A button, a bare value or a slot's name, none of which needs a model."""
        frame, typed = self.frame, self.text.lower().strip(" .!")
        literal = {"y": "yes", "n": "no"}.get(typed, typed)
        if literal in ("yes", "no") and frame.stage in ("confirming", "proposed"):
            return Update(frame.task, cues=[literal])
        if literal in ("yes", "no") and self.asked and self.spec and self.spec.type == "bool":
            return (
                Update(frame.task, {self.asked: literal}) if self.hearing.follows_question else None
            )
        if frame.unplaced:
            named = [slot for slot in self.clues.named_in(self.text) if slot in frame.shown]
            if len(named) == 1 and not self._placer.typed:
                return self._steering.giving(named[0], frame.unplaced)
        # "Friday" can be the words on a cake, but not where a taxi goes.
        is_place = self.asked and self.clues.slots[self.asked].heading
        is_wordy = self.spec and self.spec.type in ("text", "name") and not is_place
        return None if is_wordy else self._placer.bare()

    def read(self) -> Update | None:
        """None if the message gives this task nothing and asks nothing of it."""
        hearing, cue = self.hearing, self.hearing.cue
        strays = cue in ("answer", "change", "request")
        update = self._placer.read(hearing.reading, self._is_correcting(), strays)
        if cue == "change" or not (self.wants_text or cue == "chat"):
            update = edited(self.text, self.clues, self.frame, update)
        if self.wants_text and (text := self._free_text(update)):
            return text
        if update.shifts and cue != "chat":
            return update
        if self.frame.shown and cue in ORDINALS:
            return self._steering.update(cue)
        if self.catalogue.task.offer and (searching := self._searching(update)):
            return searching
        if self.asked and self.spec and self.spec.type == "bool" and hearing.follows_question:
            update.values |= self._yes_or_no(self.asked)
        if self._is_only_a_name(update):
            update.values[self.asked or ""] = Verbatim(self.text)
        if update.has_values and self._counts(update):
            update.cues += [cue] if cue in ("another", "restart") or is_sure_yes(hearing) else []
            return update
        return self._steering.update(cue) if hearing.steers else self._without_values()

    def has_own_choice(self, update: Update) -> bool:
        return any(
            self.catalogue.slots[spot.slot].type == "choice" and spot.slot in update.values
            for spot in self._placer.typed
        )

    def _is_only_a_name(self, update: Update) -> bool:
        """A few words, each with a capital, are one name even if the reader knows only a part."""
        is_asked = self.spec and self.spec.type == "name" and list(update.values) == [self.asked]
        words = self.text.split()
        is_short = len(words) <= 3 and len(content_words(self.text)) >= len(words)
        return bool(is_asked and is_short and self.text.istitle() and "," not in self.text)

    def _is_correcting(self) -> bool:
        frame = self.frame
        is_stuck = frame.narrowed and not (frame.focus or frame.question)  # nothing fitted
        is_complete = frame.stage in ("confirming", "done") and not self.catalogue.task.offer
        return self.hearing.chance("change") >= 0.5 or is_stuck or is_complete

    def _counts(self, update: Update) -> bool:
        """A value in a remark or a question is only mentioned, unless it answers the bot's."""
        hearing, cue = self.hearing, self.hearing.cue
        if (
            cue in CARRIES_VALUES
            or self.catalogue.key_slot in update.values
            or hearing.chance("answer", "change") >= 0.25
        ):
            return True
        if cue in ("cancel", "keep"):  # "forget the olives", "don't deliver it"
            turned_off = [slot for slot, words in update.values.items() if words == "no"]
            return any(map(self.frame.slots.get, turned_off)) or any(
                self.catalogue.slots[slot].many for slot in update.dropped
            )
        spans = [self.text[start:end] for start, end in hearing.reading.spans()]
        words = update.values.get(self.asked or "")
        return bool(words and any(words in span or span in words for span in spans))

    def _free_text(self, update: Update) -> Update | None:
        """The whole message, unless it is plainly meant as something else."""
        assert self.asked and self.spec
        hearing, cue, asked = self.hearing, self.hearing.cue, self.asked
        others = [
            slot for slot in {**update.values, **update.dropped, **update.shifts} if slot != asked
        ]
        heading = self.clues.slots[asked].heading
        if any(self.clues.slots[slot].heading * heading < 0 for slot in others):
            return update  # "from the station to the pier"
        if cue in ("cancel", "keep") and others and self._counts(update):
            update.values.pop(asked, None)
            return update
        is_elsewhere = others or update.unplaced or self._steering.named not in ([], [asked])
        if cue == "change" and hearing.chance(cue) >= SURE_OVER_TEXT and is_elsewhere:
            update.values.pop(asked, None)
            return update if update.has_values else self._steering.update(cue)
        said = [exchange.user for exchange in hearing.message.conversation.recent[-1:]]
        insists = said == [self.text] and cue not in NEVER_TEXT
        is_none = cue in ("no", "skip") and not NOT_AN_ANSWER.match(self.text)
        answers_none = is_none and not self.spec.optional and IS_CLOSED.match(self.spec.ask or "")
        is_brief = len(self.text.split()) <= BRIEF and hearing.steers
        doubt = 1 - hearing.chance("answer", "change", "request")
        is_other = cue not in MAY_BE_TEXT and doubt >= (0.5 if is_brief else SURE_OVER_TEXT)
        is_kept = insists or answers_none or not (is_other or self._is_side_question())
        return self._steering.giving(asked, self.text) if is_kept else None

    def _is_side_question(self) -> bool:
        invites_one = re.search(
            r"question|ask|help|query|know", (self.spec and self.spec.ask) or ""
        )
        return self.hearing.chance("question", "chat") >= 0.95 and not invites_one

    def _searching(self, update: Update) -> Update | None:
        """A question about the row on offer, or a wish for the rows in another order."""
        hearing, frame, key = self.hearing, self.frame, self.catalogue.key_slot
        if order := wanted_order(self.text, self.catalogue):
            update.order = order
            return update
        is_question = hearing.chance("question", "status", "why") >= 0.4
        is_terse = len(content_words(self.text)) <= 2 and not (update.has_values or self.asked)
        has_row = frame.focus or frame.listed or key in update.values
        if not (has_row and (is_question or (is_terse and hearing.cue in ("answer", "request")))):
            return None
        asks = asked_details(self.text, self.catalogue)
        wishes = [slot for slot in update.values if slot != key]
        is_about_it = re.search(r"\b(it|its|they|their|this|that|one|there)\b", self.text.lower())
        if wishes and not (is_about_it and asks):
            return None
        if not asks and (hearing.cue != "question" or hearing.guess or key in update.values):
            return None
        named = {slot: words for slot, words in update.values.items() if slot == key}
        place = re.search(r"\b(first|second|third|last)\b", self.text.lower())
        cues = [place[1].replace("last", "third")] if place and frame.listed else []
        return Update(frame.task, named, asks or [UNLISTED], cues)

    def _yes_or_no(self, slot: str) -> dict[str, str]:
        cue, opening = self.hearing.cue, YES_OR_NO.match(self.text)
        if cue in ("yes", "no"):
            return {slot: cue}
        is_joined = re.search(r"\b(and|but)\b", self.text.lower())
        if opening and (cue in ("answer", "thanks", "skip") or is_joined):
            return {slot: "yes" if opening[1] else "no"}
        return {}

    def _without_values(self) -> Update | None:
        hearing, frame, spec, named = self.hearing, self.frame, self.spec, self._steering.named
        if hearing.cue != "answer" and not (hearing.chance("answer") >= 0.2 and self.asked):
            return None
        known = (self.clues.slots[slot].names | self.clues.slots[slot].type_names for slot in named)
        if named and not self.asked and stems(self.text) <= set().union(*known):
            return Update(frame.task, cues=["change"], about=named)  # "the day"
        is_brief = len(self.text.split()) <= BRIEF and hearing.follows_question
        if self.asked and spec and spec.type in ("name", "choice") and is_brief:
            return Update(frame.task, {self.asked: Verbatim(self.text.strip(" .!?"))})
        return Update(frame.task, cues=["answer"])
