"""Runs a bot's workers on uvicorn."""

import gc
import multiprocessing
import os
import signal
import socket
import sys
import threading
from functools import partial
from tempfile import TemporaryDirectory
from typing import Any

import uvicorn
from starlette.applications import Starlette
from uvicorn.supervisors import Multiprocess

from chinwag.bots.serving import metrics
from chinwag.bots.serving.access import is_loopback
from chinwag.bots.serving.app import Settings, application, service_for
from chinwag.bots.serving.logs import log_as_json
from chinwag.bots.serving.service import Service
from chinwag.errors import InputError

FINISH_SECONDS = 30
IDLE_SECONDS = 75  # longer than a proxy keeps its own idle connections
BACKLOG = 2048


class _Workers(Multiprocess):
    def terminate_all(self) -> None:
        """So that a proxy's next request is refused, and not left hanging."""
        for listener in self.sockets:
            listener.close()
        super().terminate_all()


def serve(settings: Settings) -> None:
    """The bot is loaded here first, so that its mistakes are told once and in plain words."""
    with _bound(settings.host, settings.port) as listener:
        service = service_for(settings)
        listener.listen(BACKLOG)
        _announce(service, settings, listener.getsockname()[1])
        if settings.workers == 1:
            uvicorn.Server(_config(partial(_worker, settings, service), 1)).run([listener])
            return
        service.agent.close()
        log_as_json(settings.log_text)
        with TemporaryDirectory(prefix="chinwag-metrics-") as folder:
            os.environ[metrics.SHARED_FOLDER] = folder
            _Workers(_config(partial(_worker, settings), settings.workers), [listener]).run()


def _worker(settings: Settings, service: Service | None = None) -> Starlette:
    log_as_json(settings.log_text)
    if parent := multiprocessing.parent_process():
        threading.Thread(target=_stop_with, args=[parent], daemon=True).start()
    app = application(service or service_for(settings), settings)
    gc.freeze()  # the models and tables live for ever, and need not be looked at again
    return app


def _stop_with(parent: multiprocessing.process.BaseProcess) -> None:
    """Else the workers of a parent that was killed would keep its port."""
    parent.join()
    signal.raise_signal(signal.SIGTERM)


def _config(factory: Any, workers: int) -> uvicorn.Config:
    return uvicorn.Config(
        factory,
        factory=True,
        workers=workers,
        ws="none",
        lifespan="on",
        log_config=None,
        access_log=False,
        server_header=False,
        headers=[("X-Content-Type-Options", "nosniff")],
        backlog=BACKLOG,
        timeout_keep_alive=IDLE_SECONDS,
        timeout_graceful_shutdown=FINISH_SECONDS,
        timeout_worker_healthcheck=60,
    )


def _bound(host: str, port: int) -> socket.socket:
    try:
        family, kind, protocol, _, address = socket.getaddrinfo(
            host, port, type=socket.SOCK_STREAM
        )[0]
        listener = socket.socket(family, kind, protocol)
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind(address)
    except (OSError, UnicodeError) as error:
        cause = getattr(error, "strerror", None) or "that is no host name"
        raise InputError(
            f"Cannot listen on {host}:{port}: {cause}. Choose another --host or --port."
        ) from None
    return listener


def _announce(service: Service, settings: Settings, port: int) -> None:
    host = "localhost" if settings.host in ("0.0.0.0", "::") else settings.host
    root = f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
    is_open = os.environ.get("CHINWAG_TOKEN", "").strip() or is_loopback(settings.host)
    lines = [
        f"{service.bot.name} is at {root}/",
        f"  inspector  {root}/inspector"
        if is_open
        else "  Set CHINWAG_TOKEN for /v1 and the inspector.",
        f"  API        {root}/docs",
        *(f"  channel    {name}" for name in service.channels),
    ]
    print("\n".join(lines), file=sys.stdout, flush=True)
