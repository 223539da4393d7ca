"""Finds a catalog and signs in to it."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import grpc

from cli.connection import signed_in
from coverline.catalog.v1.publishing_pb2_grpc import PublishingServiceStub
from servicekit.rpc.client import call

if TYPE_CHECKING:
    from coverline.catalog.v1.publishing_pb2_grpc import PublishingServiceAsyncStub

RequestT = TypeVar("RequestT")
ResponseT = TypeVar("ResponseT")

_SECONDS = 60  # Checking a draft runs all of its examples.


@dataclass(frozen=True, slots=True)
class Catalog:
    channel_to: Callable[[str], grpc.aio.Channel]
    token: str

    @property
    def publishing(self) -> "PublishingServiceAsyncStub":
        return PublishingServiceStub(self.channel_to("catalog"))

    async def call(
        self, method: "grpc.aio.UnaryUnaryMultiCallable[RequestT, ResponseT]", request: RequestT
    ) -> ResponseT:
        return await call(method, request, self.token, deadline=_SECONDS)


@asynccontextmanager
async def connected(data_dir: Path | None) -> AsyncIterator[Catalog]:
    async with signed_in(data_dir) as connection:
        yield Catalog(*connection)
