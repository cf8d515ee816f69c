"""The task skill: an engine reads the message, and the policy decides what may follow."""

from dataclasses import replace
from typing import Any

from chinwag.config.phrasing import Phrases
from chinwag.config.schema import Bot
from chinwag.masking import masked
from chinwag.models.decoder import Decoder, shipped_decoder
from chinwag.records import Conversation, Message, Mode, Outcome, Progress, Proposal, Reply
from chinwag.skills.task import finishing, idle, memory, policy
from chinwag.skills.task.agenda import Agenda, Frame, Update
from chinwag.skills.task.authored.engine import AuthoredEngine
from chinwag.skills.task.authored.hearing import Heard
from chinwag.skills.task.buttons import buttons
from chinwag.skills.task.catalogue import catalogues
from chinwag.skills.task.kinds.base import LIKELY
from chinwag.skills.task.moves import Move, remark
from chinwag.skills.task.neural import NeuralEngine
from chinwag.skills.task.plan import Plan
from chinwag.skills.task.values import Resolver

# Chat scores from 0.6 to 2, so a reading with something in it wins and an empty one loses.
UNDERSTOOD, EMPTY = 3.0, 0.5


class TaskSkill:
    name = memory.KEY
    mode: Mode = "task"

    def __init__(self, bot: Bot, decoder: Decoder | None = None) -> None:
        self.bot, self.catalogues, self._say = bot, bot.shared(catalogues), bot.shared(Phrases)
        self._authored = bot.shared(AuthoredEngine)
        neural = {name: task for name, task in self.catalogues.items() if task.is_neural}
        self._neural = NeuralEngine(neural, decoder or shipped_decoder("tasks")) if neural else None

    def claim(self, message: Message) -> Proposal | None:
        heard = self._authored.hear(message)
        if not heard.is_sure or (heard.answer and not heard.updates):
            return None
        return self._authored_reply(heard, message, self.agenda(message.conversation))

    def propose(self, message: Message) -> list[Proposal]:
        heard, agenda = self._authored.hear(message), self.agenda(message.conversation)
        if self._neural and not (heard.is_sure or heard.updates):
            return [self._neural_reply(self._neural, message, agenda)]
        proposal = self._authored_reply(heard, message, agenda)
        is_business = heard.is_sure or heard.cue in ("request", "question", "change")
        return [replace(proposal, score=proposal.score if is_business else EMPTY)]

    def conclude(self, message: Message, proposal: Proposal, outcome: Outcome) -> Proposal:
        agenda = Agenda.model_validate(proposal.memory)
        frame = agenda.frames[-1]
        plan = Plan(frame, self._resolver(message, agenda), set(), [], False, False)
        if outcome.call.result is None:
            finishing.set_back(plan, outcome)
            said = self._spoken(plan, message, plan.choices[0] if plan.choices else None)
            return replace(proposal, reply=said.reply, acts=said.acts, memory=said.memory)
        result = dict(outcome.call.result)
        secrets = memory.secrets_held(agenda, self.catalogues)
        messages = [Reply.model_validate(reply) for reply in result.pop("replies", [])]
        receipt = finishing.finish(plan, masked(result, secrets), bool(messages))
        reply = Reply(text=" ".join(filter(None, [proposal.reply.text, receipt])))
        if (waiting := agenda.active) and waiting.booking and waiting.question:
            agenda.put_on_top(waiting).just_asked = True
            about = {"task": waiting.task, "description": self.bot.describe(waiting.task)}
            resumed = self._say("next_task", question=waiting.question, **about)
            reply = self._reply(f"{reply.text} {resumed}".strip(), waiting)
        *lead, reply = [*messages, reply] if reply.text else messages
        acts = (*proposal.acts, "booked" if self.catalogues[frame.task].is_neural else "done")
        return replace(
            proposal, lead=tuple(lead), reply=reply, acts=acts, memory=self._memory(agenda, message)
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
        # A task that the user has moved on from is not pressed on them after every remark.
        is_waiting = active.question and active.just_asked
        question = self._reply(active.question or "", active) if is_waiting else None
        return Progress(active.task, state, question)

    def expire(self, conversation: Conversation) -> dict[str, Any]:
        agenda = self.agenda(conversation)
        while frame := agenda.active:
            agenda.drop(frame)
            agenda.expired |= frame.booking
        agenda.choosing = []
        return agenda.model_dump(exclude_defaults=True)

    def secrets(self, message: Message) -> list[str]:
        """Those held, anything shaped like one, and all of a reply to the question for one."""
        agenda, text = self.agenda(message.conversation), message.text
        found, active = memory.secrets_held(agenda, self.catalogues), agenda.active
        for catalogue in self.catalogues.values():
            for slot in catalogue.secrets:
                kind = catalogue.kinds[slot]
                is_open = active is not None and active.task == catalogue.name
                found += [m.words for m in kind.find(text) if is_open or kind.strength(m) >= LIKELY]
                found += [text] * bool(active and is_open and active.asking == slot)
        return found

    def agenda(self, conversation: Conversation) -> Agenda:
        return memory.recalled(conversation, self.catalogues)

    def _authored_reply(self, heard: Heard, message: Message, agenda: Agenda) -> Proposal:
        agenda.choosing = heard.choosing
        if heard.updates:
            plan = self._plan(
                heard.updates, replace(message, text=heard.text or message.text), agenda
            )
            choice = plan.choices[0] if plan.choices else None
            proposal = (
                self._act(plan, message) if plan.confirmed else self._spoken(plan, message, choice)
            )
        elif agenda.choosing:
            proposal = Proposal(
                idle.which(self.bot, heard.choosing),
                acts=("which",),
                memory=self._memory(agenda, message),
            )
        else:
            act, text = idle.answer(self.bot, agenda, heard.cue, _last_reply(message))
            agenda.expired = False
            proposal = Proposal(
                self._reply(text, agenda.active), acts=(act,), memory=self._memory(agenda, message)
            )
        return replace(
            proposal,
            lead=(*[Reply(text=heard.answer)] * bool(heard.answer), *proposal.lead)
            if heard.answer
            else proposal.lead,
            score=UNDERSTOOD,
            engine=self._authored.name,
            secrets=tuple(memory.secrets_in(heard.updates, self.catalogues)),
            why={**proposal.why, **heard.why},
        )

    def _neural_reply(self, engine: NeuralEngine, message: Message, agenda: Agenda) -> Proposal:
        with engine.turn(message, agenda) as turn:
            if updates := turn.read():
                plan = self._plan(updates, message, agenda)
                if plan.confirmed:
                    proposal = self._act(plan, message)
                else:
                    proposal = self._spoken(
                        plan, message, *(turn.word(plan) if plan.choices else [None])
                    )
            else:
                act, text = idle.answer(self.bot, agenda, None, "")
                agenda.expired = False
                proposal = Proposal(
                    self._reply(text, agenda.active),
                    acts=(act,),
                    memory=self._memory(agenda, message),
                )
            why = {**proposal.why, **turn.why()}
        says_something = any(
            update.values or update.asks or update.cues or update.task in message.text.lower()
            for update in updates
        )
        secrets = tuple(memory.secrets_in(updates, self.catalogues))
        score = UNDERSTOOD if says_something else EMPTY
        return replace(proposal, score=score, engine=engine.name, why=why, secrets=secrets)

    def _plan(self, updates: list[Update], message: Message, agenda: Agenda) -> Plan:
        plan = policy.decide(updates, self._resolver(message, agenda), _last_reply(message))
        if agenda.expired and plan.is_new and not plan.frame.slots:
            plan.before[:0] = [remark("expired", self._say("dropped_as_stale"))]
        agenda.expired = False
        return plan

    def _resolver(self, message: Message, agenda: Agenda) -> Resolver:
        return Resolver(self.catalogues, agenda, message.text, message.now, message.conversation)

    def _act(self, plan: Plan, message: Message) -> Proposal:
        call, kept = finishing.call(plan), self._memory(plan.agenda, message)
        lead = Reply(text=" ".join(move.text for move in plan.before))
        proposal = Proposal(lead, acts=tuple(move.act for move in plan.before), memory=kept)
        if call.name:
            return replace(proposal, action=call)
        proposal = self.conclude(message, proposal, Outcome(call.model_copy(update={"result": {}})))
        return proposal

    def _spoken(
        self, plan: Plan, message: Message, chosen: Move | None, wording: str | None = None
    ) -> Proposal:
        said = policy.say(plan, chosen, wording)
        stated: dict[str, list[str]] = {}
        for move, _ in said:
            stated.setdefault(move.task or plan.frame.task, []).extend(sorted(move.mentions))
        text, waiting = " ".join(text for _, text in said), plan.agenda.active
        if (
            waiting
            and waiting is not plan.frame
            and waiting.booking
            and waiting.question
            and not plan.catalogue.is_neural
        ):
            waiting.just_asked, about = True, self.bot.describe(waiting.task)
            plan.agenda.put_on_top(waiting)
            text += " " + self._say(
                "next_task", question=waiting.question, task=waiting.task, description=about
            )
        return Proposal(
            self._reply(text, waiting if waiting and waiting.just_asked else None),
            acts=tuple(move.act for move, _ in said),
            memory=self._memory(plan.agenda, message),
            why={"rows": len(plan.rows or ()), "facts": stated},
        )

    def _memory(self, agenda: Agenda, message: Message) -> dict[str, Any]:
        return memory.kept(agenda, self.catalogues, message.conversation.turns + 1)

    def _reply(self, text: str, frame: Frame | None) -> Reply:
        return Reply(
            text=text, buttons=buttons(self.catalogues[frame.task], frame) if frame else []
        )


def _last_reply(message: Message) -> str:
    return "".join(exchange.bot for exchange in message.conversation.recent[-1:])
