"""What installed packages offer as entry points."""

import sys
from functools import cache
from importlib.metadata import EntryPoints, entry_points
from typing import Any


def installed(kind: str) -> EntryPoints:
    """Those in the group `chinwag.<kind>s`."""
    points: EntryPoints = _listed(tuple(sys.path)).select(group=f"chinwag.{kind}s")
    return points


@cache
def _listed(path: tuple[str, ...]) -> Any:
    """Listing them reads every package's metadata, so it is done once for each `sys.path`."""
    return entry_points()
