"""Calls to Slack's Web API, and what each of its errors means."""

import logging
import re
from collections.abc import Awaitable
from typing import Any

from aiohttp import ClientError, ClientSession
from slack_sdk.errors import SlackApiError
from slack_sdk.web.async_client import AsyncWebClient
from slack_sdk.web.async_slack_response import AsyncSlackResponse
from yarl import URL

from chinwag.bots.channels import LaterError, UndeliverableError, require_own_chat, setting
from chinwag.bots.serving.fetching import within_limit
from chinwag.errors import ChinwagError, ConfigError

BOT_TOKEN, APP_TOKEN = "SLACK_BOT_TOKEN", "SLACK_APP_TOKEN"
TOKENS = {
    BOT_TOKEN: ("xoxb-", "the Bot User OAuth Token (scope chat:write) from OAuth & Permissions"),
    APP_TOKEN: ("xapp-", "an App-Level Token (scope connections:write) from Basic Information"),
}
BAD_TOKEN = re.compile(r".*token.*|invalid_auth|not_authed|account_inactive|missing_scope")
PASSING = {"internal_error", "fatal_error", "service_unavailable", "request_timeout"}
PASSING |= {"ratelimited", "rate_limited", "team_added_to_org", "org_login_required"}
# A reply can quote a user, whose words must not format, notify or fetch anything.
AS_WRITTEN: dict[str, Any] = dict.fromkeys(
    ("mrkdwn", "link_names", "unfurl_links", "unfurl_media"), False
)

log = logging.getLogger(__name__)


class SlackDownError(ChinwagError):
    """Slack cannot be reached, or has a fault of its own."""


class SlackApi:
    def __init__(self) -> None:
        root = setting("SLACK_API_URL") or AsyncWebClient.BASE_URL
        if not re.fullmatch(r"https?://[^/\s]\S*", root):
            raise ConfigError(f"SLACK_API_URL must be a URL such as {AsyncWebClient.BASE_URL}")
        self.app_token = _token(APP_TOKEN) if setting(APP_TOKEN) else ""
        # The outbox does the retrying, and keeps the order meanwhile.
        self.client = AsyncWebClient(_token(BOT_TOKEN), root.rstrip("/") + "/", retry_handlers=[])

    async def identity(self) -> AsyncSlackResponse:
        return await _explained(self.client.auth_test(), BOT_TOKEN)

    async def socket_url(self) -> str:
        opening = self.client.apps_connections_open(app_token=self.app_token)
        return str((await _explained(opening, APP_TOKEN))["url"])

    async def post(self, to: str, thread: str | None, message: dict[str, Any]) -> None:
        require_own_chat(message.get("channel"), to)
        arguments: dict[str, Any] = AS_WRITTEN | message | {"channel": to, "thread_ts": thread}
        try:
            await _explained(self.client.chat_postMessage(**arguments), BOT_TOKEN)
        except UndeliverableError as error:
            if not message.keys() >= {"blocks", "text"} or "blocks" not in str(error):
                raise
            log.warning("%s, so the message goes as text.", error)
            await self.post(to, thread, {"text": message["text"]})

    async def download(self, url: str) -> bytes:
        """Anybody can share a file that lives elsewhere, and the token goes only to Slack."""
        api, file = URL(self.client.base_url), URL(url)
        hosts = (api.host, f"files.{api.host}")
        if file.host not in hosts or (file.scheme, file.port) != (api.scheme, api.port):
            raise UndeliverableError("it is not on Slack's file host")
        token = {"Authorization": f"Bearer {self.client.token}"}
        async with (
            ClientSession(headers=token, proxy=self.client.proxy) as session,
            session.get(file, allow_redirects=False) as response,
        ):
            if response.status == 429 or response.status >= 500:
                raise SlackDownError(f"Slack answered {response.status}.")
            if response.status != 200 or response.content_type == "text/html":  # its sign-in page
                raise UndeliverableError("Slack refused. The app needs the scope files:read")
            return await within_limit(response.content.iter_any())


def _token(variable: str) -> str:
    (prefix, which), token = TOKENS[variable], setting(variable)
    if not re.fullmatch(rf"{prefix}[!-~]+", token):
        raise ConfigError(f"{variable} must be one word that begins with {prefix}. Copy {which}.")
    return token


async def _explained(call: Awaitable[AsyncSlackResponse], variable: str) -> AsyncSlackResponse:
    """The client's own errors quote the response, which can quote a message."""
    try:
        return await call
    except (ClientError, TimeoutError) as error:
        raise SlackDownError(f"Slack cannot be reached ({type(error).__name__}).") from None
    except SlackApiError as error:
        raise _meaning(error.response, variable) from None


def _meaning(response: object, variable: str) -> Exception:
    if not isinstance(response, AsyncSlackResponse):
        return SlackDownError("Slack's answer cannot be read.")
    if response.status_code == 429:
        wait = response.headers.get("Retry-After", "")
        return LaterError(max(1, int(wait)) if wait.isdecimal() else 1)
    code = str(response.data.get("error", "")) if isinstance(response.data, dict) else ""
    if not code or code in PASSING or response.status_code >= 500:
        return SlackDownError(f"Slack answered {code or response.status_code}.")
    if BAD_TOKEN.fullmatch(code):
        return ConfigError(f"Slack refuses {variable} ({code}). Copy {TOKENS[variable][1]}.")
    return UndeliverableError(f"Slack answered {code}")
