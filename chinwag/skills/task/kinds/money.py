"""Amounts of money, stored as a number in the slot's currency."""

import re
from collections.abc import Iterator
from datetime import date
from decimal import Decimal

from chinwag.config.schema import Slot
from chinwag.skills.task.kinds.bare import numerals_in
from chinwag.skills.task.kinds.base import BARE, CERTAIN, Kind, Setting, UnclearError, Value
from chinwag.skills.task.kinds.numerals import (
    END,
    MINUS,
    QUANTITY,
    SMALL,
    START,
    as_stored,
    read_quantity,
)
from chinwag.skills.task.kinds.text import CLAUSE_END, Mention, folded, spans

# The words for each currency. A word such as "dollars" may serve several.
DOLLARS = r"\$|dollars?|bucks?|cents?|¢"
CURRENCIES = {
    "gbp": "£|pounds?|quids?|pence|p", "usd": rf"us\$|{DOLLARS}", "eur": "€|euros?|cents?",
    "cad": rf"ca?\$|{DOLLARS}", "aud": rf"au?\$|{DOLLARS}", "nzd": rf"nz\$|{DOLLARS}",
    "jpy": "¥|yen", "cny": "¥|yuan", "inr": "₹|rupees?", "chf": "francs?",
}  # fmt: skip
SIGN = rf"(?:us|ca?|au?|nz)?\$|[£€¥₹]|{'|'.join(CURRENCIES)}"
NAME = "pounds?|quids?|dollars?|bucks?|euros?|yen|yuan|rupees?|francs?"
COIN = "pence|p|cents?|¢"
SIGNS = {"gbp": "£", "usd": "$", "eur": "€"}
NOTES = {"fiver": 5, "tenner": 10}


class Money(Kind):
    hint = "money_hint"
    limit_example = "20"

    def __init__(self, name: str, slot: Slot) -> None:
        super().__init__(name, slot)
        self._sign = (slot.currency or "").strip()
        sign = f"{SIGN}|{re.escape(folded(self._sign))}" if self._sign else SIGN
        self._marked = (
            rf"{START}(?P<minus>{MINUS})?(?:(?P<before>{sign}) ?(?P<minus_too>-)?)?"
            rf"(?:(?:a )?(?P<note>fiver|tenner)|(?=[\w.])(?P<amount>{QUANTITY}|a(?= (?:{NAME}))"
            rf"|a couple(?: of)?){END}(?P<million>(?(before)m))?"
            rf"(?: ?(?P<coin>{COIN})(?!\.m)| ?(?P<after>{NAME}|(?:{sign})(?! ?\d))"
            r"|(?(before)|(?!)))"
            rf"(?:(?P<and> and)? (?P<change>\d\d?|{SMALL})"
            rf"(?: ?(?:{COIN})|(?(and)(?!)|{CLAUSE_END})))?)(?!\w)"
        )

    def candidates(self, text: str, asked: bool) -> Iterator[Mention]:
        yield from spans(self._marked, text)
        yield from numerals_in(text, asked)

    def strength(self, mention: Mention) -> float:
        words = folded(mention.words)
        return CERTAIN if re.fullmatch(self._marked, words) or "grand" in words else BARE

    def read(self, words: str, setting: Setting) -> Value:
        words = self.only(words)
        if found := re.fullmatch(self._marked, words):
            amount, is_negative = self._amount(found), bool(found["minus"] or found["minus_too"])
        else:
            size = re.sub(f"^{MINUS}", "", words)
            amount, is_negative = read_quantity(size), size != words
        stored = as_stored(-amount if is_negative else amount)
        if self.slot.decimals is False and isinstance(stored, float):
            raise UnclearError("money_whole")
        if amount != round(amount, 2):
            raise UnclearError(self.hint)
        return stored

    def check(self, value: Value, setting: Setting) -> None:
        super().check(value, setting)
        if self.slot.min is None and float(value) < 0:
            raise UnclearError("money_min", limit=self.worded(0))

    def worded(self, value: Value, today: date | None = None) -> str:
        digits = f"{abs(float(value)):,.2f}".removesuffix(".00")
        sign = SIGNS.get(self._sign.lower(), self._sign)
        gap = " " if sign[-1:].isalpha() else ""
        return f"{'-' if float(value) < 0 else ''}{sign}{gap}{digits}"

    def _amount(self, found: re.Match[str]) -> Decimal:
        for word in filter(None, found.group("before", "after", "coin")):
            if self._sign and not _currencies(word) & _currencies(folded(self._sign)):
                raise UnclearError("money_currency", currency=self._sign)
        if found["note"]:
            return Decimal(NOTES[found["note"]])
        amount = read_quantity(found["amount"]) * (10**6 if found["million"] else 1)
        change = read_quantity(found["change"] or "0") / 100
        return amount / 100 if found["coin"] and not found["before"] else amount + change


def _currencies(word: str) -> set[str]:
    """Those that the word can mean."""
    return {code for code, words in CURRENCIES.items() if re.fullmatch(words, word)} or {word}
