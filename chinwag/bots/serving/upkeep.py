"""What a worker does besides answering: listen on channels, adopt lost work, and erase old data."""

import asyncio
import logging
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from datetime import UTC, datetime, timedelta
from time import monotonic

from chinwag.bots.channels import Channel
from chinwag.bots.serving import metrics
from chinwag.bots.serving.admission import MOST_WAITING
from chinwag.bots.serving.retrying import cause_of, pauses, persistently
from chinwag.bots.serving.service import Service
from chinwag.errors import StoreError

SWEEP_SECONDS = 1
STALLED_SECONDS = 15
PRUNE_SECONDS = 3600
FINISH_SECONDS = 10
LONGEST_PAUSE = 30

log = logging.getLogger(__name__)


@asynccontextmanager
async def running(service: Service) -> AsyncIterator[None]:
    # A validator blocks its turn's thread, so there must be one for every turn under way.
    threads = ThreadPoolExecutor(MOST_WAITING + 100, thread_name_prefix="turn")
    asyncio.get_running_loop().set_default_executor(threads)
    await _sweep(service)
    work = [_keep_sweeping(service), *(_listen(service, c) for c in service.channels.values())]
    work += [_keep_pruning(service, days)] if (days := service.bot.keep_days) else []
    tasks = [asyncio.create_task(each) for each in work]
    try:
        yield
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        await service.lanes.close(FINISH_SECONDS)
        for channel in service.channels.values():
            await channel.close()
        service.agent.close()


async def _keep_sweeping(service: Service) -> None:
    while True:
        await asyncio.sleep(SWEEP_SECONDS)
        metrics.WAITING.set(service.waiting.total)
        sweep = asyncio.ensure_future(_sweep(service))
        try:
            if not (await asyncio.wait([sweep], timeout=STALLED_SECONDS))[0]:
                service.trouble = "The store is not answering."  # so that no more work piles up
            await sweep
        finally:
            service.trouble = None
            sweep.cancel()


async def _sweep(service: Service) -> None:
    try:
        await service.lanes.sweep()
        if not service.store.database.is_scrubbed:
            await asyncio.to_thread(service.store.scrub)
    except StoreError as error:
        log.warning("%s", error)
    except Exception as error:  # the next sweep must still come
        log.error("A sweep failed.", exc_info=error)


async def _keep_pruning(service: Service, days: float) -> None:
    def prune() -> int:
        return service.archive.prune(datetime.now(UTC) - timedelta(days=days))

    while True:
        if count := await persistently(lambda: asyncio.to_thread(prune)):
            log.info("pruned", extra={"facts": {"records": count}})
        await asyncio.sleep(PRUNE_SECONDS)


async def _listen(service: Service, channel: Channel) -> None:
    waits = pauses(LONGEST_PAUSE)
    while True:
        started = monotonic()
        try:
            await (_listen_alone(service, channel) if channel.listens_alone else channel.listen())
            return
        except Exception as error:  # a client library's
            log.error("Cannot listen on %s: %s.", channel.name, cause_of(error))
        if monotonic() - started > 2 * LONGEST_PAUSE:  # it had been working
            waits = pauses(LONGEST_PAUSE)
        await asyncio.sleep(next(waits))


async def _listen_alone(service: Service, channel: Channel) -> None:
    """For as long as this worker has the channel's lock. The others stand by."""

    async def has_lock() -> bool:
        name = f"{service.bot.name} {channel.name}"
        return await asyncio.to_thread(service.lanes.locks.hold, name)

    while True:
        while not await has_lock():
            await asyncio.sleep(SWEEP_SECONDS)
        listening = asyncio.ensure_future(channel.listen())
        try:
            while await has_lock():
                if (await asyncio.wait([listening], timeout=SWEEP_SECONDS))[0]:
                    return listening.result()
        finally:
            listening.cancel()
            await asyncio.wait([listening])
