"""Gives each value in a message to one slot, or marks it as turned down."""

import re
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime

from chinwag.models.reader import Reading
from chinwag.skills.task.agenda import REPLACES, Frame, Update, Verbatim, each
from chinwag.skills.task.authored.clues import Clues, evidence
from chinwag.skills.task.authored.spotting import Spot, read_spots, typed_spots
from chinwag.skills.task.kinds import Setting, UnclearError
from chinwag.skills.task.kinds.base import BARE, CERTAIN, LIKELY
from chinwag.skills.task.negation import negated_places
from chinwag.skills.task.words import stem, words_in

ENOUGH = 2.4  # the score at which a value that could be something else is taken
CLEAR_LEAD = 1.0
ASKED = 2.5
FILLER = frozenset({
    "please", "pls", "thanks", "for", "on", "at", "the", "a", "an", "and", "in", "about", "around",
    "from", "to", "of", "us", "it", "s", "its", "is", "my", "with",
})  # fmt: skip
JOINED = re.compile(r"\s*(,|&|/|\+|,? ?(and|or|nor|plus)( an?| some| the)?)?\s*")
ALTERNATIVE = re.compile(r"\s*(,? ?(or|nor)( an?| the)?)\s*")
REPLACING = re.compile(r"\b(just|only|instead|make (it|that|them)|change|switch|rather|meant?)\b")
ADDING = re.compile(r"\b(add|also|too|as well|plus|extra)\b")
WITHOUT = re.compile(r"\b(no|non|never|remove|drop|lose|skip|hold|forget|cancel)[ -](the |any )?$")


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
        if not self.typed or (self.asked and self._type(self.asked) in ("text", "name")):
            return None
        spots = self._ranked(self.typed, None, False)
        taken = self._taken(spots, lambda spot: spot.slot == self.asked or spot.strength >= LIKELY)
        rest = self.text
        for spot in taken:
            if not self._is_plain(spot, spots):
                return None
            rest = rest[: spot.start] + " " * len(spot.words) + rest[spot.end :]
        names = {name for spot in taken for name in self.clues.slots[spot.slot].names}
        is_all = all(word in FILLER or stem(word) in names for word in words_in(rest))
        return self._update(taken, []) if taken and is_all else None

    def read(self, reading: Reading, correcting: bool, strays: bool) -> Update:
        found = read_spots(self.text, self.clues, reading, self.asked, self.typed)
        spots = [*self.typed, *(spot for spot in found if strays or not spot.is_stray)]
        spots = self._ranked(spots, reading, correcting)
        spots = [spot for spot in spots if self._is_meant(spot, reading)]
        dropped = self._dropped(spots, reading)
        # "4, not 3" is about the slot that holds 3.
        for spot in spots:
            spot.score += 3 * any(old.slot == spot.slot and self._is_held(old) for old in dropped)
        rest = [spot for spot in spots if not any(map(spot.overlaps, dropped))]
        rest.sort(key=lambda spot: -spot.score)
        taken = self._taken(rest, lambda spot: True)
        if correcting and len(taken) == 1 and (rivals := self._rivals(taken[0], rest)):
            return Update(
                self.catalogue.name, cues=["change"], about=rivals, unplaced=taken[0].words
            )
        return self._update(taken, dropped)

    def _ranked(self, spots: list[Spot], reading: Reading | None, correcting: bool) -> list[Spot]:
        order, newest = list(self.clues.slots), list(self.held)[-1:]
        for spot in spots:
            score = 4 * spot.strength + 0.1 * len(spot.words.split()) + self._evidence(spot)
            score -= (
                0.02 * order.index(spot.slot) * (1 + (spot.start == min(s.start for s in spots)))
            )
            if spot.slot == self.asked:
                score += ASKED * (0.2 if correcting else 1)
            elif spot.slot in self.held and not (self.frame and spot.slot in self.frame.assumed):
                is_just_given = bool(self.asked) and spot.slot in newest
                score += 1 + 1.2 * is_just_given if correcting else -1
            if self.catalogue.applies(self.held, spot.slot) is False:
                score -= 1
            if reading:
                fit = reading.fit(spot.span, self.clues.vectors)[order.index(spot.slot)]
                score += 0.5 * max(-5, min(fit, 5)) + 3 * (reading.is_value(spot.span) - 0.7)
            spot.score = score
        return sorted(spots, key=lambda spot: -spot.score)

    def _is_meant(self, spot: Spot, reading: Reading) -> bool:
        """A long table has names that are also everyday words."""
        if spot.slot == self.catalogue.key_slot and len(spot.words.split()) == 1:
            return reading.is_value(spot.span) >= 0.5
        return spot.strength >= CERTAIN or spot.score >= ENOUGH

    def _taken(self, ranked: list[Spot], is_eligible: Callable[[Spot], bool]) -> list[Spot]:
        """Best first, a value for each slot. Then any that are left join a list or a rival."""
        taken: list[Spot] = []
        for is_first in (True, False):
            for spot in filter(is_eligible, ranked):
                if any(map(spot.overlaps, taken)):
                    continue
                mates = [other for other in taken if other.slot == spot.slot]
                is_list = self.catalogue.slots[spot.slot].many
                is_or = any(self._between(spot, mate, ALTERNATIVE) for mate in mates)
                is_beside = any(self._between(spot, mate, JOINED) for mate in mates)
                is_rival = is_beside or (
                    spot.strength >= CERTAIN and self._type(spot.slot) == "choice"
                )
                if (
                    not mates
                    or is_or
                    or (is_list and is_beside)
                    or (not is_first and (is_list or is_rival))
                ):
                    taken.append(spot)
        return sorted(taken, key=lambda spot: spot.start)

    def _dropped(self, ranked: list[Spot], reading: Reading) -> list[Spot]:
        places, dropped = negated_places(self.text.lower()), list[Spot]()
        best = sorted(ranked, key=lambda spot: (spot.start, -len(spot.words), -self._is_held(spot)))
        for spot in best:
            before, chance = self.text[: spot.start].lower(), reading.is_dropped(spot.span)
            is_bool, is_many = self._type(spot.slot) == "bool", self.catalogue.slots[spot.slot].many
            # "No onions" turns them down, and "no friday" may be "no, Friday".
            is_without = WITHOUT.search(before) and (is_bool or is_many or self._is_held(spot))
            goes_on = any(self._between(spot, other, ALTERNATIVE) for other in dropped)
            is_out = spot.start in places or is_without or goes_on
            is_read_out = chance >= (0.5 if self._is_held(spot) else 0.75)
            if (is_out or is_read_out) and not any(map(spot.overlaps, dropped)):
                dropped.append(spot)
        return dropped

    def _rivals(self, spot: Spot, ranked: list[Spot]) -> list[str]:
        """The filled slots that a bare correction could be for, if nothing tells them apart."""
        close = [
            other
            for other in ranked
            if other.span == spot.span and other.slot in self.held and not self._is_held(other)
        ]
        is_told = self.asked or any(self._evidence(other) > 0 for other in close)
        rivals = [other.slot for other in close if spot.score - other.score < 2 * CLEAR_LEAD]
        return rivals if len(rivals) > 1 and not is_told else []

    def _update(self, taken: list[Spot], dropped: list[Spot]) -> Update:
        update, text = Update(self.catalogue.name), self.text.lower()
        for spot in taken:
            if spot.slot in update.values:
                update.more.setdefault(spot.slot, []).append(Verbatim(spot.words))
            else:
                update.values[spot.slot] = Verbatim(spot.words)
        for spot in dropped:
            if self._type(spot.slot) == "bool":
                update.values[spot.slot] = "no"
            elif not spot.is_stray:
                update.dropped.setdefault(spot.slot, []).append(Verbatim(spot.words))
        has_list = any(self.catalogue.slots[slot].many for slot in update.values)
        if has_list and REPLACING.search(text) and not ADDING.search(text):
            update.cues.append(REPLACES)
        return update

    def _is_plain(self, spot: Spot, spots: list[Spot]) -> bool:
        """Not a guess at a typo, a word that happens to fit a pattern, or a close call."""
        kind = self.catalogue.kind(spot.slot, self.frame)
        is_guess = spot.words.isalpha() and (
            spot.strength <= BARE
            or (self._type(spot.slot) == "choice" and not kind.find(spot.words))
        )
        rivals = (other for other in spots if other.overlaps(spot) and other.slot != spot.slot)
        return not is_guess and all(spot.score - other.score >= CLEAR_LEAD for other in rivals)

    def _is_held(self, spot: Spot) -> bool:
        if spot.slot not in self.held:
            return False
        held = each(self.held[spot.slot])
        with suppress(UnclearError):
            setting = Setting(self.now, self.text.lower(), previous=held[0])
            return self.catalogue.kind(spot.slot, self.frame).read(spot.words, setting) in held
        return False

    def _evidence(self, spot: Spot) -> float:
        return evidence(self.clues.slots[spot.slot], self.text[: spot.start], self.text[spot.end :])

    def _between(self, one: Spot, other: Spot, pattern: re.Pattern[str]) -> bool:
        first, second = sorted((one, other), key=lambda spot: spot.start)
        gap = self.text[first.end : second.start].lower()
        return first.end <= second.start and bool(pattern.fullmatch(gap))

    def _type(self, slot: str) -> str:
        return self.catalogue.slots[slot].type
