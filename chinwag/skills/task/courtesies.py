"""Replies to a message that gives a task nothing new: thanks, no, cancel, goodbye."""

from chinwag.skills.task.agenda import BOOKING
from chinwag.skills.task.moves import Move, remark
from chinwag.skills.task.plan import Plan

MOVES_ON = {"another", "list", "pick"}
WELCOME = remark("welcome", "You're welcome!")
IDLE = remark("idle", "All right. I'm here if you need anything else.")
WAIT = remark("wait", "No rush, it isn't booked yet. Tell me when you're ready.")


def answer(plan: Plan) -> bool:
    """Adds to `plan.before`, and returns whether that is all there is to say."""
    frame = plan.frame
    asked_status = BOOKING in frame.unanswered
    frame.unanswered = [ask for ask in frame.unanswered if ask != BOOKING]
    if "cancel" in plan.cues and not plan.changed:
        plan.before += _cancel(plan)
        return True
    if plan.changed or plan.cues & MOVES_ON or ("book" in plan.cues and not frame.receipt):
        return False
    if asked_status:
        plan.before.append(_status(plan))
    goes_on = frame.stage != "done" and (frame.question or not asked_status)
    if plan.asked or (plan.before and goes_on):
        return False
    if plan.is_new and (plan.cues or asked_status):
        plan.agenda.frames.remove(frame)  # "thanks" alone starts no task
    said = _reply(plan) if not plan.before else []
    plan.before += said
    return bool(plan.before)


def _reply(plan: Plan) -> list[Move]:
    frame, cues = plan.frame, plan.cues
    closing = WELCOME if "thanks" in cues else IDLE
    if "bye" in cues:
        return _goodbye(plan)
    if frame.receipt and cues & {"book", "repeat"}:
        return [_status(plan)]
    if frame.stage == "done" or (plan.is_new and cues):
        return [closing]
    underway = frame.stage != "open" or (frame.booking and frame.focus)
    if underway and "no" in cues:
        return [_decline(plan)]
    if underway and "unsure" in cues:
        return [WAIT]
    if frame.focus and not frame.booking and cues & {"thanks", "no", "yes", "unsure"}:
        if not plan.catalogue.task.confirm:
            frame.stage = "done"
        return [closing]
    return []


def _status(plan: Plan) -> Move:
    receipts = plan.agenda.receipts
    if plan.frame.booking and not plan.frame.receipt and not plan.is_new:
        receipts = [*receipts, f"This {plan.frame.task} isn't booked yet."]
    return remark("status", " ".join(receipts) or "Nothing is booked yet.")


def _decline(plan: Plan) -> Move:
    plan.frame.booking = False
    if plan.frame.stage == "proposed":
        return remark("decline", "No problem. Tell me if you'd like a different one.")
    return remark(
        "decline", "All right, I haven't booked it. Tell me what to change, or say “cancel”."
    )


def _cancel(plan: Plan) -> list[Move]:
    frame, receipts = plan.frame, plan.agenda.receipts
    if not frame.receipt:
        plan.agenda.frames.remove(frame)
    if frame.receipt or (plan.is_new and receipts):
        return [
            remark(
                "stands",
                f"Sorry, I can't cancel a booking once it's made. {frame.receipt or receipts[-1]}",
            )
        ]
    if plan.is_new:
        return [remark("cancel", "All right. There was nothing to cancel.")]
    stands = " What you booked earlier still stands." if receipts else ""
    return [remark("cancel", f"All right, I've dropped the {frame.task} request.{stands}")]


def _goodbye(plan: Plan) -> list[Move]:
    unfinished = [frame for frame in plan.agenda.frames if frame.stage != "done"]
    for frame in unfinished:
        frame.stage = "done"
    unbooked = [
        remark("status", f"The {frame.task} isn't booked.") for frame in unfinished if frame.booking
    ]
    return [*unbooked, remark("bye", "Goodbye, and take care!")]
