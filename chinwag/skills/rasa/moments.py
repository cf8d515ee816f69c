"""Duckling's times: a day, a time of day, both, a week, month or year, or the span between two."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, datetime, time, timedelta, tzinfo
from typing import Any, NamedTuple

from dateutil.relativedelta import relativedelta

from chinwag.config.schema import Slot
from chinwag.skills.task.kinds import Setting, UnclearError, kind_of
from chinwag.skills.task.kinds.base import LIKELY
from chinwag.skills.task.kinds.days import MONTH, MONTHS, STEPS
from chinwag.skills.task.kinds.numerals import SMALL, read_quantity

DATE = kind_of("day", Slot(type="date"))
TIME = kind_of("time", Slot(type="time", usually_after=time(8)))
GRAIN = "(?P<grain>minute|hour|day|week|month|year)"
COUNT = rf"(?P<count>\d{{1,3}}|{SMALL})"
PERIOD = re.compile(
    r"\b(?:(?P<step>last|this|next)|(?:the )?(?P<past>past|previous)) (?P<grain>week|month|year)\b"
)
SEVERAL = re.compile(rf"\b(?:the )?(?P<step>last|past|next) {COUNT} {GRAIN}s\b")
SOON = re.compile(rf"\bin {COUNT} (?P<grain>minute|hour)s?\b")
NAMED_MONTH = re.compile(
    rf"\b(?:(?P<step>last|this|next) )?(?P<month>{MONTH})(?:,? (?P<year>(?:19|20)\d\d))?\b"
)
YEAR = re.compile(r"(?:^|(?<=\bin )|(?<=\bsince )|(?<=\bduring ))(?:19|20)\d\d(?=\W*$|[ ,.])")
BEFORE_A_MONTH = r"(^|\b(in|of|for|since|from|to|and|until) )$"
ALSO_WORDS = re.compile(r"may|march|mar|jan|sep|dec|august|april|june")
WITHIN = re.compile(r",? ?(?:at|on|@|around|about|for)? ?")
UP_TO = re.compile(r" ?(?:-|\u2013|to|until|till|through|and) ?")
OPENS_SPAN = re.compile(rf"{UP_TO.pattern}\d\d?(?::\d\d| ?[ap]m)")
OPEN = re.compile(r"\b(?:(?P<from>since|after)|before|until) $")
PARTS_OF_DAY = {"morning": (0, 12), "afternoon": (12, 19), "evening": (18, 24), "night": (18, 24)}
GRAINS = ("year", "month", "week", "day", "hour", "minute", "second")


class Found(NamedTuple):
    start: int
    end: int
    info: dict[str, Any]


class Moment(NamedTuple):
    start: int
    end: int
    at: datetime
    grain: str
    until: datetime | None = None  # for a span, the first moment after it

    @property
    def after(self) -> datetime:
        return self.until or self.at + _length(self.grain, 1)


def moments_in(text: str, now: datetime, zone: tzinfo | None) -> Iterator[Found]:
    """`text` is in lower case."""
    found: list[Moment] = []
    for one in sorted(
        [*_periods(text, now), *_days(text, now), *_clocks(text, now)],
        key=lambda one: one.start - one.end,
    ):
        found += [] if any(one.start < o.end and o.start < one.end for o in found) else [one]
    moments = _joined(_joined(sorted(found), text, _day_and_time), text, _span)
    for moment in moments:
        info = _value(moment.at, moment.grain, zone) | {"type": "value"}
        if moment.until:
            ends = {"from": moment.at, "to": moment.until}
            info = {side: _value(at, moment.grain, zone) for side, at in ends.items()} | {
                "type": "interval"
            }
        elif side := OPEN.search(text[: moment.start]):
            info = {
                "from" if side["from"] else "to": _value(moment.at, moment.grain, zone),
                "type": "interval",
            }
        yield Found(moment.start, moment.end, {"values": [info], **info})


def _periods(text: str, now: datetime) -> Iterator[Moment]:
    for one in PERIOD.finditer(text):
        at = _start_of(now, one["grain"]) + _length(one["grain"], STEPS.get(one["step"], -1))
        yield Moment(*one.span(), at, one["grain"])
    for one in SEVERAL.finditer(text):
        grain, count = one["grain"], int(read_quantity(one["count"]))
        at = _start_of(now, grain) + _length(grain, 1 if one["step"] == "next" else -count)
        yield Moment(*one.span(), at, grain, at + _length(grain, count))
    for one in SOON.finditer(text):
        grain = GRAINS[GRAINS.index(one["grain"]) + 1]
        yield Moment(
            *one.span(),
            _start_of(now, grain) + _length(one["grain"], int(read_quantity(one["count"]))),
            grain,
        )
    yield from _months(text, now)
    for one in YEAR.finditer(text):
        yield Moment(*one.span(), datetime(int(one[0]), 1, 1), "year")


def _months(text: str, now: datetime) -> Iterator[Moment]:
    """The next of that name, unless the words look back. "May I?" is none."""
    for one in NAMED_MONTH.finditer(text):
        before, after = text[: one.start()], text[one.end() :]
        is_placed = one["step"] or one["year"] or re.search(BEFORE_A_MONTH, before)
        if ALSO_WORDS.fullmatch(one["month"]) and (
            not is_placed or re.match(r" (i|we|you)\b", after)
        ):
            continue
        month = MONTHS.split().index(one["month"][:3]) + 1
        if one["step"] == "last" or before.endswith("since "):
            year = now.year - (month >= now.month + (not one["step"]))
        else:
            year = now.year + (month < now.month + (one["step"] == "next"))
        yield Moment(*one.span(), datetime(int(one["year"] or year), month, 1), "month")


def _days(text: str, now: datetime) -> Iterator[Moment]:
    for one in (one for one in DATE.find(text) if DATE.strength(one) >= LIKELY):
        with suppress(UnclearError):
            day = datetime.combine(
                date.fromisoformat(str(DATE.read(one.words, Setting(now, text)))), time()
            )
            part = re.match(rf".*?({'|'.join(PARTS_OF_DAY)})\b", text[one.start : one.end + 10])
            if part and text[one.end : one.start + part.start(1)] in ("", " "):
                first, last = (day + timedelta(hours=hour) for hour in PARTS_OF_DAY[part[1]])
                yield Moment(one.start, one.start + part.end(), first, "hour", last)
            else:
                yield Moment(one.start, one.end, day, "day")


def _clocks(text: str, now: datetime) -> Iterator[Moment]:
    """Each at its next occurrence."""
    for one in TIME.find(text):
        if one.words in ("now", "right now"):
            yield Moment(one.start, one.end, _start_of(now, "second"), "second")
            continue
        lead = re.search(r"\bat $", text[: one.start])
        if TIME.strength(one) > LIKELY or lead or OPENS_SPAN.match(text, one.end):
            with suppress(UnclearError):
                clock = time.fromisoformat(str(TIME.read(one.words, Setting(now, text))))
                at = datetime.combine(now.date(), clock)
                grain = "minute" if clock.minute or ":" in one.words else "hour"
                at += timedelta(at < _start_of(now, grain))
                yield Moment(lead.start() if lead else one.start, one.end, at, grain)


def _joined(moments: list[Moment], text: str, join: Any) -> list[Moment]:
    kept = moments[:1]
    for moment in moments[1:]:
        both = join(kept[-1], moment, text)
        kept[-1:] = [both] if both else [kept[-1], moment]
    return kept


def _day_and_time(first: Moment, second: Moment, text: str) -> Moment | None:
    day, clock = sorted((first, second), key=lambda one: one.grain != "day" and not one.until)
    is_pair = (
        (day.grain == "day" or day.until) and clock.grain in ("hour", "minute") and not clock.until
    )
    if not (is_pair and WITHIN.fullmatch(text[first.end : second.start])):
        return None
    return Moment(
        first.start, second.end, datetime.combine(day.at.date(), clock.at.time()), clock.grain
    )


def _span(first: Moment, second: Moment, text: str) -> Moment | None:
    link = text[first.end : second.start]
    if not UP_TO.fullmatch(link) or (
        "and" in link and not text[: first.start].endswith("between ")
    ):
        return None
    is_clock = second.grain in ("hour", "minute") and first.grain in ("hour", "minute")
    if is_clock and not DATE.find(text[second.start : second.end]):
        second = second._replace(at=datetime.combine(first.at.date(), second.at.time()))
    if second.at < first.at and second.grain == "day" and (first.at - second.at).days < 7:
        second = second._replace(at=second.at + timedelta(7))
    opening = re.search(r"\b(between|from) $", text[: first.start])
    first = first._replace(start=opening.start()) if opening else first
    grain = max(first.grain, second.grain, key=GRAINS.index)
    return (
        Moment(first.start, second.end, first.at, grain, second.after)
        if first.at < second.after
        else None
    )


def _start_of(now: datetime, grain: str) -> datetime:
    kept = now.timetuple()[
        : {"year": 1, "month": 2, "hour": 4, "minute": 5, "second": 6}.get(grain, 3)
    ]
    start = datetime(*(*kept, 1, 1)[: max(len(kept), 3)])  # type: ignore[arg-type]
    return start - timedelta(now.weekday() if grain == "week" else 0)


def _length(grain: str, count: int) -> relativedelta:
    return relativedelta(**{f"{grain}s": int(count)})  # type: ignore[arg-type]


def _value(at: datetime, grain: str, zone: tzinfo | None) -> dict[str, Any]:
    local = at.replace(tzinfo=zone) if zone else at.astimezone()
    return {"value": local.isoformat(timespec="milliseconds"), "grain": grain}
