"""The action that a task ends in, and what its outcome does to the agenda."""

import re
from contextlib import suppress
from datetime import date
from typing import Any

from chinwag.config.templates import listed, placeholders
from chinwag.knowledge.tables import squashed
from chinwag.records import ActionCall, Outcome
from chinwag.skills.task import booking, moves, wording
from chinwag.skills.task.catalogue import ANY
from chinwag.skills.task.filling import note_refused
from chinwag.skills.task.kinds import Setting, UnclearError
from chinwag.skills.task.kinds.date import in_words
from chinwag.skills.task.memory import STORED_AS
from chinwag.skills.task.plan import Plan

RECEIPTS_KEPT = 4
TYPED = ("number", "money", "bool")


def call(plan: Plan) -> ActionCall:
    """The details exactly as they were confirmed. Its name is empty if there is nothing to run."""
    frame, catalogue, task = plan.frame, plan.catalogue, plan.catalogue.task
    name = getattr(task, frame.amending).action if frame.amending else task.action or ""
    known = wording.particulars(catalogue, frame, plan.row)
    # A search passes on the row's own cells, in place of the wishes that found it.
    wanted = {task.key, catalogue.key_slot, *catalogue.extras, *placeholders(task.confirm or "")}
    wanted |= set() if catalogue.is_concierges else {*catalogue.filters}
    order = [*catalogue.slots, *sorted(known.keys() - catalogue.slots.keys())]
    arguments = frame.result | {key: known[key] for key in order if key in wanted and key in known}
    for slot in catalogue.filters if not catalogue.is_concierges else ():
        if isinstance(cell := arguments.get(slot), str) and catalogue.slots[slot].type in TYPED:
            with suppress(UnclearError):
                arguments[slot] = catalogue.kinds[slot].read(cell, Setting(plan.resolver.now))
    if catalogue.is_concierges:  # several tasks share that action
        arguments = {"task": catalogue.name, **arguments}
    return ActionCall(name=name, arguments=arguments, task=frame.task, attempt=frame.attempt)


def finish(plan: Plan, result: dict[str, Any], has_spoken: bool = False) -> str:
    """Closes the confirmed task, whose action has succeeded. Returns what to tell the user."""
    frame, catalogue, agenda = plan.frame, plan.catalogue, plan.agenda
    receipt = _receipt(plan, result) or ("" if has_spoken else catalogue.say("done"))
    superseded = frame.original and frame.original.receipt
    agenda.receipts = [text for text in agenda.receipts if text != superseded]
    if frame.previous and (catalogue.task.change or catalogue.task.cancel):
        agenda.superseded = [*agenda.superseded, frame.previous][-RECEIPTS_KEPT:]
    if frame.amending == "cancel":
        agenda.frames.remove(frame)
        if others := [at for at, one in enumerate(agenda.superseded) if one.task == frame.task]:
            agenda.frames.insert(0, agenda.superseded.pop(others[-1]))
    if catalogue.task.confirm and receipt:
        agenda.receipts = [*agenda.receipts, receipt][-RECEIPTS_KEPT:]
    frame.result = frame.result | result
    frame.receipt, frame.stage = receipt or catalogue.say("done"), "done"
    frame.amending = frame.original = frame.previous = frame.trouble = frame.asking = None
    if frame.focus and catalogue.key_slot:
        frame.slots[catalogue.key_slot] = frame.focus
    agenda.remembered |= {
        slot: held
        for slot, held in frame.slots.items()
        if catalogue.slots[slot].remember and held != ANY
    }
    return receipt


def set_back(plan: Plan, outcome: Outcome) -> None:
    """The action has not succeeded. The slots stay, but for one that it has refused."""
    frame = plan.frame
    if outcome.is_unknown:
        frame.trouble = "unknown"
        plan.tell("failed", "unknown_outcome")
        phrase = "cancel_in_doubt" if frame.amending == "cancel" else "in_doubt"
        doubt = plan.catalogue.say(phrase, details=booking.details(plan, plan.row))
        plan.agenda.doubts = [*plan.agenda.doubts, doubt][-RECEIPTS_KEPT:]
        return
    if outcome.refusal is None:
        frame.trouble = "failed"
        plan.tell("failed", "failed")
    else:
        plan.refuse(plan.resolver.refusal(outcome.refusal))
        slot = outcome.refused_slot or ""
        if (held := frame.slots.pop(slot, None)) is None:
            frame.booking, frame.trouble = False, "refused"
            if frame.amending or not frame.slots:
                plan.agenda.drop(frame)
            return
        frame.revising = [slot]
        note_refused(plan, slot, held)
    plan.choices = [booking.next_step(plan, plan.row)]


def _receipt(plan: Plan, result: dict[str, Any]) -> str:
    frame, catalogue, task = plan.frame, plan.catalogue, plan.catalogue.task
    template = getattr(task, frame.amending).reply if frame.amending else task.reply
    if template:
        row = plan.row or {}
        cells = {
            name: row[squashed(name)] for name in placeholders(template) if squashed(name) in row
        }
        said = {
            name: _in_words(value, plan)
            for name, value in result.items()
            if value not in (None, "", []) and value != frame.slots.get(name)
        }
        return moves.sentence("", template, catalogue, cells | plan.facts(row) | said).text
    details = booking.details(plan, plan.row)
    if frame.amending:
        return catalogue.say(f"done_{frame.amending}", details=details)
    return "" if task.action else catalogue.say("noted", details=details)


def _in_words(value: Any, plan: Plan) -> str:
    if isinstance(value, list):
        return listed([_in_words(item, plan) for item in value])
    if isinstance(value, str) and re.fullmatch(STORED_AS["date"], value):
        with suppress(ValueError):  # a code of the same shape
            today, is_american = plan.resolver.now.date(), plan.catalogue.bot.is_american
            return in_words(date.fromisoformat(value), today, is_american)
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)
