"""A project's own entities: learnt from its annotations, or found by its regexes and lookups."""

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress

import regex

from chinwag.config.rasa.examples import Entity
from chinwag.config.rasa.project import Project
from chinwag.config.rasa.settings import Patterns
from chinwag.models.tagger import WORD, Mark, Tagger

PATTERN_SECONDS = 0.05
LABELS = ("entity", "role", "group")
WORTH_A_LISTING = 0.1  # how likely the tagger must find an entity there for a lookup to count


class Entities:
    def __init__(self, project: Project, is_english: bool) -> None:
        nlu, self._patterns = project.nlu, project.settings.patterns
        self._synonyms = nlu.synonyms
        flags = 0 if self._patterns and self._patterns.case_sensitive else regex.IGNORECASE
        self._regexes = [
            (k, regex.compile(one, flags)) for k, v in nlu.regexes.items() for one in v
        ]
        self._listed: dict[tuple[str, ...], set[str]] = defaultdict(set)
        for name, entries in nlu.lookups.items():
            for entry in entries:
                self._listed[tuple(WORD.findall(entry.lower()))].add(name)
        marked = [(one.text, [_mark(entity) for entity in one.entities]) for one in nlu.examples]
        annotated = {mark.labels[0] for _, marks in marked for mark in marks}
        self._names = annotated | project.domain.entities.keys()
        self._unlearnt = self._names - annotated
        # What stands for an annotated value is one too.
        kinds = {str(e["value"]): e["entity"] for one in nlu.examples for e in one.entities}
        for words, value in nlu.synonyms.items():
            if str(value) in kinds and words != str(value).lower():
                self._listed[tuple(WORD.findall(words))].add(kinds[str(value)])
        self._longest = max(map(len, self._listed), default=0)
        lessons = [(text, marks, self._hints(text)) for text, marks in marked]
        self._tagger = Tagger(lessons, is_english)

    def find(self, text: str) -> list[Entity]:
        hints = self._hints(text)
        marks, chances = self._tagger.tag(text, hints)
        found = [(mark, "DIETClassifier") for mark in marks]
        for hint in (one for one in hints if one.labels[0] in self._names):
            name, rivals = hint.labels[0], [mark for mark, _ in found if mark.overlaps(hint)]
            is_sure = self._is_extracted(hint) or name in self._unlearnt
            if is_sure or (not rivals and chances(hint) >= WORTH_A_LISTING):
                own = [mark for mark in rivals if mark.labels[0] == name]
                labels = own[0].labels if own else (name, None, None)  # with its role and group
                found = [pair for pair in found if pair[0] not in own]
                found.append((Mark(hint.start, hint.end, labels), "RegexEntityExtractor"))
        found.sort(key=lambda pair: pair[0].start)
        return [self._entity(mark, text) | {"extractor": extractor} for mark, extractor in found]

    def _is_extracted(self, hint: Mark) -> bool:
        patterns = self._patterns or Patterns(use_lookup_tables=False, use_regexes=False)
        return patterns.use_regexes if hint.labels[1] == "regex" else patterns.use_lookup_tables

    def _entity(self, mark: Mark, text: str) -> Entity:
        words = text[mark.start : mark.end]
        value = self._synonyms.get(words.lower(), words)
        found: Entity = {
            key: label for key, label in zip(LABELS, mark.labels, strict=True) if label
        }
        found |= {"start": mark.start, "end": mark.end, "confidence_entity": mark.chance}
        return (
            found
            | {"value": value}
            | ({"processors": ["EntitySynonymMapper"]} if value != words else {})
        )

    def _hints(self, text: str) -> list[Mark]:
        """The matches of regexes, and the longest ones of lookups."""
        hints = [*self._looked_up(text)]
        for name, pattern in self._regexes:
            with suppress(TimeoutError):
                spans = [one.span() for one in pattern.finditer(text, timeout=PATTERN_SECONDS)]
                hints += [Mark(start, end, (name, "regex")) for start, end in spans if start < end]
        return hints

    def _looked_up(self, text: str) -> Iterator[Mark]:
        spots: list[re.Match[str]] = [*WORD.finditer(text)] if self._listed else []
        words, at = [spot[0].lower() for spot in spots], 0
        while at < len(words):
            ends = reversed(range(at + 1, min(at + self._longest, len(words)) + 1))
            end = next((end for end in ends if tuple(words[at:end]) in self._listed), at + 1)
            for name in sorted(self._listed.get(tuple(words[at:end]), ())):
                yield Mark(spots[at].start(), spots[end - 1].end(), (name, "lookup"))
            at = end


def _mark(entity: Entity) -> Mark:
    labels = tuple(str(entity[key]) if key in entity else None for key in LABELS)
    return Mark(entity["start"], entity["end"], labels)
