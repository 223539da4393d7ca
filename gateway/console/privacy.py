"""Finding a person, exporting or erasing them, and the receipts."""

from datetime import date
from uuid import UUID

from fastapi import APIRouter, Response

from coverline.identity.v1.identity_pb2 import SearchPartiesRequest
from coverline.identity.v1.identity_pb2_grpc import IdentityServiceStub
from coverline.identity.v1.people_pb2 import FindPersonRequest
from coverline.identity.v1.people_pb2_grpc import PersonServiceStub
from coverline.orchestrator.v1 import privacy_pb2 as pb
from coverline.orchestrator.v1.privacy_pb2_grpc import PrivacyServiceStub
from gateway import downloads
from gateway.console.render import ROOT
from gateway.console.request_context import SignedIn, Visit
from servicekit.errors import ServiceError
from servicekit.rpc.convert import to_dict
from servicekit.types.contact_details import clean_name

router = APIRouter(prefix="/people")

_MOST_FOUND = 25


@router.get("")
async def people_page(visit: SignedIn, q: str = "", page_token: str = "") -> Response:
    request = pb.ListPrivacyRequestsRequest(page_size=25, page_token=page_token)
    listed = await visit.call(visit.stub(PrivacyServiceStub).ListPrivacyRequests, request)
    search = SearchPartiesRequest(query=q[:200], page_size=_MOST_FOUND)
    found = await visit.call(visit.stub(IdentityServiceStub).SearchParties, search)
    # A customer who has come back has several parties, and any of them leads to the rest.
    people = {(each.full_name, each.email, each.phone): each for each in found.parties}
    return visit.render(
        "people/people.html",
        people=people.values(),
        is_truncated=found.truncated,
        listed=to_dict(listed),
        names=await visit.names(),
    )


@router.get("/named")
async def named_page(visit: SignedIn) -> Response:
    visit.require("MANAGER")
    return visit.render("people/named.html")


@router.post("/named")
async def ask_for_named(visit: SignedIn) -> Response:
    visit.require("MANAGER")
    subject, errors = pb.Subject(), _unanswered(visit)
    for name, read in (("full_name", clean_name), ("date_of_birth", date.fromisoformat)):
        try:
            setattr(subject.named, name, str(read(visit.posted.get(name, "").strip())))
        except ValueError:
            errors[name] = visit.words(f"privacy.errors.{name}")
    if errors:
        return visit.render("people/named.html", errors=errors)
    try:
        return await _ask(visit, subject)
    except ServiceError as refusal:
        return visit.render("people/named.html", refusal=refusal)


@router.get("/{party_id:uuid}")
async def person_page(visit: SignedIn, party_id: UUID) -> Response:
    return await _draw_person(visit, party_id)


@router.post("/{party_id:uuid}")
async def ask_for_person(visit: SignedIn, party_id: UUID) -> Response:
    if errors := _unanswered(visit):
        return await _draw_person(visit, party_id, errors)
    ticked = (name for name, value in visit.posted.items() if value == "true")
    others = [name.removeprefix("also-") for name in ticked if name.startswith("also-")]
    return await _ask(visit, pb.Subject(party_ids=[str(party_id), *others]))


@router.get("/requests/{privacy_request_id:uuid}")
async def receipt_page(visit: SignedIn, privacy_request_id: UUID) -> Response:
    return await _draw_receipt(visit, privacy_request_id)


@router.get("/requests/{privacy_request_id:uuid}/export")
async def download_export(visit: SignedIn, privacy_request_id: UUID) -> Response:
    request = pb.DownloadExportRequest(privacy_request_id=str(privacy_request_id))
    try:
        export = await visit.call(visit.stub(PrivacyServiceStub).DownloadExport, request)
    except ServiceError as refusal:
        return await _draw_receipt(visit, privacy_request_id, refusal)
    return downloads.export(export)


def _unanswered(visit: Visit) -> dict[str, str]:
    """An error if erasure was asked for without its confirmation box ticked."""
    if visit.posted.get("action") == "erase" and visit.posted.get("sure") != "true":
        return {"sure": visit.words("privacy.errors.sure")}
    return {}


async def _ask(visit: Visit, subject: pb.Subject) -> Response:
    privacy, action = visit.stub(PrivacyServiceStub), visit.posted.get("action")
    request_id = visit.request_id and f"{action}/{visit.request_id}"  # One form has both buttons.
    if action == "erase":
        opt_out = visit.posted.get("opt_out") == "true"
        erase = pb.ErasePersonRequest(request_id=request_id, subject=subject, opt_out=opt_out)
        taken = await visit.call(privacy.ErasePerson, erase)
    else:
        export = pb.ExportPersonRequest(request_id=request_id, subject=subject)
        taken = await visit.call(privacy.ExportPerson, export)
    return visit.redirect(f"{ROOT}/people/requests/{taken.privacy_request_id}")


async def _draw_person(
    visit: Visit, party_id: UUID, errors: dict[str, str] | None = None
) -> Response:
    request = FindPersonRequest(party_ids=[str(party_id)])
    person = await visit.call(visit.stub(PersonServiceStub).FindPerson, request)
    email = next(each.details.email for each in person.parties if each.party_id == str(party_id))
    return visit.render("people/person.html", errors=errors, person=person, email=email)


async def _draw_receipt(
    visit: Visit, request_id: UUID, refusal: ServiceError | None = None
) -> Response:
    name = pb.GetPrivacyRequestRequest(privacy_request_id=str(request_id))
    request = await visit.call(visit.stub(PrivacyServiceStub).GetPrivacyRequest, name)
    return visit.render(
        "people/receipt.html", refusal=refusal, request=to_dict(request), names=await visit.names()
    )
