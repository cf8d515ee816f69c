"""One HTTP exchange. Addresses and bodies may hold secrets, so no error or log line has them."""

import json
import logging
import os
import re
from collections.abc import Mapping
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, Any

from chinwag.errors import ConfigError
from chinwag.skills.task.actions.results import ActionError, UnsentError

if TYPE_CHECKING:
    from ssl import SSLContext

    import httpx

MAX_RESPONSE_BYTES = 1_000_000
PERHAPS_DONE = (303, 502, 504)  # "see the result elsewhere", or a gateway that lost the answer
VARIABLE = re.compile(r"\$\{(\w+)\}")
ORIGIN = re.compile(r"(?i)https?://([^/?#\\{}\s]*@)?([\w.-]+|\[[\da-f:]+\])(:\d{1,5})?([/?#]|$)")

_exchanging = ContextVar("exchanging", default=False)
logging.getLogger("httpx").addFilter(lambda _: not _exchanging.get())  # it logs every address


@dataclass(frozen=True)
class Response:
    status: int
    json: Any  # None if the body is something else

    def content(self) -> Any:
        if self.status in PERHAPS_DONE:
            raise TimeoutError(f"the server answered {self.status}")
        if not 200 <= self.status < 300:
            raise ActionError(f"the server answered {self.status}")
        return self.json


def variables(text: str, where: str) -> dict[str, str]:
    """The environment variables that `text` names."""
    names = VARIABLE.findall(text)
    if unset := [name for name in names if name not in os.environ]:
        raise ConfigError(f"{where} needs an environment variable. Run: export {unset[0]}=...")
    return {name: os.environ[name] for name in names}


def expanded(text: str, where: str) -> str:
    values = variables(text, where)
    return VARIABLE.sub(lambda found: values[found[1]], text)


def checked_url(url: str, where: str) -> str:
    """The address with its environment variables filled in."""
    if not ORIGIN.match(url := expanded(url, where)):
        raise ConfigError(
            f"{where} must start with http:// or https:// and a host, with no {{slot}} in the host."
        )
    return url


async def exchange(
    method: str, url: str, timeout: float, headers: Mapping[str, str] = {}, body: Any = None
) -> Response:
    """Raises `ActionError` if nothing was sent, and `TimeoutError` if the outcome is unknown."""
    import httpx

    unsent = (
        httpx.ConnectError, httpx.ConnectTimeout, httpx.ProxyError,
        httpx.InvalidURL, httpx.LocalProtocolError, httpx.UnsupportedProtocol,
    )  # fmt: skip
    limits = httpx.Timeout(timeout, connect=timeout / 2)  # while it is still known to be unsent
    encoded = [(name.encode(), value.encode()) for name, value in headers.items()]
    token = _exchanging.set(True)
    try:
        async with (
            httpx.AsyncClient(verify=_certificates(), timeout=limits) as client,
            client.stream(method, url, headers=encoded, json=body) as response,
        ):
            return Response(response.status_code, await _read(response))
    except unsent as error:
        raise UnsentError(f"the request was not sent ({type(error).__name__})") from None
    except httpx.HTTPError as error:
        raise TimeoutError(f"the request got no whole answer ({type(error).__name__})") from None
    finally:
        _exchanging.reset(token)


async def _read(response: "httpx.Response") -> Any:
    body = bytearray()
    async for chunk in response.aiter_bytes():
        body += chunk
        if len(body) > MAX_RESPONSE_BYTES:
            if response.is_success:  # so it must not be run again
                raise TimeoutError(f"the answer is longer than {MAX_RESPONSE_BYTES:,} bytes")
            return None
    try:
        return json.loads(body)
    except (ValueError, RecursionError):
        return None


@cache
def _certificates() -> "SSLContext":
    """Reading them takes longer than a call to a nearby server."""
    import httpx

    return httpx.create_ssl_context()
