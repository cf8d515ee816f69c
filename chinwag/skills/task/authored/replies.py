"""Reads a message as a reply within one task: its values, or what it does instead."""

import re

from chinwag.skills.task.agenda import BOOKING, ORDINALS, UNLISTED, Frame, Update, Verbatim
from chinwag.skills.task.authored.clues import Clues
from chinwag.skills.task.authored.details import asked_details, wanted_order
from chinwag.skills.task.authored.hearing import Hearing
from chinwag.skills.task.authored.placing import Placer
from chinwag.skills.task.moves import choices_of
from chinwag.skills.task.words import content_words, stem

SURE_OF_YES = 0.85
SURE_OVER_TEXT = 0.7  # free text can say anything, so it takes more to overrule it
OPENS_WITH = re.compile(
    r"\W*(?:(yes|yeah|yep|yup|sure)|no|nope|nah)\b(?!\W*(wait|sorry|i mean))", re.I
)
IS_CLOSED = re.compile(r"\W*(any\w*|is|are|do|does|did|have|has)\b", re.I)
NOT_AN_ANSWER = re.compile(r"\W*(skip|pass|next)\b", re.I)
CARRIES_VALUES = {"answer", "change", "request", "yes", "no", "another", "thanks", "unsure", "skip"}


class Replies:
    def __init__(self, hearing: Hearing, clues: Clues, frame: Frame) -> None:
        self.hearing, self.clues, self.frame = hearing, clues, frame
        self.catalogue, self.text = clues.catalogue, hearing.text
        self.asked = frame.asking if frame.stage != "done" else None
        self.spec = self.catalogue.slots.get(self.asked or "")
        self.placer = Placer(self.text, clues, frame, self.asked, hearing.message.now)

    def plain(self) -> Update | None:
        """A button, a bare value or a slot's name, none of which needs a model."""
        literal = self.text.lower().strip(" .!")
        if self.frame.stage in ("confirming", "proposed") and literal in ("yes", "no"):
            return self._steering(literal)
        if self.frame.unplaced and len(named := self._shown(self.clues.named_in(self.text))) == 1:
            return self._giving(named[0], self.frame.unplaced)
        return self.placer.bare()

    def wants_text(self) -> bool:
        return bool(self.spec and self.spec.type == "text" and self.hearing.follows_question)

    def read(self) -> Update | None:
        """None if the message gives this task nothing and asks nothing of it."""
        hearing, cue = self.hearing, self.hearing.cue
        is_open = self.frame.stage == "open" and self.asked
        correcting = hearing.chance("change") >= 0.5 or not (is_open or self.catalogue.task.offer)
        update = self.placer.read(
            hearing.reading, correcting, strays=cue in ("answer", "change", "request")
        )
        if self.wants_text() and (text := self._free_text(update)):
            return text
        if self.frame.shown and cue in ORDINALS:
            return self._picked(self.frame.shown)
        if self.catalogue.task.offer and (searching := self._searching(update)):
            return searching
        if self.asked and self.spec and self.spec.type == "bool":
            self._yes_or_no(update, self.asked)
        if self._has_values(update) and self._counts(update):
            update.cues += [cue] if cue in ("another", "restart") or self._is_sure_yes() else []
            return update
        return self._steering(cue) if hearing.steers else self._unsteered()

    def _has_values(self, update: Update) -> bool:
        return bool(update.values or update.dropped or update.unplaced)

    def _counts(self, update: Update) -> bool:
        """A value in a remark or a question is only mentioned, unless it answers the bot's."""
        hearing, cue = self.hearing, self.hearing.cue
        if cue in CARRIES_VALUES or cue == "restart" or hearing.chance("answer", "change") >= 0.25:
            return True
        if cue == "cancel":  # "cancel the olives"
            return any(self.catalogue.slots[slot].many for slot in update.dropped)
        spans = [self.text[start:end] for start, end in hearing.reading.spans()]
        words = update.values.get(self.asked or "")
        return bool(words and any(words in span or span in words for span in spans))

    def _is_sure_yes(self) -> bool:
        return self.hearing.chance("yes") >= SURE_OF_YES

    def _free_text(self, update: Update) -> Update | None:
        """The whole message, unless it is plainly meant as something else."""
        assert self.asked and self.spec
        hearing, cue, asked = self.hearing, self.hearing.cue, self.asked
        others = [slot for slot in {**update.values, **update.dropped} if slot != asked]
        if any(
            self.clues.slots[slot].heading * self.clues.slots[asked].heading < 0 for slot in others
        ):
            return update  # "from the station to the pier"
        if cue == "change" and hearing.chance(cue) >= SURE_OVER_TEXT:
            is_elsewhere = (
                others or update.unplaced or self.clues.named_in(self.text) not in ([], [asked])
            )
            if is_elsewhere:
                update.values.pop(asked, None)
                return update if self._has_values(update) else self._steering(cue)
        said = [exchange.user for exchange in hearing.message.conversation.recent[-1:]]
        insists = said == [self.text] and cue not in ("cancel", "restart", "skip", "repeat", "yes")
        is_none = cue in ("no", "skip") and not NOT_AN_ANSWER.match(self.text)
        answers_none = is_none and not self.spec.optional and IS_CLOSED.match(self.spec.ask or "")
        is_brief = len(self.text.split()) <= 3 and cue not in ("chat", "thanks", "bye")
        is_other = cue not in ("answer", "request", "question", "change", "urgent", *ORDINALS) and (
            hearing.chance(cue) >= SURE_OVER_TEXT or (is_brief and hearing.chance("answer") < 0.3)
        )
        return self._giving(asked, self.text) if insists or answers_none or not is_other else None

    def _searching(self, update: Update) -> Update | None:
        """A question about the row on offer, or a wish for the rows in another order."""
        hearing, frame = self.hearing, self.frame
        if order := wanted_order(self.text, self.catalogue):
            update.order = order
            return update
        if not (frame.focus or frame.listed or self.catalogue.key_slot in update.values):
            return None
        is_question = hearing.chance("question", "status", "why") >= 0.4
        is_terse = len(content_words(self.text)) <= 2 and not self._has_values(update)
        if not (is_question or (is_terse and hearing.cue in ("answer", "request"))):
            return None
        asks = asked_details(self.text, self.catalogue)
        wishes = [slot for slot in update.values if slot != self.catalogue.key_slot]
        if not asks and (wishes or hearing.cue != "question" or hearing.guesses):
            return None
        named = {slot: words for slot, words in update.values.items() if slot not in wishes}
        place = re.search(r"\b(first|second|third|last)\b", self.text.lower())
        cues = [place[1].replace("last", "third")] if place and frame.listed else []
        return Update(frame.task, named, asks or [UNLISTED], cues)

    def _yes_or_no(self, update: Update, slot: str) -> None:
        hearing, opening = self.hearing, OPENS_WITH.match(self.text)
        if not hearing.follows_question:
            return
        is_joined = re.search(r"\b(and|but)\b", self.text.lower())
        if hearing.cue in ("yes", "no"):
            update.values[slot] = hearing.cue
        elif opening and (hearing.cue in ("answer", "thanks", "skip") or is_joined):
            update.values[slot] = "yes" if opening[1] else "no"

    def _steering(self, cue: str) -> Update | None:
        frame, spec, named = self.frame, self.spec, self.clues.named_in(self.text)
        update = Update(frame.task, cues=[cue])
        if cue == "status":
            return Update(frame.task, asks=[BOOKING])
        if cue == "yes" and frame.stage == "confirming" and self.text.lower().strip(" .!") != cue:
            update.cues = [cue] if self._is_sure_yes() else []
        elif cue == "cancel" and frame.amending == "cancel" and OPENS_WITH.match(self.text):
            update.cues = ["yes" if self.text.lower().lstrip()[0] in "ys" else "no"]
        elif cue in ("no", "cancel") and named and self._are_spare(named):
            update.cues, update.about = ["skip"], named  # "no message after all"
        elif cue == "no" and named and frame.stage == "confirming":
            update.cues, update.about = ["change"], named
        elif cue in ("no", "bye") and spec and spec.optional and "bye" not in self.text.lower():
            update.cues = ["skip"]
        elif cue in ("yes", "no") and self.asked:
            update.cues = ["keep" if cue == "no" and self.asked in frame.slots else "answer"]
        elif cue in (*ORDINALS, "pick") and self.asked and self.asked not in self.catalogue.filters:
            return self._picked(choices_of(self.catalogue, frame, self.asked))
        elif cue == "list":
            rows_first = self.catalogue.task.offer and (
                not self.asked or self.asked in self.catalogue.filters and spec and spec.optional
            )
            update.about = named[:1] or ([] if rows_first or not self.asked else [self.asked])
            update.cues = [cue if update.about or self.catalogue.task.offer else "help"]
        elif cue == "another" and not self.catalogue.task.offer:
            update.cues, update.about = (
                ["list" if self.asked else "change"],
                named or [self.asked or ""][: bool(self.asked)],
            )
        elif cue in ("change", "why") or (cue == "skip" and not self.asked):
            update.about = (
                [self.asked] if cue == "why" and self.asked in named and self.asked else named[:2]
            )
        return update

    def _unsteered(self) -> Update | None:
        """An answer with no value in it."""
        hearing, frame, spec = self.hearing, self.frame, self.spec
        if hearing.cue != "answer" and not (hearing.chance("answer") >= 0.2 and self.asked):
            return None
        named = self.clues.named_in(self.text)
        is_only_named = named and {*map(stem, content_words(self.text))} <= {
            name
            for slot in named
            for name in self.clues.slots[slot].names | self.clues.slots[slot].type_names
        }
        if not self.asked and is_only_named:
            return Update(frame.task, cues=["change"], about=named)
        is_short = len(self.text.split()) <= 4 and hearing.follows_question
        if self.asked and spec and spec.type in ("name", "choice") and is_short:
            return self._giving(self.asked, self.text.strip(" .!?"))
        return Update(frame.task, cues=["answer"])

    def _picked(self, shown: list[str]) -> Update:
        if not shown:
            return Update(self.frame.task, cues=["answer"])
        place = ORDINALS.index(self.hearing.cue) if self.hearing.cue in ORDINALS else 0
        chosen = shown[
            -1 if re.search(r"\blast", self.text.lower()) else min(place, len(shown) - 1)
        ]
        if self.frame.unplaced:
            return self._giving(chosen, self.frame.unplaced)
        return self._giving(self.asked or "", chosen)

    def _are_spare(self, slots: list[str]) -> bool:
        return all(
            self.catalogue.slots[slot].optional and slot in self.frame.slots for slot in slots
        )

    def _shown(self, slots: list[str]) -> list[str]:
        return [slot for slot in slots if slot in self.frame.shown]

    def _giving(self, slot: str, words: str) -> Update:
        return Update(self.frame.task, {slot: Verbatim(words)})
