"""Which of a bot's names a transcript may have misspelt, as "walk war" does "Wok Wharf"."""

import re
from collections.abc import Iterable

from rapidfuzz import fuzz, process

CONFUSED = str.maketrans("bdgcqvznyeiou", "ptkkkfsmaaaaa", "h")
SHORTEST, ALIKE, MOST = 6, 72, 3


class Soundalikes:
    def __init__(self, phrases: Iterable[str]) -> None:
        self._sounds = {one: sound for one in phrases if len(sound := _sound(one)) >= SHORTEST}

    def within(self, text: str) -> list[str]:
        """The likeliest few of those that it does not spell."""
        sound = _sound(text)
        found = process.extract(
            sound, self._sounds, scorer=fuzz.partial_ratio, score_cutoff=ALIKE, limit=20
        )
        names = [name for key, _, name in found if len(key) <= len(sound) + 2]
        return [name for name in names if name.lower() not in text.lower()][:MOST]


def _sound(text: str) -> str:
    return re.sub(r"(.)\1+", r"\1", re.sub("[^a-z]", "", text.lower()).translate(CONFUSED))
