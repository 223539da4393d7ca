"""HTTP routes for RPCs. A route's parameters, response and description come from the proto.

A request's fields are its path's parameters, its `Idempotency-Key` header for `request_id`, and
the query of a GET or the JSON body of anything else.
"""

import inspect
import re
from collections.abc import AsyncIterator, Awaitable, Callable, Collection
from dataclasses import dataclass
from importlib import import_module
from typing import Annotated, Any

from fastapi import APIRouter, Body, Depends, Path, Query, Response
from fastapi.sse import EventSourceResponse, ServerSentEvent
from google.protobuf import descriptor_pool
from google.protobuf.message import Message
from google.protobuf.message_factory import GetMessageClass
from pydantic import BaseModel

from gateway.api.headers import IdempotencyKey, Token
from gateway.api.strict_json import StrictJsonRoute
from gateway.clients import Clients, ClientsDep
from gateway.middleware.client_address import ClientAddressDep
from gateway.schemas.models import answer_of, decoded, request_of
from gateway.schemas.proto_comments import comment
from servicekit.rpc.client import call
from servicekit.rpc.convert import encode, to_dict

# A method of a generated servicer, such as `SessionServiceServicer.GetSession`.
Rpc = Callable[..., object]
# Makes the body from an RPC's answer. It can set the response's status, or return another.
Reply = Callable[[Any, Response], object]
# Answers an RPC's request with more than one call.
Via = Callable[[Clients, Any, str | None], Awaitable[object]]

OCTETS = "application/octet-stream"
BYTES = {OCTETS: {"schema": {"type": "string", "format": "binary"}}}  # As OpenAPI's `content`.

# A case has the ID of its session.
_ALIASES = {"session_id": "case_id"}


def _as_it_is(answer: object, _response: Response) -> object:
    return to_dict(answer) if isinstance(answer, Message) else answer


class RpcRouter(APIRouter):
    def __init__(self, tag: str) -> None:
        super().__init__(prefix="/api", tags=[tag], route_class=StrictJsonRoute)

    def rpc(
        self,
        address: str,
        rpc: Rpc,
        *required: str,
        reply: Reply = _as_it_is,
        via: Via | None = None,
        deadline: float = 8,
        public: bool = False,
        **options: Any,
    ) -> None:
        """Adds a route. A `public` one forwards no token. `options` are FastAPI's."""
        method = _Method(rpc)
        Asked = Annotated[Message, Depends(_reader(address, method.request, required))]
        Bearer = Annotated[None, Depends(_no_token)] if public else Token

        async def endpoint(
            asked: Asked,
            token: Bearer,  # type: ignore[valid-type]
            client_address: ClientAddressDep,
            clients: ClientsDep,
            response: Response,
        ) -> object:
            if via:
                return reply(await via(clients, asked, token), response)
            answer = await call(
                method.on(clients),
                asked,
                token,
                deadline=deadline,
                metadata=client_address.metadata,
            )
            return reply(answer, response)

        self._add(address, method, endpoint, {"response_model": method.answer} | options)

    def download(
        self,
        address: str,
        rpc: Rpc,
        media_type: str,
        about: str,
        file: Callable[[Any], Response] = lambda made: made,
        **options: Any,
    ) -> None:
        """Adds a route that returns a file, which `file` makes from the RPC's answer."""
        self.rpc(
            address,
            rpc,
            reply=lambda answer, _: file(answer),
            response_model=None,
            response_class=Response,
            responses={200: {"description": about, "content": _content_of(media_type)}},
            **options,
        )

    def stream(self, address: str, rpc: Rpc, name: str) -> None:
        """Adds a route of server-sent events. The status waits for the stream's first item."""
        method = _Method(rpc)
        Asked = Annotated[Message, Depends(_reader(address, method.request, ()))]

        async def opened(asked: Asked, token: Token, clients: ClientsDep) -> AsyncIterator[object]:
            async with clients.stream(method.on(clients), asked, token, wait=True) as items:
                yield items

        async def endpoint(
            items: Annotated[AsyncIterator[Message], Depends(opened)],
        ) -> AsyncIterator[ServerSentEvent]:
            async for item in items:
                yield ServerSentEvent(event=name, data=decoded(item))

        about = f"Server-sent events named `{name}`, each with this as its data."
        responses = {200: {"model": method.answer, "description": about}}
        options = {"response_class": EventSourceResponse, "responses": responses}
        self._add(address, method, endpoint, options)

    def _add(
        self, address: str, method: "_Method", endpoint: Callable[..., Any], options: dict[str, Any]
    ) -> None:
        verb, path = address.split()
        described = {
            "name": re.sub(r"(?<=.)(?=[A-Z])", "_", method.rpc.__name__).lower(),
            "description": inspect.getdoc(method.rpc),
            "openapi_extra": {"x-rpc": method.descriptor.full_name}
            | options.pop("openapi_extra", {}),
        }
        self.add_api_route(path, endpoint, methods=[verb], **described | options)


@dataclass(frozen=True, slots=True)
class _Method:
    rpc: Rpc

    @property
    def descriptor(self) -> Any:
        package = self.rpc.__module__.rpartition(".")[0]
        name = self.rpc.__qualname__.replace("Servicer.", ".")
        return descriptor_pool.Default().FindMethodByName(f"{package}.{name}")

    @property
    def request(self) -> type[Message]:
        return GetMessageClass(self.descriptor.input_type)

    @property
    def answer(self) -> type[BaseModel]:
        return answer_of(self.descriptor.output_type)

    def on(self, clients: Clients) -> Any:
        service, name = self.rpc.__qualname__.split("Servicer.")
        stub = getattr(import_module(self.rpc.__module__), f"{service}Stub")
        return getattr(clients.stub(stub), name)


def _content_of(media_type: str) -> dict[str, object]:
    """Generators of clients know few kinds of file, so a binary one is also listed as bytes."""
    if media_type.startswith("text/"):
        return {media_type: {"schema": {"type": "string"}}}
    if media_type == "application/json":
        return {media_type: {"schema": {"type": "object"}}}
    return {media_type: BYTES[OCTETS], **BYTES}


async def _no_token() -> None:
    return None


def _reader(
    address: str, kind: type[Message], required: Collection[str]
) -> Callable[..., Awaitable[Message]]:
    """A dependency that gives the request. FastAPI learns what it takes from its signature."""
    message: Any = kind.DESCRIPTOR
    in_path = {
        name: name if name in message.fields_by_name else _ALIASES[name]
        for name in re.findall(r"{(\w+)}", address)
    }
    takes = [
        _parameter(name, Annotated[str, Path(description=comment(message, field))])
        for name, field in in_path.items()
    ]
    if "request_id" in message.fields_by_name:
        takes.append(_parameter("request_id", IdempotencyKey, default=None))
    rest = [
        each for each in message.fields_by_name if each not in {"request_id", *in_path.values()}
    ]
    if rest and address.startswith("GET "):
        query = request_of(message, rest, required, is_query=True)
        takes.append(_parameter("rest", Annotated[query, Query()]))
    elif rest:
        body = Annotated[request_of(message, rest, required), Body()]  # type: ignore[valid-type]
        takes.append(_parameter("rest", body, inspect.Parameter.empty if required else None))

    async def read(rest: BaseModel | None = None, **named: str | None) -> Message:
        return encode(kind, rest, **{in_path.get(name, name): each for name, each in named.items()})

    vars(read)["__signature__"] = inspect.Signature(takes)
    return read


def _parameter(name: str, kind: Any, default: Any = inspect.Parameter.empty) -> inspect.Parameter:
    return inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=default, annotation=kind)
