"""Asks about a value that the user has only implied: "sushi" leads to "Japanese food?"."""

import re
from collections.abc import Iterator
from dataclasses import replace

from chinwag.config.templates import filled
from chinwag.models.choices import described_choice
from chinwag.models.reader import shipped_reader
from chinwag.records import Message
from chinwag.skills.task import mishearing, moves
from chinwag.skills.task.agenda import GUESSED, NO_PREFERENCE, Agenda, Frame, Update, Verbatim
from chinwag.skills.task.authored.hearing import SURE_OF_CUE
from chinwag.skills.task.authored.steering import YES_OR_NO
from chinwag.skills.task.catalogue import Catalogue
from chinwag.skills.task.kinds import Setting, UnclearError
from chinwag.skills.task.memory import Catalogues
from chinwag.skills.task.plan import Plan
from chinwag.skills.task.ties import Tie, Ties, ties_by_task

BARE = re.compile(
    r"\W*(?:(?P<yes>y|yes|yeah|yep|yup|sure|👍)|n|no|nope|nah|👎)(,? (please|thanks))?[.! ]*", re.I
)
VERDICT_CUES = {"yes", "no", "answer", "list", "thanks", GUESSED}
ASKS_BACK = {"repeat", "why", "help", "resume"}
BRIEF = 3  # words
LEAVES_NO_ROOM = {"cancel", "bye", "skip", "pick", "person"}


class Hunches:
    """For one message. `verdict` is its yes or no, if it answers a hunch."""

    def __init__(self, catalogues: Catalogues, agenda: Agenda, message: Message) -> None:
        self._catalogues, self._message, self._frame = catalogues, message, agenda.active
        self._agenda, self._withheld = agenda, set[tuple[str, str]]()
        self.verdict = self._verdict()
        self._slot = (self._frame and self._frame.asking) or ""
        self._described: str | None = None
        self.tie: Tie | None = None  # the one that the reply asks about

    def amend(self, updates: list[Update]) -> list[Update]:
        """The engine's reading, with the answer to a hunch and without guesses of its own."""
        if self._frame and (again := self._said_again(self._frame)):
            return [again]
        updates = [self._without_description(self._without_guesses(one)) for one in updates]
        if self.verdict is None or not (frame := self._frame):
            return updates
        if all(update.task != frame.task for update in updates):
            updates.insert(0, Update(frame.task))
        return [self._answered(frame, one) if one.task == frame.task else one for one in updates]

    def ask(self, plan: Plan) -> bool:
        """Makes a hunch the plan's question, or the slot's own question after a no."""
        frame, catalogue = plan.frame, plan.catalogue
        if frame.amending or plan.cues & LEAVES_NO_ROOM or {*frame.revising} - {self._slot}:
            return False
        if frame.awaits_hunch and self.verdict is None and plan.cues & ASKS_BACK and not plan.heard:
            plan.choices = [moves.remark("request", frame.hunch_question or "", self._slot)]
            return True
        for slot, ties in _ties_of(catalogue).items():
            self.tie = (
                self._hunch(frame, catalogue, slot, ties) if self._is_open(plan, slot) else None
            )
            described = self._described if frame is self._frame and slot == self._slot else None
            if value := self.tie.value if self.tie else described:
                frame.hunches[slot] = value
                frame.hunch_question = _question(plan, slot, ties, value)
                plan.choices = [moves.remark("request", frame.hunch_question, slot)]
                return True
        if self.verdict is False and frame is self._frame and self._slot not in plan.changed:
            plan.choices = [moves.request(catalogue, frame, self._slot, plan.row)]
            return True
        return False

    def _verdict(self) -> bool | None:
        frame, text = self._frame, self._message.text
        question = frame.question if frame and frame.awaits_hunch else None
        if not (question and self._message.last_reply.endswith(question)):
            return None
        if frame and self._said_again(frame):
            return None
        verdict = verdict_on(question, text)
        # The reader can hear agreement in any helpful sentence.
        is_inferred = after_verdict(text) == text and len(text.split()) > BRIEF
        is_weak = mishearing.is_faint(self._message) or (is_inferred and frame and frame.unsure)
        return None if verdict and is_weak else verdict

    def _said_again(self, frame: Frame) -> Update | None:
        return mishearing.said_again(frame, self._catalogues[frame.task], self._message.text)

    def _answered(self, frame: Frame, update: Update) -> Update:
        """Only a value that the user names outweighs their yes or no."""
        cues = [cue for cue in update.cues if cue not in VERDICT_CUES]
        if frame.unsure:
            catalogue, text = self._catalogues[frame.task], self._message.text
            update = replace(update, cues=cues)
            return mishearing.answered(frame, catalogue, update, bool(self.verdict), text)
        values, slot = dict(update.values), self._slot
        lexicon = self._catalogues[frame.task].lexicons[slot]
        is_waived = values.get(slot) == NO_PREFERENCE and not self.verdict
        if not (is_waived or (slot in values and any(lexicon.find(self._message.text)))):
            values.pop(slot, None)
            values |= {slot: Verbatim(frame.hunches[slot])} if self.verdict else {}
        return replace(update, values=values, cues=cues)

    def _without_guesses(self, update: Update) -> Update:
        """An engine may read "sushi" as a value that the slot lacks, or as Japanese."""
        catalogue, values = self._catalogues[update.task], dict(update.values)
        frame = self._agenda.find(update.task)
        frame = frame if frame and frame.stage != "done" else None
        for slot, ties in _ties_of(catalogue).items():
            if slot not in values or (frame and (slot in frame.hunches or frame.amending)):
                continue
            lexicon, said = catalogue.lexicons[slot], [*self._said(frame)]
            value = lexicon.meant(values[slot], asked=True)
            if value:
                is_guess = any(tie.value == value for text in said for tie in ties.within(text))
                is_guess = is_guess and all(value not in _named(catalogue, slot, t) for t in said)
            else:
                is_guess = bool(ties.within(values[slot]))
            if is_guess:
                del values[slot]
                self._withheld.add((update.task, slot))
        return replace(update, values=values)

    def _without_description(self, update: Update) -> Update:
        """An answer that spells no choice may describe one: "never tried it" for a beginner."""
        frame, catalogue, slot = self._frame, self._catalogues[update.task], self._slot
        is_asked = frame and frame.task == update.task and slot not in frame.hunches
        if not is_asked or catalogue.is_gpt2s_alone or slot not in _ties_of(catalogue):
            return update
        lexicon, words = catalogue.lexicons[slot], update.values.get(slot)
        is_worded = all(any(map(str.isalpha, value)) for value in lexicon.values)
        # The reader hears "I'll fetch it myself" as a refusal.
        is_wordy = update.cues == ["unwilling"] and len(self._message.text.split()) > BRIEF
        is_unmet = self._is_unknown(words, catalogue) if words else update.cues == ["answer"]
        is_unmet = is_unmet or is_wordy
        if not (is_worded and is_unmet):
            return update
        question = catalogue.slots[slot].ask or catalogue.labels[slot]
        self._described = described_choice(self._message.text, question, lexicon.values)
        values = {other: held for other, held in update.values.items() if other != slot}
        return replace(update, values=values, cues=[]) if self._described else update

    def _is_unknown(self, words: str, catalogue: Catalogue) -> bool:
        try:
            catalogue.kinds[self._slot].read(words, Setting(self._message.now, words))
        except UnclearError as error:
            return error.phrase == "choice_unknown" and words != NO_PREFERENCE
        return False

    def _is_open(self, plan: Plan, slot: str) -> bool:
        frame, catalogue = plan.frame, plan.catalogue
        if slot in frame.hunches or slot in plan.changed:
            return False
        if (frame.task, slot) in self._withheld:
            return True
        is_due = frame.booking
        if slot in catalogue.filters:
            is_due = not (frame.focus or catalogue.key_slot in frame.slots)
        return is_due and frame.stage == "open" and not catalogue.is_settled(frame, slot)

    def _hunch(self, frame: Frame, catalogue: Catalogue, slot: str, ties: Ties) -> Tie | None:
        """From the latest message that implies anything, if that is one value and no other."""
        ruled_out = set(frame.avoid.get(slot, []))
        for text in self._said(frame):
            ruled_out |= {tie.value for tie in ties.within(text) if tie.is_negated}
            if found := [tie for tie in ties.within(text) if tie.value not in ruled_out]:
                values = {tie.value for tie in found} | _named(catalogue, slot, text)
                return found[0] if len(values - ruled_out) == 1 else None
        return None

    def _said(self, frame: Frame | None) -> Iterator[str]:
        """The user's recent messages, the latest first, as far back as an earlier task."""
        conversation = self._message.conversation
        within_task = conversation.turns - frame.attempt if frame else 0
        is_first = all(other is frame and not other.previous for other in self._agenda.frames)
        yield self._message.text
        for age, exchange in enumerate(reversed(conversation.recent)):
            if age >= within_task and exchange.mode != "chat" and not is_first:
                return
            yield exchange.user


def verdict_on(question: str, text: str) -> bool | None:
    """Whether `text` says yes or no, if it says either."""
    if said := BARE.fullmatch(text) or YES_OR_NO.match(text):
        return bool(said[1])
    cues = shipped_reader().read(question, text).cues
    return cues["yes"] > cues["no"] if max(cues["yes"], cues["no"]) >= SURE_OF_CUE else None


def after_verdict(text: str) -> str:
    """Without the yes or no that it opens with."""
    opening = BARE.fullmatch(text) or YES_OR_NO.match(text)
    return text[opening.end() :].lstrip(" ,.!") if opening else text


def _ties_of(catalogue: Catalogue) -> dict[str, Ties]:
    return catalogue.bot.shared(ties_by_task)[catalogue.name]


def _named(catalogue: Catalogue, slot: str, text: str) -> set[str]:
    return {value for _, value in catalogue.lexicons[slot].find(text)}


def _question(plan: Plan, slot: str, ties: Ties, value: str) -> str:
    words = plan.worded(slot, value)
    thing = words if words.endswith(ties.noun) else f"{words} {ties.noun}"
    if ties.article and not thing.endswith("s"):
        thing = filled("a {thing}", {"thing": thing})
    phrase = "hunch_wish" if slot in plan.catalogue.filters or ties.noun else "hunch"
    return plan.catalogue.say(phrase, thing=thing, label=plan.catalogue.labels[slot])
