"""What a table's cell says: its tidy text, what it equals, and how much it is."""

import re
import unicodedata
from datetime import date
from functools import lru_cache

UNKNOWN = {"", "?", "n/a", "N/A", "#N/A", "NaN", "NULL"}
ALIKE = {"yes": ("yes", "true", "y", "1"), "no": ("no", "false", "n", "0")}
UNSEEN = re.compile(r"\x1b\[[0-9;]*m|[\x00-\x08\x0e-\x1f\x7f\xad\u200b\u200e\u200f\ufeff]")
ACCENTS = re.compile(r"[\u0300-\u036f]")
# As spreadsheets save them: 6:05:00 PM for 18:05, 4.0 for 4, and a date with its midnight.
CLOCK = re.compile(r"(\d\d?)(?::(\d\d)(?::\d\d)?|(?= ?[ap]m)) ?(?:([ap])m)?", re.IGNORECASE)
PADDED = re.compile(r"(\d+)[.,]0|(\d{4}-\d\d-\d\d)[ T]00:00(?::00(?:\.0+)?)?")
MOMENT = re.compile(r"(\d\d?):([0-5]\d)|\d{4}-\d\d-\d\d")
CURRENCY = r"[£$€¥₹]|(?:US|[ACR])\$|(?:GBP|USD|EUR|CHF|CAD|AUD|INR|JPY)\b"
QUANTITY = re.compile(
    rf"(?P<minus>-?)(?:(?:{CURRENCY}) ?)?(?P<inner_minus>-?)(?P<digits>\.?\d(?:[\d.,' ]*\d)?)"
    rf" ?(?:{CURRENCY})?(?P<unit>\D*)"
)
CHANGES_THE_NUMBER = re.compile(r"-$|(?:k|bn|thousand|million|billion)\b", re.IGNORECASE)
DECIMAL_POINT = re.compile(r"(\d*|[1-9]\d{0,2}(?:[,' ]\d{3})+)(?:\.(\d+))?")
DECIMAL_COMMA = re.compile(r"(\d+|[1-9]\d{0,2}(?:[.' ]\d{3})+)(?:,(\d+))?")
# Letters and digits, with the marks that tell 1.5 from 15, -3 from 3 and C++ from C.
TELLING = re.compile(r"[^\W_]+|(?<=\d)\.(?=\d)|(?<!\w)-(?=\d)|(?<=\w)[+#]+(?!\w)|(?<=\w)-$")
BETWEEN_DIGITS = re.compile(r"(?<=\d)[\W_]+(?=\d)")


@lru_cache(8192)
def squashed(text: str) -> str:
    """Letters and digits only, so that "Entrance fee" and "entrancefee" are the same."""
    return re.sub(r"[\W_]", "", text.casefold())


def folded(text: str) -> str:
    """In lower case and without accents."""
    if text.isascii():
        return text.lower()
    return ACCENTS.sub("", unicodedata.normalize("NFKD", text.casefold()))


def tidied(cell: str) -> str:
    """The cell as it is shown. One such as "?" or "n/a" becomes empty."""
    if not (cell.isascii() and cell.isprintable()):
        cell = UNSEEN.sub("", unicodedata.normalize("NFC", cell)).replace("\u2212", "-")
    text = " ".join(cell.split())
    if not text[:1].isdigit():
        return "" if text in UNKNOWN else text
    if clock := CLOCK.fullmatch(text):
        hour = int(clock[1]) % 12 + 12 * (clock[3].lower() == "p") if clock[3] else int(clock[1])
        return f"{hour:02}:{clock[2] or '00'}"
    padded = PADDED.fullmatch(text)
    return padded[1] or padded[2] if padded else text


def identity(cell: str) -> str:
    """The same for tidy cells that are equal. A code such as 007 is not the number 7."""
    if (letters := cell.replace(" ", "")).isalpha() or cell.isdigit():
        return folded(letters)
    if (found := quantity(cell)) and not found[1]:
        return found[0]
    text = folded(cell)
    return "".join(TELLING.findall(BETWEEN_DIGITS.sub(".", text))) or text


def quantity(cell: str) -> tuple[str, str] | None:
    """The one number in a tidy cell and the words after it: ("40", "a night") for "£40 a night"."""
    if not (found := QUANTITY.fullmatch(cell)):
        return None
    digits, unit = found["digits"], found["unit"].strip()
    styles = (DECIMAL_COMMA, DECIMAL_POINT) if cell[-1] == "€" else (DECIMAL_POINT, DECIMAL_COMMA)
    parts = styles[0].fullmatch(digits) or styles[1].fullmatch(digits)
    if not parts or CHANGES_THE_NUMBER.match(unit):
        return None
    whole = parts[1] if parts[1].isdigit() else re.sub(r"\D", "", parts[1])
    number = f"{whole.lstrip('0') or 0}.{parts[2] or ''}".rstrip("0").rstrip(".")
    return (found["minus"] or found["inner_minus"]) + number, unit


def amount(cell: str | float) -> float | None:
    """A number or a sum of money, HH:MM as minutes, or an ISO date as its ordinal."""
    if not isinstance(cell, str):
        return float(cell)
    measured = measure(tidied(cell))
    return measured[0] if measured else None


def measure(cell: str) -> tuple[float, str] | None:
    """A tidy cell's amount, and what it is in: "time", "date", a unit such as "kg", or nothing."""
    if moment := MOMENT.fullmatch(cell):
        if moment[1]:
            return int(moment[1]) * 60.0 + int(moment[2]), "time"
        try:
            return float(date.fromisoformat(cell).toordinal()), "date"
        except ValueError:
            return None
    if found := quantity(cell):
        return float(found[0]), squashed(found[1]).removesuffix("s") or squashed(found[1])
    return (0.0, "") if cell.lower() == "free" else None
