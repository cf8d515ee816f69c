"""Checks each slot's settings, and how the slots of a task depend on one another."""

from collections.abc import Iterable
from datetime import datetime
from graphlib import CycleError, TopologicalSorter

from chinwag.agent.checking.scope import Scope
from chinwag.config.mistakes import Place, suggestion
from chinwag.config.schema import Scalar, Slot
from chinwag.config.templates import listed
from chinwag.skills.task.kinds import KINDS, SLOT_TYPES, Kind, Setting, UnclearError, kind_of

ORDERED = ("number", "money", "date", "time", "duration")
TYPES_THAT_TAKE = {
    "values": ("choice",),
    "synonyms": ("choice", "bool"),
    "values_from": ("choice", "number", "date", "time"),
    **dict.fromkeys(("min", "max", "after", "match"), ORDERED),
    **dict.fromkeys(("usually_after", "within"), ("time",)),
    "decimals": ("number", "money"),
    "tense": ("date", "time"),
    "currency": ("money",),
    "regex": ("pattern",),
}
CODES = {"pin", "cvv", "cvc", "otp", "passcode", "zip", "zipcode", "postcode", "phone"}
YES_OR_NO = ("yes", "no", "true", "false")


def check_types(scope: Scope) -> None:
    for name, slot in scope.task.slots.items():
        if slot.type not in SLOT_TYPES:
            fix = suggestion(slot.type, SLOT_TYPES)
            scope.add(("slots", name, "type"), f"unknown type `{slot.type}`. {fix}")
            scope.mistakes.lose((*scope.place, "slots", name, "type"))


def check_slots(scope: Scope) -> None:
    for name, slot in scope.task.slots.items():
        _check_links(scope, name, slot)
        if slot.secret and slot.remember:
            scope.add(
                ("slots", name, "remember"),
                "a `secret` is erased when its task ends, so `remember` has no effect. Remove one.",
            )
        if not scope.is_lost("slots", name, "type"):
            _check_for_type(scope, name, slot)
    slots = scope.task.slots
    # Two slots that are each `unless` the other mean "either will do", so that is no cycle.
    _check_cycles(scope, "when", {name: set(slot.when) for name, slot in slots.items()})
    _check_cycles(scope, "after", {name: {slot.after or name} for name, slot in slots.items()})


def _check_for_type(scope: Scope, name: str, slot: Slot) -> None:
    idle = _idle_keys(slot)
    for key in idle:
        scope.add(
            ("slots", name, key),
            f"`{key}` means nothing for the type {slot.type}. "
            f"Remove it, or make the type {listed(TYPES_THAT_TAKE[key], 'or')}.",
        )
    if slot.type == "number" and name.lower().removesuffix("_code").split("_")[-1] in CODES:
        scope.add(
            ("slots", name, "type"),
            f"as a number, `{name}` would lose a leading zero. "
            "Use `type: pattern` with a `regex` such as '[0-9]{4}', or `type: phone`.",
        )
    if slot.type == "choice":
        _check_choice(scope, name, slot)
    for value in slot.synonyms if slot.type == "bool" else ():
        if value.lower() not in YES_OR_NO:
            scope.add(("slots", name, "synonyms"), f"a bool has no `{value}`. Use `yes` or `no`.")
    kind = _kind(scope, name, slot.model_copy(update=idle))
    defaults = slot.default if isinstance(slot.default, list) else [slot.default]
    if isinstance(slot.default, list) and not (slot.many or scope.is_lost("slots", name, "many")):
        scope.add(("slots", name, "default"), "this default is a list. Add `many: true`.")
    for default in defaults:
        if default is not None and (cause := _refusal(scope, name, default, kind)):
            scope.add(("slots", name, "default"), f"`{name}` would refuse its default. {cause}")


def _idle_keys(slot: Slot) -> dict[str, object]:
    """The keys that are set although the slot's type ignores them, each with its usual value."""
    return {
        key: usual
        for key, types in TYPES_THAT_TAKE.items()
        if key in slot.model_fields_set and slot.type not in types
        if getattr(slot, key) != (usual := getattr(Slot(type=slot.type), key))
    }


def _kind(scope: Scope, name: str, slot: Slot) -> Kind | None:
    if slot.type not in KINDS or scope.is_lost("slots", name, "regex"):
        return None
    try:
        return kind_of(name, slot)
    except ValueError as error:
        cause = str(error).rstrip(".")
        key = "regex" if slot.type == "pattern" else cause.partition(":")[0]
        fix = " Correct it." * ("cannot be read" in cause)
        scope.add(("slots", name, key), f"{cause}.{fix}")
        return None


def _refusal(scope: Scope, name: str, value: Scalar, kind: Kind | None) -> str | None:
    if kind is None:
        return _not_among_values(scope, name, value)
    setting = Setting(datetime.now(scope.bot.zone).replace(tzinfo=None))
    try:
        kind.check(kind.read(str(value), setting), setting)
    except UnclearError as error:
        return f"It would say “{error}” Change the default."
    return None


def _not_among_values(scope: Scope, name: str, value: Scalar) -> str | None:
    slot, values = scope.task.slots[name], list[str]()
    if slot.type == "bool":
        values = list(YES_OR_NO)
    elif slot.type == "choice" and not slot.values_from:
        column = scope.table.values(scope.column_of(name)) if scope.table else []
        values = list(slot.values) or column
    is_unsure = not values or scope.is_lost("slots", name, "values")
    if is_unsure or str(value).casefold() in map(str.casefold, values):
        return None
    return f"`{name}` has no value `{value}`. {suggestion(str(value), values, 'Correct it.')}"


def _check_choice(scope: Scope, name: str, slot: Slot) -> None:
    sources = ("values", "values_from", "column")
    is_given = any(getattr(slot, key) or scope.is_lost("slots", name, key) for key in sources)
    if not (is_given or scope.may_be_column(name)):
        scope.add(
            ("slots", name),
            f"the choice `{name}` has no values. Add `values`, `values_from` or a table's column.",
        )
    owners = {value.casefold(): value for value in slot.values}
    for key, synonyms in (("values", slot.values), ("synonyms", slot.synonyms)):
        for value, words in synonyms.items():
            for word in words:
                owner = owners.setdefault(word.casefold(), value)
                if owner.strip().casefold() != value.strip().casefold():
                    scope.add(
                        ("slots", name, key, value),
                        f"“{word}” means both `{owner}` and `{value}`. Keep it for one.",
                    )


def _check_links(scope: Scope, name: str, slot: Slot) -> None:
    links: list[tuple[Place, str | None]] = [(("when", other), other) for other in slot.when]
    for path, other in [*links, (("unless",), slot.unless), (("after",), slot.after)]:
        place, others = ("slots", name, *path), [one for one in scope.task.slots if one != name]
        if other == name:
            scope.add(place, f"`{path[0]}` names the slot itself. Name another slot.")
        elif other and not scope.may_be_slot(other):
            scope.add(place, f"`{path[0]}` names no slot: `{other}`. {suggestion(other, others)}")
        elif other in others and not scope.is_lost("slots", other, "type"):
            for fault in _link_faults(scope, name, str(path[0]), other):
                scope.add(place, fault)


def _link_faults(scope: Scope, name: str, key: str, other: str) -> Iterable[str]:
    slot, other_type = scope.task.slots[name], scope.task.slots[other].type
    if key == "when":
        return filter(None, (_not_among_values(scope, other, one) for one in slot.when[other]))
    if key == "after" and slot.type in ORDERED and other_type != slot.type:
        return [f"`{other}` is of the type {other_type}. Name a {slot.type} slot in `after`."]
    return []


def _check_cycles(scope: Scope, key: str, needs: dict[str, set[str]]) -> None:
    needs = {name: others - {name} for name, others in needs.items()}
    while True:
        try:
            return TopologicalSorter(needs).prepare()
        except CycleError as error:
            cycle = error.args[1][::-1]
            scope.add(
                ("slots", cycle[0], key),
                f"`{key}` makes a cycle: {' → '.join(cycle)}. Remove one of these.",
            )
            needs[cycle[0]].remove(cycle[1])
