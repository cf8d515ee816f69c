"""A reply as a person would say it. Plain numbers are left to the speech program."""

import calendar
from collections.abc import Callable
from datetime import date
from functools import cache, partial
from typing import Any
from urllib.parse import urlsplit

import regex

Found = regex.Match[str]

MONTHS = {name[:3]: name for name in calendar.month_name[1:]}
DAYS = {name[:3]: name for name in calendar.day_name}
CENTS = ("cent", "cents")
MONEY = {"£": ("pound", "penny", "pence"), "$": ("dollar", *CENTS), "€": ("euro", *CENTS)}
SCALES = {"k": "thousand", "m": "million", "bn": "billion"}
SIGNS = {".": "dot", "@": "at", "_": "underscore", "-": "dash", "+": "plus"}

START, END = r"(?<!\w|\d[.,:/-])", r"(?!\w|[.,:/-]\d)"  # not a part of some longer figure
WEEKDAY = rf"(?:(?P<weekday>{'|'.join([*DAYS.values(), *DAYS])}),? )?"
MONTH = "|".join([*MONTHS.values(), *MONTHS, "Sept"])
ISO_DAY = r"\d{4}-\d\d-\d\d"
CLOCK = r"([01]?\d|2[0-3]|24(?=:00)):([0-5]\d)(?: ?(?i:([ap])(?:m|\.m\.?))| noon| midnight)?"
AMOUNT = r"(-?)([£$€])(\d{1,3}(?:,\d{3}){1,4}|\d{1,15})(?:\.(\d\d?))?(k|m|bn| [mb]illion)?"
RANGED = rf"(?:{CLOCK}|{ISO_DAY}|{AMOUNT}|\d\d? ?[ap]m)"
EMOJI = r"[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Regional_Indicator}\ufe0f\u20e3]"
PHONE = r"\+\d(?:[ -]?\d){6,}|(?:0\d{2,}|\(0\d+\))(?:[ -]\d{3,})*|(?:\d{3}-|\(\d{3}\) )\d{3}-\d{4}"
CARD = r"\d{4}(?:[ -]\d{4}){3}"
LABELLED = r"(?<=\b(?i:ring|call|dial|code|pin|reference|(?:order|ticket) number)(?: is|:)? |#)"
WORDLIKE = r"\d+[a-z]+|\d{1,4}[A-Z]{1,2}|[A-Za-z][a-z]{3,}\d+"  # 3rd, 5kg, 16GB, Windows11


def as_spoken(text: str, today: date) -> str:
    """One line of words and punctuation. What only looks like a time or a date stays as it is."""
    for pattern, say in RULES:
        text = regex.sub(pattern, say if isinstance(say, str) else partial(_try, say, today), text)
    return text.strip()


def _try(say: Callable[[Found, date], str], today: date, found: Found) -> str:
    try:
        return say(found, today)
    except ValueError:
        return found[0]


@cache
def _english() -> Any:
    import inflect  # takes over a second

    return inflect.engine()


def _words(number: int | str) -> str:
    return str(_english().number_to_words(number)).replace(",", "")


def _pair(number: int) -> str:
    """The end of a time or of a year."""
    return f"oh {_words(number)}" if number < 10 else _words(number)


def _address(address: str) -> str:
    return "".join(f" {SIGNS[char]} " if char in SIGNS else char for char in address)


def _host(found: Found, today: date) -> str:
    host = urlsplit(found[0] if "://" in found[0] else f"//{found[0]}").hostname
    return _address(host.removeprefix("www.")) if host else found[0]


def _date(day: date, weekday: str | None, today: date) -> str:
    said = f"the {_english().ordinal(_words(day.day))} of {day:%B}"
    if day.year != today.year:
        century, rest = divmod(day.year, 100)
        is_whole = not rest or day.year % 1000 < 10
        said += f" {_words(day.year)}" if is_whole else f" {_words(century)} {_pair(rest)}"
    return f"{DAYS[weekday[:3]]} {said}" if weekday else said


def _iso_date(found: Found, today: date) -> str:
    day = date.fromisoformat(found["day"])
    return _date(day, f"{day:%a}", today)


def _worded_date(found: Found, today: date) -> str:
    month = list(MONTHS).index(found["month"][:3]) + 1
    day = date(int(found["year"] or 2000), month, int(found["day"]))  # 2000 had a 29 February
    return _date(day, found["weekday"], today if found["year"] else day)


def _time(found: Found, today: date) -> str:
    hour, minute, half = int(found[1]), int(found[2]), found[3]
    if not half and not minute and hour % 12 == 0:
        return "noon" if hour == 12 else "midnight"
    if not half and len(found[1]) == 2:  # 05:30 is the morning, but "9 to 5:30" is not
        half = "a" if hour < 12 else "p"
    said = _words(hour % 12 or 12) + (f" {_pair(minute)}" if minute else "" if half else " o'clock")
    # espeak-ng, which piper uses too, reads the last dot of "p.m. Friday" as a full stop.
    return f"{said} {half.upper()}M" if half else said


def _money(found: Found, today: date) -> str:
    minus, sign, whole, part, scale = found.groups("")
    (unit, coin, coins), count = MONEY[sign], int(whole.replace(",", ""))
    change = int(part.ljust(2, "0"))
    said = f"{_words(count)} {unit}{'' if count == 1 else 's'}"
    small = f"{_words(change)} {coin if change == 1 else coins}"
    if scale:
        figure = _words(f"{count}.{part}" if part else count)
        said = f"{figure} {SCALES.get(scale, scale.strip())} {unit}s"
    elif change and count:
        said += f" and {small}" if change < 10 else f" {_words(change)}"
    elif change:
        said = small
    return f"minus {said}" if minus else said


def _digits(found: Found, today: date) -> str:
    """In the groups that are written, with long ones cut into threes."""
    groups = regex.findall(r"\d{1,4}(?!\d)|\d{3}", found[0])
    said = ", ".join(" ".join(_words(int(digit)) for digit in group) for group in groups)
    return f"plus {said}" if found[0].startswith("+") else said


def _spelt(found: Found, today: date) -> str:
    """The commas are pauses, and keep "A" from being read as the article."""
    chars = filter(str.isalnum, found[0].upper())
    said = ", ".join(_words(int(char)) if char.isdigit() else char for char in chars)
    return f"{said}," if said.endswith("A") and found.string.startswith(" ", found.end()) else said


# Each rule sees what those above it have left.
RULES: list[tuple[str, str | Callable[[Found, date], str]]] = [
    ("••••", " hidden "),
    (rf"{EMOJI}|[\p{{Cc}}\p{{Cs}}](?<!\n)", " "),
    (r"\p{Cf}", ""),
    (r"[^\S\n]+", " "),
    # Markdown and addresses
    (r"(?m)^ ?(?:```.*|[-=*_]{3,} ?$|(?:(?:[-*+•>]|#{1,6}|\d\d?[.)]) )+)", "\n"),
    (r"!?\[([^\[\]]*)\]\([^()\s]*\)|<((?:http|[\w.+-]+@)[^<>\s]*)>", r"\1\2"),
    (r"(?<!\w)(\*{1,3}|_{1,3}|~~)(?=\S)(.{1,500}?)(?<=\S)\1(?!\w)", r"\2"),
    (r"`|\*\*+|•", " "),
    (r"(?i)\b(?:https?://|www\.)\S*[^\s.,;:!?)\"'”]", _host),
    (r"(?<![\w.+-])[\w.+-]++@[\w-]+(?:\.[\w-]+)+", lambda found, today: _address(found[0])),
    (r"(?<=[\w)]) ?\n(?![a-z])", ". "),  # a heading or an item has ended, not a wrapped line
    (r"\s+", " "),
    # Dates, times and money
    (rf"({ISO_DAY})T(\d\d:\d\d)(?::\d\d)?\b", r"\1 at \2"),
    (rf"{START}(?:{RANGED}|\d\d?(?=[-\u2013]{CLOCK}))\K ?[-\u2013] ?(?={RANGED}{END})", " to "),
    (rf"{START}{WEEKDAY}(?P<day>{ISO_DAY}){END}", _iso_date),
    (
        rf"{START}{WEEKDAY}(?:[Tt]he )?(?P<day>\d\d?)(?:st|nd|rd|th)? (?:of )?(?P<month>{MONTH})"
        rf"(?: (?P<year>(?:19|20)\d\d))?{END}",
        _worded_date,
    ),
    (rf"{START}{CLOCK}{END}", _time),
    (rf"{START}{AMOUNT}{END}", _money),
    # Codes: postcodes, letters with digits, and those references of `book` that have no digit
    (r"\b[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}\b|\b[A-Z]{1,4}-\d{3,}\b", _spelt),
    (rf"{START}(?!(?:{WORDLIKE})\b)(?=\d*+[A-Za-z])(?=[A-Za-z]*+\d)[A-Za-z\d]++\b", _spelt),
    (r"\b(?!\w+DAY\b)[A-HJKMNP-Z]{8}\b", _spelt),
    # Numbers that name a thing. A round one is more likely to count things.
    (rf"{START}(?<![£$€¥₹])(?:{PHONE}|{CARD}|\d{{7,}}+(?<!000)){END}", _digits),
    (rf"(?:{LABELLED}\d{{3,}}|(?<=\b(?i:order|ticket|number)(?: is|:)? )\d{{5,}}){END}", _digits),
    (r" (?= |[.,;:!?)]+(?: |$))", ""),
]
