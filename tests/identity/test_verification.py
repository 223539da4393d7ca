"""The identity service's own policy, for a caller that does not go through the graph."""

import asyncio
import secrets
from datetime import timedelta
from uuid import uuid4

import asyncpg
import httpx
import pytest

from coverline.identity.v1 import identity_pb2 as pb
from coverline.identity.v1.identity_pb2_grpc import IdentityServiceStub
from identity_svc.parties.adapters.sms import Sms
from servicekit.auth.tokens import Role
from servicekit.http.client import OutsideSystem
from servicekit.rpc.client import call
from servicekit.rpc.convert import enum_name
from tests.harness.refusals import refused

PROCESSING = {"purpose": "PURPOSE_PROCESSING", "granted": True, "wording": "I agree."}
LOOKUP = {"purpose": "PURPOSE_PARTNER_LOOKUP", "granted": True, "wording": "You may ask."}


class Party:
    def __init__(self, stack):
        self.stack, self.id = stack, str(uuid4())
        self.stub = IdentityServiceStub(stack.channels["identity"])
        self.phone = f"+1312{secrets.randbelow(8_000_000) + 2_000_000}"
        self.contact = {
            "full_name": "Dana Lee",
            "email": f"{self.id}@example.com",
            "phone": self.phone,
        }
        self.details = self.contact | {"date_of_birth": "1992-06-15"}

    async def call(self, rpc, role=Role.CUSTOMER, token=None, **fields):
        kind = getattr(pb, f"{rpc}Request")
        ids = {"request_id": str(uuid4()), "party_id": self.id}
        ids = {name: value for name, value in ids.items() if name in kind.DESCRIPTOR.fields_by_name}
        token = token or self.stack.orchestrator_token(role=role)
        return await call(getattr(self.stub, rpc), kind(**ids | fields), token)

    async def outcome(self, rpc, **fields):
        return enum_name(await self.call(rpc, **fields), "outcome")

    async def send_code(self):
        assert await self.outcome("SendCode", locale="en") == "CODE_SENT"
        code = await self.stack.sandbox.code(self.phone)
        return code, f"{(int(code) + 1) % 10**6:06}"


@pytest.fixture
async def party(stack):
    party = Party(stack)
    await party.call("CreateParty", market="US")
    await party.call("RecordDetails", details=party.details, consents=[PROCESSING, LOOKUP])
    return party


async def test_a_code_works_once(party):
    code, _ = await party.send_code()
    assert await party.outcome("CheckCode", code=code) == "OTP_OK"
    assert await party.outcome("CheckCode", code=code) == "CODE_EXPIRED"


async def test_guesses_at_the_same_moment_get_three_tries_between_them(party):
    code, wrong = await party.send_code()
    outcomes = await asyncio.gather(*(party.outcome("CheckCode", code=wrong) for _ in range(8)))
    assert sorted(outcomes) == ["CODE_WRONG"] * 2 + ["OTP_FAILED"] * 6
    assert await party.outcome("CheckCode", code=code) == "OTP_FAILED"


async def test_a_repeated_request_uses_one_try_and_its_id_fits_no_other(party):
    code, wrong = await party.send_code()
    request_id = str(uuid4())
    twins = [party.call("CheckCode", request_id=request_id, code=wrong) for _ in range(4)]
    assert {attempt.tries_left for attempt in await asyncio.gather(*twins)} == {2}
    assert (await party.call("CloseAttempt", request_id=request_id)).tries_left == 2
    with refused("REQUEST_ID_REUSED"):
        await party.call("CheckCode", request_id=request_id, code=code)


async def test_a_code_that_arrives_after_its_attempt_was_closed_uses_no_try(party):
    _, wrong = await party.send_code()
    request_id = str(uuid4())
    for _ in range(2):
        with refused("NOT_FOUND"):
            await party.call("CloseAttempt", request_id=request_id)
    with refused("REQUEST_ID_REUSED"):
        await party.call("CheckCode", request_id=request_id, code=wrong)
    assert (await party.call("CheckCode", code=wrong)).tries_left == 2


async def test_a_send_whose_reply_was_lost_texts_the_same_code_again(stack, party):
    request = {"request_id": str(uuid4()), "locale": "ko"}
    await stack.sandbox.fail("sms", "lost_reply")
    with refused("SMS_UNAVAILABLE"):
        await party.call("SendCode", **request)
    for _ in range(2):
        assert await party.outcome("SendCode", **request) == "CODE_SENT"
    first, second = await stack.sandbox.texts(party.phone)
    assert first == second
    assert "인증번호" in first


async def test_the_limit_on_codes_is_the_phones_and_lifts_in_time(stack, party):
    for _ in range(5):
        await party.send_code()
    other = Party(stack)
    await other.call("CreateParty", market="US")
    await other.call("RecordDetails", details=party.details, consents=[PROCESSING])
    assert await other.outcome("SendCode", locale="en") == "CODE_LIMITED"
    stack.clock.advance(timedelta(minutes=31))
    assert await other.outcome("SendCode", locale="en") == "CODE_SENT"


async def test_a_party_cannot_have_more_codes_by_changing_its_phone(stack, party):
    outcomes = []
    for _ in range(11):
        await party.call("RecordDetails", details=party.details | {"phone": Party(stack).phone})
        outcomes.append(await party.outcome("SendCode", locale="en"))
    assert outcomes == ["CODE_SENT"] * 10 + ["CODE_LIMITED"]


async def test_a_code_sent_to_one_phone_does_not_verify_another(party):
    code, _ = await party.send_code()
    await party.call("RecordDetails", details=party.details | {"phone": "+13125550100"})
    assert await party.outcome("CheckCode", code=code) == "CODE_EXPIRED"


async def test_only_changed_details_void_a_verification(party):
    await party.call("CheckCode", code=(await party.send_code())[0])
    same = party.details | {"email": party.details["email"].upper()}
    assert (await party.call("RecordDetails", details=same)).HasField("verification")
    other = party.details | {"date_of_birth": "1950-01-01"}
    assert not (await party.call("RecordDetails", details=other)).HasField("verification")


async def test_a_document_is_no_way_round_the_code(stack, party):
    number = f"M{party.phone[2:]}"
    holder = {"full_name": "Dana Lee", "date_of_birth": "1992-06-15"}
    await stack.sandbox.add_document(
        id_document_type="PASSPORT", id_document_number=number, **holder
    )
    await party.call("RecordDocument", type="DOCUMENT_TYPE_PASSPORT", number=f" m-{number[1:]}")
    with refused("CODE_FIRST"):
        await party.call("CheckDocument")
    _, wrong = await party.send_code()
    for _ in range(3):
        await party.call("CheckCode", code=wrong)
    assert await party.outcome("CheckDocument") == "DOC_OK"


@pytest.mark.parametrize(
    ("partners", "count"),
    [({}, 1), ({"phone": "+13125550199"}, 0), ({"date_of_birth": "1970-01-01"}, 0)],
)
async def test_purchases_are_those_of_the_same_person_with_the_verified_phone(
    stack, party, partners, count
):
    price = {"amount_minor": 79900, "currency": "USD"}
    order = {"order_id": party.id, "device_category": "PHONE", "device_model": "Pixel 9"}
    order |= {"purchase_date": "2026-12-01", "purchase_price": price}
    await stack.sandbox.add_customer(**party.details | partners, purchases=[order])
    assert await party.outcome("MatchPartner") == "NOT_MATCHED"
    assert not (await party.call("ListPurchases")).purchases
    await party.call("CheckCode", code=(await party.send_code())[0])
    assert len((await party.call("ListPurchases")).purchases) == count


async def test_who_may_do_what(stack, party):
    staff = stack.staff_token()
    assert (await party.call("GetParty", token=staff)).details.full_name == "Dana Lee"
    with refused("NOT_FOUND"):
        await party.call("GetParty", token=stack.staff_token(tenant_id=uuid4()))
    with refused("NOT_ALLOWED"):
        await party.call("VerifyByAgent", token=staff)
    for rpc in ("VerifyByAgent", "ResetVerification"):
        with refused("AGENT_ONLY"):
            await party.call(rpc)
    for role in Role.CUSTOMER, Role.PARTNER:
        with refused("AGENT_ONLY"):
            await Party(stack).call("CreateParty", role, market="US", vouched=party.contact)
    with refused("CUSTOMER_ONLY"):
        await party.call("RecordDetails", Role.AGENT, details=party.details, consents=[LOOKUP])


async def test_details_are_not_kept_without_consent(stack):
    party = Party(stack)
    await party.call("CreateParty", market="US")
    with refused("CONSENT_NEEDED"):
        await party.call("RecordDetails", details=party.details, consents=[LOOKUP])
    assert not (await party.call("GetParty")).HasField("details")


async def test_an_id_number_is_kept_only_while_there_is_consent_for_it(stack):
    party, unique_id = Party(stack), PROCESSING | {"purpose": "PURPOSE_UNIQUE_ID"}
    passport = {"type": "DOCUMENT_TYPE_PASSPORT", "number": "M1234567"}

    async def count(table):
        rows = await stack.query(f"SELECT 1 FROM identity.{table} WHERE party_id = $1", party.id)
        return len(rows)

    await party.call("CreateParty", market="KR")
    for consents in ([], [PROCESSING], [unique_id]):
        with refused("CONSENT_NEEDED"):
            await party.call("RecordDocument", **passport, consents=consents)
    await party.call("RecordDocument", **passport, consents=[PROCESSING, unique_id])
    await party.call("RecordDetails", details=party.details, consents=[PROCESSING, unique_id])
    assert (await count("documents"), await count("consents")) == (1, 2)
    await party.call(
        "RecordDetails", details=party.details, consents=[unique_id | {"granted": False}]
    )
    assert await count("documents") == 0


async def test_a_sessions_token_reaches_only_that_sessions_party(stack):
    party, own, other = Party(stack), *(stack.orchestrator_token(uuid4()) for _ in range(2))
    await party.call("CreateParty", token=own, market="US")
    attempt = await party.call("CheckCode", token=own, code="000000")
    for rpc, fields in {
        "GetParty": {},
        "RecordDetails": {"details": party.details, "consents": [PROCESSING]},
        "CloseAttempt": {"request_id": attempt.attempt_id},
    }.items():
        with refused("NOT_FOUND"):
            await party.call(rpc, token=other, **fields)
        assert await party.call(rpc, token=own, **fields)


async def test_consents_are_only_ever_added_to(stack, party):
    withdrawn = LOOKUP | {"granted": False}
    latest = await party.call("RecordDetails", details=party.details, consents=[withdrawn])
    assert [consent.granted for consent in latest.consents] == [True, False]
    rows = await stack.query("SELECT 1 FROM identity.consents WHERE party_id = $1", party.id)
    assert len(rows) == 3
    with pytest.raises(asyncpg.RaiseError, match="append-only"):
        await stack.query("UPDATE identity.consents SET granted = true")


async def test_twilios_verdict_on_a_number_is_told_from_our_own_mistake():
    def sms_answering(code):
        transport = httpx.MockTransport(lambda _: httpx.Response(400, json={"code": code}))
        http = httpx.AsyncClient(base_url="http://sms.test", transport=transport)
        return Sms(OutsideSystem("sms", http, 1), "AC1", "+15005550006")

    for landline in 21614, 21635:
        assert await sms_answering(landline).send("+13125550100", "Hello") is False
    with refused("SMS_REFUSED"):
        await sms_answering(21606).send("+13125550100", "Hello")
