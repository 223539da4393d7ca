"""The few answers that are more than an RPC's own, as JSON."""

from functools import lru_cache
from typing import Any

from fastapi import Response
from pydantic import BaseModel

from coverline.orchestrator.v1 import orchestrator_pb2 as pb
from gateway.api.shapes import answer_of
from gateway.views import NewSession
from servicekit.wire import plain

_MOST_KEPT_BYTES = 2_000


def new_link(link: pb.IssuedLink, _response: Response) -> NewSession:
    return NewSession(**plain(link))


def new_session(link: pb.IssuedLink, response: Response) -> NewSession:
    response.headers["Location"] = f"/api/sessions/{link.session_id}"
    return new_link(link, response)


def turn(view: pb.SessionView, response: Response) -> dict[str, Any]:
    if view.session.turn_running:
        response.status_code = 202
    serialized = (message.SerializeToString() for message in view.messages)
    said = [(_kept if len(each) <= _MOST_KEPT_BYTES else _message)(each) for each in serialized]
    view.ClearField("messages")
    return plain(view) | {"messages": said}


def _message(serialized: bytes) -> BaseModel:
    return answer_of(pb.Message.DESCRIPTOR)(**plain(pb.Message.FromString(serialized)))


# Each view holds the whole transcript, and must not translate all of it again on every turn.
_kept = lru_cache(maxsize=4096)(_message)
