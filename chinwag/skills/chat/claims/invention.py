"""Numbers, dates and names that a generated reply did not get from the conversation."""

import re

from chinwag.knowledge.abuse import plain
from chinwag.skills.chat.claims.personal import FIRST_NAMES

_UNITS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
    " sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_SAME_AS = {
    **{word: str(value) for value, word in enumerate(_UNITS.split())},
    **{word: str(value * 10) for value, word in enumerate(_TENS.split(), start=2)},
    "$": "dollars",
    "bucks": "dollars",
    "£": "pounds",
    "quid": "pounds",
    "€": "euros",
    "%": "percent",
    "french": "france",
    "spanish": "spain",
    "greek": "greece",
    "uk": "britain",
    "british": "britain",
    "english": "england",
    "irish": "ireland",
    "scottish": "scotland",
    "welsh": "wales",
    "thai": "thailand",
    "swiss": "switzerland",
    "portuguese": "portugal",
    "xmas": "christmas",
}
_FACT_WORDS = """
    hundred thousand million billion dozen dollars pounds euros percent pm noon midnight monday
    tuesday wednesday thursday friday saturday sunday january february april june july august
    september october november december
"""
_FACTS = frozenset(_FACT_WORDS.split())
_NO_NAMES = frozenset(["i", "im", "id", "ill", "ive", "ok", "tv", "ai", "gp", "diy", "t", "lol"])

_TOKEN = re.compile(r"\d+(?:[:.,]\d+)*|[^\W\d_]+|[$£€%]")
_FIGURE_OF_SPEECH = re.compile(
    r"\b(?:one or two|or two|(?:you|the|those|these) two|two of you|the three of you"
    r"|(?:five|ten) minutes|one(?! (?:oclock|am|pm|dollar|pound|euro|hundred|thousand|million)))\b"
)
_WORD_OR_STOP = re.compile(r"[^\W\d_]+(?:['\u2019][a-z]+)?|[.!?\n]")
_QUOTED = re.compile(r'["\u201c]([^"\u201c\u201d]{1,80})["\u201d]')
_ENDINGS = ("s", "n", "an", "ian", "ese", "ish", "i", "y", "a", "o", "e", "en")


def invents(reply: str, heard: str) -> bool:
    """Whether `reply` holds a number, price, time, date, name or title that `heard` does not."""
    counted = _tokens(_FIGURE_OF_SPEECH.sub("", plain(reply)))
    facts = {token for token in counted if token[0].isdigit() or token in _FACTS}
    names = _tokens(" ".join([*_names(reply), *_QUOTED.findall(reply)])) - _NO_NAMES
    if not facts and not names:
        return False
    known = _tokens(heard)
    known |= {token.removesuffix("s") for token in known} | {f"{token}s" for token in known}
    if not facts <= known:
        return True
    stems = {stem for token in known for stem in _stems(token)} if names - known else set()
    return any(stems.isdisjoint(_stems(name)) for name in names - known)


def _tokens(text: str) -> set[str]:
    words = _TOKEN.findall(plain(text))
    return {_SAME_AS.get(word, word).replace(",", "").removesuffix(":00") for word in words}


def _names(reply: str) -> list[str]:
    words = _WORD_OR_STOP.findall(reply)
    return [
        word
        for before, word in zip([".", *words], words, strict=False)
        if not word.islower()
        and word not in ".!?\n"
        and (before not in ".!?\n" or word.lower() in FIRST_NAMES)
    ]


def _stems(word: str) -> set[str]:
    """Enough for Italy to meet Italian."""
    return {word, *(stem for end in _ENDINGS if len(stem := word.removesuffix(end)) > 3)}
