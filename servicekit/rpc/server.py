"""Serving gRPC. A handler takes a request and its caller, and `dispatch` does the rest.

A server does not start unless every RPC of its services has a handler that says who may call it.
"""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, nullcontext
from functools import partial
from types import ModuleType
from typing import Any, TypeVar

import grpc
from grpc_health.v1 import health, health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha import reflection

from servicekit.auth.policies import Policy
from servicekit.auth.revocation import CheckToken
from servicekit.db.engine import Engine
from servicekit.db.schema_check import is_usable
from servicekit.rpc.admission import Admission, Authenticate, StreamLimit
from servicekit.rpc.dispatch import Rpc
from servicekit.rpc.health import DATABASE, Health
from servicekit.rpc.tls import server_credentials
from servicekit.settings import GrpcSettings

Handler = TypeVar("Handler", bound=Callable[..., Any])
# Handlers, by the generated module that defines their service.
Services = dict[ModuleType, object]

_MAX_REQUEST_BYTES = 1 << 20
# gRPC can lose a call that arrives just as the server stops, so its clients are told beforehand.
_NOTICE_SECONDS = 0.25
_FLUSH_SECONDS = 1
_OWN_PORT = ("grpc.so_reuseport", 0)


def rpc(policy: Policy) -> Callable[[Handler], Handler]:
    """Marks a handler that takes a `Caller` whom the policy lets in."""

    def mark(handler: Handler) -> Handler:
        vars(handler)["policy"] = policy
        return handler

    return mark


def public_rpc(handler: Handler) -> Handler:
    """Marks a handler that needs no token, and takes a `PublicCaller`."""
    vars(handler)["policy"] = None
    return handler


@asynccontextmanager
async def serving(
    settings: GrpcSettings,
    authenticate: Authenticate,
    services: Services,
    stream_limit: StreamLimit = lambda *_: nullcontext(),
    *,
    check_token: CheckToken,
    engine: Engine,
    max_request_bytes: int = _MAX_REQUEST_BYTES,
) -> AsyncIterator[None]:
    server = _listening(settings, max_request_bytes)
    admission = Admission(settings, authenticate, check_token, stream_limit)
    names = []
    for module, handlers in services.items():
        [service] = module.DESCRIPTOR.services_by_name.values()
        names.append(service.full_name)
        methods = {
            method.name: Rpc(method, getattr(handlers, method.name), admission).for_grpc()
            for method in service.methods
        }
        server.add_generic_rpc_handlers(
            [grpc.method_handlers_generic_handler(service.full_name, methods)]
        )
    reflection.enable_server_reflection([*names, health.SERVICE_NAME], server)
    probe = Health(partial(is_usable, engine))
    health_pb2_grpc.add_HealthServicer_to_server(probe, server)
    for name in (*names, DATABASE):
        await probe.set(name, health_pb2.HealthCheckResponse.SERVING)
    async with _probed(settings, probe):
        await server.start()
        try:
            yield
        finally:
            await probe.enter_graceful_shutdown()
            await asyncio.sleep(_NOTICE_SECONDS)
            stopping = asyncio.create_task(server.stop(settings.drain_seconds))
            await admission.close(settings.drain_seconds)
            # Only responses being sent remain, and health watchers, which never end by themselves.
            await asyncio.gather(stopping, server.stop(_FLUSH_SECONDS))


def _listening(settings: GrpcSettings, max_request_bytes: int) -> grpc.aio.Server:
    server = grpc.aio.server(
        options=[
            _OWN_PORT,
            ("grpc.max_receive_message_length", max_request_bytes),
            # With no grace set, the calls and streams on an old connection run to their end.
            ("grpc.max_connection_age_ms", round(settings.max_connection_age_seconds * 1_000)),
            # By default a client is hung up on if it pings more than once in five minutes.
            ("grpc.http2.min_ping_interval_without_data_ms", 5_000),
            ("grpc.keepalive_permit_without_calls", 1),
        ]
    )
    address = settings.address(settings.port)
    if settings.tls_dir is None:
        server.add_insecure_port(address)
    else:
        server.add_secure_port(address, server_credentials(settings.tls_dir))
    return server


@asynccontextmanager
async def _probed(settings: GrpcSettings, probe: Health) -> AsyncIterator[None]:
    """Serves the probe port. It is a second server, since any port exposes every service."""
    if settings.probe_port is None:
        yield
        return
    server = grpc.aio.server(options=[_OWN_PORT])
    health_pb2_grpc.add_HealthServicer_to_server(probe, server)
    server.add_insecure_port(settings.address(settings.probe_port))
    await server.start()
    try:
        yield
    finally:
        await server.stop(None)
