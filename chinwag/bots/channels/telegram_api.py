"""Calls to Telegram's Bot API, its settings, and what each of its errors means."""

import hmac
import logging
import re
from contextlib import aclosing, suppress
from typing import Any

from aiogram import Bot, exceptions, methods
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import PRODUCTION, TelegramAPIServer
from pydantic import HttpUrl

from chinwag.bots.channels import LaterError, UndeliverableError, require_own_chat, setting
from chinwag.bots.channels.payloads import Json
from chinwag.bots.serving.fetching import within_limit
from chinwag.errors import ConfigError
from chinwag.records import Address

PATH = "/webhooks/telegram"
UPDATES = ["message", "callback_query"]
POLL_SECONDS, PHOTO_SECONDS = 25, 20

log = logging.getLogger(__name__)


class GetRawUpdates(methods.TelegramMethod[list[dict[str, Any]]]):
    """aiogram's own fails on a whole batch if it cannot read one update, and so for ever."""

    __returning__ = list[dict[str, Any]]
    __api_method__ = "getUpdates"

    offset: int | None
    timeout: int = POLL_SECONDS
    allowed_updates: list[str] = UPDATES


class TelegramApi:
    def __init__(self) -> None:
        token, root = _token(), _url("TELEGRAM_API_URL")
        self.secret, self.webhook = _secret(token), _webhook_url(must_be_https=not root)
        server = TelegramAPIServer.from_base(root) if root else PRODUCTION
        self.bot = Bot(token, AiohttpSession(api=server))

    async def register(self, url: str) -> None:
        # Over several connections, a chat's messages could overtake each other.
        await self.bot.set_webhook(
            url, secret_token=self.secret, allowed_updates=UPDATES, max_connections=1
        )

    async def send(self, address: Address, part: Json) -> None:
        try:
            await (self._call if "method" in part else self._send)(_destination(address), part)
        except exceptions.TelegramMigrateToChat as moved:  # its messages have new ids too
            await self.send({"chat": moved.migrate_to_chat_id}, part)
        except exceptions.TelegramRetryAfter as error:
            raise LaterError(error.retry_after) from None
        except (exceptions.TelegramBadRequest, exceptions.TelegramForbiddenError) as error:
            raise UndeliverableError(error.message) from None
        except exceptions.ClientDecodeError as error:
            if not (isinstance(error.data, dict) and error.data.get("ok")):  # else it has arrived
                raise

    async def download(self, reference: str) -> bytes:
        try:
            path = (await self.bot.get_file(reference)).file_path or ""
        except exceptions.TelegramBadRequest as error:  # as for a file over 20 MB
            raise UndeliverableError(error.message) from None
        url = self.bot.session.api.file_url(self.bot.token, path)
        async with aclosing(self.bot.session.stream_content(url)) as chunks:
            return await within_limit(chunks)

    async def _send(self, destination: Json, part: Json) -> None:
        if "photo" in part:
            with suppress(
                exceptions.TelegramBadRequest,
                exceptions.TelegramNetworkError,
                exceptions.TelegramServerError,
            ):
                await self.bot(methods.SendPhoto(**destination, **part), PHOTO_SECONDS)
                return
            # A link, since to go on trying the picture would hold up the rest of the reply.
            part = {"text": part["photo"], "reply_markup": part.get("reply_markup")}
        await self.bot(methods.SendMessage(**destination, **part))

    async def _call(self, destination: Json, part: Json) -> None:
        """A payload's fields are not validated here: Telegram is the judge of them."""
        require_own_chat(part["fields"].get("chat_id"), destination["chat_id"])
        method, given = getattr(methods, part["method"]), part["fields"] | destination
        fields = {name: value for name, value in given.items() if name in method.model_fields}
        try:
            await self.bot(method.model_construct(**fields))
        except exceptions.TelegramBadRequest as error:
            if not (fields.pop("parse_mode", None) and "parse" in error.message):
                raise
            log.warning("Telegram cannot read a payload's markup, so it goes as plain text.")
            await self.bot(method.model_construct(**fields))


def _destination(address: Address) -> Json:
    destination = {"chat_id": address["chat"], "message_thread_id": address.get("topic")}
    if asked := address.get("reply_to"):
        destination["reply_parameters"] = {"message_id": asked, "allow_sending_without_reply": True}
    return destination


def explained(error: exceptions.AiogramError) -> str:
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


def _token() -> str:
    if not re.fullmatch(r"[0-9]+:[A-Za-z0-9_-]+", token := setting("TELEGRAM_BOT_TOKEN")):
        raise ConfigError(
            "TELEGRAM_BOT_TOKEN is not a bot's token. Copy all of it from @BotFather: "
            "it is a number, a colon and then letters."
        )
    return token


def _secret(token: str) -> str:
    """The same in every worker, whether or not one is set."""
    secret = setting("TELEGRAM_WEBHOOK_SECRET")
    if not re.fullmatch(r"[A-Za-z0-9_-]{0,256}", secret):
        raise ConfigError(
            "TELEGRAM_WEBHOOK_SECRET must be at most 256 of A-Z, a-z, 0-9, _ and -. "
            "Unset it to have one made from the token."
        )
    return secret or hmac.new(token.encode(), b"chinwag webhook", "sha256").hexdigest()


def _url(name: str) -> str | None:
    try:
        return str(HttpUrl(url)) if (url := setting(name)) else None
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
