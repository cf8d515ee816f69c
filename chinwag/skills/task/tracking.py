"""Applies what an engine read to the agenda. Only values that pass their checks get in."""

from chinwag.skills.task.agenda import BOOKING, NO_PREFERENCE, Frame, Update
from chinwag.skills.task.catalogue import ANY, Catalogue, Value
from chinwag.skills.task.kinds import UnclearError
from chinwag.skills.task.moves import Move, remark
from chinwag.skills.task.negation import ruled_out
from chinwag.skills.task.plan import Plan
from chinwag.skills.task.values import Resolver

ORDINALS = ("first", "second", "third")
WANTS_OTHERS = {"another", "list"}
SECOND_BOOKING = "I can't change a booking once it's made, so this would be a second one."


def track(update: Update, resolver: Resolver) -> Plan:
    catalogue, known = resolver.catalogues[update.task], resolver.agenda.find(update.task)
    frame = known or _new_frame(catalogue)
    values, notices = _resolve(update, frame, resolver)
    unwanted = ruled_out(resolver.message, catalogue)
    values = {slot: value for slot, value in values.items() if value not in unwanted.get(slot, [])}
    if frame.stage == "done":
        old, frame = frame, _taken_up_again(frame, update, values, catalogue)
        if old.receipt and frame is not old and values:
            notices.append(remark("stands", SECOND_BOOKING))
    resolver.agenda.put_on_top(frame)
    frame.unanswered = list(dict.fromkeys(frame.unanswered + update.asks))
    changed = {slot for slot, value in values.items() if frame.slots.get(slot) != value}
    asked = bool({*update.asks} - {BOOKING})
    plan = Plan(frame, resolver, set(update.cues), changed, asked, known is None, notices)
    if frame.stage != "done":
        _rule_out(plan, unwanted, values)
        _store(plan, values)
        books = _wishes_to_book(plan)
        frame.booking |= books
        _choose_row(plan, takes_it_up=books or asked)
    return plan


def _new_frame(catalogue: Catalogue) -> Frame:
    """A task with nothing to propose, such as a taxi, is a booking from the start."""
    task = catalogue.task
    return Frame(task=catalogue.name, booking=bool(task.confirm and not task.propose))


def _resolve(
    update: Update, frame: Frame, resolver: Resolver
) -> tuple[dict[str, Value], list[Move]]:
    """The values that can be accepted, and why the others cannot."""
    catalogue = resolver.catalogues[update.task]
    specs, same_search = catalogue.slots, update.values.keys().isdisjoint(catalogue.filters)
    row = catalogue.row(frame.focus, frame.slots) if same_search else None
    values, refusals = dict[str, Value](), []
    # Times last: whether "7" is morning or evening can depend on the day.
    for slot in sorted(update.values, key=lambda slot: specs[slot].type == "time"):
        spare = specs[slot].optional or specs[slot].unless in update.values
        if update.values[slot] == NO_PREFERENCE and slot in catalogue.extras and spare:
            continue
        so_far = frame.model_copy(update={"slots": frame.slots | values})
        try:
            value = resolver.resolve(so_far, slot, update.values[slot])
            if reason := resolver.objection(so_far, slot, value, row):
                raise UnclearError(reason)
            values[slot] = value
        except UnclearError as error:
            refusals.append(remark("refuse", str(error)))
    return values, list({move.text: move for move in refusals}.values())


def _taken_up_again(
    old: Frame, update: Update, values: dict[str, Value], catalogue: Catalogue
) -> Frame:
    """The frame for a finished task that comes up again: itself, an open copy, or a fresh one."""
    changed = {slot for slot, value in values.items() if old.slots.get(slot) != value}
    only_names_it = not (update.cues or update.asks or update.values)
    goes_on = {*update.cues} & {*WANTS_OTHERS, "pick", *ORDINALS} or (
        "book" in update.cues and not old.receipt
    )
    if not (changed or goes_on or only_names_it):
        return old
    amends = changed and all(
        catalogue.slots[slot].type in ("number", "date", "time") for slot in changed
    )
    if (old.receipt and not amends) or only_names_it:
        return _new_frame(catalogue)
    reopened = {"stage": "open", "receipt": None, "finished_at": None, "question": None}
    return old.model_copy(update=reopened, deep=True)


def _rule_out(plan: Plan, unwanted: dict[str, list[str]], wanted: dict[str, Value]) -> None:
    frame = plan.frame
    for slot, values in unwanted.items():
        frame.avoid[slot] = list(dict.fromkeys(frame.avoid.get(slot, []) + values))
        plan.changed.add(slot)
        if frame.slots.get(slot) in values:
            del frame.slots[slot]
    for slot in wanted.keys() & frame.avoid.keys():
        if wanted[slot] != ANY:
            del frame.avoid[slot]


def _store(plan: Plan, values: dict[str, Value]) -> None:
    frame, catalogue, key = plan.frame, plan.catalogue, plan.catalogue.task.key
    for slot in catalogue.extras:
        # A taxi leaves at one time or arrives by another: the newer wish replaces the older.
        if (other := catalogue.slots[slot].unless) and len({slot, other} & values.keys()) == 1:
            frame.slots.pop(other if slot in values else slot, None)
    frame.slots |= values
    if not plan.changed.intersection(catalogue.filters):
        return
    frame.seen, frame.listed = [], []
    if named := catalogue.row(frame.slots.get(key), frame.slots):
        # Where a name and a wish disagree, the newer one holds.
        clashes = catalogue.clashes(named, frame.slots)
        for slot in clashes if key in values else [key] * bool(clashes):
            del frame.slots[slot]


def _wishes_to_book(plan: Plan) -> bool:
    frame, catalogue = plan.frame, plan.catalogue
    on_offer = frame.stage == "proposed" or (
        frame.focus and not (frame.unanswered or frame.question)
    )
    agrees = "yes" in plan.cues and on_offer and not plan.changed
    gives_details = plan.changed.intersection(catalogue.extras)
    return bool(catalogue.task.confirm and (agrees or gives_details or "book" in plan.cues))


def _choose_row(plan: Plan, takes_it_up: bool) -> None:
    """Picking from a list, or booking or asking about the row just named, chooses that row."""
    frame, catalogue, key = plan.frame, plan.catalogue, plan.catalogue.task.key
    places = [at for at, cue in enumerate(ORDINALS) if cue in plan.cues]
    # "Third" also stands for "the last one".
    shown = frame.listed or frame.seen
    if picked := bool(places and shown):
        frame.focus = shown[min(places[0], len(shown) - 1)]
        plan.changed.add(key)
    elif plan.cues & WANTS_OTHERS and key not in plan.changed:
        frame.slots.pop(key, None)
        return
    row = plan.row
    taken_up = frame.just_named and takes_it_up and frame.slots.get(key, ANY) == ANY
    if row and key in catalogue.slots and (picked or taken_up):
        clashes = catalogue.clashes(row, frame.slots)
        if not plan.changed.intersection(clashes):
            frame.slots[key] = catalogue.key_of(row)
