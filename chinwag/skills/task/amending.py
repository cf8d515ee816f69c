"""A finished task that comes up again is begun anew, changed, cancelled, or left as it stands."""

from typing import Literal

from chinwag.skills.task.agenda import ORDINALS, STARTS, Frame, Held, Update
from chinwag.skills.task.filling import new_frame
from chinwag.skills.task.plan import Plan
from chinwag.skills.task.values import Resolver

WANTS_OTHERS = {"another", "list"}
AMENDABLE = ("number", "date", "time")


def starts_afresh(old: Frame, update: Update, resolver: Resolver) -> bool:
    """A new request, or all new details for a task that runs unconfirmed, such as a look-up."""
    catalogue = resolver.catalogues[old.task]
    if old.stage != "done":
        return False
    needed = {slot for slot, spec in catalogue.slots.items() if not spec.optional}
    runs_again = not (catalogue.task.confirm or catalogue.task.change or catalogue.task.offer)
    only_names_it = not (update.cues or update.asks or update.has_values)
    all_new = bool(runs_again and needed and needed <= update.values.keys())
    return STARTS in update.cues or only_names_it or all_new


def taken_up_again(plan: Plan, update: Update, values: dict[str, Held]) -> Frame:
    """The finished frame itself, an open copy of it, or a fresh one."""
    old, task, cues = plan.frame, plan.catalogue.task, plan.cues
    changed = {slot for slot, value in values.items() if old.slots.get(slot) != value}
    wants_change = bool(changed or update.dropped or "change" in cues)
    if not (old.receipt and task.action):
        goes_on = cues & {*WANTS_OTHERS, "pick", "resume", *ORDINALS} or (
            "book" in cues and not old.receipt
        )
        if not (wants_change or goes_on):
            return old
        frame = _reopened(old)
        frame.original = old if old.receipt and task.confirm else None
        return frame
    if "cancel" in cues and not changed:
        return _amendment(plan, "cancel") if task.cancel else old
    refused = [slot for slot in update.values if slot not in values]
    if task.change and refused and not wants_change:  # so that the next try is a change too
        frame = _amendment(plan, "change")
        frame.revising = refused
        return frame
    if not (wants_change or cues & {*WANTS_OTHERS, "pick", *ORDINALS}):
        return old
    if task.change and wants_change:
        return _amendment(plan, "change")
    if not task.confirm and changed:  # "and the other account?"
        frame = _reopened(old)
        frame.asks_first, frame.attempt = True, plan.resolver.conversation.turns
        plan.tell("stands", "new_request")
        return frame
    wishes = changed & {*plan.catalogue.filters} - {plan.catalogue.key_slot}
    searches_again = task.offer and (wishes or cues & WANTS_OTHERS)
    if not (searches_again or plan.catalogue.is_concierges):
        plan.before.clear()
        plan.tell("stands", "cannot_change", receipt=old.receipt)
        plan.is_complete = True
        return old
    if values:
        plan.tell("stands", "second_booking")
    amends = changed and all(plan.catalogue.slots[slot].type in AMENDABLE for slot in changed)
    return _reopened(old) if amends else new_frame(old.task, plan.resolver)


def _amendment(plan: Plan, kind: Literal["change", "cancel"]) -> Frame:
    frame = _reopened(plan.frame)
    frame.amending, frame.original, frame.booking = kind, plan.frame, True
    # The same amendment, asked for twice, has the same key.
    frame.result, frame.attempt = plan.frame.result, plan.frame.finished_at or 0
    plan.cues.discard("cancel")
    return frame


def _reopened(old: Frame) -> Frame:
    forgotten = dict.fromkeys(("receipt", "finished_at", "question", "asking"))
    return old.model_copy(update={"stage": "open", "result": {}, **forgotten}, deep=True)
