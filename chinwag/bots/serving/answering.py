"""Takes each admitted event's turn in order, and stores it together with what must be sent."""

import asyncio
import logging
import time
from collections.abc import Mapping
from contextlib import AbstractAsyncContextManager, nullcontext
from datetime import datetime

from chinwag.agent.agent import Agent
from chinwag.agent.repeating import OVERDUE, ReusedIdError
from chinwag.agent.store import SqlStore
from chinwag.agent.store.queue import GoneError
from chinwag.agent.turn import Finished
from chinwag.agent.voicing import UNHEARD
from chinwag.bots.channels import Channel, Sender, SpokenChannel
from chinwag.bots.serving import buttons, metrics, posting, staff_webhook
from chinwag.bots.serving.admission import MOST_CLIPS
from chinwag.bots.serving.fetching import fetched
from chinwag.bots.serving.lanes import Lanes, Place
from chinwag.bots.serving.retrying import persistently
from chinwag.config.phrasing import Phrases
from chinwag.errors import InputError
from chinwag.records import Event, Turn

INBOX, TIMER = "inbox", "timer"
LONGEST_SLEEP = 120  # seconds, after which a timer looks whether it is still wanted

log = logging.getLogger(__name__)


class Answering:
    def __init__(
        self, agent: Agent, store: SqlStore, channels: Mapping[str, Channel], is_shared: bool
    ) -> None:
        self.agent, self.store, self.channels = agent, store, channels
        self.say, self._is_shared = agent.bot.shared(Phrases), is_shared
        self._senders: dict[str, Sender] = dict(channels)
        self._webhook = None
        if (handoff := agent.bot.handoff) and handoff.webhook:
            self._webhook = staff_webhook.StaffWebhook(agent.bot, handoff)
            self._senders[staff_webhook.NAME] = self._webhook
        self.lanes, self._fetching = Lanes(store, self._handle), asyncio.Semaphore(MOST_CLIPS)

    def in_order(self, conversation: str) -> AbstractAsyncContextManager[Place | None]:
        """A worker that is alone needs no queue: the agent's own lock keeps the order."""
        return self.lanes.turn(INBOX, conversation) if self._is_shared else nullcontext()

    async def answer(self, event: Event, via: str) -> Turn:
        async with self.in_order(event.conversation) as place:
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
        async with self.in_order(conversation) as in_order:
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
