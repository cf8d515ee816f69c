"""Gives each value in a message to one slot, or marks it as turned down."""

import re
from contextlib import suppress
from datetime import datetime

from chinwag.knowledge.spelling import is_common
from chinwag.models.reader import Reading
from chinwag.skills.task.agenda import NO_PREFERENCE, REPLACES, Frame, Update, Verbatim, each
from chinwag.skills.task.authored.clues import Clues, evidence
from chinwag.skills.task.authored.counting import with_head_counts, with_total
from chinwag.skills.task.authored.edits import with_length
from chinwag.skills.task.authored.hearing import WHAT_IS_IT
from chinwag.skills.task.authored.naming import is_announced, is_no_name
from chinwag.skills.task.authored.periods import with_days, with_periods
from chinwag.skills.task.authored.scoring import RULED_OUT, SETTLES_ON, scored
from chinwag.skills.task.authored.spotting import Spot, read_spots, typed_spots
from chinwag.skills.task.catalogue import ANY
from chinwag.skills.task.kinds import Setting, UnclearError
from chinwag.skills.task.kinds.base import BARE, BIRTH, CERTAIN, LIKELY
from chinwag.skills.task.negation import negated_places
from chinwag.skills.task.words import content_words, stem, words_in

ENOUGH = 2.4  # the score at which a value that could be something else is taken
TO_RENAME = 5.0
# By the reader's chance that words are a value: how far a rival must lead, and too little to count.
PLAINER, NO_WISH = 0.35, 0.05
TERSE = 5  # words, too few to mention anything in passing
LONG = 500  # rows
CLEAR_LEAD = 1.0
FILLER = frozenset({
    "please", "pls", "thanks", "for", "on", "at", "the", "a", "an", "and", "in", "about", "around",
    "from", "to", "of", "us", "it", "s", "its", "is", "my", "with",
})  # fmt: skip
# These change nothing in a reply to the slot's own question: "I think we'd like Friday".
AROUND_AN_ANSWER = FILLER | {
    "i", "we", "d", "ll", "m", "re", "am", "are", "be", "will", "would", "like", "there", "let",
    "say", "think", "go", "do", "ok", "then", "just", "fine", "good", "great", "works", "suits",
    "me", "that", "um", "oh", "well", "so", "have", "take", "want", "need", "thank", "you",
    "if", "poss", "possible", "ideally", "preferably",
}  # fmt: skip
JOINED = re.compile(r"\s*(,|&|/|\+|,? ?(and|or|nor|plus|n)( an?| some| the)?)?\s*")
LISTED = re.compile(r"\s*(,|&|/|\+|,? ?(and|plus)( an?| some| the)?)\s*")
ALTERNATIVE = re.compile(r"\s*(,? ?(or|nor)( an?| the)?)\s*")
REPLACING = re.compile(r"\b(just|only|instead|make (it|that|them)|change|switch|rather|meant?)\b")
ANY_AT_ALL = re.compile(
    r"\b(?:any|whatever|(?:forget|mind) (?:about )?the) ([a-z]+)(?= ?$|[,.!]| (?:is|will|then))"
)
NONE_AT_ALL = re.compile(r"\b(?:no|without) ([a-z]+)")
ADDING = re.compile(r"\b(add|also|too|as well|plus|extra)\b")
WITHOUT = re.compile(
    r"\b(no|non|never|remove|drop|lose|skip|hold|forget|cancel|don'?t)[ -](the |any )?$"
)
TAKING, OUT = re.compile(r"\b(take|leave|cut) (the )?$"), re.compile(r" (out|off)\b")
# "Change the Friday one", "Friday is right".
STANDS = re.compile(r" (one|booking|order|appointment|is (right|fine|ok|correct|good))\b")
MOVES = re.compile(r"\b(move|push|shift|reschedule) (the|my|our) $", re.IGNORECASE)
HAPPENED = re.compile(r"\b(came|sat|broke|lost|fell|went|woke|\w{2,}[^e]ed)\b", re.IGNORECASE)
EXPIRES = re.compile(r"\b(expir(es?|ing)|runs? out) (on )?$", re.IGNORECASE)
ISNT_IT = re.compile(r"( \w+){0,2},? (isn'?t it|aren'?t they)\b", re.IGNORECASE)
COUNTED = re.compile(r"\b(and|plus) \d+ $")
ON_THE_NTH = re.compile(r"\b(until|till?|by|thru|through) the \d\d?(st|nd|rd|th)$")
ASKS_WHETHER = re.compile(
    r"(^|[.,!?] |and )(is|are|does|do|what'?s|what is) (it|this|that|they|the|there)\b[^.?!]*$"
)


class Placer:
    """For one message and one task. `asked` is the slot whose question it follows."""

    def __init__(
        self, text: str, clues: Clues, frame: Frame | None, asked: str | None, now: datetime
    ) -> None:
        self.text, self.clues, self.frame, self.asked, self.now = text, clues, frame, asked, now
        self.catalogue, self.held = clues.catalogue, frame.slots if frame else {}
        self.typed = typed_spots(text, clues, frame, asked)

    def bare(self) -> Update | None:
        """The values, if the message holds nothing else and so needs no model."""
        spots = scored(self.typed, self.text, self.clues, self.frame, self.asked, None, False)
        sure = [s for s in spots if s.score > 0 and (s.slot == self.asked or s.strength >= LIKELY)]
        taken, rest = self._taken(sure), self.text
        for spot in taken:
            rest = rest[: spot.start] + " " * len(spot.words) + rest[spot.end :]
        names = {name for spot in taken for name in self.clues.slots[spot.slot].names}
        is_answer = [spot.slot for spot in taken] == [self.asked] and "?" not in rest
        idle = AROUND_AN_ANSWER | {"number"} if is_answer else FILLER
        is_all = all(word in idle or stem(word) in names for word in words_in(rest))
        is_plain = taken and is_all and all(self._is_plain(spot, spots) for spot in taken)
        return self._update(taken, []) if is_plain else None

    def read(self, reading: Reading, correcting: bool, strays: bool) -> Update:
        """`strays` lets words that are none of a slot's choices through, to be refused."""
        found = read_spots(self.text, self.clues, reading, self.asked, self.typed)
        spots = [*self.typed, *(spot for spot in found if strays or not spot.is_stray)]
        spots = scored(spots, self.text, self.clues, self.frame, self.asked, reading, correcting)
        spots = [spot for spot in spots if self._is_meant(spot, reading)]
        dropped = self._dropped(spots, reading, correcting)
        spelt = {s.slot for s in spots if not s.is_stray and not any(map(s.overlaps, dropped))}
        spelt = {slot for slot in spelt if not (correcting or self.catalogue.slots[slot].many)}
        spots = [spot for spot in spots if not (spot.is_stray and spot.slot in spelt)]
        rest = [spot for spot in spots if not any(map(spot.overlaps, dropped))]
        rest = [spot for spot in rest if not self._is_only_mentioned(spot, rest, reading)]
        for spot in rest:  # "4, not 3" is about the slot that holds 3
            spot.score += 3 * any(old.slot == spot.slot and self.is_held(old) for old in dropped)
        taken = self._taken(sorted(rest, key=lambda spot: -spot.score))
        taken = [spot for spot in taken if not self._is_a_first_try(spot, taken)]
        if correcting and len(taken) == 1 and not dropped:
            if len(rivals := self._rivals(taken[0], rest)) > 1:
                task, words = self.catalogue.name, taken[0].words
                return Update(task, cues=["change"], about=rivals, unplaced=words)
            if (
                rivals
                and taken[0].slot in self.held
                and not self._could_be(taken[0].slot, taken[0])
            ):
                taken[0].slot = rivals[0]
        update = with_head_counts(self.text, self.clues, self._update(taken, dropped))
        update = with_total(self.text, self.clues, update)
        update = with_periods(self.text, self.clues, self.asked, update, self.now)
        if not correcting:  # then "Monday to Friday" may be a move
            update = with_days(self.text, self.clues, update, self.now)
        return with_length(self.text, self.clues, self.frame, update)

    def _is_meant(self, spot: Spot, reading: Reading) -> bool:
        kind = self._type(spot)
        names = self.catalogue.row_names if spot.slot == self.catalogue.key_slot else None
        if names and len(spot.words.split()) == 1:
            # A long table has everyday words for names.
            is_everyday = len(names.values) > LONG and is_common(spot.words.lower())
            is_doubtful = is_everyday or not content_words(spot.words) or spot.words.isdigit()
            return not is_doubtful or reading.is_value(spot.span) >= 0.5
        is_asked_about = ASKS_WHETHER.search(self.text[: spot.start].lower())
        if kind == "bool" and (is_asked_about or WHAT_IS_IT.search(self.text, spot.end)):
            return False
        if kind == "bool" and spot.strength < CERTAIN:  # a part of its name can only turn it off
            before = self.text[: spot.start].lower()
            return bool(WITHOUT.search(before)) or spot.start in negated_places(self.text.lower())
        is_an_address = self.catalogue.kinds[spot.slot].is_about("address") and kind == "text"
        if is_an_address and spot.slot != self.asked and spot.words.isalpha():
            return False  # "from my house"
        if kind == "name" and spot.slot != self.asked:
            if is_announced(self.text, spot.start):
                return True
            if spot.slot in self.held:
                return spot.score >= TO_RENAME
            choices = [one for one in self.typed if self._type(one) == "choice"]
            if is_no_name(spot, self.text, self.catalogue.kinds[spot.slot], choices, reading):
                return False
        is_code = kind == "pattern" and spot.strength >= LIKELY and not spot.words.isdigit()
        is_beside_a_time = re.match(
            r",? ((at |@ ?)?\d|night|morning|aft|eve|[ap]m\b)", self.text[spot.end :]
        )
        is_day = kind == "date" and spot.words.isalpha()
        is_day &= bool(is_beside_a_time) or reading.is_value(spot.span) >= 0.5
        is_day |= kind == "date" and bool(ON_THE_NTH.search(self.text[: spot.end].lower()))
        is_day |= kind == "time" and self._follows_a_day(spot) and spot.score > RULED_OUT / 2
        return spot.strength >= CERTAIN or is_code or is_day or spot.score >= ENOUGH

    def _is_only_mentioned(self, spot: Spot, spots: list[Spot], reading: Reading) -> bool:
        """The 20th of "it expires on the 20th", above all if another day is wished for."""
        chance, kind = reading.is_value(spot.span), self._type(spot)
        others = [
            one
            for one in spots
            if one.slot == spot.slot and not (one.is_stray or one.overlaps(spot))
            if all(one.score >= rival.score for rival in spots if rival.overlaps(one))
        ]
        if any(spot.is_joined(one, self.text, JOINED) for one in others):
            return False
        if any(reading.is_value(one.span) - chance > PLAINER for one in others):
            return True
        if self.frame and self.frame.focus and ISNT_IT.match(self.text, spot.end):
            return spot.slot in self.catalogue.filters
        is_unbidden = spot.slot != self.asked and kind in ("date", "time", "duration", "money")
        if is_unbidden and spot.words.lower() == "this morning" and kind == "date":
            is_over = HAPPENED.search(re.split("[,.;!?] ", self.text[: spot.start])[-1])
            return bool(is_over) and self.catalogue.kinds[spot.slot].tense == "future"
        if is_unbidden and EXPIRES.search(self.text[: spot.start]):
            return not self.catalogue.kinds[spot.slot].is_about(r"expir\w+|end\w*|until|renew\w*")
        return is_unbidden and chance < NO_WISH and len(self.text.split()) > TERSE

    def _is_a_first_try(self, spot: Spot, taken: list[Spot]) -> bool:
        """To "How many people?", the 15 of "15ish, say 18" moves no time."""
        is_answered = any(one.slot == self.asked and self._type(one) == "number" for one in taken)
        is_a_count = re.fullmatch(r"\d+ ?(ish)?", spot.words) and self._evidence(spot) < 1
        return bool(is_answered and is_a_count and self.asked != spot.slot in self.held)

    def _follows_a_day(self, spot: Spot) -> bool:
        """The 11 of "Sat at 11"."""
        days = (day for day in self.typed if self._type(day) == "date")
        return any(self.text[day.end : spot.start].lower() in (" at ", " @ ") for day in days)

    def _taken(self, ranked: list[Spot]) -> list[Spot]:
        """Best first, a value for each slot. Then any that are left join a list or a rival."""
        taken: list[Spot] = []
        for is_last_chance in (False, True):
            for spot in ranked:
                mates = [other for other in taken if other.slot == spot.slot]
                is_free = not any(map(spot.overlaps, taken))
                if is_free and (not mates or self._joins(spot, mates, is_last_chance)):
                    taken.append(spot)
        return self._in_order(sorted(taken, key=lambda spot: spot.start))

    def _joins(self, spot: Spot, mates: list[Spot], is_last_chance: bool) -> bool:
        def is_joined(by: re.Pattern[str]) -> bool:
            return any(spot.is_joined(mate, self.text, by) for mate in mates)

        if self.catalogue.slots[spot.slot].many:
            return is_last_chance or is_joined(JOINED)
        is_choice = self._type(spot) == "choice" and all(
            s.strength >= CERTAIN for s in [spot, *mates]
        )
        is_rival = is_choice or (is_joined(LISTED) and self._type(spot) not in ("name", "text"))
        return is_joined(ALTERNATIVE) or (is_last_chance and is_rival)

    def _in_order(self, taken: list[Spot]) -> list[Spot]:
        """With nothing else to go by, a start is said before its end."""
        for at, first in enumerate(taken):
            for second in taken[at + 1 :]:
                headings = [self.clues.slots[spot.slot].heading for spot in (first, second)]
                is_reversed = headings == [1, -1] and self._type(first) == self._type(second)
                is_told = self._evidence(first) + self._evidence(second) >= 3
                if is_reversed and not is_told and self.asked != first.slot:
                    first.slot, second.slot = second.slot, first.slot
        return taken

    def _dropped(self, spots: list[Spot], reading: Reading, correcting: bool) -> list[Spot]:
        places, dropped = negated_places(self.text.lower()), list[Spot]()
        for spot in sorted(spots, key=lambda s: (s.start, -len(s.words), not self.is_held(s))):
            is_held, spec = self.is_held(spot), self.catalogue.slots[spot.slot]
            # "No onions" turns them down, and "no friday" may be "no, Friday".
            can_go = spec.type == "bool" or spec.many or is_held
            is_without = can_go and WITHOUT.search(self.text[: spot.start].lower())
            is_taken_out = can_go and TAKING.search(self.text[: spot.start].lower())
            is_without = is_without or (is_taken_out and OUT.match(self.text, spot.end))
            goes_on = any(spot.is_joined(other, self.text, ALTERNATIVE) for other in dropped)
            is_bound = any(self._evidence(s) >= 1.5 for s in spots if s.span == spot.span)
            enough = 0.9 if is_bound and not is_held else 0.5 if is_held else 0.75
            is_out = spot.start in places or is_without or goes_on
            is_replaced = any(s.slot == spot.slot and not s.overlaps(spot) for s in spots)
            may_go = is_replaced or can_go or spec.type == "choice" or correcting
            may_go &= is_replaced or spot.slot in self.held or spec.type == "choice" or can_go
            may_go &= is_held or not COUNTED.search(self.text[: spot.start].lower())
            may_go &= not SETTLES_ON.search(self.text[: spot.start])
            is_read_out = may_go and reading.is_dropped(spot.span) >= enough
            # "I'm at the dentist on Wednesday, Thursday then".
            is_read_out |= correcting and is_held and is_replaced and spec.type in ("date", "time")
            is_read_out |= is_held and is_replaced and not spec.many and self._ends_in_instead()
            later = (s for s in spots if s.slot == spot.slot and s.start > spot.end)
            is_followed = any(s.start not in places and not self.is_held(s) for s in later)
            is_read_out |= correcting and is_held and is_followed and not spec.many
            stands = STANDS.match(self.text, spot.end) or MOVES.search(self.text[: spot.start])
            is_read_out &= is_replaced or not stands
            is_out = is_out or (is_read_out and not self._is_swapped(spot, spots))
            if is_out and not any(map(spot.overlaps, dropped)):
                dropped.append(spot)
        return dropped

    def _ends_in_instead(self) -> bool:
        return bool(re.search(r"\binstead\W*$", self.text, re.IGNORECASE))

    def _is_swapped(self, spot: Spot, spots: list[Spot]) -> bool:
        """In "Oxford to Cardiff", each is the old value of the other's slot."""
        held = {other.span for other in spots if self.is_held(other)}
        return len(held) > 1 and bool(self.clues.slots[spot.slot].heading)

    def _rivals(self, spot: Spot, ranked: list[Spot]) -> list[str]:
        """The filled slots that a bare correction could be for, if nothing tells them apart."""
        close = [
            other
            for other in ranked
            if other.span == spot.span and other.slot in self.held and not self.is_held(other)
        ]
        close = [other for other in close if other.score > RULED_OUT / 2]
        is_told = self.asked or any(self._evidence(other) >= 2 for other in close)
        alike = [other.slot for other in close if self._type(other) == self._type(spot)]
        rivals = [slot for slot in self.clues.slots if slot in alike and self._could_be(slot, spot)]
        return [] if is_told else rivals

    def _could_be(self, slot: str, spot: Spot) -> bool:
        kind, setting = self.catalogue.kind(slot, self.frame), Setting(self.now, self.text.lower())
        if kind.is_about(BIRTH) and not re.search(r"\d", spot.words):
            return False
        with suppress(UnclearError):
            kind.check(kind.read(spot.words, setting), setting)
            return not (self.frame and slot in self.frame.assumed)
        return False

    def _update(self, taken: list[Spot], dropped: list[Spot]) -> Update:
        update, text = Update(self.catalogue.name), self.text.lower()
        for spot in taken:
            if spot.slot in update.values:
                update.more.setdefault(spot.slot, []).append(Verbatim(spot.words))
            else:
                update.values[spot.slot] = Verbatim(spot.words)
        for spot in dropped:
            if self._type(spot) == "bool":
                update.values[spot.slot] = "no"
            elif not spot.is_stray:
                update.dropped.setdefault(spot.slot, []).append(Verbatim(spot.words))
        for free in ANY_AT_ALL.finditer(text):
            for slot in self.clues.named_in(free[1]):
                if slot in self.catalogue.filters and self.catalogue.slots[slot].optional:
                    update.values.setdefault(slot, NO_PREFERENCE)
        for none in NONE_AT_ALL.finditer(text):
            for slot in self.clues.named_in(none[1]):
                is_spare = self.catalogue.slots[slot].optional and slot in self.catalogue.extras
                if is_spare and slot not in {*update.values, *update.dropped} and update.values:
                    update.cues, update.about = ["skip"], [*update.about, slot]
        has_list = any(self.catalogue.slots[slot].many for slot in update.values)
        if has_list and REPLACING.search(text) and not ADDING.search(text):
            update.cues.append(REPLACES)
        return update

    def _is_plain(self, spot: Spot, spots: list[Spot]) -> bool:
        """Not a guess at a typo, a word that happens to fit a pattern, or a close call."""
        kind = self.catalogue.kind(spot.slot, self.frame)
        is_typo = self._type(spot) == "choice" and not kind.find(spot.words)
        is_guess = spot.words.isalpha() and (spot.strength <= BARE or is_typo)
        rivals = (other for other in spots if other.overlaps(spot) and other.slot != spot.slot)
        return not is_guess and all(spot.score - other.score >= CLEAR_LEAD for other in rivals)

    def is_held(self, spot: Spot) -> bool:
        held = [value for value in each(self.held.get(spot.slot)) if value != ANY]
        with suppress(UnclearError, IndexError):
            setting = Setting(self.now, self.text.lower(), previous=held[0])
            return self.catalogue.kind(spot.slot, self.frame).read(spot.words, setting) in held
        return False

    def _evidence(self, spot: Spot) -> float:
        return evidence(self.clues.slots[spot.slot], self.text[: spot.start], self.text[spot.end :])

    def _type(self, spot: Spot) -> str:
        return self.catalogue.slots[spot.slot].type
