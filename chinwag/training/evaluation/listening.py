"""Takes the Cambridge bot through a recorded dialogue, whose system turns replace its own."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date

from chinwag.agent.plugins import find
from chinwag.config.schema import Bot
from chinwag.config.templates import placeholders
from chinwag.records import Conversation, Exchange, Message, Mode, Proposal
from chinwag.skills.task import script, wording
from chinwag.skills.task.agenda import Agenda, Held
from chinwag.skills.task.kinds import WEEKDAYS
from chinwag.skills.task.skill import TaskSkill
from chinwag.training import multiwoz
from chinwag.training.evaluation.bleu import delexicalised

State = dict[str, dict[str, str]]


@dataclass(frozen=True)
class Prediction:
    state: State  # over all tasks so far, finished ones too
    told: dict[str, set[str]]  # by task, the placeholders in the reply
    proposal: Proposal | None  # None if the turn was routed to chat
    response: str  # delexicalised


class Listener:
    def __init__(self, bot: Bot) -> None:
        self.router, self.skill = find("router", bot.router)(bot), TaskSkill(bot)

    def follow(self, turns: list[str]) -> Iterator[Prediction]:
        """A prediction for each user turn, from the predicted state alone."""
        conversation, earlier = Conversation(id="recorded"), State()
        for user, system in zip(turns[::2], turns[1::2], strict=False):
            message, before = (
                Message(user, conversation, multiwoz.MONDAY),
                self.skill.agenda(conversation),
            )
            proposal = self.skill.claim(message)
            mode: Mode = "task" if proposal else self.router.route(message).mode
            if mode == "task" and not proposal:
                (proposal,) = self.skill.propose(message)
            # The recorded system made its own bookings. Ours are counted when they are proposed.
            acted = proposal and not proposal.action and proposal.memory
            agenda = (
                Agenda.model_validate(proposal.memory)
                if proposal and acted
                else before.model_copy(deep=True)
            )
            for frame in before.frames:
                if frame.stage == "done" or not agenda.find(frame.task):
                    earlier[frame.task] = earlier.get(frame.task, {}) | self._spelt(
                        frame.task, frame.slots
                    )
            state = earlier | {
                f.task: earlier.get(f.task, {}) | self._spelt(f.task, f.slots)
                for f in agenda.frames
            }
            response = self._response(proposal, agenda) if proposal else ""
            yield Prediction(state, self._told(proposal, agenda), proposal, response)
            self._overhear(system, agenda, before)
            conversation = conversation.after(
                Exchange(user=user, bot=system, mode=mode), {self.skill.name: agenda.model_dump()}
            )

    def _response(self, proposal: Proposal, agenda: Agenda) -> str:
        facts = {"choice": str(proposal.why.get("rows", ""))}
        for frame in agenda.frames[-1:]:
            catalogue = self.skill.catalogues[frame.task]
            row = catalogue.row(frame.focus, frame.slots)
            facts |= wording.facts(catalogue, frame, row, multiwoz.MONDAY.date())
        return delexicalised(proposal.reply.text, facts)

    def _told(self, proposal: Proposal | None, agenda: Agenda) -> dict[str, set[str]]:
        if not proposal:
            return {}
        told = {task: set(names) for task, names in proposal.why.get("facts", {}).items()}
        if "confirm" in proposal.acts:
            task = agenda.frames[-1].task
            told[task] = told.get(task, set()) | placeholders(
                self.skill.bot.tasks[task].reply or ""
            )
        return told

    def _overhear(self, system: str, agenda: Agenda, before: Agenda) -> None:
        """The user answers the recorded offer, not ours, so that is the row under discussion."""
        for frame in agenda.frames:
            catalogue, old = self.skill.catalogues[frame.task], before.find(frame.task)
            if names := catalogue.lexicons.get(catalogue.task.key):
                named = list(dict.fromkeys(name for _, name in names.find(script.plain(system))))
                frame.just_named, frame.listed = len(named) == 1, named if len(named) > 1 else []
                frame.focus = named[0] if named else old.focus if old else None

    def _spelt(self, task: str, slots: dict[str, Held]) -> dict[str, str]:
        specs = self.skill.bot.tasks[task].slots
        return {
            slot: WEEKDAYS[date.fromisoformat(str(value)).weekday()]
            if specs[slot].type == "date"
            else str(value).lower()
            for slot, value in slots.items()
        }
