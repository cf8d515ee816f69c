"""One turn, top to bottom: load, route, propose, rank, act, save."""

import asyncio
import weakref
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path
from typing import Any, Self

from chinwag.agent.acting import perform
from chinwag.agent.blending import with_aside, with_question
from chinwag.agent.context import LazyContext
from chinwag.agent.limits import checked_id, checked_text
from chinwag.agent.plugins import Parts
from chinwag.agent.stopwatch import Stopwatch
from chinwag.agent.store import SqlStore, default_url
from chinwag.config.loading import DEFAULT_BOT, load_bot
from chinwag.config.schema import Bot
from chinwag.protocols import Store
from chinwag.records import (
    ActionCall,
    Conversation,
    Exchange,
    Message,
    Mode,
    Progress,
    Proposal,
    Reply,
    Route,
    Turn,
)

SURE_OF_ROUTE = 0.85
NO_ANSWER = Proposal(Reply(text="Sorry, I can't help with that."), acts=("out_of_scope",))


@dataclass(frozen=True)
class Offer:
    skill: str
    mode: Mode
    proposal: Proposal


class Agent:
    """A bot with its models and its store, ready to hold any number of conversations."""

    def __init__(
        self, bot: Bot, store: Store, clock: Callable[[], datetime] = datetime.now
    ) -> None:
        self.bot, self.store, self._clock = bot, store, clock
        self._parts = Parts(bot)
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
        text, when = checked_text(text), now or self._clock()
        async with self._turn_of(conversation):
            watch, ran = Stopwatch(), []
            context, offer = await asyncio.to_thread(self._choose, text, conversation, when, watch)
            if call := offer.proposal.action:
                message, action = context.message, self._parts.actions[call.name]
                ran.append(await perform(action, call, message.conversation, self.store))
                skill = self._parts.acting[offer.skill]
                offer = replace(offer, proposal=skill.conclude(message, offer.proposal, ran[0]))
                watch.lap("act")
            return await asyncio.to_thread(self._save, context, offer, ran, watch)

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

    def _choose(
        self, text: str, conversation: str, now: datetime, watch: Stopwatch
    ) -> tuple[LazyContext, Offer]:
        parts = self._parts
        context = LazyContext(parts.enrichers, Message(text, self.store.load(conversation), now))
        message = context.message
        watch.lap("load")
        route = parts.router.route(message)
        watch.lap("route")
        modes = _modes_to_ask(route, message.conversation)
        offers = [
            Offer(skill.name, skill.mode, proposal)
            for skill in parts.skills
            if skill.mode in modes
            for proposal in skill.propose(message)
        ] or [Offer("agent", route.mode, NO_ANSWER)]
        watch.lap("propose")
        best = offers[parts.ranker.pick(message, [offer.proposal for offer in offers])]
        best = self._blended(best, message)
        watch.lap("rank")
        why = {**_reasons(route, offers), **best.proposal.why}
        return context, replace(best, proposal=replace(best.proposal, why=why))

    def _blended(self, offer: Offer, message: Message) -> Offer:
        """Chat returns to an open task, and a task's reply nods to any chat that came with it."""
        if offer.mode == "chat":
            progress = self._progress(message.conversation)
            return replace(
                offer, proposal=with_question(offer.proposal, progress, message.conversation)
            )
        for skill in self._parts.listeners:
            if aside := skill.aside(message):
                if aside.final:
                    return Offer(skill.name, skill.mode, aside)
                return replace(offer, proposal=with_aside(offer.proposal, aside))
        return offer

    def _progress(self, conversation: Conversation) -> Progress:
        reports = [skill.progress(conversation) for skill in self._parts.acting.values()]
        return next((report for report in reports if report.state), Progress())

    def _save(
        self, context: LazyContext, offer: Offer, ran: list[ActionCall], watch: Stopwatch
    ) -> Turn:
        message, proposal = context.message, offer.proposal
        conversation = message.conversation.after(
            Exchange(user=message.text, bot=proposal.reply.text, mode=offer.mode),
            memory={} if proposal.memory is None else {offer.skill: proposal.memory},
            actions=sum(call.result is not None for call in ran),
        )
        progress = self._progress(conversation)
        turn = Turn(
            text=message.text,
            mode=offer.mode,
            skill=offer.skill,
            engine=proposal.engine,
            replies=[proposal.reply],
            task=progress.task,
            state=progress.state,
            acts=list(proposal.acts),
            actions=ran,
            context=context.computed,
            why=dict(proposal.why),
            timings_ms=watch.timings(),
        )
        self.store.save(conversation, turn)
        watch.lap("save")
        return turn.model_copy(update={"timings_ms": watch.timings()})


def _modes_to_ask(route: Route, conversation: Conversation) -> set[Mode]:
    """When the router is in doubt, chat gets its say too, and so does a task that just spoke."""
    if route.probability >= SURE_OF_ROUTE:
        return {route.mode}
    return {route.mode, "chat", *(exchange.mode for exchange in conversation.recent[-1:])}


def _reasons(route: Route, offers: list[Offer]) -> dict[str, Any]:
    return {
        "route": {"mode": route.mode, "probability": round(route.probability, 3)},
        "candidates": [
            {
                "skill": offer.skill,
                "text": offer.proposal.reply.text,
                "score": round(offer.proposal.score, 3),
            }
            for offer in offers
        ],
    }
