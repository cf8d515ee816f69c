"""Times and dates that imply another slot's value: a length for "2-4pm", "morning" for "9am"."""

import re
from contextlib import suppress
from datetime import date, datetime

from chinwag.skills.task.agenda import Update, Verbatim
from chinwag.skills.task.authored.clues import Clues
from chinwag.skills.task.kinds import Setting, UnclearError
from chinwag.skills.task.kinds.clock import readings
from chinwag.skills.task.kinds.number import Number
from chinwag.skills.task.kinds.text import UNTIL, folded

PARTS_OF_DAY = {
    "morning": ("05", "12"), "lunch": ("12", "14"), "afternoon": ("12", "17"),
    "evening": ("17", "24"),
}  # fmt: skip
TIME = r"(?:\d\d?(?:[:.]\d\d)?(?: ?[ap]m)?|noon|midday)"
PERIOD = re.compile(rf"(?<![\w:./-])({TIME})(?: ?ish)?,?{UNTIL}({TIME})(?![\w:/-])")
PLAINLY_A_TIME = re.compile(r"\b(\d\d?(?:[:.]\d\d)? ?[ap]m|\d\d:\d\d)\b")
AN_HOUR = re.compile(r"\b(?:after|at|around|about) (1[0-2]|[1-9])(?: ?ish)?\b(?![:.]\d)")
BY_ROUTINE = {"first thing": "08:00", "after lunch": "14:00", "after work": "18:00"}
WAKING = 8  # a bare hour lies in the twelve from here
HALF_A_DAY = 12 * 60


def with_periods(
    text: str, clues: Clues, asked: str | None, update: Update, now: datetime
) -> Update:
    catalogue, text = clues.catalogue, folded(text)
    times = [slot for slot, spec in catalogue.slots.items() if spec.type == "time"]
    lengths = [
        slot
        for slot, kind in catalogue.kinds.items()
        if kind.slot.type == "duration" or (isinstance(kind, Number) and kind.minutes_in_one)
    ]
    with suppress(UnclearError):
        if len(times) == len(lengths) == 1 and (period := PERIOD.search(text)):
            is_of_the_clock = asked == times[0] or re.search(r"[ap]m|:|noon|til", period[0])
            start, end = (readings(words, now)[0] for words in period.groups())
            minutes = (end.hour * 60 + end.minute - start.hour * 60 - start.minute) % HALF_A_DAY
            if is_of_the_clock and minutes:
                update.values = {s: w for s, w in update.values.items() if w not in period[0]}
                update.values[times[0]] = Verbatim(period[1])
                update.values[lengths[0]] = Verbatim(f"{minutes / 60:g} hours")
                update.more.pop(times[0], None)
        elif not times and len(said := PLAINLY_A_TIME.findall(text)) == 1:
            _as_part_of_day(f"{readings(said[0], now)[0]:%H:%M}", clues, update)
        elif not times and (said := [at for words, at in BY_ROUTINE.items() if words in text]):
            _as_part_of_day(said[0], clues, update)
        elif not times and asked and (hour := AN_HOUR.search(text)):
            daytime = (int(hour[1]) - WAKING) % 12 + WAKING
            _as_part_of_day(f"{daytime:02}:00", clues, update, asked)
    return update


def with_days(text: str, clues: Clues, update: Update, now: datetime) -> Update:
    """ "The 11th to the 15th", in a task with one date, starts on the first of them."""
    kinds, text = clues.catalogue.kinds, folded(text)
    dates = [slot for slot, kind in kinds.items() if kind.slot.type == "date"]
    counts = [s for s, k in kinds.items() if k.slot.type == "number" and k.is_about("days|nights")]
    if not len(dates) == len(counts) == 1 or len(found := kinds[dates[0]].find(text)) != 2:
        return update
    first, last = found
    if re.fullmatch(UNTIL, text[first.end : last.start]):
        with suppress(UnclearError):
            start = kinds[dates[0]].read(first.words, Setting(now, text))
            end = kinds[dates[0]].read(last.words, Setting(now, text, earlier=start))
            nights = (date.fromisoformat(str(end)) - date.fromisoformat(str(start))).days
            update.values[dates[0]] = Verbatim(first.words)
            update.values[counts[0]] = Verbatim(nights + (not kinds[counts[0]].is_about("nights")))
            update.more.pop(dates[0], None)
            update.dropped.pop(dates[0], None)
    return update


def _as_part_of_day(clock: str, clues: Clues, update: Update, only: str | None = None) -> None:
    for slot, spec in clues.catalogue.slots.items():
        spans = {value: PARTS_OF_DAY.get(str(value).lower()) for value in spec.values}
        fitting = [value for value, span in spans.items() if span and span[0] <= clock < span[1]]
        if len(fitting) == 1 and all(spans.values()) and only in (None, slot):
            update.values[slot] = Verbatim(fitting[0])
