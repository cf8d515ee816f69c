"""Whisper's spelling of what was dictated, as the user would have typed it."""

import re

# "4-8-2-1", "4, 8, 2, 1" and "A-N-N-A". Three numbers with commas may well be a list.
DICTATED = re.compile(
    r"(?<![\w-])(?:[A-Z\d](?:-[A-Z\d]){2,}|[A-Z\d](?:, [A-Z\d]){3,})(?![\w'-]|[.:,]\d)"
)
HALF_DAY = re.compile(r"(?<=\d) ?([ap])\.m\b\.?(?! [A-Z])", re.IGNORECASE)


def as_typed(text: str) -> str:
    text = DICTATED.sub(lambda found: re.sub(r"[-, ]", "", found[0]), text)
    return HALF_DAY.sub(lambda found: f" {found[1].lower()}m", text)
