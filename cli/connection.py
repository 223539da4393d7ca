"""Finds the services of a running Coverline, and signs in to them."""

import os
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from typing import NamedTuple

import grpc

from cli.failure import Failure
from cli.options import DEFAULT_DATA_DIR
from cli.services import BACKENDS, variable
from cli.settings import load
from cli.stack.folder import DataFolder
from coverline.identity.v1.access_pb2 import CreateTokenRequest
from coverline.identity.v1.access_pb2_grpc import AccessServiceStub
from servicekit.errors import ServiceError
from servicekit.rpc.client import call, channel
from servicekit.settings import TlsSettings


class Connection(NamedTuple):
    channel_to: Callable[[str], grpc.aio.Channel]
    token: str


@asynccontextmanager
async def signed_in(data_dir: Path | None) -> AsyncIterator[Connection]:
    api_key, addresses = _settings(data_dir)
    tls_dir = load(TlsSettings).tls_dir
    async with AsyncExitStack() as stack:
        channels = {
            service: await stack.enter_async_context(channel(address, tls_dir))
            for service, address in addresses.items()
        }

        def channel_to(service: str) -> grpc.aio.Channel:
            if service not in channels:
                raise Failure(f"Set {_variable(service)} to that service's host and port.")
            return channels[service]

        try:
            sign_in = AccessServiceStub(channel_to("identity")).CreateToken
            token = await call(sign_in, CreateTokenRequest(api_key=api_key), None)
            yield Connection(channel_to, token.access_token)
        except ServiceError as error:
            if error.transient:
                where = ", ".join(f"{name} at {address}" for name, address in addresses.items())
                raise Failure(
                    f"A service did not answer. Are they running? ({where})\nUnder mutual TLS, set "
                    "COVERLINE_TLS_DIR, and use a name that is in the service's certificate."
                ) from None
            causes = [violation.description for violation in error.violations]
            raise Failure("\n".join(causes) if causes[1:] else error.message) from None


def _settings(data_dir: Path | None) -> tuple[str, Mapping[str, str]]:
    if data_dir is None and (api_key := os.environ.get("COVERLINE_API_KEY")):
        given = {service: os.environ.get(_variable(service), "") for service in BACKENDS}
        return api_key, {service: address for service, address in given.items() if address}
    folder = DataFolder(data_dir or DEFAULT_DATA_DIR)
    manifest = folder.read_manifest("set COVERLINE_API_KEY and the services' addresses")
    return manifest.api_key, {service: manifest.grpc[service] for service in BACKENDS}


def _variable(service: str) -> str:
    return variable(f"{service}_address")
