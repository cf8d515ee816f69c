"""Dates, stored in ISO form."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime, timedelta

from chinwag.skills.task.kinds.base import (
    BARE,
    BIRTH,
    CERTAIN,
    LIKELY,
    Kind,
    Setting,
    UnclearError,
    Value,
)
from chinwag.skills.task.kinds.days import (
    DAY,
    FORMS,
    FROM_THE_START,
    MONTH,
    NOT_A_TIME,
    NTH,
    ORDINAL,
    STATED,
    WEEKDAY,
    Viewpoint,
    day_number,
    read_day,
)
from chinwag.skills.task.kinds.text import (
    CLAUSE_END,
    UNTIL,
    Mention,
    folded,
    mentions,
    tidied,
    unnamed,
)

ANY_DATE = rf"(?<![£$€@])(?<!\d[:.])\b(?:{unnamed('|'.join(FORMS))})\b(?![@/])"
PERIOD_END = rf"(?:{WEEKDAY} )?(?:the )?{DAY}(?: of)? ?{MONTH}\b(?:,? \d{{4}})?"
# Days that take their month from the other end of a period.
OPENS_PERIOD = (
    rf"(?<![\w:./])(?<!for )(?:(?P<between>between )(?:the )?)?(?P<it>{DAY})"
    rf"(?:{UNTIL}|(?(between) and |(?<=[a-z]) (?:and|or) ))(?=(?P<end>{PERIOD_END}))"
)
CLOSES_PERIOD = (
    rf"\b(?P<start>{MONTH} (?:the )?{DAY}){UNTIL}(?P<it>\d\d?)\b{NOT_A_TIME}(?! {MONTH})"
)
SPELT_DAY = rf"(?:(?<=\bon )|(?<=\buntil )|(?<=\bfrom )|\b{WEEKDAY} )the (?:{ORDINAL}){CLAUSE_END}"
SPACED = r"\b\d\d? \d\d? (?:19|20)\d\d\b"
IN_AN_ANSWER = rf"(?<![\w:./£$-])(?:(?:the )?(?:\d\d?|{ORDINAL}){CLAUSE_END}|(?:now|asap)\b)"
OTHER_MEANINGS = (
    rf"(?:the )?(?:\d\d?|{ORDINAL})|{MONTH}|sat|sun|wed|mon|sundaes?|now|asap|[13]/[24]|24/7"
    "|christmas|xmas|hallowe'?en|valentine'?s|new year'?s|weekend"
)
WE_WOULD = re.compile(r"\bwed(?= (like|love|prefer|need|want|rather|better)\b)")
WITH_ITS_MONTH = rf"\b(?:{MONTH} {DAY}|{DAY} {MONTH})\b"
RECENT, SOON = 14, 330  # days either side of today in which a date needs no year
A_WEEK = 7
LONGEST_PERIOD = 320  # days: beyond this, an end before the start is more likely a slip


def dates_in(text: str) -> list[Mention]:
    patterns = [ANY_DATE]
    if re.search(MONTH, text):
        patterns += [OPENS_PERIOD, CLOSES_PERIOD]
    return [found for pattern in patterns for found in mentions(re.compile(pattern), text)]


def in_words(day: date, today: date | None, is_american: bool) -> str:
    is_near = today is None or -RECENT <= (day - today).days <= SOON
    is_long_ago = today and (today - day).days > SOON
    parts = [f"{day:%B} {day.day}" if is_american else f"{day.day} {day:%B}"]
    parts = [f"{day:%A}"] * (not is_long_ago) + parts + [str(day.year)] * (not is_near)
    return (", " if is_american else " ").join(parts)


class Date(Kind):
    hint = "date_hint"
    limit_example = "2027-03-01, today or in 30 days"

    def candidates(self, text: str, asked: bool) -> Iterator[Mention]:
        yield from mentions(re.compile(SPELT_DAY), text)
        yield from (found := dates_in(WE_WOULD.sub("we ", text)))
        if self.is_about(BIRTH):  # a number alone is an age
            yield from mentions(re.compile(SPACED), text)
        elif asked and all(self.strength(mention) == BARE for mention in found):
            yield from mentions(re.compile(f"{SPACED}|{IN_AN_ANSWER}"), text)

    def strength(self, mention: Mention) -> float:
        words = folded(mention.words)
        if re.fullmatch(OTHER_MEANINGS, words):
            return BARE
        return LIKELY if re.fullmatch(rf"(?:the )?{NTH}", words) else CERTAIN

    def read(self, words: str, setting: Setting) -> Value:
        start = None if setting.earlier is None else date.fromisoformat(str(setting.earlier))
        is_past = self._tense(setting.now) == "past"
        view = Viewpoint(setting.now.date(), is_past, start, self.is_american)
        plain = tidied(words)
        if setting.previous is not None and not start and re.fullmatch(FROM_THE_START, plain):
            view = replace(view, start=date.fromisoformat(str(setting.previous)))
        if plain in ("now", "asap"):
            return view.today.isoformat()
        if lone := re.fullmatch(rf"{STATED}(?P<day>{DAY})", plain):
            return self._without_month(lone, view, setting).isoformat()
        day = read_day(plain.replace(" ", "/") if re.fullmatch(SPACED, plain) else words, view)
        if not start and setting.previous is not None and re.fullmatch(WEEKDAY, plain):
            old = date.fromisoformat(str(setting.previous))
            if (old - view.today).days > A_WEEK:  # then it is a day of that week
                return (old + timedelta(day.weekday() - old.weekday())).isoformat()
        # "Monday", said on one, where today is too soon or a later day is being moved.
        floors = self.limits(setting.now)[0], setting.previous
        is_later = any(str(floor or "") > str(day) for floor in floors)
        if day == view.today and re.fullmatch(WEEKDAY, plain) and is_later:
            day += timedelta(A_WEEK)
        if start and (day - start).days > LONGEST_PERIOD:
            day = min(day, read_day(words, replace(view, start=None)))
        return day.isoformat()

    def check(self, value: Value, setting: Setting) -> None:
        tense, today = self._tense(setting.now), setting.now.date().isoformat()
        if tense == "future" and str(value) < today:
            raise UnclearError("date_past")
        if tense == "past" and str(value) > today:
            raise UnclearError("date_future")
        super().check(value, setting)

    def worded(self, value: Value, today: date | None = None) -> str:
        return in_words(date.fromisoformat(str(value)), today, self.is_american)

    def limit(self, words: str, now: datetime) -> Value:
        return read_day(words, Viewpoint(now.date())).isoformat()

    def is_empty(self, least: Value, most: Value) -> bool:
        """A season that is over, from today to a fixed day, is no mistake in the bot."""
        return _moves(self.slot.min) == _moves(self.slot.max) and super().is_empty(least, most)

    def _tense(self, now: datetime) -> str:
        """Limits such as `max: today` and `min: 7 days ago` imply one too."""
        (least, most), today = self.limits(now), now.date().isoformat()
        if self.slot.tense or self.tense == "past":
            return self.tense
        if _moves(self.slot.max) and str(most) <= today:
            return "past"
        return "any" if _moves(self.slot.min) and str(least) < today else self.tense

    def _without_month(self, lone: re.Match[str], view: Viewpoint, setting: Setting) -> date:
        """The month is that of the other end of a period, or of the date being corrected."""
        number, message = day_number(lone["day"]), tidied(setting.message)
        if not 1 <= number <= 31:
            raise UnclearError("date_impossible", words=lone[0])
        words = f"{lone['stated'] or ''} {number}th"
        for period in re.finditer(OPENS_PERIOD, message):
            if day_number(period["it"]) == number:
                return read_day(words, Viewpoint(read_day(period["end"], view), backwards=True))
        if not view.start and (period_end := re.search(CLOSES_PERIOD, message)):
            view = replace(view, start=read_day(period_end["start"], view))
        if setting.previous is not None:
            with suppress(ValueError):
                month = date.fromisoformat(str(setting.previous)).replace(day=1)
                day = read_day(words, Viewpoint(month))
                self.check(day.isoformat(), setting)
                return day
        return read_day(words, view)


def _moves(limit: object) -> bool:
    return limit is not None and not str(limit)[:4].isdigit()
