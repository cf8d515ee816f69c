"""From plain data to a model. A bad value is reported and replaced, so that the rest is checked."""

from collections.abc import Iterator
from functools import reduce
from operator import getitem
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from chinwag.config.mistakes import Mistakes, Place, closest, suggestion
from chinwag.config.reading import SURELY_MEANT, named
from chinwag.config.shapes import Shape

MOST_ROUNDS = 5

Model = TypeVar("Model", bound=BaseModel)


def validated(data: Any, model: type[Model], mistakes: Mistakes) -> Model | None:
    root = Shape(model)
    for _ in range(MOST_ROUNDS):
        try:
            return model.model_validate(data, context={"file": mistakes.file})
        except ValidationError as error:
            faults = _one_for_each_place(error.errors(), data)
        for place, fault in faults.items():
            mistakes.add(place, _explained(fault, place, root.at(place)))
        if () in faults:
            break
        for place, fault in faults.items():
            shape, holder = root.at(place), reduce(getitem, place[:-1], data)
            if meant := closest(str(fault["input"]), shape.words, SURELY_MEANT):
                holder[place[-1]] = meant
            else:
                _replace(holder, place[-1], fault, shape)
                mistakes.lose(place)
    return None


def _one_for_each_place(faults: list[ErrorDetails], data: Any) -> dict[Place, ErrorDetails]:
    """A union fails once for each branch. The branch that got furthest is the one meant."""
    placed: dict[Place, ErrorDetails] = {}
    for fault in sorted(faults, key=lambda fault: fault["type"].endswith("_type")):
        placed.setdefault(tuple(_steps(fault, data)), fault)
    above = {place[:depth] for place in placed for depth in range(len(place))}
    return {place: fault for place, fault in placed.items() if place not in above}


def _steps(fault: ErrorDetails, data: Any) -> Iterator[str | int]:
    """The fault's location, less the names of union branches."""
    is_missing = fault["type"] == "missing"
    for step in fault["loc"][:-1] if is_missing else fault["loc"]:
        if (isinstance(data, dict) and step in data) or (
            isinstance(data, list) and isinstance(step, int)
        ):
            data = data[step]  # type: ignore[index]
            yield step
    if is_missing:
        yield fault["loc"][-1]


def _explained(fault: ErrorDetails, place: Place, shape: Shape) -> str:
    name, given = named(place), fault["input"]
    match fault["type"]:
        case "missing":
            return f"{name} is missing. Add it; it should {shape.demand}."
        case "literal_error" if isinstance(given, str):
            return f"unknown {place[-1]} `{given}`. {suggestion(given, shape.words)}"
        case "too_short":
            return f"{name} is empty. Give it at least one item."
        case "value_error":
            text = fault["msg"].removeprefix("Value error, ")
            return f"{name}: {text}." + " Create it, or correct the name." * text.endswith("exist")
        case kind if kind.endswith(("_type", "_parsing", "_error")):
            shown = f", not “{given}”" if isinstance(given, str) and 0 < len(given) < 40 else ""
            return f"{name} should {shape.demand}{shown}."
    return f"{name} {fault['msg'].removeprefix('Input ')}."


def _replace(holder: Any, step: str | int, fault: ErrorDetails, shape: Shape) -> None:
    """A stand-in keeps the name of a faulty slot, and the position of a list's other items."""
    if shape.model and fault["input"] != {}:
        holder[step] = {}
    elif shape.words:
        holder[step] = shape.words[-1]
    elif isinstance(holder, list) or fault["type"] == "missing":
        holder[step] = "?"
    else:
        del holder[step]
