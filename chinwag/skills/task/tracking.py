"""Applies what an engine read to the agenda. Only values that pass their checks get in."""

import re
from dataclasses import dataclass, field

from chinwag.knowledge.tables import Row, squashed
from chinwag.skills.task.agenda import Frame, Update
from chinwag.skills.task.catalogue import ANY, Catalogue, Value
from chinwag.skills.task.moves import Move, remark
from chinwag.skills.task.spoken import UnclearError
from chinwag.skills.task.values import Resolver

ORDINALS = ("first", "second", "third")


@dataclass
class Change:
    """One update's effect on its frame."""

    frame: Frame
    cues: set[str]
    changed: set[str] = field(default_factory=set)
    notices: list[Move] = field(default_factory=list)


def track(update: Update, resolver: Resolver) -> Change:
    catalogue = resolver.catalogues[update.task]
    known = resolver.agenda.find(update.task) or _new_frame(catalogue)
    values, notices = _resolve(update, known, resolver)
    frame = known if known.stage != "done" else _reopened(known, update, values, catalogue)
    if known.receipt and not frame.receipt and values.keys() <= {*catalogue.extras} and values:
        notices.append(
            remark(
                "stands", "I can't change a booking once it's made, so this would be a second one."
            )
        )
    resolver.agenda.put_on_top(frame)
    changed = {slot for slot, value in values.items() if frame.slots.get(slot) != value}
    frame.unanswered = list(dict.fromkeys(frame.unanswered + update.asks))
    change = Change(frame, set(update.cues), changed, notices)
    if frame.stage != "done":
        _store(change, values, catalogue)
        _choose(change, update, catalogue)
    return change


def drop_impossible(frame: Frame, row: Row | None, resolver: Resolver) -> list[Move]:
    """Clears a date or time that has passed, or that falls outside the row's hours."""
    catalogue, now, notices = resolver.catalogues[frame.task], resolver.now, []
    dated = any(spec.type == "date" for spec in catalogue.slots.values())
    for slot, value in list(frame.slots.items()):
        spec, reason = catalogue.slots[slot], None
        if spec.type == "date" and str(value) < now.date().isoformat():
            reason = "That day has already passed."
        elif spec.type == "time" and slot in catalogue.extras:
            hours = row.get(squashed(spec.within), "") if row and spec.within else ""
            if dated and resolver.day_of(frame) == now.date() and str(value) < f"{now:%H:%M}":
                reason = f"{value} has already passed today."
            elif row and not _is_open(hours, str(value)):
                reason = f"{catalogue.key_of(row)} is open {hours}, so {value} won't work."
        if reason:
            del frame.slots[slot]
            notices.append(remark("refuse", reason))
    return notices


def _is_open(hours: str, clock: str) -> bool:
    times = [found.zfill(5) for found in re.findall(r"\d\d?:\d\d", hours)]
    spans = list(zip(times[::2], times[1::2], strict=False))
    return not spans or any(
        opens <= clock < closes if opens < closes else not closes <= clock < opens
        for opens, closes in spans
    )


def _new_frame(catalogue: Catalogue) -> Frame:
    return Frame(
        task=catalogue.name, booking=bool(catalogue.task.confirm and not catalogue.task.propose)
    )


def _resolve(
    update: Update, frame: Frame, resolver: Resolver
) -> tuple[dict[str, Value], list[Move]]:
    specs, values, notices = resolver.catalogues[update.task].slots, {}, []
    # Times last: whether "7" is morning or evening can depend on the day.
    for slot in sorted(update.values, key=lambda slot: specs[slot].type == "time"):
        so_far = frame.model_copy(update={"slots": frame.slots | values})
        try:
            value = resolver.resolve(so_far, slot, update.values[slot])
            if specs[slot].type == "date" and str(value) < resolver.now.date().isoformat():
                raise UnclearError("That day has already passed.")
            values[slot] = value
        except UnclearError as error:
            notices.append(remark("refuse", str(error)))
    return values, notices


def _reopened(old: Frame, update: Update, values: dict[str, Value], catalogue: Catalogue) -> Frame:
    """The frame to use when a finished task comes up again. It may be the finished one."""
    changed = {slot for slot, value in values.items() if old.slots.get(slot) != value}
    wants_more = {"another", "list", "pick"} & {*update.cues} or not (
        update.cues or update.asks or values
    )
    if not (changed or wants_more or ("book" in update.cues and not old.receipt)):
        return old
    amends = changed and all(
        slot in catalogue.extras and catalogue.slots[slot].type != "text" for slot in changed
    )
    if old.receipt and not amends:
        return _new_frame(catalogue)
    return old.model_copy(update={"stage": "open", "receipt": None, "finished_at": None}, deep=True)


def _store(change: Change, values: dict[str, Value], catalogue: Catalogue) -> None:
    frame, key = change.frame, catalogue.task.key
    for slot, spec in catalogue.slots.items():
        # A taxi leaves at one time or arrives by another: the newer wish replaces the older.
        if spec.unless and slot in catalogue.extras:
            for given, other in ((slot, spec.unless), (spec.unless, slot)):
                if given in change.changed and other not in values:
                    frame.slots.pop(other, None)
    frame.slots |= values
    if change.changed & {*catalogue.filters}:
        frame.seen, frame.listed = [], []
        named = catalogue.row(str(frame.slots.get(key, "")))
        if key not in values and not (
            named
            and all(
                catalogue.fits(named, slot, values[slot])
                for slot in change.changed & {*catalogue.filters}
            )
        ):
            frame.slots.pop(key, None)
    accepted = frame.stage == "proposed" and "yes" in change.cues and not change.changed
    if catalogue.task.confirm and (
        accepted or "book" in change.cues or change.changed & {*catalogue.extras}
    ):
        frame.booking = True


def _choose(change: Change, update: Update, catalogue: Catalogue) -> None:
    """Picking from a list, or booking or asking about the row just named, chooses that row."""
    frame, key = change.frame, catalogue.task.key
    picked = [row for cue, row in zip(ORDINALS, frame.listed, strict=False) if cue in change.cues]
    if not picked and "third" in change.cues:  # also means "the last one"
        picked = frame.listed[-1:]
    if picked:
        frame.focus = picked[0]
        change.changed.add(key)
    if change.cues & {"another", "list"} and key not in update.values:
        frame.slots.pop(key, None)
        return
    row = catalogue.row(frame.focus)
    suits = row and all(
        catalogue.fits(row, slot, frame.slots[slot])
        for slot in change.changed & frame.slots.keys() & {*catalogue.filters} - {key}
    )
    taken_up = (
        frame.just_named and (frame.booking or update.asks) and frame.slots.get(key, ANY) == ANY
    )
    if frame.focus and key in catalogue.slots and suits and (picked or taken_up):
        frame.slots[key] = frame.focus
