"""Proxies that see a side effect done before its caller hears of it.

That is how a process is killed at exactly that moment with no hook in the product.
"""

import asyncio
import re
from collections import Counter
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass, field
from importlib import import_module

import grpc
from google.protobuf import descriptor_pool
from google.protobuf.message_factory import GetMessageClass

from cli.services import Service
from cli.stack.ports import LOOPBACK
from servicekit.rpc import client

import_module("orchestrator.clients")  # Its imports describe every RPC that it can make.

_OUTSIDE_CALL = re.compile(rb"POST /(?P<system>[a-z]+)/(?:\S*/)?(?P<what>[A-Za-z]+)\S* HTTP/")
_CALLED_BY_IDENTITY = {"partner", "sms", "documents"}


@dataclass(frozen=True, slots=True, order=True)
class Effect:
    name: str  # An RPC that writes, or a call to an outside system such as `sms/Messages`.
    service: Service  # Which served the RPC, or made the call.

    @property
    def is_outside(self) -> bool:
        return "/" in self.name


# Is told of an effect and of the replica that asked for it, if a replica did. True loses the reply.
Trap = Callable[[Effect, int | None], bool]


@dataclass(slots=True)
class Taps:
    seen: Counter[Effect] = field(default_factory=Counter)
    trap: Trap = lambda _effect, _replica: False
    tamper: Callable[[bytes], bytes] = lambda request: request  # On its way to an outside system.

    def _loses_reply(self, effect: Effect, replica: int | None) -> bool:
        self.seen[effect] += 1
        return self.trap(effect, replica)

    @asynccontextmanager
    async def before_services(
        self, replica: int, addresses: Mapping[str, str]
    ) -> AsyncIterator[str]:
        """Yields the one address at which an orchestrator reaches all of `addresses`."""
        async with AsyncExitStack() as stack:
            channels = {
                name: await stack.enter_async_context(client.channel(address))
                for name, address in addresses.items()
            }
            server = grpc.aio.server(handlers=[_Relay(self, replica, channels)])
            port = server.add_insecure_port(f"{LOOPBACK}:0")
            await server.start()
            stack.push_async_callback(server.stop, None)
            yield f"{LOOPBACK}:{port}"

    @asynccontextmanager
    async def before_sandbox(self, port: int) -> AsyncIterator[str]:
        """Yields the URL at which the services reach the sandbox."""

        async def connect(caller: asyncio.StreamReader, to_caller: asyncio.StreamWriter) -> None:
            sandbox, to_sandbox = await asyncio.open_connection(LOOPBACK, port)
            asked: list[Effect] = []

            async def requests() -> None:
                while data := await caller.read(1 << 16):
                    if call := _OUTSIDE_CALL.match(data):
                        asked[:] = [_outside_effect(call)]
                    to_sandbox.write(self.tamper(data))

            async def replies() -> None:
                while data := await sandbox.read(1 << 16):
                    is_done = asked and data.startswith(b"HTTP/1.1 2")
                    if is_done and self._loses_reply(asked.pop(), None):
                        return
                    to_caller.write(data)

            async def until_closed(pump: Callable[[], object]) -> None:
                with suppress(ConnectionError, RuntimeError):  # uvloop's word for a closed socket.
                    await pump()
                to_caller.close()
                to_sandbox.close()

            await asyncio.gather(until_closed(requests), until_closed(replies))

        async with await asyncio.start_server(connect, LOOPBACK, 0) as server:
            yield f"http://{LOOPBACK}:{server.sockets[0].getsockname()[1]}"


def _outside_effect(call: re.Match[bytes]) -> Effect:
    system, what = call["system"].decode(), call["what"].decode()
    caller = Service.IDENTITY if system in _CALLED_BY_IDENTITY else Service.APPLICATION
    return Effect(f"{system}/{what}", caller)


@dataclass(frozen=True)
class _Relay(grpc.GenericRpcHandler):
    taps: Taps
    replica: int
    channels: Mapping[str, grpc.aio.Channel]

    def service(self, details: grpc.HandlerCallDetails) -> grpc.RpcMethodHandler | None:
        path = details.method
        if not path.startswith("/coverline."):
            return None
        service = Service(path.split(".")[1])

        async def relay(request: bytes, context: grpc.aio.ServicerContext) -> bytes:
            try:
                reply = await self.channels[service].unary_unary(path)(
                    request,
                    timeout=context.time_remaining(),
                    metadata=context.invocation_metadata(),
                    wait_for_ready=True,
                )
            except grpc.aio.AioRpcError as error:
                await context.abort(error.code(), error.details(), tuple(error.trailing_metadata()))
            effect = Effect(path.rpartition("/")[2], service)
            if _writes(path, request) and self.taps._loses_reply(effect, self.replica):
                await context.abort(grpc.StatusCode.UNAVAILABLE, "The connection was lost.")
            return reply

        return grpc.unary_unary_rpc_method_handler(relay)


def _writes(path: str, request: bytes) -> bool:
    """Every write has a request ID, and nothing else has."""
    kind = descriptor_pool.Default().FindMethodByName(path[1:].replace("/", ".")).input_type
    if "validate_only" in kind.fields_by_name:
        return not GetMessageClass(kind).FromString(request).validate_only
    return "request_id" in kind.fields_by_name
