"""The task skill: an engine reads the message, and the policy decides what may follow."""

from dataclasses import replace
from typing import Any

from chinwag.config.schema import Bot
from chinwag.config.templates import fill, listed, placeholders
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
from chinwag.skills.task import moves, policy
from chinwag.skills.task.agenda import Agenda, Frame
from chinwag.skills.task.catalogue import catalogues
from chinwag.skills.task.neural import NeuralEngine
from chinwag.skills.task.values import Resolver

MEMORY = "tasks"
RECEIPTS_KEPT = 4
FAILED = "Sorry, something went wrong and I can't confirm that. I've kept your details."
YES_OR_NO = [Button(title="Yes", payload="yes"), Button(title="No", payload="no")]


class TaskSkill:
    mode: Mode = "task"

    def __init__(self, bot: Bot, decoder: Decoder | None = None) -> None:
        self.bot, self.catalogues = bot, catalogues(bot)
        self.engine = (
            NeuralEngine(self.catalogues, decoder or shipped_decoder("tasks"))
            if bot.tasks
            else None
        )

    def propose(self, message: Message) -> list[Proposal]:
        if not self.engine:
            return []
        agenda, recent = self.agenda(message.conversation), message.conversation.recent
        with self.engine.turn(message, agenda) as turn:
            updates = turn.read()
            if not updates:
                return [
                    replace(self._out_of_scope(agenda), engine=self.engine.name, why=turn.why())
                ]
            resolver = Resolver(self.catalogues, agenda, message.text, message.now)
            plan = policy.decide(updates, resolver, recent[-1].bot if recent else "")
            chosen, wording = turn.word(plan) if plan.choices else (None, None)
            why = turn.why() | {"rows": len(plan.rows)}
        if plan.confirmed:
            proposal = Proposal(Reply(text=""), memory=agenda, engine=self.engine.name, why=why)
            call = self._call(plan.frame)
            if plan.catalogue.task.action:
                return [replace(proposal, action=call)]
            return [self.conclude(message, proposal, call.model_copy(update={"result": {}}))]
        said = policy.say(plan, chosen, wording)
        reply = _reply(
            " ".join(text for _, text in said), plan.frame if plan.frame in agenda.frames else None
        )
        why["facts"] = stated = dict[str, list[str]]()
        for move, _ in said:
            stated.setdefault(move.task or plan.frame.task, []).extend(sorted(move.mentions))
        acts = tuple(move.act for move, _ in said)
        return [
            Proposal(
                reply,
                acts=acts,
                memory=self._stamped(agenda, message),
                engine=self.engine.name,
                why=why,
            )
        ]

    def conclude(self, message: Message, proposal: Proposal, outcome: ActionCall) -> Proposal:
        agenda: Agenda = proposal.memory
        frame = agenda.frames[-1]
        if outcome.result is None:
            text = f"{FAILED} {frame.question}"
            return replace(
                proposal,
                reply=_reply(text, frame),
                acts=("failed", "confirm"),
                memory=self._stamped(agenda, message),
            )
        catalogue = self.catalogues[frame.task]
        known = moves.facts(catalogue, frame, catalogue.row(frame.focus))
        known |= {name: str(value) for name, value in outcome.result.items()}
        frame.receipt, frame.stage = fill(catalogue.task.reply or "", known), "done"
        agenda.receipts = [*agenda.receipts, frame.receipt][-RECEIPTS_KEPT:]
        if frame.focus and catalogue.task.key in catalogue.slots:
            frame.slots[catalogue.task.key] = frame.focus
        reply = Reply(text=frame.receipt)
        if (waiting := agenda.active) and waiting.booking and waiting.question:
            agenda.put_on_top(waiting)
            reply = _reply(
                f"{frame.receipt} Back to the {waiting.task}: {waiting.question}", waiting
            )
        return replace(
            proposal, reply=reply, acts=("booked",), memory=self._stamped(agenda, message)
        )

    def progress(self, conversation: Conversation) -> Progress:
        agenda = self.agenda(conversation)
        state: dict[str, dict[str, Any]] = {
            frame.task: dict(frame.slots)
            for frame in agenda.frames
            if frame.stage != "done" or frame.finished_at == conversation.turns
        }
        if not (active := agenda.active):
            return Progress(state=state)
        return Progress(
            active.task, state, _reply(active.question, active) if active.question else None
        )

    def agenda(self, conversation: Conversation) -> Agenda:
        """A copy that is safe to change, less any task or slot that the bot no longer has."""
        agenda = Agenda.model_validate(conversation.memory.get(MEMORY, {}))
        agenda.frames = [frame for frame in agenda.frames if frame.task in self.catalogues]
        for frame in agenda.frames:
            known = self.catalogues[frame.task].slots
            frame.slots = {slot: value for slot, value in frame.slots.items() if slot in known}
        return agenda

    def _stamped(self, agenda: Agenda, message: Message) -> dict[str, Any]:
        for frame in agenda.frames:
            if frame.stage == "done" and frame.finished_at is None:
                frame.finished_at = message.conversation.turns + 1
        return agenda.model_dump()

    def _call(self, frame: Frame) -> ActionCall:
        """The details exactly as they were confirmed: the row's own, in place of search wishes."""
        catalogue = self.catalogues[frame.task]
        arguments = {
            "task": frame.task,
            **moves.particulars(catalogue, frame, catalogue.row(frame.focus)),
        }
        confirmed = {
            "task",
            catalogue.task.key,
            *catalogue.extras,
            *placeholders(catalogue.task.confirm or ""),
        }
        return ActionCall(
            name=catalogue.task.action or "",
            arguments={name: value for name, value in arguments.items() if name in confirmed},
        )

    def _out_of_scope(self, agenda: Agenda) -> Proposal:
        abilities = listed([task.description for task in self.bot.tasks.values()], "or")
        waiting = agenda.active
        after = waiting.question if waiting and waiting.question else f"I can {abilities}."
        return Proposal(
            _reply(f"Sorry, I can't help with that. {after}", waiting), acts=("out_of_scope",)
        )


def _reply(text: str, frame: Frame | None) -> Reply:
    yes_or_no = frame and frame.question and frame.stage in ("proposed", "confirming")
    return Reply(text=text, buttons=YES_OR_NO if yes_or_no else [])
