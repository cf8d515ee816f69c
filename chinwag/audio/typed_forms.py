"""Whisper's spelling of what was dictated, as the user would have typed it."""

import re

from text_to_num import alpha2digit

# "4-8-2-1", "4, 8, 2, 1" and "A-N-N-A". Three numbers with commas may well be a list.
DICTATED = re.compile(
    r"(?<![\w-])(?:[A-Z\d](?:-[A-Z\d]){2,}|[A-Z\d](?:, [A-Z\d]){3,})(?![\w'-]|[.:,]\d)"
)
HALF_DAY = re.compile(r"(?<=\d) ?([AaPp])\.[Mm]\b(?:\.(?! [A-Z]))?")
DIGIT = "zero|oh|o|one|two|three|four|five|six|seven|eight|nine"
REPEATED = re.compile(rf"\b(double|triple|treble)[ -]({DIGIT})\b", re.I)
RECITED = re.compile(rf"\b(?:{DIGIT})(?:[-, ]+(?:{DIGIT})\b)+", re.I)
# No date is a phone number, and nor is a last group that counts something: "960 123, 4 people".
GROUPS = re.compile(
    r"(?<![\w.:/-])(?!\d\d-\d\d-\d{4})"
    r"\d+(?:(?:, | |-)\d+\b(?![.:/]\d| (?!please|thank|and|is)[a-z]))+"
)
PHONE_DIGITS, FEWEST_DIGITS = 10, 3


def as_typed(text: str, expects_digits: bool = False) -> str:
    """`expects_digits` if the bot has asked for a phone number."""
    if expects_digits and len(re.findall(r"\d", figures := _in_figures(text))) >= FEWEST_DIGITS:
        text = figures

    def joined(groups: re.Match[str]) -> str:
        digits = re.sub(r"\D", "", groups[0])
        is_phone = digits[0] == "0" and len(digits) >= PHONE_DIGITS
        return digits if expects_digits or is_phone else groups[0]

    text = DICTATED.sub(lambda found: re.sub(r"[-, ]", "", found[0]), GROUPS.sub(joined, text))
    return HALF_DAY.sub(lambda found: f" {found[1].lower()}m", text)


def _in_figures(text: str) -> str:
    text = REPEATED.sub(lambda at: " ".join([at[2]] * (2 + (at[1].lower() != "double"))), text)
    text = RECITED.sub(lambda run: re.sub(r"(?i)\boh?\b", "zero", run[0].replace("-", " ")), text)
    return str(alpha2digit(text, "en", threshold=0))
