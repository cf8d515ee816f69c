"""`/health` and `/metrics`."""

import asyncio

from prometheus_client import CONTENT_TYPE_LATEST
from starlette.responses import Response

from chinwag.bots.serving import metrics
from chinwag.bots.serving.access import Access
from chinwag.bots.serving.operations import Operation
from chinwag.bots.serving.service import Service
from chinwag.errors import StoreError

HEALTH_SECONDS = 3


class Monitoring:
    def __init__(self, service: Service, access: Access) -> None:
        self._service, self._access = service, access
        self._probe: asyncio.Future[None] | None = None

    def operations(self) -> list[Operation]:
        return [
            Operation("GET", "/health", self.check_health),
            Operation("GET", "/metrics", self.read_metrics, self._access.require_trust, "token"),
        ]

    async def check_health(self) -> dict[str, str]:
        """Check that the bot is ready.

        503 while its store cannot be written to."""
        if not self._probe or self._probe.done():  # however many ask, the store is asked once
            self._probe = asyncio.ensure_future(asyncio.to_thread(self._service.store.probe))
        if not (await asyncio.wait([probe := self._probe], timeout=HEALTH_SECONDS))[0]:
            raise StoreError("The store is not answering.")
        probe.result()
        return {"status": "ok"}

    async def read_metrics(self) -> Response:
        """Read the metrics, in Prometheus's format."""
        return Response(await asyncio.to_thread(metrics.report), media_type=CONTENT_TYPE_LATEST)
