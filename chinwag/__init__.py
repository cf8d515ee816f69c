"""Bots that get tasks done and hold a conversation in the same chat."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from chinwag.errors import ChinwagError, ConfigError, InputError, ModelError, Refusal, StoreError

if TYPE_CHECKING:
    from chinwag.agent.agent import Agent
    from chinwag.agent.routing import ModeClassifier
    from chinwag.bots.replay import assert_replays
    from chinwag.config.data import data_folder
    from chinwag.config.schema import Bot
    from chinwag.knowledge.explanations.explainer import Explainer
    from chinwag.protocols import (
        ActingSkill,
        Action,
        AsideSkill,
        ClaimingSkill,
        Enricher,
        Ranker,
        Router,
        Skill,
        Store,
    )
    from chinwag.records import (
        ActionCall,
        Button,
        Conversation,
        Exchange,
        Message,
        Mode,
        Outcome,
        Progress,
        Proposal,
        Reply,
        Request,
        Route,
        Turn,
    )

__all__ = [
    "ActingSkill", "Action", "ActionCall", "Agent", "AsideSkill", "Bot", "Button", "ChinwagError",
    "ClaimingSkill", "ConfigError", "Conversation", "Enricher", "Exchange", "Explainer",
    "InputError", "Message", "Mode", "ModeClassifier", "ModelError", "Outcome", "Progress",
    "Proposal", "Ranker", "Refusal", "Reply", "Request", "Route", "Router", "Skill", "Store",
    "StoreError", "Turn", "assert_replays", "data_folder",
]  # fmt: skip

_HOMES = (
    "records", "protocols", "config.schema", "config.data",
    "knowledge.explanations.explainer", "agent.agent", "agent.routing", "bots.replay",
)  # fmt: skip


def __getattr__(name: str) -> Any:
    """Imports on first use, so that `chinwag --help` loads no models or databases."""
    if name in __all__:
        modules = (import_module(f"chinwag.{home}") for home in _HOMES)
        return next(getattr(module, name) for module in modules if hasattr(module, name))
    raise AttributeError(f"module 'chinwag' has no attribute {name!r}")
