"""The built-in phrases, with a bot's own in their place."""

from functools import cache
from pathlib import Path

from chinwag.config.files import built_in_yaml
from chinwag.config.schema import Bot
from chinwag.config.templates import as_sentence, filled

PHRASES = Path(__file__).parent / "phrases"


@cache
def built_in_phrases() -> dict[str, str]:
    return {
        name: text
        for file in sorted(PHRASES.glob("*.yml"))
        for name, text in built_in_yaml(file).items()
    }


class Phrases:
    """Every phrase may name the bot's {name} and {abilities}."""

    def __init__(self, bot: Bot) -> None:
        own = {"greeting": bot.greeting, "person": bot.contact}
        self._texts = built_in_phrases() | {k: v for k, v in own.items() if v} | bot.phrases
        self._facts = {"name": bot.name, "abilities": bot.abilities}
        self._facts |= {"task": "request", "description": "go on"}  # where no task is meant

    def __call__(self, phrase: str, /, **facts: object) -> str:
        return as_sentence(self.part(phrase, **facts))

    def part(self, phrase: str, /, **facts: object) -> str:
        """For the middle of a sentence. A slot type may give its own words in place of a name."""
        text = phrase if " " in phrase else self._texts[phrase]
        known = {name: str(fact) for name, fact in facts.items() if fact not in (None, "")}
        return filled(text, self._facts | known)
