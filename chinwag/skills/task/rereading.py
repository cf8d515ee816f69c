"""A neural task that has examples gets both engines.

The authored one says which task a message is for, and hears repairs. GPT-2 writes the state.
"""

from dataclasses import replace

from chinwag.skills.task.agenda import NO_PREFERENCE, Update
from chinwag.skills.task.authored.hearing import Heard
from chinwag.skills.task.neural import NeuralEngine
from chinwag.skills.task.replying import Replying
from chinwag.skills.task.script import spelt

SURE = 0.8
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
        merged = _merged(update, written, turn.sureness)
        return replace(heard, updates=[*heard.updates[:-1], merged], why=heard.why | turn.why())


def _merged(own: Update, written: Update, sureness: dict[str, float]) -> Update:
    """Where the two put the same words in different slots, GPT-2 has its way if it is sure."""
    values = dict(own.values)
    for slot, words in written.values.items():
        rivals = [other for other, theirs in own.values.items() if _share_words(words, theirs)]
        is_new = slot not in values and not rivals and (words != NO_PREFERENCE or not own.cues)
        if sureness.get(slot, 0) >= SURE and (is_new or (rivals and slot not in rivals)):
            values = {other: theirs for other, theirs in values.items() if other not in rivals}
            values[slot] = words
    if values == own.values:
        return own
    cues = [cue for cue in own.cues if cue != "answer" and not (cue == "change" and own.unplaced)]
    more = {slot: rest for slot, rest in (written.more | own.more).items() if slot in values}
    return replace(own, values=values, more=more, cues=cues, unplaced=None, about=[])


def _share_words(one: str, other: str) -> bool:
    return not {*spelt(one).split()}.isdisjoint(spelt(other).split())
