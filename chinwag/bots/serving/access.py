"""Who may do what. The author's back end is trusted; anybody else is a visitor."""

import hmac
from collections.abc import Sequence
from ipaddress import ip_address

from starlette.exceptions import HTTPException
from starlette.requests import Request

from chinwag.bots.serving.admission import Rate

FORWARDING = ("forwarded", "x-forwarded-for", "x-forwarded-host", "x-real-ip", "via")
OWN_PAGE = (None, "same-origin", "none")
NEEDS_TOKEN = "This needs the server's token, as `Authorization: Bearer ...`."
ONLY_LOCAL = (
    "Without a token this is open only to programs on the server's own machine, and only while it "
    "listens on loopback. Start it with CHINWAG_TOKEN set, and send `Authorization: Bearer ...`."
)


def is_loopback(host: str) -> bool:
    try:
        return host.lower() == "localhost" or ip_address(host).is_loopback
    except ValueError:
        return False


def bearer(request: Request) -> str:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


def client_of(request: Request) -> str:
    return request.client.host if request.client else ""


class Access:
    def __init__(self, token: str, host: str, origins: Sequence[str]) -> None:
        self._token, self._is_local, self.origins = token, is_loopback(host), origins
        self.has_token, self._rate = bool(token), Rate(burst=600, a_minute=3000)

    def is_token(self, given: str, encoding: str = "utf-8") -> bool:
        return self.has_token and hmac.compare_digest(given.encode(encoding), self._token.encode())

    def is_trusted(self, request: Request) -> bool:
        if self._token:
            return self.is_token(bearer(request), "latin-1")
        return self._is_local and _is_direct(request) and _is_from_own_page(request)

    def require_trust(self, request: Request) -> None:
        if not self.is_trusted(request):
            raise self.refusal()

    def refusal(self) -> HTTPException:
        why = NEEDS_TOKEN if self._token else ONLY_LOCAL
        return HTTPException(401, why, {"WWW-Authenticate": "Bearer"})

    def admit_visitor(self, request: Request) -> None:
        is_listed = {"*", request.headers.get("origin")}.intersection(self.origins)
        if not (is_listed or _is_from_own_page(request)):
            raise HTTPException(403, "Another site's page may call this only if --cors names it.")
        self._rate.spend(client_of(request))


def _is_direct(request: Request) -> bool:
    """Not through a proxy, and not by a name that somebody has pointed at this machine.

    A proxy that adds no header, as nginx by default, gives itself away by speaking HTTP/1.0.
    """
    is_forwarded = any(name in request.headers for name in FORWARDING)
    name = request.headers.get("host", "")
    host = name[1:].partition("]")[0] if name.startswith("[") else name.partition(":")[0]
    return is_loopback(host) and not is_forwarded and request.scope["http_version"] != "1.0"


def _is_from_own_page(request: Request) -> bool:
    """Or from no page at all. Browsers send `Sec-Fetch-Site` only over HTTPS and to loopback."""
    site, origin = request.headers.get("sec-fetch-site"), request.headers.get("origin")
    if site or origin is None:
        return site in OWN_PAGE
    return origin.partition("://")[2] == request.headers.get("host")
