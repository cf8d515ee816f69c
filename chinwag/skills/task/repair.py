"""Messages that steer the task itself: start over, skip, go back, why, help and the like."""

from collections.abc import Callable

from chinwag.config.templates import listed
from chinwag.masking import MASK
from chinwag.skills.task import filling, moves
from chinwag.skills.task.catalogue import ANY
from chinwag.skills.task.plan import Plan


def steer(plan: Plan) -> None:
    """Changes the frame and adds to the reply, after which the task goes on from where it is."""
    for cue, repair in REPAIRS.items():
        if cue in plan.cues and (plan.frame.stage != "done" or cue in ("help", "person")):
            repair(plan)
    if plan.frame.stage != "done":
        filling.settle(plan)


def _restart(plan: Plan) -> None:
    if plan.frame.amending:
        plan.cues.add("cancel")
        return
    fresh = filling.new_frame(plan.frame.task, plan.resolver)
    fresh.slots |= {slot: held for slot, held in plan.frame.slots.items() if slot in plan.changed}
    fresh.unsure = plan.frame.unsure
    fresh.previous = plan.frame.original or plan.frame.previous
    plan.frame, plan.before = plan.agenda.put_on_top(fresh), []
    plan.recall_doubts()
    plan.tell("restart", "restart")


def _skip(plan: Plan) -> None:
    frame, catalogue = plan.frame, plan.catalogue
    for slot in _concerned(plan):
        spec = catalogue.slots[slot]
        if slot in frame.revising:
            frame.revising.remove(slot)
        if spec.optional and slot in catalogue.filters:
            frame.slots[slot] = ANY
            frame.avoid.pop(slot, None)
        elif spec.optional:
            frame.skipped.append(slot)
            had = frame.slots.pop(slot, None) is not None
            plan.tell("skip", "removed" if had else "skipped", label=catalogue.labels[slot])
        elif slot in frame.slots:
            plan.tell("keep", "kept", value=plan.worded(slot, frame.slots[slot]))
            continue
        else:
            plan.tell("refuse", "needed")
            continue
        plan.changed.add(slot)


def _keep(plan: Plan) -> None:
    """Withdraws a correction, whether it was made, refused or only announced."""
    frame = plan.frame
    if plan.heard:
        return
    if frame.amending:
        plan.cues.add("cancel")
        return
    restored, frame.undo, frame.revising = frame.undo, {}, []
    frame.slots |= restored
    plan.changed.update(restored)
    if restored:
        plan.tell("keep", "kept", value=listed([plan.worded(*item) for item in restored.items()]))
    else:
        plan.tell("keep", "unchanged")


def _back(plan: Plan) -> None:
    frame, order = plan.frame, list(plan.catalogue.slots)
    if frame.undo:
        _keep(plan)
        return
    earlier = order[: order.index(frame.asking)] if frame.asking in order else order
    answered = [s for s in earlier if s in {*frame.slots, *frame.skipped} - {*frame.assumed}]
    frame.revising = answered[-1:]
    plan.tell("back", "back" if answered else "at_the_start")


def _change(plan: Plan) -> None:
    frame, catalogue = plan.frame, plan.catalogue
    if frame.unplaced:
        labels = listed([catalogue.labels[slot] for slot in plan.about], "or")
        words = MASK if {*plan.about} & {*catalogue.secrets} else frame.unplaced
        plan.tell("which", "which_slot", words=words, labels=labels)
        frame.shown, plan.is_complete = plan.about, True
    elif plan.heard or plan.before:
        return
    elif len({catalogue.slots[slot].type for slot in plan.about}) < len(plan.about):
        labels = listed([catalogue.labels[slot] for slot in plan.about], "or")
        plan.tell("which", "change_what", labels=labels)
        plan.is_complete = True
    elif plan.about or len(frame.slots) == 1:
        frame.revising = list(plan.about or frame.slots)
        plan.tell("revise", "revise")
    elif filled := [catalogue.labels[slot] for slot in catalogue.slots if slot in frame.slots]:
        plan.tell("which", "change_what", labels=listed(filled, "or"))
        plan.is_complete = True


def _why(plan: Plan) -> None:
    for slot in _concerned(plan):
        spec = plan.catalogue.slots[slot]
        if spec.why:
            plan.before.append(moves.remark("explain", spec.why))
        else:
            phrase = "why_optional" if spec.optional else "why"
            plan.tell("explain", phrase, label=plan.catalogue.labels[slot])
    if not _concerned(plan):
        plan.tell("explain", "why_confirm")


def _list(plan: Plan) -> None:
    """A slot's choices. With no slot in mind, the cue is left for the search to list its rows."""
    frame, catalogue = plan.frame, plan.catalogue
    for slot in plan.about:
        plan.cues.discard("list")
        if not moves.choices_of(catalogue, frame, slot):
            _hint(plan, slot)
        elif slot != frame.asking or not (slot in frame.offered or _question_lists_them(plan)):
            plan.before.append(moves.options_for(catalogue, frame, slot))
        plan.heard = True


def _hint(plan: Plan, slot: str) -> None:
    kind = plan.catalogue.kinds[slot]
    least, most = (
        None if limit is None else plan.worded(slot, limit)
        for limit in kind.limits(plan.resolver.now)
    )
    if least or most:
        plan.tell("list", "range", least=least, most=most)
    else:
        plan.tell("list", "no_choices")


def _unheard(plan: Plan) -> None:
    """An answer with no value in it."""
    frame, catalogue = plan.frame, plan.catalogue
    if frame.asking and not (plan.heard or plan.before):
        if not _question_lists_them(plan):
            plan.tell("pardon", "pardon")
            plan.before.append(moves.options_for(catalogue, frame, frame.asking))
        else:
            plan.tell("pardon", catalogue.kinds[frame.asking].hint)


def _question_lists_them(plan: Plan) -> bool:
    choices = moves.choices_of(plan.catalogue, plan.frame, plan.frame.asking or "")
    return all(choice.lower() in (plan.frame.question or "").lower() for choice in choices)


def _concerned(plan: Plan) -> list[str]:
    return plan.about or ([plan.frame.asking] if plan.frame.asking else [])


REPAIRS: dict[str, Callable[[Plan], None]] = {
    "restart": _restart,
    "skip": _skip,
    "keep": _keep,
    "back": _back,
    "change": _change,
    "why": _why,
    "list": _list,
    "answer": _unheard,
    "ambiguous": lambda plan: plan.tell("which", "text_or_cancel"),
    "unwilling": lambda plan: plan.tell("refuse", "unwilling"),
    "help": lambda plan: plan.tell(
        "help", "help" if plan.frame.stage == "done" else "help_in_task"
    ),
    "person": lambda plan: plan.tell("person", "person"),
}
