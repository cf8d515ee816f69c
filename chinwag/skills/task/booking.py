"""The steps to an action: ask for what is missing, read the details back, and hear a plain yes."""

import re
from collections.abc import Mapping
from typing import Any

from chinwag.config.templates import fill, placeholders
from chinwag.knowledge.tables import Row
from chinwag.skills.task import kinds, moves
from chinwag.skills.task.agenda import AGREEING, Agenda, Update
from chinwag.skills.task.catalogue import Catalogue
from chinwag.skills.task.moves import Move, remark
from chinwag.skills.task.plan import Plan

RECEIPTS_KEPT = 4
HARMLESS = {"thanks", "bye"}
LONGEST_YES = 30  # words
# A second lock on the engine's reading. A yes that trips it is only asked for again.
RESERVATION = re.compile(
    r"\b(but|instead|except|unless|if|wait|don'?t|do not|not yet|maybe|cancel)\b|\?"
)


def is_consent(plan: Plan, update: Update, last_reply: str) -> bool:
    """A yes counts only as the answer to the very last thing said, and with nothing attached."""
    frame, text = plan.frame, plan.resolver.message.lower().replace("\u2019", "'")
    awaited = frame.stage == "confirming" and frame.question and last_reply.endswith(frame.question)
    agrees = plan.cues & AGREEING and plan.cues <= AGREEING | HARMLESS
    attached = plan.changed or plan.before or frame.unanswered or RESERVATION.search(text)
    for words in update.values.values():
        text = text.replace(words, " ")
    unread = any(
        mention.words not in ("one", "now", "right now", "asap")
        for pattern in kinds.PATTERNS.values()
        for mention in kinds.mentions(pattern, text)
    )
    if not (awaited and agrees) or attached or unread or len(text.split()) > LONGEST_YES:
        return False
    # The table or the clock may have moved on since the question was asked.
    row = plan.row
    if plan.catalogue.table and not row:
        return False
    *refusals, step = next_steps(plan, row)
    plan.before += refusals
    return not refusals and step.text == frame.question


def arguments(plan: Plan) -> dict[str, Any]:
    """The details exactly as they were confirmed: the row's own, in place of search wishes."""
    catalogue, task = plan.catalogue, plan.catalogue.task
    confirmed = {task.key, *catalogue.extras, *placeholders(task.confirm or "")}
    known = moves.particulars(catalogue, plan.frame, plan.row)
    return {
        "task": catalogue.name,
        **{name: known[name] for name in sorted(confirmed & known.keys())},
    }


def finish(agenda: Agenda, catalogue: Catalogue, result: Mapping[str, Any]) -> str:
    """Closes the confirmed task, whose action has succeeded. Returns what to tell the user."""
    frame, key = agenda.frames[-1], catalogue.task.key
    known = moves.facts(catalogue, frame, catalogue.row(frame.focus, frame.slots))
    receipt = fill(catalogue.task.reply or "", known | {name: str(result[name]) for name in result})
    frame.receipt, frame.stage = receipt, "done"
    agenda.receipts = [*agenda.receipts, receipt][-RECEIPTS_KEPT:]
    if frame.focus and key in catalogue.slots:
        frame.slots[key] = frame.focus
    return receipt


def next_steps(plan: Plan, row: Row | None) -> list[Move]:
    """Any refusals, then a question for what is missing or else the confirmation."""
    frame, catalogue = plan.frame, plan.catalogue
    refusals = drop_impossible(plan, row)
    if missing := catalogue.first_missing(frame.slots, catalogue.extras):
        return [*refusals, moves.request(catalogue, missing)]
    return [
        *refusals,
        Move("confirm", catalogue.task.confirm or "", moves.facts(catalogue, frame, row)),
    ]


def drop_impossible(plan: Plan, row: Row | None) -> list[Move]:
    """Clears each value that cannot be booked, and says why."""
    frame, objection = plan.frame, plan.resolver.objection
    reasons = {
        slot: reason
        for slot, value in frame.slots.items()
        if (reason := objection(frame, slot, value, row))
    }
    for slot in reasons:
        del plan.frame.slots[slot]
    return [remark("refuse", reason) for reason in reasons.values()]
