"""Who may be sent marketing, and when."""

import asyncio
from datetime import datetime
from uuid import uuid4

import pytest

from coverline.identity.v1 import identity_pb2
from coverline.identity.v1.identity_pb2_grpc import IdentityServiceStub
from identity_svc.marketing.merge import ContactMerger, Listing
from identity_svc.marketing.model import Channel
from identity_svc.marketing.rules import quiet_until, verdict
from servicekit.rpc.client import call
from servicekit.rpc.convert import to_dict
from tests.identity.staffing import new_workspace
from tests.outreach.leads.people import ANA, People
from tests.outreach.runs.follow_ups import leaver

YES = {"marketing_consent": True}
WHATSAPP = {"whatsapp_consent": True}
NO = {"marketing_consent": False}
PHONE = {"phone": "+12125550142"}


async def test_the_same_person_is_one_party_and_fills_in_what_it_lacks(people):
    [first] = await people.record(ANA)
    again, by_phone, colleague = await people.record(
        ANA | PHONE | YES | {"email": "ANA@example.com", "full_name": "A. Ruiz"},
        ANA | PHONE | {"email": "ana@work.example.com", "full_name": "ana ruiz"},
        ANA | PHONE | {"email": "ben@example.com", "full_name": "Ben Ode"},
    )

    assert again == by_phone == first | PHONE | YES
    assert colleague["party_id"] != first["party_id"]
    assert not colleague["marketing_consent"]


async def test_batches_that_race_make_one_party(people):
    batches = await asyncio.gather(*(people.record(ANA) for _ in range(4)))
    assert len({contact["party_id"] for [contact] in batches}) == 1


@pytest.mark.parametrize(
    ("said", "is_current", "holds"),
    [
        ([None], False, False),
        ([None, True], False, True),
        ([True, None], False, True),
        ([True, False], False, False),
        ([False, True], False, False),
        ([False, True], True, True),
    ],
)
async def test_a_list_never_overturns_a_no(people, said, is_current, holds):
    for answer in said:
        [ana] = await people.record(ANA | {"marketing_consent": answer}, is_current=is_current)
    assert (await people.authorize(ana))["verdict"] == ("ALLOWED" if holds else "NO_CONSENT")


@pytest.mark.parametrize(
    ("agrees", "steps"),
    [
        # What is listed, whether it is current, and then who may be mailed.
        (False, [(YES, False, set()), (YES, True, {"listed"})]),
        (True, [(YES, False, {"listed", "own"}), (NO, True, set()), (YES, True, {"listed"})]),
    ],
)
async def test_a_no_reaches_every_party_with_the_email_and_a_yes_only_one(stack, agrees, steps):
    people = People(stack, stack.tenant_id)
    email = (await leaver(stack, "OTP_CODE", consent_marketing=agrees)).details["email"]
    for said, is_current, allowed in steps:
        [listed] = await people.record(ANA | {"email": email} | said, is_current=is_current)
        found = (await people.ask("FindContacts", address=email))["contacts"]
        assert allowed == {
            "listed" if contact["party_id"] == listed["party_id"] else "own"
            for contact in found
            if (await people.authorize(contact, validate_only=True))["verdict"] == "ALLOWED"
        }


@pytest.mark.parametrize(
    ("channel", "first", "second"),
    [
        (Channel.EMAIL, NO, YES | {"email": "new@example.com"}),
        (Channel.WHATSAPP, YES, WHATSAPP | {"phone": "+12125550199"}),
        (Channel.WHATSAPP, YES, WHATSAPP | {"phone": None}),
    ],
)
def test_a_yes_counts_only_for_the_address_that_came_with_it(channel, first, second):
    merger = ContactMerger([], set(), set())
    for said in (first, second):
        merger.merge(Listing(**ANA | PHONE | said), uuid4(), is_current=True)
    [ana] = merger.contacts.values()
    assert verdict(ana, channel) == "NO_CONSENT"


@pytest.mark.parametrize(("is_current", "is_recorded"), [(True, True), (False, False)])
def test_a_repeated_no_is_news_unless_it_comes_from_a_file(is_current, is_recorded):
    earlier = ContactMerger([], set(), set())
    earlier.merge(Listing(**ANA | NO), uuid4(), is_current=is_current)
    merger = ContactMerger(earlier.contacts.values(), set(), set())
    merger.merge(Listing(**ANA | NO), uuid4(), is_current=is_current)
    assert bool(merger.answers) is is_recorded


async def test_a_later_batch_finds_someone_by_phone_and_name(people):
    ben = ANA | PHONE | {"email": "ben@example.com", "full_name": "Ben Ode"}
    first = await people.record(ANA, ben)
    await people.record(ANA | PHONE)
    again = await people.record(*(x | {"email": "new@example.com"} for x in (ANA | PHONE, ben)))
    assert [each["party_id"] for each in again] == [each["party_id"] for each in first]


async def test_a_files_unsubscribed_column_opts_out_for_good(people):
    await people.upload(b"Name,Email,Unsubscribed\nAna,ana@example.com,yes", market="US")
    [ana] = await people.record(ANA | YES, is_current=True)
    assert await people.authorize(ana) == {"verdict": "OPTED_OUT"}


async def test_a_listed_party_can_be_read_and_says_who_asserted_its_consent(stack, people):
    [ana] = await people.record(ANA | YES)
    stub = IdentityServiceStub(stack.channels["identity"])
    request = identity_pb2.GetPartyRequest(party_id=ana["party_id"])

    party = to_dict(await call(stub.GetParty, request, people.token))

    assert party["details"] == {"full_name": "Ana Ruiz", "email": "ana@example.com"}
    assert [(c["purpose"], "asserted_by" in c) for c in party["consents"]] == [("MARKETING", True)]


async def test_whatsapp_needs_its_own_consent_and_a_phone(people):
    verdicts = []
    for more in (YES | WHATSAPP, PHONE, PHONE | WHATSAPP):
        [ana] = await people.record(ANA | more)
        verdicts.append((await people.authorize(ana, "WHATSAPP", validate_only=True))["verdict"])
    assert verdicts == ["NO_ADDRESS", "NO_CONSENT", "ALLOWED"]


async def test_an_opt_out_outlasts_erasure_and_a_new_import(stack, people):
    [ana] = await people.record(ANA | YES)
    token = (await people.authorize(ana))["unsubscribe_token"]
    erase = "UPDATE identity.parties SET full_name = NULL, email = NULL WHERE id = $1"
    await stack.query(erase, ana["party_id"])

    await people.ask("Unsubscribe", token=token)
    [again] = await people.record(ANA | YES, is_current=True)

    assert again["party_id"] != ana["party_id"]
    assert again["opted_out"]
    assert await people.authorize(again) == {"verdict": "OPTED_OUT"}


async def test_an_opt_out_reaches_no_colleague_and_no_other_tenant(stack, people):
    ben = ANA | {"email": "ben@example.com", "full_name": "Ben Ode"}
    ana, ben = await people.record(ANA | YES | PHONE, ben | YES | PHONE)
    others = People(stack, (await new_workspace(stack)).tenant_id)
    [theirs] = await others.record(ANA | YES)

    await people.ask("OptOut", request_id=uuid4(), party_id=ana["party_id"])

    found = await people.ask("FindContacts", address="+1 (212) 555-0142")
    assert {c["full_name"]: c["marketing_consent"] for c in found["contacts"]} == {
        "Ana Ruiz": False,
        "Ben Ode": True,
    }
    assert (await people.authorize(ben, "WHATSAPP"))["verdict"] == "OPTED_OUT"
    assert (await others.authorize(theirs))["verdict"] == "ALLOWED"
    assert await others.ask("BatchGetContacts", party_ids=[ana["party_id"]]) == {"contacts": []}


async def test_parties_share_an_address_only_within_a_tenant(stack, people):
    ben = ANA | {"email": "ben@example.com", "full_name": "Ben Ode"}
    cy = ANA | {"email": "cy@example.com", "full_name": "Cy Lund"}
    ana, ben, _ = await people.record(ANA | PHONE, ben | PHONE, cy)
    others = People(stack, (await new_workspace(stack)).tenant_id)
    await others.record(ANA | PHONE)

    shared = await people.ask("ListSharedParties", party_id=ana["party_id"])
    assert set(shared["party_ids"]) == {ana["party_id"], ben["party_id"]}


@pytest.mark.parametrize(
    ("market", "channel", "now", "until"),
    [
        ("KR", "EMAIL", "2027-03-01T20:59+09:00", None),
        ("KR", "EMAIL", "2027-03-01T21:00+09:00", "2027-03-02T08:00+09:00"),
        ("KR", "WHATSAPP", "2027-03-01T07:59+09:00", "2027-03-01T08:00+09:00"),
        ("KR", "EMAIL", "2027-03-01T08:00+09:00", None),
        ("US", "EMAIL", "2027-03-01T03:00-05:00", None),
        ("US", "WHATSAPP", "2027-03-13T22:00-05:00", "2027-03-14T08:00-07:00"),
        ("US", "WHATSAPP", "2027-03-01T08:00-05:00", "2027-03-01T08:00-08:00"),
        ("US", "WHATSAPP", "2027-03-01T08:00-08:00", None),
        ("US", "WHATSAPP", "2027-03-01T20:59-05:00", None),
    ],
)
def test_quiet_hours(market, channel, now, until):
    address = {"US": "+12125550142", "KR": "+821012345678"}[market]
    later = quiet_until(market, Channel(channel), address, datetime.fromisoformat(now))
    assert later == (until and datetime.fromisoformat(until))


@pytest.mark.parametrize(
    ("phone", "now", "until"),
    [
        ("+18085550142", "2027-07-01T05:00-10:00", "2027-07-01T08:00-10:00"),
        ("+18085550142", "2027-07-01T20:59-10:00", None),
        ("+19075550142", "2027-03-01T07:00-09:00", "2027-03-01T08:00-10:00"),
        ("+19075550142", "2027-03-01T21:00-09:00", "2027-03-02T08:00-10:00"),
        ("+17875550142", "2027-03-01T21:30-04:00", "2027-03-02T08:00-04:00"),
        ("+16715550142", "2027-03-02T03:00+10:00", "2027-03-02T08:00+10:00"),
        ("+821012345678", "2027-03-02T03:00+09:00", "2027-03-02T08:00+09:00"),
    ],
)
def test_a_number_beyond_the_coasts_has_its_own_quiet_hours(phone, now, until):
    later = quiet_until("US", Channel.WHATSAPP, phone, datetime.fromisoformat(now))
    assert later == (until and datetime.fromisoformat(until))
