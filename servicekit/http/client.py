"""Calling a system that is not ours, over HTTP."""

import asyncio
import ssl
from collections.abc import AsyncIterator, Container, Generator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import cache
from typing import Any, TypeVar

import httpx
from pydantic import BaseModel, SecretStr, ValidationError

from servicekit.errors import Code, ServiceError
from servicekit.telemetry.http_client import calling

Reply = TypeVar("Reply", bound=BaseModel)


class OutsideFailure(ServiceError):
    """A failed call. `in_doubt` says whether the system may have done the work anyway."""

    def __init__(self, system: str, what: str, *, transient: bool, in_doubt: bool) -> None:
        super().__init__(
            Code.UNAVAILABLE if transient else Code.FAILED_PRECONDITION,
            f"{system.upper()}_{'UNAVAILABLE' if transient else 'REFUSED'}",
            f"The {system} system {what}.",
        )
        self.in_doubt = in_doubt


@dataclass(frozen=True, slots=True)
class OutsideSystem:
    """An HTTP client for one system. It never retries: the graph node that called it decides."""

    name: str
    http: httpx.AsyncClient
    timeout_seconds: float

    async def get(self, path: str, *, also: Container[int] = (), **request: Any) -> httpx.Response:
        return await self._send("GET", path, also, request)

    async def post(self, path: str, *, also: Container[int] = (), **request: Any) -> httpx.Response:
        return await self._send("POST", path, also, request)

    async def _send(
        self, method: str, path: str, also: Container[int], request: dict[str, Any]
    ) -> httpx.Response:
        """Returns a success, or a status in `also`. Anything else is an OutsideFailure."""
        with calling(self.name, method):
            try:
                # httpx's own timeouts start again with every byte received.
                async with asyncio.timeout(self.timeout_seconds):
                    response = await self.http.request(method, path, timeout=None, **request)
            except (httpx.RequestError, TimeoutError) as error:
                sent = not isinstance(error, httpx.ConnectError)
                raise self._failure("did not answer", transient=True, in_doubt=sent) from None
            status = response.status_code
            if response.is_success or status in also:
                return response
            raise self._failure(
                f"answered {status}",
                transient=status in {408, 429} or response.is_server_error,
                # Only 503 promises that nothing was done; a proxy's 502 or 504 cannot know.
                in_doubt=response.is_server_error and status != 503,
            )

    def parse(self, kind: type[Reply], response: httpx.Response) -> Reply:
        try:
            return kind.model_validate_json(response.content)
        except ValidationError:
            raise self.malformed() from None

    def malformed(self) -> OutsideFailure:
        return self._failure("sent a malformed answer", transient=True, in_doubt=True)

    def _failure(self, what: str, *, transient: bool, in_doubt: bool) -> OutsideFailure:
        return OutsideFailure(self.name, what, transient=transient, in_doubt=in_doubt)


@dataclass(frozen=True, slots=True)
class Bearer(httpx.Auth):
    token: SecretStr

    def auth_flow(self, request: httpx.Request) -> Generator[httpx.Request, httpx.Response, None]:
        request.headers["Authorization"] = f"Bearer {self.token.get_secret_value()}"
        yield request


@asynccontextmanager
async def connected(
    name: str, url: str, auth: httpx.Auth, timeout_seconds: float
) -> AsyncIterator[OutsideSystem]:
    async with httpx.AsyncClient(base_url=url, auth=auth, verify=ssl_context()) as http:
        yield OutsideSystem(name, http, timeout_seconds)


@cache
def ssl_context() -> ssl.SSLContext:
    """The trusted certificates, loaded once since that takes a tenth of a second."""
    return httpx.create_ssl_context()
