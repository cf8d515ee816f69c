"""What a turn leaves to be sent, and the sending of it."""

import asyncio
import logging
import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from chinwag.agent.turn import Finished
from chinwag.bots.channels import Channel, LaterError, RichChannel, Sender, UndeliverableError
from chinwag.bots.channels.payloads import Payload, customs_of, quotes_in
from chinwag.bots.serving import buttons, metrics
from chinwag.bots.serving.lanes import Lanes, Place
from chinwag.bots.serving.retrying import cause_of, pauses
from chinwag.config.phrasing import Phrases
from chinwag.errors import InputError
from chinwag.records import COLLECTED, Address, Reply, Turn

SEND_SECONDS = 60
GIVE_UP_SECONDS = 24 * 3600

log = logging.getLogger(__name__)


def letter(address: Address, part: Any) -> dict[str, Any]:
    return {"address": address, "part": part, "at": time.time()}


def replies_of(turn: Turn, say: Phrases) -> list[Reply]:
    """For a channel where the staff and the bot write from one account."""
    if turn.skill != "staff":
        return turn.replies
    speaker = turn.speaker or say("staff_name")
    return [Reply(text=say.part("staff_says", speaker=speaker, text=turn.reply))]


def letters_for(
    finished: Finished, channels: Mapping[str, Channel], say: Phrases
) -> Iterator[dict[str, Any]]:
    """A reply goes where its message came from, and the staff's where the user last wrote."""
    event, turn = finished.event, finished.told
    address = event.address if event.kind == "message" else finished.conversation.address
    if not (address and turn.replies) or COLLECTED in turn.acts:
        return
    if not (channel := channels.get(address["channel"])):
        raise InputError(
            f"This conversation is on {address['channel']}, which this server is not set up for."
        )
    keys, choices = buttons.keys_of(finished.conversation, turn)
    for reply, its_keys in zip(replies_of(turn, say), keys, strict=True):
        if isinstance(channel, RichChannel) and (reply.custom or reply.attachment):
            payload = Payload(choices, _quotes(finished))
            parts = [*_with_payloads(channel, reply, its_keys, payload)]
        else:
            parts = [*channel.parts(reply, its_keys)]
        yield from (letter(address, part) for part in parts)


def _with_payloads(
    channel: RichChannel, reply: Reply, keys: Sequence[str], blank: Payload
) -> Iterator[Any]:
    """In Rasa's order: the text with its buttons, `custom`, the image, and the attachment."""
    yield from channel.parts(reply.model_copy(update={"image": None}), keys)
    customs = [replace(blank, content=custom) for custom in customs_of(reply)]
    parts = [part for custom in customs for part in channel.payload_parts(custom)]
    if reply.custom and not parts:
        log.warning("A reply's `custom` has nothing that %s can show.", channel.name)
    yield from parts
    yield from channel.parts(Reply(text="", image=reply.image), [])
    if reply.attachment:
        yield from channel.payload_parts(
            replace(blank, content=reply.attachment, is_attachment=True)
        )


def _quotes(finished: Finished) -> list[str]:
    """An action may have emptied the slots that it was given."""
    turn, earlier = finished.told, [exchange.user for exchange in finished.conversation.recent]
    return quotes_in([turn.text, earlier, turn.state, [call.arguments for call in turn.actions]])


async def deliver(sender: Sender, place: Place, lanes: Lanes) -> None:
    """Until it arrives, cannot arrive, or is a day old."""
    lane, posted = place.item.lane, place.item.payload
    about = {"channel": lane, "conversation": place.item.conversation}
    for pause in pauses(longest=60):
        await lanes.require(place)
        try:
            async with asyncio.timeout(SEND_SECONDS):
                await sender.send(posted["address"], posted["part"])
        except LaterError as later:
            pause, cause = later.seconds, str(later)
        except UndeliverableError as error:
            pause, cause = GIVE_UP_SECONDS, str(error)
        except Exception as error:
            cause = cause_of(error)
        else:
            metrics.DELIVERIES.labels(lane, "sent").inc()
            return
        if time.time() + pause >= posted["at"] + GIVE_UP_SECONDS:
            metrics.DELIVERIES.labels(lane, "dropped").inc()
            log.error("A message could not be delivered: %s.", cause, extra={"facts": about})
            return
        metrics.DELIVERIES.labels(lane, "delayed").inc()
        log.warning("A message is delayed: %s.", cause, extra={"facts": about})
        await asyncio.sleep(pause)


async def hold(channel: str, place: Place) -> None:
    """Keeps an item for a day, in case the server is started again with its channel."""
    log.error("A message is waiting for %s, which this server is not set up for.", channel)
    await asyncio.sleep(place.item.payload["at"] + GIVE_UP_SECONDS - time.time())
