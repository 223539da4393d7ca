"""Export and erasure of one person, against every table."""

import asyncio
import json
from datetime import datetime, timedelta
from urllib.parse import quote
from uuid import UUID, uuid4

import pytest

from cli.play.conversation import checked
from orchestrator.privacy.erase import Eraser
from orchestrator.sessions.turn_runner import TurnRunner
from servicekit.auth.tokens import Role
from tests.gateway.console.desks import clerk
from tests.gateway.console.tour import record_model_call
from tests.gateway.customers import CAR
from tests.harness.customers import go_on
from tests.outreach.runs.follow_ups import FollowUp
from tests.privacy.people import Office, Someone, eventually
from tests.privacy.traces import places_of

SALE_FILES = {"application.sale_files"}


def values_of(someone):
    details = someone.details
    return details["full_name"].split()[-1], details["email"], details["phone"][2:]


def kinds(receipt):
    return [each["kind"] for each in receipt["retained"]]


async def test_all_of_a_person_is_exported_and_then_only_their_sale_file_is_left(stack):
    office = Office(stack)
    zeb = Someone(stack, full_name="Zebulon Quillfeather", date_of_birth="1961-07-23")
    passport = {"id_document_type": "PASSPORT", "id_document_number": "X97531864"}
    sold = await zeb.visit(None, **passport)
    moved = zeb.but(full_name="ZEBULON  quillfeather", email="zq.moved@example.com")
    live = await moved.visit("DECISION", consent_marketing=True)
    checked(await live.answer({"text": "xylophonic marmalade"}))
    checked(await office.post(f"/sessions/{live.session_id}/notes", text="vermilion kumquat"))
    await record_model_call(stack, live)
    follow_up = await FollowUp(stack).of(live)
    await follow_up.start()
    await stack.sandbox.http.post("/faults", json={"target": "mail", "kind": "error", "count": 99})
    await follow_up.decide("APPROVE")
    listed = {"market": "US", "marketing_consent": True, "company": "Zorblax Quintessa"}
    checked(await office.post("/leads", **sold.contact, **listed))
    same_email = Someone(stack, full_name="Ottoline Brackenbury", email=zeb.details["email"])
    wife = await same_email.visit("NEEDS")
    planted = ["quillfeather", "zq.moved", zeb.details["phone"][2:], "1961-07-23", "X97531864"]
    planted += ["xylophonic", "kumquat", "zorblax"]

    export = await office.export(party_ids=[sold.party_id])
    files = await office.files(export)
    folders = sorted(name.partition("/")[0] for name in files)
    assert folders == [
        *["cases"] * 2,
        *["conversations"] * 2,
        "index.html",
        *["leads"] * 2,
        *["parties"] * 3,
        "person.json",
        "sale-files",
    ]
    everything = "\n".join(files.values()).lower()
    assert [value for value in planted if value.lower() not in everything] == ["X97531864"]
    assert "brackenbury" not in everything
    signed = (await office.get(f"/sessions/{sold.session_id}/sale-file")).text
    assert files[f"sale-files/{sold.session_id}-1.json"] == signed
    assert {
        "orchestration.events",
        "identity.documents",
        "application.requests",
        "application.messages",
        "orchestration.privacy_requests",
    } <= await places_of(stack, *planted)

    receipt = await office.erase(party_ids=[sold.party_id])

    assert await places_of(stack, *planted) == SALE_FILES
    assert await places_of(stack, *planted[-3:]) == set()
    threads = await places_of(stack, sold.session_id, live.session_id, follow_up.run["run_id"])
    assert not [table for table in threads if table.startswith("checkpoint.")]
    erased = {"parties": 3, "conversations": 2, "cases": 2, "leads": 2, "exports": 1}
    assert receipt["erased"].items() >= erased.items()
    assert receipt["erased"]["messages"] > 0
    assert kinds(receipt) == ["SALE_FILE", "AUDIT_TRAIL"]
    kept = receipt["retained"][0]
    assert kept["session_id"] == sold.session_id
    assert datetime.fromisoformat(kept["delete_time"]).year == stack.clock().year + 7
    assert (await office.download(export)).json()["reason"] == "EXPORT_GONE"
    assert (await live.as_customer()).json()["reason"] == "SESSION_DELETED"
    assert (await office.get(f"/workflows/{follow_up.run['run_id']}")).status_code == 404
    assert await stack.sandbox.inbox("zq.moved@example.com") == []
    withdrawal = await office.post(f"/sessions/{sold.session_id}/withdrawal")
    assert withdrawal.json()["reason"] == "SESSION_DELETED"
    admin = await clerk(stack, Role.ADMIN)
    assert "Erased #" in (await admin.get(f"/console/sessions/{sold.session_id}")).text
    assert (await admin.get("/console/leads")).is_success
    trail = checked(await office.get("/audit-events?action=erasure"))["events"]
    assert [each["action"] for each in trail[:2]] == ["erasure.completed", "erasure.requested"]
    await go_on(wife, "DECISION")

    stack.clock.set(datetime.fromisoformat(kept["delete_time"]) + timedelta(minutes=2))

    async def is_gone():
        return (await Office(stack).get(f"/sessions/{sold.session_id}/sale-file")).is_error

    await eventually(is_gone)
    assert await places_of(stack, *planted) == set()


async def test_an_opt_out_outlasts_erasure_and_can_be_asked_for_with_it(stack):
    office, lead = Office(stack), {"market": "US", "marketing_consent": True}

    async def add(email):
        added = checked(await office.post("/leads", full_name="Ana Diaz", email=email, **lead))
        party_id = checked(await office.get(f"/leads/{added['lead_id']}"))["party_id"]
        consents = checked(await office.get(f"/parties/{party_id}"))["consents"]
        return party_id, any(consent["granted"] for consent in consents)

    emails = earlier, asking, neither = [f"{uuid4().hex}@example.com" for _ in range(3)]
    [party_id, _], *_ = [await add(email) for email in emails]
    checked(await office.post(f"/parties/{party_id}/opt-out"))

    assert "OPT_OUT" in kinds(await office.erase(email=earlier.upper()))
    assert "OPT_OUT" in kinds(await office.erase(email=asking, opt_out=True))
    assert "OPT_OUT" not in kinds(await office.erase(email=neither))

    assert await places_of(stack, *emails) == set()
    assert [(await add(email))[1] for email in emails] == [False, False, True]


async def test_someone_named_by_others_is_listed_and_goes_with_an_unsold_conversation(stack):
    office = Office(stack)
    payer = {"full_name": "Perpetua Oddfellow", "date_of_birth": "1958-02-03"}
    sold, unsold = [await Someone(stack).visit("PARTIES") for _ in range(2)]
    for visit in (sold, unsold):
        checked(await visit.answer({"fields": {"parties": [payer | {"role": "PAYER"}]}}))
    await go_on(sold, None)
    typed = payer | {"full_name": "perpetua  ODDFELLOW"}

    files = await office.files(await office.export(named=typed))
    assert files.keys() == {"index.html", "person.json"}
    named = json.loads(files["person.json"])["named_by_others"]
    assert sorted(each["is_sold"] for each in named) == [False, True]
    namesake = await office.erase(named=payer | {"date_of_birth": "1990-02-03"})
    assert kinds(namesake) == ["AUDIT_TRAIL"]
    receipt = await office.erase(named=typed)

    assert receipt["erased"]["exports"] == 1
    assert [(each["kind"], each["session_id"]) for each in receipt["retained"][:2]] == [
        ("OTHERS_SALE", sold.session_id),
        ("OTHERS_SESSION", unsold.session_id),
    ]
    await go_on(unsold, "CONFIRM")
    stack.clock.advance(timedelta(days=31))

    async def is_erased():
        return (await unsold.as_staff())["session"]["erased"]

    await eventually(is_erased)
    assert not (await sold.as_staff())["session"]["erased"]


async def test_a_driver_is_found_even_after_being_taken_off(stack):
    driver = {"full_name": "Wendell Gearbox", "date_of_birth": "1970-05-06"}
    visit = await Someone(stack).visit("NEEDS")
    for drivers in ([driver | {"years_licensed": 20}], []):
        checked(await visit.answer({"fields": CAR | {"other_drivers": drivers}}))

    receipt = await Office(stack).erase(named=driver)

    assert visit.view["needs"]["other_drivers"] == []
    assert receipt["retained"][0]["session_id"] == visit.session_id


async def test_an_address_that_two_people_share_names_nobody(stack):
    father = Someone(stack)
    await father.visit("OTP_CODE")
    son = await father.but(date_of_birth="2004-09-09").visit("OTP_CODE")
    office = Office(stack)

    refused = await office.post("/people/erase", subject={"email": father.details["email"]})
    person = checked(await office.post("/people/find", party_ids=[son.party_id]))
    unknown = await office.post("/people/erase", subject={"email": "nobody@example.com"})
    theirs = await Office(stack, tenant_id=uuid4()).post(
        "/people/erase", subject={"party_ids": [son.party_id]}
    )

    assert refused.json()["reason"] == "SEVERAL_PEOPLE"
    assert [len(person["parties"]), len(person["others"])] == [1, 1]
    assert unknown.status_code == theirs.status_code == 404


async def test_typing_anothers_details_brings_none_of_their_data_into_an_export(stack):
    dana, office = Someone(stack), Office(stack)
    hers = await dana.visit("NEEDS")
    listed = hers.contact | {"email": f"work.{dana.details['email']}"}
    checked(await office.post("/leads", **listed, market="US"))
    stranger = Someone(stack)
    by_phone = await stranger.but(phone=dana.details["phone"]).visit("OTP_CODE")
    verified = await stranger.visit("NEEDS")
    by_email = await stranger.but(email=dana.details["email"]).visit("NEEDS")

    export = await office.export(email=stranger.details["email"])
    offered = checked(await office.post("/people/find", party_ids=[by_phone.party_id]))["others"]

    assert set(export["party_ids"]) == {each.party_id for each in (by_phone, verified, by_email)}
    assert [each["session_id"] for each in offered] == [hers.session_id, None, verified.session_id]
    page = await (await clerk(stack, Role.ADMIN)).get(f"/console/people/{by_email.party_id}")
    assert f"Send it only to {dana.details['email']}." in page.text
    her_own = checked(await office.post("/people/find", party_ids=[hers.party_id]))
    assert listed["email"] in [each["details"]["email"] for each in her_own["parties"]]


async def test_a_customer_asked_for_by_name_gets_no_receipt_for_nothing(stack):
    visit = await Someone(stack, full_name="José O'Neil").visit("OTP_CODE")
    named = {"full_name": "jose oneil", "date_of_birth": visit.details["date_of_birth"]}

    refused = (await Office(stack).post("/people/erase", subject={"named": named})).json()
    admin = await clerk(stack, Role.ADMIN)
    page = await admin.post("/console/people/named", named | {"action": "erase", "sure": "true"})

    assert (refused["reason"], visit.party_id in refused["detail"]) == ("OWN_RECORDS", True)
    assert (page.status_code, "Search for them under Personal data" in page.text) == (409, True)


@pytest.mark.parametrize("pasted", ["Dana Lee <{}>", "mailto:{}", "({}).", "\u200b{}\u200b"])
async def test_an_address_is_found_with_what_was_pasted_around_it(stack, pasted):
    office, email = Office(stack), f"{uuid4().hex}@example.com"
    checked(await office.post("/leads", full_name="Dana Lee", email=email, market="US"))

    found = checked(await office.get(f"/parties?query={quote(pasted.format(email))}"))

    assert [each["email"] for each in found["parties"]] == [email]


async def test_a_customers_email_beside_a_strangers_phone_does_not_reach_their_session(stack):
    dana, office = Someone(stack), Office(stack)
    own = await dana.visit("NEEDS")
    strangers = await dana.but(phone=Someone(stack).details["phone"]).visit("NEEDS")

    async def covered(**who):
        person = checked(await office.post("/people/find", **who))
        return [party["party_id"] for party in person["parties"]]

    assert await covered(party_ids=[strangers.party_id]) == [strangers.party_id]
    assert await covered(email=dana.details["email"]) == [own.party_id, strangers.party_id]


@pytest.mark.parametrize("step", ["erase_records", "erase_parties"])
async def test_a_job_that_dies_after_a_step_gives_the_same_receipt(stack, monkeypatch, step):
    someone = Someone(stack, full_name=f"Ada Mac{step.replace('_', '')}")
    visit, real = await someone.visit("NEEDS"), getattr(Eraser, step)

    async def die_after(*arguments):
        monkeypatch.undo()
        await real(*arguments)
        raise ConnectionError

    monkeypatch.setattr(Eraser, step, die_after)
    office, subject = Office(stack), {"party_ids": [visit.party_id]}
    receipt = await office.completed(await office.post("/people/erase", "once", subject=subject))
    again = checked(await office.post("/people/erase", "once", subject=subject))

    assert getattr(Eraser, step) is real
    assert [receipt["erased"][name] for name in ("parties", "conversations", "cases")] == [1, 1, 1]
    assert again == receipt
    assert await places_of(stack, *values_of(someone)) == set()


async def test_a_turn_that_is_running_ends_first_and_leaves_nothing(stack, monkeypatch):
    someone = Someone(stack, full_name="Ada Midturn")
    visit, office = await someone.visit("NEEDS"), Office(stack)
    real, running, go = TurnRunner._run, asyncio.Event(), asyncio.Event()

    async def held(*arguments, **options):
        running.set()
        await go.wait()
        return await real(*arguments, **options)

    monkeypatch.setattr(TurnRunner, "_run", held)
    body = {"prompt_id": visit.view["prompt"]["id"], "text": "Japan March 3-10, $2,400"}
    turn = asyncio.create_task(
        stack.http.post(f"{visit.path}/inputs", json=body, headers=visit.headers())
    )
    await running.wait()
    asked = await office.post("/people/erase", subject={"party_ids": [visit.party_id]})

    async def is_shut_out():
        return (await visit.as_customer()).is_error

    await eventually(is_shut_out)
    assert not (await visit.as_staff())["session"]["erased"]
    go.set()
    await office.completed(asked)
    await turn

    assert await places_of(stack, *values_of(someone)) == set()
    assert (await visit.as_staff())["session"]["status"] == "EXPIRED"


async def test_a_submission_in_doubt_is_settled_so_that_a_policy_keeps_its_sale_file(stack):
    someone = Someone(stack, full_name="Ada Indoubt")
    visit = await someone.visit("CONFIRM")
    fault = {"target": "contract", "kind": "lost_reply", "count": 99}
    await stack.sandbox.http.post("/faults", json=fault)
    checked(await visit.answer({"fields": {"confirmed": True}}))
    await visit.refresh()
    await stack.sandbox.clear_faults()
    assert visit.view["session"]["handoff_reason"] == "ERROR"

    receipt = await Office(stack).erase(party_ids=[visit.party_id])

    assert kinds(receipt) == ["SALE_FILE", "AUDIT_TRAIL"]
    assert await places_of(stack, *values_of(someone)) == SALE_FILES
    assert (await visit.as_staff())["session"]["status"] == "SUBMITTED"


async def test_a_cancellation_in_doubt_is_made_once_and_signed_before_the_case_goes(stack):
    someone, office = Someone(stack, full_name="Ada Unrefunded"), Office(stack)
    visit = await someone.visit(None)
    policy = visit.view["application"]["submission_ref"]
    checked(await office.post(f"/sessions/{visit.session_id}/withdrawal", claim_made=False))
    await visit.refresh()
    await stack.sandbox.fail("contract", "lost_reply", count=99)
    checked(await visit.answer({"fields": {"confirmed": True}}))
    await visit.refresh()
    await stack.sandbox.clear_faults()
    assert visit.view["session"]["status"] == "SUBMITTED"

    receipt = await office.erase(party_ids=[visit.party_id])

    [cancellation] = await stack.sandbox.cancellations(policy)
    signed = await office.get(f"/sessions/{visit.session_id}/sale-file")
    assert cancellation["cancellation_ref"] in signed.text
    assert kinds(receipt) == ["SALE_FILE", "AUDIT_TRAIL"]
    assert await places_of(stack, *values_of(someone)) == SALE_FILES
    assert (await visit.as_staff())["session"]["status"] == "CANCELLED"


async def test_a_consent_goes_only_with_its_party(stack):
    party_id = UUID((await Someone(stack).visit("OTP_CODE")).party_id)
    with pytest.raises(Exception, match="consents is append-only"):
        await stack.query("DELETE FROM identity.consents WHERE party_id = $1", party_id)


async def test_the_console_erases_only_with_its_box_ticked_and_includes_whom_it_is_told(stack):
    dana = Someone(stack)
    visit = await dana.visit("OTP_CODE")
    maiden = await dana.but(full_name="Dana Park").visit("OTP_CODE")
    admin, path = await clerk(stack, Role.ADMIN), f"/console/people/{visit.party_id}"
    form = {"action": "erase", f"also-{maiden.party_id}": "true"}

    assert (await admin.post(path, form)).status_code == 422
    receipt = (await admin.post(path, form | {"sure": "true"})).headers["Location"]

    async def is_done():
        return "Erasure receipt" in (await admin.get(receipt)).text

    await eventually(is_done)
    assert await places_of(stack, dana.details["email"]) == set()
