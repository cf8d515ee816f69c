"""Waiting out a store or a service that is down."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator
from typing import TypeVar

from chinwag.agent.store.database import DamagedError
from chinwag.errors import ChinwagError, StoreError

Result = TypeVar("Result")

log = logging.getLogger(__name__)


def cause_of(error: Exception) -> str:
    """A client library's own words may hold a token or a message."""
    return str(error).rstrip(".") if isinstance(error, ChinwagError) else type(error).__name__


def pauses(longest: float) -> Iterator[float]:
    pause = 0.25
    while True:
        yield min(pause, longest)
        pause = min(2 * pause, longest)


async def persistently(work: Callable[[], Awaitable[Result]]) -> Result:
    """Until the store is back."""
    waits = pauses(longest=5)
    while True:
        try:
            return await work()
        except DamagedError:
            raise
        except StoreError as error:
            log.warning("%s Trying again.", error)
        await asyncio.sleep(next(waits))
