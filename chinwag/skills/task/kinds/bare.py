"""Numbers that stand by themselves, and are no part of an address, phone number, date or code."""

import re

from chinwag.skills.task.kinds.date import dates_in
from chinwag.skills.task.kinds.email import ADDRESS_LIKE
from chinwag.skills.task.kinds.numerals import END, MINUS, QUANTITY, START
from chinwag.skills.task.kinds.phone import is_surely_a_phone, phones_in
from chinwag.skills.task.kinds.text import Mention, blanked, spans

CODE = (
    r"(?<![\w-])(?:(?!x\d+\b)[a-z]+-?\d[\w-]*|\d+-?[a-z]+-?\d[\w-]*|\d+(?:-\d+){2,}"
    r"|\d+-[a-z]{1,2}\b|(?<!\d[,.])0\d{2,}\b)|https?://\S+"
)
# What may touch a number, as in "12kg". Any other letters make it a code.
MEASURE = (
    "x|ppl|pp|pax|people|persons?|guests?|adults?|kids?|nights?|days?|weeks?|months?|years?|yrs?|yo"
    "|hours?|hrs?|mins?|pcs?|kgs?|kilos?|g|mg|lbs?|oz|[mck]?m|miles?|ft|inch(?:es)?|ml|l|litres?"
    "|[mgt]b|kwh?|deg(?:rees)?|c|f|stars?|beds?|ish"
)
NUMERAL = (
    rf"(?:{START}|(?<=\bx)(?=\d))(?!grand\b)(?:{MINUS}|(?<!\w\.)|(?!\.))(?=[\w.]){QUANTITY}{END}"
    rf"(?=(?:{MEASURE})?(?!\w))(?! ?(?:[ap]\.?m|o'? ?clock)\b)"
)


def without_contacts(text: str) -> str:
    text = blanked(text, spans(ADDRESS_LIKE, text))
    return blanked(text, [found for found in phones_in(text) if is_surely_a_phone(found.words)])


def unclaimed(text: str) -> str:
    text = without_contacts(text)
    return blanked(text, dates_in(text))


def numerals_in(text: str, asked: bool) -> list[Mention]:
    found = spans(NUMERAL, text)
    is_all = len(found) == 1 and found[0].words == text.strip(" .!?")
    if not found or (asked and is_all and not re.match(r"0\d{6}", found[0].words)):
        return found
    text = unclaimed(text)
    return spans(NUMERAL, blanked(text, spans(CODE, text)))
