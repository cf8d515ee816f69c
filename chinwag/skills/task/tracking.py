"""Applies what an engine read to the agenda: which frame it concerns, its values and its row."""

from chinwag.knowledge.tables import squashed
from chinwag.skills.task import amending, filling, mishearing
from chinwag.skills.task.agenda import BOOKING, ORDINALS, QUEUES, RESTORES, Update
from chinwag.skills.task.catalogue import ANY
from chinwag.skills.task.plan import Plan
from chinwag.skills.task.values import Resolver


def track(update: Update, resolver: Resolver) -> Plan:
    if RESTORES in update.cues:
        resolver.agenda.restore()
    if update.superseded is not None:
        resolver.agenda.bring_back(update.superseded)
    known = earlier = resolver.agenda.find(update.task)
    if known and amending.starts_afresh(known, update, resolver):
        known = None
    frame = known or filling.new_frame(update.task, resolver)
    asked = bool({*update.asks} - {BOOKING})
    plan = Plan(frame, resolver, set(update.cues), update.about, asked, known is None)
    frame.shown, frame.unplaced = [], update.unplaced
    frame.turn_to_come, frame.is_unbidden = QUEUES in update.cues, update.is_guess
    update = mishearing.without_doubted_secrets(plan, update)
    ruled_out = filling.unwanted(plan, update)
    values = filling.accepted(plan, update, ruled_out)
    plan.heard = bool(values or ruled_out or update.verdict is not None)
    if frame.amending == "cancel" and frame.original and frame.slots | values != frame.slots:
        plan.frame = frame = frame.original  # "no, make it 60": a change, not a cancellation
    if frame.stage == "done":
        plan.frame = frame = amending.taken_up_again(plan, update, values)
    if earlier and earlier.receipt and frame is not earlier and not frame.original:
        frame.previous = earlier
    resolver.agenda.put_on_top(frame)
    frame.unanswered = list(dict.fromkeys(frame.unanswered + update.asks))
    if frame.stage != "done":
        values = mishearing.sifted(plan, update, values)
        filling.store(plan, values, ruled_out)
        filling.settle(plan)
        if update.order:
            _reorder(plan, update.order)
        _reconcile(plan, names_a_row=plan.catalogue.key_slot in values)
        books = _wishes_to_book(plan)
        frame.booking |= books
        _choose_row(plan, takes_it_up=books or asked)
    return plan


def _reorder(plan: Plan, order: tuple[str, bool]) -> None:
    frame = plan.frame
    frame.slots.pop(plan.catalogue.key_slot or "", None)
    first = plan.catalogue.search(frame.slots, frame.avoid).ordered(*order)[:1]
    if first and plan.catalogue.key_of(first[0]) == frame.focus:
        plan.tell("no_more", "best_already")
    frame.order, frame.focus, frame.seen, frame.listed = order, None, [], []
    plan.heard = True


def _reconcile(plan: Plan, names_a_row: bool) -> None:
    """Where a name and a wish disagree, the newer one holds."""
    frame, catalogue, key = plan.frame, plan.catalogue, plan.catalogue.key_slot or ""
    if not plan.changed.intersection(catalogue.filters):
        return
    frame.seen, frame.listed = [], []
    if named := catalogue.row(frame.slots.get(key), frame.slots):
        clashes = catalogue.clashes(named, frame.slots)
        itself = {squashed(catalogue.task.key): [catalogue.key_of(named)]}
        is_out = clashes or not catalogue.search({}, frame.avoid, within=itself)
        for slot in clashes if names_a_row else [key] * bool(is_out):
            del frame.slots[slot]


def _wishes_to_book(plan: Plan) -> bool:
    frame, catalogue = plan.frame, plan.catalogue
    on_offer = frame.stage == "proposed" or (
        frame.focus and not (frame.unanswered or frame.question)
    )
    agrees = "yes" in plan.cues and on_offer and not plan.changed
    gives_details = plan.changed.intersection(catalogue.extras)
    return bool(catalogue.can_finish and (agrees or gives_details or "book" in plan.cues))


def _choose_row(plan: Plan, takes_it_up: bool) -> None:
    """Picking from a list, or booking or asking about the row just named, chooses that row."""
    frame, catalogue, key = plan.frame, plan.catalogue, plan.catalogue.key_slot
    places = [at for at, cue in enumerate(ORDINALS) if cue in plan.cues]
    # "Third" also stands for "the last one".
    shown = frame.listed or frame.seen
    if picked := bool(places and shown):
        frame.focus = shown[min(places[0], len(shown) - 1)]
        plan.changed.add(key or catalogue.task.key)
    elif plan.cues & amending.WANTS_OTHERS and key not in plan.changed and not plan.about:
        frame.slots.pop(key or "", None)
        return
    row = plan.row
    taken_up = frame.just_named and takes_it_up and frame.slots.get(key or "", ANY) == ANY
    if row and key and (picked or taken_up):
        clashes = catalogue.clashes(row, frame.slots)
        if not plan.changed.intersection(clashes):
            frame.slots[key] = catalogue.key_of(row)
