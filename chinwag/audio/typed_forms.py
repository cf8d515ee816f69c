"""Whisper's spelling of what was dictated, as the user would have typed it."""

import re

from rapidfuzz import fuzz
from text_to_num import alpha2digit

# "4-8-2-1", "4, 8, 2, 1" and "A-N-N-A". Three numbers with commas may well be a list.
DICTATED = re.compile(
    r"(?<![\w-])(?:[A-Z\d](?:-[A-Z\d]){2,}|[A-Z\d](?:, [A-Z\d]){3,})(?![\w'-]|[.:,]\d)"
)
SPELT = re.compile(
    r"(?:(?P<said>.*?)[,.]?(?: (?:[Tt]hat's|[Ss]pel(?:t|led))(?: spel(?:t|led))?)? )??"
    r"(?P<letters>[A-Z](?:(?:-|[,.] ?)?[A-Z]){2,})\.?"
)
FILLER = re.compile(r"(?i)(?:,|^) ?\b(?:u+m+|u+h+|er|erm)\b(?![-'])(?:,|\.\.\.)?")
HALF_DAY = re.compile(r"(?<=\d) ?([AaPp])\.[Mm]\b(?:\.(?! [A-Z]))?")
DIGIT = "zero|oh|o|one|two|three|four|five|six|seven|eight|nine"
REPEATED = re.compile(rf"\b(double|triple|treble)[ -]({DIGIT})\b", re.I)
RECITED = re.compile(rf"\b(?:{DIGIT})(?:[-, ]+(?:{DIGIT})\b)+", re.I)
# A group is part of the number unless it begins a time or a date, or is short and counts something.
GROUPS = re.compile(
    r"(?<![\w.:/-])(?!\d\d-\d\d-\d{4})\d+(?:(?!, \d\d? (?!please|thank)[a-z])(?:, | |-)\d+\b"
    r"(?![.:/]\d| (?:[ap]\.?m\b|people|jan|feb|mar|apr|may|ju[nl]|aug|sep|oct|nov|dec)))+",
    re.I,
)
PHONE_DIGITS, FEWEST_DIGITS = 10, 3


def as_typed(text: str, asked_for: str | None = None) -> str:
    """`asked_for` is the type of any slot that the bot has asked about."""
    text, expects_digits = FILLER.sub("", text).strip() or text, asked_for == "phone"
    if asked_for == "name":
        text = _as_spelt(text)
    elif asked_for == "text":  # the last stop is Whisper's, and not for the cake
        text = text.rstrip(".!")
    if expects_digits and len(re.findall(r"\d", figures := _in_figures(text))) >= FEWEST_DIGITS:
        text = figures

    def joined(groups: re.Match[str]) -> str:
        digits = re.sub(r"\D", "", groups[0])
        is_phone = digits[0] == "0" and len(digits) >= PHONE_DIGITS
        return digits if expects_digits or is_phone else groups[0]

    text = DICTATED.sub(lambda found: re.sub(r"[-, ]", "", found[0]), GROUPS.sub(joined, text))
    return HALF_DAY.sub(lambda found: f" {found[1].lower()}m", text)


def _as_spelt(text: str) -> str:
    """In "Ann Kovalchik, that's K-O-W-A-L-C-Z-Y-K", the spelling replaces the name most like it."""
    if not (found := SPELT.fullmatch(text)):
        return text
    said, spelt = found["said"] or "", re.sub(r"\W", "", found["letters"]).title()
    names = [word for word in re.findall(r"\b[A-Z][a-z]+\b(?!')", said) if word not in ("My", "It")]
    meant = max(reversed(names), key=lambda name: fuzz.ratio(name, spelt), default=None)
    return said.replace(meant, spelt) if meant else f"{said} {spelt}".strip()


def _in_figures(text: str) -> str:
    text = REPEATED.sub(lambda at: " ".join([at[2]] * (2 + (at[1].lower() != "double"))), text)
    text = RECITED.sub(lambda run: re.sub(r"(?i)\boh?\b", "zero", run[0].replace("-", " ")), text)
    return str(alpha2digit(text, "en", threshold=0))
