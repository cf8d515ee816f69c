"""What the small bots' customers say, as lessons for the reader."""

import random
import re
from collections.abc import Iterator

from chinwag.config.schema import Bot
from chinwag.models.reader import slot_text
from chinwag.skills.examples import QUESTION_PREFIX
from chinwag.training.reader.example import Example, unmarked
from chinwag.training.reader.written import CONFIRMATIONS
from chinwag.training.small_bots import DONE, MEANS, Said, small_bots

ROUNDS = 1
RECEIPTS = [
    "That's done.",
    "Booked.",
    "All set. Your reference is K7M2.",
    "Thanks, we'll be in touch.",
]
# A request for such a task also does what the cue does.
STEERING = {
    "cancel": r"cancel|withdraw|stop|close|end\b",
    "change": r"change|move|resched|amend|update|swap|switch|extend",
    "status": r"status|track|check|progress",
    "person": r"call|speak|talk|contact",
}


def customer_examples(rng: random.Random) -> Iterator[Example]:
    for small in small_bots():
        slots = [slot for task in small.bot.tasks.values() for slot in task.slots.values()]
        closed = [slot.ask for slot in slots if slot.ask and slot.type != "text"] + CONFIRMATIONS
        for said in small.said:
            for _ in range(ROUNDS + 2 * bool(said.task or said.is_marked)):
                yield _example(small.bot, said, rng.choice(["", rng.choice(closed)]), rng)


def _example(bot: Bot, said: Said, question: str, rng: random.Random) -> Example:
    """`question` is for an opening, which could come after any or none."""
    task = said.task or (said.label if said.is_marked else "")
    slots = bot.tasks[task].slots if task in bot.tasks else {}
    if said.task:
        spec = slots.get(said.asked or "")
        question = (spec and spec.ask) or rng.choice(
            RECEIPTS if said.asked == DONE else CONFIRMATIONS
        )
    elif said.earlier:
        question = said.earlier[1]
    text, values = unmarked(said.line)
    labels = [said.label, *filter(None, [said.also])]
    cues = tuple(cue for label in labels for cue in _cues(bot, label, is_opening=not said.task))
    is_unmarked = not said.is_marked and any(
        label in (*bot.tasks, "request") or label.startswith(MEANS) for label in labels
    )
    described = {name: slot_text(name, slot.ask) for name, slot in slots.items()}
    return Example(question, text, cues, None if is_unmarked else values, described)


def _cues(bot: Bot, label: str, is_opening: bool) -> list[str]:
    if label in bot.tasks:
        about = f"{label} {bot.describe(label)}" if is_opening else ""
        return ["request", *(cue for cue, words in STEERING.items() if re.search(words, about))]
    if label.startswith(MEANS):
        return ["answer"]
    return ["question" if label.startswith(QUESTION_PREFIX) else label]
