"""One worker's web application: every front end's routes, and what each error becomes."""

import logging
import os
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from http import HTTPStatus
from typing import Any

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.cors import CORSMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from chinwag.agent.agent import Agent
from chinwag.agent.repeating import ReusedIdError
from chinwag.agent.store import SqlStore
from chinwag.agent.store.database import ConflictError
from chinwag.agent.voicing import ears_of
from chinwag.bots.channels import LARGEST_WEBHOOK
from chinwag.bots.serving import metrics
from chinwag.bots.serving.access import Access
from chinwag.bots.serving.api import Api
from chinwag.bots.serving.monitoring import Monitoring
from chinwag.bots.serving.operations import Operation, openapi
from chinwag.bots.serving.pages import page_routes
from chinwag.bots.serving.rasa_rest import RasaRest
from chinwag.bots.serving.service import Service
from chinwag.bots.serving.upkeep import running
from chinwag.bots.serving.visitors import Visitors
from chinwag.errors import BusyError, ConfigError, InputError, StoreError
from chinwag.models.runtime import Runtime

RASAS_PATHS = ("/conversations/", "/model/", "/domain", "/status")
TRY_SOON = {"Retry-After": "2"}
STORE_IS_DOWN = "The bot cannot reach its store. Nothing is lost: try again in a moment."

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Settings:
    bot: str
    host: str
    port: int
    store: str | None = None
    workers: int = 1
    origins: tuple[str, ...] = ()
    log_text: bool = False
    now: datetime | None = None


def service_for(settings: Settings) -> Service:
    Runtime.serves_many = True
    agent = Agent.load(settings.bot, store=settings.store, now=settings.now)
    if not isinstance(store := agent.store, SqlStore):
        raise ConfigError(
            f"{agent.bot.file}: `serve` needs a store with a queue, which a plug-in does not "
            "have. Add --store with an SQLite or PostgreSQL URL."
        )
    for variable, value in agent.bot.rasa.settings.variables.items() if agent.bot.rasa else ():
        os.environ.setdefault(variable, value)  # from credentials.yml
    if agent.bot.voice.enabled:
        ears_of(agent.bot)
    is_shared = store.database.is_postgres or settings.workers > 1
    if settings.workers > 1 and not (store.database.is_postgres or store.database.file):
        raise InputError("Workers cannot share a store in memory. Give --store a file.")
    return Service(agent, store, is_shared)


def application(service: Service, settings: Settings) -> Starlette:
    access = Access(os.environ.get("CHINWAG_TOKEN", "").strip(), settings.host, settings.origins)
    fronts: list[Any] = [front(service, access) for front in (Api, Visitors, RasaRest, Monitoring)]
    if service.bot.rasa:
        from chinwag.bots.serving.rasa_api import RasaApi

        fronts.append(RasaApi(service, access))
    operations: list[Operation] = [each for front in fronts for each in front.operations()]
    specification = cache(lambda: openapi(operations))
    webhooks = [route for channel in service.channels.values() for route in channel.routes()]
    # Where Rasa has them, so that a Slack app and a Telegram bot need no new address.
    webhooks += [
        Route(f"{one.path}/webhook", one.endpoint, methods=["POST"], max_body_size=LARGEST_WEBHOOK)
        for one in webhooks
        if service.bot.rasa
    ]
    cors = Middleware(
        CORSMiddleware,
        allow_origins=settings.origins,
        allow_methods=["GET", "POST"],
        allow_headers=["*"],
    )
    return Starlette(
        routes=[
            *(operation.route() for operation in operations),
            Route("/openapi.json", lambda _: JSONResponse(specification())),
            *webhooks,
            *page_routes(access),
        ],
        middleware=[cors] * bool(settings.origins),
        exception_handlers=dict.fromkeys(
            (HTTPException, InputError, BusyError, StoreError, ClientDisconnect, 500), _refusal
        ),
        lifespan=lambda _: running(service),
    )


async def _refusal(request: Request, error: Exception) -> Response:
    match error:
        case HTTPException():
            status, text, headers = error.status_code, error.detail, error.headers
        case ReusedIdError() | ConflictError():
            status, text, headers = 409, str(error), None
        case InputError() | ClientDisconnect():
            status, text, headers = 400, str(error), None
        case BusyError():
            status, text, headers = 429 if error.is_own else 503, str(error), TRY_SOON
        case StoreError():  # its own words name a file or a host
            log.error("%s", error)
            status, text, headers = 503, STORE_IS_DOWN, TRY_SOON
        case _:  # the server logs it
            status, text, headers = 500, "Something went wrong in the bot. See its log.", None
    metrics.REFUSALS.labels(status).inc()
    as_rasa = {
        "status": "failure",
        "message": text,
        "reason": HTTPStatus(status).phrase,
        "code": status,
    }
    is_rasas = request.url.path.startswith(RASAS_PATHS)
    return JSONResponse({"error": text} | (as_rasa if is_rasas else {}), status, headers)
