"""The start page: what a person needs in order to finish the demo."""

from itertools import islice

from babel.numbers import format_currency
from fastapi import APIRouter
from fastapi.responses import HTMLResponse
from jinja2 import Environment, PackageLoader, StrictUndefined

from sandbox import samples
from sandbox.contract import DECLINED_NAME
from sandbox.inbox import Message
from sandbox.record_store import RecordStore
from servicekit.types.money import Money

_MESSAGES_SHOWN = 50

_JINJA = Environment(loader=PackageLoader("sandbox"), autoescape=True, undefined=StrictUndefined)
_JINJA.filters["money"] = lambda it: format_currency(it.amount, it.currency, locale="en")
_JINJA.filters["as_money"] = lambda written: Money(**written)
template = _JINJA.get_template


def routes(sent: RecordStore[Message]) -> APIRouter:
    router = APIRouter(include_in_schema=False)

    @router.get("/")
    async def start_page(reacted: bool = False) -> HTMLResponse:
        page = template("start.html").render(
            messages=list(islice(reversed(sent), _MESSAGES_SHOWN)),
            reacted=reacted,
            customers=samples.customers(),
            declined=DECLINED_NAME,
            documents=samples.DOCUMENTS,
            drivers=samples.DRIVERS,
            vehicles=samples.VEHICLES,
        )
        return HTMLResponse(page, headers={"Cache-Control": "no-store"})

    return router
