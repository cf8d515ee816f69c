"""A neural task that has examples gets both engines.

The authored one says which task a message is for, and hears repairs. GPT-2 writes the state.
"""

from dataclasses import replace

from chinwag.skills.task.agenda import NO_PREFERENCE, Update
from chinwag.skills.task.authored.hearing import Heard
from chinwag.skills.task.catalogue import Catalogue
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
        merged = _merged(update, written, turn.sureness, task)
        return replace(heard, updates=[*heard.updates[:-1], merged], why=heard.why | turn.why())


def _merged(own: Update, written: Update, sureness: dict[str, float], task: Catalogue) -> Update:
    """Where the two put the same words in different slots, GPT-2 has its way if it is sure.

    Free text and secrets stay where they are, and so do the words in them.
    """
    kept = {slot for slot, spec in task.slots.items() if spec.secret or spec.type == "text"}
    sure = {s: words for s, words in written.values.items() if sureness.get(s, 0) >= SURE}
    moved: set[str] = set()
    added = {}
    for slot, words in sure.items():
        rivals = {other for other, theirs in own.values.items() if _overlap(words, theirs)}
        is_new = not rivals and slot not in own.values and (words != NO_PREFERENCE or not own.cues)
        is_same = all(spelt(own.values[other]) == spelt(words) for other in rivals)
        if is_new or (rivals and is_same and not rivals & {slot, *kept}):
            moved, added[slot] = moved | rivals, words
    if not added:
        return own
    values = {slot: words for slot, words in own.values.items() if slot not in moved} | added
    cues = [cue for cue in own.cues if cue != "answer" and not (cue == "change" and own.unplaced)]
    more = {slot: rest for slot, rest in own.more.items() if slot in values and slot not in added}
    update = replace(own, values=values, more=more, cues=cues, unplaced=None, about=[])
    return replace(update, is_inferred=written.is_inferred)


def _overlap(one: str, other: str) -> bool:
    first, second = (f" {spelt(words)} " for words in (one, other))
    return first in second or second in first
