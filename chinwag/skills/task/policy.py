"""Decides what may be said and done next. The rows and the user's consent bound every choice."""

from collections.abc import Sequence

from chinwag.config.schema import Bot
from chinwag.config.templates import placeholders
from chinwag.skills.task import booking, courtesies, moves, search
from chinwag.skills.task.agenda import BOOKING, Agenda, Stage, Update
from chinwag.skills.task.moves import Move, remark
from chinwag.skills.task.plan import Plan
from chinwag.skills.task.tracking import track
from chinwag.skills.task.values import Resolver

STAGE_AFTER: dict[str, Stage] = {"confirm": "confirming", "propose": "proposed"}
QUESTIONS = {"request", "narrow", "confirm"}
NOT_UNDERSTOOD = remark("pardon", "Sorry, I didn't catch that.")
NEEDS_A_YES = remark("pardon", "I need a plain yes before I book, or tell me what to change.")

Said = list[tuple[Move, str]]


def decide(updates: Sequence[Update], resolver: Resolver, last_reply: str) -> Plan:
    """Tracks every update, answers what the earlier ones ask, and goes on with the last."""
    earlier = [move for update in updates[:-1] for move in _in_passing(track(update, resolver))]
    plan = track(updates[-1], resolver)
    plan.before[:0] = earlier
    plan.confirmed = len(updates) == 1 and booking.is_consent(plan, updates[0], last_reply)
    if plan.confirmed or courtesies.answer(plan):
        return plan
    if plan.frame.stage == "done":
        plan.before += _in_passing(plan, notices=False) or [courtesies.IDLE]
    else:
        search.search(plan)
    return plan


def say(plan: Plan, chosen: Move | None, wording: str | None = None) -> Said:
    """Every move of the reply with its text, given the engine's choice and its words for it."""
    said = [(move, move.text) for move in [*_pardon(plan, chosen), *plan.before]]
    if chosen:
        said.append((chosen, wording or chosen.text))
        said += [(move, move.text) for move in _follow(plan, *said[-1])]
    _note_reply(plan, said)
    return said


def out_of_scope(bot: Bot, agenda: Agenda) -> str:
    question = agenda.active and agenda.active.question
    return f"Sorry, I can't help with that. {question or f'I can {bot.abilities}.'}"


def _in_passing(plan: Plan, notices: bool = True) -> list[Move]:
    """Answers about a task that the reply will not go on with."""
    frame, said = plan.frame, plan.before if notices else []
    frame.unanswered = [ask for ask in frame.unanswered if ask != BOOKING]
    row = plan.row if frame.stage == "done" else None
    if frame.unanswered and (rows := [row] if row else search.fitting_rows(plan)):
        plan.rows = rows
        said += search.answers(plan, search.focus(plan))
    frame.unanswered = []
    return said


def _pardon(plan: Plan, chosen: Move | None) -> list[Move]:
    """Owns up when the same question is about to be asked again for no stated reason."""
    repeats = chosen and chosen.act in QUESTIONS and _question(plan, chosen) == plan.frame.question
    if (
        not repeats
        or plan.before
        or plan.changed
        or plan.cues & {"repeat", "thanks", "book"}
        or not plan.frame.just_asked
    ):
        return []
    return [NEEDS_A_YES if plan.frame.stage == "confirming" else NOT_UNDERSTOOD]


def _follow(plan: Plan, chosen: Move, text: str) -> list[Move]:
    """What comes after the chosen move: other answers, then the next step towards a booking."""
    frame, task = plan.frame, plan.catalogue.task
    if chosen.act == "narrow":
        frame.narrowed = bool(moves.wishes(plan.catalogue, frame))
    if chosen.act in QUESTIONS:
        return []
    row, offered = search.focus(plan), chosen.act == "offer"
    if offered:
        stated = {
            name for name in placeholders(chosen.plain) if chosen.facts.get(name, "\0") in text
        }
        frame.unanswered = [ask for ask in frame.unanswered if ask not in stated]
    rest = search.answers(plan, row)[0 if offered else 1 :]
    frame.unanswered = []
    if frame.booking:
        return rest + booking.next_steps(plan, row)
    return [*rest, Move("propose", task.propose)] if offered and task.propose else rest


def _note_reply(plan: Plan, said: Said) -> None:
    """Records what the reply leaves open."""
    frame, last = plan.frame, said[-1][0]
    for other in plan.agenda.frames:
        other.just_named = other is frame and any((frame.focus or "\0") in text for _, text in said)
        other.just_asked = other is frame
    if frame.stage != "done":
        frame.stage = STAGE_AFTER.get(last.act, "open")
        frame.question = _question(plan, last)


def _question(plan: Plan, move: Move) -> str | None:
    if move.act in ("request", "narrow"):
        return plan.catalogue.slots[move.about[0]].ask
    return move.text if move.act in STAGE_AFTER else None
