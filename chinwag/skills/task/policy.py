"""Decides what may be said and done next. The rows and the user's consent bound every choice."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from chinwag.knowledge.tables import Row, squashed
from chinwag.skills.task import moves
from chinwag.skills.task.agenda import BOOKING, Agenda, Frame, Update
from chinwag.skills.task.catalogue import ANY, Catalogue
from chinwag.skills.task.moves import Move, remark
from chinwag.skills.task.tracking import Change, drop_impossible, track
from chinwag.skills.task.values import Resolver

LIST_LENGTH = 3
FEW_ENOUGH_TO_OFFER = 2


@dataclass
class Plan:
    """Say `before`, then the one of `choices` that the engine picks, then whatever follows from it."""

    change: Change
    catalogue: Catalogue
    resolver: Resolver
    before: list[Move] = field(default_factory=list)
    choices: list[Move] = field(default_factory=list)
    rows: list[Row] = field(default_factory=list)
    confirmed: bool = False

    @property
    def frame(self) -> Frame:
        return self.change.frame


def plan(updates: Sequence[Update], resolver: Resolver, last_reply: str) -> Plan:
    """Tracks every update, answers what the earlier ones ask, and goes on with the last."""
    before = []
    for update in updates:
        catalogue, change = resolver.catalogues[update.task], track(update, resolver)
        before += change.notices
        if update is not updates[-1] and (rows := _rows(change.frame, catalogue, resolver)):
            before += _answers(change.frame, catalogue, _focus(change.frame, catalogue, rows))
    result = Plan(change, catalogue, resolver, before)
    frame = change.frame
    # A yes counts only as the answer to the very last thing that the bot said.
    awaited = frame.stage == "confirming" and last_reply.endswith(frame.question or "\0")
    if awaited and not (change.changed or before or frame.unanswered or len(updates) > 1):
        result.confirmed = bool(change.cues & {"yes"}) and change.cues <= {
            "yes",
            "book",
            "thanks",
            "bye",
        }
    if result.confirmed:
        result.before = drop_impossible(frame, catalogue.row(frame.focus), resolver)
        result.confirmed = not result.before
    if not result.confirmed:
        if aside := _aside(result):
            result.before += aside
        else:
            _search(result)
    return result


def say(plan: Plan, chosen: Move | None, wording: str | None = None) -> list[tuple[Move, str]]:
    """Every move of the reply with its text, given the engine's choice and its words for it."""
    said = [(move, move.text) for move in plan.before]
    if chosen:
        said.append((chosen, wording or chosen.text))
        said += [(move, move.text) for move in _follow(plan, chosen)]
    _note_reply(plan.resolver.agenda, plan.frame, said)
    return said


def _follow(plan: Plan, chosen: Move) -> list[Move]:
    """What comes after the chosen move: other answers, then the next step towards a booking."""
    frame, catalogue = plan.frame, plan.catalogue
    if chosen.act in ("request", "confirm", "no_match", "list"):
        return []
    if chosen.act == "narrow":
        frame.narrowed = bool(moves.wishes(catalogue, frame))
        return []
    row = _focus(frame, catalogue, plan.rows)
    rest = _answers(frame, catalogue, row)[chosen.act != "offer" :]
    if frame.stage == "done" or not catalogue.task.confirm:
        return rest
    if frame.booking:
        return rest + _towards_booking(plan, row)
    return (
        [*rest, Move("propose", catalogue.task.propose)]
        if chosen.act == "offer" and catalogue.task.propose
        else rest
    )


def _note_reply(agenda: Agenda, frame: Frame, said: Sequence[tuple[Move, str]]) -> None:
    """Records what the reply leaves open."""
    for other in agenda.frames:
        other.just_named = other is frame and any(
            frame.focus and frame.focus in text for _, text in said
        )
    if frame.stage == "done" or not said:
        return
    last = said[-1][0]
    frame.stage = (
        "confirming" if last.act == "confirm" else "proposed" if last.act == "propose" else "open"
    )
    frame.question = last.text if last.act in ("confirm", "propose", "request") else None
    if last.act == "narrow":
        frame.question = last.plain.rpartition("that fit. ")[2]


def _aside(plan: Plan) -> list[Move]:
    """The reply to a message that adds nothing to the task, if it is one."""
    frame, cues = plan.frame, plan.change.cues
    if BOOKING in frame.unanswered:
        frame.unanswered.remove(BOOKING)
        receipts = [other.receipt for other in plan.resolver.agenda.frames if other.receipt]
        if not (plan.change.changed or "book" in cues):
            status = [frame.receipt] if frame.receipt else receipts or ["Nothing is booked yet."]
            plan.before.append(remark("status", " ".join(status)))
            if frame.stage == "done" and not frame.unanswered:
                return [plan.before.pop()]
    if plan.change.changed or frame.unanswered or cues & {"another", "list", "pick"}:
        return []
    if "cancel" in cues:
        return _cancel(plan)
    if "bye" in cues and "book" not in cues:
        return _goodbye(plan)
    if frame.stage == "done":
        if frame.receipt and cues & {"book", "repeat"}:
            return [remark("status", frame.receipt)]
        return [
            Move("welcome", "You're welcome!")
            if "thanks" in cues
            else Move("idle", "All right. I'm here if you need anything else.")
        ]
    if "book" in cues:
        return []
    if cues & {"no", "unsure"} and frame.stage != "open":
        frame.booking = frame.booking and "no" not in cues
        if "no" not in cues:
            return [
                Move("wait", "No rush, nothing is booked yet. Say “book it” when you're ready.")
            ]
        again = (
            "what to change, or say “cancel”"
            if frame.stage == "confirming"
            else "if you'd like a different one"
        )
        return [Move("decline", f"All right, I haven't booked it. Tell me {again}.")]
    if frame.focus and not frame.booking and cues & {"thanks", "no", "yes", "unsure"}:
        if "yes" in cues and plan.catalogue.task.confirm:
            frame.booking = True
            return []
        frame.stage = frame.stage if plan.catalogue.task.confirm else "done"
        return [
            Move("welcome", "You're welcome!")
            if "thanks" in cues
            else Move("idle", "All right. I'm here if you need anything else.")
        ]
    return []


def _cancel(plan: Plan) -> list[Move]:
    if plan.frame.receipt:
        return [
            remark(
                "stands", f"Sorry, I can't cancel a booking once it's made. {plan.frame.receipt}"
            )
        ]
    plan.resolver.agenda.frames.remove(plan.frame)
    return [remark("cancel", f"All right, I've dropped the {plan.frame.task} request.")]


def _goodbye(plan: Plan) -> list[Move]:
    unfinished = [frame for frame in plan.resolver.agenda.frames if frame.stage != "done"]
    for frame in unfinished:
        frame.stage = "done"
    return [
        *(
            remark("status", f"The {frame.task} isn't booked.")
            for frame in unfinished
            if frame.booking
        ),
        Move("bye", "Goodbye, and take care!"),
    ]


def _search(plan: Plan) -> None:
    frame, catalogue, cues = plan.frame, plan.catalogue, plan.change.cues
    if frame.stage == "done":
        plan.rows = [row] if (row := catalogue.row(frame.focus)) else []
        plan.choices = _answers(frame, catalogue, row, keep=True)[:1] if row else []
        if not plan.choices:
            frame.unanswered = []
            plan.before.append(Move("unknown", "I don't have that detail."))
        return
    plan.before += drop_impossible(frame, None, plan.resolver)
    if stray := _stray_value(frame, catalogue):
        plan.before.append(stray)
        if stray.text.endswith("?"):
            return
    if missing := _missing(frame, catalogue, catalogue.filters):
        plan.choices = [moves.request(catalogue, missing)]
        return
    plan.rows = rows = _rows(frame, catalogue, plan.resolver)
    if catalogue.table and not rows:
        frame.focus, frame.narrowed = None, True
        plan.before.append(moves.no_match(catalogue, frame))
    elif not catalogue.task.offer:
        row = _focus(frame, catalogue, rows) if rows else None
        plan.before += _answers(frame, catalogue, row) if row else []
        frame.booking, frame.unanswered = True, []
        _next_step(plan, row)
    elif "list" in cues and len(rows) > 1:
        shown = [row for row in rows if catalogue.key_of(row) not in frame.listed][
            :LIST_LENGTH
        ] or rows[:LIST_LENGTH]
        frame.listed, frame.narrowed = [catalogue.key_of(row) for row in shown], True
        plan.before.append(moves.options(catalogue, frame, shown, len(rows)))
    else:
        _present(plan)


def _present(plan: Plan) -> None:
    """Some rows fit: narrow them, offer one, or go on with the one on offer."""
    frame, catalogue, change, rows = plan.frame, plan.catalogue, plan.change, plan.rows
    refined = change.changed & {*catalogue.filters, catalogue.task.key}
    if "another" in change.cues and frame.focus and not refined:
        unseen = [row for row in rows if catalogue.key_of(row) not in [*frame.seen, frame.focus]]
        if not unseen:
            plan.before.append(
                Move("no_more", "That's all I have that fits. What could you be flexible about?")
            )
            return
        frame.focus = catalogue.key_of(unseen[0])
    elif refined - {catalogue.task.key} and any(
        catalogue.slots[slot].match != "equal" for slot in refined & {*catalogue.slots}
    ):
        frame.focus = None  # a new bound has a new best row
    known = any(catalogue.key_of(row) == frame.focus for row in rows)
    row = next((row for row in rows if catalogue.key_of(row) == frame.focus), rows[0])
    answers = _answers(frame, catalogue, row, keep=True)
    if (
        answers
        and len(rows) == 1
        and catalogue.task.key in frame.slots
        or (answers and known and not refined and "another" not in change.cues)
    ):
        plan.choices = answers[:1]
    elif frame.booking and known and not (refined or change.cues & {"another", "pick"}):
        _next_step(plan, row)
    elif frame.booking and catalogue.task.key in frame.slots:
        _next_step(plan, _focus(frame, catalogue, rows))
    else:
        undecided = not (known or answers or frame.narrowed or "pick" in change.cues)
        slots = _worth_asking(frame, catalogue, rows) if undecided else []
        plan.choices = [moves.narrow(catalogue, frame, slot, len(rows)) for slot in slots]
        plan.choices.append(moves.offer(catalogue, frame, row))


def _next_step(plan: Plan, row: Row | None) -> None:
    *notices, step = _towards_booking(plan, row)
    plan.before += notices
    plan.choices = [step]


def _towards_booking(plan: Plan, row: Row | None) -> list[Move]:
    frame, catalogue = plan.frame, plan.catalogue
    notices = drop_impossible(frame, row, plan.resolver)
    if missing := _missing(frame, catalogue, catalogue.extras):
        return [*notices, moves.request(catalogue, missing)]
    return [
        *notices,
        Move("confirm", catalogue.task.confirm or "", moves.facts(catalogue, frame, row)),
    ]


def _rows(frame: Frame, catalogue: Catalogue, resolver: Resolver) -> list[Row]:
    """The search's rows, less any of today's that have already left."""
    slots = dict(frame.slots)
    if resolver.day_of(frame) == resolver.now.date():
        for slot in catalogue.filters:
            spec = catalogue.slots[slot]
            if spec.type == "time" and spec.match == "at_least":
                clock = f"{resolver.now:%H:%M}"
                return [
                    row
                    for row in catalogue.search(slots)
                    if row.get(squashed(slot), clock) >= clock
                ]
    return catalogue.search(slots)


def _focus(frame: Frame, catalogue: Catalogue, rows: Sequence[Row]) -> Row:
    """The row under discussion, which becomes the best one if the old one no longer fits."""
    row = next((row for row in rows if catalogue.key_of(row) == frame.focus), rows[0])
    frame.focus = catalogue.key_of(row)
    frame.seen = list(dict.fromkeys([*frame.seen, frame.focus]))
    return row


def _answers(frame: Frame, catalogue: Catalogue, row: Row, keep: bool = False) -> list[Move]:
    asks = [ask for ask in frame.unanswered if ask != BOOKING]
    frame.unanswered = frame.unanswered if keep else []
    return moves.inform(catalogue, frame, row, asks)


def _stray_value(frame: Frame, catalogue: Catalogue) -> Move | None:
    """A wish that no row at all could meet. An unknown name is dropped, as it would block the rest."""
    for slot, value in frame.slots.items():
        lexicon = catalogue.lexicons.get(slot)
        if lexicon and value != ANY and not lexicon.spelt(str(value)):
            if slot == catalogue.task.key:
                del frame.slots[slot]
                frame.focus, frame.unanswered, frame.narrowed = None, [], False
            return moves.unknown_value(catalogue, slot, str(value))
    return None


def _is_settled(frame: Frame, catalogue: Catalogue, slot: str) -> bool:
    return slot in frame.slots or catalogue.slots[slot].unless in frame.slots


def _missing(frame: Frame, catalogue: Catalogue, slots: Sequence[str]) -> str | None:
    needed = (slot for slot in slots if not catalogue.slots[slot].optional)
    return next((slot for slot in needed if not _is_settled(frame, catalogue, slot)), None)


def _worth_asking(frame: Frame, catalogue: Catalogue, rows: Sequence[Row]) -> list[str]:
    """Open wishes on which the rows differ."""
    return [
        slot
        for slot in catalogue.filters
        if len(rows) > FEW_ENOUGH_TO_OFFER
        and catalogue.slots[slot].ask
        and not _is_settled(frame, catalogue, slot)
        and len({row.get(squashed(slot)) for row in rows}) > 1
    ]
