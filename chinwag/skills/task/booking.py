"""The steps to an action: ask for what is missing, read the details back, and hear a plain yes."""

from chinwag.config.templates import CLOSING_QUESTION
from chinwag.knowledge.tables import Row
from chinwag.skills.task import kinds, moves
from chinwag.skills.task.agenda import AGREEING, Update, each
from chinwag.skills.task.assent import RESERVATION, has_assent
from chinwag.skills.task.catalogue import ANY
from chinwag.skills.task.kinds import UnclearError
from chinwag.skills.task.moves import Move, remark
from chinwag.skills.task.plan import Plan
from chinwag.skills.task.wording import summary

READY = remark("ready", "")  # all is known, and the task has nothing to confirm
HARMLESS = {"thanks", "bye"}
LONGEST_YES = 30  # words


def is_consent(plan: Plan, update: Update, last_reply: str) -> bool:
    """A yes counts only as the answer to the very last thing said, and with nothing attached.

    This is a second lock on the engine's reading. A yes that trips it is only asked for again.
    """
    frame, said = plan.frame, update.assent or plan.resolver.message
    text = said.lower().replace("\u2019", "'")
    awaited = frame.stage == "confirming" and frame.question and last_reply.endswith(frame.question)
    agrees = plan.cues & AGREEING and plan.cues <= AGREEING | HARMLESS
    if not (awaited and agrees and has_assent(text, frame.question or "")):
        return False
    is_to_cancel = frame.amending == "cancel" or plan.catalogue.is_for_cancelling
    for words in [*update.values.values(), *["cancel"] * is_to_cancel]:
        text = text.replace(words.lower(), " ")
    attached = plan.changed or plan.before or frame.unanswered or RESERVATION.search(text)
    unread = any(
        mention.words not in ("one", "now", "right now", "asap")
        for pattern in kinds.PATTERNS.values()
        for mention in kinds.mentions(pattern, text)
    )
    if attached or unread or len(text.split()) > LONGEST_YES:
        return False
    # The table or the clock may have moved on since the question was asked.
    row = plan.row
    if plan.catalogue.table and not row:
        return False
    if plan.catalogue.bot.action_server:  # it may have been down when the values were given
        drop_impossible(plan, row, revalidate=True)
    return next_step(plan, row).text == frame.question and not plan.before


def next_step(plan: Plan, row: Row | None) -> Move:
    """A question for what is missing, or else the confirmation. The plan gets any refusals."""
    frame, catalogue = plan.frame, plan.catalogue
    if frame.amending != "cancel":
        drop_impossible(plan, row)
        if slot := _next_slot(plan):
            return moves.request(catalogue, frame, slot, row)
    if frame.trouble == "unknown" and not plan.changed:
        return remark("failed", catalogue.say("unknown_outcome"))
    if frame.amending:
        return _confirm_amendment(plan, row)
    if catalogue.task.confirm:
        return moves.sentence("confirm", catalogue.task.confirm, catalogue, plan.facts(row))
    if frame.trouble and not (frame.trouble == "refused" and plan.changed):
        return remark("confirm", catalogue.say("try_again"))
    if frame.asks_first:
        return remark("confirm", catalogue.say("confirm_new", details=details(plan, row)))
    return READY


def drop_impossible(plan: Plan, row: Row | None, revalidate: bool = False) -> None:
    """Clears each value that cannot be booked, and says why. What is booked already may stay."""
    frame = plan.frame
    for slot, held in list(frame.slots.items()):
        try:
            if not (frame.original and frame.original.slots == frame.slots):
                plan.resolver.check(frame, slot, held, row)
            is_old = plan.changed and slot not in plan.changed and held != ANY
            if revalidate or (is_old and plan.resolver.depends_on(frame, slot, plan.changed)):
                plan.resolver.validated(frame, slot, held)
        except UnclearError as error:
            if error.phrase != "unchecked":
                del frame.slots[slot]
                frame.undo |= {slot: held} if plan.changed else {}
            plan.refuse(error)


def _confirm_amendment(plan: Plan, row: Row | None) -> Move:
    frame, catalogue = plan.frame, plan.catalogue
    if template := getattr(catalogue.task, frame.amending or "").confirm:
        return moves.sentence("confirm", template, catalogue, plan.facts(row))
    return remark("confirm", catalogue.say(f"confirm_{frame.amending}", details=details(plan, row)))


def details(plan: Plan, row: Row | None) -> str:
    """As the task's confirmation states them before its question, or else slot by slot."""
    statement = CLOSING_QUESTION.sub("", plan.catalogue.task.confirm or "")
    stated = moves.sentence("", statement, plan.catalogue, plan.facts(row)).text.strip(" .")
    return stated or summary(plan.catalogue, plan.frame, plan.resolver.now.date())


def _next_slot(plan: Plan) -> str | None:
    """A slot whose choices come from an action is checked once all before it are known."""
    frame, catalogue = plan.frame, plan.catalogue
    for at, slot in enumerate(catalogue.extras):
        is_open = slot not in frame.skipped and catalogue.applies(frame.slots, slot)
        is_due = catalogue.slots[slot].values_from and is_open and frame.revising in ([], [slot])
        if is_due and not _has_choices(plan, slot):
            frame.revising = [s for s in catalogue.extras[:at] if s in frame.slots][-1:]
            return frame.revising[0] if frame.revising else slot
        if not frame.revising and catalogue.first_missing(frame, [slot]):
            return slot
    return frame.revising[0] if frame.revising else None


def _has_choices(plan: Plan, slot: str) -> bool:
    """Asks the action, and drops the slot's value unless it is among them."""
    frame, resolver, original = plan.frame, plan.resolver, plan.frame.original
    try:
        choices = resolver.offered(frame, slot)
    except UnclearError as error:
        plan.refuse(error)
        frame.offered.pop(slot, None)
        return False
    # What the user has booked is no longer on offer, but is theirs while nothing before it changes.
    basis = plan.catalogue.extras[: plan.catalogue.extras.index(slot) + 1]
    if original and all(original.slots.get(name) == frame.slots.get(name) for name in basis):
        return True
    if not choices:
        plan.tell("refuse", "none_available")
        return False
    if (held := frame.slots.get(slot)) is not None:
        matched = [resolver.among_offered(frame, slot, value) for value in each(held)]
        if None in matched:
            plan.tell("refuse", "unavailable", value=plan.worded(slot, frame.slots.pop(slot)))
        else:
            spelt = [value for value in matched if value is not None]
            frame.slots[slot] = spelt if isinstance(held, list) else spelt[0]
    return True
