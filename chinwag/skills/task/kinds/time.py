"""Times of day, stored as HH:MM."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import date, datetime, time

from chinwag.skills.task.kinds.bare import unclaimed
from chinwag.skills.task.kinds.base import BARE, CERTAIN, LIKELY, Kind, Setting, UnclearError, Value
from chinwag.skills.task.kinds.clock import (
    CLOCK,
    EARLY_IN_THE_DAY,
    HOUR,
    LATE_IN_THE_DAY,
    read_time,
    readings,
)
from chinwag.skills.task.kinds.numerals import TENS
from chinwag.skills.task.kinds.text import UNTIL, Mention, blanked, mentions, spans, tidied

DAY = 24 * 60
STORED = r"(?:[01]\d|2[0-3]):[0-5]\d"
NO_TIME = (
    rf"\b(?!noon|midday)[a-z]+(?<![ap]m)-\d[\w-]*|\b{TENS}[ -](?!five (?:past|to)){HOUR}\b(?<!\d)"
    r"(?<!five)|\b\d+(?:,\d{3})+"
)
PLAUSIBLE = r"(?:[01]?\d|2[0-4])(?:\.?[0-5]\d)?"
SENTENCE_END = re.compile(r"(?<=[a-z]{3})[.!?] ")
NIGHT = (time(23), time(6))


class Time(Kind):
    hint = "time_hint"
    limit_example = '"09:00"'

    def candidates(self, text: str, asked: bool) -> Iterator[Mention]:
        text = unclaimed(text)
        for found in mentions(re.compile(CLOCK), blanked(text, spans(NO_TIME, text))):
            is_figures = re.fullmatch(r"[\d.]+", found.words)
            if asked or not is_figures or re.fullmatch(PLAUSIBLE, found.words):
                yield found

    def strength(self, mention: Mention) -> float:
        words = tidied(mention.words)
        if re.fullmatch(rf"{HOUR}|\d+|now", words):
            return BARE
        return LIKELY if re.fullmatch(r"\d+[. h]\d+|right now|asap", words) else CERTAIN

    def read(self, words: str, setting: Setting) -> Value:
        if re.fullmatch(STORED, words) and not setting.said(words):
            return words
        options = readings(words, setting.now)
        for fits in self._preferences(words, setting) if len(options) > 1 else ():
            if len(fitting := [option for option in options if fits(option)]) == 1:
                return f"{fitting[0]:%H:%M}"
        floor = self.slot.usually_after or time(0)
        if self._is_still_to_come(setting):
            floor = max(floor, setting.now.time())
        return f"{read_time(words, setting.now, floor):%H:%M}"

    def check(self, value: Value, setting: Setting) -> None:
        least, most = self.limits(setting.now)
        if least is not None and most is not None and not self._is_allowed(value, setting.now):
            raise UnclearError("time_between", min=self.worded(least), max=self.worded(most))
        super().check(value, setting)
        if value == setting.earlier:
            raise UnclearError("time_same", limit=self.worded(value))
        is_gone = self.rank(value) < _minutes(f"{setting.now:%H:%M}")
        if is_gone and self._is_still_to_come(setting):
            raise UnclearError("time_past", time=self.worded(value))

    def worded(self, value: Value, today: date | None = None) -> str:
        if not (self.is_american and re.fullmatch(STORED, str(value))):
            return str(value)
        clock = time.fromisoformat(str(value))
        return f"{clock.hour % 12 or 12}:{clock:%M} {'PM' if clock.hour >= 12 else 'AM'}"

    def rank(self, value: Value) -> int:
        """Midnight ends the day, and so do the small hours for a slot that runs past it."""
        least, most = self.limits(datetime.min)
        if least is not None and most is not None and str(least) > str(most):
            return _minutes(value) + (DAY if str(value) <= str(most) else 0)
        return _minutes(value) or (0 if least == "00:00" else DAY)

    def limit(self, words: str, now: datetime) -> Value:
        """Authors use the 24-hour clock."""
        found = re.fullmatch(CLOCK, tidied(words))
        if not found or found["wait"] or found["named"] in ("now", "right now", "asap"):
            raise UnclearError(self.hint)
        return f"{readings(words, now)[-1 if found['hour'] == '12' else 0]:%H:%M}"

    def is_empty(self, least: Value, most: Value) -> bool:
        return False  # from 18:00 to 02:00 runs past midnight

    def _preferences(self, words: str, setting: Setting) -> Iterator[Callable[[time], bool]]:
        """Tests that may tell am from pm, the surest first."""
        message, earlier = tidied(setting.message), setting.earlier
        if earlier is not None:
            yield lambda option: self.rank(f"{option:%H:%M}") > self.rank(earlier)
        if end := _end_of_period(words, message, setting.now):
            yield lambda option: 0 < (_minutes(end) - _minutes(option)) % DAY <= DAY / 2
        # In "He has football in the morning. Can we do 3?", the morning is what is ruled out.
        is_moving = setting.previous is not None
        own = [part for part in SENTENCE_END.split(setting.message) if tidied(words) in part]
        yield from _by_part_of_day(tidied(own[0]) if is_moving and own else message)
        yield lambda option: self._is_allowed(f"{option:%H:%M}", setting.now)
        if setting.previous is not None:
            old = time.fromisoformat(str(setting.previous))
            yield lambda option: _is_in_step(option, old)
        if earlier is not None:
            yield lambda option: 0 < (_minutes(option) - _minutes(earlier)) % DAY <= DAY / 2

    def _is_allowed(self, value: Value, now: datetime) -> bool:
        least, most = self.limits(now)
        is_too_early = least is not None and self.rank(value) < self.rank(least)
        return not is_too_early and (most is None or self.rank(value) <= self.rank(most))

    def _is_still_to_come(self, setting: Setting) -> bool:
        return setting.day == setting.now.date() and self.tense == "future"


def _by_part_of_day(text: str) -> Iterator[Callable[[time], bool]]:
    is_late, is_early = LATE_IN_THE_DAY.search(text), EARLY_IN_THE_DAY.search(text)
    if bool(is_late) != bool(is_early):
        # 12:30 is the afternoon or the late morning, but "12:30 tonight" is after midnight.
        first = 13 if re.search("tonight|tonite", text) else 12 if is_late else 1
        yield lambda option: (option.hour - first) % 24 < 12


def _end_of_period(words: str, message: str, now: datetime) -> time | None:
    """The 9pm of "6-9pm", if the words begin a period whose end is beyond doubt."""
    link = rf"(?<![\w:.]){re.escape(tidied(words))}(?:{UNTIL}| and | or )"
    for start in re.finditer(link, message):
        if end := re.match(CLOCK, message[start.end() :]):
            with suppress(UnclearError):
                options = readings(end[0], now)
                if len(options) == 1 or LATE_IN_THE_DAY.search(message):
                    return options[-1]
    return None


def _is_in_step(option: time, old: time) -> bool:
    """In the same half of the day, unless that makes "11, no, 1" the middle of the night."""
    is_same_half = (option.hour < 12) == (old.hour < 12)
    same = _minutes(option) if is_same_half else (_minutes(option) + DAY // 2) % DAY
    is_night = not _minutes(NIGHT[1]) <= same < _minutes(NIGHT[0])
    is_far = DAY / 4 < abs(same - _minutes(old)) < DAY * 3 / 4
    return is_same_half != (is_night and is_far)


def _minutes(clock: Value | time) -> int:
    hour, minute, *_ = str(clock).split(":")
    return int(hour) * 60 + int(minute)
