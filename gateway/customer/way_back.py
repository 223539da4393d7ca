"""Getting back to a conversation with no link, and taking one off a shared browser."""

from collections.abc import Mapping
from datetime import date

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from coverline.orchestrator.v1.recovery_pb2 import RecoverLinkRequest
from coverline.orchestrator.v1.recovery_pb2_grpc import RecoveryServiceStub
from gateway.clients import ClientsDep
from gateway.customer.render import render
from gateway.customer.session_cookie import forget_recent
from gateway.middleware.client_address import ClientAddressDep
from gateway.ui.csrf import check_same_origin
from gateway.ui.error_summary import SummaryLine
from gateway.ui.form_data import Posted
from gateway.ui.templating import language_of
from servicekit.errors import ServiceError
from servicekit.rpc.client import call
from servicekit.types.markets import MARKETS

router = APIRouter(include_in_schema=False)

_FIELDS = ("market", "phone", "date_of_birth")


@router.get("/recover")
async def recover_page(request: Request) -> Response:
    return _form(request, {}, {})


@router.post("/recover")
async def recover(
    request: Request, posted: Posted, client_address: ClientAddressDep, clients: ClientsDep
) -> Response:
    check_same_origin(request, "this site")
    locale, typed = language_of(request), {name: posted.get(name, "") for name in _FIELDS}
    asking = RecoverLinkRequest(**typed, error_locale=locale)
    try:
        recover_link = clients.stub(RecoveryServiceStub).RecoverLink
        await call(recover_link, asking, None, metadata=client_address.metadata)
    except ServiceError as error:
        if not error.violations:
            raise
        return _form(request, typed, dict(error.violations))
    sandbox_url = request.app.state.sandbox_url
    return render("recover_sent.html", locale, phone=typed["phone"], sandbox_url=sandbox_url)


@router.post("/forget")
async def forget(request: Request) -> Response:
    check_same_origin(request, "the start page")
    response = RedirectResponse(f"/?lang={language_of(request)}", 303)
    forget_recent(request, response)
    return response


def _form(request: Request, typed: Mapping[str, str], errors: Mapping[str, str]) -> Response:
    locale = language_of(request)
    return render(
        "recover.html",
        locale,
        422 if errors else 200,
        markets=sorted(MARKETS, key=lambda code: MARKETS[code].locale != locale),
        typed=typed,
        errors=errors,
        error_summary=[SummaryLine(why, name) for name, why in errors.items()],
        example_birthday=date(1990, 3, 27),
    )
