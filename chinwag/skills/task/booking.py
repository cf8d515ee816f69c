"""The steps to an action: ask for what is missing, read the details back, and hear a plain yes."""

import re

from chinwag.knowledge.tables import Row, squashed
from chinwag.skills.task import moves, spoken
from chinwag.skills.task.agenda import Update
from chinwag.skills.task.moves import Move, remark
from chinwag.skills.task.plan import Plan
from chinwag.skills.task.values import PASSED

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
    reasons = {slot: reason for slot in plan.frame.slots if (reason := _objection(plan, slot, row))}
    for slot in reasons:
        del plan.frame.slots[slot]
    return [remark("refuse", reason) for reason in reasons.values()]


def _objection(plan: Plan, slot: str, row: Row | None) -> str | None:
    frame, catalogue, now = plan.frame, plan.catalogue, plan.resolver.now
    spec, value = catalogue.slots[slot], str(frame.slots[slot])
    if spec.type == "date" and value < now.date().isoformat():
        return PASSED
    if spec.type != "time" or slot in catalogue.filters:
        return None
    if catalogue.date_slot and plan.resolver.day_of(frame) == now.date() and value < f"{now:%H:%M}":
        return f"{value} has already passed today."
    if row and not _is_open(hours := row.get(squashed(spec.within or ""), ""), value):
        return f"{catalogue.key_of(row)} is open {hours}, so {value} won't work."
    return None


def _is_open(hours: str, clock: str) -> bool:
    times = [found.zfill(5) for found in re.findall(r"\d\d?:\d\d", hours)]
    spans = list(zip(times[::2], times[1::2], strict=False))
    return not spans or any(
        opens <= clock < closes if opens < closes else not closes <= clock < opens
        for opens, closes in spans
    )
