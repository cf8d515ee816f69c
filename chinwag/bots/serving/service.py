"""What every front end talks to. It admits a message, and has it answered in its turn."""

import asyncio
import time

from chinwag.agent.agent import Agent
from chinwag.agent.limits import checked_event
from chinwag.agent.store import SqlStore
from chinwag.agent.store.archive import Archive
from chinwag.agent.voicing import hears
from chinwag.bots.channels import channels_for
from chinwag.bots.serving import buttons
from chinwag.bots.serving.admission import MOST_CLIPS, MOST_CLIPS_IN_ONE, Rate, Waiting
from chinwag.bots.serving.answering import INBOX, Answering
from chinwag.config.phrasing import Phrases
from chinwag.errors import BusyError, InputError, StoreError
from chinwag.records import Address, Event, Turn

QUEUE_SECONDS = 60  # that a caller waits, on top of an action's own time


class Service:
    """`is_shared` if other workers may serve the same conversations."""

    def __init__(self, agent: Agent, store: SqlStore, is_shared: bool) -> None:
        self.agent, self.bot, self.store, self.archive = agent, agent.bot, store, Archive(store)
        self.say = self.bot.shared(Phrases)
        self.waiting, self.rate = Waiting(), Rate(burst=60, a_minute=120)
        self.trouble: str | None = None  # why the store cannot be used at present
        self.channels = {channel.name: channel for channel in channels_for(self)}
        self._turns = Answering(agent, store, self.channels, is_shared)
        self.lanes = self._turns.lanes
        timeouts = [self.bot.action_timeout, *(a.timeout or 0 for a in self.bot.actions.values())]
        self._patience = QUEUE_SECONDS + max(timeouts)
        self._warned = Rate(burst=1, a_minute=2)
        self.hears, self._clips = hears(self.bot), Waiting(MOST_CLIPS, MOST_CLIPS_IN_ONE)
        self._answering: set[asyncio.Task[Turn]] = set()

    async def answer(self, event: Event, via: str) -> Turn:
        """For a caller who waits. The turn goes on even if they give up."""
        event = checked_event(event)
        self._admit(event)
        if event.clip is not None:
            self._clips.check(event.conversation)
        task = asyncio.create_task(self._turns.answer(event, via))
        self._answering.add(task)
        task.add_done_callback(self._answering.discard)
        self._count_until_done(event, task)
        if not (await asyncio.wait([task], timeout=self._patience))[0]:
            raise BusyError("There is no answer yet. Send the message again with the same `id`.")
        return task.result()

    async def receive(self, conversation: str, text: str, id: str, address: Address) -> None:
        """For a channel. Once this returns the message is safe, and its reply will be posted.

        Raises `StoreError` or `BusyError` if it has not been taken, and must be delivered again.
        """
        event = Event(conversation=conversation, text=text, id=id, address=address)
        try:
            event = checked_event(event)
        except InputError as error:
            event = event.model_copy(update={"kind": "notice", "text": str(error)})
        await self._enqueue(event)

    async def receive_clip(
        self, conversation: str, reference: str, id: str, address: Address
    ) -> None:
        """Like `receive`, for a recording that the channel can `fetch`. It is never stored."""
        if not self.hears:
            return await self.tell(conversation, "text_only", id, address)
        event = Event(
            kind="voice", conversation=conversation, text=reference, id=id, address=address
        )
        return await self._enqueue(event)

    async def tell(self, conversation: str, phrase: str, id: str, address: Address) -> None:
        """Like `receive`, for something that gets a fixed phrase, as a sticker does."""
        said = self.say(phrase)
        await self._enqueue(
            Event(kind="notice", conversation=conversation, text=said, id=id, address=address)
        )

    async def press(self, conversation: str, key: str, id: str, address: Address) -> None:
        """Like `receive`, for a button's key. Somebody else's button does nothing."""
        if buttons.is_for(conversation, key):
            press = Event(conversation=conversation, text=key, id=f"{key} {id}", address=address)
            await self._enqueue(press.model_copy(update={"kind": "press"}))

    async def forget(self, conversation: str) -> bool:
        """After any turn that is under way, whose user must hear how it ended."""
        async with self._turns.in_order(conversation), self.agent.lock_of(conversation):
            return bool(await asyncio.to_thread(self.archive.forget, [conversation]))

    async def has_begun(self, conversation: str) -> bool:
        """The queue is asked first, since a message leaves it as its turn is stored."""
        return await asyncio.to_thread(
            lambda: (
                self.lanes.queue.has_any(INBOX, conversation)
                or bool(self.store.history(conversation, last=1))
            )
        )

    async def _enqueue(self, event: Event) -> None:
        """One sender's flood is skipped and not sent back, which would hold up everybody's."""
        try:
            self.rate.spend(event.conversation)
            self._admit(event)
        except BusyError as error:
            if not error.is_own:
                raise
            try:
                self._warned.spend(event.conversation)
            except BusyError:
                return
            event = event.model_copy(update={"kind": "notice", "text": self.say("too_fast")})
        answered = self.waiting.add(event.conversation)
        try:
            payload = {"event": event.model_dump(), "at": time.time()}
            task = await self.lanes.submit(INBOX, event.conversation, payload)
        except BaseException:
            answered()
            raise
        task.add_done_callback(lambda _: answered())

    def _admit(self, event: Event) -> None:
        if self.trouble:
            raise StoreError(self.trouble)
        self.waiting.check(event.conversation)

    def _count_until_done(self, event: Event, task: asyncio.Task[Turn]) -> None:
        answered = self.waiting.add(event.conversation)
        task.add_done_callback(lambda _: answered())
        if event.clip is not None:
            heard = self._clips.add(event.conversation)
            task.add_done_callback(lambda _: heard())
