"""The ways in: starting a conversation, and coming back to one by its link."""

from contextlib import suppress

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from gateway.backend import Services
from gateway.commands import Start
from gateway.pages.posts import Posted
from gateway.pages.rendering import language_of, render
from gateway.pages.tickets import admit
from gateway.visitors import Visiting, well_formed
from servicekit.errors import Refusal, denied
from servicekit.markets import MARKETS

router = APIRouter(include_in_schema=False)


@router.get("/")
async def start_page(request: Request) -> Response:
    locale = language_of(request)
    likeliest_first = sorted(MARKETS.values(), key=lambda market: market.locale != locale)
    return render("start.html", locale, markets=likeliest_first)


@router.post("/")
async def start(
    request: Request, posted: Posted, visitor: Visiting, services: Services
) -> Response:
    # There is no cookie yet to tie a CSRF token to, so the browser's own word has to do.
    if request.headers.get("sec-fetch-site") in {"cross-site", "same-site"}:
        raise denied("FORGED_FORM", "The form did not come from the start page.")
    wanted = Start(market=posted.get("market", ""), locale=language_of(request))
    session = await services.start(wanted, visitor, token=None, request_id=None)
    return RedirectResponse(session.customer_path, 303)


@router.get("/s/{token}")
async def open_link(request: Request, token: str, services: Services) -> Response:
    link = await services.resolve_link(well_formed(token))
    if link.resumes:
        with suppress(Refusal):  # A welcome that fails must not keep the customer out.
            await services.resume(link.session_id, token)
    return admit(request, link, token)
