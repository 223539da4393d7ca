"""Wraps each handler: admits its caller, parses its request, and turns errors into statuses.

A unary handler that annotates its request as a record is given one, decoded and checked. It may
return a record, which is encoded as the method's response, or None for an empty response.
"""

import inspect
import logging
from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import aclosing, asynccontextmanager, contextmanager
from typing import Any

import grpc
from google.protobuf.message import Message
from google.protobuf.message_factory import GetMessageClass
from pydantic import BaseModel

from servicekit.auth.policies import Policy
from servicekit.auth.tokens import Caller
from servicekit.db.engine import is_outage
from servicekit.errors import Code, ServiceError, unavailable
from servicekit.rpc.admission import Admission, PublicCaller
from servicekit.rpc.convert import decode, encode
from servicekit.rpc.request_limits import parse_request
from servicekit.rpc.status import ADMITTED, trailer_of
from servicekit.telemetry import rpcs

log = logging.getLogger(__name__)


class Rpc:
    def __init__(self, method: Any, handler: Any, admission: Admission) -> None:
        assert not (method.client_streaming and method.server_streaming), (
            "two-way streams are not supported"
        )
        self.method, self._handler, self._admission = method, handler, admission
        self._policy: Policy | None = handler.policy
        self._kind = GetMessageClass(method.input_type)
        self._response_kind = GetMessageClass(method.output_type)
        self._record_kind = _record_taken_by(handler)

    def for_grpc(self) -> Any:
        # A request is parsed only once its caller is let in, and a bad one is refused like others.
        serialize = self._response_kind.SerializeToString
        if self.method.server_streaming:
            return grpc.unary_stream_rpc_method_handler(self._streaming, None, serialize)
        if self.method.client_streaming:
            return grpc.stream_unary_rpc_method_handler(self._uploading, None, serialize)
        return grpc.unary_unary_rpc_method_handler(self._unary, None, serialize)

    async def _streaming(self, sent: bytes, context: Any) -> None:
        async with _errors_as_status(context) as metadata:
            with self._served(metadata):
                with self._admission.reserve(self._policy, metadata):
                    who = await self._identify(metadata, context.peer())
                assert isinstance(who, Caller), "no stream is public"
                request = self._read(sent, who)
                topic = getattr(request, "session_id", self.method.name)
                async with (
                    self._admission.streaming(who, topic, metadata),
                    aclosing(self._handler(request, who)) as responses,
                ):
                    await context.send_initial_metadata(((ADMITTED, "1"),))
                    async for response in responses:
                        await context.write(response)

    async def _unary(self, sent: bytes, context: Any) -> Any:
        async with _errors_as_status(context) as metadata:
            with self._served(metadata), self._admission.reserve(self._policy, metadata):
                who = await self._identify(metadata, context.peer())
                message = self._read(sent, who)
                request = decode(self._record_kind, message) if self._record_kind else message
                reply = await self._handler(request, who)
                return reply if isinstance(reply, Message) else encode(self._response_kind, reply)

    async def _uploading(self, pieces: AsyncIterator[bytes], context: Any) -> Any:
        async with _errors_as_status(context) as metadata:
            with self._served(metadata), self._admission.reserve(self._policy, metadata):
                who = await self._identify(metadata, context.peer())

                async def requests() -> AsyncIterator[Message]:
                    async for sent in pieces:
                        yield self._read(sent, who)
                    # Its caller can hold an upload open, and may have lost their access meanwhile.
                    await self._identify(metadata, context.peer())

                return await self._handler(requests(), who)

    @contextmanager
    def _served(self, metadata: Mapping[str, str]) -> Iterator[None]:
        with rpcs.serving(self.method, metadata):
            try:
                yield
            except Exception as error:
                raise _as_service_error(error, self.method.full_name) from None

    async def _identify(self, metadata: Mapping[str, str], peer: str) -> Caller | PublicCaller:
        return await self._admission.identify(self._policy, self.method.full_name, metadata, peer)

    def _read(self, sent: bytes, who: Caller | PublicCaller) -> Message:
        return parse_request(
            self._kind, sent, is_trusted=isinstance(who, Caller) and who.via_orchestrator
        )


def _record_taken_by(handler: Any) -> type[BaseModel] | None:
    request, *_ = inspect.signature(handler).parameters.values()
    kind = request.annotation
    return kind if isinstance(kind, type) and issubclass(kind, BaseModel) else None


@asynccontextmanager
async def _errors_as_status(context: Any) -> AsyncIterator[Mapping[str, str]]:
    """Yields the call's metadata, and makes a ServiceError its status."""
    try:
        yield dict(context.invocation_metadata())
    except ServiceError as error:
        code = grpc.StatusCode[error.code.name]
        await context.abort(code, error.message, (trailer_of(error),))


def _as_service_error(error: Exception, method: str) -> ServiceError:
    if isinstance(error, ServiceError):
        return error
    log.error("rpc failed", exc_info=error, extra={"rpc": method})
    if is_outage(error):
        return unavailable("DATABASE_UNAVAILABLE", "The database did not answer. Try again.")
    return ServiceError(Code.INTERNAL, "INTERNAL", "Something went wrong on our side.")
