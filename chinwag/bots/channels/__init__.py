"""Channels that bring messages in and take replies out by themselves. Each only translates."""

import os
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Protocol, runtime_checkable

from chinwag.agent.plugins import find
from chinwag.bots.channels.payloads import Payload
from chinwag.errors import ConfigError
from chinwag.records import Address, Reply

if TYPE_CHECKING:
    from starlette.routing import Route

    from chinwag.bots.serving.service import Service

LARGEST_WEBHOOK = 1 << 20  # bytes, for a route's `max_body_size`
# Each is switched on by its variable, and installed by the extra of its name.
BUILT_IN = {
    "slack": ("SLACK_BOT_TOKEN", "chinwag.bots.channels.slack:Slack"),
    "telegram": ("TELEGRAM_BOT_TOKEN", "chinwag.bots.channels.telegram:Telegram"),
}


class Sender(Protocol):
    async def send(self, address: Address, part: Any) -> None:
        """Any error but `UndeliverableError` is tried again later."""


class Channel(Sender, Protocol):
    """Made with the `Service`, to which it gives each message by `receive`."""

    name: str  # the `channel` of its addresses
    listens_alone: bool  # only one of the bot's workers may be in `listen` at a time

    def routes(self) -> Sequence["Route"]:
        """Its webhooks."""

    async def listen(self) -> None:
        """Fetches messages until cancelled, or returns if there is no need. If it raises, it is
        called again after a pause."""

    def parts(self, reply: Reply, keys: Sequence[str]) -> Sequence[Any]:
        """JSON for each message that the reply takes. A button must come back as its key."""

    async def close(self) -> None: ...


@runtime_checkable
class SpokenChannel(Protocol):
    """What a channel adds in order to call `receive_clip`."""

    async def fetch(self, reference: str) -> bytes:
        """The recording. `InputError` is told to the user, and `UndeliverableError` is final."""


@runtime_checkable
class RichChannel(Channel, Protocol):
    """One that can send a reply's `custom` and `attachment`."""

    def payload_parts(self, payload: Payload) -> Sequence[Any]:
        """Like `parts`. Empty if the payload is not in this channel's terms."""


class LaterError(Exception):
    """The service has said how long to wait."""

    def __init__(self, seconds: float) -> None:
        super().__init__(f"asked to wait {seconds:g} s")
        self.seconds = seconds


class UndeliverableError(Exception):
    """Sending it again cannot help. The text is logged, so it must not quote the message."""


def require_own_chat(named: object, own: object) -> None:
    """What is meant for another chat must go neither there nor to this one."""
    if named is not None and str(named) != str(own):
        raise UndeliverableError("its payload names another chat")


def setting(name: str) -> str:
    return os.environ.get(name, "").strip()


def channels_for(service: "Service") -> list[Channel]:
    found = [find("channel", name)(service) for name in service.bot.channels]
    for extra, (variable, name) in BUILT_IN.items():
        if os.environ.get(variable):
            try:
                kind = find("channel", name)
            except ConfigError:
                raise ConfigError(
                    f"{variable} is set, and needs more packages. "
                    f'In chinwag\'s folder, run: pip install ".[{extra}]"'
                ) from None
            found.append(kind(service))
    return found
