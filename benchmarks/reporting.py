"""Figures as Markdown tables."""

import traceback
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple, TypeVar

from measuring import Figure, NotMeasuredError

NO_RASA = "not measured: it needs `--rasa PYTHON`"

T = TypeVar("T")


class Row(NamedTuple):
    label: str
    figures: Sequence[Figure] | str  # one for each size, or why there are none
    ours: Sequence[Figure] | str = ()  # of a peer, chinwag's for the same work


def attempted(measure: Callable[..., T], *arguments: Any) -> T | str:
    """The result, or why there is none. The whole error goes to standard error."""
    try:
        return measure(*arguments)
    except ModuleNotFoundError as error:
        return f"not measured: {error.name} is not installed"
    except Exception as error:  # one failure must not cost the other figures
        traceback.print_exception(error)
        kind = "" if isinstance(error, NotMeasuredError) else f"{type(error).__name__}: "
        last = str(error).strip().rpartition("\n")[2]
        return f"failed: {kind}{last[:200]}"


def duration(seconds: float) -> str:
    amount, unit = (seconds, "s") if seconds >= 1 else (seconds * 1000, "ms")
    return f"{amount:,.{0 if amount >= 100 else 1 if amount >= 10 else 2}f} {unit}"


def memory(figures: Iterable[Figure]) -> str:
    return " / ".join(f"{one.megabytes:,.0f}" for one in figures if one.megabytes)


def table(caption: str, header: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    """Without any column that is empty."""
    padded = [[*row, *[""] * (len(header) - len(row))] for row in rows]
    used = [at for at in range(len(header)) if any(row[at] for row in padded)]
    head, *body = (
        "| " + " | ".join(row[at].replace("|", "/") for at in used) + " |"
        for row in (header, *padded)
    )
    print(caption, "", head, "|---" * len(used) + "|", *body, "", sep="\n", flush=True)


def by_size(caption: str, sizes: Sequence[str], rows: Iterable[Row]) -> None:
    header = ["", *sizes, "Growth", "Peak MB", "Against chinwag"]
    table(caption, header, ([row.label, *_cells(row, len(sizes))] for row in rows))


def _cells(row: Row, sizes: int) -> list[str]:
    if isinstance(figures := row.figures, str):
        return [figures]
    times = [duration(one.seconds) + f" ({one.note})" * bool(one.note) for one in figures]
    growth = f"{figures[1].seconds / figures[0].seconds:.1f}x" if len(figures) > 1 else ""
    pairs = () if isinstance(row.ours, str) else zip(figures, row.ours, strict=False)
    ratios = " / ".join(f"{theirs.seconds / ours.seconds:.1f}x" for theirs, ours in pairs)
    return [*times, *[""] * (sizes - len(times)), growth, memory(figures), ratios]
