"""Bots that get tasks done and hold a conversation in the same chat."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from chinwag.errors import ChinwagError, ConfigError, InputError, ModelError, Refusal, StoreError

if TYPE_CHECKING:
    from chinwag.agent.agent import Agent
    from chinwag.bots.replay import assert_replays
    from chinwag.config.schema import Bot
    from chinwag.protocols import Action, Enricher, Ranker, Router, Skill, Store
    from chinwag.records import ActionCall, Button, Message, Proposal, Reply, Route, Turn

__all__ = [
    "Action", "ActionCall", "Agent", "Bot", "Button", "ChinwagError", "ConfigError", "Enricher",
    "InputError", "Message", "ModelError", "Proposal", "Ranker", "Refusal", "Reply", "Route",
    "Router", "Skill", "Store", "StoreError", "Turn", "assert_replays",
]  # fmt: skip

_HOMES = ("records", "protocols", "config.schema", "agent.agent", "bots.replay")


def __getattr__(name: str) -> Any:
    """Imports on first use, so that `chinwag --help` loads no models or databases."""
    if name in __all__:
        modules = (import_module(f"chinwag.{home}") for home in _HOMES)
        return next(getattr(module, name) for module in modules if hasattr(module, name))
    raise AttributeError(f"module 'chinwag' has no attribute {name!r}")
