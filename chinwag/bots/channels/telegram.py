"""Telegram, by polling or by webhook. An update is confirmed only once it is stored."""

import asyncio
import hmac
import logging
import os
import re
from collections.abc import Sequence
from contextlib import aclosing, suppress
from typing import TYPE_CHECKING, Any

from aiogram import Bot, exceptions
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import PRODUCTION, TelegramAPIServer
from aiogram.methods import SendMessage, SendPhoto, TelegramMethod
from aiogram.types import CallbackQuery, Message, MessageEntity, Update, User
from pydantic import HttpUrl
from pydantic_core import from_json
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from chinwag.bots.channels import LARGEST_WEBHOOK, LaterError, UndeliverableError
from chinwag.bots.channels.splitting import split
from chinwag.bots.serving.fetching import within_limit
from chinwag.errors import BusyError, ChinwagError, ConfigError, StoreError
from chinwag.records import Address, Reply

if TYPE_CHECKING:
    from chinwag.bots.serving.service import Service

NAME, PATH = "telegram", "/webhooks/telegram"
UPDATES = ["message", "callback_query"]
POLL_SECONDS, PHOTO_SECONDS, RETRY_SECONDS = 25, 20, 1
LONGEST_TEXT, MOST_BUTTONS = 4096, 100
ABOVE_BUTTONS = "…"  # Telegram takes no buttons without a text
UTF16 = "utf-16-le"  # Telegram counts in its units, of two bytes each
COMMANDS = {"/start": "greeting", "/help": "help"}
# What a person can send. Any other message without text is Telegram's own, such as "Ann joined".
NOT_TEXT = {
    *("animation", "checklist", "contact", "dice", "document", "game", "live_photo"),
    *("location", "paid_media", "photo", "poll", "rich_message", "sticker", "story", "venue"),
    *("video", "video_note"),
}

log = logging.getLogger(__name__)


class GetRawUpdates(TelegramMethod[list[dict[str, Any]]]):
    """aiogram's own fails on a whole batch if it cannot read one update, and so for ever."""

    __returning__ = list[dict[str, Any]]
    __api_method__ = "getUpdates"

    offset: int | None
    timeout: int = POLL_SECONDS
    allowed_updates: list[str] = UPDATES


class Telegram:
    name = NAME
    listens_alone = True  # Telegram allows one poller, and a webhook needs registering once

    def __init__(self, service: "Service") -> None:
        token, api = _token(), _url("TELEGRAM_API_URL")
        self._service, self._secret = service, _secret(token)
        self._webhook = _webhook_url(must_be_https=not api)
        server = TelegramAPIServer.from_base(api) if api else PRODUCTION
        self._bot = Bot(token, AiohttpSession(api=server))
        self._answering: set[asyncio.Task[None]] = set()

    def routes(self) -> Sequence[Route]:
        route = Route(PATH, self._take_posted, methods=["POST"], max_body_size=LARGEST_WEBHOOK)
        return [route] if self._webhook else []

    async def listen(self) -> None:
        try:
            me = await self._bot.me()
            facts = {"bot": me.username, "privacy_mode": not me.can_read_all_group_messages}
            log.info("telegram", extra={"facts": facts})
            await (self._register(self._webhook) if self._webhook else self._poll())
        except exceptions.AiogramError as error:
            if isinstance(error, exceptions.TelegramRetryAfter):
                await asyncio.sleep(error.retry_after)
            raise ChinwagError(_explained(error)) from None

    def parts(self, reply: Reply, keys: Sequence[str]) -> Sequence[Any]:
        texts = split(reply.text, LONGEST_TEXT, lambda text: len(text.encode(UTF16)) // 2)
        parts: list[dict[str, Any]] = [{"text": text} for text in texts]
        parts += [{"photo": reply.image}] if reply.image else []
        rows = [
            [{"text": button.title.strip() or button.payload, "callback_data": key}]
            for button, key in zip(reply.buttons, keys, strict=True)
        ]
        for at in range(0, len(rows), MOST_BUTTONS):
            if at or not parts:
                parts.append({"text": ABOVE_BUTTONS})
            parts[-1]["reply_markup"] = {"inline_keyboard": rows[at : at + MOST_BUTTONS]}
        return parts

    async def send(self, address: Address, part: Any) -> None:
        try:
            await self._send(_destination(address), part)
        except exceptions.TelegramMigrateToChat as moved:  # its messages have new ids too
            await self.send({"chat": moved.migrate_to_chat_id}, part)
        except exceptions.TelegramRetryAfter as error:
            raise LaterError(error.retry_after) from None
        except (exceptions.TelegramBadRequest, exceptions.TelegramForbiddenError) as error:
            raise UndeliverableError(error.message) from None
        except exceptions.ClientDecodeError as error:
            if not (isinstance(error.data, dict) and error.data.get("ok")):  # else it has arrived
                raise

    async def fetch(self, reference: str) -> bytes:
        try:
            path = (await self._bot.get_file(reference)).file_path or ""
        except exceptions.TelegramBadRequest as error:  # as for a file over 20 MB
            raise UndeliverableError(error.message) from None
        url = self._bot.session.api.file_url(self._bot.token, path)
        async with aclosing(self._bot.session.stream_content(url)) as chunks:
            return await within_limit(chunks)

    async def close(self) -> None:
        for task in self._answering:
            task.cancel()
        await asyncio.gather(*self._answering, return_exceptions=True)
        await self._bot.session.close()

    async def _send(self, destination: dict[str, Any], part: dict[str, Any]) -> None:
        if "photo" in part:
            with suppress(
                exceptions.TelegramBadRequest,
                exceptions.TelegramNetworkError,
                exceptions.TelegramServerError,
            ):
                await self._bot(SendPhoto(**destination, **part), PHOTO_SECONDS)
                return
            # A link, since to go on trying the picture would hold up the rest of the reply.
            part = {"text": part["photo"], "reply_markup": part.get("reply_markup")}
        await self._bot(SendMessage(**destination, **part))

    async def _register(self, url: str) -> None:
        # Over several connections, a chat's messages could overtake each other.
        await self._bot.set_webhook(
            url, secret_token=self._secret, allowed_updates=UPDATES, max_connections=1
        )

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
        if not hmac.compare_digest(secret.encode(), self._secret.encode()):
            raise HTTPException(401, "The webhook's secret is missing or wrong.")
        try:
            await self._take(await request.body())
        except exceptions.AiogramError as error:  # from asking for the bot's own name
            raise BusyError(_explained(error)) from None
        return Response()

    async def _take(self, sent: dict[str, Any] | bytes) -> None:
        """What cannot be read is skipped: to refuse it would hold up everybody's messages."""
        me = await self._bot.me()
        try:
            update = Update.model_validate(from_json(sent) if isinstance(sent, bytes) else sent)
            text = _words(update.message, me) if update.message else None
        except ValueError:
            log.warning("An update from Telegram could not be read, and was skipped.")
            return
        if update.callback_query:
            await self._take_press(update.callback_query)
        elif update.message and text is not None:
            await self._take_message(update.message, text, f"update {update.update_id}")

    async def _take_message(self, message: Message, text: str, id: str) -> None:
        if (sender := _sender(message)) is None:
            return
        address = _address(message, asked=message)
        conversation = _conversation(address, sender)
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
        elif message.content_type in NOT_TEXT:
            id = f"album {message.media_group_id}" if message.media_group_id else id
            await self._service.tell(conversation, "text_only", id, address)

    async def _take_press(self, query: CallbackQuery) -> None:
        if query.message and query.data:
            if isinstance(query.message, Message):
                address = _address(query.message, asked=query.message.reply_to_message)
            else:  # it was deleted, or is too old for Telegram to show
                address = {"channel": NAME, "chat": query.message.chat.id}
            conversation = _conversation(address, query.from_user.id)
            await self._service.press(conversation, query.data, query.id, address)
        self._answering.add(task := asyncio.create_task(self._stop_spinner(query)))
        task.add_done_callback(self._answering.discard)

    async def _stop_spinner(self, query: CallbackQuery) -> None:
        with suppress(exceptions.AiogramError):  # a late answer is refused, and nothing is lost
            await self._bot.answer_callback_query(query.id)


def _words(message: Message, me: User) -> str | None:
    """The text without the bot's name, or None if the message is not for the bot."""
    text = message.text or message.caption or ""
    entities = message.entities or message.caption_entities or []
    names = [entity for entity in entities if _names(me, entity, text)]
    if not (names or message.chat.type == "private" or _is_implied(me, message)):
        return None
    for name in sorted(names, key=lambda name: -name.offset):
        units, start, end = text.encode(UTF16), 2 * name.offset, 2 * (name.offset + name.length)
        before, after = units[:start].decode(UTF16), units[end:].decode(UTF16)
        if name.type == "bot_command":
            text = before + name.extract_from(text).partition("@")[0] + after
        else:
            text = before.rstrip(" ,") + after if before.strip() else after.lstrip(",:")
    return text.strip()


def _names(me: User, entity: MessageEntity, text: str) -> bool:
    if entity.type in ("mention", "bot_command"):
        return entity.extract_from(text).lower().endswith(f"@{me.username}".lower())
    return bool(entity.user and entity.user.id == me.id)


def _is_implied(me: User, message: Message) -> bool:
    """Every message in a topic counts as a reply to the topic's first, which may be the bot's."""
    earlier = message.reply_to_message
    if earlier and earlier.from_user and not earlier.forum_topic_created:
        return earlier.from_user.id == me.id
    return message.text in COMMANDS


def _sender(message: Message) -> int | None:
    """Every anonymous admin and every channel has the same made-up bot as its `from_user`."""
    if message.sender_chat:
        return None if message.is_automatic_forward else message.sender_chat.id
    return message.from_user.id if message.from_user and not message.from_user.is_bot else None


def _address(message: Message, asked: Message | None) -> Address:
    address: Address = {"channel": NAME, "chat": message.chat.id}
    if message.is_topic_message:  # a mere chain of replies has a thread id too
        address["topic"] = message.message_thread_id
    if asked and message.chat.type != "private":
        address["reply_to"] = asked.message_id
    return address


def _conversation(address: Address, sender: int) -> str:
    return ":".join(str(id) for id in (NAME, address["chat"], address.get("topic"), sender) if id)


def _destination(address: Address) -> dict[str, Any]:
    destination = {"chat_id": address["chat"], "message_thread_id": address.get("topic")}
    if asked := address.get("reply_to"):
        destination["reply_parameters"] = {"message_id": asked, "allow_sending_without_reply": True}
    return destination


def _explained(error: exceptions.AiogramError) -> str:
    """The client's own words can hold the URL, and so the token."""
    match error:
        case exceptions.TelegramUnauthorizedError() | exceptions.TelegramNotFound():
            return "Telegram refuses TELEGRAM_BOT_TOKEN. Copy it again from @BotFather."
        case exceptions.TelegramConflictError() if "webhook" in error.message.lower():
            return (
                "This bot has a webhook, so it cannot be polled. Set TELEGRAM_WEBHOOK_URL, or "
                "remove the webhook with the Bot API's deleteWebhook."
            )
        case exceptions.TelegramConflictError():
            return "Another program polls with this token. Stop it, or give each its own bot."
        case exceptions.TelegramBadRequest() if "webhook" in error.message.lower():
            return f"Telegram refuses TELEGRAM_WEBHOOK_URL: {error.message}."
        case exceptions.TelegramRetryAfter():
            return f"Telegram asked for a pause of {error.retry_after} s."
    return f"Telegram cannot be reached, or is not answering properly ({type(error).__name__})."


def _setting(name: str) -> str:
    return os.environ.get(name, "").strip()


def _token() -> str:
    if not re.fullmatch(r"[0-9]+:[A-Za-z0-9_-]+", token := _setting("TELEGRAM_BOT_TOKEN")):
        raise ConfigError(
            "TELEGRAM_BOT_TOKEN is not a bot's token. Copy all of it from @BotFather: "
            "it is a number, a colon and then letters."
        )
    return token


def _secret(token: str) -> str:
    """The same in every worker, whether or not one is set."""
    secret = _setting("TELEGRAM_WEBHOOK_SECRET")
    if not re.fullmatch(r"[A-Za-z0-9_-]{0,256}", secret):
        raise ConfigError(
            "TELEGRAM_WEBHOOK_SECRET must be at most 256 of A-Z, a-z, 0-9, _ and -. "
            "Unset it to have one made from the token."
        )
    return secret or hmac.new(token.encode(), b"chinwag webhook", "sha256").hexdigest()


def _url(name: str) -> str | None:
    try:
        return str(HttpUrl(url)) if (url := _setting(name)) else None
    except ValueError:
        raise ConfigError(f"{name} is not a URL. Give all of it, from https:// on.") from None


def _webhook_url(must_be_https: bool) -> str | None:
    """A Bot API server of one's own takes plain HTTP too."""
    url = _url("TELEGRAM_WEBHOOK_URL")
    if url and (HttpUrl(url).path == "/" or (must_be_https and not url.startswith("https:"))):
        raise ConfigError(
            f"TELEGRAM_WEBHOOK_URL must be the public HTTPS address of {PATH}, "
            f"such as https://bot.example.com{PATH}."
        )
    return url
