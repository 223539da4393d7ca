"""A policyholder whose link and conversation are long gone."""

from dataclasses import replace
from datetime import timedelta

from tests.gateway.customers import car_needs, new_customer
from tests.privacy.people import Office, eventually
from tests.privacy.traces import places_of
from tests.way_back.inbox import cancel, mails, opened_by, recover, send_notices, texts, tokens_in


async def test_a_years_car_policy_is_cancelled_in_its_tenth_month(stack, monkeypatch):
    send_notices(monkeypatch)
    customer = await new_customer(stack)
    await customer.verify()
    offer = (await customer.answer(fields=car_needs(stack)))["recommendations"][0]
    chosen = {"decision": "ACCEPT", "recommendation_id": offer["recommendation_id"]}
    for fields in chosen, {"details_true": True}, {"confirmed": True}:
        await customer.answer(fields=fields)
    [mailed] = tokens_in((await mails(customer))[0]["text"])
    stack.clock.advance(timedelta(days=290))

    async def is_purged():
        return (await customer.agents_view())["session"]["purge_time"]

    await eventually(is_purged)
    assert await opened_by(stack, customer.token) != customer.session_id
    assert 'href="/recover' in (await stack.http.get(customer.link)).text

    (await stack.http.post("/api/link/code", json={"token": mailed})).raise_for_status()
    code = await customer.code()
    unlocked = await stack.http.post("/api/link/unlock", json={"token": mailed, "code": code})
    assert await opened_by(stack, unlocked.json()["token"]) == customer.session_id

    await recover(customer)
    [texted] = tokens_in((await texts(customer))[-1])
    customer = replace(customer, token=texted)
    summary = await stack.http.get(f"{customer.path}/summary", headers=customer.headers)
    assert summary.content.startswith(b"%PDF")
    cancelled = await cancel(customer)
    assert cancelled["session"]["status"] == "CANCELLED"
    assert cancelled["withdrawal"]["refund"]["amount_minor"] > 0
    sent = await texts(customer)
    assert "is cancelled" in sent[-1]

    office, email = Office(stack), customer.details["email"]
    files = await office.files(await office.export(email=email))
    assert "Your refund is" in files[f"notices/{customer.session_id}.json"]
    assert (await office.erase(email=email))["erased"]["messages"] == 4
    assert await places_of(stack, "Your refund is") == set()
    await recover(customer)
    assert await texts(customer) == sent
    assert await opened_by(stack, mailed) == "SESSION_DELETED"
