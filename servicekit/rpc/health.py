"""A gRPC server's health checks: the standard ones, and one for its database.

The server's own status says only that it runs. Kubernetes restarts a server that fails it, and
clients stop calling one, and neither would help while the database is away.
"""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any

from grpc_health.v1 import health
from grpc_health.v1.health_pb2 import HealthCheckRequest, HealthCheckResponse

DATABASE = "database"  # The `service` to ask `Check` about.


class Health(health.aio.HealthServicer):
    def __init__(self, is_database_usable: Callable[[], Coroutine[Any, Any, bool]]) -> None:
        super().__init__()
        self._is_database_usable = is_database_usable
        self._checking: asyncio.Task[bool] | None = None

    async def Check(self, request: HealthCheckRequest, context: Any) -> Any:
        if request.service == DATABASE:
            # Anyone can ask, so those who ask at once share one query.
            if self._checking is None or self._checking.done():
                self._checking = asyncio.create_task(self._is_database_usable())
            is_usable = await asyncio.shield(self._checking)
            await self.set(
                DATABASE,
                HealthCheckResponse.SERVING if is_usable else HealthCheckResponse.NOT_SERVING,
            )
        return await super().Check(request, context)
