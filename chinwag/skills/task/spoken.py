"""Finding numbers, dates and times in what people type, typos and all."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from functools import lru_cache

from dateutil import parser
from rapidfuzz.distance import OSA
from text_to_num import alpha2digit

WEEKDAYS = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]
SHORT_DAYS = "mon|tues?|weds?|thu(?:rs?)?|fri|sat|sun"
MONTH = (
    "(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    "|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)"
)
DAYS_AHEAD = {
    "day after tomorrow": 2, "tomorrow": 1, "tmrw": 1, "tmr": 1, "tomoz": 1, "tmw": 1,
    "today": 0, "tonight": 0, "tonite": 0, "this morning": 0, "this afternoon": 0,
    "this evening": 0, "yesterday": -1,
}  # fmt: skip
MISSPELT = [*WEEKDAYS, "tomorrow", "tonight", "today", "january", "february", "quarter"]

UNIT = "one|two|three|four|five|six|seven|eight|nine"
TEEN = "ten|eleven|twelve|(?:thir|four|fif|six|seven|eigh|nine)teen"
TENS = "(?:twen|thir|for|fif|six|seven|eigh|nine)ty"
LARGE = rf"(?:(?:{UNIT}) )?(?:hundred|thousand)"
COUNT = rf"(?:\d+|{TENS}(?:[ -](?:{UNIT}))?|{TEEN}|{LARGE}|{UNIT}|zero)"
NUMBER = re.compile(rf"(?<![\w:./])-?{COUNT}(?![:./]?\d|[ap]m\b|(?:st|nd|rd|th)\b|(?<=[a-z])[a-z])")

DAY_OF_MONTH = r"\d{1,2}(?:st|nd|rd|th)?"
WEEKDAY = rf"(?:{'|'.join(WEEKDAYS)}|{SHORT_DAYS})"
DATE = re.compile(
    rf"""\b(?:
    (?P<iso>\d{{4}}-\d\d?-\d\d?)
    |(?P<slashed>\d\d?/\d\d?(?:/\d{{2,4}})?)
    |(?:(?P<stated>{WEEKDAY}),?\ )?(?:the\ )?(?P<named>
        {DAY_OF_MONTH}\ (?:of\ )?{MONTH}(?:,?\ \d{{4}})?
        |{MONTH}\ (?:the\ )?{DAY_OF_MONTH}(?![:.]\d|\ ?[ap]m)(?:,?\ 20\d\d)?)
    |(?:(?P<stated_too>{WEEKDAY}),?\ )?(?:the\ )?(?P<nth>\d\d?)(?:st|nd|rd|th)
    |in\ (?P<count>{COUNT}|a)\ (?P<unit>day|week)s?
    |(?P<relative>{"|".join(map(re.escape, DAYS_AHEAD))})
    |(?:(?P<which>this|next|last)\ )?(?P<weekday>{WEEKDAY})s?(?P<later>\ next\ week)?
    )\b""",
    re.VERBOSE,
)

HOUR = rf"(?:\d\d?|ten|eleven|twelve|{UNIT})"
TIME = re.compile(
    rf"""(?<![\w/£$-])(?<!\d[:.])(?:
    (?P<named>noon|midday|midnight|(?:right\ )?now|asap)
    |in\ (?P<count>{COUNT}|half\ an|an?)\ (?P<unit>min|hour|hr)(?:ute)?s?
    |(?:(?P<offset>half|quarter|five|ten|twenty(?:[ -]five)?)\ (?P<way>past|to)\ |(?P<half>half)\ )?
     (?P<hour>{HOUR})
     (?:(?P<mark>[:.h;]\ ?)?(?P<minute>\d\d)|\ (?P<said>fifteen|thirty|forty[ -]five|[0-5]\d))?
     (?P<oclock>\ ?o'?\ ?clock)?
     (?:\ ?(?P<noon>[ap])\.?m|\ (?:in\ the|at)\ (?P<part>morning|afternoon|evening|night))?
    )(?:ish)?(?![\w/]|[:.]\d)""",
    re.VERBOSE,
)
PATTERNS = {"number": NUMBER, "date": DATE, "time": TIME}
LATE_IN_THE_DAY = re.compile(r"\b(tonight|tonite|evening|afternoon|dinner|supper)\b")
EARLY_IN_THE_DAY = re.compile(r"\b(morning|breakfast)\b")
WAKING_HOUR = time(7)


class UnclearError(ValueError):
    """The words look like a value but name none, or more than one. The message is for the user."""


@dataclass(frozen=True)
class Mention:
    start: int
    end: int
    words: str


def mentions(pattern: re.Pattern[str], text: str) -> Iterator[Mention]:
    """Where `pattern` matches lower-case `text` once its typos are mended."""
    words = list(re.finditer(r"[a-z]+|[^a-z]+", text))
    starts, ends, mended = {}, {}, ""
    for word in words:
        spelling = _mended(word[0])
        for at in range(len(spelling)):
            starts[len(mended) + at] = min(word.start() + at, word.end() - 1)
            ends[len(mended) + at + 1] = min(word.start() + at + 1, word.end())
        mended += spelling
        ends[len(mended)] = word.end()
    for found in pattern.finditer(mended):
        start, end = starts[found.start()], ends[found.end()]
        yield Mention(start, end, text[start:end])


def read_number(words: str) -> int:
    digits = alpha2digit(words, "en", 0)
    if not re.fullmatch(r"-?\d{1,9}", digits):
        raise UnclearError("I need a whole number there.")
    return int(digits)


def read_date(words: str, today: date) -> date:
    """The first day from today that fits. "Next Friday" is never today."""
    found = DATE.search(_mend(words))
    if not found:
        raise UnclearError("I couldn't work out which day you mean.")
    try:
        if found["relative"]:
            return today + timedelta(DAYS_AHEAD[found["relative"]])
        if found["count"]:
            count = 1 if found["count"] == "a" else read_number(found["count"])
            return today + timedelta(count * (7 if found["unit"] == "week" else 1))
        day = _weekday(found, today) if found["weekday"] else _calendar_date(found, today)
    except UnclearError:
        raise
    except (ValueError, OverflowError):
        raise UnclearError(f"I can't find {words} in the calendar.") from None
    stated = found["stated"] or found["stated_too"]
    if stated and not WEEKDAYS[day.weekday()].startswith(stated[:3]):
        raise UnclearError(f"{day.day} {day:%B} is a {day:%A}, so I'm not sure which you mean.")
    return day


def read_time(words: str, now: datetime, after: time | None = None, message: str = "") -> time:
    """With no am or pm, `message` may settle it; otherwise the first reading from `after`."""
    found = TIME.search(_mend(words))
    if not found:
        raise UnclearError("I couldn't work out what time you mean.")
    if found["named"]:
        fixed = {"noon": time(12), "midday": time(12), "midnight": time(0)}
        return fixed.get(found["named"], time(now.hour, now.minute))
    if found["count"]:
        count = {"half an": 0.5, "an": 1, "a": 1}.get(found["count"]) or read_number(found["count"])
        then = now + timedelta(minutes=min(count, 1440) * (1 if found["unit"] == "min" else 60))
        return time(then.hour, then.minute)
    hour, minute = read_number(found["hour"]), read_number(found["minute"] or found["said"] or "0")
    if hour > 24 or minute > 59:
        raise UnclearError(f"I can't find {words} on the clock.")
    offset = found["offset"] or found["half"] or "0"
    shift = {"half": 30, "quarter": 15}.get(offset) or read_number(offset)
    minute += -shift if found["way"] == "to" else shift
    if hour > 12 or hour == 0:
        return _clock(hour, minute)
    early, late = _clock(hour % 12, minute), _clock(hour % 12 + 12, minute)
    if found["noon"] or found["part"]:
        return early if found["noon"] == "a" or found["part"] == "morning" else late
    if found["hour"].startswith("0"):
        return early
    if hour == 12 or LATE_IN_THE_DAY.search(message):
        return late
    floor = max(after or time(0), time(0) if found["minute"] else WAKING_HOUR)
    return early if early >= floor or late < floor or EARLY_IN_THE_DAY.search(message) else late


def _clock(hour: int, minute: int) -> time:
    return time(*divmod((hour * 60 + minute) % 1440, 60))


def _weekday(found: re.Match[str], today: date) -> date:
    wanted = [day[:3] for day in WEEKDAYS].index(found["weekday"][:3])
    if found["later"]:
        return today + timedelta(7 - today.weekday() + wanted)
    ahead = (wanted - today.weekday()) % 7
    return today + timedelta({"next": ahead or 7, "last": ahead - 7}.get(found["which"], ahead))


def _calendar_date(found: re.Match[str], today: date) -> date:
    if found["nth"]:
        coming = (today + timedelta(ahead) for ahead in range(63))
        if day := next((day for day in coming if day.day == int(found["nth"])), None):
            return day
        raise ValueError
    if found["iso"]:
        return date(*map(int, found["iso"].split("-")))
    if found["slashed"]:
        first, second = map(int, found["slashed"].split("/")[:2])
        if first != second and max(first, second) <= 12:
            raise UnclearError(
                f"{found['slashed']} can be read two ways, so please name the month."
            )
    words = found["slashed"] or found["named"]
    numbers = [int(number) for number in re.findall(r"\d+", words)]
    for ahead in range(5):  # 29 February can be four years off
        with suppress(ValueError):
            day = parser.parse(
                words, default=datetime(today.year + ahead, 1, 1), dayfirst=True
            ).date()
            has_year = len(numbers) > (2 if found["slashed"] else 1)
            # dateutil takes "45 March" for the first of March 2045.
            if day.day in numbers and (day >= today or has_year):
                return day
    raise ValueError


def _mend(text: str) -> str:
    return re.sub(r"[a-z]+", lambda word: _mended(word[0]), text.lower())


@lru_cache(4096)
def _mended(word: str) -> str:
    if len(word) < 5 or not word.isalpha() or word in MISSPELT:
        return word
    best = min(MISSPELT, key=lambda known: OSA.distance(word, known))
    return (
        best
        if OSA.distance(word, best) <= (2 if len(best) > 7 else 1) and word[0] == best[0]
        else word
    )
