"""Telegram, by polling or by webhook. An update is confirmed only once it is stored."""

import asyncio
import hmac
import logging
from collections.abc import Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from aiogram import exceptions
from aiogram.types import CallbackQuery, Message, Update
from pydantic_core import from_json
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from chinwag.bots.channels import LARGEST_WEBHOOK, telegram_markup
from chinwag.bots.channels.payloads import Payload
from chinwag.bots.channels.telegram_api import PATH, GetRawUpdates, TelegramApi, explained
from chinwag.bots.channels.telegram_updates import (
    COMMANDS,
    NAME,
    NOT_TEXT,
    address_in,
    address_of,
    conversation_of,
    sender_of,
    words_of,
)
from chinwag.errors import BusyError, ChinwagError, StoreError
from chinwag.records import Address, Reply

if TYPE_CHECKING:
    from chinwag.bots.serving.service import Service

RETRY_SECONDS = 1

log = logging.getLogger(__name__)


class Telegram:
    name = NAME
    listens_alone = True  # Telegram allows one poller, and a webhook needs registering once

    def __init__(self, service: "Service") -> None:
        self._service, self._api = service, TelegramApi()
        self._bot = self._api.bot
        self._answering: set[asyncio.Task[None]] = set()

    def routes(self) -> Sequence[Route]:
        route = Route(PATH, self._take_posted, methods=["POST"], max_body_size=LARGEST_WEBHOOK)
        return [route] if self._api.webhook else []

    async def listen(self) -> None:
        try:
            me = await self._bot.me()
            facts = {"bot": me.username, "privacy_mode": not me.can_read_all_group_messages}
            log.info("telegram", extra={"facts": facts})
            await (self._api.register(url) if (url := self._api.webhook) else self._poll())
        except exceptions.AiogramError as error:
            if isinstance(error, exceptions.TelegramRetryAfter):
                await asyncio.sleep(error.retry_after)
            raise ChinwagError(explained(error)) from None

    def parts(self, reply: Reply, keys: Sequence[str]) -> Sequence[Any]:
        return telegram_markup.messages(reply, keys)

    def payload_parts(self, payload: Payload) -> Sequence[Any]:
        return telegram_markup.calls(payload)

    async def send(self, address: Address, part: Any) -> None:
        await self._api.send(address, part)

    async def fetch(self, reference: str) -> bytes:
        return await self._api.download(reference)

    async def close(self) -> None:
        for task in self._answering:
            task.cancel()
        await asyncio.gather(*self._answering, return_exceptions=True)
        await self._bot.session.close()

    async def _poll(self) -> None:
        offset = None
        while True:
            updates = await self._bot(GetRawUpdates(offset=offset))
            offset = None  # it has done its work, and after a quiet week the ids may be lower
            try:
                for update in updates:
                    await self._take(update)
                    offset = update["update_id"] + 1
            except (BusyError, StoreError) as error:
                log.warning("Telegram's messages must wait: %s", error)
                await asyncio.sleep(RETRY_SECONDS)

    async def _take_posted(self, request: Request) -> Response:
        secret = request.headers.get("X-Telegram-Bot-Api-Secret-Token", "")
        if not hmac.compare_digest(secret.encode(), self._api.secret.encode()):
            raise HTTPException(401, "The webhook's secret is missing or wrong.")
        try:
            await self._take(await request.body())
        except exceptions.AiogramError as error:  # from asking for the bot's own name
            raise BusyError(explained(error)) from None
        return Response()

    async def _take(self, sent: dict[str, Any] | bytes) -> None:
        """What cannot be read is skipped: to refuse it would hold up everybody's messages."""
        me = await self._bot.me()
        try:
            update = Update.model_validate(from_json(sent) if isinstance(sent, bytes) else sent)
            text = words_of(update.message, me) if update.message else None
        except ValueError:
            log.warning("An update from Telegram could not be read, and was skipped.")
            return
        if update.callback_query:
            await self._take_press(update.callback_query)
        elif update.message and text is not None:
            await self._take_message(update.message, text, f"update {update.update_id}")

    async def _take_message(self, message: Message, text: str, id: str) -> None:
        if (sender := sender_of(message)) is None:
            return
        address = address_of(message, asked=message)
        conversation = conversation_of(address, sender)
        command, project = text.split()[0].lower() if text else "", self._service.bot.rasa
        own_commands = project.domain.intents if project else ()
        if clip := message.voice or message.audio:
            if text:
                await self._service.receive(conversation, text, f"{id} caption", address)
            await self._service.receive_clip(conversation, clip.file_id, id, address)
        elif (phrase := COMMANDS.get(command)) and command[1:] not in own_commands:
            await self._service.tell(conversation, phrase, id, address)
        elif text:
            await self._service.receive(conversation, text, id, address)
        elif message.text:  # the bot's name alone
            await self._service.tell(conversation, "greeting", id, address)
        elif project and (place := message.location):  # in the words that Rasa gives it
            text = f'{{"lng":{place.longitude}, "lat":{place.latitude}}}'
            await self._service.receive(conversation, text, id, address)
        elif message.content_type in NOT_TEXT:
            id = f"album {message.media_group_id}" if message.media_group_id else id
            await self._service.tell(conversation, "text_only", id, address)

    async def _take_press(self, query: CallbackQuery) -> None:
        if query.message and query.data:
            if isinstance(query.message, Message):
                address = address_of(query.message, asked=query.message.reply_to_message)
            else:  # it was deleted, or is too old for Telegram to show
                address = address_in(query.message.chat)
            conversation = conversation_of(address, query.from_user.id)
            await self._service.press(conversation, query.data, query.id, address)
        self._answering.add(task := asyncio.create_task(self._stop_spinner(query)))
        task.add_done_callback(self._answering.discard)

    async def _stop_spinner(self, query: CallbackQuery) -> None:
        with suppress(exceptions.AiogramError):  # a late answer is refused, and nothing is lost
            await self._bot.answer_callback_query(query.id)
