"""The words that carry meaning, for matching a message to what the author wrote."""

import re

STOP_WORDS = frozenset(
    """a about again all also am an and any anything are as at be been but by can could d did do
    does for from get give got had has have he her here his how i if in into is it its just let
    like ll m many may me much my need needs no not of ok okay on one or our please pls plz re s
    shall she should so t that the their them then there these they this to too us ve want wants
    was we were what when where which who why will with would yes you your""".split()  # noqa: SIM905
)
SAME_WORD = {
    **dict.fromkeys(("children", "kid", "kids", "toddler", "toddlers", "baby", "babies"), "child"),
    **dict.fromkeys(("person", "persons", "ppl", "pax", "guest", "guests"), "people"),
    **dict.fromkeys(("grown", "grownup", "grownups"), "adult"),
    **dict.fromkeys(("ltr", "ltrs", "liter", "liters"), "litre"), "kg": "kilo", "kgs": "kilo",
    "ref": "reference", "msg": "message", "qty": "quantity", "mobile": "phone", "dob": "birth",
}  # fmt: skip


def words_in(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text).lower())


def content_words(text: str) -> list[str]:
    return [word for word in words_in(text) if word not in STOP_WORDS]


def stem(word: str) -> str:
    return re.sub(r"(?<=...)(ies|ing|ed|es|s|e|y)$", "", SAME_WORD.get(word, word))[:6]


def stems(text: str) -> set[str]:
    return set(map(stem, content_words(text)))
