"""What every slot type does."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime
from functools import cached_property
from typing import Any, ClassVar

from chinwag.config.phrasing import built_in_phrases
from chinwag.config.schema import Slot
from chinwag.config.templates import fill
from chinwag.skills.task.kinds.text import Mention, folded, tidied

Value = str | int | float | bool
CERTAIN, LIKELY, NUMERAL, BARE = 1.0, 0.6, 0.5, 0.3
BIRTH = "birth|birthdate|dateofbirth|dob|born"
PAST = (
    "did|was|were|bought|purchased?|since|happen(?:ed)?|occurred|started|began|noticed|received"
    "|ordered|placed|issued|incident|accident|lost|stolen"
)
PLANNED = "will|would|should|shall|want|like|need|hoping|thinking|planning|looking|in mind"


class UnclearError(ValueError):
    """A value cannot be accepted. `phrase` is the key of the sentence that tells the user why."""

    def __init__(self, phrase: str, **facts: object) -> None:
        super().__init__(phrase)
        self.phrase, self.facts = phrase, facts

    def __str__(self) -> str:
        """In the built-in wording."""
        facts = {name: str(fact) for name, fact in self.facts.items()}
        return fill(built_in_phrases().get(self.phrase, self.phrase), facts)


@dataclass(frozen=True)
class Setting:
    """What is known around a value."""

    now: datetime
    """Naive, in the bot's zone."""
    message: str = ""
    """Whole, in lower case. Empty when the words are a default."""
    day: date | None = None
    """The task's date, if it is known."""
    earlier: Value | None = None
    """The value of the slot that this one must follow."""
    previous: Value | None = None
    """This slot's old value."""

    def said(self, words: str) -> bool:
        """Whether the words are the user's, and not a value in its stored form."""
        return tidied(words) in tidied(self.message)


class Kind(ABC):
    hint: ClassVar[str]
    """The key of the phrase that says what is expected."""
    limit_example: ClassVar[str | None] = None
    """A `min` or `max` to show to authors. A type without one has no order."""
    is_american = False
    """Months come before days, and the clock has twelve hours."""

    def __init__(self, name: str, slot: Slot) -> None:
        self.slot = slot
        spaced = re.sub(r"[_-]|(?<=[a-z])(?=[A-Z])", " ", name)
        question = re.sub(r"\{\w+\}", "", slot.ask or "")
        self.topic = folded(f"{spaced}. {slot.label or ''}. {question}")

    def find(self, text: str, asked: bool = False) -> list[Mention]:
        """Candidates, in order and never overlapping. An answer to the question gets more."""
        kept: list[Mention] = []
        taken: set[int] = set()
        for found in self.candidates(folded(text), asked):
            if taken.isdisjoint(places := range(found.start, found.end)) and places:
                taken.update(places)
                kept.append(Mention(found.start, found.end, text[found.start : found.end]))
        return sorted(kept, key=lambda mention: mention.start)

    @abstractmethod
    def candidates(self, text: str, asked: bool) -> Iterable[Mention]:
        """In lower-case text. Where two overlap, the first one given is kept."""

    @abstractmethod
    def strength(self, mention: Mention) -> float:
        """From 1, for words that can only be of this type, down to 0.3 for bare ones."""

    @abstractmethod
    def read(self, words: str, setting: Setting) -> Value:
        """The form that is stored. Raises `UnclearError`."""

    def worded(self, value: Value, today: date | None = None) -> str:
        return str(value)

    def spelt(self, value: Value) -> str:
        """Words that are read back as this stored value."""
        return str(value)

    def check(self, value: Value, setting: Setting) -> None:
        """Raises `UnclearError` if a well-formed value is out of bounds at present."""
        least, most = self.limits(setting.now)
        bounds = (("min", least, 1), ("max", most, -1), ("order", setting.earlier, 1))
        for cause, limit, side in bounds:
            if limit is None or not self.limit_example:
                continue
            first, second = (value, limit)[::side]
            if self.rank(first) < self.rank(second):
                said = self.worded(limit, setting.now.date())
                raise UnclearError(f"{self.slot.type}_{cause}", limit=said)

    def rank(self, value: Value) -> Any:
        """What values are ordered by."""
        return value

    def limit(self, words: str, now: datetime) -> Value:
        return self.read(words, Setting(now))

    def limits(self, now: datetime) -> list[Value | None]:
        written = (self.slot.min, self.slot.max)
        return [None if limit is None else self.limit(str(limit), now) for limit in written]

    def check_limits(self) -> None:
        """Raises `ValueError` if the author's `min` and `max` cannot be used."""
        now = datetime.now()
        for key, limit in (("min", self.slot.min), ("max", self.slot.max)):
            if limit is None:
                continue
            if not self.limit_example:
                raise ValueError(f"a slot of type {self.slot.type} takes no {key}. Remove it")
            try:
                self.limit(str(limit), now)
            except UnclearError:
                cause = f"{key}: {limit} is not a {self.slot.type} that this slot can hold"
                raise ValueError(f"{cause}. Write it like {self.limit_example}") from None
        least, most = self.limits(now)
        if least is not None and most is not None and self.is_empty(least, most):
            raise ValueError(f"min: {self.slot.min} is beyond max: {self.slot.max}. Swap them")

    def is_empty(self, least: Value, most: Value) -> bool:
        return bool(self.rank(least) > self.rank(most))

    @cached_property
    def tense(self) -> str:
        """Which side of the present a date or time lies. "When did you want it?" looks ahead."""
        if self.slot.tense:
            return self.slot.tense
        if self.is_about(BIRTH) or (self.is_about(PAST) and not self.is_about(PLANNED)):
            return "past"
        return "any" if self.is_about("birthday") and not self.is_about(PLANNED) else "future"

    def is_about(self, pattern: str) -> bool:
        """Whether the slot's name, label or question has one of these words."""
        return bool(re.search(rf"\b(?:{pattern})\b", self.topic))

    def only(self, words: str) -> str:
        """The one candidate in the words, tidied."""
        found = self.find(" ".join(words.split()), asked=True)
        if len(found) != 1:
            raise UnclearError(self.hint)
        return folded(found[0].words)
