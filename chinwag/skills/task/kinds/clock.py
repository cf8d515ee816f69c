"""The ways of telling the time, and the one or two times that each can mean."""

import re
from datetime import datetime, time, timedelta

from chinwag.skills.task.kinds.base import UnclearError
from chinwag.skills.task.kinds.duration import LENGTH, read_minutes
from chinwag.skills.task.kinds.numerals import UNIT, read_number
from chinwag.skills.task.kinds.text import tidied

HOUR = rf"(?:\d\d?|ten|eleven|twelve|{UNIT})"
CLOCK = (
    r"(?<![\w/£$€])(?<!\d[:.])(?<![a-z]{3}-)(?:"
    r"(?:(?:12|twelve) )?(?P<named>noon|midday|midnight|(?:right )?now|asap)"
    rf"|in (?=[\w. ]{{1,30}}?(?:min|hour|hr|(?<=\d)h))(?P<wait>{LENGTH})(?:'? time)?"
    # "From five to seven" is a period.
    r"|(?:(?P<offset>half|(?:a )?quarter|(?<!from )(?:five|ten|twenty(?:[ -]five)?)"
    r"|[12]?[05](?= past| min))(?: min(?:ute)?s)? (?P<way>past|after|to) |(?P<half>half) )?"
    rf"(?P<hour>{HOUR})(?:(?:[:.h;] ?)?(?P<minute>\d\d)(?::00| ?hrs)?"
    r"| (?:oh? (?=five))?(?P<said>(?:twen|thir|for|fif)ty(?:[ -]five)?|fifteen|ten"
    r"|(?:(?<=oh )|(?<= o ))five|[0-5]\d)(?! (?:people|guests|of us)))?"
    r"(?: ?o'? ?clock)?"
    r"(?: ?(?P<noon>[ap])\.?m| (?:in the|at) (?P<part>morning|afternoon|evening|night))?"
    r")(?:[ -]?ish)?(?![\w/%°]|[:.]\d)"
)
LATE_IN_THE_DAY = re.compile(r"(?<!good )\b(tonight|tonite|evening|afternoon|dinner|supper)\b")
EARLY_IN_THE_DAY = re.compile(r"(?<!good )\b(morning|breakfast)\b")
WAKING_HOUR = time(7)


def read_time(words: str, now: datetime, after: time | None = None, message: str = "") -> time:
    """With no am or pm, `message` may settle it; otherwise the first reading from `after`."""
    found = _parsed(words)
    early, *others = readings(words, now)
    if not others:
        return early
    if read_number(found["hour"]) == 12 or LATE_IN_THE_DAY.search(message):
        return others[0]
    floor = max(after or time(0), time(0) if found["minute"] else WAKING_HOUR)
    is_early = early >= floor or others[0] < floor or EARLY_IN_THE_DAY.search(message)
    return early if is_early else others[0]


def readings(words: str, now: datetime) -> list[time]:
    """One time, or with nothing to tell am from pm, both."""
    found = _parsed(words)
    if found["named"]:
        fixed = {"noon": time(12), "midday": time(12), "midnight": time(0)}
        return [fixed.get(found["named"], time(now.hour, now.minute))]
    if found["wait"]:
        if (minutes := read_minutes(found["wait"])) > 24 * 60:
            raise UnclearError("time_hint")
        then = now + timedelta(minutes=float(minutes))
        return [time(then.hour, then.minute)]
    hour, minute = read_number(found["hour"]), read_number(found["minute"] or found["said"] or "0")
    if hour > 24 or minute > 59:
        raise UnclearError("time_impossible", words=words)
    offset = (found["offset"] or found["half"] or "0").removeprefix("a ")
    shift = {"half": 30, "quarter": 15}.get(offset) or read_number(offset)
    minute += -shift if found["way"] == "to" else shift
    if hour > 12 or hour == 0:
        return [_clock(hour, minute)]
    early, late = _clock(hour % 12, minute), _clock(hour % 12 + 12, minute)
    if found["noon"] or found["part"]:
        small_hours = found["part"] == "night" and hour % 12 < 5
        return [
            early if found["noon"] == "a" or found["part"] == "morning" or small_hours else late
        ]
    return [early] if found["hour"].startswith("0") else [early, late]


def _parsed(words: str) -> re.Match[str]:
    if found := re.search(CLOCK, tidied(words)):
        return found
    raise UnclearError("time_hint")


def _clock(hour: int, minute: int) -> time:
    return time(*divmod((hour * 60 + minute) % 1440, 60))
