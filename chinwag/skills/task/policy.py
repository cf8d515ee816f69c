"""Decides what may be said and done next. The rows and the user's consent bound every choice."""

from collections.abc import Callable, Sequence

from chinwag.config.templates import fill
from chinwag.skills.task import booking, courtesies, filling, mishearing, moves, repair, search
from chinwag.skills.task.agenda import BOOKING, QUEUES, STARTS, Frame, Stage, Update
from chinwag.skills.task.moves import Move, remark
from chinwag.skills.task.plan import Plan
from chinwag.skills.task.tracking import track
from chinwag.skills.task.values import Resolver
from chinwag.skills.task.wording import summary, wishes

STAGE_AFTER: dict[str, Stage] = {"confirm": "confirming", "propose": "proposed"}
QUESTIONS = {"request", "narrow", "confirm"}
ASKING = {"request", "narrow", "no_match"}
UNDERSTOOD = {"repeat", "thanks", "book", "resume", STARTS}
HESITANT = {"restart", "keep", "back", "why", "help", "person", "no", "unsure", "answer", "resume"}
PATIENCE = 3  # misses in a row, after which the user is told how to get out

Said = list[tuple[Move, str]]


def decide(
    updates: Sequence[Update],
    resolver: Resolver,
    last_reply: str,
    ask_hunch: Callable[[Plan], bool] = lambda plan: False,
) -> Plan:
    """Tracks every update, answers what the earlier ones ask, and goes on with the last."""
    earlier = [move for update in updates[:-1] for move in _in_passing(track(update, resolver))]
    plan = track(updates[-1], resolver)
    plan.before[:0] = earlier
    plan.frame.asks_first |= updates[-1].is_inferred and not plan.catalogue.task.confirm
    is_plain = (len(updates) == 1 or bool(updates[-1].assent)) and not plan.frame.unsure
    plan.confirmed = is_plain and booking.is_consent(plan, updates[-1], last_reply)
    if plan.is_complete:
        plan.frame.unanswered = []
    if plan.confirmed or plan.is_complete:
        return plan
    courtesies.doubt_any_goodbye(plan)
    repair.steer(plan)
    if plan.is_complete or _asks_which(plan) or courtesies.answer(plan):
        return plan
    if plan.frame.stage != "done":
        if not (mishearing.ask(plan) or ask_hunch(plan)):
            search.search(plan)
    elif answers := _in_passing(plan, notices=False):
        plan.before += answers
    elif not plan.before:
        plan.tell("idle", "idle")
    _ask_first_if_in_doubt(plan)
    plan.confirmed = plan.choices == [booking.READY] and not plan.frame.unsure
    if not plan.confirmed:
        plan.before[len(earlier) : len(earlier)] = _announcements(plan, updates)
    return plan


def resume(frame: Frame, resolver: Resolver) -> Plan:
    """The next step of a task that was put aside. It never runs without a word from the user."""
    plan = Plan(resolver.agenda.put_on_top(frame), resolver, {"resume"})
    filling.settle(plan)
    if not mishearing.ask(plan):
        search.search(plan)
    _ask_first_if_in_doubt(plan)
    return plan


def say(plan: Plan, chosen: Move | None, wording: str | None = None) -> Said:
    """Every move of the reply with its text, given the engine's choice and its words for it."""
    said = [(move, move.text) for move in [*_pardon(plan, chosen), *plan.before]]
    is_missed = not plan.changed and any(move.act in ("pardon", "refuse") for move, _ in said)
    plan.frame.misses = (plan.frame.misses + 1) * is_missed
    if plan.frame.misses >= PATIENCE and chosen and plan.frame.amending != "cancel":
        way_out = remark("help", plan.catalogue.say("stuck"))
        said.append((way_out, way_out.text))
    if chosen:
        said.append((chosen, wording or chosen.text))
        said += [(move, move.text) for move in _follow(plan, *said[-1])]
    _note_reply(plan, said)
    return said


def _announcements(plan: Plan, updates: Sequence[Update]) -> list[Move]:
    """A task's first question may not show which task it is, or that another was heard."""
    say, about, describe = plan.catalogue.say, plan.catalogue.about, plan.catalogue.bot.describe
    if later := next((one.task for one in updates if QUEUES in one.cues), None):
        return [remark("acknowledge", say("two_tasks", later=describe(later), **about))]
    if _would_be_a_second(plan):
        return [remark("stands", say("in_addition"))]
    is_unclear = updates[-1].is_guess and any(move.act == "request" for move in plan.choices)
    is_a_phrase = " " in about["description"]  # a bare name may be no verb
    return [remark("acknowledge", say("guessed_task", **about))] * (is_unclear and is_a_phrase)


def _would_be_a_second(plan: Plan) -> bool:
    """Said with its first confirmation: the user may think that they are changing the last one."""
    frame = plan.frame
    is_first = frame.stage != "confirming" and [move.act for move in plan.choices] == ["confirm"]
    return bool(is_first and frame.previous and plan.catalogue.task.change)


def _ask_first_if_in_doubt(plan: Plan) -> None:
    """A task with nothing to confirm runs on a request or an answer, and on nothing less."""
    is_hesitant = plan.cues & HESITANT and ("restart" in plan.cues or not plan.heard)
    is_refused = any(move.act == "refuse" for move in plan.before)
    if plan.choices == [booking.READY] and (is_hesitant or is_refused):
        plan.frame.asks_first = True
        plan.choices = [booking.next_step(plan, plan.row)]


def _asks_which(plan: Plan) -> bool:
    """A question about two values for one slot comes last, and nothing follows it."""
    plan.before.sort(key=lambda move: move.act == "request")
    return bool(plan.before) and plan.before[-1].act == "request"


def _in_passing(plan: Plan, notices: bool = True) -> list[Move]:
    """Answers about a task that the reply will not go on with."""
    frame, said = plan.frame, plan.before if notices else []
    if notices and "cancel" in plan.cues:
        courtesies.answer(plan)
        return plan.before
    frame.unanswered = [ask for ask in frame.unanswered if ask != BOOKING]
    row = plan.row if frame.stage == "done" else None
    if frame.unanswered and not row and search.fitting_rows(plan):
        row = search.focus(plan)
    said += search.answers(plan, row) if row else []
    frame.unanswered = []
    return said


def _pardon(plan: Plan, chosen: Move | None) -> list[Move]:
    """Says why the same question is about to be asked again, if nothing else does."""
    repeats = chosen and chosen.act in QUESTIONS and _question(plan, chosen) == plan.frame.question
    if (
        chosen
        and plan.cues & {"answer", "thanks"}
        and plan.frame.stage == "confirming"
        and not plan.before
    ):
        phrase = "cancel_or_keep" if plan.frame.amending == "cancel" else "plain_yes"
        return [remark("pardon", plan.catalogue.say(phrase))]
    if repeats and plan.changed and not plan.before:
        got = summary(plan.catalogue, plan.frame, plan.resolver.now.date(), plan.changed)
        noted = remark("acknowledge", plan.catalogue.say("got_it", details=got))
        return [noted] * (plan.frame.stage == "open")
    is_idle = plan.heard and not (plan.changed or plan.before or plan.cues)
    if repeats and is_idle and plan.frame.stage == "confirming" and plan.frame.just_asked:
        return [remark("acknowledge", plan.catalogue.say("nothing_changed"))]
    explained = plan.before or plan.changed or plan.heard or plan.cues & UNDERSTOOD
    if not repeats or explained or not plan.frame.just_asked:
        return []
    phrase = "plain_yes" if plan.frame.stage == "confirming" else "pardon"
    return [remark("pardon", plan.catalogue.say(phrase))]


def _follow(plan: Plan, chosen: Move, text: str) -> list[Move]:
    """What comes after the chosen move: other answers, then the next step towards a booking."""
    frame, catalogue = plan.frame, plan.catalogue
    if chosen.act == "narrow":
        frame.narrowed = bool(wishes(catalogue, frame))
    if chosen.act not in ("offer", "inform", "unknown"):
        return []
    row, offered = search.focus(plan), chosen.act == "offer"
    if offered:
        stated = {name for name in chosen.names if chosen.facts.get(name, "\0") in text}
        frame.unanswered = [ask for ask in frame.unanswered if ask not in stated]
    rest = search.answers(plan, row)[0 if offered else 1 :]
    frame.unanswered = []
    if frame.booking:
        told = len(plan.before)
        step = booking.next_step(plan, row)
        # A row that the user has only just heard of is never acted on unasked.
        step = remark("propose", catalogue.say("go_ahead")) if step == booking.READY else step
        return [*rest, *plan.before[told:], step]
    if catalogue.task.propose and (offered or frame.stage == "proposed"):
        return [
            *rest,
            moves.sentence("propose", catalogue.task.propose, catalogue, plan.facts(row)),
        ]
    return rest


def _note_reply(plan: Plan, said: Said) -> None:
    """Records what the reply leaves open."""
    frame, last = plan.frame, said[-1][0] if said else remark("", "")
    is_named = frame.focus and any(frame.focus.lower() in text.lower() for _, text in said)
    for other in plan.agenda.frames:
        other.just_named = other is frame and bool(is_named)
        other.just_asked = other is frame
    if frame.stage != "done":
        frame.stage = STAGE_AFTER.get(last.act, "open")
        frame.question = _question(plan, last)
        frame.asking = last.about[0] if last.about and last.act in ASKING else None


def _question(plan: Plan, move: Move) -> str | None:
    if move.act == "narrow":
        return fill(plan.catalogue.slots[move.about[0]].ask or "", move.facts)
    return move.text if move.act in ("request", "which", *STAGE_AFTER) else None
