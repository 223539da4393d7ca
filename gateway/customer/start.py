"""The start page, which takes the first sentence of a conversation."""

from contextlib import suppress

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from coverline.orchestrator.v1 import orchestrator_pb2 as pb
from gateway.api.replies import customer_path
from gateway.clients import Clients, ClientsDep
from gateway.customer.render import render
from gateway.customer.session_cookie import recent_conversation
from gateway.middleware.client_address import ClientAddress, ClientAddressDep
from gateway.ui.csrf import check_same_origin
from gateway.ui.form_data import Posted, input_of
from gateway.ui.templating import language_of
from servicekit.errors import ServiceError
from servicekit.i18n.translator import translator_for
from servicekit.rpc.client import call
from servicekit.types.markets import MARKETS, offered_markets

router = APIRouter(include_in_schema=False)

_LONGEST_TEXT = 4_000  # As for any message. Checked here so that a refusal starts no session.


@router.get("/")
async def start_page(
    request: Request, client_address: ClientAddressDep, clients: ClientsDep, market: str = ""
) -> Response:
    return await _page(request, client_address, clients, market)


@router.post("/")
async def start(
    request: Request, posted: Posted, client_address: ClientAddressDep, clients: ClientsDep
) -> Response:
    check_same_origin(request, "the start page")
    locale, market = language_of(request), posted.get("market", "")
    text = posted.get("text", "").strip()
    if len(text) > _LONGEST_TEXT:
        error = translator_for(locale)("problems.too_long", limit=f"{_LONGEST_TEXT:,}")
        return await _page(request, client_address, clients, market, text, error)
    wanted = pb.CreateSessionRequest(market=market, locale=locale, price_first=True)
    link = await clients.start(wanted, client_address, token=None)
    if text:
        with suppress(ServiceError):  # The conversation's own page says what has gone wrong.
            await _say(clients, link, text)
    return RedirectResponse(customer_path(link.token), 303)


async def _say(clients: Clients, link: pb.IssuedLink, text: str) -> None:
    if prompt := (await clients.view(link.session_id, link.token)).prompt:
        answer = input_of({"prompt_id": prompt.id, "text": text})
        await clients.submit(link.session_id, answer, link.token, request_id=None)


async def _page(
    request: Request,
    client_address: ClientAddress,
    clients: Clients,
    market: str,
    text: str = "",
    error: str | None = None,
) -> Response:
    locale = language_of(request)
    covers = await _covers(clients, client_address, locale)
    likeliest = market if market in covers else next(iter(covers))
    return render(
        "start.html",
        locale,
        422 if error else 200,
        market=MARKETS[likeliest],
        other_markets=[code for code in covers if code != likeliest],
        covers=covers[likeliest],
        text=text,
        error=error,
        longest=_LONGEST_TEXT,
        recent=recent_conversation(request),
    )


async def _covers(
    clients: Clients, client_address: ClientAddress, locale: str
) -> dict[str, list[pb.Cover]]:
    """What is on sale, likeliest market first. If nothing is known to be, all are offered."""
    request, storefront = pb.GetStorefrontRequest(locale=locale), pb.Storefront()
    with suppress(ServiceError):
        get = clients.sessions.GetStorefront
        storefront = await call(get, request, None, metadata=client_address.metadata)
    on_sale = {each.market: list(each.covers) for each in storefront.markets}
    offered = [market.code for market in offered_markets(locale)] or list(MARKETS)
    covers = {code: on_sale[code] for code in offered if code in on_sale}
    return covers or {code: [] for code in offered}
