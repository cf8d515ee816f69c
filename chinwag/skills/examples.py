"""A bot's intents: its tasks and its questions, learnt together so that they compete."""

import re

from chinwag.config.schema import Bot, Question
from chinwag.knowledge.faq import questions
from chinwag.models.intents import Intents
from chinwag.skills.task.catalogue import catalogues

MARK = re.compile(r"\[([^\[\]]+)\]\(([\w-]+)\)")
QUESTION_PREFIX = "faq: "
MOST_CHOICES = 10
LONGEST_ANSWER = 160  # characters. Its start says what it is about.


def questions_of(bot: Bot) -> dict[str, Question]:
    """By intent."""
    return {QUESTION_PREFIX + question.ask[0]: question for question in questions(bot)}


def examples_of(bot: Bot) -> dict[str, list[str]]:
    """A task's description counts as one more example."""
    tasks = {
        name: [*(MARK.sub(r"\1", example) for example in task.examples), bot.describe(name)]
        for name, task in bot.tasks.items()
        if not task.is_gpt2s_alone
    }
    return tasks | {intent: entry.ask for intent, entry in bot.shared(questions_of).items()}


def hints_of(bot: Bot) -> dict[str, list[str]]:
    """More that the author has said of each intent: a task's choices, or a question's answer."""
    hints = {
        name: [
            f"{bot.describe(name)}: {', '.join(lexicon.values[:MOST_CHOICES])}"
            for slot, lexicon in task.lexicons.items()
            if lexicon.values and slot != task.key_slot
        ]
        for name, task in bot.shared(catalogues).items()
    }
    entries = bot.shared(questions_of).items()
    return hints | {intent: [entry.answer[:LONGEST_ANSWER]] for intent, entry in entries}


def intents_of(bot: Bot) -> Intents:
    return bot.shared(_trained)


def _trained(bot: Bot) -> Intents:
    hints = hints_of(bot)
    examples = {name: [*texts, *hints[name]] for name, texts in examples_of(bot).items()}
    return Intents(examples, is_english=bot.is_english)
