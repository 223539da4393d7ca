"""Serving gRPC. A handler takes a request and its caller; all that is around it happens here.

A server does not start unless every RPC of its services has a handler that says who may call it.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import aclosing, asynccontextmanager, nullcontext
from typing import Any, TypeVar

import grpc
from google.protobuf.descriptor import ServiceDescriptor
from google.protobuf.message import Message
from google.protobuf.message_factory import GetMessageClass
from grpc_health.v1 import health, health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha import reflection

from servicekit.admission import Authenticate, Gate, Seat, Visitor
from servicekit.auth import Caller, Policy
from servicekit.database import is_outage
from servicekit.errors import Code, Refusal, unavailable
from servicekit.settings import GrpcSettings
from servicekit.shape import parsed
from servicekit.status import ADMITTED, trailer_of
from servicekit.telemetry import rpcs
from servicekit.tls import server_credentials

log = logging.getLogger(__name__)

Handler = TypeVar("Handler", bound=Callable[..., Any])

_MAX_REQUEST_BYTES = 1 << 20
_FLUSH_SECONDS = 1
_OWN_PORT = ("grpc.so_reuseport", 0)


def rpc(policy: Policy) -> Callable[[Handler], Handler]:
    """Marks a handler that takes a `Caller` whom the policy lets in."""

    def mark(handler: Handler) -> Handler:
        vars(handler)["policy"] = policy
        return handler

    return mark


def public_rpc(handler: Handler) -> Handler:
    """Marks a handler that takes a `Visitor`."""
    vars(handler)["policy"] = None
    return handler


@asynccontextmanager
async def serving(
    settings: GrpcSettings,
    authenticate: Authenticate,
    services: Mapping[ServiceDescriptor, object],
    seat: Seat = lambda *_: nullcontext(),
) -> AsyncIterator[None]:
    server, gate = _listening(settings), Gate(settings, authenticate, seat)
    for service, handlers in services.items():
        methods = {
            method.name: _method(method, getattr(handlers, method.name), gate)
            for method in service.methods
        }
        server.add_generic_rpc_handlers(
            [grpc.method_handlers_generic_handler(service.full_name, methods)]
        )
    names = [service.full_name for service in services]
    reflection.enable_server_reflection([*names, health.SERVICE_NAME], server)
    probe = health.aio.HealthServicer()
    health_pb2_grpc.add_HealthServicer_to_server(probe, server)
    for name in names:
        await probe.set(name, health_pb2.HealthCheckResponse.SERVING)
    async with _probed(settings, probe):
        await server.start()
        try:
            yield
        finally:
            await probe.enter_graceful_shutdown()
            stopping = asyncio.create_task(server.stop(settings.drain_seconds))
            await gate.close(settings.drain_seconds)
            # What is left is answers on their way, and watchers of health, who would never leave.
            await asyncio.gather(stopping, server.stop(_FLUSH_SECONDS))


def _listening(settings: GrpcSettings) -> grpc.aio.Server:
    server = grpc.aio.server(
        options=[
            _OWN_PORT,
            ("grpc.max_receive_message_length", _MAX_REQUEST_BYTES),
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
async def _probed(settings: GrpcSettings, probe: health.aio.HealthServicer) -> AsyncIterator[None]:
    """A server of its own, since every port of a server leads to all of its services."""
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


def _method(method: Any, handler: Any, gate: Gate) -> Any:
    policy: Policy | None = handler.policy
    kind = GetMessageClass(method.input_type)

    @asynccontextmanager
    async def served(context: Any) -> AsyncIterator[Mapping[str, str]]:
        metadata = dict(context.invocation_metadata())
        try:
            with rpcs.serving(method, metadata):
                try:
                    yield metadata
                except Exception as error:
                    raise _as_refusal(error, method.full_name) from None
        except Refusal as refusal:
            code = grpc.StatusCode[refusal.code.name]
            await context.abort(code, refusal.message, (trailer_of(refusal),))

    def read(sent: bytes, who: Caller | Visitor) -> Message:
        return parsed(kind, sent, is_trusted=isinstance(who, Caller) and who.via_orchestrator)

    async def unary(sent: bytes, context: Any) -> Any:
        async with served(context) as metadata:
            with gate.room(policy, metadata):
                who = await gate.identify(policy, method.full_name, metadata, context.peer())
                return await handler(read(sent, who), who)

    async def streaming(sent: bytes, context: Any) -> None:
        async with served(context) as metadata:
            with gate.room(policy, metadata):
                who = await gate.identify(policy, method.full_name, metadata, context.peer())
            assert isinstance(who, Caller), "no stream is public"
            request = read(sent, who)
            async with (
                gate.streaming(who, getattr(request, "session_id", method.name)),
                aclosing(handler(request, who)) as responses,
            ):
                await context.send_initial_metadata([(ADMITTED, "true")])
                async for response in responses:
                    await context.write(response)

    async def uploading(pieces: AsyncIterator[bytes], context: Any) -> Any:
        async with served(context) as metadata:
            with gate.room(policy, metadata):
                who = await gate.identify(policy, method.full_name, metadata, context.peer())
                return await handler((read(sent, who) async for sent in pieces), who)

    # A request is parsed only once its caller is let in, and a bad one is refused like any other.
    serialize = GetMessageClass(method.output_type).SerializeToString
    if method.client_streaming:
        return grpc.stream_unary_rpc_method_handler(uploading, None, serialize)
    if method.server_streaming:
        return grpc.unary_stream_rpc_method_handler(streaming, None, serialize)
    return grpc.unary_unary_rpc_method_handler(unary, None, serialize)


def _as_refusal(error: Exception, method: str) -> Refusal:
    if isinstance(error, Refusal):
        return error
    log.error("rpc failed", exc_info=error, extra={"rpc": method})
    if is_outage(error):
        return unavailable("DATABASE_UNAVAILABLE", "The database did not answer. Try again.")
    return Refusal(Code.INTERNAL, "INTERNAL", "Something went wrong on our side.")
