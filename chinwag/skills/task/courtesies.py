"""Replies to a message that gives a task nothing new: thanks, no, cancel, goodbye."""

import re

from chinwag.skills.task.agenda import BOOKING, STARTS
from chinwag.skills.task.plan import Plan
from chinwag.skills.task.wording import summary

MOVES_ON = {"another", "list", "pick", STARTS}
# A second lock on the engine's reading, since a goodbye drops all that the user has filled in.
PARTING = re.compile(
    r"by+e|\b(see|cya|ciao|later|night|go|going|off|leav\w+|done|care|day|cheer\w+|thank\w*|thx|ta"
    r"|run|dash|ttyl|gtg|farewell|adios|nothing|enough|(that|will|ll)\W*\w* (all|it|everything))\b",
    re.IGNORECASE,
)


def doubt_any_goodbye(plan: Plan) -> None:
    is_underway = plan.frame.booking and plan.frame.question and plan.frame.stage != "done"
    if "bye" in plan.cues and is_underway and not PARTING.search(plan.resolver.message):
        plan.cues = plan.cues - {"bye"} or {"answer"}


def answer(plan: Plan) -> bool:
    """Adds to `plan.before`, and returns whether that is all there is to say."""
    frame = plan.frame
    asked_status = BOOKING in frame.unanswered
    frame.unanswered = [ask for ask in frame.unanswered if ask != BOOKING]
    if "cancel" in plan.cues and not plan.changed:
        _cancel(plan)
        return True
    if plan.changed or plan.cues & MOVES_ON or ("book" in plan.cues and not frame.receipt):
        return False
    if asked_status:
        _status(plan)
    goes_on = (
        not plan.is_complete and frame.stage != "done" and (frame.question or not asked_status)
    )
    if plan.asked or (plan.before and goes_on):
        return False
    if plan.is_new and (plan.cues or asked_status):
        plan.agenda.drop(frame)  # "thanks" alone starts no task
    return bool(plan.before) or _reply(plan)


def _reply(plan: Plan) -> bool:
    frame, cues = plan.frame, plan.cues
    closing = "welcome" if "thanks" in cues else "idle"
    has_all = (frame.trouble == "refused" or (frame.booking and frame.focus)) and not frame.asking
    underway = frame.stage != "open" or has_all
    if "bye" in cues:
        _goodbye(plan)
    elif frame.receipt and cues & {"book", "repeat"}:
        _status(plan)
    elif frame.stage == "done" or (plan.is_new and cues):
        plan.tell(closing, closing)
    elif (underway or (frame.booking and frame.focus)) and "no" in cues:
        _decline(plan)
    elif "unsure" in cues and (underway or frame.booking):
        plan.tell("wait", "wait" if underway else "no_rush")
        return bool(underway)
    elif "unsure" in cues and frame.asking:
        plan.tell("wait", "no_rush")
    elif frame.focus and not frame.booking and cues & {"thanks", "no", "yes", "unsure"}:
        if not plan.catalogue.can_finish:
            frame.stage = "done"
        plan.tell(closing, closing)
    return bool(plan.before)


def _status(plan: Plan) -> None:
    frame = plan.frame
    for receipt in plan.agenda.outcomes(frame):
        plan.tell("status", "receipt", receipt=receipt)
    plan.recall_doubts()
    if frame.trouble == "unknown":
        plan.is_complete = True
    elif frame.stage != "done" and not plan.is_new and frame.booking:
        details = summary(plan.catalogue, frame, plan.resolver.now.date())
        plan.tell("status", "not_done", details=details)
    elif not (plan.agenda.outcomes(frame) or plan.agenda.doubts):
        plan.tell("status", "nothing_done")


def _decline(plan: Plan) -> None:
    frame = plan.frame
    frame.booking = False
    if frame.amending or frame.asks_first or frame.trouble == "unknown":
        _cancel(plan)
    else:
        plan.tell("decline", "passed_over" if frame.stage == "proposed" else "declined")


def _cancel(plan: Plan) -> None:
    frame, agenda = plan.frame, plan.agenda
    stands = frame.receipt and plan.catalogue.task.action
    if not stands:
        agenda.drop(frame)
        agenda.receipts = [receipt for receipt in agenda.receipts if receipt != frame.receipt]
    receipts = agenda.receipts
    if stands or (plan.is_new and receipts):
        plan.tell("stands", "cannot_cancel", receipt=frame.receipt or receipts[-1])
    elif plan.is_new:
        plan.tell("cancel", "nothing_to_cancel")
    elif frame.trouble == "unknown":
        plan.tell("cancel", "unknown_outcome")
        return
    elif frame.original:
        plan.tell("stands", "left_as_it_was", receipt=frame.original.receipt)
    else:
        plan.tell("cancel", "cancelled")
        agenda.abandoned = frame if frame.stage != "done" else None
        if receipts and _latest_stands(plan):
            plan.tell("stands", "earlier_stands")
    plan.recall_doubts()


def _latest_stands(plan: Plan) -> bool:
    """After a cancellation, "what went through still stands" would seem to undo it."""
    catalogues = plan.resolver.catalogues
    finished = [one.original or one.previous or one for one in plan.agenda.frames]
    latest = [one for one in finished if one.receipt == plan.agenda.receipts[-1]]
    return any(not catalogues[one.task].is_for_cancelling for one in latest)


def _goodbye(plan: Plan) -> None:
    for frame in [frame for frame in plan.agenda.frames if frame.stage != "done"]:
        frame.stage = "done"
        if frame.original or frame.previous:
            plan.agenda.drop(frame)
        if frame.booking:
            phrase = "unknown_outcome" if frame.trouble == "unknown" else "left_undone"
            plan.tell("status", phrase, task=frame.task)
    plan.tell("bye", "bye")
