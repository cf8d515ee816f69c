"""Quantities in digits and in words, which the other types are built from."""

import re
from decimal import Decimal

from text_to_num import alpha2digit

from chinwag.skills.task.kinds.base import UnclearError

UNIT = "one|two|three|four|five|six|seven|eight|nine"
TEEN = "ten|eleven|twelve|(?:thir|four|fif|six|seven|eigh|nine)teen"
TENS = "(?:twen|thir|for|fif|six|seven|eigh|nine)ty"
SMALL = rf"(?:{TENS}(?:[ -](?:{UNIT}))?|{TEEN}|{UNIT}|zero)\b"
SCALE = r"(?:hundred|thousand|million)\b"
SPELT = rf"(?:{SMALL}|a(?= {SCALE})|(?={SCALE}))(?: ?{SCALE}(?: (?:and )?{SMALL})?)*"
DECIMAL_COMMA = r"(?:\d{1,3}(?:\.\d{3})+|(?<!\d,)\d+),\d\d?(?!,?\d)"
DIGITS = rf"{DECIMAL_COMMA}|\d{{1,3}}(?:,\d\d)*(?:,\d{{3}})+(?!\d)(?:\.\d+)?|\d*\.\d+|\d+"
FRACTIONS = {
    "and a half": "0.5", "and a quarter": "0.25", "three quarters": "0.75", "quarter": "0.25",
    "half": "0.5", "1/2": "0.5", "1/4": "0.25", "3/4": "0.75", "½": "0.5", "¼": "0.25", "¾": "0.75",
}  # fmt: skip
FACTORS = {"k": 1000, "grand": 1000, "dozen": 12, "hundred": 100, "thousand": 1000}
FACTORS |= {"million": 10**6}
FRACTION = "(?:[13]/[24](?![/\\d])|[½¼¾])"
QUANTITY = (
    rf"(?:(?:half (?:an? )?|a )?(?:dozen|grand)\b|half a {SCALE}|{FRACTION}"
    rf"|(?:{DIGITS}|{SPELT})(?: point(?: (?:\d+|oh\b|{SMALL}))+| and a (?:half|quarter)"
    rf"| ?{FRACTION})?(?:(?:k| (?:{'|'.join(FACTORS)}))\b)?)"
)
MINUS = r"(?:(?<![\w-])-|minus |negative )"
# Not in the middle of a word, a clock time or another number.
START = r"(?<![\w/])(?<!\d[:.])"
END = r"(?![:./]?\d)"
MOST_DIGITS = 15  # what a float, and so JSON, holds exactly


def read_number(words: str) -> int:
    digits = alpha2digit(words, "en", 0)
    if not re.fullmatch(r"-?\d{1,9}", digits):
        raise UnclearError("number_whole")
    return int(digits)


def read_quantity(words: str) -> Decimal:
    """Of lower-case words that match `QUANTITY`, or are "a", "a couple of" or "half an"."""
    words = re.sub(r"(?: of)?(?: an?)?$", "", words.strip())
    if words in ("", "a", "an"):
        return Decimal(1)
    if words.endswith(("couple", "pair")):
        return Decimal(2)
    if scaled := re.fullmatch(rf"(.*?) ?({'|'.join(FACTORS)})", words):
        is_spelt = re.fullmatch(SPELT, words)  # "a thousand two hundred" is no multiple of 100
        if not is_spelt:
            return read_quantity(scaled[1]) * FACTORS[scaled[2]]
    if mixed := re.fullmatch(rf"(.*?) ?({'|'.join(FRACTIONS)})", words):
        whole = read_quantity(mixed[1]) if mixed[1] not in ("", "a") else 0
        return whole + Decimal(FRACTIONS[mixed[2]])
    return _decimal(words)


def as_stored(quantity: Decimal) -> int | float:
    if abs(quantity) >= 10**MOST_DIGITS:
        raise UnclearError("number_huge")
    return int(quantity) if quantity == int(quantity) else float(quantity)


def _decimal(words: str) -> Decimal:
    if re.fullmatch(DECIMAL_COMMA, words):
        words = words.replace(".", "").replace(",", ".")
    whole, _, places = re.sub(r"^a ", "one ", words).replace(",", "").partition(" point ")
    digits = alpha2digit(whole, "en", 0)
    if places:
        digits += "." + alpha2digit(places.replace("oh", "zero"), "en", 0).replace(" ", "")
    if not re.fullmatch(r"\d*\.?\d+", digits):
        raise UnclearError("number_hint")
    if len(digits) > 2 * MOST_DIGITS:
        raise UnclearError("number_huge")
    return Decimal(digits)
