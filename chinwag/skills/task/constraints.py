"""What GPT-2 may write as a value, and which slots could hold it.

A value is a run of the user's words, one of the schema's or the table's, or an earlier task's.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from chinwag.skills.task import script
from chinwag.skills.task.agenda import CUES, NO_PREFERENCE, SAME_AS, Frame, Verbatim
from chinwag.skills.task.catalogue import Catalogue, catalogues
from chinwag.skills.task.kinds import Mention
from chinwag.skills.task.kinds.base import BARE, CERTAIN, NUMERAL
from chinwag.skills.task.kinds.number import ALONE
from chinwag.skills.task.negation import negated_places
from chinwag.skills.task.pointers import PLACE, is_led_as_a_time, points_to
from chinwag.skills.task.worded_kinds import Choice
from chinwag.skills.task.words import content_words

MOST_CHOICES = 30  # a longer list is reached through the user's own words
LONGEST_VALUE, LONGEST_TEXT = 8, 24  # words
LONGEST_SPELLING = 90  # bytes
MOST_REPEATS = 3  # of one implied value, as in a hotel with parking and wifi
MOST_WORDS = 120  # the message's last
TERSE = 8  # words. So short a message mentions nothing that it does not wish for.
IMPLIED_NUMBERS = [*"12345678", "14"]  # "just me", "us and the kids", "a fortnight"
BORROWED = ("choice", "number", "date", "time", "text")
DENIED = re.compile(r"(\bno|\bnot|n'?t|\bwithout|\bnever)( \w+){0,2} $", re.IGNORECASE)
ARTICLE = re.compile(r"^(the|my|our|that) ")
IN_PARTING = re.compile(
    r"\b(all|it|everything|help)( i(?: will|'ll)? need(ed)?)?( for)? (today|now)\b", re.I
)
SHRUG = re.compile(r"n'?o?t (really )?(matter|care|mind)|no (\w+ )?preference|surprise me", re.I)
# How well words suit a slot that does not know them, beside 1 for a slot that does.
STRAY, UNLIKELY = 0.3, 0.02
# Added to a value's score, since GPT-2 skips one more often than it misplaces one.
MENTIONED, SPOTTED, UNLISTED, NAMED = 2.0, 2.5, 3.0, 9.0


@dataclass(frozen=True)
class Option:
    """`words` are as the user typed them, from `start` to `end`, unless the value is implied."""

    words: str
    start: int = 0
    end: int = 0
    leaning: float = 0

    def overlaps(self, other: "Option | Mention") -> bool:
        return self.start < other.end and other.start < self.end


class Constraints:
    """For one message and one task. `earlier` maps the other tasks' spoken names to their own."""

    def __init__(
        self,
        text: str,
        catalogue: Catalogue,
        frame: Frame | None,
        asked: str | None,
        earlier: dict[str, str],
    ) -> None:
        self._text, self._catalogue, self._asked, self._earlier = text, catalogue, asked, earlier
        self._kinds = {slot: catalogue.kind(slot, frame) for slot in catalogue.slots}
        self._found = {slot: kind.find(text, slot == asked) for slot, kind in self._kinds.items()}

    def options(self, taken: Sequence[Option]) -> dict[str, Option]:
        """By spelling. Words are read once, and only the next value is leant towards."""
        free = [one for one in self._said if not any(map(one.overlaps, taken))]
        ahead = min(
            (one.start for one in free if one.leaning and not _is_behind(one, taken)), default=0
        )
        free = [
            replace(one, leaning=0) if 0 < one.leaning < NAMED and one.start > ahead else one
            for one in free
        ]
        # The "college" of "Downing College" is no second wish.
        used = {word for one in taken if " " in one.words for word in one.words.lower().split()}
        implied = {
            words: one
            for words, one in self._implied.items()
            if taken.count(one) < MOST_REPEATS and words not in used
        }
        implied |= (
            {NO_PREFERENCE: Option(NO_PREFERENCE)} if implied.get(NO_PREFERENCE) in taken else {}
        )
        return implied | {script.spelt(one.words): one for one in reversed(free)}

    def fits(self, option: Option) -> dict[str, tuple[str, float]]:
        """For each slot that could hold it, the words to store and how well they suit it."""
        fits = {slot: self._fit(option, slot) for slot in self._kinds}
        is_special = option.words.lower() == NO_PREFERENCE or not option.end
        return {
            slot: (fit[0] if is_special or fit[0] not in self._text else Verbatim(fit[0]), fit[1])
            for slot, fit in fits.items()
            if fit
        }

    def pointed_to(self, option: Option | Mention) -> set[str]:
        return {
            slot
            for slot, label in self._catalogue.labels.items()
            if option.end and points_to(script.spoken(label), self._text, option.start, option.end)
        }

    def overlooked(self, taken: Sequence[Option]) -> Iterator[tuple[str, str]]:
        """Slots and values that GPT-2 has passed over, though the words leave no doubt of them."""
        negated = negated_places(self._text.lower())
        for slot, mentions in self._found.items():
            for found in mentions if self._kinds[slot].slot.type != "bool" else ():
                is_free = found.start not in negated and not any(o.overlaps(found) for o in taken)
                is_alone = re.fullmatch(ALONE, found.words.lower())
                is_day = bool(taken) and self._is_the_day(found, slot)
                if is_free and (is_alone or is_day or slot in self.pointed_to(found)):
                    yield slot, Verbatim(found.words)
        for place in (Option(found[0], *found.span()) for found in PLACE.finditer(self._text)):
            slots = self.pointed_to(place) if not any(map(place.overlaps, taken)) else set()
            for slot, (words, fit) in self.fits(place).items() if slots else ():
                if slot in slots and self._kinds[slot].slot.type == "text" and fit == 1:
                    yield slot, words

    def _is_the_day(self, mention: Mention, slot: str) -> bool:
        """A booking's only date. GPT-2 does not know a misspelt one for a date at all."""
        catalogue, kind = self._catalogue, self._kinds[slot]
        is_only = slot in catalogue.extras and not catalogue.has_rival(slot)
        return is_only and kind.slot.type == "date" and kind.strength(mention) == CERTAIN

    def _is_far_fetched(self, mention: Mention, slot: str) -> bool:
        """A bare number is seldom a time, or a wish such as a hotel's stars, unless it says so."""
        kind = self._kinds[slot]
        if slot == self._asked or slot in self.pointed_to(mention):
            return False
        if kind.slot.type == "time":
            return kind.strength(mention) <= BARE and not is_led_as_a_time(
                self._text, mention.start
            )
        is_wish = slot in self._catalogue.filters and self._catalogue.task.offer
        return bool(kind.slot.type == "number" and is_wish and kind.slot.match == "equal")

    def _fit(self, option: Option, slot: str) -> tuple[str, float] | None:
        catalogue, kind, words = self._catalogue, self._kinds[slot], option.words
        if words.lower() == NO_PREFERENCE:
            return NO_PREFERENCE, 1
        if words.startswith(SAME_AS) and not option.end:
            can_borrow = kind.slot.type in BORROWED and not kind.slot.many
            can_borrow &= slot != catalogue.key_slot and words[1:] in self._earlier
            return (SAME_AS + self._earlier[words[1:]], 1) if can_borrow else None
        if words == script.WHOLE_MESSAGE:
            return (Verbatim(self._text), 1) if kind.slot.type == "text" else None
        if kind.slot.type == "text" and (task := self._earlier.get(ARTICLE.sub("", words.lower()))):
            return SAME_AS + task, 1  # "the restaurant"
        if kind.slot.type in ("name", "text"):
            is_spotted = self._is_spotted(option) and slot != self._asked
            return (Verbatim(words), STRAY if is_spotted else 1) if option.end else None
        if kind.slot.type == "bool":
            if named := next(filter(option.overlaps, self._found[slot]), None):
                return "no" if DENIED.search(self._text[: named.start]) else "yes", 1
            return (words, 1) if words.lower() in ("yes", "no") else None
        if isinstance(kind, Choice) and kind.lexicon.meant(words):
            return words, 1
        if mention := next(filter(option.overlaps, self._found[slot]), None):
            is_whole = mention.start <= option.start and option.end <= mention.end
            if is_whole or not isinstance(kind, Choice) or kind.slot.values:
                fit = 1 if is_whole else STRAY
                return mention.words, UNLIKELY if self._is_far_fetched(mention, slot) else fit
        if isinstance(kind, Choice):
            if not content_words(words) or words.lower() in CUES or self._is_known(words):
                return None
            is_open = slot == self._asked or not kind.slot.values
            is_figures = re.search(r"\d", words) and not re.search(r"[^\W\d]", words)
            is_wordy = slot == self._asked or not (self._is_spotted(option) or is_figures)
            return (words, STRAY if is_open else UNLIKELY) if option.end and is_wordy else None
        if kind.find(words, asked=True) and (option.end or kind.slot.type == "number"):
            return words, STRAY if option.end else 1
        return (words, UNLIKELY) if slot == self._asked and option.end else None  # it fails aloud

    def _is_spotted(self, option: Option) -> bool:
        return any(
            one.start <= option.start and option.end <= one.end + 1
            for some in self._found.values()
            for one in some
        )

    def _is_known(self, words: str) -> bool:
        """As one of the few values of another slot, in any task."""
        tasks = self._catalogue.bot.shared(catalogues).values()
        return any(
            lexicon.spelt(words)
            for task in tasks
            for slot, lexicon in task.lexicons.items()
            if task.is_plain_wish(slot)
        )

    @cached_property
    def _said(self) -> list[Option]:
        spotted = sorted(self._spotted(), key=lambda option: -option.leaning)
        has_text = any(kind.slot.type == "text" for kind in self._kinds.values())
        words = [*script.WORD.finditer(self._text)][-MOST_WORDS:]
        spans = [
            Option(self._text[first.start() : last.end()], first.start(), last.end())
            for at, first in enumerate(words)
            for last in words[at : at + (LONGEST_TEXT if has_text else LONGEST_VALUE)]
        ]
        short = (one for one in spotted + spans if len(one.words.encode()) <= LONGEST_SPELLING)
        parting = [Option("", *found.span(5)) for found in IN_PARTING.finditer(self._text)]
        return [
            one
            for one in short
            if script.WORD.search(one.words) and not any(map(one.overlaps, parting))
        ]

    def _spotted(self) -> Iterator[Option]:
        """Values that patterns and word lists find."""
        catalogue, text = self._catalogue, self._text
        is_terse = len(text.split()) <= TERSE and "?" not in text
        if any(
            slot in catalogue.lexicons and _is_open(catalogue, slot) for slot in catalogue.filters
        ):
            # "Ethiopian food" is a wish, even if no row has it
            nouns = "|".join(map(re.escape, [catalogue.name, *catalogue.labels.values()]))
            for word in re.finditer(rf"\b\w+(?= (?:{nouns})s?\b)", text, re.IGNORECASE):
                is_known = any(
                    one.end == word.end() for some in self._found.values() for one in some
                )
                if content_words(word[0]) and not is_known:
                    yield Option(word[0], *word.span(), UNLISTED)
        for slot, kind in self._kinds.items():
            for found in self._found[slot] if kind.slot.type != "bool" else ():
                is_clear = kind.strength(found) >= NUMERAL
                leaning = NAMED if catalogue.holds_names(slot) else SPOTTED * is_clear
                if isinstance(kind, Choice) and not catalogue.holds_names(slot):
                    is_wish = found.words.lower() not in ("yes", "no", catalogue.name)
                    leaning = (SPOTTED if is_terse else MENTIONED) * (is_clear and is_wish)
                yield Option(found.words, found.start, found.end, leaning)

    @cached_property
    def _implied(self) -> dict[str, Option]:
        values = [NO_PREFERENCE, *(SAME_AS + task for task in self._earlier)]
        for slot, kind in self._kinds.items():
            if isinstance(kind, Choice) and slot != self._catalogue.key_slot:
                few = kind.lexicon.values if len(kind.lexicon.values) <= MOST_CHOICES else []
                values += few or [value for _, value in kind.lexicon.find(self._text.lower())]
            values += {"number": IMPLIED_NUMBERS, "bool": ["yes", "no"]}.get(kind.slot.type, [])
        options = {script.spelt(value): Option(value) for value in values if script.spelt(value)}
        if SHRUG.search(self._text):
            options[NO_PREFERENCE] = Option(NO_PREFERENCE, leaning=SPOTTED)
        if self._asked and self._kinds[self._asked].slot.type == "text":
            options[script.WHOLE_MESSAGE] = Option(script.WHOLE_MESSAGE, 0, len(self._text))
        return options


def _is_open(catalogue: Catalogue, slot: str) -> bool:
    """A wish whose values are whatever the table has."""
    return not (catalogue.slots[slot].values or catalogue.holds_names(slot))


def _is_behind(option: Option, taken: Sequence[Option]) -> bool:
    return any(option.end <= one.start for one in taken)
