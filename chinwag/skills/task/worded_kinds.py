"""The slot types whose values are words: choices, yes or no, names and free text."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import date, datetime
from itertools import permutations

from chinwag.config.schema import Slot
from chinwag.config.templates import listed
from chinwag.skills.task.kinds import KINDS, WEEKDAYS, Kind, Mention, Setting, UnclearError, Value
from chinwag.skills.task.kinds.base import BARE, CERTAIN, NUMERAL
from chinwag.skills.task.lexicon import Lexicon
from chinwag.skills.task.words import SAME_WORD, content_words, stem, stems

MOST_NAMED = 8
PRONOUNS = {"me", "mine", "my name", "myself", "him", "her", "hers", "them", "same", "the same"}
LONGEST_NAME = 100
LOOKS_LIKE = {
    "number": r"\d+",
    "time": r"\d\d?([:.]\d\d ?([ap]m)?| ?[ap]m)",
    "date": "|".join(WEEKDAYS),
}
# These say nothing of what a yes-or-no slot is about.
ANY_YES_OR_NO = {
    "allowed", "allow", "allows", "required", "needed", "wanted", "available", "included",
    "option", "options", "good", "friendly", "suitable", "add", "use", "send", "flag", "requested",
}  # fmt: skip
TRUTH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


class Choice(Kind):
    """Values that are all numbers, times or weekdays can be said in any way that those can."""

    hint = "choice_hint"

    def __init__(
        self,
        name: str,
        slot: Slot,
        values: Mapping[str, Iterable[str]],
        generic: Sequence[str] = (),
    ) -> None:
        super().__init__(name, slot)
        self.lexicon, self._like = Lexicon(values, generic), None
        for kind, pattern in LOOKS_LIKE.items():
            if values and all(re.fullmatch(pattern, value, re.IGNORECASE) for value in values):
                self._like = KINDS[kind](name, slot)

    def candidates(self, text: str, asked: bool) -> Iterator[Mention]:
        yield from self._like.find(text, asked) if self._like else ()
        yield from (mention for mention, _ in self.lexicon.find(text, asked))

    def strength(self, mention: Mention) -> float:
        if self._like:
            return self._like.strength(mention)
        words = mention.words  # "A4" and "pc" tell, where "a" and "it" do not
        is_telling = len(words) > 2 or not words.isalpha() or (words[1:] and content_words(words))
        return NUMERAL if mention.words.isdigit() else CERTAIN if is_telling else BARE

    def read(self, words: str, setting: Setting) -> Value:
        if self._like and words not in self.lexicon.values:
            return self._read_like(self._like, words, setting)
        if found := self.lexicon.meant(words) or self.lexicon.spelt(words, asked=True):
            return found
        if found := self.abbreviated(words):
            return found
        if close := self.lexicon.candidates(words)[:MOST_NAMED]:
            raise UnclearError("choice_which", words=words, choices=listed(close, "or"))
        raise self._unknown(words)

    def abbreviated(self, words: str) -> str | None:
        """The one value whose words begin with these, or have them without vowels: "lrg"."""
        parts = words.lower().split()
        if not "".join(parts).isalpha() or len(self.lexicon.values) > MOST_NAMED * 4:
            return None
        pattern = r"\w* ".join(
            part if re.search("[aeiou]", part[1:]) or len(part) < 3 else r"\w*".join(part)
            for part in parts
        )
        fitting = [value for value in self.lexicon.values if re.match(pattern, value.lower())]
        return fitting[0] if len(fitting) == 1 else None

    def _read_like(self, like: Kind, words: str, setting: Setting) -> Value:
        meant = str(like.read(words, setting))
        if like.__class__ is KINDS["date"]:
            meant = WEEKDAYS[date.fromisoformat(meant).weekday()]
        for value in self.lexicon.values:
            with suppress(UnclearError):
                if meant in (value.lower(), str(like.limit(value, datetime.min))):
                    return value
        raise self._unknown(words)

    def _unknown(self, words: str) -> UnclearError:
        values = self.lexicon.values
        choices = listed(values, "or") if len(values) <= MOST_NAMED else ""
        return UnclearError("choice_unknown", words=words, choices=choices)


class YesOrNo(Kind):
    """Outside its own question it is set by naming it: "with parking", "no gift wrap"."""

    hint = "bool_hint"

    def __init__(self, name: str, slot: Slot, task: str = "") -> None:
        super().__init__(name, slot)
        labels = [_telling(label, task) for label in (name, slot.label or "")]
        names = [
            "[ -]?".join(map(_any_form, order))
            for words in filter(None, labels)
            for order in (permutations(words) if len(words) == 2 else [words])
        ]
        names += [f"{re.escape(one.lower())}s?" for some in slot.synonyms.values() for one in some]
        self._named = re.compile(rf"\b(?:{'|'.join(names) or '(?!)'})\b")
        self._last_word = re.compile(rf"\b{_any_form(labels[0][-1]) if labels[0] else '(?!)'}\b")

    def candidates(self, text: str, asked: bool) -> Iterator[Mention]:
        for pattern in (self._named, self._last_word):
            yield from (Mention(*found.span(), found[0]) for found in pattern.finditer(text))

    def strength(self, mention: Mention) -> float:
        return CERTAIN if self._named.fullmatch(mention.words.lower()) else BARE

    def read(self, words: str, setting: Setting) -> Value:
        said = {
            other.lower(): TRUTH.get(value.lower(), True)
            for value, others in self.slot.synonyms.items()
            for other in others
        }
        truth = (TRUTH | said).get(words.lower(), said.get(words.lower().removesuffix("s")))
        if truth is None and not self._named.search(words.lower()):
            raise UnclearError(self.hint)
        return truth is not False

    def worded(self, value: Value, today: date | None = None) -> str:
        return "yes" if value else "no"


class FreeText(Kind):
    """No pattern finds it: the reader does."""

    hint = "text_hint"

    def candidates(self, text: str, asked: bool) -> Iterable[Mention]:
        return ()

    def strength(self, mention: Mention) -> float:
        return BARE

    def read(self, words: str, setting: Setting) -> Value:
        return str(words)


class Name(FreeText):
    """Of a person, pet, place or thing. Typed all in lower case, it gets its capitals."""

    hint = "name_hint"

    def read(self, words: str, setting: Setting) -> Value:
        name = " ".join(words.strip(' .,!?"“”').split())
        if (
            name.lower() in PRONOUNS
            or len(name) > LONGEST_NAME
            or "@" in name
            or not re.search(r"[^\W\d_]", name)
        ):
            raise UnclearError(self.hint)
        if not name.islower():
            return name
        return re.sub(r"(?:^|(?<=[ -])|(?<=\b[od]'))\w", lambda first: first[0].upper(), name)


def _telling(label: str, task: str) -> list[str]:
    words = [word for word in content_words(label) if word not in ANY_YES_OR_NO]
    return [word for word in words if stem(word) not in stems(task)] or words


def _any_form(word: str) -> str:
    same = {other for pair in SAME_WORD.items() for other in pair if stem(other) == stem(word)}
    root = re.escape(re.sub(r"(?<=...)(s|ing|ed|y|e)$", "", word))
    return rf"(?:{'|'.join(sorted({root, *same}))})(?:\w?(?:s|ing|ed|y|e|ly))?"
