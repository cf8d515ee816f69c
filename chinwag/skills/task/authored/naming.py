"""Whether words that nobody asked for are a name. Without capitals, little tells."""

import re
from functools import cache

import numpy as np

from chinwag.knowledge.spelling import is_common
from chinwag.models.adapter import Array
from chinwag.models.reader import Reading
from chinwag.models.sentences import sentence_encoder
from chinwag.skills.task.authored.spotting import SURE_OF_VALUE, Spot
from chinwag.skills.task.kinds import Kind
from chinwag.skills.task.words import content_words

ANNOUNCES = re.compile(r"\b(name'?s|name is|it'?s under|(by|aside) for) $", re.IGNORECASE)
SOME_NAMES = ("john", "mary", "smith", "ahmed", "priya", "chen", "emma", "garcia")
LIKE_A_NAME = 0.42


def is_announced(text: str, start: int) -> bool:
    return bool(ANNOUNCES.search(text[:start]))


def is_no_name(spot: Spot, text: str, kind: Kind, choices: list[Spot], reading: Reading) -> bool:
    if not spot.words.islower():
        return False
    before, words = text[: spot.start].lower(), spot.words.split()
    uses_capitals = re.search(r" [A-Z][a-z]", text)
    is_qualified = any(choice.end + 1 == spot.start for choice in choices)  # "passport pics"
    is_a_purpose = before.endswith("for ") and kind.is_about("name|who")  # "a plant for shade"
    return bool(
        re.search(r"\ban? $", before)
        or (uses_capitals and reading.is_value(spot.span) < SURE_OF_VALUE)
        or (len(words) == 1 and (is_qualified or (is_a_purpose and _is_everyday(spot.words))))
        or len(content_words(spot.words)) + 1 < len(words) + (" and " in spot.words)
    )


def _is_everyday(word: str) -> bool:
    return is_common(word) and bool(sentence_encoder().vector(word) @ _typical_name() < LIKE_A_NAME)


@cache
def _typical_name() -> Array:
    total = np.sum([sentence_encoder().vector(name) for name in SOME_NAMES], axis=0)
    return np.asarray(total / np.linalg.norm(total))
