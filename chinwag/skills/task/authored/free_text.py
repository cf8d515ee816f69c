"""Whether the reply to an open question is its answer, or something else that came in its place."""

import re

from chinwag.config.templates import placeholders
from chinwag.skills.task.agenda import Update, Verbatim
from chinwag.skills.task.authored.clues import Clues
from chinwag.skills.task.authored.hearing import LEAVES, Hearing
from chinwag.skills.task.authored.spotting import STREET
from chinwag.skills.task.authored.steering import Steering

# Free text can say anything, so it takes more to overrule it than any other answer.
SURE_OVER_TEXT = 0.7
BEYOND_DOUBT = 0.95
UNLIKELY = 0.15
BRIEF = 4  # words
NEVER_TEXT = {"cancel", "restart", "skip", "back", "why", "help", "person", "repeat"}
IS_CLOSED = re.compile(r"\W*(any\w*|is|are|do|does|did|have|has)\b", re.IGNORECASE)
INVITES_A_QUESTION = re.compile(
    r"question|ask|help|query|know|need|request|problem|wrong|issue|about\?"
)
INVITES_A_STORY = re.compile(r"reason|matter|happen|symptom|\bwhy\b|\bfor\?", re.IGNORECASE)
ASKS_WHATS_WRONG = re.compile(r"problem|wrong|issue|matter|fault|happened", re.IGNORECASE)
ONLY_ANNOUNCES = re.compile(
    r"\b(report|complain\w*|ticket|problem|issue|fault|raise|log|book|appointment"
    r"|can (i|you|u|some))",
    re.IGNORECASE,
)
A_STORY = 9  # words
ABOUT_ANOTHER = re.compile(r"(my|our|one of|he|she|they)\b(?!.*\?)( \S+){3}", re.IGNORECASE)
ABOUT_THE_REQUEST = re.compile(r"\b(actually|sorry|meant|make it|change|can (you|we|i))\b", re.I)
WANTS_SOMEBODY = re.compile(r"\b(speak|talk|human|person|agent|manager)\b", re.IGNORECASE)
NOT_AN_ANSWER = re.compile(r"\W*(skip|pass|next)\b", re.IGNORECASE)


def with_its_story(text: str, clues: Clues, update: Update) -> Update:
    """A request that already tells what is wrong is the answer to that, and is kept whole."""
    catalogue = clues.catalogue
    slots = [
        slot
        for slot in placeholders(catalogue.task.confirm or "") & catalogue.slots.keys()
        if catalogue.slots[slot].type == "text"
        and ASKS_WHATS_WRONG.search(catalogue.slots[slot].ask or "")
    ]
    if len(slots) != 1 or catalogue.secrets:
        return update
    given = update.values.get(slots[0])
    is_set_apart = given and re.search(rf"[:\"'“] ?{re.escape(given)}", text)
    is_told = len(text.split()) >= A_STORY and not ONLY_ANNOUNCES.search(text)
    if not is_set_apart and (given or is_told):
        update.values[slots[0]] = Verbatim(text)
    return update


class FreeText:
    def __init__(self, hearing: Hearing, clues: Clues, steering: Steering, asked: str) -> None:
        self.hearing, self.clues, self.steering, self.asked = hearing, clues, steering, asked
        self.text, self.spec = hearing.text, clues.catalogue.slots[asked]
        self.is_brief = len(self.text.split()) <= BRIEF

    def read(self, found: Update) -> Update | None:
        """`found` has the values that the message seems to hold. None if it is not for the task."""
        hearing, cue, whole = (
            self.hearing,
            self.hearing.cue,
            self.steering.giving(self.asked, self.text),
        )
        whole.values |= self._codes_in_it(found)
        if self._is_insisted_on() or self._means_none():
            return whole
        is_a_complaint = "instead of" in self.text and INVITES_A_QUESTION.search(
            self.spec.ask or ""
        )
        if is_a_complaint and not (self.is_brief or ABOUT_THE_REQUEST.search(self.text)):
            return whole
        if update := self._correction(found) or self._address_and_more(found):
            return update
        is_no_plea = cue == "help" and not hearing.is_clear and "help" not in self.text.lower()
        if is_no_plea or self._tells_of_somebody():
            return whole
        if repair := self._brief_repair():
            return self.steering.update(repair)
        doubt = 1 - hearing.chance("answer", "change", "request")
        if cue in ("cancel", "restart") and not self.is_brief and not hearing.is_clear:
            return self.steering.update("ambiguous")
        if cue == "change" and hearing.chance(cue) >= BEYOND_DOUBT and not is_a_complaint:
            return self.steering.update("ambiguous")
        if hearing.steers and cue not in ("change", "another") and doubt >= SURE_OVER_TEXT:
            return self.steering.update(cue)
        is_aside = hearing.chance("answer", "change", "urgent") < UNLIKELY
        is_to_the_bot = self.text.endswith("?") and hearing.chance("answer") < BEYOND_DOUBT
        is_aside |= is_to_the_bot and hearing.alone["chat"] + hearing.alone["question"] >= 0.9
        is_aside &= not INVITES_A_QUESTION.search(self.spec.ask or "")
        return None if is_aside or (cue == "chat" and doubt >= SURE_OVER_TEXT) else whole

    def _codes_in_it(self, found: Update) -> dict[str, str]:
        """The room of "it won't boot, it's in S14" need not be asked for, if it is read back."""
        catalogue = self.clues.catalogue
        due = placeholders(catalogue.task.confirm or "") - self.steering.frame.slots.keys()
        return {
            slot: words
            for slot, words in found.values.items()
            if slot in due and catalogue.slots[slot].type == "pattern" and not words.isdigit()
        }

    def _is_insisted_on(self) -> bool:
        is_command = self.is_brief and self.hearing.cue in ("cancel", "restart", "skip", "yes")
        return self.hearing.is_repeated and not is_command

    def _tells_of_somebody(self) -> bool:
        """ "My mum is vegan, so do tell the staff" asks for no person, and is no small talk."""
        is_leaving = self.hearing.chance("cancel", "restart", "change", "bye") >= UNLIKELY
        is_leaving &= bool(LEAVES.search(self.text))
        ask = self.spec.ask or ""
        is_open = INVITES_A_QUESTION.search(ask) or INVITES_A_STORY.search(ask)
        is_invited = is_open or self.hearing.steers
        is_wish = WANTS_SOMEBODY.search(self.text)
        return bool(ABOUT_ANOTHER.match(self.text) and is_invited and not (is_leaving or is_wish))

    def _means_none(self) -> bool:
        """ "Any allergies?" "No." """
        is_none = self.hearing.cue in ("no", "skip") and not NOT_AN_ANSWER.match(self.text)
        return is_none and not self.spec.optional and bool(IS_CLOSED.match(self.spec.ask or ""))

    def _correction(self, found: Update) -> Update | None:
        hearing, slots, asked = self.hearing, self.clues.slots, self.asked
        others = [
            slot for slot in {**found.values, **found.dropped, **found.shifts} if slot != asked
        ]
        if any(slots[slot].heading * slots[asked].heading < 0 for slot in others):
            return found  # "from the station to the pier"
        if not {*self.spec.when}.isdisjoint(others) and self._undoes_its_condition(found):
            found.values.pop(asked, None)
            return found
        held = self.steering.frame.slots
        has_value = found.unplaced or any(slot in held for slot in others)
        names_one = any(slot in held for slot in self.steering.named)
        is_sure = hearing.chance("change") >= SURE_OVER_TEXT
        is_likely = hearing.is_correcting and self._is_marked_change()
        is_retraction = hearing.cue in ("cancel", "keep", "no") and "no" in found.values.values()
        if (has_value or (others and is_sure)) and (is_sure or is_likely or is_retraction):
            found.values.pop(asked, None)
            return found
        is_plain = names_one or (self.is_brief and hearing.chance("change") >= BEYOND_DOUBT)
        return self.steering.update("change") if is_sure and is_plain else None

    def _undoes_its_condition(self, found: Update) -> bool:
        """ "I'll collect them", when the question is where to post them."""
        lexicons, held = self.clues.catalogue.lexicons, self.steering.frame.slots
        switched = any(
            slot in lexicons and lexicons[slot].meant(found.values[slot]) != held.get(slot)
            for slot in found.values.keys() & self.spec.when.keys()
        )
        is_all = self.text.strip(" .!") in found.values.values()
        return switched and (is_all or self.hearing.steers or self.hearing.is_correcting)

    def _address_and_more(self, found: Update) -> Update | None:
        """An address ends with its sentence, if the next is a question or another slot's value."""
        first, _, rest = self.text.partition(". ")
        others = {
            s: words for s, words in found.values.items() if s != self.asked and words in rest
        }
        if not (STREET.search(first) and (others or rest.endswith("?"))):
            return None
        is_address = self.clues.catalogue.kinds[self.asked].is_about("address|street")
        return Update(found.task, others | {self.asked: Verbatim(first)}) if is_address else None

    def _brief_repair(self) -> str | None:
        """So few words are a repair if they could be nothing else after any other question."""
        if not self.is_brief or self.hearing.chance("answer") >= BEYOND_DOUBT:
            return None
        chances = self.hearing.alone
        best = max(chances, key=chances.__getitem__)
        return best if best in NEVER_TEXT and chances[best] >= SURE_OVER_TEXT else None

    def _is_marked_change(self) -> bool:
        """With a word such as "actually", after any other question it would be a correction."""
        chances = self.hearing.alone
        in_its_place = chances["request"] * ("instead" in self.text.lower())
        return chances["change"] + chances["no"] + chances["skip"] + in_its_place >= 0.3
