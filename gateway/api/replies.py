"""The response for a new session or link, which adds the path of the customer's page."""

from fastapi import Response
from pydantic import computed_field

from coverline.orchestrator.v1 import orchestrator_pb2 as pb
from gateway.schemas.models import Resource
from servicekit.rpc.convert import to_dict


class NewSession(Resource):
    """A session, and its customer's way in."""

    session_id: str
    token: str
    """The customer's token, good for 30 days. It cannot be shown again."""

    @computed_field  # type: ignore[prop-decorator]
    @property
    def customer_path(self) -> str:
        """The path of the customer's page, which holds the token."""
        return customer_path(self.token)


def customer_path(token: str) -> str:
    return f"/s/{token}"


def new_link(link: pb.IssuedLink, _response: Response) -> NewSession:
    return NewSession(**to_dict(link))


def new_session(link: pb.IssuedLink, response: Response) -> NewSession:
    response.headers["Location"] = f"/api/sessions/{link.session_id}"
    return new_link(link, response)
