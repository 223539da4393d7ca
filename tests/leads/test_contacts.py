"""Who may be sent marketing, and when."""

import asyncio
from datetime import datetime
from uuid import uuid4

import pytest

from coverline.identity.v1 import identity_pb2
from coverline.identity.v1.identity_pb2_grpc import IdentityServiceStub
from identity_svc.contacts.rules import Channel, quiet_until
from servicekit.client import call
from servicekit.wire import plain
from tests.identity.staffing import new_workspace
from tests.leads.people import ANA, People

YES = {"marketing_consent": True}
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


async def test_a_listed_party_can_be_read_and_says_who_asserted_its_consent(stack, people):
    [ana] = await people.record(ANA | YES)
    stub = IdentityServiceStub(stack.channels["identity"])
    request = identity_pb2.GetPartyRequest(party_id=ana["party_id"])

    party = plain(await call(stub.GetParty, request, people.token))

    assert party["details"] == {"full_name": "Ana Ruiz", "email": "ana@example.com"}
    assert [(c["purpose"], "asserted_by" in c) for c in party["consents"]] == [("MARKETING", True)]


async def test_whatsapp_needs_its_own_consent_and_a_phone(people):
    verdicts = []
    for more in (YES, {"whatsapp_consent": True}, PHONE):
        [ana] = await people.record(ANA | more)
        verdicts.append((await people.authorize(ana, "WHATSAPP", validate_only=True))["verdict"])
    assert verdicts == ["NO_CONSENT", "NO_ADDRESS", "ALLOWED"]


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


@pytest.mark.parametrize(
    ("market", "channel", "now", "until"),
    [
        ("KR", "EMAIL", "2027-03-01T20:59+09:00", None),
        ("KR", "EMAIL", "2027-03-01T21:00+09:00", "2027-03-02T08:00+09:00"),
        ("KR", "WHATSAPP", "2027-03-01T07:59+09:00", "2027-03-01T08:00+09:00"),
        ("KR", "EMAIL", "2027-03-01T08:00+09:00", None),
        ("US", "EMAIL", "2027-03-01T03:00-05:00", None),
        ("US", "WHATSAPP", "2027-03-13T22:00-05:00", "2027-03-14T08:00-04:00"),
    ],
)
def test_quiet_hours(market, channel, now, until):
    later = quiet_until(market, Channel(channel), datetime.fromisoformat(now))
    assert later == (until and datetime.fromisoformat(until))
