"""Puts a message's values into a frame. Only those that pass their checks get in."""

from contextlib import suppress

from chinwag.config.templates import listed
from chinwag.skills.task.agenda import NO_PREFERENCE, REPLACES, Frame, Held, Update, Verbatim, each
from chinwag.skills.task.catalogue import ANY
from chinwag.skills.task.kinds import UnclearError, Value
from chinwag.skills.task.plan import Plan
from chinwag.skills.task.values import Resolver

SAID_IN_FULL = ("text", "bool")


def new_frame(task: str, resolver: Resolver) -> Frame:
    """A task with nothing to propose, such as a taxi, is a booking from the start."""
    catalogue = resolver.catalogues[task]
    frame = Frame(task=task, attempt=resolver.conversation.turns)
    frame.booking = catalogue.can_finish and not catalogue.task.propose
    for slot, held in resolver.agenda.remembered.items():
        if slot in catalogue.slots:
            _assume(frame, slot, held, resolver)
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
    frame, catalogue, resolver = plan.frame, plan.catalogue, plan.resolver
    specs, values = catalogue.slots, dict[str, Held]()
    row = plan.row if update.values.keys().isdisjoint(catalogue.filters) else None
    # Times last: whether "7" is morning or evening can depend on the day. Ends after starts.
    for slot in sorted(
        update.values, key=lambda s: (specs[s].type == "time", bool(catalogue.follows(s)))
    ):
        words, spare = update.values[slot], specs[slot].unless in update.values
        is_no_preference = words == NO_PREFERENCE and not isinstance(words, Verbatim)
        if is_no_preference and slot in catalogue.extras and (spare or specs[slot].optional):
            continue
        so_far = frame.model_copy(update={"slots": frame.slots | values})
        try:
            if (held := _combined(plan, so_far, slot, update, ruled_out.get(slot, []))) is None:
                continue
            resolver.check(so_far, slot, held, row)
            if held not in (ANY, frame.slots.get(slot)):
                _check_on_offer(plan, so_far, slot, held)
                held = resolver.validated(so_far, slot, held)
            values[slot] = held
        except UnclearError as error:
            _refuse(plan, slot, error)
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
    if differing and frame.trouble:
        frame.trouble = "failed"  # these are other details, which have not been sent
    if plan.changed.intersection(catalogue.secrets):
        frame.attempt = plan.resolver.conversation.turns
    _acknowledge(plan, {slot: old[slot] for slot in differing if old.get(slot, ANY) != ANY})


def settle(plan: Plan) -> None:
    """Gives each slot that applies its default, and empties any that does not apply."""
    frame, catalogue = plan.frame, plan.catalogue
    for slot, spec in catalogue.slots.items():
        applies = catalogue.applies(frame.slots, slot)
        if applies is False and slot in frame.slots:
            del frame.slots[slot]
            if slot in plan.changed:
                plan.tell("refuse", "not_needed", label=catalogue.labels[slot])
        elif applies and spec.default is not None and not catalogue.is_settled(frame, slot):
            _assume(frame, slot, spec.default, plan.resolver)
    frame.revising = [slot for slot in frame.revising if catalogue.applies(frame.slots, slot)]


def _assume(frame: Frame, slot: str, held: Held, resolver: Resolver) -> None:
    with suppress(UnclearError):  # then it is asked for
        values = [resolver.resolve(frame, slot, Verbatim(value)) for value in each(held)]
        resolver.check(frame, slot, values, None)
        if resolver.catalogues[frame.task].slots[slot].many:
            frame.slots = {slot: values} | frame.slots
        elif len(values) == 1:
            frame.slots = {slot: values[0]} | frame.slots
        frame.assumed.append(slot)


def _combined(
    plan: Plan, frame: Frame, slot: str, update: Update, ruled_out: list[Value]
) -> Held | None:
    """A list grows unless the user replaces it. A single slot cannot take two values."""
    given = [plan.resolver.resolve(frame, slot, words) for words in update.words_for(slot)]
    given = [value for value in dict.fromkeys(given) if value not in ruled_out]
    if not given or given == [ANY]:
        return ANY if given else None
    if plan.catalogue.slots[slot].many:
        afresh = REPLACES in update.cues or slot in frame.revising + frame.assumed
        kept = [] if afresh and not ruled_out else each(frame.slots.get(slot))
        return [value for value in dict.fromkeys(kept + given) if value not in [*ruled_out, ANY]]
    if len(given) > 1:
        plan.frame.shown = [str(value) for value in given]
        raise UnclearError("one_only", choices=listed([plan.worded(slot, v) for v in given], "or"))
    return given[0]


def _check_on_offer(plan: Plan, frame: Frame, slot: str, held: Held) -> None:
    """So that a change to something unavailable keeps the old value."""
    is_known = slot in frame.offered and frame.slots.items() <= plan.frame.slots.items()
    for value in each(held) if is_known else ():
        if plan.resolver.among_offered(frame, slot, value) is None:
            raise UnclearError("unavailable", value=plan.worded(slot, value))


def _refuse(plan: Plan, slot: str, error: UnclearError) -> None:
    frame, catalogue = plan.frame, plan.catalogue
    if error.phrase == "choice_which":
        frame.shown = catalogue.lexicons[slot].candidates(str(error.facts["words"]))
    if error.phrase == "choice_unknown" and slot in frame.offered:
        error = UnclearError("unavailable", value=error.facts["words"])
    plan.refuse(error)
    if error.phrase in ("one_only", "choice_which"):
        frame.revising.insert(0, slot)
        plan.before[-1] = plan.before[-1].asking(slot)
    elif frame.slots.get(slot, ANY) != ANY and slot not in frame.revising:
        plan.tell("keep", "kept", value=plan.worded(slot, frame.slots[slot]))
    elif catalogue.slots[slot].optional and not catalogue.is_neural and slot not in frame.revising:
        frame.revising.append(slot)


def _take_out(plan: Plan, slot: str, several: list[Value], is_replaced: bool) -> None:
    frame = plan.frame
    if slot in plan.catalogue.filters and not is_replaced:
        frame.avoid[slot] = list(dict.fromkeys([*frame.avoid.get(slot, []), *map(str, several)]))
        plan.changed.add(slot)
    held = frame.slots.get(slot)
    if not (kept := [value for value in each(held) if value not in several]):
        frame.slots.pop(slot, None)
        if isinstance(held, list) and plan.catalogue.slots[slot].optional:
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
        facts = {"old": plan.worded(slot, old), "value": plan.worded(slot, frame.slots[slot])}
        changes.append(
            catalogue.say.part("change_to" if in_full else "change_from", label=label, **facts)
        )
    if changes:
        plan.tell("correct", "changed", changes=listed(changes))
