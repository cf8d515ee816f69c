"""A neural task that has examples gets both engines.

The authored one says which task a message is for, and reads it first. GPT-2 adds what it missed.
"""

from dataclasses import replace

from chinwag.skills.task.agenda import NO_PREFERENCE, Update
from chinwag.skills.task.authored.hearing import Heard
from chinwag.skills.task.catalogue import Catalogue
from chinwag.skills.task.neural import NeuralEngine
from chinwag.skills.task.replying import Replying
from chinwag.skills.task.script import spelt

# By type. It is good at a choice that is put in other words, and poor at an implied yes or no.
SURE = {"choice": 0.6, "bool": 1.1, "other": 0.93}
MAY_HOLD_VALUES = {"request", "answer", "change", "yes", "no", "another", "book", "resume"}


def with_gpt2s_state(engine: NeuralEngine, heard: Heard, replying: Replying) -> Heard | None:
    """None if the message is not for such a task, or only steers it."""
    update, message = next(iter(heard.updates[-1:]), None), replying.message
    task = replying.catalogues[update.task] if update else None
    if not (update and task and task.is_neural) or task.is_gpt2s_alone:
        return None
    if update.shifts or update.order or not (update.values or {*update.cues} <= MAY_HOLD_VALUES):
        return None
    with engine.turn(replace(message, text=heard.text or message.text), replying.agenda) as turn:
        (written,) = turn.read(update.task)
        merged = _merged(update, written, turn.sureness, task)
        return replace(heard, updates=[*heard.updates[:-1], merged], why=heard.why | turn.why())


def _merged(own: Update, written: Update, sureness: dict[str, float], task: Catalogue) -> Update:
    """Where the two put the same words in different slots, GPT-2 more often errs."""
    added = {
        slot: words
        for slot, words in written.values.items()
        if slot not in own.values
        and sureness.get(slot, 0) >= SURE.get(task.slots[slot].type, SURE["other"])
        and not any(_overlap(words, theirs) for theirs in own.values.values())
        and (words != NO_PREFERENCE or not own.cues)
    }
    if not added or own.unplaced:
        return own
    cues, values = [cue for cue in own.cues if cue != "answer"], own.values | added
    return replace(own, values=values, cues=cues, about=[], is_inferred=written.is_inferred)


def _overlap(one: str, other: str) -> bool:
    first, second = (f" {spelt(words)} " for words in (one, other))
    return first in second or second in first
