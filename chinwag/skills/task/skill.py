"""The task skill: an engine reads the message, and the policy decides what may follow."""

from dataclasses import replace
from typing import Any

from chinwag.config.schema import Bot
from chinwag.models.decoder import Decoder, shipped_decoder
from chinwag.records import (
    ActionCall,
    Button,
    Conversation,
    Message,
    Mode,
    Progress,
    Proposal,
    Reply,
)
from chinwag.skills.task import booking, policy
from chinwag.skills.task.agenda import Agenda, Frame
from chinwag.skills.task.catalogue import catalogues
from chinwag.skills.task.neural import NeuralEngine, NeuralTurn
from chinwag.skills.task.plan import Plan
from chinwag.skills.task.values import Resolver

# Chat scores from 0.6 to 2, so a reading with something in it wins and an empty one loses.
UNDERSTOOD, EMPTY = 3.0, 0.5
FAILED = "Sorry, something went wrong and I can't confirm that. I've kept your details."
YES_OR_NO = [Button(title="Yes", payload="yes"), Button(title="No", payload="no")]


class TaskSkill:
    name = "tasks"
    mode: Mode = "task"

    def __init__(self, bot: Bot, decoder: Decoder | None = None) -> None:
        self.bot, self.catalogues = bot, catalogues(bot)
        if bot.tasks:
            self._engine = NeuralEngine(self.catalogues, decoder or shipped_decoder("tasks"))

    def propose(self, message: Message) -> list[Proposal]:
        if not self.bot.tasks:
            return []
        agenda, recent = self.agenda(message.conversation), message.conversation.recent
        with self._engine.turn(message, agenda) as turn:
            if updates := turn.read():
                resolver = Resolver(self.catalogues, agenda, message.text, message.now)
                plan = policy.decide(updates, resolver, recent[-1].bot if recent else "")
                proposal = self._act(plan, message) if plan.confirmed else _say(plan, turn, message)
            else:
                reply = _reply(policy.out_of_scope(self.bot, agenda), agenda.active)
                proposal = Proposal(reply, acts=("out_of_scope",))
            why = {**proposal.why, **turn.why()}
        says_something = any(
            update.values or update.asks or update.cues or update.task in message.text.lower()
            for update in updates
        )
        score = UNDERSTOOD if says_something else EMPTY
        return [replace(proposal, score=score, engine=self._engine.name, why=why)]

    def conclude(self, message: Message, proposal: Proposal, outcome: ActionCall) -> Proposal:
        agenda = Agenda.model_validate(proposal.memory)
        frame = agenda.frames[-1]
        if outcome.result is None:
            reply = _reply(f"{FAILED} {frame.question}", frame)
            return replace(proposal, reply=reply, acts=("failed", "confirm"))
        reply = Reply(text=booking.finish(agenda, self.catalogues[frame.task], outcome.result))
        if (waiting := agenda.active) and waiting.booking and waiting.question:
            agenda.put_on_top(waiting).just_asked = True
            reply = _reply(f"{reply.text} Back to the {waiting.task}: {waiting.question}", waiting)
        return replace(proposal, reply=reply, acts=("booked",), memory=_memory(agenda, message))

    def progress(self, conversation: Conversation) -> Progress:
        agenda = self.agenda(conversation)
        state: dict[str, dict[str, Any]] = {
            frame.task: dict(frame.slots)
            for frame in agenda.frames
            if frame.stage != "done" or frame.finished_at == conversation.turns
        }
        if not (active := agenda.active):
            return Progress(state=state)
        # A task that the user has moved on from is not pressed on them after every remark.
        question = (
            _reply(active.question, active) if active.question and active.just_asked else None
        )
        return Progress(active.task, state, question)

    def agenda(self, conversation: Conversation) -> Agenda:
        """A copy that is safe to change, less any task or slot that the bot no longer has."""
        agenda = Agenda.model_validate(conversation.memory.get(self.name, {}))
        agenda.frames = [frame for frame in agenda.frames if frame.task in self.catalogues]
        for frame in agenda.frames:
            known = self.catalogues[frame.task].slots
            frame.slots = {slot: value for slot, value in frame.slots.items() if slot in known}
        return agenda

    def _act(self, plan: Plan, message: Message) -> Proposal:
        proposal = Proposal(Reply(text=""), memory=_memory(plan.agenda, message))
        call = ActionCall(name=plan.catalogue.task.action or "", arguments=booking.arguments(plan))
        if call.name:
            return replace(proposal, action=call)
        return self.conclude(message, proposal, call.model_copy(update={"result": {}}))


def _say(plan: Plan, turn: NeuralTurn, message: Message) -> Proposal:
    said = policy.say(plan, *turn.word(plan)) if plan.choices else policy.say(plan, None)
    stated: dict[str, list[str]] = {}
    for move, _ in said:
        stated.setdefault(move.task or plan.frame.task, []).extend(sorted(move.mentions))
    waiting = plan.frame if plan.frame is plan.agenda.active else None
    return Proposal(
        _reply(" ".join(text for _, text in said), waiting),
        acts=tuple(move.act for move, _ in said),
        memory=_memory(plan.agenda, message),
        why={"rows": len(plan.rows), "facts": stated},
    )


def _memory(agenda: Agenda, message: Message) -> dict[str, Any]:
    for frame in agenda.frames:
        if frame.stage == "done" and frame.finished_at is None:
            frame.finished_at = message.conversation.turns + 1
    return agenda.model_dump()


def _reply(text: str, frame: Frame | None) -> Reply:
    yes_or_no = frame and frame.question and frame.stage in ("proposed", "confirming")
    return Reply(text=text, buttons=YES_OR_NO if yes_or_no else [])
