"""The words beside a value that say which slot it is for: "3 nights", "from Leeds"."""

import re

LEADS = {
    "from|leave|leaving|departing|departs?": "origin|from",
    "to|into|arrive (at|in)|get off at": "destination|to",
    "arriv\\w+( there)? (by|before)|(there|get in) by": "arrival",
    "after": "departure",
}
PLACE = re.compile(
    r"(?:(?<=\b[Ff]rom )|(?<=\bto )(?=the |[A-Z]))[^\W\d][\w'& -]*?"
    r"(?= (?:at|by|to|from|on|for|after|before|and|in|please|so)\b|[,.?!]|$)"
)
BY_THE_CLOCK = re.compile(r"\b(at|by|after|before|around|about|until|time( is| to)?) $")


def points_to(label: str, message: str, start: int, end: int) -> bool:
    before, after = message[:start].lower(), message[end:].lower()
    return bool(re.match(rf"[ -]?{re.escape(label.removesuffix('s'))}", after)) or any(
        re.search(rf"\b({lead}) (the |my )?$", before) and re.search(rf"\b({slots})\b", label)
        for lead, slots in LEADS.items()
    )


def is_led_as_a_time(message: str, start: int) -> bool:
    return bool(BY_THE_CLOCK.search(message[:start].lower()))
