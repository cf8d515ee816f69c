"""Checks that a task's keys fit together, and that its table fits its slots."""

from chinwag.agent.checking.scope import Scope
from chinwag.config.mistakes import Place, suggestion
from chinwag.config.schema import Slot
from chinwag.knowledge.cells import ALIKE, measure
from chinwag.knowledge.columns import MOMENTS
from chinwag.knowledge.tables import Table
from chinwag.skills.task.kinds import WEEKDAYS

NEEDS = {
    "offer": "table",
    "details": "table",
    "table_name": "table",
    "key": "table",
    "propose": "confirm",
}
CELLS = {
    "number": "a number, in one unit throughout",
    "money": "an amount, written one way throughout",
    "time": "a time like 18:05",
    "date": "a weekday in full, or a date like 2027-01-31",
    "bool": "yes or no",
    "duration": "a number of minutes",
}
MINUTES = ("", "min", "minute")
MOST_CELLS_SHOWN = 5


def check_table(scope: Scope) -> None:
    task = scope.task
    for key, needed in NEEDS.items():
        if key in task.model_fields_set and getattr(task, key) and scope.lacks(needed):
            scope.add((key,), f"`{key}` does nothing without `{needed}`. Add that, or remove this.")
    if task.table and all(map(scope.lacks, ("offer", "confirm", "reply"))):
        scope.mistakes.add_at(
            scope.mistakes.line((*scope.place, "table")),
            "nothing presents this table's rows. Add an `offer`, a `confirm` or a `reply`.",
        )
    for column in task.details if scope.table and scope.is_authors else ():
        _check_column(scope, ("details", column), column)
    for name, slot in task.slots.items():
        compared = slot.match != "equal" and not slot.column and name
        hours = scope.is_authors and slot.within
        for key, named in (("column", slot.column), ("within", hours), ("match", compared)):
            if named:
                _check_column(scope, ("slots", name, key), named)
        if not any(scope.is_lost("slots", name, key) for key in ("type", "column")):
            _check_cells(scope, name, slot)


def _check_column(scope: Scope, place: Place, column: str) -> None:
    if scope.may_be_column(column):
        return
    if scope.table:
        fix = suggestion(column, scope.table.headers.values())
        scope.add(place, f"{scope.table.path.name} has no column `{column}`. {fix}")
    else:
        scope.add(place, f"`{place[-1]}` does nothing without `table`. Add that, or remove this.")


def _check_cells(scope: Scope, name: str, slot: Slot) -> None:
    """A cell that its slot could never match would hide its row without a word."""
    table, column = scope.table, scope.column_of(name)
    if not (table and column in table.columns and (cells := _unmatchable(table, column, slot))):
        return
    shown = ", ".join(f"“{cell}”" for cell in cells[:MOST_CELLS_SHOWN])
    wanted = CELLS.get(slot.type) or f"one of {', '.join(slot.values)}, or add it to `values`"
    if cells == [table.ambiguous(column)]:
        wanted = "plain, as in 1200 or 1,2: that mark could be for thousands or for decimals"
    scope.add(
        ("slots", name),
        f"`{name}` can never match {shown} under `{table.headers[column]}` in {table.path.name}. "
        f"Make each cell {wanted}.",
    )


def _unmatchable(table: Table, column: str, slot: Slot) -> list[str]:
    match slot.type:
        case "choice" if slot.values:
            others = table.select(without={column: list(slot.values)})
            return others.commonest(column, MOST_CELLS_SHOWN)
        case "number" | "money" if table.column(column).unit in MOMENTS:
            return table.values(column)
        case "duration" if table.column(column).unit not in MINUTES:
            is_clock = table.column(column).unit == "time" and slot.match != "equal"
            return [] if is_clock and not table.unreadable(column) else table.values(column)
        case "number" | "money" | "duration":
            return list(filter(None, [table.unreadable(column)]))
        case "bool":
            others = table.select(without={column: list(ALIKE)})
            return others.commonest(column, MOST_CELLS_SHOWN)
        case "time" | "date":
            return [cell for cell in table.values(column) if not _is_moment(cell, slot.type)]
    return []


def _is_moment(cell: str, kind: str) -> bool:
    if kind == "date" and cell.lower() in WEEKDAYS:
        return True
    measured = measure(cell)
    return measured is not None and measured[1] == kind
