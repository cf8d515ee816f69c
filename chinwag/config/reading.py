"""From YAML nodes to plain data. Where a model expects text, a value stays as it was typed."""

import re
from types import NoneType
from typing import Any

from ruamel.yaml.nodes import MappingNode, Node, ScalarNode, SequenceNode

from chinwag.config.mistakes import Mistakes, Place, closest, suggestion
from chinwag.config.shapes import Shape
from chinwag.config.syntax import (
    BULLET,
    DEEPEST,
    TIGHT_DASH,
    TOO_DEEP,
    USE_A_DASH,
    USE_QUOTES,
    USE_STRAIGHT_QUOTES,
    quoting_advice,
)

MOST_REPEATED_VALUES = 20_000
SURELY_MEANT = 0.75
NUMBER = re.compile(r"-?(0|[1-9]\d{0,30})(\.\d{1,30})?")
CUT_SHORT = re.compile(r" +#[{\d]")
IN_CURLY_QUOTES = re.compile(r"\u201c[^\u201c\u201d]*[\u201d\"]|\u2018[^\u2018]*\u2019")


class Reader:
    def __init__(self, shape: Shape, lines: list[str], mistakes: Mistakes) -> None:
        self._root, self._lines, self._mistakes = shape, lines, mistakes
        self._allowance = MOST_REPEATED_VALUES + sum(map(len, lines))

    def read(self, node: Node | None) -> Any:
        try:
            return node and self._value(node, self._root, ())
        except RecursionError as error:
            self._mistakes.add_at(*error.args)
            self._mistakes.lose(())
            return None

    def _spend(self, node: Node, depth: int) -> None:
        """Aliases can make a short file stand for an endless one."""
        self._allowance -= 1
        if depth > DEEPEST:
            raise RecursionError(_line(node), TOO_DEEP)
        if self._allowance < 0:
            raise RecursionError(_line(node), "aliases repeat this too often. Use fewer of them.")

    def _value(self, node: Node, shape: Shape, place: Place) -> Any:
        self._spend(node, len(place))
        if place and _line(node) in self._mistakes.garbled_lines and isinstance(node, ScalarNode):
            self._mistakes.lose(place)
        if isinstance(node, ScalarNode):
            return self._scalar(node, shape, place)
        if not _fits(node, shape):
            return self._misread(node, shape, place)
        if isinstance(node, MappingNode):
            return self._mapping(node, shape, place)
        for number, item in enumerate(node.value):
            self._mistakes.lines[*place, number] = _line(item)
        return [self._value(item, shape.item, (*place, n)) for n, item in enumerate(node.value)]

    def _scalar(self, node: ScalarNode, shape: Shape, place: Place) -> Any:
        text: str = node.value
        if node.style == "|" and shape.takes(list) and (items := self._listed(node, place)):
            return items
        if node.style:
            return text
        if IN_CURLY_QUOTES.fullmatch(text):  # a word processor has changed the author's quotes
            return text[1:-1]
        if text.startswith("\u201c") and "\u201d" not in text:  # YAML has cut it at a comma
            self._mistakes.add(place, USE_STRAIGHT_QUOTES)
        if shape.takes(list) and self._is_mistyped_list(node):
            self._mistakes.add_at(_line(node), USE_A_DASH)
            self._mistakes.lose(place)
        if text and CUT_SHORT.match(self._after(node)):
            self._mistakes.add(place, USE_QUOTES.format(cause="holds ` #`"))
        is_item = bool(place) and isinstance(place[-1], int)
        if _is_null(node) and not (text and is_item and not shape.takes(Any)):
            return {} if shape.model and place and not shape.takes(NoneType) else None
        if text.lower() in ("true", "false") and (shape.model or shape.takes(bool, Any)):
            return text.lower() == "true"
        if shape.takes(int, float, Any) and (digits := NUMBER.fullmatch(text)):
            number = float(text) if digits[2] else int(text)
            return text if shape.takes(str) and str(number) != text else number
        return text

    def _is_mistyped_list(self, node: Node) -> bool:
        """YAML joins the items of one into a single text."""
        line = self._lines[node.start_mark.line] if node.value else ""
        is_first = not line[: node.start_mark.column].strip()
        return is_first and bool(BULLET.match(line) or TIGHT_DASH.match(line))

    def _listed(self, node: Node, place: Place) -> list[str]:
        """A block of "- " lines, as Rasa's examples are written."""
        rows = [(n, row.strip()) for n, row in enumerate(node.value.split("\n"), 1) if row.strip()]
        if not all(row.startswith("- ") for _, row in rows):
            return []
        for number, (offset, _) in enumerate(rows):
            self._mistakes.lines[*place, number] = _line(node) + offset
        return [row[2:].strip() for _, row in rows]

    def _misread(self, node: Node, shape: Shape, place: Place) -> Any:
        """A list or mapping where there should be none. It may have been meant as a sentence."""
        if shape.takes(str) and isinstance(node, MappingNode) and len(node.value) == 1:
            key, value = node.value[0]
            if isinstance(key, ScalarNode) and isinstance(value, ScalarNode):
                sentence = f"{key.value}: {value.value}"
                sentence = f"{{{sentence.removesuffix(': ')}}}" if node.flow_style else sentence
                self._mistakes.add(place, quoting_advice(sentence))
                return sentence
        is_sentence = shape.takes(str) and isinstance(node, MappingNode) and node.flow_style
        advice = quoting_advice("{") if is_sentence else f"{named(place)} should {shape.demand}."
        self._mistakes.add(place, USE_A_DASH if self._is_mistyped_list(node) else advice)
        self._mistakes.lose(place)
        return None

    def _mapping(self, node: Node, shape: Shape, place: Place) -> dict[str, Any]:
        entries, data = self._entries(node, shape, len(place)), {}
        for name, (key, value) in entries.items():
            if shape.model and name not in shape.fields:
                self._mistakes.lines[*place, name] = _line(key)
                if not (name := self._meant(name, value, shape, place)) or name in entries:
                    continue
            self._mistakes.lines[*place, name] = _line(key)
            child = shape.child(name)
            if not shape.model and self._has_strayed(name, value, child, place):
                continue
            if not (shape.model and _is_null(value)) or child.takes(NoneType):
                data[name] = self._value(value, child, (*place, name))
        return data

    def _entries(self, node: Node, shape: Shape, depth: int) -> dict[str, tuple[Node, Node]]:
        """A mapping's pairs by name, after those that `<<` merges in."""
        merged: dict[str, tuple[Node, Node]] = {}
        own: dict[str, tuple[Node, Node]] = {}
        for key, value in node.value:
            self._spend(key, depth)
            sources = value.value if isinstance(value, SequenceNode) else [value]
            if not isinstance(key, ScalarNode):
                self._mistakes.add_at(_line(key), "a key must be plain text; put it in quotes.")
            elif key.value == "<<" and all(isinstance(one, MappingNode) for one in sources):
                for source in sources:
                    merged = self._entries(source, shape, depth + 1) | merged
            elif key.value in own:
                self._keep_both(own, key, value, shape)
            else:
                own[key.value] = key, value
        return merged | own

    def _keep_both(
        self, entries: dict[str, tuple[Node, Node]], key: Node, value: Node, shape: Shape
    ) -> None:
        first_key, first = entries[key.value]
        self._mistakes.add_at(
            _line(key),
            f"duplicate key `{key.value}`, first on line {_line(first_key)}. Remove or rename one.",
        )
        if not shape.model:
            entries[f"{key.value} "] = key, value
        elif type(first) is type(value) and not isinstance(value, ScalarNode):
            both = type(first)(first.tag, first.value + value.value, first.start_mark, None)
            entries[key.value] = first_key, both

    def _meant(self, name: str, value: Node, shape: Shape, place: Place) -> str:
        """Reports an unknown key, and returns the key that was surely meant, if one was."""
        home = next(self._root.homes(name), None)
        keys = [key for key, field in shape.fields.items() if _fits(value, field)]
        sure = closest(name, keys, 0.9 if home else SURELY_MEANT)
        if " " in name and _is_null(value) and not sure:
            advice = "If it is the rest of a sentence with a comma, put it in quotes."
        elif home:
            advice = f"Did you mean `{sure}`? " * bool(sure) + _belongs(home)
        else:
            advice = suggestion(name, keys)
        self._mistakes.add_at(
            self._mistakes.line((*place, name)), f"unknown key `{name}`. {advice}"
        )
        if not sure:
            self._lose_stray(name, place)
            self._lose_stray(name if home else closest(name, keys) or name, place)
        return sure or ""

    def _has_strayed(self, name: str, value: Node, child: Shape, place: Place) -> bool:
        """Whether a key of the level above or below stands among the names of tasks or slots."""
        if not child.model or isinstance(value, MappingNode) or _is_null(value):
            return False
        if name not in (*child.fields, *self._root.at(place[:-1]).fields):
            return False
        home = next(self._root.homes(name), None)
        self._mistakes.add((*place, name), f"`{name}` is at the wrong level. {_belongs(home)}")
        self._lose_stray(name, place)
        return True

    def _lose_stray(self, name: str, place: Place) -> None:
        self._mistakes.lose((*place, name))
        for depth in reversed(range(len(place) + 1)):
            if name in self._root.at(place[:depth]).fields:
                self._mistakes.lose((*place[:depth], name))
                return

    def _after(self, node: Node) -> str:
        rest = self._lines[node.end_mark.line : node.end_mark.line + 1]
        return "".join(rest)[node.end_mark.column :]


def named(place: Place) -> str:
    if place and isinstance(place[-1], int):
        return f"each item of {named(place[:-1])}"
    return f"`{place[-1]}`" if place else "the file"


def _fits(node: Node, shape: Shape) -> bool:
    if isinstance(node, ScalarNode) or shape.takes(Any):
        return True
    return shape.is_mapping if isinstance(node, MappingNode) else shape.takes(list, tuple, dict)


def _belongs(home: str | None) -> str:
    return f"It belongs {home}: check its indentation."


def _line(node: Node) -> int:
    return int(node.start_mark.line) + 1


def _is_null(node: Node) -> bool:
    return isinstance(node, ScalarNode) and str(node.tag).endswith(":null")
