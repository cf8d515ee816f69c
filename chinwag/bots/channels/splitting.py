"""Cuts a reply that is too long for one of a channel's messages."""

import re
from bisect import bisect_right
from collections.abc import Callable

BREAKS = (re.compile(r"\n\s*\n"), re.compile(r"\n"), re.compile(r"\s"))  # the best first


def split(text: str, limit: int, size: Callable[[str], int] = len) -> list[str]:
    """Parts whose `size` is within `limit`. None is blank, so a blank text has no parts.

    Only the white space around a part is lost. `size` must count each character as 1 or more.
    """
    parts, rest = [], text.strip()
    while rest:
        end = _end_of_part(rest, limit, size)
        parts.append(rest[:end].rstrip())
        rest = rest[end:].lstrip()
    return parts


def utf16_units(text: str) -> int:
    return len(text.encode("utf-16-le", "replace")) // 2


def _end_of_part(text: str, limit: int, size: Callable[[str], int]) -> int:
    ends = range(1, min(len(text), limit) + 1)
    fitting = max(1, bisect_right(ends, limit, key=lambda end: size(text[:end])))
    if fitting == len(text):
        return fitting
    for pattern in BREAKS:
        # Two more, so that a break which begins right after the last character is seen.
        starts = [found.start() for found in pattern.finditer(text, 0, fitting + 2)]
        if usable := [start for start in starts if start <= fitting]:
            return usable[-1]
    return fitting
