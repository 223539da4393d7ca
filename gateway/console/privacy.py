"""Finding a person, exporting or erasing them, and the receipts."""

from datetime import date
from uuid import UUID

from fastapi import APIRouter, Response

from coverline.identity.v1.identity_pb2 import SearchPartiesRequest
from coverline.identity.v1.people_pb2 import FindPersonRequest
from coverline.orchestrator.v1 import privacy_pb2 as pb
from gateway import downloads
from gateway.console.render import ROOT
from gateway.console.request_context import SignedIn, StaffContext
from servicekit.errors import ServiceError
from servicekit.rpc.convert import to_dict
from servicekit.types.contact_details import clean_name

router = APIRouter(prefix="/people")

_MOST_FOUND = 25


@router.get("")
async def people_page(ctx: SignedIn, q: str = "", page_token: str = "") -> Response:
    request = pb.ListPrivacyRequestsRequest(page_size=25, page_token=page_token)
    listed = await ctx.call(ctx.clients.privacy.ListPrivacyRequests, request)
    search = SearchPartiesRequest(query=q[:200], page_size=_MOST_FOUND)
    found = await ctx.call(ctx.clients.identity.SearchParties, search)
    # A customer who has come back has several parties, and any of them leads to the rest.
    people = {(each.full_name, each.email, each.phone): each for each in found.parties}
    return ctx.render(
        "people/people.html",
        people=people.values(),
        is_truncated=found.truncated,
        listed=to_dict(listed),
        names=await ctx.names(),
    )


@router.get("/named")
async def named_page(ctx: SignedIn) -> Response:
    ctx.require("MANAGER")
    return ctx.render("people/named.html")


@router.post("/named")
async def ask_for_named(ctx: SignedIn) -> Response:
    ctx.require("MANAGER")
    subject, field_errors = pb.Subject(), _unanswered(ctx)
    for name, read in (("full_name", clean_name), ("date_of_birth", date.fromisoformat)):
        try:
            setattr(subject.named, name, str(read(ctx.posted.get(name, "").strip())))
        except ValueError:
            field_errors[name] = ctx.words(f"privacy.errors.{name}")
    if field_errors:
        return ctx.render("people/named.html", field_errors=field_errors)
    try:
        return await _ask(ctx, subject)
    except ServiceError as error:
        return ctx.render("people/named.html", error=error)


@router.get("/{party_id:uuid}")
async def person_page(ctx: SignedIn, party_id: UUID) -> Response:
    return await _draw_person(ctx, party_id)


@router.post("/{party_id:uuid}")
async def ask_for_person(ctx: SignedIn, party_id: UUID) -> Response:
    if field_errors := _unanswered(ctx):
        return await _draw_person(ctx, party_id, field_errors)
    ticked = (name for name, value in ctx.posted.items() if value == "true")
    others = [name.removeprefix("also-") for name in ticked if name.startswith("also-")]
    return await _ask(ctx, pb.Subject(party_ids=[str(party_id), *others]))


@router.get("/requests/{privacy_request_id:uuid}")
async def receipt_page(ctx: SignedIn, privacy_request_id: UUID) -> Response:
    return await _draw_receipt(ctx, privacy_request_id)


@router.get("/requests/{privacy_request_id:uuid}/export")
async def download_export(ctx: SignedIn, privacy_request_id: UUID) -> Response:
    request = pb.DownloadExportRequest(privacy_request_id=str(privacy_request_id))
    try:
        export = await ctx.call(ctx.clients.privacy.DownloadExport, request)
    except ServiceError as error:
        return await _draw_receipt(ctx, privacy_request_id, error)
    return downloads.export(export)


def _unanswered(ctx: StaffContext) -> dict[str, str]:
    """An error if erasure was asked for without its confirmation box ticked."""
    if ctx.posted.get("action") == "erase" and ctx.posted.get("sure") != "true":
        return {"sure": ctx.words("privacy.errors.sure")}
    return {}


async def _ask(ctx: StaffContext, subject: pb.Subject) -> Response:
    privacy, action = ctx.clients.privacy, ctx.posted.get("action")
    request_id = ctx.request_id and f"{action}/{ctx.request_id}"  # One form has both buttons.
    if action == "erase":
        opt_out = ctx.posted.get("opt_out") == "true"
        erase = pb.ErasePersonRequest(request_id=request_id, subject=subject, opt_out=opt_out)
        taken = await ctx.call(privacy.ErasePerson, erase)
    else:
        export = pb.ExportPersonRequest(request_id=request_id, subject=subject)
        taken = await ctx.call(privacy.ExportPerson, export)
    return ctx.redirect(f"{ROOT}/people/requests/{taken.privacy_request_id}")


async def _draw_person(
    ctx: StaffContext, party_id: UUID, field_errors: dict[str, str] | None = None
) -> Response:
    request = FindPersonRequest(party_ids=[str(party_id)])
    person = await ctx.call(ctx.clients.people.FindPerson, request)
    email = next(each.details.email for each in person.parties if each.party_id == str(party_id))
    return ctx.render("people/person.html", field_errors=field_errors, person=person, email=email)


async def _draw_receipt(
    ctx: StaffContext, request_id: UUID, error: ServiceError | None = None
) -> Response:
    name = pb.GetPrivacyRequestRequest(privacy_request_id=str(request_id))
    request = await ctx.call(ctx.clients.privacy.GetPrivacyRequest, name)
    return ctx.render(
        "people/receipt.html", error=error, request=to_dict(request), names=await ctx.names()
    )
