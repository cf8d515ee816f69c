"""The steps to an action: ask for what is missing, read the details back, and hear a plain yes."""

import re

from chinwag.knowledge.tables import Row
from chinwag.skills.task import moves, spoken
from chinwag.skills.task.agenda import Update
from chinwag.skills.task.moves import Move, remark
from chinwag.skills.task.plan import Plan

AGREEING = {"yes", "book"}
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
        for pattern in spoken.PATTERNS.values()
        for mention in spoken.mentions(pattern, text)
    )
    if not (awaited and agrees) or attached or unread or len(text.split()) > LONGEST_YES:
        return False
    # The table or the clock may have moved on since the question was asked.
    row = plan.catalogue.row(frame.focus)
    if plan.catalogue.table and not row:
        return False
    *refusals, step = next_steps(plan, row)
    plan.before += refusals
    return not refusals and step.text == frame.question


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
