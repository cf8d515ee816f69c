"""Puts a message's values into a frame. Only those that pass their checks get in."""

from contextlib import suppress

from chinwag.config.templates import listed
from chinwag.masking import MASK
from chinwag.skills.task.agenda import NO_PREFERENCE, REPLACES, Frame, Held, Update, Verbatim, each
from chinwag.skills.task.catalogue import ANY
from chinwag.skills.task.kinds import UnclearError, Value
from chinwag.skills.task.plan import Plan
from chinwag.skills.task.values import Resolver, shifted
from chinwag.skills.task.worded_kinds import Choice

SAID_IN_FULL = ("text", "bool")


def new_frame(task: str, resolver: Resolver) -> Frame:
    """A task with nothing to propose, such as a taxi, is a booking from the start."""
    catalogue = resolver.catalogues[task]
    frame = Frame(task=task, attempt=resolver.conversation.turns)
    frame.booking = catalogue.can_finish and not catalogue.task.propose
    return frame


def unwanted(plan: Plan, update: Update) -> dict[str, list[Value]]:
    found: dict[str, list[Value]] = {}
    for slot, several in update.dropped.items():
        for words in several:
            with suppress(UnclearError):
                value = plan.resolver.resolve(plan.frame, slot, words)
                found.setdefault(slot, []).append(value)
    return found


def accepted(plan: Plan, update: Update, ruled_out: dict[str, list[Value]]) -> dict[str, Held]:
    """What each slot would hold. The plan says why any other value is refused."""
    frame, resolver, values = plan.frame, plan.resolver, _resolved(plan, update, ruled_out)
    row = plan.row if values.keys().isdisjoint(plan.catalogue.filters) else None
    frame.refused = {}
    for slot, held in list(values.items()):
        with_all = frame.model_copy(update={"slots": frame.slots | values})
        try:
            resolver.check(with_all, slot, held, row)
            if held not in (ANY, frame.slots.get(slot)):
                _check_on_offer(plan, values, slot)
                values[slot] = resolver.validated(with_all, slot, held)
        except UnclearError as error:
            note_refused(plan, slot, values.pop(slot))
            _refuse(plan, slot, error)
    return values


def note_refused(plan: Plan, slot: str, held: Held) -> None:
    spec = plan.catalogue.slots[slot]
    if spec.type in ("date", "time") and not spec.secret:
        plan.frame.refused[slot] = held


def _resolved(plan: Plan, update: Update, ruled_out: dict[str, list[Value]]) -> dict[str, Held]:
    """Ends come after starts, and times last: whether "7" is morning can depend on the day."""
    frame, catalogue, values = plan.frame, plan.catalogue, dict[str, Held]()
    specs = catalogue.slots
    for slot in sorted(
        update.values, key=lambda s: (specs[s].type == "time", bool(catalogue.follows(s)))
    ):
        words, is_spare = (
            update.values[slot],
            specs[slot].unless in update.values or specs[slot].optional,
        )
        is_no_preference = words == NO_PREFERENCE and not isinstance(words, Verbatim)
        if is_no_preference and slot in catalogue.extras and is_spare:
            if specs[slot].optional and (slot == frame.asking or slot in frame.slots):
                plan.cues.add("skip")
                plan.about = [*plan.about, slot]
            continue
        so_far = frame.model_copy(update={"slots": frame.slots | values})
        if (held := _combined(plan, so_far, slot, update, ruled_out.get(slot, []))) is not None:
            values[slot] = held
    for slot, (base, amount) in update.shifts.items():
        known = frame.slots | (frame.refused if base == slot else values)
        if (start := known.get(base, ANY)) != ANY:
            with suppress(OverflowError):
                values[slot] = shifted(specs[slot].type, each(start)[0], amount)
    return values


def store(plan: Plan, values: dict[str, Held], ruled_out: dict[str, list[Value]]) -> None:
    frame, catalogue, old = plan.frame, plan.catalogue, dict(plan.frame.slots)
    for slot, several in ruled_out.items():
        _take_out(plan, slot, several, is_replaced=slot in values)
    for slot in catalogue.extras:
        # A taxi leaves at one time or arrives by another: the newer wish replaces the older.
        if (other := catalogue.slots[slot].unless) and len({slot, other} & values.keys()) == 1:
            frame.slots.pop(other if slot in values else slot, None)
    for slot, held in values.items():
        frame.slots.pop(slot, None)
        frame.slots[slot] = held
        if held != ANY:
            frame.avoid.pop(slot, None)
    for marked in (frame.skipped, frame.revising, frame.assumed):
        marked[:] = [slot for slot in marked if slot not in values]
    differing = [slot for slot in catalogue.slots if old.get(slot) != frame.slots.get(slot)]
    plan.changed.update(differing)
    if not plan.cues & {"keep", "back"}:
        frame.undo = {slot: old[slot] for slot in differing if slot in old}
    if differing and frame.trouble == "unknown":
        frame.trouble = "failed"  # these are other details, which have not been sent
        plan.recall_doubts()
    if plan.changed.intersection(catalogue.secrets):
        frame.attempt = plan.resolver.conversation.turns
    _acknowledge(plan, {slot: old[slot] for slot in differing if old.get(slot, ANY) != ANY})


def settle(plan: Plan) -> None:
    """Gives each slot its remembered value or its default, and empties any that does not apply."""
    frame, catalogue = plan.frame, plan.catalogue
    for slot, spec in catalogue.slots.items():
        applies = catalogue.applies(frame.slots, slot)
        if applies is False and slot in frame.slots:
            del frame.slots[slot]
            frame.assumed = [other for other in frame.assumed if other != slot]
            if slot in plan.changed:
                plan.tell("refuse", "not_needed", label=catalogue.labels[slot])
        elif applies and not catalogue.is_settled(frame, slot) and slot not in frame.assumed:
            known = each(plan.agenda.remembered.get(slot))
            spelt: list[Value] = [*map(catalogue.kinds[slot].spelt, known)]
            held = spelt or spec.default
            if held is not None:
                _assume(frame, slot, held, plan.resolver)
    frame.revising = [slot for slot in frame.revising if catalogue.applies(frame.slots, slot)]


def _assume(frame: Frame, slot: str, held: Held, resolver: Resolver) -> None:
    with suppress(UnclearError):  # then it is asked for
        values = [resolver.resolve(frame, slot, Verbatim(value)) for value in each(held)]
        resolver.check(frame, slot, values, None)
        is_list = resolver.catalogues[frame.task].slots[slot].many
        if is_list or len(values) == 1:
            checked = resolver.validated(frame, slot, values if is_list else values[0])
            frame.slots = {slot: checked} | frame.slots
        frame.assumed.append(slot)


def _combined(
    plan: Plan, frame: Frame, slot: str, update: Update, ruled_out: list[Value]
) -> Held | None:
    """A list grows unless the user replaces it. A single slot cannot take two values."""
    given, errors = [], []
    for words in update.words_for(slot):
        try:
            given.append(plan.resolver.resolve(frame, slot, words))
        except UnclearError as error:
            errors.append(error)
    # Each item that a list cannot have is named. For a single value, one reason is enough.
    for reason in errors if plan.catalogue.slots[slot].many else errors[:1]:
        _refuse(plan, slot, reason)
    given = [value for value in dict.fromkeys(given) if value not in ruled_out]
    if not given or given == [ANY]:
        return ANY if given else None
    if plan.catalogue.slots[slot].many:
        afresh = REPLACES in update.cues or slot in frame.revising + frame.assumed
        kept = [] if afresh and not ruled_out else each(frame.slots.get(slot))
        return [value for value in dict.fromkeys(kept + given) if value not in [*ruled_out, ANY]]
    if len(given) > 1:
        plan.frame.shown = [str(value) for value in given]
        choices = listed([plan.worded(slot, value) for value in given], "or")
        _refuse(plan, slot, UnclearError("one_only", choices=choices))
        return None
    return given[0]


def _check_on_offer(plan: Plan, values: dict[str, Held], slot: str) -> None:
    """So that a change to something unavailable keeps the old value."""
    frame = plan.frame
    is_current = all(frame.slots.get(other) == values[other] for other in values if other != slot)
    for value in each(values[slot]) if slot in frame.offered and is_current else ():
        if plan.resolver.among_offered(frame, slot, value) is None:
            raise UnclearError("unavailable", value=plan.worded(slot, value))


def _refuse(plan: Plan, slot: str, error: UnclearError) -> None:
    frame, catalogue, spec = plan.frame, plan.catalogue, plan.catalogue.slots[slot]
    if error.phrase == "choice_which":
        kind = catalogue.kind(slot, frame)
        frame.shown = (
            kind.lexicon.candidates(str(error.facts["words"])) if isinstance(kind, Choice) else []
        )
    if error.phrase == "choice_unknown" and slot == catalogue.key_slot:
        error = UnclearError("no_row", words=error.facts["words"])
        plan.is_complete = not frame.booking  # any row offered now would seem to be that one
    if error.phrase == "choice_unknown" and slot in frame.offered:
        error = UnclearError("unavailable", value=error.facts["words"])
    if spec.secret:
        error = UnclearError(error.phrase, **error.facts | dict.fromkeys(("words", "value"), MASK))
    is_aside = slot != frame.asking and spec.type == "number"
    if is_aside and error.phrase in ("number_min", "number_max") and catalogue.has_rival(slot):
        error = UnclearError(
            error.phrase, limit=f"{error.facts['limit']} ({catalogue.labels[slot]})"
        )
    plan.refuse(error)
    is_wanted_now = spec.optional or slot in frame.assumed or slot not in frame.slots
    if error.phrase in ("one_only", "choice_which"):
        frame.revising.insert(0, slot)
        plan.before[-1] = plan.before[-1].asking(slot)
    elif (
        frame.slots.get(slot, ANY) != ANY
        and slot not in [*frame.revising, *frame.assumed, catalogue.key_slot]
        and not spec.many
    ):
        plan.tell("keep", "kept", value=plan.worded(slot, frame.slots[slot]))
    elif is_wanted_now and not spec.many and slot != catalogue.key_slot:
        frame.revising += [slot] * (slot not in frame.revising)


def _take_out(plan: Plan, slot: str, several: list[Value], is_replaced: bool) -> None:
    frame = plan.frame
    if slot in plan.catalogue.filters and not is_replaced:
        frame.avoid[slot] = list(dict.fromkeys([*frame.avoid.get(slot, []), *map(str, several)]))
        plan.changed.add(slot)
    held, spec = frame.slots.get(slot), plan.catalogue.slots[slot]
    if spec.optional and not (spec.many or is_replaced or held or slot in plan.catalogue.filters):
        frame.revising.append(slot)  # "not Dr Lewis": then which?
    if not (kept := [value for value in each(held) if value not in several]):
        frame.slots.pop(slot, None)
        if isinstance(held, list) and spec.optional:
            frame.skipped.append(slot)
    elif isinstance(held, list):
        frame.slots[slot] = kept


def _acknowledge(plan: Plan, replaced: dict[str, Held]) -> None:
    """Says what a correction changed. A new offer speaks for itself."""
    frame, catalogue, changes = plan.frame, plan.catalogue, []
    for slot, old in replaced.items():
        spec, label = catalogue.slots[slot], catalogue.labels[slot]
        if slot in catalogue.filters and catalogue.task.offer:
            continue
        if slot not in frame.slots:
            changes.append(catalogue.say.part("change_dropped", old=plan.worded(slot, old)))
            continue
        in_full = spec.many or spec.secret or spec.type in SAID_IN_FULL
        is_one_of_two = catalogue.has_rival(slot)
        facts = {"old": plan.worded(slot, old), "value": plan.worded(slot, frame.slots[slot])}
        phrase = "change_to" if in_full else "change_of" if is_one_of_two else "change_from"
        if spec.say and label.split()[-1].removesuffix("s") in facts["value"]:  # it names itself
            phrase = "change_said" if in_full else "change_from"
        changes.append(catalogue.say.part(phrase, label=label, **facts))
    if changes:
        plan.tell("correct", "changed", changes=listed(changes))
