"""Finds every mistake in a bot, in one pass and without loading a model."""

from pathlib import Path

from chinwag.agent.checking.actions import check_actions
from chinwag.agent.checking.examples import check_examples
from chinwag.agent.checking.parts import check_parts
from chinwag.agent.checking.scope import Scope
from chinwag.agent.checking.slots import check_slots, check_types
from chinwag.agent.checking.tables import check_table
from chinwag.agent.checking.wording import check_phrases, check_small_talk, check_templates
from chinwag.config.loading import salvaged_bot
from chinwag.config.schema import Bot

__all__ = ["checked_bot"]


def checked_bot(bot: str | Path) -> Bot:
    """Raises one `ConfigError`, with a line for each mistake."""
    loaded, mistakes = salvaged_bot(bot)
    if loaded is None:
        raise mistakes.error()
    if loaded.rasa:
        from chinwag.skills.rasa.custom import CustomActions
        from chinwag.skills.rasa.dialogue import policy_of

        loaded.shared(policy_of)
        loaded.shared(CustomActions).check()
        return loaded
    scopes = [Scope(loaded, name, mistakes) for name in loaded.tasks]
    results = check_actions(loaded, scopes, mistakes)
    for scope in scopes:
        check_types(scope)
        check_table(scope)
        check_slots(scope)
        check_templates(scope, results)
    for check in (check_examples, check_phrases, check_small_talk, check_parts):
        check(loaded, mistakes)
    if mistakes:
        raise mistakes.error()
    return loaded
