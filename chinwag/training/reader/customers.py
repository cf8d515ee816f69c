"""What the small bots' customers say, as lessons for the reader."""

import random
import re
from collections.abc import Iterator

from chinwag.config.schema import Bot
from chinwag.models.reader import slot_text
from chinwag.skills.examples import QUESTION_PREFIX
from chinwag.training.reader.example import Example, unmarked
from chinwag.training.reader.written import CONFIRMATIONS
from chinwag.training.small_bots import MEANS, Said, small_bots

ROUNDS = 2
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
            for _ in range(ROUNDS + bool(said.task)):
                yield _example(small.bot, said, rng.choice(["", rng.choice(closed)]), rng)


def _example(bot: Bot, said: Said, question: str, rng: random.Random) -> Example:
    """`question` is for an opening, which could come after any or none."""
    slots = bot.tasks[said.task].slots if said.task else {}
    if said.task:
        spec = slots.get(said.asked or "")
        question = (spec and spec.ask) or rng.choice(CONFIRMATIONS)
    text, values = unmarked(said.line)
    if said.label in bot.tasks or said.label == "request":
        about = f"{said.label} {bot.describe(said.label)}" if said.label in bot.tasks else ""
        cues = [cue for cue, words in STEERING.items() if re.search(words, about) and not said.task]
        return Example(question, text, ("request", *cues), None)
    if said.label.startswith(MEANS):
        return Example(question, text, ("answer",), None)
    if said.label in ("answer", "change"):
        described = {name: slot_text(name, slot.ask) for name, slot in slots.items()}
        return Example(question, text, (said.label,), values, described)
    cue = "question" if said.label.startswith(QUESTION_PREFIX) else said.label
    return Example(question, text, (cue,))
