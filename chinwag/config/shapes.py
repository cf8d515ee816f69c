"""What a model expects at a place in a YAML file, read from its annotations."""

from collections.abc import Iterator
from datetime import datetime, time
from functools import cache, cached_property
from pathlib import Path
from types import UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import BaseModel, RootModel

from chinwag.config.mistakes import Place

WORDING = {
    str: "text",
    bool: "yes or no",
    int: "a number",
    float: "a number",
    time: "a time like 09:30",
    datetime: "a time like 2027-01-04T09:00",
    Path: "a file's name",
    list: "a list",
    tuple: "a list",
}


class Shape:
    def __init__(self, annotation: Any) -> None:
        self._options = {get_origin(one) or one: get_args(one) for one in _options(annotation)}
        self.model: type[BaseModel] | None = next(filter(_is_model, self._options), None)
        self.words: tuple[str, ...] = self._options.get(Literal, ())

    def takes(self, *kinds: Any) -> bool:
        return any(kind in self._options for kind in kinds)

    @property
    def is_mapping(self) -> bool:
        return bool(self.model) or self.takes(dict)

    @cached_property
    def fields(self) -> dict[str, "Shape"]:
        return _fields(self.model) if self.model else {}

    @cached_property
    def entry(self) -> "Shape":
        """The shape under a key of the author's choosing."""
        return Shape(self._options[dict][1] if self.takes(dict) else Any)

    @cached_property
    def item(self) -> "Shape":
        if arguments := self._options.get(list) or self._options.get(tuple):
            return Shape(arguments[0])
        return Shape(str if self.entry.takes(list) else Any)  # a list can stand for a map's keys

    def child(self, step: str | int) -> "Shape":
        return self.item if isinstance(step, int) else self.fields.get(step, self.entry)

    def at(self, place: Place) -> "Shape":
        return self.child(place[0]).at(place[1:]) if place else self

    @property
    def demand(self) -> str:
        """Completes "It should ..."."""
        if self.is_mapping:
            return "hold `key: value` lines" + " or a list" * self.entry.takes(list)
        kinds = dict.fromkeys(WORDING[kind] for kind in self._options if kind in WORDING)
        return f"be one of: {', '.join(self.words)}" if self.words else f"be {' or '.join(kinds)}"

    def homes(self, key: str, here: str = "at the top level") -> Iterator[str]:
        """Each level, from this one down, where `key` is valid."""
        if key in self.fields:
            yield here
        for name, field in self.fields.items():
            yield from field.homes(key, f"under `{name}`")
            one = f"in {'an' if name[0] in 'aeiou' else 'a'} {name.removesuffix('s')}"
            yield from field.entry.homes(key, one)
            yield from field.item.homes(key, one)


@cache
def _fields(model: type[BaseModel]) -> dict[str, Shape]:
    return {name: Shape(field.annotation) for name, field in model.model_fields.items()}


def _options(annotation: Any) -> Iterator[Any]:
    if get_origin(annotation) is Annotated:
        yield from _options(get_args(annotation)[0])
    elif get_origin(annotation) in (Union, UnionType):
        for option in get_args(annotation):
            yield from _options(option)
    elif _is_model(annotation) and issubclass(annotation, RootModel):
        yield from _options(annotation.model_fields["root"].annotation)
    else:
        yield annotation


def _is_model(annotation: Any) -> bool:
    return isinstance(annotation, type) and issubclass(annotation, BaseModel)
