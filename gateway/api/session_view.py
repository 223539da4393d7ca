"""Routes that answer with a session's view, which holds its whole transcript unless told not to.

The gateway never holds a long transcript at once. It keeps the last page, which came with the view,
and fetches each earlier one when the client has read the one before. So a response that nobody
reads costs two pages.
"""

from collections.abc import AsyncIterator, Iterable
from functools import lru_cache
from typing import Any

from fastapi import Response
from fastapi.responses import StreamingResponse

from coverline.orchestrator.v1 import orchestrator_pb2 as pb
from gateway.api.transcode import Rpc, RpcRouter
from gateway.clients import TURN_SECONDS, Clients
from gateway.schemas.models import answer_of, decoded
from servicekit.rpc.client import call
from servicekit.rpc.pagination import MAX_PAGE_SIZE

_View = answer_of(pb.SessionView.DESCRIPTOR)
_STILL_RUNNING = {"model": _View, "description": "Accepted, and the turn is still running."}
_MOST_KEPT_BYTES = 2_000


def add_view_route(router: RpcRouter, address: str, rpc: Rpc, *required: str) -> None:
    """Adds the route for a method of SessionService whose request has a `message_limit`."""
    is_turn = address.startswith("POST ")
    deadline = TURN_SECONDS if is_turn else 8

    async def respond(clients: Clients, request: Any, token: str | None) -> Response:
        wants_all = not request.HasField("message_limit")
        if wants_all:
            request.message_limit = MAX_PAGE_SIZE
        method = getattr(clients.sessions, rpc.__name__)
        view: pb.SessionView = await call(method, request, token, deadline=deadline)
        status = 202 if is_turn and view.session.turn_running else 200
        if wants_all and view.has_earlier_messages:
            return StreamingResponse(_whole(clients, view, token), status, None, "application/json")
        content = _before_messages(view) + _listed(view.messages) + b"]}"
        return Response(content, status, None, "application/json")

    responses = {202: _STILL_RUNNING} if is_turn else {}
    router.rpc(address, rpc, *required, via=respond, responses=responses)


async def _whole(clients: Clients, view: pb.SessionView, token: str | None) -> AsyncIterator[bytes]:
    view.has_earlier_messages = False
    yield _before_messages(view)
    after, has_more = 0, True
    while has_more:
        page = await clients.transcript(
            view.session.session_id, after, token, view.messages[0].sequence
        )
        if page.messages:
            yield _listed(page.messages) + b","
            after = page.messages[-1].sequence
        has_more = page.has_more
    yield _listed(view.messages) + b"]}"


def _before_messages(view: pb.SessionView) -> bytes:
    """The view as a JSON object whose last key is `messages`, up to the first of them."""
    rest = pb.SessionView()
    rest.CopyFrom(view)
    rest.ClearField("messages")
    others: str = decoded(rest).model_dump_json(exclude={"messages"})
    return others.removesuffix("}").encode() + b',"messages":['


def _listed(messages: Iterable[pb.Message]) -> bytes:
    serialized = (message.SerializeToString() for message in messages)
    return b",".join(
        (_kept if len(each) <= _MOST_KEPT_BYTES else _as_json)(each) for each in serialized
    )


def _as_json(serialized: bytes) -> bytes:
    text: str = decoded(pb.Message.FromString(serialized)).model_dump_json()
    return text.encode()


# Each view repeats the messages of the last, which need not be translated again.
_kept = lru_cache(maxsize=4096)(_as_json)
