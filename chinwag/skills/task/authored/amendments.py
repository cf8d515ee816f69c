"""Whether a message would change or cancel a finished request, and which of a task's it means."""

import re
from collections.abc import Mapping
from dataclasses import replace

from chinwag.skills.task.agenda import Agenda, Frame, Update, Verbatim, each
from chinwag.skills.task.authored.clues import Clues
from chinwag.skills.task.authored.hearing import A_REFERENCE, Hearing
from chinwag.skills.task.authored.placing import Placer
from chinwag.skills.task.authored.replies import Replies
from chinwag.skills.task.words import stems

AMENDS = re.compile(
    r"\b(add (\w+ (more|extra)|another|an extra)|(hours?|min\w*|days?|weeks?) (later|earlier)"
    r"|(change|move|amend|extend) (my|our|the|it|that|\w+'?s))\b",
    re.IGNORECASE,
)
CANCELS_ONE = re.compile(r"\b(cancel (the|my|our)|take (me|us) off)\b", re.IGNORECASE)
PLEASE_CANCEL = re.compile(r"\b((can|could) (you|u)|please) cancel (it|that)\b", re.IGNORECASE)
NOT_SO = re.compile(r"(n'?t|\bnot) (\w+ to )?(cancel|change|move|amend|replace)", re.IGNORECASE)
ONLY_ASKS = re.compile(r"\?|\b(if|how|what|when|whether|policy|fee)\b", re.IGNORECASE)
THE_LAST = re.compile(
    r"\b(not (a new|another|a second) (one|booking|order)\b|not (as well|both|in addition)\b"
    r"|instead of the \w+ one\b|\b(it'?s|i mean) the [\w ]+ i (just|already) (booked|ordered)"
    r"|(change|move|amend|replace|add (\w+ ){0,3}to|instead of) (my|the)"
    r" (existing|earlier|first|original|other one|one i)\b)",
    re.IGNORECASE,
)
THE_OLDER = re.compile(r"\b(the|my) (first|earlier|original|old) \w", re.IGNORECASE)
# "The 12th" picks a booking out, where "to the 12th" moves one.
PICKS_OUT = re.compile(r"(?<!\bto )\b(the|my|our) ((one|\w+) (on|at|for) (the )?)?$", re.IGNORECASE)
MAY_AMEND = 0.25  # the chance of a correction, in what is likelier a request


def asks_to_amend(hearing: Hearing, clues: Clues) -> bool:
    """ "Can you come in the afternoon instead?" has the form of a new request."""
    is_fresh = hearing.subject and hearing.subject.task == clues.catalogue.name
    is_named = stems(hearing.text) & clues.title and not hearing.is_paraphrase
    is_for_it = (is_fresh or is_named) and clues.catalogue.task.change
    is_marked = hearing.is_correcting or hearing.chance("change") >= MAY_AMEND
    is_amendment = AMENDS.search(hearing.text) or (is_marked and not hearing.is_paraphrase)
    return bool(is_for_it and hearing.cue == "request" and is_amendment)


def orders_to_cancel(hearing: Hearing, clues: Clues, tasks: Mapping[str, Clues]) -> bool:
    """And does not ask about it, though the FAQ on cancelling has much the same words."""
    if not (clues.catalogue.task.cancel and _is_an_order_to_cancel(hearing.text)):
        return False
    if hearing.subject and PLEASE_CANCEL.search(hearing.text):
        return hearing.subject.task == clues.catalogue.name
    rival = hearing.ranked[0].intent if hearing.is_paraphrase else clues.catalogue.name
    is_named = rival not in tasks and stems(hearing.text) & clues.title
    return rival == clues.catalogue.name or bool(is_named)


def of_an_older_one(hearing: Hearing, agenda: Agenda, tasks: Mapping[str, Clues]) -> Update | None:
    """ "Cancel the 2pm one", when a later booking of that task has been made too."""
    if not agenda.superseded or NOT_SO.search(hearing.text):
        return None
    is_cancelling = hearing.cue == "cancel" or _is_an_order_to_cancel(hearing.text)
    is_undoing = is_cancelling or hearing.cue == "change" or AMENDS.search(hearing.text)
    if not is_undoing or (at := _superseded_meant(hearing, agenda, tasks)) is None:
        return None
    frame = agenda.superseded[at]
    if is_cancelling:
        return Update(frame.task, cues=["cancel"], superseded=at)
    update = Replies(hearing, tasks[frame.task], frame).read() or Update(frame.task)
    return replace(update, cues=["change"], superseded=at)


def meant_for_the_last(hearing: Hearing, frame: Frame, clues: Clues) -> Update | None:
    """The bot has begun a second booking, where the user was speaking of the first."""
    last, catalogue = frame.previous, clues.catalogue
    is_meant = THE_LAST.search(hearing.text) and not NOT_SO.search(hearing.text)
    if not (last and catalogue.task.change and (is_meant or _is_an_order_to_cancel(hearing.text))):
        return None
    # With "cancel the Friday one" too, the new booking is to take its place.
    names_it = bool(_mentions(hearing, clues, last) - _mentions(hearing, clues, frame))
    if not (is_meant or names_it):
        return None
    update = None if names_it else Replies(hearing, clues, last).read()
    if update and any(words.lower() not in _held(last) for words in update.values.values()):
        return update
    update = Update(frame.task, cues=["change"])
    for slot, held in frame.slots.items():
        for value in each(held) if slot not in (*frame.assumed, *catalogue.secrets) else ():
            update.add(slot, Verbatim(catalogue.kinds[slot].spelt(value)))
    return update


def _held(frame: Frame) -> set[str]:
    return {str(value).lower() for held in frame.slots.values() for value in each(held)}


def _is_an_order_to_cancel(text: str) -> bool:
    is_told = CANCELS_ONE.search(text) and not ONLY_ASKS.search(text)
    return bool((is_told or PLEASE_CANCEL.search(text)) and not NOT_SO.search(text))


def _superseded_meant(hearing: Hearing, agenda: Agenda, tasks: Mapping[str, Clues]) -> int | None:
    """Its place among the agenda's superseded frames."""
    older = [(at, frame) for at, frame in enumerate(agenda.superseded) if frame.task in tasks]
    for at, frame in reversed(older):
        latest = agenda.find(frame.task)
        latest = latest and (latest.original or latest.previous or latest)
        theirs = _mentions(hearing, tasks[frame.task], latest) if latest else set()
        if _mentions(hearing, tasks[frame.task], frame) - theirs:
            return at
    task = agenda.frames[-1].task if agenda.frames and THE_OLDER.search(hearing.text) else None
    return next((at for at, frame in older if frame.task == task), None)


def _mentions(hearing: Hearing, clues: Clues, frame: Frame) -> set[str]:
    """The words that name one of its values, or its reference."""
    text = hearing.text.lower()
    placer = Placer(hearing.text, clues, frame, None, hearing.message.now)
    held = (spot for spot in placer.typed if placer.is_held(spot))
    references = {str(one).lower() for one in frame.result.values()} & {*A_REFERENCE.findall(text)}
    return {spot.words for spot in held if PICKS_OUT.search(text[: spot.start])} | references
