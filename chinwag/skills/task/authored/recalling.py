"""Which of a task's finished requests the user means, if not the latest: "the 2pm one"."""

import re
from collections.abc import Mapping

from chinwag.skills.task.agenda import Agenda, Frame
from chinwag.skills.task.authored.clues import Clues
from chinwag.skills.task.authored.hearing import Hearing
from chinwag.skills.task.authored.placing import Placer

THE_OLDER = re.compile(r"\b(the|my) (first|earlier|original|old) \w", re.IGNORECASE)
# "The 12th" picks a booking out, where "to the 12th" moves one.
PICKS_OUT = re.compile(r"(?<!\bto )\b(the|my|our) ((one|\w+) (on|at|for) (the )?)?$", re.IGNORECASE)


def superseded_meant(hearing: Hearing, agenda: Agenda, tasks: Mapping[str, Clues]) -> int | None:
    """Its place among the agenda's superseded frames."""
    for at, frame in reversed([*enumerate(agenda.superseded)]):
        latest = agenda.find(frame.task)
        latest = latest and (latest.original or latest.previous or latest)
        if clues := tasks.get(frame.task):
            theirs = _mentions(hearing, clues, latest) if latest else set()
            if _mentions(hearing, clues, frame) - theirs:
                return at
    task = agenda.frames[-1].task if agenda.frames and THE_OLDER.search(hearing.text) else None
    return next((at for at, frame in enumerate(agenda.superseded) if frame.task == task), None)


def _mentions(hearing: Hearing, clues: Clues, frame: Frame) -> set[str]:
    """The words that name one of its values, or its reference."""
    text = hearing.text.lower()
    placer = Placer(hearing.text, clues, frame, None, hearing.message.now)
    held = (spot for spot in placer.typed if placer.is_held(spot))
    references = {str(value).lower() for value in frame.result.values()} & {
        *re.split(r"[ ,.!?]", text)
    }
    return {spot.words for spot in held if PICKS_OUT.search(text[: spot.start])} | references
