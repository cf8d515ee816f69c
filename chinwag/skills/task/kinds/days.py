"""The ways of naming a day, and which day each one means."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date, timedelta

from dateutil.relativedelta import relativedelta
from text_to_num import alpha2digit

from chinwag.skills.task.kinds.base import UnclearError
from chinwag.skills.task.kinds.numerals import SMALL, read_quantity
from chinwag.skills.task.kinds.text import CLAUSE_END, WEEKDAYS, tidied, unnamed

MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec"
MONTH = (
    "(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    "|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)"
)
WEEKDAY = rf"(?:{'|'.join(WEEKDAYS)}|mon|tues?|weds?|thu(?:rs?)?|fri|sat|sun)"
DAYS_AHEAD = {
    "day after tomorrow": 2, "tomorrow": 1, "tmrw": 1, "tmr": 1, "tomoz": 1, "tmw": 1,
    "today": 0, "tonight": 0, "tonite": 0, "this morning": 0, "this afternoon": 0,
    "this evening": 0, "yesterday": -1,
}  # fmt: skip
RELATIVE = {"day before yesterday": -2, "last night": -1, "2moro": 1, "2day": 0} | DAYS_AHEAD
HOLIDAYS = {
    "(?:christmas|xmas) eve": (12, 24), "(?:christmas|xmas)(?: day)?": (12, 25),
    "boxing day": (12, 26), "new year'?s eve|nye": (12, 31), "new year'?s(?: day)?": (1, 1),
    "valentine'?s(?: day)?": (2, 14), "hallowe'?en": (10, 31),
}  # fmt: skip
STEPS = {"last": -1, "this": 0, "next": 1}

ORDINAL = (
    "(?:(?:twenty|thirty)[ -])?(?:first|second|third|(?:four|fif|six|seven|eigh|nin)th)"
    "|(?:ten|eleven|twelf|(?:thir|four|fif|six|seven|eigh|nine)teen|twentie|thirtie)th"
)
NTH = r"\d\d?(?:st|nd|rd|th)"
DAY = rf"(?:{NTH}|\d\d?|{ORDINAL})"
# The 10 of "2 March 10 in the morning" is no year.
SHORT_YEAR = rf"'\d\d|(?<!, )(?:(?:2[5-9]|[3-9]\d){CLAUSE_END}|\d\d(?=[.!?]?\s*$))"
YEAR = (
    rf"(?:,? |-)(?P<year>(?:19|20)\d\d(?! ?(?:hrs|hours))|{SHORT_YEAR})"
    r"| (?P<step>last|this|next) year"
)
STATED = rf"(?:(?:(?:this|next) )?(?P<stated>{WEEKDAY}),? )?(?:the )?"
IN_FIGURES = (
    r"(?<!\d[./-])(?:\d{4}[/.-]\d\d?[/.-]\d\d?|\d\d?(?:\.\d\d?\.|-\d\d?-)(?:\d{4}|\d\d))(?![./-]\d)"
    r"|\d\d?/\d\d?(?:/\d{2,4})?"
)
SPAN = (
    rf"(?P<count>\d{{1,4}}|{SMALL}|(?:a )?couple of|a) "
    r"(?P<unit>day|night|week|fortnight|month|year)s?"
)
FROM_THE_START = (
    r"(?:the )?(?:(?:same|next|following) day|day after(?! tomorrow)"
    rf"|following (?:week|{WEEKDAY})|(?:week|(?<=the ){WEEKDAY}) after(?: that)?{CLAUSE_END})"
)
NOT_A_TIME = r"(?![:.]\d| ?[ap]\.?m\b)"


@dataclass(frozen=True)
class Viewpoint:
    """Where a day that is only partly named is looked for."""

    today: date
    backwards: bool = False
    start: date | None = None
    """Of a period, when the day is its end."""
    month_first: bool = False

    def first(self, fits: Callable[[date], bool]) -> date:
        origin = self.start + timedelta(1) if self.start else self.today
        step = -1 if self.backwards and not self.start else 1
        for count in range(63):  # the 31st can be two months off
            if fits(day := origin + timedelta(count * step)):
                return day
        raise ValueError

    def yearly(self, month: int, day: int) -> date:
        origin, step = self.start or self.today, -1 if self.backwards and not self.start else 1
        for years in range(9):  # 29 February can be eight years off
            with suppress(ValueError):
                found = date(origin.year + years * step, month, day)
                if (found - origin).days * step >= 0:
                    return found
        raise ValueError

    def year(self, digits: str) -> int:
        latest = self.today.year + (0 if self.backwards else 30)
        return int(digits) if len(digits) > 2 else latest - (latest - int(digits)) % 100


def read_date(words: str, today: date) -> date:
    """The first day from today that fits. "Next Friday" is never today."""
    return read_day(words, Viewpoint(today))


def read_day(words: str, view: Viewpoint) -> date:
    text = tidied(words)
    matches = [(re.search(rf"\b(?:{form})\b", text), read) for form, read in FORMS.items()]
    fitting = [(found, read) for found, read in matches if found]
    if not fitting:
        raise UnclearError("date_hint")
    found, read = min(fitting, key=lambda pair: (pair[0].start(), -pair[0].end()))
    try:
        day = read(found, view)
    except UnclearError:
        raise
    except (ValueError, OverflowError):
        raise UnclearError("date_impossible", words=words) from None
    stated = found.groupdict().get("stated")
    if stated and _weekday_number(stated) != day.weekday():
        raise UnclearError("date_weekday", day=f"{day.day} {day:%B}", weekday=f"{day:%A}")
    return day


def day_number(words: str) -> int:
    return int(re.sub(r"\D", "", alpha2digit(words, "en", 0)))


def _weekday_number(name: str) -> int:
    return [day[:3] for day in WEEKDAYS].index(name[:3])


def _in_figures(found: re.Match[str], view: Viewpoint) -> date:
    first, second, *year = re.findall(r"\d+", found["figures"])
    if len(first) == 4:
        return date(int(first), int(second), int(year[0]))
    day, month = int(first), int(second)
    if month > 12 or (view.month_first and day <= 12):
        day, month = month, day
    elif day <= 12 and day != month and "." not in found["figures"]:  # with dots, days come first
        raise UnclearError("date_ambiguous", words=found["figures"])
    if year and len(year[0]) == 3:
        raise ValueError
    return date(view.year(year[0]), month, day) if year else view.yearly(month, day)


def _with_month(found: re.Match[str], view: Viewpoint) -> date:
    month, day = MONTHS.split().index(found["month"][:3]) + 1, day_number(found["day"])
    if found["step"]:
        return date(view.today.year + STEPS[found["step"]], month, day)
    if found["year"]:
        return date(view.year(found["year"].lstrip("'")), month, day)
    return view.yearly(month, day)


def _day_of_month(found: re.Match[str], view: Viewpoint) -> date:
    number = day_number(found["day"])
    if found["step"]:
        return (view.today + relativedelta(months=STEPS[found["step"]])).replace(day=number)
    return view.first(lambda day: day.day == number)


def _weekday(found: re.Match[str], view: Viewpoint) -> date:
    wanted, today = _weekday_number(found["weekday"]), view.today
    if week := found["week"] or found["week_too"]:
        return today + timedelta(7 * STEPS[week] - today.weekday() + wanted)
    ahead = (wanted - today.weekday()) % 7
    if found["which"] == "last":
        return today + timedelta(ahead - 7)
    if found["later"]:
        ahead = ahead or 7 if "next" in found["later"] else ahead
        return today + timedelta(ahead + (14 if "fortnight" in found["later"] else 7))
    if found["which"] == "next" and not view.start:
        return today + timedelta(ahead or 7)
    return view.first(lambda day: day.weekday() == wanted)


def _counted(found: re.Match[str], view: Viewpoint) -> date:
    count, unit = int(read_quantity(found["count"])), found["unit"]
    way, origin = found.groupdict().get("way") or "in", found.groupdict().get("origin")
    if origin and origin != "now":
        day = read_day(origin, replace(view, start=None))
    else:
        day = view.start if view.start and way == "later" else view.today
    count *= -1 if way in ("ago", "back", "before") else 1
    if unit in ("month", "year"):
        return day + relativedelta(months=count * (12 if unit == "year" else 1))
    return day + timedelta(count * {"week": 7, "fortnight": 14}.get(unit, 1))


def _relative(found: re.Match[str], view: Viewpoint) -> date:
    return view.today + timedelta(RELATIVE[found["relative"]] + (7 if found["later"] else 0))


def _from_the_start(found: re.Match[str], view: Viewpoint) -> date:
    if weekday := re.search(rf"\b{WEEKDAY}\b", found[0]):
        after = replace(view, start=view.start or view.today)
        return after.first(lambda day: day.weekday() == _weekday_number(weekday[0]))
    if not view.start:  # the same as what?
        return _vague(found, view)
    return view.start + timedelta(0 if "same" in found[0] else 7 if "week" in found[0] else 1)


def _holiday(found: re.Match[str], view: Viewpoint) -> date:
    return view.yearly(*next(day for name, day in HOLIDAYS.items() if re.fullmatch(name, found[0])))


def _vague(found: re.Match[str], view: Viewpoint) -> date:
    raise UnclearError("date_vague")


# Where two begin at the same word, the longer is listed first.
NAMED: dict[str, Callable[[re.Match[str], Viewpoint], date]] = {
    rf"{STATED}(?P<figures>{IN_FIGURES})": _in_figures,
    rf"{STATED}(?P<day>{DAY})(?: of |[ -])?(?P<month>{MONTH})"
    rf"(?! {NTH}|(?<=may) (?:be|i|we|have|not|come|need)\b)(?:{YEAR})?": _with_month,
    rf"{STATED}(?P<month>{MONTH})\.? ?(?:the )?(?P<day>{DAY}){NOT_A_TIME}(?:{YEAR})?": _with_month,
    rf"{STATED}(?P<day>{NTH})(?: (?:of )?(?P<step>last|this|next) month)?"
    r"(?! (?:one|option|floor|class|birthday|anniversary|street|avenue)\b)": _day_of_month,
    rf"(?:the )?(?P<relative>{'|'.join(RELATIVE)})(?:s|(?P<later> week))?": _relative,
    rf"(?:(?P<week>last|this|next) week,? (?:on )?|(?P<which>this|next|last) (?:coming )?)?"
    rf"(?P<weekday>{WEEKDAY})s?(?: (?:of )?(?P<week_too>last|this|next) week"
    r"|(?P<later> week| fortnight| after next))?": _weekday,
    rf"(?:{'|'.join(HOLIDAYS)})": _holiday,
}
FORMS: dict[str, Callable[[re.Match[str], Viewpoint], date]] = {
    # "3 nights from Friday" is a stay that begins on Friday.
    rf"(?<!for )(?:in )?{SPAN}(?<!night)(?<!nights)"
    r"(?: (?P<way>from|after|before)|(?:(?<=week)|(?<=weeks)|(?<=fortnight))(?: on)?)"
    rf" (?P<origin>now|{unnamed('|'.join(NAMED))})": _counted,
    rf"{SPAN} (?P<way>ago|back|later)": _counted,
    rf"in {SPAN}(?:'?s?'? time)?": _counted,
    **NAMED,
    FROM_THE_START: _from_the_start,
    rf"(?:last|this|next) (?:week(?:end)?|month|year)|(?:the )?week after next|(?:the )?weekend"
    rf"|(?:start|middle|end) of the (?:week|month)"
    rf"|(?!may (?:i|we|be)\b){MONTH}(?: \d{{4}})?": _vague,
}
