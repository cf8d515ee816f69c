"""Checks a model's delexicalised response against the act and the rows."""

import re
from collections.abc import Iterable, Set

from chinwag.config.templates import PLACEHOLDER, placeholders
from chinwag.skills.task.catalogue import Catalogue
from chinwag.skills.task.moves import Move

CLAIMS = {
    "booked", "reserved", "confirmed", "ordered", "cancelled", "canceled", "reference", "sent",
    "paid", "done", "free", "available", "no", "not", "human", "person",
}  # fmt: skip


def is_backed(
    template: str, move: Move, catalogue: Catalogue, foreign: Set[str] = frozenset()
) -> bool:
    """True if `template` does the act, and each fact in it is a placeholder that `move` fills."""
    used, literal = placeholders(template), PLACEHOLDER.sub(";", template)
    if not move.essential <= used <= move.facts.keys() or re.search(r"[\d£$€]", literal):
        return False
    added = _words(literal) - _words(move.plain)
    named = re.findall(r"(?<![.?!] )(?<!^)\b[A-Z][a-z]+", literal)
    values = [
        mention.words
        for lexicon in catalogue.lexicons.values()
        for mention, _ in lexicon.find(literal.lower())
    ]
    if added & (CLAIMS | foreign | _words(" ".join(named + values))):
        return False
    if (
        move.act == "narrow"
        and "count" in used
        and used - {"count"} not in (set(), move.facts.keys() - {"count"})
    ):
        return False  # "3 Italian places" is false when it is 3 in the north
    if move.act in ("request", "narrow"):
        return template.endswith("?") and _asks_for(literal, move.about[0], catalogue)
    return not template.endswith("?")


def foreign_words(catalogue: Catalogue, tasks: Iterable[Catalogue]) -> set[str]:
    """What other tasks are about, so that a hotel guest is never asked about a "table"."""

    def subject(task: Catalogue) -> set[str]:
        asks = [
            task.slots[slot].ask
            for slot in task.extras
            if task.slots[slot].type in ("date", "number")
        ]
        words = _words(" ".join(filter(None, [task.name, task.task.propose, *asks])))
        return {word for word in words if len(word) > 3}

    return {word for task in tasks for word in subject(task)} - subject(catalogue)


def _asks_for(literal: str, slot: str, catalogue: Catalogue) -> bool:
    """Whether the closing question is nearer to the author's for this slot than for any other."""
    question = _words(re.split(r"[.!?] ", literal)[-1])
    likeness = {
        name: len(question & _words(spec.ask)) + 2 * (catalogue.labels[name] in question)
        for name, spec in catalogue.slots.items()
        if spec.ask
    }
    return likeness.pop(slot, 0) > max(likeness.values(), default=0)


def _words(text: str) -> set[str]:
    return set(re.findall(r"[a-z]+", text.lower()))
