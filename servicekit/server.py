"""Serving gRPC. A handler takes a request and its caller; all that is around it happens here.

A server does not start unless every RPC of its services has a handler that says who may call it.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Iterator, Mapping
from contextlib import aclosing, asynccontextmanager, contextmanager, nullcontext
from dataclasses import dataclass
from typing import Any, TypeVar

import grpc
from google.protobuf.descriptor import ServiceDescriptor
from google.protobuf.message import Message
from google.protobuf.message_factory import GetMessageClass
from grpc_health.v1 import health, health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha import reflection

from coverline.common.v1 import multiplex_pb2
from servicekit.admission import Authenticate, Gate, Seat, Visitor
from servicekit.auth import Caller, Policy
from servicekit.database import is_outage
from servicekit.errors import Code, Refusal, unavailable
from servicekit.multiplex import serving as multiplexing
from servicekit.multiplex.serving import Outlet, Streaming
from servicekit.settings import GrpcSettings
from servicekit.shape import parsed
from servicekit.status import trailer_of
from servicekit.telemetry import rpcs
from servicekit.tls import server_credentials

log = logging.getLogger(__name__)

Handler = TypeVar("Handler", bound=Callable[..., Any])

_MAX_REQUEST_BYTES = 1 << 20
_FLUSH_SECONDS = 1
_MULTIPLEX = multiplex_pb2.DESCRIPTOR.services_by_name["MultiplexService"]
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
    streams: dict[str, Streaming] = {}
    served = {**services, _MULTIPLEX: _Multiplexing(streams)}
    for service, handlers in served.items():
        rpcs_of = [_Rpc(each, getattr(handlers, each.name), gate) for each in service.methods]
        streams |= {each.method.full_name: each.stream for each in rpcs_of if each.is_stream}
        methods = {each.method.name: each.for_grpc() for each in rpcs_of}
        server.add_generic_rpc_handlers(
            [grpc.method_handlers_generic_handler(service.full_name, methods)]
        )
    names = [service.full_name for service in served]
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


@dataclass(frozen=True, slots=True)
class _Multiplexing:
    streams: Mapping[str, Streaming]

    @public_rpc
    async def Multiplex(self, requests: AsyncIterator[bytes], context: Any) -> None:
        async with _answering(context):
            await multiplexing.serve(self.streams, requests, context)


@dataclass(frozen=True, slots=True)
class _OwnCall:
    """The outlet of a stream that has a call to itself."""

    context: Any

    async def admit(self) -> None:
        await self.context.send_initial_metadata(())

    async def write(self, response: Message) -> None:
        await self.context.write(response)


class _Rpc:
    def __init__(self, method: Any, handler: Any, gate: Gate) -> None:
        self.method, self._handler, self._gate = method, handler, gate
        self.is_stream = method.server_streaming and not method.client_streaming
        self._policy: Policy | None = handler.policy
        self._kind = GetMessageClass(method.input_type)

    def for_grpc(self) -> Any:
        # A request is parsed only once its caller is let in, and a bad one is refused like others.
        serialize = GetMessageClass(self.method.output_type).SerializeToString
        if self.is_stream:
            return grpc.unary_stream_rpc_method_handler(self._streaming, None, serialize)
        if self.method.server_streaming:
            return grpc.stream_stream_rpc_method_handler(self._handler, None, serialize)
        if self.method.client_streaming:
            return grpc.stream_unary_rpc_method_handler(self._uploading, None, serialize)
        return grpc.unary_unary_rpc_method_handler(self._unary, None, serialize)

    async def stream(
        self, sent: bytes, metadata: Mapping[str, str], peer: str, outlet: Outlet
    ) -> None:
        with self._served(metadata):
            with self._gate.room(self._policy, metadata):
                who = await self._identify(metadata, peer)
            assert isinstance(who, Caller), "no stream is public"
            request = self._read(sent, who)
            async with (
                self._gate.streaming(who, getattr(request, "session_id", self.method.name)),
                aclosing(self._handler(request, who)) as responses,
            ):
                await outlet.admit()
                async for response in responses:
                    await outlet.write(response)

    async def _streaming(self, sent: bytes, context: Any) -> None:
        async with _answering(context) as metadata:
            await self.stream(sent, metadata, context.peer(), _OwnCall(context))

    async def _unary(self, sent: bytes, context: Any) -> Any:
        async with _answering(context) as metadata:
            with self._served(metadata), self._gate.room(self._policy, metadata):
                who = await self._identify(metadata, context.peer())
                return await self._handler(self._read(sent, who), who)

    async def _uploading(self, pieces: AsyncIterator[bytes], context: Any) -> Any:
        async with _answering(context) as metadata:
            with self._served(metadata), self._gate.room(self._policy, metadata):
                who = await self._identify(metadata, context.peer())
                return await self._handler((self._read(sent, who) async for sent in pieces), who)

    @contextmanager
    def _served(self, metadata: Mapping[str, str]) -> Iterator[None]:
        with rpcs.serving(self.method, metadata):
            try:
                yield
            except Exception as error:
                raise _as_refusal(error, self.method.full_name) from None

    async def _identify(self, metadata: Mapping[str, str], peer: str) -> Caller | Visitor:
        return await self._gate.identify(self._policy, self.method.full_name, metadata, peer)

    def _read(self, sent: bytes, who: Caller | Visitor) -> Message:
        return parsed(self._kind, sent, is_trusted=isinstance(who, Caller) and who.via_orchestrator)


@asynccontextmanager
async def _answering(context: Any) -> AsyncIterator[Mapping[str, str]]:
    """Yields the call's metadata, and makes a Refusal its status."""
    try:
        yield dict(context.invocation_metadata())
    except Refusal as refusal:
        code = grpc.StatusCode[refusal.code.name]
        await context.abort(code, refusal.message, (trailer_of(refusal),))


def _as_refusal(error: Exception, method: str) -> Refusal:
    if isinstance(error, Refusal):
        return error
    log.error("rpc failed", exc_info=error, extra={"rpc": method})
    if is_outage(error):
        return unavailable("DATABASE_UNAVAILABLE", "The database did not answer. Try again.")
    return Refusal(Code.INTERNAL, "INTERNAL", "Something went wrong on our side.")
