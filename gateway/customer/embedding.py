"""The conversation inside a partner's page.

A frame on another site may get no cookies, so there the link's token stays in the path, and the
conversation's routes are served again below it.
"""

from collections.abc import Sequence
from importlib.resources import files

from fastapi import APIRouter, Request, Response
from fastapi.responses import FileResponse, RedirectResponse

from gateway.clients import ClientsDep
from gateway.customer.sites import Sites
from gateway.middleware.client_address import checked_token
from gateway.outcome import outcome_of, price_of
from gateway.schemas.models import Decoded

router = APIRouter(include_in_schema=False)

PREFIX = "/embed/{token}"

_LOADER = str(files("gateway.customer") / "static" / "embed.js")


@router.get("/embed.js")
async def loader() -> Response:
    return FileResponse(_LOADER)


@router.get(PREFIX)
async def open_embedded(token: str, clients: ClientsDep) -> Response:
    link = await clients.resolve_link(checked_token(token))
    return RedirectResponse(f"{PREFIX.format(token=token)}/c/{link.session_id}", 303)


def serves(request: Request) -> bool:
    return bool(request.scope["path"].startswith("/embed/"))


async def framers(sites: Sites, session: object | None) -> Sequence[str]:
    """Who may frame an embedded page: the sites of its session's partner.

    A page with no session only says what went wrong, and can show that anywhere.
    """
    if session is None:
        return ["*"]
    partner_id = getattr(session, "partner_id", None)
    return await sites.origins_of(partner_id) if partner_id else []


def news_of(view: Decoded) -> dict[str, object]:
    """All that the partner's page is told."""
    outcome = outcome_of(view)
    return {"price": price_of(view), "outcome": None if outcome["status"] == "ACTIVE" else outcome}
