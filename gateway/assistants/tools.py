"""What an AI assistant can do. Each tool makes the API's own calls, with the caller's token.

None answers a prompt, so none can consent, declare or confirm. Docstrings are read by the model.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import Request
from fastapi.exceptions import RequestValidationError
from mcp.server.mcpserver import Context
from mcp.server.mcpserver.exceptions import ToolError
from pydantic import Field, TypeAdapter, ValidationError

from coverline.catalog.v1 import catalog_pb2
from coverline.orchestrator.v1.orchestrator_pb2 import CreateSessionRequest
from gateway.api.replies import customer_path
from gateway.assistants import catalog_view
from gateway.clients import Clients
from gateway.middleware.client_address import client_address_of
from gateway.outcome import outcome_of, price_of
from gateway.problems import problem_of
from gateway.schemas.models import Decoded, decoded
from gateway.schemas.plain_facts import GivenFact
from servicekit.errors import ServiceError, invalid
from servicekit.i18n.translator import LOCALES, Translator, translator_for
from servicekit.rpc.client import call
from servicekit.rpc.convert import encode
from servicekit.rpc.pagination import MAX_PAGE_SIZE

Json = dict[str, Any]
Market = Annotated[str, Field(description='A market, as `list_products` gives it, such as "US".')]
Locale = Annotated[str, Field(description=f"The language to answer in: {' or '.join(LOCALES)}.")]
Facts = Annotated[
    Json,
    Field(
        description="Values by the names of a product's needs. A date is YYYY-MM-DD, money is "
        '{"amount_minor": 240000, "currency": "USD"}, countries are a list such as ["JP"], and an '
        "address is {street, city, state, postal_code}."
    ),
]

_FACTS = TypeAdapter(dict[str, dict[str, GivenFact]])


@dataclass(frozen=True, slots=True)
class _Caller:
    request: Request
    clients: Clients
    token: str


@contextmanager
def _calling(context: Context) -> Iterator[_Caller]:
    """A refusal reaches the model in the API's own words, so that it can mend its call."""
    request = context.request_context.request
    assert isinstance(request, Request), "the only transport is HTTP"
    try:
        yield _Caller(request, request.app.state.clients, request.state.token)
    except ValidationError as error:
        faults = [each | {"loc": ("body", *each["loc"])} for each in error.errors()]
        raise ToolError(problem_of(RequestValidationError(faults)).detail) from None
    except ServiceError as error:
        raise ToolError(f"{error.reason}: {problem_of(error).detail}") from None


def _words(locale: str) -> Translator:
    if locale not in LOCALES:
        raise invalid("locale", f"Must be one of {', '.join(LOCALES)}.")
    return translator_for(locale)


async def list_products(context: Context, market: Market = "", locale: Locale = "en") -> Json:
    """Lists what is on sale, with the facts that each product needs and its clauses' titles."""
    with _calling(context) as caller:
        t, products = _words(locale), await _on_sale(caller, market)
        return {"products": [catalog_view.product(t, each) for each in products]}


async def get_prices(
    context: Context,
    market: Market,
    facts: Facts,
    insured_birth_dates: Annotated[
        tuple[str, ...], Field(description="YYYY-MM-DD for each person, the applicant first.")
    ] = (),
    locale: Locale = "en",
) -> Json:
    """Gives the exact price of each product that the facts are enough for, and what others lack.

    A tier's `changed_facts` are how it differs from the facts given: put them in a link's `needs`
    to offer it first. One that is `priced_at_checkout` needs records to be looked up, so make a
    link once it has no `missing_facts`.
    """
    with _calling(context) as caller:
        t, given = _words(locale), _FACTS.validate_python({"facts": facts})
        request = encode(
            catalog_pb2.PriceProductsRequest,
            market=market,
            facts=given["facts"],
            insured_birth_dates=insured_birth_dates,
        )
        priced = decoded(await call(caller.clients.catalog.PriceProducts, request, caller.token))
        looked_up = {p.code: catalog_view.looked_up(p) for p in await _on_sale(caller, market)}
        return {
            "products": [
                catalog_view.prices(t, each, looked_up.get(each.code, set()))
                for each in priced.products
            ]
        }


async def quote_clause(
    context: Context,
    product_code: str,
    clause_id: Annotated[str, Field(description="From `list_products`. All if left out.")] = "",
    locale: Locale = "en",
) -> Json:
    """Gives the exact wording of a product's terms. It alone says what is covered."""
    with _calling(context) as caller:
        t, request = _words(locale), catalog_pb2.GetProductRequest(code=product_code)
        product = decoded(await call(caller.clients.catalog.GetProduct, request, caller.token))
        if not (clauses := [each for each in product.clauses if clause_id in {"", each.id}]):
            known = ", ".join(each.id for each in product.clauses)
            raise invalid("clause_id", f"Must be one of {known}.")
        quoted = [{"id": c.id, "title": t.pick(c.title), "text": t.pick(c.text)} for c in clauses]
        return {"product_code": product.code, "version": product.version, "clauses": quoted}


async def create_checkout_link(
    context: Context,
    market: Market,
    needs: Facts,
    locale: Annotated[str, Field(description="The page's language, if not the market's.")] = "",
    return_url: Annotated[str, Field(description="Where to offer a way back to.")] = "",
) -> Json:
    """Makes a private link at which your user sees the price and can buy. Give it only to them.

    Add the product's `objective` to `needs`, and `applicant_age` if it reads an age. The page asks
    for whatever is missing.
    """
    with _calling(context) as caller:
        request = encode(
            CreateSessionRequest,
            market=market,
            locale=locale,
            price_first=True,
            needs=needs,
            return_url=return_url,
        )
        address = await client_address_of(caller.request)
        link = await caller.clients.start(request, address, caller.token)
        url = caller.request.url.replace(path=customer_path(link.token), query="")
        return {"url": str(url), **await _status(caller, link.session_id)}


async def get_checkout_status(context: Context, session_id: str) -> Json:
    """Says how a checkout is going: its status, its price and, once it is sent, its reference."""
    with _calling(context) as caller:
        return await _status(caller, session_id)


async def _on_sale(caller: _Caller, market: str) -> list[Decoded]:
    products: list[Decoded] = []
    request = catalog_pb2.ListProductsRequest(market=market, page_size=MAX_PAGE_SIZE)
    while True:
        page = await call(caller.clients.catalog.ListProducts, request, caller.token)
        products += map(decoded, page.products)
        if not page.next_page_token:
            return products
        request.page_token = page.next_page_token


async def _status(caller: _Caller, session_id: str) -> Json:
    view = await caller.clients.view(session_id, caller.token)
    return {"session_id": session_id, "price": price_of(view), **outcome_of(view)}
