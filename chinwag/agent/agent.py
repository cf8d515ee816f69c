"""One turn, top to bottom: load, choose a reply, act, save."""

import asyncio
import weakref
from dataclasses import replace
from datetime import datetime, timedelta
from pathlib import Path
from typing import Self
from zoneinfo import ZoneInfo

from chinwag.agent.acting import perform
from chinwag.agent.checking import checked_bot
from chinwag.agent.choosing import Offer, choose
from chinwag.agent.context import LazyContext
from chinwag.agent.limits import checked_id, checked_text
from chinwag.agent.plugins import Parts, find
from chinwag.agent.secrets import Secrets
from chinwag.agent.stopwatch import Stopwatch
from chinwag.agent.store import SqlStore, default_url
from chinwag.config.loading import DEFAULT_BOT
from chinwag.config.schema import Bot
from chinwag.protocols import ScrubbingStore, Store
from chinwag.records import ActionCall, Conversation, Exchange, Message, Outcome, Turn


class Agent:
    """A bot with its models and its store, ready to hold any number of conversations."""

    def __init__(self, bot: Bot, store: Store, now: datetime | None = None) -> None:
        self.store, self._now, self._parts = store, now, Parts(bot)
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
        config = checked_bot(bot)
        if store is None and config.store:
            store = find("store", config.store)(config)
        if store is None or isinstance(store, str):
            store = SqlStore(store or default_url(), config.name)
        return cls(config, store, now)

    @property
    def bot(self) -> Bot:
        return self._parts.bot

    @property
    def greeting(self) -> str:
        return self._parts.say("greeting")

    def reload(self) -> None:
        """Reads the bot's files again. If they have mistakes, the bot stays as it was."""
        self._parts = Parts(checked_bot(self.bot.file))

    async def respond(
        self, text: str, conversation: str = "default", *, now: datetime | None = None
    ) -> Turn:
        """Answers one message. The turn is saved before it is returned; on an error, nothing is."""
        text, parts = checked_text(text), self._parts
        async with self._turn_of(conversation):
            turn = _Turn(parts, self.store, Stopwatch())
            await asyncio.to_thread(turn.begin, text, conversation, self._local(now or self._now))
            if call := turn.offer.proposal.action:
                await asyncio.to_thread(turn.conclude, await turn.act(call))
            return turn.record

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

    def _local(self, now: datetime | None) -> datetime:
        """The time on the bot's own clock. One without a zone is taken to be that already."""
        zone = ZoneInfo(self.bot.timezone) if self.bot.timezone else None
        now = now or datetime.now(zone)
        return (now.astimezone(zone) if zone and now.tzinfo else now).replace(tzinfo=None)


class _Turn:
    """A turn under way. One with no action is over in a single visit to a worker thread."""

    offer: Offer
    record: Turn

    def __init__(self, parts: Parts, store: Store, watch: Stopwatch) -> None:
        self._parts, self._store, self._watch = parts, store, watch
        self._ran: list[ActionCall] = []

    def begin(self, text: str, conversation: str, now: datetime) -> None:
        stored = self._store.load(conversation)
        message = Message(text, self._unless_stale(stored, now), now)
        self._context = LazyContext(self._parts.enrichers, message)
        self._watch.lap("load")
        self.offer = choose(self._parts, self._context.message, self._watch)
        # A late answer to the question for a secret is a secret still.
        self._secrets = Secrets(self._parts, Message(text, stored, now), self.offer.proposal)
        if not self.offer.proposal.action:
            self.save()

    async def act(self, call: ActionCall) -> Outcome:
        message, actions = self._context.message, self._parts.actions
        return await perform(call, message, actions, self._store, self._secrets)

    def conclude(self, outcome: Outcome) -> None:
        skill, message = self._parts.acting[self.offer.skill], self._context.message
        self._ran += [outcome.call] if outcome.has_run else []
        proposal = skill.conclude(message, self.offer.proposal, outcome)
        self.offer = replace(self.offer, proposal=proposal)
        self._watch.lap("act")
        self.save()

    def save(self) -> None:
        message, offer, proposal = self._context.message, self.offer, self.offer.proposal
        replies, secrets = [*proposal.lead, proposal.reply], self._secrets
        said = " ".join(reply.text for reply in replies)
        conversation = message.conversation.after(
            Exchange(user=message.text, bot=said, mode=offer.mode),
            memory={} if proposal.memory is None else {offer.skill: proposal.memory},
            actions=sum(call.result is not None for call in self._ran),
            at=message.now,
        )
        progress = self._parts.progress(conversation)
        turn = Turn(
            text=message.text,
            mode=offer.mode,
            skill=offer.skill,
            engine=proposal.engine,
            replies=replies,
            task=progress.task,
            state=progress.state,
            acts=list(proposal.acts),
            actions=self._ran,
            context=self._context.computed,
            why=dict(proposal.why),
            timings_ms=self._watch.timings(),
        )
        self._store.save(secrets.in_snapshot(conversation, progress), secrets.without(turn))
        if secrets.are_erased_in(conversation) and isinstance(self._store, ScrubbingStore):
            self._store.scrub()
        self._watch.lap("save")
        self.record = turn.model_copy(update={"timings_ms": self._watch.timings()})

    def _unless_stale(self, conversation: Conversation, now: datetime) -> Conversation:
        patience = timedelta(minutes=self._parts.bot.expire_after_minutes)
        if not conversation.at or now - conversation.at <= patience:
            return conversation
        memory = {name: skill.expire(conversation) for name, skill in self._parts.acting.items()}
        return conversation.model_copy(
            update={"memory": conversation.memory | memory, "recent": []}
        )
