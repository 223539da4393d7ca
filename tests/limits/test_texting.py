"""Which phones are texted a code, and the caps on a client address and on a tenant."""

from contextlib import asynccontextmanager
from datetime import timedelta
from unittest.mock import patch

import pytest
from pydantic import TypeAdapter, ValidationError

from cli.play.conversation import Conversation, StackClients, checked
from cli.stack.ports import LOOPBACK, free_port
from coverline.identity.v1.people_pb2 import SendLinkCodeRequest
from coverline.identity.v1.people_pb2_grpc import PersonServiceStub
from coverline.orchestrator.v1 import orchestrator_pb2 as pb
from coverline.orchestrator.v1.orchestrator_pb2_grpc import SessionServiceStub
from identity_svc import bootstrap as identity
from identity_svc.parties import texting
from identity_svc.parties.texting import is_textable
from identity_svc.settings import Countries
from servicekit.rpc import client
from servicekit.types.markets import MARKETS
from tests.events.tenants import new_tenant
from tests.harness.customers import customer_at, said
from tests.harness.refusals import refused
from tests.harness.replica import replica
from tests.privacy.test_returning import followed_up, mailed_link

CANADIAN = "+14165550123"


@pytest.mark.parametrize(
    ("phone", "is_texted"),
    [
        ("+14155550123", True),
        ("+821023456789", True),
        ("+821059901234", True),  # A range that the library does not know.
        (CANADIAN, False),
        ("+18762101234", False),  # Jamaica
        ("+19005550123", False),  # Premium rate
        ("+18005550123", False),  # Toll free
        ("+82221234567", False),  # A landline in Seoul
        ("+82602345678", False),  # Premium rate
        ("+447400123456", False),
        ("+881612345678", False),  # Iridium
    ],
)
def test_only_mobiles_of_the_given_countries_are_textable(phone, is_texted):
    assert is_textable(phone, {"US", "KR"}) is is_texted


def test_the_setting_takes_country_codes_and_nothing_else():
    assert TypeAdapter(Countries).validate_python("ca, GB") == {"CA", "GB"}
    with pytest.raises(ValidationError, match="UK is not a two-letter country code"):
        TypeAdapter(Countries).validate_python("UK")


@asynccontextmanager
async def identity_with(stack, **settings):
    """Another identity service, and a stack that calls it."""
    own = stack.settings.identity.model_copy(update={"port": free_port(), **settings})
    address = f"{LOOPBACK}:{own.port}"
    async with (
        identity.running(own, stack.clock),
        replica(stack, identity_address=address) as other,
        client.channel(address) as channel,
    ):
        yield other, PersonServiceStub(channel)


@pytest.fixture(scope="module")
async def strict(shared_stack):
    settings = {"codes_per_address": 2, "sms_countries": frozenset({"CA"})}
    async with identity_with(shared_stack, **settings) as (other, _):
        yield other


async def stranger(stack, address):
    metadata = {"x-forwarded-for": address, "x-gateway-key": stack.keys.gateway_key}
    create = SessionServiceStub(stack.channels["orchestrator"]).CreateSession
    link = await client.call(create, pb.CreateSessionRequest(market="US"), None, metadata=metadata)
    stage = StackClients(stack.http, stack.sandbox.http, stack.staff_token())
    today = MARKETS["US"].day_of(stack.clock())
    customer = Conversation(stage, "US", today, session_id=link.session_id, token=link.token)
    await customer.refresh()
    return customer


async def is_texted(stack, customer, **details):
    details = customer.details | details
    before = await stack.sandbox.texts(details["phone"])
    checked(await customer.answer({"fields": details | {"consent_processing": True}}))
    return await stack.sandbox.texts(details["phone"]) != before


async def test_a_number_abroad_is_not_texted_and_its_owner_can_give_another(stack):
    customer = await customer_at(stack, "IDENTITY_INFO")
    assert not await is_texted(stack, customer, phone=CANADIAN)
    assert "couldn't text that number" in said(customer)
    assert "ask for a person" in said(customer)

    checked(await customer.answer({"text": customer.details["phone"]}))
    checked(await customer.answer({"text": await customer.code()}))
    assert customer.view["session"]["waiting_for"] == "NEEDS"


async def test_the_setting_adds_a_country(stack, strict):
    assert await is_texted(stack, await customer_at(strict, "IDENTITY_INFO"), phone=CANADIAN)


async def test_a_tenant_texts_the_countries_of_its_own_markets(stack):
    korean = {"phone": "+821059901234"}
    assert await is_texted(stack, await customer_at(stack, "IDENTITY_INFO"), **korean)
    selling_nothing = await new_tenant(stack)
    assert not await is_texted(stack, await selling_nothing.customer_at("IDENTITY_INFO"), **korean)


async def test_an_address_has_a_cap_across_sessions_that_lifts_in_time(stack, strict):
    first, second = await stranger(strict, "192.0.2.31"), await stranger(strict, "192.0.2.31")
    assert await is_texted(stack, first)
    checked(await first.answer({"fields": {"resend": True}}))

    with patch.object(texting, "_CODES") as counter:
        assert not await is_texted(stack, second)
    counter.add.assert_called_once_with(1, {"verdict": "ADDRESS_CAP"})
    assert "try again in half an hour, or ask for a person" in said(second)
    assert await is_texted(stack, await stranger(strict, "192.0.2.32"))

    stack.clock.advance(timedelta(minutes=31))
    checked(await second.answer({"fields": {"resend": True}}))
    checked(await second.answer({"text": await second.code()}))
    assert second.view["session"]["waiting_for"] == "NEEDS"


async def test_codes_that_open_a_mailed_link_count_against_the_address_too(stack, strict):
    link = await mailed_link(stack, *await followed_up(stack))
    *_, third = [await strict.http.post(link) for _ in range(3)]
    assert (third.status_code, "try again in half an hour" in third.text) == (429, True)


async def test_a_tenant_has_one_cap_for_all_its_codes_which_spares_other_tenants(stack):
    async with identity_with(stack, codes_per_tenant=1) as (strict, people):
        tenant, other = await new_tenant(strict), await new_tenant(strict)
        first = await tenant.customer_at("OTP_CODE")
        assert not await is_texted(stack, await tenant.customer_at("IDENTITY_INFO"))

        session = (await tenant(f"GET /sessions/{first.session_id}"))["session"]
        request = SendLinkCodeRequest(party_id=session["party_id"], locale="en")
        token = stack.orchestrator_token(tenant_id=tenant.tenant_id)
        for _ in range(6):  # What a cap refuses does not use up the party's five for the day.
            with refused("CODES_CAPPED"):
                await client.call(people.SendLinkCode, request, token)

        assert await is_texted(stack, await other.customer_at("IDENTITY_INFO"))
