"""The page behind a message's unsubscribe link. The token in its address is all that it takes."""

from fastapi import APIRouter, Request, Response

from coverline.identity.v1 import contacts_pb2 as pb
from gateway.clients import ClientsDep
from gateway.customer.render import render
from gateway.ui.templating import language_of
from servicekit.errors import Code, ServiceError
from servicekit.rpc.client import call

router = APIRouter(include_in_schema=False)


@router.api_route("/unsubscribe/{token}", methods=["GET", "POST"])
async def unsubscribe(request: Request, token: str, clients: ClientsDep) -> Response:
    """A GET changes nothing, since mail scanners open every link.

    A POST may be a mail provider's (RFC 8058), which has no cookie and follows no redirect.
    """
    contacts = clients.contacts
    try:
        if request.method == "POST":
            found = await call(contacts.Unsubscribe, pb.UnsubscribeRequest(token=token), None)
        else:
            asked = pb.GetSubscriptionRequest(token=token)
            found = await call(contacts.GetSubscription, asked, None)
    except ServiceError as error:
        if error.code not in {Code.NOT_FOUND, Code.INVALID_ARGUMENT}:
            raise
        return render("unsubscribe.html", language_of(request), 404, state="unknown", sender="")
    locale = language_of(request) if "lang" in request.query_params else found.locale
    state = "done" if found.opted_out else "ask"
    sender = (await request.app.state.sites.of_tenant(found.tenant_id)).brand.name
    return render("unsubscribe.html", locale, about=found, state=state, sender=sender)
