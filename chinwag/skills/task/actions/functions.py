"""Python functions as actions and validators. Each gets what its parameters name."""

import ast
import inspect
import textwrap
from collections.abc import Callable, Iterable, Iterator, Mapping
from copy import deepcopy
from datetime import date, time, timedelta
from decimal import Decimal
from functools import partial
from inspect import Parameter
from types import SimpleNamespace
from typing import Any, get_args, get_type_hints

from chinwag.config.data import data_folder
from chinwag.config.schema import Bot, Task
from chinwag.config.templates import PLACEHOLDER
from chinwag.errors import Refusal
from chinwag.records import Request
from chinwag.skills.task.actions.results import ActionError, as_result, json_safe
from chinwag.skills.task.actions.running import Runner

SPECIAL: dict[str, Callable[[Request], Any]] = {
    "conversation": lambda request: request.message.conversation.id,
    "idempotency_key": lambda request: request.key,
    "key": lambda request: request.key,
    "now": lambda request: request.message.now,
    "task": lambda request: request.task,
    "arguments": lambda request: deepcopy(dict(request.arguments)),
    "request": lambda request: request,
}
DATA_FOLDER = "data_folder"  # special too, but of no use to an HTTP call
CONVERTERS: dict[type, Callable[[Any], Any]] = {
    date: date.fromisoformat,
    time: time.fromisoformat,
    timedelta: lambda minutes: timedelta(minutes=minutes),
    Decimal: lambda number: Decimal(str(number)),
}


def cells_for(task: Task) -> list[str]:
    """The names, beside its slots, under which a search's action gets the cells of its row."""
    return [task.key, *PLACEHOLDER.findall(task.confirm or "")] if task.table else []


def slots_of(request: Request, bot: Bot) -> dict[str, Any]:
    """The arguments, and None for each empty slot or cell. A copy, so safe to change."""
    task = bot.tasks.get(request.task)
    names = [*task.slots, *cells_for(task)] if task else []
    return dict.fromkeys(names) | deepcopy(dict(request.arguments))


class Function:
    def __init__(self, function: Callable[..., Any], bot: Bot, runner: Runner) -> None:
        self._function, self._bot, self._runner = function, bot, runner
        parameters = inspect.signature(function).parameters.values()
        self._takes_all = any(one.kind is one.VAR_KEYWORD for one in parameters)
        self._named = [p for p in parameters if p.kind not in (p.VAR_KEYWORD, p.VAR_POSITIONAL)]
        self._converters = {one.name: _converter(function, one) for one in self._named}

    async def __call__(self, request: Request) -> dict[str, Any]:
        return as_result(
            await self._runner.call(self._bound(request, slots_of(request, self._bot)))
        )

    def validate(self, slot: str, value: Any, request: Request, timeout: float) -> Any:
        if not self._named:
            raise ActionError("a validator needs a parameter for the value")
        candidate = dict.fromkeys([slot, self._named[0].name], deepcopy(value))
        try:
            call = self._bound(request, slots_of(request, self._bot) | candidate)
            verdict = self._runner.wait_for(call, timeout)
        except ValueError:
            verdict = False
        if verdict is False:
            raise Refusal("", slot)
        return value if verdict is None or verdict is True else json_safe(verdict)

    def reads(self, slots: Iterable[str]) -> bool:
        """Whether a validator is given any of these slots beside its value."""
        names = {parameter.name for parameter in self._named[1:]}
        return any(self._takes_all or {slot, "arguments"} & names for slot in slots)

    def unfilled(self, slots: Iterable[str]) -> list[str]:
        known = {*slots, *SPECIAL, DATA_FOLDER}
        return [p.name for p in self._named if p.default is p.empty and p.name not in known]

    def results(self) -> set[str] | None:
        """The keys of its result, if its source shows them all."""
        try:
            definition = ast.parse(textwrap.dedent(inspect.getsource(self._function))).body[0]
        except (OSError, TypeError, SyntaxError):
            return None
        if not isinstance(definition, ast.FunctionDef | ast.AsyncFunctionDef):
            return None
        if definition.decorator_list:  # which may add to the result
            return None
        keys: list[ast.expr | None] = []
        for returned in _returned(definition):
            if isinstance(returned, ast.Dict):
                keys += returned.keys
            elif not (isinstance(returned, ast.Constant) and returned.value is None):
                return None
        constants = [str(key.value) for key in keys if isinstance(key, ast.Constant)]
        return set(constants) if len(constants) == len(keys) else None

    def _bound(self, request: Request, slots: Mapping[str, Any]) -> Callable[[], Any]:
        if missing := self.unfilled(slots):
            raise ActionError(f"no slot fills its parameter `{missing[0]}`")
        values = {one.name: self._value(one, request, slots) for one in self._named}
        positional = [values.pop(p.name) for p in self._named if p.kind is p.POSITIONAL_ONLY]
        others = {name: slots[name] for name in slots if name not in self._converters}
        return partial(self._function, *positional, **values, **(others if self._takes_all else {}))

    def _value(self, parameter: Parameter, request: Request, slots: Mapping[str, Any]) -> Any:
        name = parameter.name
        if name in SPECIAL and name not in slots:
            return SPECIAL[name](request)
        if name == DATA_FOLDER and name not in slots:
            return data_folder(self._bot)
        if (value := slots.get(name)) is None:
            return None if parameter.default is parameter.empty else parameter.default
        if not (convert := self._converters[name]):
            return value
        try:
            return [convert(one) for one in value] if isinstance(value, list) else convert(value)
        except (ValueError, TypeError, ArithmeticError):
            raise ActionError(f"the slot does not fit the annotation of `{name}`") from None


def _converter(function: Callable[..., Any], parameter: Parameter) -> Callable[[Any], Any] | None:
    """Annotations are read one at a time, so that one which cannot be read spoils no other."""
    names = {kind.__name__: kind for kind in CONVERTERS}  # if imported under TYPE_CHECKING
    names |= getattr(inspect.unwrap(function), "__globals__", {})
    holder = SimpleNamespace(__annotations__={"value": parameter.annotation})
    try:
        kinds = list(_kinds(get_type_hints(holder, names)["value"]))
    except (NameError, AttributeError, TypeError, SyntaxError):
        return None
    return next((convert for kind, convert in CONVERTERS.items() if kind in kinds), None)


def _kinds(annotation: Any) -> Iterator[Any]:
    yield annotation
    for part in get_args(annotation):
        yield from _kinds(part)


def _returned(node: ast.AST) -> Iterator[ast.expr]:
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.Return) and child.value:
            yield child.value
        elif not isinstance(child, ast.FunctionDef | ast.AsyncFunctionDef):
            yield from _returned(child)
