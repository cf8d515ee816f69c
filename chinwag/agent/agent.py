"""The agent: a loaded bot that takes one conversation's turns one at a time."""

import asyncio
import weakref
from datetime import datetime
from pathlib import Path
from typing import Self

from chinwag.agent.acting import Instead
from chinwag.agent.checking import checked_bot
from chinwag.agent.expiring import Expiry
from chinwag.agent.limits import checked_event
from chinwag.agent.plugins import Parts, find
from chinwag.agent.store import SqlStore, default_url
from chinwag.agent.turn import Finished, Save, TurnUnderWay
from chinwag.agent.voicing import with_ears
from chinwag.audio.clips import read_clip
from chinwag.config.loading import DEFAULT_BOT
from chinwag.config.schema import Bot
from chinwag.knowledge.explanations.live import Explanations
from chinwag.protocols import Store
from chinwag.records import RESET, Event, Turn

MOST_WAKINGS = 20  # at once, since one reminder may set another


class Agent:
    """A bot with its models and its store, ready to hold any number of conversations."""

    def __init__(self, bot: Bot, store: Store, now: datetime | None = None) -> None:
        self.store, self._now, self._parts = store, now, Parts(bot)
        self._locks: weakref.WeakValueDictionary[str, asyncio.Lock] = weakref.WeakValueDictionary()
        self._expiry: Expiry | None = None
        self._restart_expiry()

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
        self._restart_expiry()

    async def respond(
        self,
        text: str,
        conversation: str = "default",
        *,
        now: datetime | None = None,
        id: str | None = None,
    ) -> Turn:
        """Answers one message. The turn is saved before it is returned; on an error, nothing is.

        A message that is sent again with the same `id` gets the same turn.
        """
        return await self.take(Event(conversation=conversation, text=text, id=id), now=now)

    async def listen(
        self,
        recording: bytes | str | Path,
        conversation: str = "default",
        *,
        now: datetime | None = None,
        id: str | None = None,
    ) -> Turn:
        """Like `respond`, for a recording or its file. If nothing is heard, nothing is saved."""
        if not isinstance(recording, bytes):
            recording = await asyncio.to_thread(read_clip, Path(recording))
        return await self.take(Event(conversation=conversation, clip=recording, id=id), now=now)

    async def reset(self, conversation: str = "default") -> None:
        """Forgets the open tasks and recent chat. The transcript and bookings stay stored."""
        await self.take(Event(kind="reset", conversation=conversation))

    async def wake(
        self, conversation: str = "default", *, now: datetime | None = None
    ) -> list[Turn]:
        """The turns of any reminders that are due. `serve` and `chat` see to this themselves."""
        turns: list[Turn] = []
        while len(turns) < MOST_WAKINGS and await self.seconds_until_due(conversation, now) == 0:
            turns.append(await self.take(Event(kind="signal", conversation=conversation), now=now))
        return turns

    async def seconds_until_due(
        self, conversation: str, now: datetime | None = None
    ) -> float | None:
        if not self._parts.signalled:
            return None
        due = (await asyncio.to_thread(self.store.load, conversation)).due
        return max((due - self.now(now)).total_seconds(), 0) if due else None

    async def explain(self, conversation: str = "default", number: int = 0) -> dict[str, str]:
        """Guesses about the user's message in turn `number`, by default the last, as it is stored.

        There are none if the bot's `explanations` are off.
        """

        def guess() -> dict[str, str]:
            latest = self.store.load(conversation).turns
            wanted = number or latest
            turns = self.store.history(conversation, max(latest - wanted, 0) + 2)
            by_number = {turn.number: turn for turn in turns}
            if not (turn := by_number.get(wanted)) or not turn.text or turn.text == RESET:
                return {}
            before = by_number.get(wanted - 1)
            exchange = [before.text, before.reply] if before and before.replies else []
            return self.bot.shared(Explanations).about([*exchange, turn.text], is_awaited=True)

        return await asyncio.to_thread(guess)

    async def take(
        self,
        event: Event,
        *,
        now: datetime | None = None,
        save: Save | None = None,
        instead: Instead | None = None,
    ) -> Turn:
        """A turn of any kind. A server gives its own `save`, which also posts the replies.

        With `instead`, that is called in place of any action.
        """
        event, has_staff = checked_event(event), bool(save and self.bot.handoff)
        async with self.lock_of(event.conversation):
            now = self.now(now)
            turn = TurnUnderWay(self._parts, self.store, event, now, save or self._save)
            if event.clip is not None and not await with_ears(self.bot, turn.listen):
                return turn.record
            await asyncio.to_thread(turn.begin, has_staff)
            while turn.action:
                await asyncio.to_thread(turn.conclude, await turn.act(turn.action, instead))
            return turn.record

    def lock_of(self, conversation: str) -> asyncio.Lock:
        """Held for the whole of each turn."""
        return self._locks.setdefault(conversation, asyncio.Lock())

    def close(self) -> None:
        if self._expiry:
            self._expiry.close()
        self.store.close()

    def _restart_expiry(self) -> None:
        if self._expiry:
            self._expiry.close()
        if self._parts.secret_slots and isinstance(self.store, SqlStore):
            self._expiry = Expiry(self.bot, self.store)
            weakref.finalize(self, self._expiry.stopping.set)  # if it is never closed

    def _save(self, finished: Finished) -> None:
        self.store.save(finished.conversation, finished.stored)

    def now(self, now: datetime | None = None) -> datetime:
        """The time on the bot's own clock. One without a zone is taken to be that already."""
        zone = self.bot.zone
        now = now or self._now or datetime.now(zone)
        return (now.astimezone(zone) if zone and now.tzinfo else now).replace(tzinfo=None)
