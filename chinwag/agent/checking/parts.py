"""Checks the plug-ins and the documents that a bot names."""

from collections.abc import Iterator
from pathlib import Path

from chinwag.agent.plugins import find
from chinwag.config.files import read_text
from chinwag.config.mistakes import Mistakes, Place
from chinwag.config.schema import Bot
from chinwag.errors import ModelError
from chinwag.knowledge.commonsense import Commonsense
from chinwag.knowledge.explanations.explainer import source_of


def check_parts(bot: Bot, mistakes: Mistakes) -> None:
    for place, kind, name in _plug_ins(bot):
        if place[0] in bot.model_fields_set:  # looking up the built-in ones would only cost time
            with mistakes.catching(place):
                find(kind, name)
    if bot.chat.generator and "generation" not in bot.skills:
        mistakes.add(("chat", "generator"), "this has no effect. Add `generation` to `skills`.")
    if isinstance(bot.commonsense, Path):
        with mistakes.catching(("commonsense",)):
            bot.shared(Commonsense)
    if bot.explanations.model:
        try:
            source_of(bot.explanations.model, bot.folder)
        except ModelError as error:
            mistakes.add(("explanations",), str(error))
    if bot.docs:
        _check_docs(bot.docs, mistakes)


def _check_docs(folder: Path, mistakes: Mistakes) -> None:
    """Reads the files without indexing them, which takes a model."""
    from chinwag.knowledge.docs import markdown_files
    from chinwag.knowledge.passages import excerpts

    has_text = False
    for file in markdown_files(folder).values():
        with mistakes.catching(("docs",)):
            text = read_text(file)
            has_text = has_text or any(excerpts(text))
    if not has_text:
        mistakes.add(("docs",), f"there is no text to quote in {folder}. Put .md files there.")


def _plug_ins(bot: Bot) -> Iterator[tuple[Place, str, str]]:
    for kind, name in (("router", bot.router), ("ranker", bot.ranker), ("store", bot.store)):
        if name:
            yield (kind,), kind, name
    for number, name in enumerate(bot.skills):
        yield ("skills", number), "skill", name
    for key, name in bot.enrichers.items():
        yield ("enrichers", key), "enricher", name
