"""Looks in the table, then narrows the rows, lists them, offers one or says that none fits."""

from chinwag.knowledge.tables import Row, squashed
from chinwag.skills.task import booking, moves
from chinwag.skills.task.catalogue import ANY
from chinwag.skills.task.moves import Move, remark
from chinwag.skills.task.plan import Plan

LIST_LENGTH = 3
FEW_ENOUGH_TO_OFFER = 2
NO_MORE = remark("no_more", "That's all I have that fits. What could you be flexible about?")


def search(plan: Plan) -> None:
    frame, catalogue = plan.frame, plan.catalogue
    plan.before += booking.drop_impossible(plan, None)
    if _refuse_stray_values(plan):
        return
    if missing := catalogue.first_missing(frame.slots, catalogue.filters):
        plan.choices = [moves.request(catalogue, missing)]
        return
    plan.rows = rows = fitting_rows(plan)
    if catalogue.table and not rows:
        frame.focus, frame.narrowed, frame.unanswered = None, True, []
        plan.before.append(moves.no_match(catalogue, frame))
    elif not catalogue.task.offer:
        row = focus(plan) if rows else None
        plan.before += answers(plan, row) if row else []
        frame.booking, frame.unanswered = True, []
        _go_on_booking(plan, row)
    elif len(rows) > 1 and ("list" in plan.cues or _left_unanswered(plan)):
        _list(plan)
    elif (
        "another" in plan.cues and frame.focus and not plan.changed.intersection(catalogue.filters)
    ):
        _offer_another(plan)
    else:
        _present(plan)


def fitting_rows(plan: Plan) -> list[Row]:
    """The search's rows, less those ruled out and any of today's that have left."""
    catalogue, now = plan.catalogue, plan.resolver.now
    rows = catalogue.search(plan.frame.slots)
    for slot, unwanted in plan.frame.avoid.items():
        if catalogue.task.key not in plan.frame.slots:
            banned = {squashed(value) for value in unwanted}
            rows = [row for row in rows if squashed(row.get(squashed(slot), "")) not in banned]
    if catalogue.date_slot and plan.resolver.day_of(plan.frame) == now.date():
        for slot in catalogue.filters:
            if (catalogue.slots[slot].type, catalogue.slots[slot].match) == ("time", "at_least"):
                rows = [
                    row for row in rows if row.get(squashed(slot), "").zfill(5) >= f"{now:%H:%M}"
                ]
    return rows


def focus(plan: Plan) -> Row:
    """The row under discussion, which becomes the best one if the old one no longer fits."""
    frame, row = plan.frame, _still_in_focus(plan) or plan.rows[0]
    frame.focus = plan.catalogue.key_of(row)
    frame.seen = list(dict.fromkeys([*frame.seen, frame.focus]))
    return row


def answers(plan: Plan, row: Row) -> list[Move]:
    return moves.inform(plan.catalogue, plan.frame, row, plan.frame.unanswered)


def _still_in_focus(plan: Plan) -> Row | None:
    return next((row for row in plan.rows if plan.catalogue.key_of(row) == plan.frame.focus), None)


def _refuse_stray_values(plan: Plan) -> bool:
    """Says so if a wish is one that no row at all could meet. Returns whether it ends the reply."""
    frame, catalogue = plan.frame, plan.catalogue
    for slot, value in list(frame.slots.items()):
        lexicon = catalogue.lexicons.get(slot)
        if lexicon and value != ANY and not lexicon.spelt(str(value)):
            plan.before.append(moves.unknown_value(catalogue, slot, str(value)))
            if slot != catalogue.task.key:
                return True
            del frame.slots[slot]  # an unknown name would hide every other row
            frame.focus, frame.unanswered, frame.narrowed = None, [], False
    return False


def _left_unanswered(plan: Plan) -> bool:
    """The user passed over a question that would narrow a few rows, so they may as well see all."""
    frame, says_more = plan.frame, plan.changed or plan.cues or plan.frame.unanswered
    narrowing = frame.narrowed and frame.question and not frame.focus
    return bool(narrowing and not says_more and len(plan.rows) <= LIST_LENGTH)


def _list(plan: Plan) -> None:
    """The next few rows, or the first few again once all have been listed."""
    frame, keys = plan.frame, [plan.catalogue.key_of(row) for row in plan.rows]
    after = (
        keys.index(frame.listed[-1]) + 1 if frame.listed and frame.listed[-1] in keys[:-1] else 0
    )
    shown = slice(after, after + LIST_LENGTH)
    frame.listed, frame.narrowed = keys[shown], True
    plan.before.append(moves.options(plan.catalogue, frame, plan.rows[shown], len(keys)))


def _offer_another(plan: Plan) -> None:
    frame, catalogue = plan.frame, plan.catalogue
    seen = {*frame.seen, frame.focus}
    if row := next((row for row in plan.rows if catalogue.key_of(row) not in seen), None):
        frame.focus = catalogue.key_of(row)
        plan.choices = [moves.offer(catalogue, frame, row)]
    else:
        plan.before.append(NO_MORE)


def _present(plan: Plan) -> None:
    frame, catalogue = plan.frame, plan.catalogue
    refined = plan.changed - {*catalogue.extras}
    if any(catalogue.slots[slot].match != "equal" for slot in refined & catalogue.slots.keys()):
        frame.focus = None  # a new bound has a new best row
    known = _still_in_focus(plan)
    row = known or plan.rows[0]
    settled = (known and not refined) or frame.slots.get(catalogue.task.key, ANY) != ANY
    if settled and frame.unanswered:
        plan.choices = answers(plan, row)[:1]
    elif settled and frame.booking:
        _go_on_booking(plan, focus(plan))
    else:
        leaves_it = plan.cues & {"pick", "no", "unsure"} or ANY in map(
            frame.slots.get, plan.changed
        )
        undecided = not (known or frame.unanswered or frame.narrowed or leaves_it)
        slots = _worth_asking(plan) if undecided else []
        plan.choices = [moves.narrow(catalogue, frame, slot, len(plan.rows)) for slot in slots]
        plan.choices.append(moves.offer(catalogue, frame, row))


def _go_on_booking(plan: Plan, row: Row | None) -> None:
    *refusals, step = booking.next_steps(plan, row)
    plan.before += refusals
    plan.choices = [step]


def _worth_asking(plan: Plan) -> list[str]:
    """Open wishes on which the rows differ."""
    catalogue, rows = plan.catalogue, plan.rows
    return [
        slot
        for slot in catalogue.filters
        if len(rows) > FEW_ENOUGH_TO_OFFER
        and catalogue.slots[slot].ask
        and not catalogue.is_settled(plan.frame.slots, slot)
        and any(row.get(squashed(slot)) != rows[0].get(squashed(slot)) for row in rows)
    ]
