"""The start page: what a person needs in order to finish the demo."""

from itertools import islice

from babel.numbers import format_currency
from fastapi import APIRouter
from fastapi.responses import HTMLResponse
from jinja2 import Environment, PackageLoader, StrictUndefined

from sandbox import samples
from sandbox.inbox import Message
from sandbox.record_store import RecordStore

_MESSAGES_SHOWN = 50


def routes(sent: RecordStore[Message]) -> APIRouter:
    router = APIRouter(include_in_schema=False)
    jinja = Environment(loader=PackageLoader("sandbox"), autoescape=True, undefined=StrictUndefined)
    jinja.filters["money"] = lambda it: format_currency(it.amount, it.currency, locale="en")
    template = jinja.get_template("start.html")

    @router.get("/")
    async def start_page(reacted: bool = False) -> HTMLResponse:
        page = template.render(
            messages=list(islice(reversed(sent), _MESSAGES_SHOWN)),
            reacted=reacted,
            customers=samples.customers(),
            documents=samples.DOCUMENTS,
            drivers=samples.DRIVERS,
            vehicles=samples.VEHICLES,
        )
        return HTMLResponse(page, headers={"Cache-Control": "no-store"})

    return router
