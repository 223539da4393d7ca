"""Leads in, by the API, gRPC and the command."""

import asyncio
from unittest.mock import patch
from uuid import uuid4

import pytest

from coverline.orchestrator.v1 import leads_pb2 as pb
from coverline.orchestrator.v1.leads_pb2_grpc import LeadServiceStub
from orchestrator.outreach.leads.files import limits
from orchestrator.outreach.leads.store import ImportStore
from servicekit.errors import conflict
from servicekit.lead_import_client import Importer
from tests.harness.command import coverline
from tests.harness.customers import customer_at
from tests.harness.refusals import refused
from tests.outreach.leads.people import People, workbook

FILE = """Name,Email,Phone,Company,Marketing consent,Notes
Ana Ruiz,ana@example.com,(212) 555-0142,,yes,
김민지,minji@example.com,01012345678,가나상사,,
Ben Ode,ben@,,,no,
A. Ruiz,ANA@example.com,2125550142,Acme,,
""".encode()
COUNTED = ("identity.parties", "identity.consents", "application.leads")


def many(count):
    return ("name,email\n" + "".join(f"Lead {n},l{n}@example.com\n" for n in range(count))).encode()


def tally(response):
    outcome = response.json()
    return outcome["imported"], outcome["duplicates"], [row["row"] for row in outcome["rejected"]]


async def test_a_lead_is_added_once_and_listed_with_its_name(people):
    added = await people.add(phone="212-555-0142", intent_score=90, marketing_consent=True)
    again = await people.add(email="Ana@Example.com", company="Acme")

    assert (added.status_code, added.json()["created"]) == (201, True)
    assert again.json() == {"lead_id": added.json()["lead_id"], "created": False}
    [lead] = await people.leads()
    assert (lead["full_name"], lead["phone"], lead["company"]) == (
        "Ana Ruiz",
        "+12125550142",
        "Acme",
    )
    assert (lead["marketing_consent"], lead["score"]["priority"]) == (True, "HIGH")


async def test_a_bad_lead_is_refused_field_by_field(people):
    answer = await people.add(full_name=" ", email="ana", phone="12", intent_score=101)
    fields = [error["field"] for error in answer.json()["errors"]]
    assert (answer.status_code, fields) == (422, ["full_name", "email", "phone", "intent_score"])


async def test_a_file_is_imported_and_importing_it_again_adds_nothing(stack, people):
    async def counts():
        return [await stack.query(f"SELECT count(*) FROM {table}") for table in COUNTED]

    first = await people.upload(FILE, {"Content-Type": "application/json"})
    before = await counts()
    second = await people.upload(FILE)

    assert (tally(first), tally(second)) == ((2, 1, [4]), (0, 3, [4]))
    assert await counts() == before
    assert "email address is not valid" in first.json()["rejected"][0]["reason"]
    assert first.json()["ignored_columns"] == ["Notes"]
    assert [
        (lead["full_name"], lead["market"], lead["company"], lead["marketing_consent"])
        for lead in await people.leads()
    ] == [("Ana Ruiz", "US", "Acme", True), ("김민지", "KR", "가나상사", False)]


async def test_a_key_is_for_one_file(people):
    key = {"Idempotency-Key": "march"}
    first, again = await people.upload(FILE, key), await people.upload(FILE, key)
    assert first.json() == again.json()
    assert (await people.upload(many(1), key)).status_code == 409


async def test_a_list_never_touches_someone_who_gave_their_own_details(stack):
    customer, people = await customer_at(stack, "NEEDS"), People(stack, stack.tenant_id)
    details = {name: customer.details[name] for name in ("full_name", "email", "phone")}

    await people.add(**details, marketing_consent=True)

    found = (await people.ask("FindContacts", address=details["email"]))["contacts"]
    assert {(c["verified"], c["marketing_consent"]) for c in found} == {
        (True, False),
        (False, True),
    }


@pytest.mark.parametrize("finished", [0, 1, 2])
async def test_a_batch_that_is_done_again_after_a_crash_is_counted_once(people, finished):
    finish, crashes = ImportStore.finish_batch, [*[None] * finished, ConnectionResetError()]
    # Identity is a batch ahead, so it has Ana's no before her batch is done again.
    rows = ["Ana,ana@example.com,yes", "Bo,bo@example.com,yes", "Ana,ana@example.com,no"]
    rows += ["Cy,cy@,yes", "Di,di@example.com,yes"]

    async def finish_or_crash(*arguments):
        if crashes and (crash := crashes.pop(0)):
            raise crash
        await finish(*arguments)

    with (
        patch.object(ImportStore, "finish_batch", finish_or_crash),
        patch("orchestrator.outreach.leads.store._BATCH_SIZE", 2),
    ):
        imported = await people.upload("\n".join(["name,email,consent", *rows]), market="US")

    assert (tally(imported), imported.json()["warned_rows"]) == ((3, 1, [5]), 0)
    assert not crashes


async def test_an_import_that_a_service_refuses_says_so_and_keeps_no_rows(stack, people):
    with patch(
        "orchestrator.outreach.leads.actions.LeadActions.record", side_effect=conflict("NO", "No.")
    ):
        stopped = await people.upload(FILE)

    assert (stopped.status_code, stopped.json()["reason"]) == (500, "IMPORT_FAILED")
    assert not await stack.query("SELECT 1 FROM orchestration.lead_import_batches")
    assert tally(await people.upload(FILE)) == (2, 1, [4])


async def test_an_import_whose_job_is_given_up_has_failed_and_keeps_no_rows(stack, people):
    with (
        patch(
            "orchestrator.outreach.leads.actions.LeadActions.record_contacts",
            side_effect=ConnectionResetError,
        ),
        patch("orchestrator.runtime.jobs._MOST_ATTEMPTS", 0),
    ):
        stopped = await people.upload(FILE)

    assert (stopped.status_code, stopped.json()["reason"]) == (500, "IMPORT_FAILED")
    assert not await stack.query("SELECT 1 FROM orchestration.lead_import_batches")


async def test_a_later_list_fills_in_phone_numbers_by_which_leads_are_then_found(people):
    rows = "\nAna,ana@example.com,2125550142\nBen,ben@example.com,3125550143"
    await people.upload("name,email,notes" + rows, market="US")
    await people.upload("name,email,tel" + rows)
    again = await people.upload("name,email,tel\nBen,ben@example.org,3125550143")

    assert tally(again) == (0, 1, [])
    phones = {lead["full_name"]: lead["phone"] for lead in await people.leads()}
    assert phones == {"Ana": "+12125550142", "Ben": "+13125550143"}


async def test_every_rejection_is_listed_however_many_pages_they_fill(people):
    assert tally(await people.upload(many(600))) == (0, 0, list(range(2, 602)))


@pytest.mark.parametrize(
    ("content", "options", "field"),
    [
        (FILE.decode().encode("cp949"), {"encoding": "utf-8"}, "encoding"),
        (FILE, {"market": "FR"}, "market"),
        (b"", {}, "file"),
    ],
)
async def test_a_file_is_refused_whole_with_its_cause(people, content, options, field):
    answer = await people.upload(content, **options)
    assert (answer.status_code, answer.json()["errors"][0]["field"]) == (422, field)


async def test_grpc_takes_a_file_in_pieces_up_to_the_limit(stack, people):
    token = people.headers["Authorization"].split()[1]
    importer = Importer(LeadServiceStub(stack.channels["orchestrator"]), token)
    padded = FILE + (b" " * 9_999 + b"\n") * 250

    assert (await importer.start(pb.ImportLeadsRequest(), padded)).total_rows == 4
    with refused("TOO_LARGE"):
        await importer.start(pb.ImportLeadsRequest(), bytes(limits.MOST_BYTES + 3_000_000))


async def test_the_command_imports_a_workbook(stack, tmp_path):
    file = tmp_path / "leads.xlsx"
    rows = [["이름", "이메일"], ["김민지", f"{uuid4().hex}@example.com"], ["이서준"]]
    file.write_bytes(workbook(March=rows))

    ran = await asyncio.to_thread(
        coverline,
        *("leads", "import", file, "--market", "kr"),
        COVERLINE_API_KEY=stack.api_key,
        COVERLINE_IDENTITY_ADDRESS=stack.grpc["identity"],
        COVERLINE_ORCHESTRATOR_ADDRESS=stack.grpc["orchestrator"],
    )

    assert ran.stdout.splitlines() == [
        "March, row 3: The email address is missing.",
        "Imported: 1. Duplicates: 0. Rejected: 1.",
    ], ran.stderr
    listed = await stack.http.get(
        "/api/leads/imports", headers=People(stack, stack.tenant_id).headers
    )
    assert "leads.xlsx" in [each["file_name"] for each in listed.json()["imports"]]


async def test_a_file_sent_as_a_form_is_refused_and_told_how(stack, people):
    files = {"file": b"Name,Email,Market\nAna,ana@example.com,US\n"}
    answer = await stack.http.post("/api/leads/import", files=files, headers=people.headers)
    assert (answer.status_code, "--data-binary" in answer.text) == (422, True)
