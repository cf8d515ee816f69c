"""Finds values that a message rules out in so many words, as in "anything but Italian"."""

import re

from chinwag.skills.task.catalogue import Catalogue

NEGATION = re.compile(
    r"\b(not ((so|too|very|that|really) )?(keen on|into|a (big )?fan of)|(?<!why )not|isn'?t"
    r"|aren'?t|except|anything but|other than|apart from|hate|without|instead of|rather than"
    r"|(don'?t|do not)( really)? (like|want|fancy|need)|can(no|')?t (do|make))"
    r"( (in|on|at|for|a|an|the|too|any|more|another|that))* "
)


def negated_places(text: str) -> set[int]:
    """Where, in lower-case `text`, a value would be ruled out if it began there."""
    return {found.end() for found in NEGATION.finditer(text.replace("\u2019", "'"))}


def ruled_out(message: str, catalogue: Catalogue) -> dict[str, list[str]]:
    text = message.lower()
    starts = negated_places(text)
    found = {
        slot: [
            value
            for mention, value in catalogue.lexicons[slot].find(text)
            # "I don't need a hotel" rules out no kind of hotel.
            if mention.start in starts and value != catalogue.name
        ]
        for slot in catalogue.filters
        if starts and slot in catalogue.lexicons
    }
    return {slot: values for slot, values in found.items() if values}
