"""Running a bot's own code: Python functions, HTTP calls and rasa-sdk actions."""

from chinwag.skills.task.actions.booking import book
from chinwag.skills.task.actions.registry import Actions
from chinwag.skills.task.actions.results import ActionError

__all__ = ["ActionError", "Actions", "book"]
