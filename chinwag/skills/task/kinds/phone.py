"""Phone numbers, stored as digits with any leading plus."""

import re
from collections.abc import Iterator

from chinwag.skills.task.kinds.base import BARE, CERTAIN, Kind, Setting, UnclearError, Value
from chinwag.skills.task.kinds.days import IN_FIGURES
from chinwag.skills.task.kinds.text import Mention, blanked, folded, spans

FEWEST, MOST = 7, 15
GROUPS = (
    r"(?<![\w+@/£$€-])(?<!\d[.,:])(?:\+? ?\d(?: \d){6,}"
    r"|(?:\+ ?\d+|\(\+?\d+\) ?\d*|1(?=[ .-]\(?\d{3}\b)|\d{2,})"
    # A lone digit belongs only in the middle, so that "07700 900123 4 people" keeps its 4.
    r"(?:[ .-]?\(\d+\) ?\d*|(?:[ .-]| - )\d{2,}(?! (?:people|guests|[ap]m)\b)"
    r"|[ .-]\d(?=[ .-]\d\d))*"
    r")(?<! )(?![\w@]|[:/]\d)"
)


def phones_in(text: str, asked: bool = False) -> list[Mention]:
    """An answer may be too short or too long, so that it can be refused with a reason."""
    groups = spans(GROUPS, blanked(text, spans(rf"\b(?:{IN_FIGURES})\b", text)))
    groups = [Mention(at.end - len(at.words.lstrip()), at.end, at.words.lstrip()) for at in groups]
    fitting = [found for found in groups if FEWEST <= len(_digits(found.words)) <= MOST]
    return fitting or [found for found in groups if asked and len(_digits(found.words)) > 2]


def is_surely_a_phone(words: str) -> bool:
    """Other runs of digits may be amounts, or several numbers in a row."""
    count = len(_digits(words))
    is_shaped = count >= 10 or re.match(r"[+(0]|\d{3}-\d{4}(?<!00)$", words)
    return bool(is_shaped) and FEWEST <= count <= MOST


class Phone(Kind):
    hint = "phone_hint"

    def candidates(self, text: str, asked: bool) -> Iterator[Mention]:
        yield from phones_in(text, asked)

    def strength(self, mention: Mention) -> float:
        return CERTAIN if is_surely_a_phone(folded(mention.words)) else BARE

    def read(self, words: str, setting: Setting) -> Value:
        words = self.only(words)
        digits = _digits(words)
        if not FEWEST <= len(digits) <= MOST:
            raise UnclearError("phone_short" if len(digits) < FEWEST else "phone_long")
        return f"+{digits}" if "+" in words else digits


def _digits(words: str) -> str:
    dialled = words.replace("(0)", "") if "+" in words else words  # as in +44 (0)20
    return "".join(str(int(digit)) for digit in re.findall(r"\d", dialled))
