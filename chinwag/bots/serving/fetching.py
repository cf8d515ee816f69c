"""Getting the recording that a channel's message points to, once that message's turn has come."""

import asyncio
import logging
from collections.abc import AsyncIterable
from itertools import islice

from chinwag.audio.clips import check_size
from chinwag.bots.channels import SpokenChannel, UndeliverableError
from chinwag.bots.serving.retrying import cause_of, pauses
from chinwag.errors import InputError

TRIES, FETCH_SECONDS = 4, 30

log = logging.getLogger(__name__)


async def fetched(channel: SpokenChannel, reference: str) -> bytes | None:
    """It soon gives up, since the user's later messages are waiting."""
    for pause in islice(pauses(longest=2), TRIES):
        try:
            async with asyncio.timeout(FETCH_SECONDS):
                return await channel.fetch(reference)
        except InputError:
            raise
        except UndeliverableError as error:
            log.error("A recording could not be fetched: %s.", error)
            break
        except Exception as error:  # a client library's
            log.warning("A recording could not be fetched: %s.", cause_of(error))
        await asyncio.sleep(pause)
    return None


async def within_limit(chunks: AsyncIterable[bytes]) -> bytes:
    clip = bytearray()
    async for chunk in chunks:
        clip += chunk
        check_size(len(clip))
    return bytes(clip)
