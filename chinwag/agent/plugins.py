"""A bot's parts, each found by the name that `bot.yml` gives it."""

import pkgutil
from typing import Any

from chinwag.config.installed import installed
from chinwag.config.phrasing import Phrases
from chinwag.config.schema import Bot
from chinwag.errors import ConfigError
from chinwag.protocols import (
    ActingSkill,
    AsideSkill,
    ClaimingSkill,
    CostlySkill,
    Enricher,
    Ranker,
    Router,
    SignalledSkill,
    Skill,
    SuggestingSkill,
)
from chinwag.records import Conversation, Progress
from chinwag.skills.task.actions import Actions

BUILT_IN_ENRICHERS = {"assertions": "commonsense", "explanations": "dialect"}


class Parts:
    def __init__(self, bot: Bot) -> None:
        self.bot, self.say, self.actions = bot, bot.shared(Phrases), bot.shared(Actions)
        self.skills: list[Skill] = [find("skill", name)(bot) for name in bot.skills]
        self.router: Router = find("router", bot.router)(bot)
        self.ranker: Ranker = find("ranker", bot.ranker)(bot)
        self.enrichers: dict[str, Enricher] = {
            key: find("enricher", name)(bot)
            for key, name in (BUILT_IN_ENRICHERS | bot.enrichers).items()
        }
        self.claimers = [skill for skill in self.skills if isinstance(skill, ClaimingSkill)]
        self.acting = {skill.name: skill for skill in self.skills if isinstance(skill, ActingSkill)}
        self.signalled = [skill for skill in self.skills if isinstance(skill, SignalledSkill)]
        self.listeners = [skill for skill in self.skills if isinstance(skill, AsideSkill)]
        self.suggesters = [skill for skill in self.skills if isinstance(skill, SuggestingSkill)]
        self.costly = [skill for skill in self.skills if isinstance(skill, CostlySkill)]
        self.secret_slots = {
            name for task in bot.tasks.values() for name, slot in task.slots.items() if slot.secret
        }

    def progress(self, conversation: Conversation) -> Progress:
        reports = [skill.progress(conversation) for skill in self.acting.values()]
        return next((report for report in reports if report.state), Progress())


def find(kind: str, name: str) -> Any:
    """The object that `module:Name` or an entry point in the group `chinwag.<kind>s` names."""
    registered = installed(kind)
    if ":" not in name and name not in registered.names:
        known = ", ".join(sorted(registered.names)) or "none"
        raise ConfigError(f"There is no {kind} named `{name}`. Installed: {known}.")
    try:
        return pkgutil.resolve_name(name) if ":" in name else registered[name].load()
    except (ImportError, AttributeError, ValueError) as error:
        raise ConfigError(f"Cannot load the {kind} `{name}`: {error}.") from None
