"""Finds choices that a message rules out, as in "anything but Italian"."""

import re

from chinwag.skills.task.catalogue import Catalogue

NEGATION = (
    r"\b((?<!why )not|isn'?t|aren'?t|except|anything but|hate|don'?t (like|want|fancy|need))"
    r"( (in|a|an|the|too|any|more|another|that))* "
)


def ruled_out(message: str, catalogue: Catalogue) -> dict[str, list[str]]:
    text = message.lower().replace("\u2019", "'")
    starts = {found.end() for found in re.finditer(NEGATION, text)}
    found = {
        slot: [
            value
            for mention, value in catalogue.lexicons[slot].find(text)
            if mention.start in starts
        ]
        for slot in catalogue.filters
        if starts and slot in catalogue.lexicons
    }
    # "I don't need a hotel" rules out no kind of hotel.
    return {
        slot: kept
        for slot, values in found.items()
        if (kept := [v for v in values if v != catalogue.name])
    }
