"""Looks in the table, then narrows the rows, lists them, offers one or says that none fits."""

from chinwag.knowledge.tables import Row, Rows
from chinwag.skills.task import booking, moves
from chinwag.skills.task.agenda import each
from chinwag.skills.task.catalogue import ANY
from chinwag.skills.task.moves import Move
from chinwag.skills.task.plan import Plan

LIST_LENGTH = 3
FEW_ENOUGH_TO_OFFER = 2


def search(plan: Plan) -> None:
    frame, catalogue = plan.frame, plan.catalogue
    if not catalogue.table or frame.amending == "cancel":
        frame.booking, frame.unanswered = True, []
        plan.choices = [booking.next_step(plan, plan.row)]
        return
    booking.drop_impossible(plan, None)
    if _refuse_stray_values(plan):
        return
    if catalogue.key_slot in plan.changed:  # a name outranks any wish that was to be given again
        frame.revising = [slot for slot in frame.revising if slot not in catalogue.filters]
    revising = [slot for slot in frame.revising if slot in catalogue.filters]
    is_named = catalogue.task.offer and frame.slots.get(catalogue.key_slot or "", ANY) != ANY
    unknown = None if is_named else catalogue.first_missing(frame, catalogue.filters)
    if missing := next(iter(revising), unknown):
        plan.choices = [moves.request(catalogue, frame, missing)]
    elif not (rows := fitting_rows(plan)):
        _no_match(plan)
    elif not catalogue.task.offer:
        row = focus(plan)
        plan.before += answers(plan, row)
        frame.booking, frame.unanswered = True, []
        plan.choices = [booking.next_step(plan, row)]
    elif len(rows) > 1 and ("list" in plan.cues or _left_unanswered(plan, rows)):
        _list(plan, rows)
    elif "another" in plan.cues and frame.focus and plan.changed.isdisjoint(catalogue.filters):
        _offer_another(plan, rows)
    else:
        _present(plan, rows)


def fitting_rows(plan: Plan) -> Rows | None:
    """The search's rows, less those ruled out and any of today's that have left."""
    catalogue, frame, now = plan.catalogue, plan.frame, plan.resolver.now
    if not catalogue.table:
        return None
    slots = dict(frame.slots)
    for slot in catalogue.filters if plan.resolver.day_of(frame) == now.date() else ():
        if (catalogue.slots[slot].type, catalogue.slots[slot].match) == ("time", "at_least"):
            wished = [str(value) for value in each(slots.get(slot)) if value != ANY]
            slots[slot] = max([*wished, f"{now:%H:%M}"])
    plan.rows = catalogue.search(slots, frame.avoid)
    if frame.order:
        plan.rows = plan.rows.ordered(*frame.order)
    return plan.rows


def focus(plan: Plan) -> Row:
    """The row under discussion, which becomes the best one if the old one no longer fits."""
    assert plan.rows
    frame = plan.frame
    row = plan.rows.with_key(frame.focus) or plan.rows[0]
    frame.focus = plan.catalogue.key_of(row)
    frame.seen = list(dict.fromkeys([*frame.seen, frame.focus]))
    return row


def answers(plan: Plan, row: Row) -> list[Move]:
    return moves.inform(plan.catalogue, plan.frame, row, plan.frame.unanswered)


def _refuse_stray_values(plan: Plan) -> bool:
    """Says so if a wish is one that no row at all could meet. Returns whether it ends the reply."""
    frame, catalogue = plan.frame, plan.catalogue
    for slot, value in list(frame.slots.items()) if catalogue.is_concierges else ():
        lexicon = catalogue.lexicons.get(slot)
        if lexicon and value != ANY and not lexicon.spelt(str(value)):
            if slot not in plan.changed:  # the user has been told, and has gone on without it
                del frame.slots[slot]
                continue
            plan.before.append(moves.unknown_value(catalogue, slot, str(value)))
            if slot != catalogue.key_slot:
                return True
            del frame.slots[slot]  # an unknown name would hide every other row
            frame.focus, frame.unanswered, frame.narrowed = None, [], False
    return False


def _no_match(plan: Plan) -> None:
    """A wish could be relaxed. A code can only have been mistyped."""
    frame, catalogue, key = plan.frame, plan.catalogue, plan.catalogue.key_slot or ""
    frame.focus, frame.unanswered = None, []
    if catalogue.filters == [key] and catalogue.slots[key].ask and not catalogue.row_names:
        plan.tell("no_match", "no_row", words=plan.worded(key, frame.slots.pop(key, "")))
        plan.choices = [moves.request(catalogue, frame, key)]
    else:
        frame.narrowed = True
        plan.before.append(moves.no_match(catalogue, frame))


def _left_unanswered(plan: Plan, rows: Rows) -> bool:
    """The user passed over a question that would narrow a few rows, so they may as well see all."""
    frame, says_more = (
        plan.frame,
        plan.changed or plan.frame.order or plan.cues or plan.frame.unanswered,
    )
    narrowing = frame.narrowed and frame.question and not frame.focus
    return bool(narrowing and not says_more and len(rows) <= LIST_LENGTH)


def _list(plan: Plan, rows: Rows) -> None:
    """The next few rows, or the first few again once all have been listed."""
    frame = plan.frame
    last = rows.position(frame.listed[-1]) if frame.listed else None
    after = last + 1 if last is not None and last + 1 < len(rows) else 0
    shown = rows[after : after + LIST_LENGTH]
    frame.listed, frame.narrowed = [plan.catalogue.key_of(row) for row in shown], True
    plan.before.append(moves.options(plan.catalogue, frame, shown, len(rows)))


def _offer_another(plan: Plan, rows: Rows) -> None:
    frame, catalogue = plan.frame, plan.catalogue
    seen = {*frame.seen, frame.focus}
    if row := next((row for row in rows if catalogue.key_of(row) not in seen), None):
        frame.focus = catalogue.key_of(row)
        plan.choices = [moves.offer(catalogue, frame, row)]
    else:
        plan.tell("no_more", "no_more")


def _present(plan: Plan, rows: Rows) -> None:
    frame, catalogue = plan.frame, plan.catalogue
    refined = plan.changed - {*catalogue.extras}
    bounds = (catalogue.slots[slot].match != "equal" for slot in refined & catalogue.slots.keys())
    if any(bounds):
        frame.focus = None  # a new bound has a new best row
    known = rows.with_key(frame.focus)
    row, is_named = known or rows[0], frame.slots.get(catalogue.key_slot or "", ANY) != ANY
    settled = (known and not refined) or is_named
    if settled and frame.unanswered:
        plan.choices = answers(plan, row)[:1]
    elif settled and frame.booking and (catalogue.task.confirm or not refined):
        plan.choices = [booking.next_step(plan, focus(plan))]
    else:
        leaves_it = plan.cues & {"pick", "no", "unsure"} or is_named or frame.order
        has_narrowed = frame.narrowed and (catalogue.is_concierges or not plan.changed)
        undecided = not (known or frame.unanswered or has_narrowed or leaves_it)
        slots = _worth_asking(plan, rows) if undecided else []
        has_wishes = any(frame.slots.get(slot, ANY) != ANY for slot in catalogue.filters)
        if undecided and len(rows) > 1 and not (slots or has_wishes):
            _list(plan, rows)  # the first of all would seem to be an answer
            return
        plan.choices = [moves.narrow(catalogue, frame, slot, len(rows)) for slot in slots]
        plan.choices.append(moves.offer(catalogue, frame, row))


def _worth_asking(plan: Plan, rows: Rows) -> list[str]:
    """Open wishes on which the rows differ."""
    catalogue = plan.catalogue
    return [
        slot
        for slot in catalogue.filters
        if len(rows) > FEW_ENOUGH_TO_OFFER
        and catalogue.slots[slot].ask
        and not catalogue.is_settled(plan.frame, slot)
        and slot not in plan.frame.avoid
        and rows.varies(catalogue.columns[slot])
    ]
