"""Counts and measures, stored as an int when whole and otherwise as a float."""

import re
from collections.abc import Iterator
from datetime import date
from decimal import Decimal

from chinwag.config.schema import Slot
from chinwag.skills.task.kinds.bare import numerals_in, unclaimed
from chinwag.skills.task.kinds.base import (
    BARE,
    CERTAIN,
    NUMERAL,
    Kind,
    Setting,
    UnclearError,
    Value,
)
from chinwag.skills.task.kinds.duration import LENGTH, STANDING, read_minutes
from chinwag.skills.task.kinds.numerals import (
    MINUS,
    QUANTITY,
    SMALL,
    START,
    as_stored,
    read_quantity,
)
from chinwag.skills.task.kinds.text import Mention, folded, spans

PEOPLE = "people|persons?|guests?|party|passengers?|travell?ers?|diners?|attendees?|of you|places"
DOERS = (
    "(?:climb|play|rid|swimm|walk|camp|runn|learn|golf|us|memb)ers"
    "|adults|visitors|participants|students"
)
COUNTED = (
    f"{PEOPLE}|quantity|qty|count|number|num|adults?|children|kids|tickets?|seats?|rooms?|nights"
    "|servings?|items?|copies"
)
MEASURED = (
    "kilo(?:gram|met(?:re|er))?s|kgs?|grams|pounds|lbs|ounces|tonnes|lit(?:re|er)s|gallons|miles"
    "|km|met(?:re|er)s|feet|inches|degrees|hours|percent|kwh|acres"
)
FEW = rf"(?:\d\d?|{SMALL})"
COMPANION = (
    "wife|missus|hubby|husband|partner|(?:girl|boy)?friend|mum|mom|dad|son|daughter|brother|sister"
    "|mate|pal|buddy|colleague|cousin|kid|other half"
)
OTHERS = "(?:friend|other|mate|colleague|children|people|guest|more|[a-z]{3,}s)"
WITH_ME = (
    rf"\b(?:(?:me|myself) (?:and|plus|\+) (?:(?:my )?({FEW}) {OTHERS}|(?:my|a|the) (?:{COMPANION}))"
    rf"|(?:me|myself) (?:plus|\+) ?({FEW})(?! (?:kid|child))"
    rf"|(?:({FEW}) {OTHERS}|my (?:{COMPANION})) (?:and|plus) (?:me|myself|i))\b"
    r"(?!,? and (?:my|our))"
)
WEEKS = rf"{START}(a|(?:a )?couple of|{FEW})[ -](week|fortnight)s?( and a half)?\b"
ONE_DAY = r"\b(?:just|only) (?:for )?(?:(?:the|a) (?:day|night)|today|tonight)\b"
OF_A_SCALE = r"(?<=\w)(?: (?:stars? )?out of (?:5|10|100|five|ten)|/(?:5|10)(?![/\d]))\b"
ALONE = r"(?:just|only|by) (?:me|myself)(?! (?:and|plus|\+))|on my own|alone|^(?:me|myself)$"
IMPLIED = {
    ALONE: 1, ONE_DAY: 1, "a single|once": 1, "(?:a )?couple|a pair|both of us|twice": 2,
    "none|nobody|no[ -]one|nil": 0, "(?:a )?half(?= ?$| an? )": 0.5,
}  # fmt: skip


class Number(Kind):
    hint = "number_hint"
    limit_example = "4"

    def __init__(self, name: str, slot: Slot) -> None:
        super().__init__(name, slot)
        self._counts = self.is_about(f"how many|{COUNTED}") and not self.is_about(MEASURED)
        self._has_fractions = not self._counts if slot.decimals is None else slot.decimals
        self._counts_people = self.is_about(f"{PEOPLE}|{DOERS}")
        self._days_in_one = 1 if self.is_about("nights|days") else 7 * self.is_about("weeks")
        self.minutes_in_one = 60 if self.is_about("hours") else int(self.is_about("minutes|mins"))

    def candidates(self, text: str, asked: bool) -> Iterator[Mention]:
        if self._days_in_one:
            yield from spans(WEEKS, unclaimed(text))
        if self._days_in_one == 1:
            yield from spans(ONE_DAY, text)
        for length in spans(rf"(?<!\d )(?<!\bin ){STANDING}", text) if self.minutes_in_one else ():
            is_in_its_unit = re.fullmatch(
                rf"{QUANTITY} ?{'h' if self.minutes_in_one > 1 else 'm'}[a-z]*", length.words
            )
            if not is_in_its_unit and 1 < read_minutes(length.words) < 24 * 60:
                yield length
        if asked or self._counts_people:
            yield from spans(WITH_ME, text)
        if asked:  # "2 out of 5"
            text = re.sub(OF_A_SCALE, lambda scale: " " * len(scale[0]), text)
        numerals = numerals_in(text, asked)
        if asked and not numerals:  # "they're 16s"
            yield from spans(r"\b\d+(?=s\b)", text)
        if asked:  # "no one" before "one", but "half a dozen" before "half"
            yield from spans(r"\bno[ -]one\b", text)
        for found in numerals:
            if asked or not text[: found.start].endswith(tuple("£$€¥₹")):
                yield found
        if asked and not numerals:
            yield from spans(rf"\b(?:{'|'.join(IMPLIED)})\b", text)
        elif self._counts_people:
            yield from spans(rf"\b(?:{ALONE}|both of us)\b", text)
        if numerals or not asked:
            yield from spans(r"\ba couple(?= (?:of )?[a-z]+s\b)", text)

    def strength(self, mention: Mention) -> float:
        words = folded(mention.words)
        if re.search(rf"hour|min|dozen|{WITH_ME}|{ONE_DAY}|just me|both of us", words):
            return CERTAIN
        return BARE if words in ("one", "once", "alone", "half") else NUMERAL

    def read(self, words: str, setting: Setting) -> Value:
        number = as_stored(self._quantity(self.only(words)))
        if isinstance(number, float) and not self._has_fractions:
            raise UnclearError("number_whole")
        return number

    def check(self, value: Value, setting: Setting) -> None:
        super().check(value, setting)
        if self._counts and self.slot.min is None and float(value) < 0:
            raise UnclearError("number_min", limit=0)

    def worded(self, value: Value, today: date | None = None) -> str:
        return f"{Decimal(str(value)):f}" if isinstance(value, float) else str(value)

    def _quantity(self, words: str) -> Decimal:
        if party := re.fullmatch(WITH_ME, words):
            return 1 + read_quantity(party[1] or party[2] or party[3] or "a")
        if self.minutes_in_one and re.fullmatch(LENGTH, words):
            return round(read_minutes(words) / self.minutes_in_one, 2)
        if weeks := re.fullmatch(WEEKS, words):
            count = read_quantity(weeks[1]) + Decimal("0.5" if weeks[3] else 0)
            return count * (7 if weeks[2] == "week" else 14) / (self._days_in_one or 1)
        for pattern, number in IMPLIED.items():
            if re.fullmatch(pattern, words):
                return Decimal(number)
        size = re.sub(f"^{MINUS}", "", words)
        return read_quantity(size) * (1 if size == words else -1)
