"""Numbers, times, money and the like, in Duckling's shape, from the slot types."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import datetime, tzinfo
from typing import Any

from chinwag.config.rasa.examples import Entity
from chinwag.config.schema import Slot, SlotType
from chinwag.skills.rasa.moments import GRAINS, Found, moments_in
from chinwag.skills.task.kinds import Kind, Setting, UnclearError, kind_of
from chinwag.skills.task.kinds.base import LIKELY
from chinwag.skills.task.kinds.days import NTH, ORDINAL, day_number
from chinwag.skills.task.kinds.duration import SECONDS
from chinwag.skills.task.kinds.numerals import END, MINUS, QUANTITY, START, as_stored, read_quantity
from chinwag.skills.task.kinds.text import folded

CURRENCIES = {
    r"\$|dollar|buck": "$", "usd": "USD", "£|pound|quid|fiver|tenner": "£", "gbp": "GBP",
    "€|eur": "EUR", "₹|inr|rupee": "INR", "¥|yen|jpy": "JPY", r"cent|pence|\dp\b": "cent",
}  # fmt: skip
LENGTHS = {
    "km|kilomet(?:re|er)s?": "kilometre", "miles?": "mile", "cm|centimet(?:re|er)s?": "centimetre",
    "mm|millimet(?:re|er)s?": "millimetre", "met(?:re|er)s?": "metre", "feet|foot|ft": "foot",
    "inch(?:es)?": "inch", "yards?": "yard",
}  # fmt: skip
NUMBER = rf"{START}(?P<minus>{MINUS})?(?=[\w.])(?P<size>{QUANTITY}){END}"
URL = r"(?<![@\w.-])(?:https?://(?P<host>[\w.-]+)|(?P<bare>(?:[\w-]+\.)+(?:com|org|net|io|edu|gov|uk|de)\b))(?:[:/?#]\S*[\w/])?"


class Duckling:
    """Of two that overlap, the longer is kept, so the 5 of "5 dollars" is no number too."""

    def __init__(self, dimensions: Sequence[str], zone: tzinfo | None) -> None:
        self._dimensions, self._zone = dimensions, zone
        types: tuple[SlotType, ...] = ("money", "duration", "email", "phone")
        self._kinds: dict[str, Kind] = {name: kind_of(name, Slot(type=name)) for name in types}

    def find(self, text: str, now: datetime) -> list[Entity]:
        found = [
            (dimension, one)
            for dimension in self._dimensions
            for one in self._of(dimension, folded(text), text, now)
        ]
        kept: list[tuple[str, Found]] = []
        for dimension, one in sorted(found, key=lambda pair: pair[1].start - pair[1].end):
            is_inside = (
                o.start <= one.start
                and one.end <= o.end
                and (o.start, o.end) != (one.start, one.end)
                for _, o in kept
            )
            kept += [] if any(is_inside) else [(dimension, one)]
        return [
            _entity(dimension, one, text)
            for dimension, one in sorted(kept, key=lambda p: p[1].start)
        ]

    def _of(self, dimension: str, lower: str, text: str, now: datetime) -> Iterator[Found]:
        match dimension:
            case "time":
                yield from moments_in(lower, now, self._zone)
            case "number" | "distance":
                yield from _figures(lower, with_unit=dimension == "distance")
            case "ordinal":
                for one in re.finditer(rf"\b(?:{NTH}|{ORDINAL})\b", lower):
                    yield Found(*one.span(), {"type": "value", "value": day_number(one[0])})
            case "url":
                for one in re.finditer(URL, lower):
                    value = {
                        "value": text[one.start() : one.end()],
                        "domain": one["host"] or one["bare"],
                    }
                    yield Found(*one.span(), {"type": "value", **value})
            case _:
                name = {"amount-of-money": "money", "phone-number": "phone"}.get(
                    dimension, dimension
                )
                yield from _typed(self._kinds[name], text, now)


def _figures(text: str, with_unit: bool) -> Iterator[Found]:
    units = "|".join(LENGTHS)
    pattern = NUMBER.replace(END, rf" ?(?P<unit>{units})\b") if with_unit else NUMBER
    for one in re.finditer(pattern, text):
        with suppress(UnclearError):
            size = as_stored(read_quantity(one["size"]) * (-1 if one["minus"] else 1))
            unit = {"unit": _named(one["unit"], LENGTHS, whole=True)} if with_unit else {}
            yield Found(*one.span(), {"type": "value", "value": size, **unit})


def _typed(kind: Kind, text: str, now: datetime) -> Iterator[Found]:
    for mention in (one for one in kind.find(text) if kind.strength(one) >= LIKELY):
        with suppress(UnclearError):
            value, words = (
                kind.read(mention.words, Setting(now, text.lower())),
                mention.words.lower(),
            )
            info: dict[str, Any] = {"type": "value", "value": value}
            if kind.slot.type == "money":
                info["unit"] = unit = _named(words, CURRENCIES)
                info["value"] = round(float(value) * 100) if unit == "cent" else value
            elif kind.slot.type == "duration":
                info |= _duration(round(float(value) * 60), words)
            yield Found(mention.start, mention.end, info)


def _duration(seconds: int, words: str) -> dict[str, Any]:
    """In the finest unit that is said, or else the largest that fits."""
    fitting = [grain for grain in GRAINS if seconds % SECONDS[grain] == 0]
    grain = next((grain for grain in reversed(fitting) if grain[:3] in words), fitting[0])
    count = seconds // SECONDS[grain]
    return {
        "value": count,
        grain: count,
        "unit": grain,
        "normalized": {"value": seconds, "unit": "second"},
    }


def _named(words: str, names: dict[str, str], whole: bool = False) -> str:
    find = re.fullmatch if whole else re.search
    return next((name for pattern, name in names.items() if find(pattern, words)), "unknown")


def _entity(dimension: str, found: Found, text: str) -> Entity:
    info = found.info
    ends = {side: info.get(side, {}).get("value") for side in ("to", "from")}
    return {
        "start": found.start,
        "end": found.end,
        "text": text[found.start : found.end],
        "value": ends if info["type"] == "interval" else info["value"],
        "confidence": 1.0,
        "additional_info": info,
        "entity": dimension,
        "extractor": "DucklingEntityExtractor",
    }
