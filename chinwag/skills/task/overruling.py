"""Where GPT-2's reading gives way. It learnt from people who want each task that they name."""

import re
from dataclasses import replace

from chinwag.skills.task.agenda import AGREEING, QUEUES, Agenda, Update
from chinwag.skills.task.assent import partings
from chinwag.skills.task.memory import Catalogues

TERSE = 3  # words
ASKS_FOR_IT = re.compile(
    r"\?|\b(look|need|want|like (to|an?|some)|find|reserv|recommend|suggest|help|info|search"
    r"|(?<!\bmy )(?<!\ba )(?<!\bthe )book|somewhere|please|tell me|show me|get me"
    r"|(can|could) (you|u|i|we)|(is|are) there|where|what(?!ever))",
    re.IGNORECASE,
)
UNWANTED = r"\b(no|(don'?t|do not) (need|want) an?) {}(\W*$|[,.!])"
AS_WELL = re.compile(r"\b(also|as well|too)\b", re.IGNORECASE)


def overruled(
    updates: list[Update], agenda: Agenda, text: str, catalogues: Catalogues
) -> list[Update]:
    """ "I don't need a train" drops that task if it is open, and never begins it."""
    kept = []
    for update in updates:
        wishes = update.values.keys() - {catalogues[update.task].date_slot}
        if wishes or not re.search(UNWANTED.format(re.escape(update.task)), text.lower()):
            kept.append(update)
        elif agenda.active and agenda.active.task == update.task:
            kept.append(Update(update.task, cues=["cancel"]))
    return _yes_first(kept, agenda, text)


def is_said_in_passing(updates: list[Update], text: str) -> bool:
    """To "What do you like doing?", "swimming, that sort of thing" asks for no pool."""
    is_slight = sum(len(one.values) + len(one.asks) for one in updates) < 2
    is_named = any(one.task in text.lower() for one in updates)
    return is_slight and len(text.split()) > TERSE and not (is_named or ASKS_FOR_IT.search(text))


def _yes_first(updates: list[Update], agenda: Agenda, text: str) -> list[Update]:
    """After "yes please, I also need a taxi", the taxi waits until the booking is made."""
    frame = agenda.active
    if not (frame and frame.stage == "confirming" and len(updates) in (1, 2)):
        return updates
    # GPT-2 often writes only the new task.
    unwritten = Update(frame.task, cues=["yes"] if AS_WELL.search(text) else [])
    yes, request = [unwritten, *updates][-2:]
    is_yes = yes.task == frame.task and not yes.has_values and AGREEING & {*yes.cues}
    if not (is_yes and request.task != frame.task and (ways := partings(text))):
        return updates
    return [replace(request, cues=[*request.cues, QUEUES]), replace(yes, assent=ways[-1][0])]
