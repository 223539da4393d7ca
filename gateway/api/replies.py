"""The few answers that are more than an RPC's own, as JSON."""

from fastapi import Response

from coverline.orchestrator.v1 import orchestrator_pb2 as pb
from gateway.views import NewSession
from servicekit.wire import plain


def new_link(link: pb.IssuedLink, _response: Response) -> NewSession:
    return NewSession(**plain(link))


def new_session(link: pb.IssuedLink, response: Response) -> NewSession:
    response.headers["Location"] = f"/api/sessions/{link.session_id}"
    return new_link(link, response)
