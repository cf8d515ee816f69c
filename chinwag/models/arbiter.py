"""A small network that scores each thing that a message may be for, from the evidence about it."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from chinwag.models.adapter import SHIPPED, Adapter, Array


def odds_of(weights: Mapping[str, Any], evidence: Any) -> Any:
    """(..., options) from (..., options, features): numpy's in a chat, torch's in training."""
    scaled = (evidence - weights["mean"]) / weights["spread"]
    return (scaled @ weights["hidden"] + weights["bias"]).clip(min=0) @ weights["out"]


@cache
def shipped_arbiter() -> dict[str, Array]:
    adapter = Adapter.read(SHIPPED / "arbiter.safetensors")
    return {name: adapter.tensor(name) for name in adapter.tensors}
