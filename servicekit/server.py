"""Serving gRPC. A handler takes a request and its caller; all that is around it happens here.

A server does not start unless every RPC of its services has a handler that says who may call it.
"""

import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import aclosing, asynccontextmanager
from dataclasses import dataclass
from typing import Any, TypeVar

import grpc
from google.protobuf.descriptor import ServiceDescriptor
from google.protobuf.message import Message
from google.protobuf.message_factory import GetMessageClass
from grpc_health.v1 import health, health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha import reflection
from opentelemetry.trace import SpanKind

from servicekit import telemetry
from servicekit.auth import Caller, Policy
from servicekit.database import is_outage
from servicekit.errors import Code, Refusal, denied, invalid, unauthenticated, unavailable
from servicekit.scopes import reaches
from servicekit.settings import GrpcSettings
from servicekit.status import trailer_of
from servicekit.tls import Credentials

log = logging.getLogger(__name__)

Handler = TypeVar("Handler", bound=Callable[..., Any])
Authenticate = Callable[[str], Awaitable[Caller]]

_MAX_REQUEST_BYTES = 1 << 20
_DRAIN_SECONDS = 2
_OWN_PORT = ("grpc.so_reuseport", 0)


@dataclass(frozen=True, slots=True)
class Visitor:
    """What a public RPC knows of a client that need not have a token."""

    caller: Caller | None
    host: str
    address: str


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
) -> AsyncIterator[None]:
    server = _listening(settings)
    for service, handlers in services.items():
        methods = {
            method.name: _method(method, getattr(handlers, method.name), authenticate)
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
            await server.stop(_DRAIN_SECONDS)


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
        server.add_secure_port(address, Credentials.read(settings.tls_dir).for_server())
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


def _method(method: Any, handler: Any, authenticate: Authenticate) -> Any:
    policy: Policy | None = handler.policy

    @asynccontextmanager
    async def admitted(request: Message | None, context: Any) -> AsyncIterator[Caller | Visitor]:
        metadata = dict(context.invocation_metadata())
        try:
            with telemetry.span(method.full_name, kind=SpanKind.SERVER, parent=metadata):
                who = await _admit(policy, method.full_name, metadata, context.peer(), authenticate)
                _refuse_nul(request)
                yield who
        except Exception as error:
            refusal = _as_refusal(error, method.full_name)
            code = grpc.StatusCode[refusal.code.name]
            await context.abort(code, refusal.message, (trailer_of(refusal),))

    async def unary(request: Message, context: Any) -> Any:
        async with admitted(request, context) as who:
            return await handler(request, who)

    async def streaming(request: Message, context: Any) -> None:
        async with (
            admitted(request, context) as who,
            aclosing(handler(request, who)) as responses,
        ):
            async for response in responses:
                await context.write(response)

    async def uploading(requests: AsyncIterator[Message], context: Any) -> Any:
        async def checked() -> AsyncIterator[Message]:
            async for request in requests:
                _refuse_nul(request)
                yield request

        async with admitted(None, context) as who:
            return await handler(checked(), who)

    parse = GetMessageClass(method.input_type).FromString
    serialize = GetMessageClass(method.output_type).SerializeToString
    if method.client_streaming:
        return grpc.stream_unary_rpc_method_handler(uploading, parse, serialize)
    if method.server_streaming:
        return grpc.unary_stream_rpc_method_handler(streaming, parse, serialize)
    return grpc.unary_unary_rpc_method_handler(unary, parse, serialize)


async def _admit(
    policy: Policy | None,
    method: str,
    metadata: Mapping[str, str],
    peer: str,
    authenticate: Authenticate,
) -> Caller | Visitor:
    caller = None
    if "authorization" in metadata:
        scheme, _, token = metadata["authorization"].partition(" ")
        if scheme.lower() != "bearer":
            raise unauthenticated("INVALID_TOKEN", "Send the token as 'Bearer <token>'.")
        caller = await authenticate(token.strip())
        if not reaches(caller.scopes, method):
            raise denied("OUT_OF_SCOPE", "This key's scopes do not cover that.")
    if policy is None:
        address = metadata.get("x-forwarded-for") or peer.rpartition(":")[0]
        return Visitor(caller, metadata.get("x-forwarded-host", ""), address)
    if caller is None:
        raise unauthenticated("TOKEN_REQUIRED", "This needs a token.")
    if not policy(caller):
        raise denied("NOT_ALLOWED", "This token is not allowed to do that.")
    return caller


def _refuse_nul(value: object, path: str = "") -> None:
    """PostgreSQL cannot store a NUL, so none gets past the door."""
    if isinstance(value, str):
        if "\0" in value:
            raise invalid(path, "Must not contain a NUL character.")
    elif isinstance(value, Message):
        is_ours = value.DESCRIPTOR.full_name.startswith("coverline.")
        for field, inner in value.ListFields():
            _refuse_nul(inner, f"{path}.{field.name}".lstrip(".") if is_ours else path)
    elif isinstance(value, Mapping):
        for key, inner in value.items():
            _refuse_nul(key, path)
            _refuse_nul(inner, f"{path}.{key}")
    elif hasattr(value, "extend"):  # A repeated field.
        for inner in value:  # type: ignore[attr-defined]
            _refuse_nul(inner, path)


def _as_refusal(error: Exception, method: str) -> Refusal:
    if isinstance(error, Refusal):
        return error
    log.error("rpc failed", exc_info=error, extra={"rpc": method})
    if is_outage(error):
        return unavailable("DATABASE_UNAVAILABLE", "The database did not answer. Try again.")
    return Refusal(Code.INTERNAL, "INTERNAL", "Something went wrong on our side.")
