"""Twilio's status callbacks, signed here as its own library signs them."""

import hmac
from base64 import b64encode

from tests.gateway.customers import bearer, new_customer
from tests.privacy.people import eventually
from tests.way_back.inbox import all_sent

TOLD = "didn't reach your number"


async def call_back(stack, text, status, *, token=None, **more):
    url, form = text["headers"]["StatusCallback"], {"MessageStatus": status, "To": "+1 é"} | more
    signed = url + "".join(name + form[name] for name in sorted(form))
    token = token or stack.settings.identity.sms_token.get_secret_value()
    signature = b64encode(hmac.digest(token.encode(), signed.encode(), "sha1")).decode()
    called = await stack.http.post(url, data=form, headers={"X-Twilio-Signature": signature})
    return called.status_code


async def times_told(customer):
    return sum(TOLD in message["text"] for message in (await customer.view())["messages"])


async def test_a_customer_is_told_once_that_their_latest_code_did_not_arrive(stack):
    customer = await new_customer(stack)
    await customer.give_details()
    await customer.answer(fields={"resend": True})
    old, latest = await stack.sandbox.inbox(customer.details["phone"])
    assert latest["headers"]["ValidityPeriod"] == "600"

    assert await call_back(stack, latest, "failed", token="a guess") == 401
    for text, status in (old, "undelivered"), (latest, "sent"), (latest, "delivered"):
        assert await call_back(stack, text, status) == 204
    assert await times_told(customer) == 0

    for _ in range(2):
        assert await call_back(stack, latest, "undelivered", ErrorCode="30003") == 204
    assert await times_told(customer) == 1


async def test_they_then_give_another_number_and_are_verified(stack):
    customer = await new_customer(stack)
    switched_off = {"phone": "+14155550030", "consent_processing": True}
    await customer.answer(fields=customer.details | switched_off)
    await eventually(lambda: times_told(customer))

    await customer.answer(text=f"Sorry, my number is {customer.details['phone']}")
    verified = await customer.answer(fields={"code": await customer.code()})

    assert verified["session"]["waiting_for"] == "NEEDS"


async def test_a_receipt_that_did_not_arrive_shows_as_bounced(stack):
    customer = await new_customer(stack)
    await customer.buy_trip()
    await all_sent(customer)
    *_, receipt = await stack.sandbox.inbox(customer.details["phone"])

    assert await call_back(stack, receipt, "undelivered", ErrorCode="30007") == 204

    bounced = await stack.http.get("/api/messages?status=BOUNCED", headers=bearer(customer.agent))
    text = bounced.json()["messages"][0]
    assert (text["session_id"], text["provider_code"]) == (customer.session_id, "30007")
