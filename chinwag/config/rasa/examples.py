"""A Rasa project's NLU data: annotated examples, synonyms, regexes and lookup tables."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import regex

from chinwag.config.rasa.documents import Findings, Text, items, key_in, mistake

KINDS = ("intent", "synonym", "regex", "lookup")
ANNOTATION = re.compile(
    r"\[(?P<words>[^\]]+)\]"
    r"(?:\((?P<name>[^:)]+)(?::(?P<value>[^)]+))?\)|(?P<json>\{[^}]+\}|\[\s*\{.*?\}\s*\]))"
)

Entity = dict[str, Any]


@dataclass(frozen=True)
class Example:
    text: str
    intent: str  # in full, as in faq/prices
    entities: list[Entity]


@dataclass
class Examples:
    examples: list[Example] = field(default_factory=list)
    synonyms: dict[str, Any] = field(default_factory=dict)  # by their words in lower case
    regexes: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    lookups: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))

    def add(self, document: dict[str, Any], findings: Findings) -> None:
        for item in items(document, "nlu"):
            kinds = [
                kind for kind in KINDS if isinstance(item, dict) and item.get(kind) is not None
            ]
            if not kinds:
                findings.note(item, f"this is ignored: it names none of {', '.join(KINDS)}.")
                continue
            findings.note_unknown(item, [kinds[0], "examples", "metadata"])
            name = item[kinds[0]]
            for line in _lines(item, findings):
                with findings.catching():
                    self._add_line(kinds[0], name if isinstance(name, str) else str(name), line)

    def add_example(self, line: str, intent: str) -> None:
        text, entities = unannotated(line)
        self.examples.append(Example(text, intent, entities))
        for entity in entities:
            if (words := text[entity["start"] : entity["end"]]) != entity["value"]:
                self.synonyms[words.lower()] = entity["value"]
            self.synonyms.setdefault(str(entity["value"]).lower(), entity["value"])

    def _add_line(self, kind: str, name: str, line: str) -> None:
        if kind == "intent":
            self.add_example(line, name)
        elif kind == "synonym":
            self.synonyms |= {line.lower(): str(name), name.lower(): str(name)}
        elif kind == "lookup":
            self.lookups[name].append(line)
        else:
            try:
                regex.compile(str(line))
            except regex.error as error:
                raise mistake(line, f"this is not a regular expression: {error}.") from None
            self.regexes[name].append(str(line))


def unannotated(line: str) -> tuple[str, list[Entity]]:
    """The text of 'to [NYC]{"entity": "city", "value": "New York"}', and its entities."""
    text, at, entities = "", 0, []
    for mark in ANNOTATION.finditer(line):
        text += line[at : mark.start()]
        span = {"start": len(text), "end": len(text) + len(mark["words"]), "value": mark["words"]}
        entities += [span | label for label in _labels(mark, line)]
        text, at = text + mark["words"], mark.end()
    return text + line[at:], entities


def _labels(mark: re.Match[str], line: str) -> list[Entity]:
    try:
        written = json.loads(mark["json"]) if mark["json"] else {"entity": mark["name"]}
        labels = [
            {"entity": str(one["entity"])}
            | {key: one[key] for key in ("role", "group", "value") if one.get(key) is not None}
            for one in (written if isinstance(written, list) else [written])
        ]
    except (ValueError, KeyError, TypeError, RecursionError):
        example = '{"entity": "city"}'
        raise mistake(line, f"{mark['json'][:60]} should be JSON like {example}.") from None
    return [label | ({"value": mark["value"]} if mark["value"] else {}) for label in labels]


def _lines(item: dict[str, Any], findings: Findings) -> Iterator[str]:
    examples, key = item.get("examples"), key_in(item, "examples")
    if not examples:
        findings.note(item, "this has no examples.")
    elif isinstance(examples, Text):
        for offset, row in enumerate(examples.split("\n")):
            line = Text.at(row.strip()[1:].strip(), examples.file, examples.line + offset)
            if row.strip().startswith("-") and line:
                yield line
            elif row.strip():
                findings.note(line, "this line is ignored. An example is a dash and some words.")
    else:
        for one in examples if isinstance(examples, list) else [examples]:
            text = one.get("text") if isinstance(one, dict) else one
            if isinstance(text, Text) and text.strip():
                yield Text.at(text.strip(), text.file, text.line)
            else:
                findings.note([one, key], "this example is ignored, as it has no `text`.")
