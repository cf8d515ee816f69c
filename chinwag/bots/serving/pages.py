"""The chat page, its widget, the inspector and the API's reference, with no CDN."""

import mimetypes
from collections.abc import Awaitable, Callable
from pathlib import Path

from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from chinwag.bots.serving.access import Access

FOLDER = Path(__file__).parent
POLICY = "default-src 'self'; img-src * data:; base-uri 'none'; form-action 'none'"
HEADERS = {"Referrer-Policy": "no-referrer", "Cache-Control": "no-cache"}


class FreshFiles(StaticFiles):
    """Else a browser may run last release's modules with this release's."""

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers.update(HEADERS)
        return response


def page_routes(access: Access) -> list[BaseRoute]:
    mimetypes.add_type("text/javascript", ".js")  # Windows may say text/plain, which no module is

    async def inspector(request: Request) -> Response:
        """The page holds no data. Sent with a 401, it asks for the token."""
        refusal = None if access.is_trusted(request) else access.refusal()
        policy = {"Content-Security-Policy": f"{POLICY}; frame-ancestors 'none'"}
        headers = {**HEADERS, **policy, **((refusal and refusal.headers) or {})}
        return FileResponse(FOLDER / "html/inspector.html", 401 if refusal else 200, headers)

    return [
        Route("/", _file("html/chat.html")),
        Route("/docs", _file("html/docs.html")),
        Route("/widget.js", _file("static/widget.js")),
        Route("/inspector", inspector),
        Mount("/static", FreshFiles(directory=FOLDER / "static")),
    ]


def _file(name: str) -> Callable[[Request], Awaitable[Response]]:
    async def serve(_: Request) -> Response:
        return FileResponse(FOLDER / name, headers=HEADERS | {"Content-Security-Policy": POLICY})

    return serve
