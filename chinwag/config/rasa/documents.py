"""A Rasa project's YAML, read as Rasa reads it. Every text in it remembers its file and line."""

import os
import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ConfigDict, ValidationError

from chinwag.config.files import FAST_LOADER, read_yaml_text
from chinwag.config.mistakes import closest
from chinwag.errors import ConfigError, InputError

DEEPEST = 60
MOST_REPEATED_VALUES = 200_000
VARIABLE = re.compile(r"\$\{(\w+)\}")
ESCAPES = re.compile(r"(?:\\u[0-9a-fA-F]{4})+")
# YAML 1.2, in which "yes" and "no" are words.
CONSTANTS = {"null": None, "~": None, "": None, "true": True, "false": False}
WHOLE, FRACTION = (
    re.compile(r"[-+]?\d{1,99}"),
    re.compile(r"[-+]?(\d+\.\d*|\.\d+)([eE][-+]?\d\d?)?"),
)


class Text(str):
    file: Path
    line: int

    @classmethod
    def at(cls, value: str, file: Path, line: int) -> "Text":
        text = cls(value)
        text.file, text.line = file, line
        return text


class Part(BaseModel):
    model_config = ConfigDict(extra="allow", frozen=True, coerce_numbers_to_str=True)


Model = TypeVar("Model", bound=Part)


class Findings:
    """A mistake stops the project from loading. A note names something that has no effect."""

    def __init__(self) -> None:
        self.mistakes: dict[str, None] = {}
        self.notes: dict[str, None] = {}

    def note(self, about: Any, text: str) -> None:
        self.notes[placed(about, text)] = None

    @contextmanager
    def catching(self) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            self.mistakes[str(error)] = None

    def parsed(self, model: type[Model], raw: Any, name: Any) -> Model:
        """`name` is the key or item that `raw` belongs to. Keys that `model` lacks are noted."""
        try:
            found = model.model_validate({} if raw is None else raw)
        except ValidationError as error:
            fault = error.errors()[0]
            key = "".join([step for step in fault["loc"] if isinstance(step, str)][:1])
            place = next((own for own in raw if own == key), raw) if isinstance(raw, dict) else raw
            cause = f"{f'`{key}`' if key else 'this'}: {_plainly(fault['msg'])}."
            raise mistake([place, name], cause) from None
        self.note_unknown(raw or {}, [*model.model_fields])
        return found

    def note_unknown(self, raw: dict[str, Any], known: Sequence[str]) -> None:
        for key in (key for key in raw if key not in known):
            guess = f" Did you mean `{meant}`?" if (meant := closest(key, known, 0.75)) else ""
            self.note(key, f"`{key}` is ignored.{guess}")


def placed(about: Any, text: str) -> str:
    """`about` is a file, or any value from one: the first text in it gives the place."""
    if isinstance(about, Path):
        return f"{about}:1: {text}"
    found = next(_texts_in(about), None)
    return f"{found.file}:{found.line}: {text}" if found is not None else text


def mistake(about: Any, text: str) -> ConfigError:
    return ConfigError(placed(about, text))


def mapping(parent: dict[str, Any], key: str) -> dict[str, Any]:
    return dict(_of_kind(parent, key, dict, "names, each followed by a colon") or {})


def items(parent: dict[str, Any], key: str) -> list[Any]:
    return list(_of_kind(parent, key, list, "a list, each item after a dash") or [])


def key_in(parent: dict[str, Any], key: str) -> str:
    """The key as the file has it, with its place."""
    return next((own for own in parent if own == key), key)


def read_document(
    file: Path, unset: Findings | None = None, unused: Collection[str] = ()
) -> dict[str, Any]:
    """With `unset`, a variable that the environment lacks is null, and is noted there unless it is
    under one of the `unused` keys."""
    try:
        content = _Builder(file, read_yaml_text(file), unset, unused).document()
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise ConfigError(f"{file}:{line}: this is not YAML: {error.problem}.") from None
    except yaml.YAMLError as error:
        raise mistake(file, f"this is not YAML: {getattr(error, 'reason', error)}.") from None
    if not isinstance(content or {}, dict):
        raise mistake(file, "this should hold keys, each followed by a colon.")
    return dict(content or {})


class _Builder:
    """Works from the parser's events, so that no depth of nesting can overflow it."""

    def __init__(
        self, file: Path, text: str, unset: Findings | None, unused: Collection[str]
    ) -> None:
        self._unused, self._is_used = unused, True
        self._file, self._unset, self._is_ascii = file, unset, text.isascii()
        self._events = yaml.parse(
            _without_surrogates(text) if self._is_ascii else text, FAST_LOADER
        )
        self._anchors: dict[str, tuple[Any, int]] = {}
        self._count, self._most = 0, len(text) + MOST_REPEATED_VALUES

    def document(self) -> Any:
        first = next((event for event in self._events if isinstance(event, yaml.NodeEvent)), None)
        return first and self._value(first, 0)

    def _value(self, event: Any, depth: int, is_key: bool = False) -> Any:
        place, before = Text.at("", self._file, event.start_mark.line + 1), self._count
        if isinstance(event, yaml.AliasEvent) and event.anchor not in self._anchors:
            raise mistake(place, f"there is no anchor `{event.anchor}` above this.")
        is_alias = isinstance(event, yaml.AliasEvent)
        value, size = self._anchors[event.anchor] if is_alias else (None, 1)
        self._count += size
        if depth > DEEPEST or self._count > self._most:
            raise mistake(place, "this is nested too deeply, or repeated too often by aliases.")
        if isinstance(event, yaml.ScalarEvent):
            value = self._scalar(event, place.line, is_key)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = [self._value(item, depth + 1) for item in self._inside()]
        elif isinstance(event, yaml.MappingStartEvent):
            value = self._mapping(place, depth + 1)
        if event.anchor and not is_alias:
            self._anchors[event.anchor] = value, self._count - before
        return value

    def _inside(self) -> Iterator[Any]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield event

    def _mapping(self, place: Text, depth: int) -> dict[str, Any]:
        merged: dict[str, Any] = {}
        own: dict[str, Any] = {}
        for event in self._inside():
            key = self._value(event, depth, is_key=True)
            if depth == 1:
                self._is_used = str(key) not in self._unused
            value = self._value(next(self._events), depth)
            if not isinstance(key, str):
                raise mistake([key, place], "a key must be plain text. Put this value in quotes.")
            if key in own:
                raise mistake(key, f"duplicate key `{key}`. Remove or rename one.")
            sources = value if isinstance(value, list) else [value]
            if key == "<<" and all(isinstance(source, dict) for source in sources):
                merged = {k: v for source in reversed(sources) for k, v in source.items()} | merged
            else:
                own[key] = value
        return merged | own

    def _scalar(self, event: Any, line: int, is_key: bool) -> Any:
        value, is_plain = event.value, not (event.style or is_key)
        if is_plain and value.lower() in CONSTANTS:
            return CONSTANTS[value.lower()]
        if is_plain and (WHOLE.fullmatch(value) or FRACTION.fullmatch(value)):
            return int(value) if WHOLE.fullmatch(value) else float(value)
        text = Text.at(value, self._file, line + (event.style in ("|", ">")))
        unset = [name for name in VARIABLE.findall(value) if name not in os.environ]
        if is_plain and unset:
            cause = f"this needs an environment variable. Run: export {unset[0]}=..."
            if not self._unset:
                raise mistake(text, cause)
            if self._is_used:
                self._unset.note(text, f"this is left empty: {cause.removeprefix('this ')}")
            return None
        value = VARIABLE.sub(lambda found: os.environ[found[1]], value) if is_plain else value
        if self._is_ascii and event.style != '"':
            value = ESCAPES.sub(_unescaped, value)
        return Text.at(value, self._file, text.line)


def _without_surrogates(text: str) -> str:
    """Rasa writes an emoji as a pair of escapes, which YAML itself refuses."""
    return re.sub(r"\\u[dD][89abAB]\w\w\\u[dD][c-fC-F]\w\w", _unescaped, text)


def _unescaped(escapes: re.Match[str]) -> str:
    with suppress(ValueError):
        return bytes.fromhex(escapes[0].replace("\\u", "")).decode("utf-16-be")
    return escapes[0]


def _of_kind(parent: dict[str, Any], key: str, kind: type, demand: str) -> Any:
    if (value := parent.get(key)) not in (None, [], {}) and not isinstance(value, kind):
        raise mistake(key_in(parent, key), f"`{key}` should hold {demand}.")
    return value


def _texts_in(value: Any) -> Iterator[Text]:
    if isinstance(value, Text):
        yield value
    for part in value if isinstance(value, dict | list | tuple) else ():
        yield from _texts_in(part)


def _plainly(message: str) -> str:
    message = re.sub(r" or instance of \w+", "", message.removeprefix("Value error, "))
    return message.replace("Input should", "it should").replace("Field required", "it is missing")
