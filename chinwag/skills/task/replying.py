"""From the policy's plan to a proposal: its words, buttons, action and memory."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from chinwag.config.phrasing import Phrases
from chinwag.config.schema import Bot
from chinwag.knowledge.explanations.prompts import needing
from chinwag.knowledge.tables import squashed
from chinwag.masking import masked
from chinwag.records import Button, Message, Outcome, Proposal, Reply
from chinwag.skills.task import finishing, idle, memory, mishearing, policy
from chinwag.skills.task.agenda import Agenda, Frame, Update
from chinwag.skills.task.buttons import buttons
from chinwag.skills.task.catalogue import Catalogue
from chinwag.skills.task.hunches import Hunches
from chinwag.skills.task.moves import Move
from chinwag.skills.task.plan import Plan
from chinwag.skills.task.privacy import needs_privacy
from chinwag.skills.task.values import Resolver

ROWS_SHOWN = 3


@dataclass(frozen=True)
class Replying:
    """For one message. It changes `agenda`, which each proposal then carries as its memory."""

    bot: Bot
    catalogues: Mapping[str, Catalogue]
    agenda: Agenda
    message: Message
    sequel: Update | None = None  # a request to take up once this task is done

    @cached_property
    def hunches(self) -> Hunches:
        return Hunches(self.catalogues, self.agenda, self.message)

    def plan(self, updates: list[Update], text: str | None = None) -> Plan:
        resolver = self._resolver(text or self.message.text)
        updates = [
            mishearing.marked(update, self.catalogues[update.task], self.message)
            for update in self.hunches.amend(updates)
        ]
        plan = policy.decide(updates, resolver, self.message.last_reply, self.hunches.ask)
        if self.agenda.expired and plan.is_new and not (plan.changed or plan.confirmed):
            plan.tell("expired", "dropped_as_stale")
        return plan

    def follow(
        self, plan: Plan, chosen: Move | None = None, wording: str | None = None
    ) -> Proposal:
        """Runs the action if it is confirmed, or else says the engine's choice or the first."""
        if not plan.confirmed or self._is_exposed(plan.frame):
            return self._spoken(plan, chosen or next(iter(plan.choices), None), wording)
        call, lead = finishing.call(plan), Reply(text=" ".join(move.text for move in plan.before))
        proposal = self._proposal(lead, *(move.act for move in plan.before))
        if call.name:
            return replace(proposal, action=call)
        return self.concluded(proposal, Outcome(call.model_copy(update={"result": {}})))

    def concluded(self, proposal: Proposal, outcome: Outcome) -> Proposal:
        plan = Plan(self.agenda.frames[-1], self._resolver(self.message.text))
        if outcome.call.result is None:
            finishing.set_back(plan, outcome)
            said = self.follow(plan)
            return replace(proposal, reply=said.reply, acts=said.acts, memory=said.memory)
        secrets = memory.secrets_held(self.agenda, self.catalogues)
        result = masked(outcome.call.result, secrets, whole=True)
        replies = [Reply.model_validate(reply) for reply in result.pop("replies", [])]
        receipt = finishing.finish(plan, result, has_spoken=any(reply.text for reply in replies))
        onwards = self._begin(self.sequel) if self.sequel else self._next_task()
        if text := " ".join(filter(None, [proposal.reply.text, receipt, onwards])):
            replies.append(self.reply(text))
        said = self._proposal(
            replies[-1], *proposal.acts, "booked" if plan.catalogue.is_concierges else "done"
        )
        lead = (*proposal.lead, *replies[:-1])
        return replace(proposal, lead=lead, reply=said.reply, acts=said.acts, memory=said.memory)

    def which(self, intents: list[str], is_doubtful: bool) -> Proposal:
        self.agenda.times_asked = 1 + self.agenda.times_asked * (intents == self.agenda.choosing)
        return self._proposal(idle.which(self.bot, intents, is_doubtful), "which", choosing=intents)

    def suggestion(self, task: str) -> Proposal:
        say = self.bot.shared(Phrases)
        self.agenda.suggested, self.agenda.suggested_at = task, self.message.conversation.turns + 1
        shown = [Button(title=say(f"{word}_button"), payload=word) for word in ("yes", "no")]
        text = say("suggest", description=(description := self.bot.describe(task)))
        proposal = self._proposal(Reply(text=text, buttons=shown), "suggest")
        return replace(proposal, why={"guessed need": needing(description)})

    def declined(self) -> Proposal:
        return self._proposal(Reply(text=self.bot.shared(Phrases)("not_suggested")), "idle")

    def idly(self, cue: str | None) -> Proposal:
        act, text = idle.answer(self.bot, self.agenda, cue, self.message.last_reply)
        return self._proposal(self.reply(text), act)

    def reply(self, text: str) -> Reply:
        """With the buttons of the active task, if it ends in that task's question."""
        frame = self.agenda.active
        is_asked = frame and frame.question and text.endswith("?")
        shown = buttons(self.catalogues[frame.task], frame) if frame and is_asked else []
        return Reply(text=text, buttons=shown)

    def _spoken(self, plan: Plan, chosen: Move | None, wording: str | None) -> Proposal:
        said = policy.say(plan, None if plan.confirmed else chosen, wording)
        if plan.confirmed or self._is_exposed(plan.frame):  # `follow` has kept it from running
            others = (None, plan.frame.task)
            news = [text for move, text in said if move.act == "failed" or move.task not in others]
            texts = [*news, self._sent_away(plan.frame), self._next_task()]
            return self._proposal(self.reply(" ".join(filter(None, texts))), "not_in_public")
        stated: dict[str, list[str]] = {}
        for move, _ in said:
            stated.setdefault(move.task or plan.frame.task, []).extend(sorted(move.mentions))
        is_curt = self.message.is_agitated and len(said) > 1
        texts = [text for move, text in said if not (is_curt and move.act == "acknowledge")]
        if self._has_looked_it_up(plan):
            plan.frame.stage = "done"
        if self.agenda.active is not plan.frame:
            texts.append(self._next_task())
        proposal = self._proposal(
            self.reply(" ".join(filter(None, texts))), *(m.act for m, _ in said)
        )
        why = {"rows": len(plan.rows or ()), "facts": stated}
        if tie := self.hunches.tie:
            why["assertion"] = {k: v for k, v in tie.assertion._asdict().items() if k != "weight"}
        return replace(proposal, why=why | ({"top_rows": _top_rows(plan)} if plan.rows else {}))

    def _has_looked_it_up(self, plan: Plan) -> bool:
        """A search that has told of the row that was asked for must not hold up another task."""
        frame, catalogue = plan.frame, plan.catalogue
        is_told = frame.just_named and catalogue.key_slot in plan.changed and not frame.question
        waits = any(one is not frame and _is_waiting(one) for one in self.agenda.frames)
        return is_told and waits and not catalogue.can_finish

    def _begin(self, request: Update) -> str:
        question = _plainly(plan := policy.decide([request], self._resolver(self.message.text), ""))
        return self._sent_away(plan.frame) if self._is_exposed(plan.frame) else question

    def _is_exposed(self, frame: Frame) -> bool:
        is_public = self.message.is_public and self.agenda.find(frame.task) is frame
        return is_public and needs_privacy(frame, self.catalogues[frame.task])

    def _sent_away(self, frame: Frame) -> str:
        """The task is dropped, so that nothing asks its question again."""
        self.agenda.drop(frame)
        return self.bot.shared(Phrases)("not_in_public", **self.catalogues[frame.task].about)

    def _next_task(self) -> str:
        """Takes up the task that was put aside, from wherever it now stands."""
        waiting = self.agenda.active
        if not (waiting and _is_waiting(waiting)):
            return ""
        question = _plainly(policy.resume(waiting, self._resolver("")))
        if self._is_exposed(waiting):
            return f"{self._sent_away(waiting)} {self._next_task()}".strip()
        waiting.turn_to_come, waiting.is_unbidden = False, True
        about = self.catalogues[waiting.task].about
        return self.bot.shared(Phrases)("next_task", question=question, **about)

    def _resolver(self, text: str) -> Resolver:
        message = self.message
        return Resolver(self.catalogues, self.agenda, text, message.now, message.conversation)

    def _proposal(self, reply: Reply, *acts: str, choosing: list[str] | None = None) -> Proposal:
        self.agenda.choosing, self.agenda.expired = choosing or [], False
        kept = memory.kept(self.agenda, self.catalogues, self.message.conversation.turns + 1)
        return Proposal(reply, acts=acts, memory=kept)


def _is_waiting(frame: Frame) -> bool:
    is_due = frame.turn_to_come or (frame.booking and frame.question)
    return bool(is_due and frame.stage != "done")


def _plainly(plan: Plan) -> str:
    return " ".join(text for _, text in policy.say(plan, next(iter(plan.choices), None)))


def _top_rows(plan: Plan) -> list[dict[str, str]]:
    """Only the cells that the task speaks of: other columns may be private."""
    rows = [plan.row] if plan.row else [*(plan.rows or [])[:ROWS_SHOWN]]
    shown = plan.catalogue.task.offer or plan.row
    return [
        {name: text for name, text in plan.facts(row).items() if squashed(name) in row}
        for row in rows
        if shown
    ]
