"""Lengths of time, stored in minutes."""

import re
from collections.abc import Iterator
from datetime import date
from decimal import Decimal

from chinwag.config.schema import Slot
from chinwag.skills.task.kinds.bare import numerals_in
from chinwag.skills.task.kinds.base import BARE, CERTAIN, Kind, Setting, UnclearError, Value
from chinwag.skills.task.kinds.numerals import (
    MINUS,
    QUANTITY,
    SMALL,
    START,
    as_stored,
    read_quantity,
)
from chinwag.skills.task.kinds.text import CLAUSE_END, Mention, folded, spans, unnamed

DAY = 24 * 60 * 60
SECONDS = {
    "year": 365 * DAY, "month": 30 * DAY, "fortnight": 14 * DAY, "week": 7 * DAY, "night": DAY,
    "day": DAY, "hour": 3600, "minute": 60, "second": 1,
}  # fmt: skip
SHORT = {
    "yr": "year", "mth": "month", "mo": "month", "wk": "week", "w": "week", "d": "day",
    "hr": "hour", "h": "hour", "min": "minute", "m": "minute", "sec": "second",
}  # fmt: skip
IN_WORDS = r"(?:(?:a |three )?quarters?|half|(?:a )?couple)(?: of)?(?: an?)?|an?(?= )"
PART = (
    rf"(?=[\w.])(?P<count>{QUANTITY}(?: (?:of )?an?(?= ))?|(?:a )?(?:{IN_WORDS})"
    r"|(?=fortnight|hour (?:and|n|&) (?:a |half)))"
    rf"[ -]?(?P<unit>{'|'.join(SECONDS)}|(?<![a-z])(?:{'|'.join(SHORT)}))s?(?![a-z'])"
    r"(?P<more> (?:and|n|&) (?:a )?(?:half|quarter)(?! an? ))?"
    rf"(?P<minutes>(?:(?<=h)|(?<=hr))\d\d\b(?! m)|(?:(?<=hour)|(?<=hours)|(?<=hrs)|(?<=hr)|(?<=h))"
    rf" (?:\d\d|{SMALL}){CLAUSE_END})?"
)
# After a part comes another, which may be joined to it, or else the end of the word.
LENGTH = rf"(?:(?:(?<=[a-z])(?:,? and |,? ))?{unnamed(PART)})+(?!\w)"
STANDING = rf"{START}(?=[\w.])(?!and ){LENGTH}"
ON_THE_CLOCK = r"(?<![\w:])(\d\d?):([0-5]\d)(?![\w:])"
THE_ONE = r"\bthe (hour|day|night|week|month)\b(?= ?$|[,.!]| please)"  # "just the hour"
FIGURE_OF_SPEECH = r"(?:an?|one) (?:sec|second|min|minute|mo|day|night)|\d+ ?[mdw]"


def read_minutes(words: str) -> Decimal:
    """Of lower-case words that match `LENGTH`."""
    seconds = Decimal(0)
    for part in re.finditer(PART, words):
        count = read_quantity(part["count"]) + read_quantity((part["more"] or "0").split()[-1])
        seconds += count * SECONDS[SHORT.get(part["unit"], part["unit"])]
        seconds += read_quantity(part["minutes"] or "0") * 60
    return seconds / 60


class Duration(Kind):
    hint = "duration_hint"
    limit_example = "30 minutes"

    def __init__(self, name: str, slot: Slot) -> None:
        super().__init__(name, slot)
        units = [unit for unit in SECONDS if self.is_about(f"{unit}s")]
        units += [unit for short, unit in SHORT.items() if self.is_about(f"{short}s")]
        self._unit = units[0] if len(set(units)) == 1 else None

    def candidates(self, text: str, asked: bool) -> Iterator[Mention]:
        yield from spans(rf"(?<![a-z]-)(?<![£$€@]){MINUS}?{STANDING}", text)
        if asked:
            yield from spans(f"{ON_THE_CLOCK}|{THE_ONE}", text)
        if asked or self._unit:
            yield from numerals_in(text, asked)

    def strength(self, mention: Mention) -> float:
        words = folded(mention.words)
        has_unit = re.search(STANDING, words) and not re.fullmatch(FIGURE_OF_SPEECH, words)
        return CERTAIN if has_unit else BARE

    def read(self, words: str, setting: Setting) -> Value:
        words = self.only(words)
        if re.match(MINUS, words):
            raise UnclearError(self.hint)
        if clock := re.fullmatch(ON_THE_CLOCK, words):
            return int(clock[1]) * 60 + int(clock[2])
        if the_one := re.fullmatch(THE_ONE, words):
            return SECONDS[the_one[1]] // 60
        if re.fullmatch(LENGTH, words):
            return as_stored(read_minutes(words))
        count = read_quantity(words)
        unit = self._unit or (self._only_unit(count, setting) if setting.said(words) else "minute")
        return as_stored(count * SECONDS[unit] / 60)

    def _only_unit(self, count: Decimal, setting: Setting) -> str:
        """In which a bare number lies within the slot's limits."""
        least, most = self.limits(setting.now)
        fitting = [
            unit
            for unit in ("minute", "hour", "day", "week")
            if least and most and float(least) <= count * SECONDS[unit] / 60 <= float(most)
        ]
        if len(fitting) != 1:
            raise UnclearError("duration_unit", words=count)
        return fitting[0]

    def spelt(self, value: Value) -> str:
        return self.worded(value)  # a bare number would be read in the slot's own unit

    def worded(self, value: Value, today: date | None = None) -> str:
        left, parts = round(float(value) * 60), []
        # A long unit is used only if it fits exactly: "10 days", never "1 week 3 days".
        long = [unit for unit in (self._unit, "year", "week", "month") if unit]
        exact = [unit for unit in long if SECONDS[unit] >= DAY and left % SECONDS[unit] == 0]
        days = [] if self._unit == "hour" else [*exact, "day"]
        for unit in [*days, "hour", "minute", "second"]:
            count, left = divmod(left, SECONDS[unit])
            if count:
                parts.append(f"{count} {unit}{'' if count == 1 else 's'}")
        return " ".join(parts) or f"0 {self._unit or 'minute'}s"
