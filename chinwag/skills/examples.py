"""A bot's intents: its tasks and its questions, learnt together so that they compete."""

import re

from chinwag.config.schema import Bot, Question
from chinwag.knowledge.faq import questions
from chinwag.models.intents import Intents

MARK = re.compile(r"\[([^\[\]]+)\]\(([\w-]+)\)")
QUESTION_PREFIX = "faq: "


def questions_of(bot: Bot) -> dict[str, Question]:
    """By intent."""
    return {QUESTION_PREFIX + question.ask[0]: question for question in questions(bot)}


def examples_of(bot: Bot) -> dict[str, list[str]]:
    """A task's description counts as one more example."""
    tasks = {
        name: [*(MARK.sub(r"\1", example) for example in task.examples), bot.describe(name)]
        for name, task in bot.tasks.items()
        if task.engine == "authored"
    }
    return tasks | {intent: entry.ask for intent, entry in bot.shared(questions_of).items()}


def intents_of(bot: Bot) -> Intents:
    return bot.shared(_trained)


def _trained(bot: Bot) -> Intents:
    return Intents(examples_of(bot))
