"""The few answers that are more than an RPC's own, as JSON."""

from typing import Any

from fastapi import Response

from coverline.application.v1 import archive_pb2
from coverline.orchestrator.v1 import orchestrator_pb2 as pb
from gateway.views import NewSession
from servicekit.wire import plain


def new_link(link: pb.IssuedLink, _response: Response) -> NewSession:
    return NewSession(**plain(link))


def new_session(link: pb.IssuedLink, response: Response) -> NewSession:
    response.headers["Location"] = f"/api/sessions/{link.session_id}"
    return new_link(link, response)


def turn(view: pb.SessionView, response: Response) -> dict[str, Any]:
    if view.session.turn_running:
        response.status_code = 202
    return plain(view)


def sale_file(file: archive_pb2.SaleFile, _response: Response) -> Response:
    """Exactly as it was signed."""
    return attachment(file.document.encode(), "application/json", f"sale-{file.case_id}.json")


def summary(sale: archive_pb2.SaleSummary, _response: Response) -> Response:
    return attachment(sale.pdf, "application/pdf", sale.filename)


def attachment(content: bytes, media_type: str, filename: str) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{filename}"'}
    return Response(content, headers=headers, media_type=media_type)


def download(media_type: str, description: str) -> dict[str, Any]:
    """The options of a route that answers with a file."""
    responses = {200: {"description": description, "content": {media_type: {}}}}
    return {"response_model": None, "response_class": Response, "responses": responses}
