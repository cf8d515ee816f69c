"""Slack, by Socket Mode or the Events API. Nothing is acknowledged until it is stored."""

import asyncio
import logging
import re
from collections.abc import Sequence
from typing import Any
from weakref import WeakValueDictionary

from slack_bolt import BoltResponse
from slack_bolt.adapter.socket_mode.async_handler import AsyncSocketModeHandler
from slack_bolt.adapter.starlette.async_handler import AsyncSlackRequestHandler
from slack_bolt.async_app import AsyncAck, AsyncApp
from slack_bolt.authorization import AuthorizeResult
from slack_sdk.signature import SignatureVerifier
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from chinwag.bots.channels import LARGEST_WEBHOOK, setting, slack_markup, slack_payloads
from chinwag.bots.channels.payloads import Json, Payload
from chinwag.bots.channels.slack_api import SlackApi, SlackDownError
from chinwag.bots.serving.service import Service
from chinwag.errors import ChinwagError, ConfigError, InputError
from chinwag.records import PUBLIC, Address, Reply

EVENTS = ("message", "app_mention")
SUBTYPES = (None, "thread_broadcast", "file_share")  # the others are edits, joins and the like
ANYTHING = re.compile("")
SLACKBOT = "USLACKBOT"  # the one bot whose messages have no `bot_id`
RECONNECT_SECONDS = 30
BAD_SIGNATURE = "Wrong or stale Slack signature. Check SLACK_SIGNING_SECRET and the server's clock."

log = logging.getLogger(__name__)
# Bolt's lines can quote a message or the socket's ticket, so this module writes its own.
SILENT = logging.Logger("slack_bolt", logging.CRITICAL)


class Slack:
    name = "slack"

    def __init__(self, service: Service) -> None:
        self._service, self._api = service, SlackApi()
        self._secret = setting("SLACK_SIGNING_SECRET")
        if not (self._api.app_token or self._secret):
            raise ConfigError(
                "SLACK_BOT_TOKEN is set, but Slack has no way in. Set SLACK_APP_TOKEN for Socket "
                "Mode, or SLACK_SIGNING_SECRET for the Events API."
            )
        self.listens_alone = bool(self._api.app_token)  # several sockets would lose the order
        self._me: AuthorizeResult | None = None
        self._arriving: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._has_warned = False
        self._app = AsyncApp(
            name=SILENT.name,  # Bolt gives the logger of this name the level of `logger`
            client=self._api.client,
            logger=SILENT,
            authorize=lambda: self._authorize(),  # Bolt would pass a method a second `self`
            process_before_response=True,  # so that a listener's error is not acknowledged
            request_verification_enabled=False,  # `_webhook` does it, before Bolt parses the body
        )
        self._app.event(ANYTHING)(self._on_event)  # one with no listener would be sent again
        self._app.action(ANYTHING)(self._on_press)
        self._app.error(_not_taken)

    def routes(self) -> Sequence[Route]:
        path = "/webhooks/slack"
        route = Route(path, self._webhook, methods=["POST"], max_body_size=LARGEST_WEBHOOK)
        return [route] if self._secret else []

    async def listen(self) -> None:
        await self._authorize()
        if not self._api.app_token:
            return
        url = await self._api.socket_url()
        socket = AsyncSocketModeHandler(self._app, self._api.app_token).client
        socket.wss_uri, clock = url, asyncio.get_running_loop().time
        try:
            # The client reconnects by itself, but can go on trying a URL that has expired.
            async with asyncio.timeout(RECONNECT_SECONDS) as patience:
                await socket.connect()  # type: ignore[no-untyped-call]
                log.info("Connected to Slack.")
                while True:
                    if await socket.is_connected():
                        patience.reschedule(clock() + RECONNECT_SECONDS)
                    await asyncio.sleep(1)
        except TimeoutError:
            raise SlackDownError(f"No connection for {RECONNECT_SECONDS} s.") from None
        finally:
            await socket.close()  # type: ignore[no-untyped-call]

    def parts(self, reply: Reply, keys: Sequence[str]) -> Sequence[Any]:
        return slack_markup.messages(reply, keys)

    def payload_parts(self, payload: Payload) -> Sequence[Any]:
        return slack_payloads.messages(payload)

    async def send(self, address: Address, part: Any) -> None:
        await self._api.post(address["to"], address["thread"], part)

    async def fetch(self, reference: str) -> bytes:
        return await self._api.download(reference)

    async def close(self) -> None:
        """Each call closes its own connection."""

    async def _authorize(self) -> AuthorizeResult:
        """Bolt's own would acknowledge the event, and so lose it, when `auth.test` fails."""
        if not self._me:
            self._me = AuthorizeResult.from_auth_test_response(
                bot_token=self._api.client.token, auth_test_response=await self._api.identity()
            )
        return self._me

    async def _webhook(self, request: Request) -> Response:
        body, headers = await request.body(), dict(request.headers)
        if not SignatureVerifier(self._secret).is_valid_request(body, headers):
            if not self._has_warned:  # once, since anybody can cause it
                log.warning(BAD_SIGNATURE)
            self._has_warned = True
            raise HTTPException(401, BAD_SIGNATURE)
        try:
            return await AsyncSlackRequestHandler(self._app).handle(request)
        except (ValueError, TypeError, AttributeError):  # from Bolt's parser
            raise InputError("That is not a request of Slack's.") from None

    async def _on_event(self, event: Json) -> None:
        if not _is_from_a_person(event):
            return
        me, channel, id = await self._authorize(), event["channel"], event["ts"]
        text, is_mention = slack_markup.read(event.get("text") or "", me.bot_user_id or "")
        thread = event.get("thread_ts") or (None if _is_direct(channel) else id)
        conversation, address = _place(me, channel, event["user"], thread)
        # A follow-up waits for the store, and must not be overtaken meanwhile.
        async with self._arriving.setdefault(conversation, asyncio.Lock()):
            is_addressed = is_mention or _is_direct(channel) or event["type"] == "app_mention"
            if not (is_addressed or (thread != id and await self._service.has_begun(conversation))):
                return
            if clips := _clips_of(event):
                if text:
                    await self._service.receive(conversation, text, id, address)
                for at, url in enumerate(clips):
                    await self._service.receive_clip(conversation, url, f"{id} {at}", address)
            elif event.get("files") or not (text or is_mention):
                await self._service.tell(conversation, "text_only", id, address)
            elif text:
                await self._service.receive(conversation, text, id, address)
            else:
                await self._service.tell(conversation, "greeting", id, address)

    async def _on_press(self, body: Json, action: Json, ack: AsyncAck) -> None:
        if message := body.get("message") or body.get("original_message"):  # an attachment's
            thread = message.get("thread_ts")
            if thread == message["ts"]:  # it is not in a thread, but has been given one
                thread = None
            me, channel, user = await self._authorize(), body["channel"]["id"], body["user"]["id"]
            conversation, address = _place(me, channel, user, thread)
            async with self._arriving.setdefault(conversation, asyncio.Lock()):
                id = action.get("action_ts") or body["action_ts"]
                if not (picked := slack_payloads.picked_by(action)):
                    key = slack_payloads.key_of(action)
                    await self._service.press(conversation, key, id, address)
                elif await self._service.has_begun(conversation):
                    await self._service.receive(conversation, picked, id, address)
        await ack()


def _is_from_a_person(event: Json) -> bool:
    is_new = event["type"] in EVENTS and event.get("subtype") in SUBTYPES and "edited" not in event
    return is_new and not event.get("bot_id") and event.get("user") not in (None, SLACKBOT)


def _clips_of(event: Json) -> list[str]:
    """If the files are all recordings. Slack's own clips may be labelled as video."""
    files = event.get("files") or []
    urls = [
        file.get("url_private_download")
        for file in files
        if file.get("subtype") == "slack_audio" or file.get("mimetype", "").startswith("audio/")
    ]
    return urls if len(urls) == len(files) and all(urls) else []


def _is_direct(channel: str) -> bool:
    """A button's press has no `channel_type`."""
    return channel.startswith("D")


def _place(me: AuthorizeResult, channel: str, user: str, thread: str | None) -> tuple[str, Address]:
    """The team is the bot's own, since events in a shared channel name various teams."""
    conversation = f"slack:{me.team_id}:{channel}:{user}"
    if thread and not _is_direct(channel):
        conversation += f":{thread}"
    address = {"channel": Slack.name, "to": channel, "thread": thread}
    return conversation, {**address, PUBLIC: not _is_direct(channel)}


async def _not_taken(error: Exception) -> BoltResponse:
    """Socket Mode acknowledges only a 200, so on either transport Slack sends an event again."""
    if isinstance(error, ChinwagError):
        log.error("A message from Slack was not taken: %s", error)
    else:
        log.error("A message from Slack was not taken.", exc_info=error)
    return BoltResponse(status=503)
