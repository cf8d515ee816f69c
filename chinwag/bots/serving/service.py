"""What every front end talks to. It admits a message, orders it, and posts what its turn says."""

import asyncio
import logging
import time
from contextlib import AbstractAsyncContextManager, nullcontext
from datetime import datetime

from chinwag.agent.agent import Agent
from chinwag.agent.limits import checked_event
from chinwag.agent.repeating import OVERDUE, ReusedIdError
from chinwag.agent.store import SqlStore
from chinwag.agent.store.archive import Archive
from chinwag.agent.store.queue import GoneError
from chinwag.agent.turn import Finished
from chinwag.agent.voicing import UNHEARD, hears
from chinwag.bots.channels import Sender, SpokenChannel, channels_for
from chinwag.bots.serving import buttons, metrics, posting, staff_webhook
from chinwag.bots.serving.admission import MOST_CLIPS, MOST_CLIPS_IN_ONE, Rate, Waiting
from chinwag.bots.serving.fetching import fetched
from chinwag.bots.serving.lanes import Lanes, Place
from chinwag.bots.serving.retrying import persistently
from chinwag.config.phrasing import Phrases
from chinwag.errors import BusyError, InputError, StoreError
from chinwag.records import Address, Event, Turn

INBOX, TIMER = "inbox", "timer"
LONGEST_SLEEP = 120  # seconds, after which a timer looks whether it is still wanted
QUEUE_SECONDS = 60  # that a caller waits, on top of an action's own time

log = logging.getLogger(__name__)


class Service:
    """`is_shared` if other workers may serve the same conversations."""

    def __init__(self, agent: Agent, store: SqlStore, is_shared: bool) -> None:
        self.agent, self.bot, self.store, self.archive = agent, agent.bot, store, Archive(store)
        self.say, self._is_shared = self.bot.shared(Phrases), is_shared
        self.waiting, self.rate = Waiting(), Rate(burst=60, a_minute=120)
        self.trouble: str | None = None  # why the store cannot be used at present
        self.channels = {channel.name: channel for channel in channels_for(self)}
        self._senders: dict[str, Sender] = dict(self.channels)
        self._webhook = None
        if self.bot.handoff and self.bot.handoff.webhook:
            self._webhook = staff_webhook.StaffWebhook(self.bot, self.bot.handoff)
            self._senders[staff_webhook.NAME] = self._webhook
        self.lanes = Lanes(store, self._handle)
        timeouts = [self.bot.action_timeout, *(a.timeout or 0 for a in self.bot.actions.values())]
        self._patience = QUEUE_SECONDS + max(timeouts)
        self._warned = Rate(burst=1, a_minute=2)
        self.hears, self._clips = hears(self.bot), Waiting(MOST_CLIPS, MOST_CLIPS_IN_ONE)
        self._fetching = asyncio.Semaphore(MOST_CLIPS)
        self._answering: set[asyncio.Task[Turn]] = set()

    async def answer(self, event: Event, via: str) -> Turn:
        """For a caller who waits. The turn goes on even if they give up."""
        event = checked_event(event)
        self._admit(event)
        if event.clip is not None:
            self._clips.check(event.conversation)
        task = asyncio.create_task(self._answer_in_order(event, via))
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
        async with self._in_order(conversation), self.agent.lock_of(conversation):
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

    def _in_order(self, conversation: str) -> AbstractAsyncContextManager[Place | None]:
        """A worker that is alone needs no queue: the agent's own lock keeps the order."""
        return self.lanes.turn(INBOX, conversation) if self._is_shared else nullcontext()

    async def _answer_in_order(self, event: Event, via: str) -> Turn:
        async with self._in_order(event.conversation) as place:
            return await self._take(event, via, place)

    async def _handle(self, place: Place) -> None:
        lane, payload = place.item.lane, place.item.payload
        if lane.startswith(TIMER):
            await persistently(lambda: self._wake(place))
            return
        channel = payload["event"]["address"]["channel"] if lane == INBOX else lane
        if channel not in self._senders:
            await posting.hold(channel, place)
        elif lane == INBOX:
            await self._answer_queued(Event.model_validate(payload["event"]), channel, place)
        else:
            await posting.deliver(self._senders[lane], place, self.lanes)

    async def _wake(self, place: Place) -> None:
        """Waits for the conversation's time to come, unless that has changed since."""
        conversation, due = place.item.conversation, datetime.fromisoformat(place.item.payload)
        while (seconds := (due - self.agent.now()).total_seconds()) > 0:
            await self.lanes.idle(min(seconds, LONGEST_SLEEP))
            await self.lanes.require(place)
        async with self._in_order(conversation) as in_order:
            if await self.agent.seconds_until_due(conversation) == 0:
                await self._take(Event(kind="signal", conversation=conversation), "timer", in_order)

    async def _answer_queued(self, event: Event, via: str, place: Place) -> None:
        try:
            await persistently(lambda: self._take_queued(event, via, place))
        except (ReusedIdError, GoneError):  # refused the first time, or no longer to be done
            return
        except Exception as error:  # a plug-in's, or a damaged record
            log.error("A turn failed.", exc_info=error)
            sorry = event.model_copy(update={"kind": "notice", "text": self.say("trouble")})
            await persistently(lambda: self._take(sorry, via, place))

    async def _take_queued(self, event: Event, via: str, place: Place) -> None:
        await self.lanes.require(place)
        meant: Event | None = event
        if event.kind == "press":
            meant = await asyncio.to_thread(buttons.meaning_of, event, self.store, self.say)
        elif event.kind == "voice":
            meant = await self._take_clip(event, via, place)
        if meant:
            await self._take(meant, via, place)

    async def _take_clip(self, event: Event, via: str, place: Place) -> Event | None:
        """Returns a notice that says why, if it has made no turn."""
        channel, why = self.channels[via], self.say("not_fetched")
        assert isinstance(channel, SpokenChannel)
        try:
            async with self._fetching:
                if (clip := await fetched(channel, event.text)) is not None:
                    spoken = event.model_copy(update={"kind": "message", "text": "", "clip": clip})
                    if UNHEARD not in (turn := await self._take(spoken, via, place)).acts:
                        return None
                    why = turn.reply
        except ReusedIdError:
            raise
        except InputError as error:
            why = str(error)
        return event.model_copy(update={"kind": "notice", "text": why})

    async def _take(self, event: Event, via: str, place: Place | None) -> Turn:
        loop, started = asyncio.get_running_loop(), time.perf_counter()
        is_queued = place and place.item.payload

        def save(finished: Finished) -> None:
            letters = [*posting.letters_for(finished, self.channels, self.say)]
            undelivered = self.lanes.depth(staff_webhook.NAME, event.conversation)
            letters += self._webhook.letters(finished, undelivered) if self._webhook else []
            queue, is_mine = self.lanes.queue, OVERDUE not in finished.stored.acts
            with self.store.database.transaction() as connection:
                self.store.write(connection, finished.conversation, finished.stored)
                posted = [
                    queue.add(connection, letter["address"]["channel"], event.conversation, letter)
                    for letter in letters
                ]
                if finished.is_due_anew and (due := finished.conversation.due):
                    lane = f"{TIMER} {finished.conversation.turns}"  # none waits for another
                    queue.clear(connection, TIMER, event.conversation)
                    posted.append(queue.add(connection, lane, event.conversation, due.isoformat()))
                if place and is_mine and not queue.remove(connection, place.item) and is_queued:
                    raise GoneError
            if place and is_mine:
                place.has_left = True
            if is_queued and finished.stored.text != finished.told.text:
                self.store.scrub()  # the queue had the message with its secret
            for item in posted:
                loop.call_soon_threadsafe(self.lanes.take_up, item)
            _report(finished, via, time.perf_counter() - started)

        return await self.agent.take(event, save=save)


def _report(finished: Finished, via: str, seconds: float) -> None:
    turn = finished.stored
    metrics.TURNS.labels(via, turn.skill).inc()
    metrics.TURN_SECONDS.observe(seconds)
    for call in turn.actions:
        metrics.ACTIONS.labels(call.name, "failed" if call.result is None else "done").inc()
    facts = {"conversation": finished.conversation.id, "number": turn.number, "channel": via}
    facts |= {"skill": turn.skill, "task": turn.task, "acts": turn.acts}
    said = {"text": turn.text, "reply": turn.reply}
    log.info("turn", extra={"facts": facts | {"ms": round(seconds * 1000, 1)}, "said": said})
