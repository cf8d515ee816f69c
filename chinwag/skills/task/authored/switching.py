"""A request for another task puts the open one aside. These are the times when it drops it."""

import re
from collections.abc import Mapping

from chinwag.skills.task.agenda import Frame, Update
from chinwag.skills.task.authored.clues import Clues
from chinwag.skills.task.authored.hearing import Hearing
from chinwag.skills.task.authored.openings import FAR
from chinwag.skills.task.authored.replies import Replies
from chinwag.skills.task.words import stems

NOT_THAT = re.compile(r"\bnot (?:an? |the )?([a-z ]+)\W*$", re.IGNORECASE)
IN_ITS_PLACE = re.compile(r"\binstead\W*$|^no\W+i meant?\b", re.IGNORECASE)
OBJECTS = re.compile(r"\W*((no|nope|nah)\b(?!\W*(wait|sorry))|(what|eh|huh)\?)", re.IGNORECASE)
NAME_BEGINS = 6  # letters, enough for "collect" to match "collection"
OLDER = re.compile(r"\b(my|our|other|earlier|old|existing|previous|first)\b", re.IGNORECASE)


def means_the_open_one(hearing: Hearing, frame: Frame, request: Update, wanted: Clues) -> bool:
    """ "Cancel it" is near to the author's task for cancelling an old booking."""
    is_rival = wanted.catalogue.is_for_cancelling and request.task != frame.task
    is_older = request.values or OLDER.search(hearing.text)
    return is_rival and hearing.cue in ("cancel", "no") and not is_older


def takes_its_place(text: str, own: Clues, wanted: Clues) -> bool:
    """As in "a taxi, not a train" or "can I move it instead?"."""
    refused = NOT_THAT.search(text)
    is_named = refused and stems(refused[1]) & (own.title - wanted.title)
    return bool(is_named or IN_ITS_PLACE.search(text))


def named_instead(hearing: Hearing, frame: Frame, tasks: Mapping[str, Clues]) -> str | None:
    """The one other task whose name is in "no, I want you to collect"."""
    said = {word[:NAME_BEGINS] for word in stems(hearing.text)}
    titles = {task: {word[:NAME_BEGINS] for word in clues.title} for task, clues in tasks.items()}
    named = [task for task, title in titles.items() if said & (title - titles[frame.task])]
    return named[0] if len(named) == 1 and hearing.fit(named[0]) >= FAR else None


def was_mistaken(hearing: Hearing, replies: Replies) -> bool:
    """The user has not yet gone along with the task, and objects to it."""
    conversation, frame = hearing.message.conversation, replies.frame
    asked = replies.catalogue.slots.get(replies.asked or "")
    if not asked or asked.type == "bool" or (asked.optional and not replies.catalogue.task.offer):
        return False
    is_new = conversation.recent and frame.attempt == conversation.turns - 1 and not frame.amending
    is_untouched = is_new or frame.is_unbidden
    return bool(is_untouched and frame.stage == "open" and OBJECTS.match(hearing.text))
