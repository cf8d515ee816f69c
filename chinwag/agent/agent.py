"""One turn, top to bottom: load, route, propose, rank, act, save."""

import asyncio
import weakref
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path
from typing import Any, Self

from chinwag.agent import plugins
from chinwag.agent.acting import perform
from chinwag.agent.blending import with_aside, with_question
from chinwag.agent.context import LazyContext
from chinwag.agent.limits import checked_id, checked_text
from chinwag.agent.stopwatch import Stopwatch
from chinwag.agent.store import SqlStore, default_url
from chinwag.config.loading import DEFAULT_BOT, load_bot
from chinwag.config.schema import Bot
from chinwag.protocols import ActingSkill, Action, AsideSkill, Ranker, Router, Skill, Store
from chinwag.records import (
    ActionCall,
    Conversation,
    Exchange,
    Message,
    Mode,
    Progress,
    Proposal,
    Reply,
    Turn,
)

NO_ANSWER = Proposal(Reply(text="Sorry, I can't help with that."), acts=("out_of_scope",))


@dataclass(frozen=True)
class Choice:
    context: LazyContext
    mode: Mode
    skill: str
    proposal: Proposal
    why: dict[str, Any]


class Agent:
    """A bot with its models and its store, ready to hold any number of conversations."""

    def __init__(
        self, bot: Bot, store: Store, clock: Callable[[], datetime] = datetime.now
    ) -> None:
        self.bot, self.store, self._clock = bot, store, clock
        self._actions: dict[str, Action] = {
            task.action: plugins.find("action", task.action)
            for task in bot.tasks.values()
            if task.action
        }
        self.skills: dict[str, Skill] = {
            name: plugins.find("skill", name)(bot) for name in bot.skills
        }
        self._router: Router = plugins.find("router", bot.router)(bot)
        self._ranker: Ranker = plugins.find("ranker", bot.ranker)(bot)
        self._enrichers = {
            key: plugins.find("enricher", name)(bot) for key, name in bot.enrichers.items()
        }
        self._acting = {
            name: skill for name, skill in self.skills.items() if isinstance(skill, ActingSkill)
        }
        self._asides = {
            name: skill for name, skill in self.skills.items() if isinstance(skill, AsideSkill)
        }
        self._locks: weakref.WeakValueDictionary[str, asyncio.Lock] = weakref.WeakValueDictionary()

    @classmethod
    def load(
        cls,
        bot: str | Path = DEFAULT_BOT,
        *,
        store: str | Store | None = None,
        now: datetime | None = None,
    ) -> Self:
        """`store` is a URL, by default a file in the user's data folder. `now` stops the clock."""
        config = load_bot(bot)
        if store is None or isinstance(store, str):
            store = SqlStore(store or default_url(), config.name)
        return cls(config, store, (lambda: now) if now else datetime.now)

    async def respond(
        self, text: str, conversation: str = "default", *, now: datetime | None = None
    ) -> Turn:
        """Answers one message. The turn is saved before it is returned; on an error, nothing is."""
        text = checked_text(text)
        async with self._turn_of(conversation):
            watch, ran = Stopwatch(), []
            choice = await asyncio.to_thread(
                self._choose, text, conversation, now or self._clock(), watch
            )
            if call := choice.proposal.action:
                message = choice.context.message
                outcome = await perform(
                    self._actions[call.name], call, message.conversation, self.store
                )
                concluded = self._acting[choice.skill].conclude(message, choice.proposal, outcome)
                choice, ran = replace(choice, proposal=concluded), [outcome]
                watch.lap("act")
            return await asyncio.to_thread(self._save, choice, ran, watch)

    async def reset(self, conversation: str = "default") -> None:
        """Forgets the open tasks and recent chat. The transcript and bookings stay stored."""
        async with self._turn_of(conversation):
            old = await asyncio.to_thread(self.store.load, conversation)
            fresh = old.model_copy(update={"turns": old.turns + 1, "recent": [], "memory": {}})
            turn = Turn(text="/reset", mode="chat", skill="agent", replies=[], acts=["reset"])
            await asyncio.to_thread(self.store.save, fresh, turn)

    def close(self) -> None:
        self.store.close()

    def _turn_of(self, conversation: str) -> asyncio.Lock:
        return self._locks.setdefault(checked_id(conversation), asyncio.Lock())

    def _choose(self, text: str, conversation: str, now: datetime, watch: Stopwatch) -> Choice:
        context = LazyContext(self._enrichers, Message(text, self.store.load(conversation), now))
        message = context.message
        watch.lap("load")
        route = self._router.route(message)
        watch.lap("route")
        offers = self._offers(message, route.mode)
        watch.lap("propose")
        skill, proposal = offers[self._ranker.pick(message, [proposal for _, proposal in offers])]
        mode = route.mode
        if mode == "task":
            for name, listener in self._asides.items():
                if aside := listener.aside(message):
                    skill, mode, proposal = (
                        (name, "chat", aside)
                        if aside.final
                        else (skill, mode, with_aside(proposal, aside))
                    )
        else:
            proposal = with_question(
                proposal, self._progress(message.conversation), message.conversation
            )
        watch.lap("rank")
        candidates = [
            {"skill": name, "text": offer.reply.text, "score": round(offer.score, 3)}
            for name, offer in offers
        ]
        why = {
            "route": {"mode": route.mode, "probability": round(route.probability, 3)},
            "candidates": candidates,
        }
        return Choice(context, mode, skill, proposal, why)

    def _offers(self, message: Message, mode: Mode) -> list[tuple[str, Proposal]]:
        skills = ((name, skill) for name, skill in self.skills.items() if skill.mode == mode)
        offers = [(name, proposal) for name, skill in skills for proposal in skill.propose(message)]
        return offers or [("agent", NO_ANSWER)]

    def _progress(self, conversation: Conversation) -> Progress:
        reports = [skill.progress(conversation) for skill in self._acting.values()]
        return next((report for report in reports if report.state), Progress())

    def _save(self, choice: Choice, ran: list[ActionCall], watch: Stopwatch) -> Turn:
        message, proposal = choice.context.message, choice.proposal
        conversation = message.conversation.after(
            Exchange(user=message.text, bot=proposal.reply.text, mode=choice.mode),
            memory={} if proposal.memory is None else {choice.skill: proposal.memory},
            actions=sum(call.result is not None for call in ran),
        )
        progress = self._progress(conversation)
        turn = Turn(
            text=message.text,
            mode=choice.mode,
            skill=choice.skill,
            engine=proposal.engine,
            replies=[proposal.reply],
            task=progress.task,
            state=progress.state,
            acts=list(proposal.acts),
            actions=ran,
            context=choice.context.computed,
            why={**choice.why, **proposal.why},
            timings_ms=watch.timings(),
        )
        self.store.save(conversation, turn)
        watch.lap("save")
        return turn.model_copy(update={"timings_ms": watch.timings()})
