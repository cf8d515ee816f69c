"""Matching people's words to a known set of values, despite typos and dropped words."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache

from rapidfuzz.distance import OSA

from chinwag.knowledge.cells import folded
from chinwag.knowledge.spelling import Speller, forms, is_common, sound_of
from chinwag.skills.task.kinds import Mention

WORD = re.compile(
    r"""[^\W_]{1,2}(?:[+\#]+|-)(?![\w-])                      # C++, A-
    | (?:(?<![\w-])-(?=\d))? [^\W_]+                          # -3
      (?: (?:['\u2019&]|(?<=\d)[.:](?=\d)) [^\W_]+            # Ulmo's, B&B, 2.5, 10:30
        | [\u0300-\u036f]+ [^\W_]* )*                         # an accent typed after its letter
    | & | [£$€]+(?![\d£$€])""",
    re.VERBOSE,
)
SILENT = re.compile(r"['\u2019&]|^0(?=\d:)")
BETWEEN_DIGITS = re.compile(r"(?<=\d) (?=\d)")
# After "plan a", only these show that the "a" is no article.
NO_NOUN = re.compile(r"\s*(?:$|[^\w\s]|(?:please|thanks|and|or|for|is|on|at|in|to|from|then)\b)")
FILLER = {"the", "a", "and", "&", "of"}
SPELLINGS = {
    "st": "saint", "dr": "doctor", "center": "centre", "theater": "theatre", "b&b": "bedbreakfast"
}  # fmt: skip
PARTICLES = ("up", "off", "in", "out", "back")
LONGEST_NAME = 8
LETTERS_PER_TYPO = 7
SHORTEST_WITH_TYPO = 5
SHORTEST_WHEN_ASKED = 4
SHORTEST_BY_EAR = 7
MOST_ACTS = 12
MOST_COMPARED = 100
ACT = re.compile(r"(?<=[a-z]{7})(?:ment|(?<=t)ion|(?<=er)y)$")


def words_of(text: str) -> list[str]:
    """The words that tell one name from another."""
    return _telling(_words(text))


class Lexicon:
    """`generic` words, like "hotel", may be added to a name or left off it.

    `asked` says that the user is answering a question for one of these values. Then a short word,
    or a real one such as "block" for "black", may be a typo too.
    """

    def __init__(self, values: Mapping[str, Iterable[str]], generic: Iterable[str] = ()) -> None:
        self.values, self._synonyms = list(values), values
        self._generic = {word for phrase in generic for word in words_of(phrase)}
        self._may_begin = lru_cache(4096)(self._could_begin)

    def spelt(self, words: str, asked: bool = False) -> str | None:
        """The value that `words` spell in full, give or take a typo or a plural."""
        if words in self._synonyms:
            return words
        match = self._match(words_of(words), asked)
        return match[1] if match else None

    def meant(self, words: str, asked: bool = False) -> str | None:
        """The value that `words` spell, or the only one that has all of their telling words."""
        if found := self.spelt(words, asked):
            return found
        if match := self._match(self._specific(words), asked):
            return match[1]
        fitting = self._fitting(words)
        return self.values[next(iter(fitting))] if len(fitting) == 1 else None

    def candidates(self, words: str) -> list[str]:
        """The values that have all the telling words of `words`, in their given order."""
        return [self.values[number] for number in sorted(self._fitting(words))]

    def find(self, text: str, asked: bool = False) -> Iterator[tuple[Mention, str]]:
        """Values spelt out in `text`, without overlaps, the closest spelling first."""
        found = list(self._scan(text, asked=False))
        return iter(found) if found or not asked else self._scan(text, asked=True)

    def _scan(self, text: str, asked: bool) -> Iterator[tuple[Mention, str]]:
        spots, at = list(WORD.finditer(text)), 0
        words = [_plain(spot[0]) for spot in spots]
        while at < len(words):
            found = []
            may_begin = asked or self._may_begin(words[at])
            for end in range(at + 1, min(at + LONGEST_NAME * may_begin, len(words)) + 1):
                if sum(map(len, _telling(span := words[at:end]))) > self._longest:
                    break
                if self._is_vague(span, text, spots[end - 1].end()):
                    continue
                if match := self._match(_telling(span), asked, in_passing=True):
                    found.append((-match[0], end, match[1]))
            if found:
                _, end, value = max(found)
                start, stop, at = spots[at].start(), spots[end - 1].end(), end
                yield Mention(start, stop, text[start:stop]), value
            else:
                at += 1

    def _could_begin(self, word: str) -> bool:
        """Few words are near the start of any value, and the rest need no closer look."""
        keys = self._by_initial.get(word[:1], [])
        if len(keys) > MOST_COMPARED or not word.isalpha():
            return bool(keys)
        slips = 0 if len(word) < SHORTEST_WHEN_ASKED else 1 + (len(word) > SHORTEST_WITH_TYPO)
        return any(form in self._exact for form in forms(word)) or any(
            OSA.distance(word, key[: len(word) + more]) <= slips
            for key in keys
            for more in range(-slips, slips + 1)
        )

    def _is_vague(self, span: list[str], text: str, stop: int) -> bool:
        if len(span) > 1 and span[0] in FILLER:
            return True
        if span[-1] == "a":
            return not (_key(_telling(span)) in self._exact and NO_NOUN.match(text, stop))
        return span[-1] in FILLER or (len(span) == 1 and span[0].removesuffix("s") in self._generic)

    def _match(
        self, words: list[str], asked: bool, in_passing: bool = False
    ) -> tuple[int, str] | None:
        """How many slips away the nearest value is, and that value."""
        key = _key(words)
        for form in forms(key):
            if form in self._exact:
                return 0, self._exact[form]
        singular = re.sub("(?<=ss)es$|s$", "", key) if len(key) >= LETTERS_PER_TYPO else key
        if not (near := self._corrected(key, asked) or self._corrected(singular, asked)):
            return None
        right, slips = near
        value, first = self._exact[right], words[0]
        if in_passing and len(first) < SHORTEST_WHEN_ASKED and not right.startswith(first):
            return None  # the word before a name is no typo in it
        if len(words) == 1 < len(words_of(value)) and words_of(value)[0] in forms(first):
            return None  # "iphones" is no slip for "iPhone SE"
        is_one_word = len(words) == 1 or len(words_of(value)) == 1
        if is_one_word and not asked and all(map(is_common, words)):
            return None
        return slips, value

    def _corrected(self, key: str, asked: bool) -> tuple[str, int] | None:
        if len(key) < SHORTEST_WHEN_ASKED:
            return None
        slips = max((len(key) + 2) // LETTERS_PER_TYPO, 1)
        near = self._keys.closest(key, slips, any_initial=asked and not is_common(key))
        if not near and len(key) >= SHORTEST_BY_EAR and not is_common(key):
            near = self._keys.closest(key, slips + 1)
            near = near if near and sound_of(near[0]) == sound_of(key) else None
        is_long = near and max(len(key), len(near[0])) >= SHORTEST_WITH_TYPO
        return near if asked or is_long else None

    def _specific(self, words: str) -> list[str]:
        return [word for word in words_of(words) if word not in self._generic]

    def _fitting(self, words: str) -> set[int]:
        fewest, *others = sorted(map(self._holders, self._specific(words)), key=len) or [set()]
        return fewest.intersection(*others) if others else fewest

    def _holders(self, word: str) -> set[int]:
        for form in forms(word):
            if form in self._by_word:
                return self._by_word[form]
        is_long = len(word) >= SHORTEST_WITH_TYPO
        near = self._vocabulary.closest(word, 1, any_initial=True) if is_long else None
        return self._by_word[near[0]] if near and not is_common(word) else set()

    @cached_property
    def _exact(self) -> dict[str, str]:
        synonyms = ((other, value) for value, others in self._synonyms.items() for other in others)
        exact = {_key(words_of(other)): value for other, value in synonyms}
        for value in self.values[:MOST_ACTS]:
            verbs = _as_a_verb(_key(words_of(value))).union(*map(_split, self._synonyms[value]))
            exact |= dict.fromkeys(verbs - exact.keys(), value)
        exact.update(zip(map(_key, self._words), self.values, strict=True))
        exact.pop("", None)
        return exact

    @cached_property
    def _by_initial(self) -> dict[str, list[str]]:
        keys = defaultdict(list)
        for key in self._exact:
            keys[key[0]].append(key)
        return keys

    @cached_property
    def _longest(self) -> int:
        """The most letters that could spell a value, with its slips or as a plural."""
        letters = max(map(len, self._exact), default=0)
        return letters + letters // LETTERS_PER_TYPO + 3

    @cached_property
    def _words(self) -> list[tuple[str, ...]]:
        return [tuple(words_of(value)) for value in self.values]

    @cached_property
    def _by_word(self) -> dict[str, set[int]]:
        holders = defaultdict(set)
        for number, words in enumerate(self._words):
            for word in words:
                holders[word].add(number)
        return holders

    @cached_property
    def _keys(self) -> Speller:
        return Speller(self._exact)

    @cached_property
    def _vocabulary(self) -> Speller:
        return Speller(self._by_word)


def _as_a_verb(key: str) -> set[str]:
    """A replacement is asked for by "replace" and "replaced", and a refund by "refunded"."""
    verb = ACT.sub("", key)
    roots = (verb.removesuffix("e"), verb + verb[-1:])
    tenses = {root + ending for root in roots for ending in ("ed", "ing")}
    return {verb, *tenses} if len(verb) > SHORTEST_WITH_TYPO and verb.isalpha() else set()


def _split(phrase: str) -> set[str]:
    """ "Pick up" is also said as "pick them up"."""
    verb, _, particle = phrase.lower().partition(" ")
    objects = ("it", "them", "ingit", "ingthem", "ing") if particle in PARTICLES else ()
    return {f"{verb}{between}{particle}" for between in objects}


def _words(text: str) -> list[str]:
    if text.replace(" ", "").isalnum():  # most names, and thrice as fast
        return [SPELLINGS.get(word, word) for word in folded(text).split()]
    return [_plain(word) for word in WORD.findall(text)]


def _plain(word: str) -> str:
    word = folded(word)
    return SPELLINGS.get(word) or (word if word.isalnum() else SILENT.sub("", word) or word)


def _telling(words: list[str]) -> list[str]:
    """Without filler, but for the "a" of "Plan A"."""
    return [word for word in words if word not in FILLER] + ["a"] * (words[-1:] == ["a"])


def _key(words: Sequence[str]) -> str:
    key = "".join(words)
    return key if key.isalpha() else BETWEEN_DIGITS.sub("/", " ".join(words)).replace(" ", "")
