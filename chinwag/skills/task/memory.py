"""The agenda as a conversation stores it, and what of it must not be stored."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from chinwag.records import Conversation, Message
from chinwag.skills.task.agenda import Agenda, Frame, Held, Update, each
from chinwag.skills.task.catalogue import ANY, Catalogue
from chinwag.skills.task.kinds.base import LIKELY

KEY = "tasks"
TURNS_TO_REGRET = 2
LIKE_A_CODE = re.compile(r"(?=.*\d)(\S+|[\d\W]+)")
STORED_AS = {"date": r"\d{4}-\d\d-\d\d", "time": r"\d\d:\d\d"}

Catalogues = Mapping[str, Catalogue]


def recalled(conversation: Conversation, catalogues: Catalogues) -> Agenda:
    """A copy that is safe to change, less whatever the bot has since lost or changed."""
    agenda = Agenda.model_validate(conversation.memory.get(KEY, {}))
    agenda.frames = [frame for frame in agenda.frames if frame.task in catalogues]
    agenda.superseded = [frame for frame in agenda.superseded if frame.task in catalogues]
    if gone := agenda.abandoned:
        is_recent = conversation.turns - (gone.finished_at or 0) < TURNS_TO_REGRET
        agenda.abandoned = gone if is_recent and gone.task in catalogues else None
    for frame in filter(None, [*agenda.frames, *agenda.superseded, agenda.abandoned]):
        _bring_up_to_date(frame, catalogues[frame.task])
    if agenda.saved_at != conversation.turns:  # the conversation has moved on
        agenda.choosing = []
    return agenda


def kept(agenda: Agenda, catalogues: Catalogues, turn: int) -> dict[str, Any]:
    """A task that has ended keeps no secret."""
    for frame in filter(None, [*agenda.frames, agenda.abandoned]):
        if frame.stage == "done" or frame is agenda.abandoned:
            frame.finished_at, frame.undo = frame.finished_at or turn, {}
            _erase_secrets(frame, catalogues[frame.task])
    agenda.saved_at = turn
    return agenda.model_dump(exclude_defaults=True)


def without_open_tasks(agenda: Agenda) -> dict[str, Any]:
    while frame := agenda.active:
        agenda.drop(frame)
        agenda.expired |= frame.booking
    agenda.choosing, agenda.abandoned = [], None
    return agenda.model_dump(exclude_defaults=True)


def without_secrets(stored: dict[str, Any], catalogues: Catalogues) -> dict[str, Any]:
    """The open tasks stay, so that the user's next message can be told that they have expired."""
    agenda = Agenda.model_validate(stored)
    for frame in agenda.frames:
        if (catalogue := catalogues.get(frame.task)) and catalogue.secrets:
            frame.undo, frame.unsure = {}, {}
            _erase_secrets(frame, catalogue)
    is_same = agenda == Agenda.model_validate(stored)
    return stored if is_same else agenda.model_dump(exclude_defaults=True)


def _erase_secrets(frame: Frame, catalogue: Catalogue) -> None:
    for slot in catalogue.secrets:
        frame.slots.pop(slot, None)
        frame.avoid.pop(slot, None)
        frame.shown, frame.unplaced = [], None
    if catalogue.has_secret_key:
        frame.focus, frame.seen, frame.listed = None, [], []


def secrets_by_shape(message: Message, agenda: Agenda, catalogues: Catalogues) -> list[str]:
    """Whatever could be a secret, and all of a reply to the question for one.

    A password has no shape, so the same goes for words that name it or may be correcting it.
    """
    found, active, text = [], agenda.active, message.text
    # What is said to the staff they must be able to read, unless it looks like a code.
    may_answer = not message.conversation.staff or bool(LIKE_A_CODE.fullmatch(text))
    for catalogue in catalogues.values():
        frame = active if active and active.task == catalogue.name else None
        for slot in catalogue.secrets:
            kind = catalogue.kinds[slot]
            found += [at.words for at in kind.find(text) if frame or kind.strength(at) >= LIKELY]
            is_latest = frame and [*frame.slots][-1:] == [slot] and " " in text
            is_named = re.search(rf"{re.escape(catalogue.labels[slot])}( is|:| to) ", text, re.I)
            is_loose = kind.slot.type in ("text", "name") and (
                (is_latest and may_answer) or is_named
            )
            found += [text] * bool(is_loose or (may_answer and frame and frame.asking == slot))
    return found


def secrets_in(updates: Sequence[Update], catalogues: Catalogues) -> tuple[str, ...]:
    """The words that a message offers for secret slots, whether or not they are accepted."""
    return tuple(
        words
        for update in updates
        for slot in catalogues[update.task].secrets
        for words in [
            *update.words_for(slot),
            *update.dropped.get(slot, []),
            *[update.unplaced or ""] * (slot in update.about),
        ]
        if words
    )


def secrets_held(agenda: Agenda, catalogues: Catalogues) -> list[str]:
    return [
        spelling
        for frame in agenda.frames
        for slot in catalogues[frame.task].secrets
        for spelling in spellings(catalogues[frame.task], slot, frame.slots.get(slot))
    ]


def spellings(catalogue: Catalogue, slot: str, held: Held | None) -> list[str]:
    """As an action might write it. A yes or a no gives nothing away outside its slot."""
    found = []
    for value in each(held) if catalogue.slots[slot].type != "bool" else ():
        found += [str(value), catalogue.kinds[slot].worded(value)]
        found += [f"{value:.2f}"] if isinstance(value, float) else []
    return found


def _bring_up_to_date(frame: Frame, catalogue: Catalogue) -> None:
    slots = catalogue.slots
    for values in (frame.slots, frame.undo, frame.unsure):
        for slot in [slot for slot in values if not _still_fits(catalogue, slot, values[slot])]:
            del values[slot]
    frame.revising = [slot for slot in frame.revising if slot in slots]
    frame.avoid = {
        slot: values for slot, values in frame.avoid.items() if slot in catalogue.filters
    }
    frame.offered = {s: c for s, c in frame.offered.items() if s in slots and slots[s].values_from}
    if frame.asking not in (None, *slots):
        frame.asking = frame.question = None
    if frame.amending and not getattr(catalogue.task, frame.amending) and frame.original:
        vars(frame).update(vars(frame.original))


def _still_fits(catalogue: Catalogue, slot: str, held: Held) -> bool:
    if not (spec := catalogue.slots.get(slot)):
        return False
    if held == ANY:
        return slot in catalogue.filters
    if spec.values and not spec.validator and not all(v in spec.values for v in each(held)):
        return False
    pattern = STORED_AS.get(spec.type)
    is_number = spec.type in ("number", "money", "duration")
    return isinstance(held, list) == spec.many and all(
        re.fullmatch(pattern, str(value)) if pattern else not (is_number and isinstance(value, str))
        for value in each(held)
    )
