"""Takes each conversation's queued work in order, whichever workers it has reached."""

import asyncio
import logging
import secrets
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from typing import Any
from weakref import WeakValueDictionary

from chinwag.agent.store import SqlStore
from chinwag.agent.store.locks import locks_of
from chinwag.agent.store.queue import GoneError, Item, Queue
from chinwag.bots.serving.retrying import persistently
from chinwag.errors import StoreError

FIRST_LOOK, LAST_LOOK = 0.005, 0.2  # seconds between looks at another worker's progress

log = logging.getLogger(__name__)


@dataclass
class Place:
    item: Item
    is_behind: bool = True
    has_left: bool = False  # the transaction that did its work has removed it too
    done: asyncio.Event = field(default_factory=asyncio.Event)


Handler = Callable[[Place], Awaitable[None]]


class Lanes:
    """An item belongs to the worker that queued it, or to one that adopts it if that one dies."""

    def __init__(self, store: SqlStore, handle: Handler) -> None:
        self.queue = Queue(store.database, store.bot, secrets.token_hex(8))
        self.locks, self._work = locks_of(store.database), handle
        self._mine: dict[tuple[str, str], dict[int, Place]] = {}
        self._joining: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._suspects: set[tuple[int, str]] | None = None
        self._tasks: set[asyncio.Task[None]] = set()
        self._closing = asyncio.Event()

    async def submit(self, lane: str, conversation: str, payload: Any) -> asyncio.Task[None]:
        """Returns once it is stored. The handler gets it when its turn comes."""
        return self._start(await self._join(lane, conversation, payload))

    def take_up(self, item: Item) -> None:
        """For one that is stored already."""
        self._start(self._register(Place(item)))

    @asynccontextmanager
    async def turn(self, lane: str, conversation: str) -> AsyncIterator[Place]:
        """For work that its caller waits for, and that nobody takes over after a crash."""
        place = await self._join(lane, conversation, None)
        try:
            await self._wait(place)
            yield place
        finally:
            with suppress(StoreError):  # then a sweep removes it
                await self._leave(place)
            self._release(place)

    async def require(self, place: Place) -> None:
        """Raises `GoneError` unless the item is still this worker's to do."""
        await persistently(lambda: asyncio.to_thread(self.queue.require, place.item))

    async def idle(self, seconds: float) -> None:
        """For a handler that waits for a time. It does not hold up `close`."""
        with suppress(TimeoutError):
            await asyncio.wait_for(self._closing.wait(), seconds)
            raise asyncio.CancelledError

    def depth(self, lane: str, conversation: str) -> int:
        return len(self._mine.get((lane, conversation), ()))

    async def sweep(self) -> None:
        """Adopts what dead workers have left, and what this one has lost sight of.

        Either can seem so for a moment, so after the first sweep it must seem so twice in a row.
        """
        owners, dead = await asyncio.to_thread(self._survey)
        known = {place for places in self._mine.values() for place in places}
        suspects = {
            (at, owner) for at, owner in owners.items() if owner in dead and at not in known
        }
        orphans = suspects if self._suspects is None else suspects & self._suspects
        self._suspects = suspects
        for item in await asyncio.to_thread(self.queue.adopt, [*orphans]) if orphans else ():
            self.take_up(item)

    async def close(self, patience: float) -> None:
        """What is not done in time stays queued, for the next worker."""
        self._closing.set()
        with suppress(TimeoutError):
            async with asyncio.timeout(patience):
                while self._tasks:
                    await asyncio.wait(self._tasks)
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        self.locks.close()

    def _survey(self) -> tuple[dict[int, str], set[str]]:
        self.locks.hold(self.queue.worker)
        owners = self.queue.owners()
        others = {*owners.values()} - {self.queue.worker}
        return owners, {self.queue.worker, *filter(self.locks.is_free, others)}

    async def _join(self, lane: str, conversation: str, payload: Any) -> Place:
        async with self._joining.setdefault(conversation, asyncio.Lock()):  # in order of arrival
            joined = await asyncio.to_thread(self.queue.join, lane, conversation, payload)
        return self._register(Place(*joined))

    def _start(self, place: Place) -> asyncio.Task[None]:
        self._tasks.add(task := asyncio.create_task(self._handle(place)))
        task.add_done_callback(self._tasks.discard)
        return task

    async def _handle(self, place: Place) -> None:
        try:
            await persistently(lambda: self._wait(place))
            if place.item.payload is not None:
                await self._work(place)
        except GoneError:
            pass
        except Exception as error:  # one bad item must not stop its conversation for ever
            log.error("A queued item was dropped.", exc_info=error)
        await persistently(lambda: self._leave(place))
        self._release(place)

    async def _wait(self, place: Place) -> None:
        item, pause = place.item, FIRST_LOOK
        while place.is_behind:
            mates = self._mine[item.lane, item.conversation]
            if earlier := max((at for at in mates if at < item.place), default=None):
                await mates[earlier].done.wait()
            elif await asyncio.to_thread(self.queue.is_behind, item):
                await asyncio.sleep(pause := min(pause * 1.3, LAST_LOOK))
            else:
                return

    async def _leave(self, place: Place) -> None:
        if not place.has_left:
            await asyncio.to_thread(self.queue.leave, place.item)

    def _register(self, place: Place) -> Place:
        item = place.item
        self._mine.setdefault((item.lane, item.conversation), {})[item.place] = place
        return place

    def _release(self, place: Place) -> None:
        key = (place.item.lane, place.item.conversation)
        del self._mine[key][place.item.place]
        if not self._mine[key]:
            del self._mine[key]
        place.done.set()
