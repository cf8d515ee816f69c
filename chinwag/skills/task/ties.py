"""Which of a choice slot's values the concepts in a message stand for, by common sense."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from chinwag.config.schema import Bot
from chinwag.knowledge.commonsense import Assertion, Commonsense
from chinwag.knowledge.commonsense.concepts import words_of
from chinwag.knowledge.commonsense.recall import Match
from chinwag.knowledge.spelling import forms, is_common
from chinwag.models.sentences import sentence_encoder
from chinwag.skills.task.catalogue import Catalogue, catalogues
from chinwag.skills.task.words import STOP_WORDS, content_words

MOST_VALUES = 100
MOST_CLAUSES = 20
KIND_OF = ("IsA", "InstanceOf")
BELONGS_TO = (*KIND_OF, "Synonym", "MannerOf", "PartOf", "AtLocation", "RelatedTo")
MOST_KINDS = 3  # ConceptNet merges a word's senses, so a concept of more kinds is ambiguous
ALIKE = 0.5  # the least cosine between a concept and its kind, unless the source is trusted
ALIKE_IF_COMMON = 0.65  # an everyday word, such as "shepherd", mostly means something else
CLAUSE_END = re.compile(r"[.,;!?]|\b(?<!anything )(?<!all )but\b", re.IGNORECASE)
REJECTS_NEXT = re.compile(
    r"\b(no|not|never|nor|neither|\w+n't|dont|cant|cannot|isnt|(anything|all) but|except|without"
    r"|(other|rather) than|apart from|instead of|hates?|dislikes?|avoid\w*|allergic|gone off"
    r"|(sick|tired|bored|enough|scared|afraid) of|fed up|too much)\b"
)
REJECTS_LAST = re.compile(
    r"\b(awful|gross|disgusting|horrible|terrible|overrated|is out|me (sick|ill)"
    r"|(not|isn't|aren't) (really )?(for me|my))\b"
)


class Link(NamedTuple):
    assertion: Assertion
    is_trusted: bool
    is_negated: bool


class Tie(NamedTuple):
    value: str
    assertion: Assertion
    is_negated: bool


class Links:
    """What the concepts in a message belong to, whatever the slot."""

    def __init__(self, bot: Bot) -> None:
        self.commonsense = bot.shared(Commonsense)
        self.within = lru_cache(256)(self._within)  # a message is read again on the next turns

    def _within(self, text: str) -> list[Link]:
        clauses = CLAUSE_END.split(text)[:MOST_CLAUSES]
        return [link for clause in clauses for link in self._in_clause(words_of(clause))]

    def _in_clause(self, words: list[str]) -> Iterator[Link]:
        named = [match for match in self.commonsense.matches(words) if _is_spelt(match, words)]
        for match in named:
            is_trusted = match.source.is_trusted
            assertions = match.assertions(BELONGS_TO if is_trusted else KIND_OF)
            is_clear = is_trusted or len(assertions) <= MOST_KINDS
            if assertions and is_clear and not any(_is_inside(match, other) for other in named):
                before, after = " ".join(words[: match.start]), " ".join(words[match.end :])
                is_negated = bool(REJECTS_NEXT.search(before) or REJECTS_LAST.search(after))
                yield from (Link(assertion, is_trusted, is_negated) for assertion in assertions)


class Ties:
    """For one slot. `noun` and `article` are those around it in the author's own sentences."""

    def __init__(self, catalogue: Catalogue, slot: str) -> None:
        task, self._lexicon = catalogue.task, catalogue.lexicons[slot]
        sentences = " ".join(filter(None, (task.offer, task.confirm, task.reply)))
        around = re.search(
            rf"(\b(?:an?|the) )?{{{re.escape(slot)}}}(?: ([a-z]+))?", sentences, re.IGNORECASE
        )
        self.article = (around[1] or "").strip().lower() if around else ""
        self.noun = around[2] if around and around[2] and around[2] not in STOP_WORDS else ""
        self._links = catalogue.bot.shared(Links)
        self._label = catalogue.labels[slot].lower()
        nouns = [self.noun, self._label] + ["cuisine", "dish"] * (self.noun == "food")
        self._in_full = self._spellings([noun for noun in nouns if noun])
        self._bare = self._spellings([""])

    def _spellings(self, nouns: list[str]) -> dict[str, str]:
        return {
            form: value
            for value in self._lexicon.values
            for noun in nouns
            for form in forms(" ".join(words_of(f"{value} {noun}")))
        }

    def within(self, text: str) -> list[Tie]:
        return [
            Tie(value, link.assertion, link.is_negated)
            for link in self._links.within(text)
            if (value := self._value(link))
        ]

    def _value(self, link: Link) -> str | None:
        bare = self._bare.get(link.assertion.tail)
        if bare and (link.is_trusted or self._is_meant(link.assertion)):
            return bare
        return self._in_full.get(link.assertion.tail)

    def _is_meant(self, assertion: Assertion) -> bool:
        """Whether the tail is the slot's sense of the word, and the head is no stray or joke."""
        words = assertion.tail.split()
        is_of_the_slot = any(
            kind.tail in forms(self._label)
            for match in self._links.commonsense.matches(words)
            if match.end - match.start == len(words)
            for kind in match.assertions(KIND_OF)
        )
        if self.noun or not is_of_the_slot:  # a dog is an animal, but a chain is no job
            return False
        head, tail = sentence_encoder().vectors([assertion.head, assertion.tail])
        return bool(head @ tail >= (ALIKE_IF_COMMON if is_common(assertion.head) else ALIKE))


def ties_by_task(bot: Bot) -> dict[str, dict[str, Ties]]:
    bot.shared(Links)  # a mistake in the author's file shows now, even if no slot is a choice
    return {
        name: {slot: Ties(catalogue, slot) for slot in catalogue.lexicons if _fits(catalogue, slot)}
        for name, catalogue in bot.shared(catalogues).items()
    }


def _fits(catalogue: Catalogue, slot: str) -> bool:
    spec, values = catalogue.slots[slot], catalogue.lexicons[slot].values
    are_kinds = len(values) <= MOST_VALUES and "yes" not in values
    return are_kinds and slot != catalogue.key_slot and not (spec.secret or spec.values_from)


def _is_spelt(match: Match, words: list[str]) -> bool:
    """A plural is the same concept. Another word with the same stem may not be."""
    said = " ".join(words[match.start : match.end]).removesuffix("'s")
    return match.text in forms(said)


def _is_inside(match: Match, other: Match) -> bool:
    """A hot dog is no dog, but "my labrador" is a labrador."""
    is_longer = other.end - other.start > match.end - match.start
    is_around = is_longer and other.start <= match.start and match.end <= other.end
    return is_around and len(content_words(other.text)) > len(content_words(match.text))
