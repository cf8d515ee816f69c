"""Reads "from the hotel to the restaurant". Too few labelled turns say it for a model to learn."""

import re

from chinwag.skills.task.agenda import SAME_AS
from chinwag.training.tasks.said import Said

PLACES = {
    "hotel": "hotel|guest ?house|lodge",
    "restaurant": "restaurant|gastropub|dinner",
    "attraction": "attraction|museum|college|park|theat(?:re|er)"
    "|(?:night ?)?club|church|pool|gallery|cinema|boat",
}
PLACE = rf"(?:the |my |our |that )?({'|'.join(PLACES.values())})\b"
ROLES = {
    "departure": rf"\b(?:from|leave|leaving|depart|up at|between) {PLACE}",
    "destination": rf"\b(?:to|arrives? at|arriving at|be at|reach|between .* and) {PLACE}",
}
IN_TIME = (
    r"(by|for|before|make) (the |my |our |that )?(time of \w+ )?(dinner )?(booked|reserv|booking)"
)
BOTH_PLACES = (
    r"between (the |these |those )?(two|2|both|them|places|locations)|commute\b(?! from| between)"
)


def borrowed_values(said: Said) -> dict[str, str]:
    visited = [task for task in said.tasks if task in PLACES]
    values = {}
    if re.search(BOTH_PLACES, said.message) and len(visited) > 1:
        values = dict(zip(ROLES, visited[-2:], strict=True))
    for slot, pattern in ROLES.items():
        if found := re.search(pattern, said.message):
            values[slot] = next(
                task for task, words in PLACES.items() if re.fullmatch(words, found[1])
            )
    if re.search(IN_TIME, said.message):
        values["arriveby"] = "restaurant"
    return {slot: SAME_AS + task for slot, task in values.items() if task in visited}
