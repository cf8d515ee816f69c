"""A column of dates as a spreadsheet saves it, in the habit of its own country."""

import re
from collections.abc import Collection
from contextlib import suppress
from datetime import datetime

DAY_FIRST, MONTH_FIRST = "%d %m %Y", "%m %d %Y"
PLAIN = ("%Y %m %d", "%d %b %Y", "%d %B %Y", "%b %d %Y", "%B %d %Y")
MIDNIGHT = re.compile(r" 0?0:00(:00)?$")


def iso_dates(cells: Collection[str]) -> dict[str, str]:
    """Those that are sure. 03/04/2027 is sure only beside a date like 25/04/2027."""
    day_first, month_first = _read(cells, DAY_FIRST), _read(cells, MONTH_FIRST)
    has_day_first = bool(day_first.keys() - month_first.keys())
    if has_day_first != bool(month_first.keys() - day_first.keys()):
        return _read(cells, *PLAIN) | (day_first if has_day_first else month_first)
    return _read(cells, *PLAIN) | dict(day_first.items() & month_first.items())


def _read(cells: Collection[str], *forms: str) -> dict[str, str]:
    dates = {}
    for cell in cells:
        words = re.sub(r"[-/., ]+", " ", MIDNIGHT.sub("", cell.strip()))
        for form in forms:
            with suppress(ValueError):
                dates[cell] = datetime.strptime(words, form).date().isoformat()
                break
    return dates
