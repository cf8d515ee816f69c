"""Where GPT-2's reading gives way. It learnt from people who want each task that they name."""

import re
from collections.abc import Collection
from dataclasses import replace

from chinwag.config.templates import PLACEHOLDER
from chinwag.knowledge.spelling import Speller, forms, is_common
from chinwag.skills.task.agenda import AGREEING, QUEUES, Agenda, Update
from chinwag.skills.task.assent import partings
from chinwag.skills.task.catalogue import Catalogue
from chinwag.skills.task.memory import Catalogues
from chinwag.skills.task.words import content_words

TERSE = 3  # words
SHORT = 3  # letters
ASKS_FOR_IT = re.compile(
    r"\?|\b(look|need|want|like (to|an?|some)|find|reserv|recommend|suggest|help|info|search"
    r"|(?<!\bmy )(?<!\ba )(?<!\bthe )book|somewhere|please|tell me|show me|get me"
    r"|(can|could) (you|u|i|we)|(is|are) there|where|what(?!ever))",
    re.IGNORECASE,
)
UNWANTED = r"\b(no|(don'?t|do not) (need|want) an?) {}(\W*$|[,.!])"
AS_WELL = re.compile(r"\b(also|as well|too)\b", re.IGNORECASE)


def speller_of(catalogues: Collection[Catalogue]) -> Speller:
    """For the words that name the tasks and what they book."""
    wording = (f"{c.name} {c.task.propose or ''} {c.task.confirm or ''}" for c in catalogues)
    return Speller({*content_words(PLACEHOLDER.sub("", " ".join(wording)))})


def is_about_a_task(text: str, catalogues: Collection[Catalogue], speller: Speller) -> bool:
    """It names a row, or misspells a task's word. GPT-2 takes rare words for another business's."""
    rows = (one for c in catalogues if c.row_names for one, _ in c.row_names.find(text.lower()))
    if any(" " in mention.words for mention in rows):
        return True
    rare = (word for word in content_words(text) if len(word) > SHORT and not is_common(word))
    return any((near := speller.closest(word, 1)) and near[0] not in forms(word) for word in rare)


def to_be_read(text: str, agenda: Agenda, catalogues: Catalogues) -> str:
    """Of "yes please, I also need a taxi", only the request. GPT-2 would miss one or the other."""
    frame = agenda.active
    is_both = frame and frame.stage == "confirming" and AS_WELL.search(text)
    for _, rest in partings(text)[-1:] if is_both else ():
        if frame and any(task in rest.lower() for task in catalogues.keys() - {frame.task}):
            return rest
    return text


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
    unwritten = Update(frame.task, cues=["yes"] if AS_WELL.search(text) else [])
    yes, request = [unwritten, *updates][-2:]
    is_yes = yes.task == frame.task and not yes.has_values and AGREEING & {*yes.cues}
    if not (is_yes and request.task != frame.task and (ways := partings(text))):
        return updates
    return [replace(request, cues=[*request.cues, QUEUES]), replace(yes, assent=ways[-1][0])]
