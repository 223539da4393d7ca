"""A product that no Python knows about is published from its file, and sold through the API."""

from datetime import timedelta

from cli.play.conversation import Conversation, StackClients, checked
from tests.catalog.enquiries import BICYCLE
from tests.harness.customers import go_on

BOAT = b"""
code: US-BOAT
market: US
name: {en: Boat Cover}
objective: {code: BOAT, label: {en: A boat}, cues: [boat, sailboat]}
billing_period: ANNUAL
cover: [{en: Damage to your boat}]
needs:  # None has a sense.
  length: {type: INTEGER, label: &w {en: Length}, question: *w, why: *w}
  worth: {type: MONEY, label: &x {en: Value}, question: *x, why: *x}
  hull:
    type: CHOICE
    label: &y {en: Hull}
    question: *y
    why: *y
    choices: {WOOD: {label: {en: Wood}, cues: wooden}, STEEL: {label: {en: Steel}}}
rating:
  rate: {band: length, table: {0: 1%, 20: 2%}}
  loading: {lookup: hull, table: {WOOD: 1.5, STEEL: 1}}
  exact: {multiply: [worth, rate, loading]}
  premium: {round_half_up: [exact, 1 USD]}
examples:
  given: {today: 2027-01-01}
  cases:
    small: {given: {length: 15, worth: 10000 USD, hull: STEEL}, premium: 100 USD}
"""


async def test_a_product_published_a_moment_ago_is_quoted_in_words(stack, insurer):
    token = stack.staff_token(tenant_id=insurer.tenant_id)
    customer = Conversation(
        StackClients(stack.http, stack.sandbox.http, token), "US", insurer.today
    )
    await customer.start()
    await go_on(customer, "NEEDS")
    await insurer.publish({"US-BOAT.yaml": BOAT})

    for words in "I want to insure my sailboat", "22 feet", "about $30,000", "it's wooden":
        checked(await customer.answer({"text": words}))

    assert any("Boat Cover: $900.00 a year" in each["text"] for each in customer.view["messages"])


async def test_a_need_that_a_new_version_drops_is_no_longer_asked_for(stack, insurer, monkeypatch):
    monkeypatch.setattr("orchestrator.product_cache._SHELF_LIFE", timedelta(seconds=-1))
    token = stack.staff_token(tenant_id=insurer.tenant_id)
    customer = Conversation(
        StackClients(stack.http, stack.sandbox.http, token), "US", insurer.today
    )
    berth = b"  berth: {type: INTEGER, label: &z {en: Berth}, question: *z, why: *z}\nrating:"
    first = BOAT.replace(b"rating:", berth).replace(b"hull: STEEL}", b"hull: STEEL, berth: 1}")
    await insurer.publish({"US-BOAT.yaml": first})
    await customer.start()
    await go_on(customer, "NEEDS")
    boat = {"objective": "BOAT", "length": 22, "worth": "$30,000", "hull": "WOOD"}
    checked(await customer.answer({"fields": boat}))
    assert customer.view["prompt"]["text"] == "Berth"

    await insurer.publish({"US-BOAT.yaml": BOAT})
    checked(await customer.answer({"text": "are you a robot?"}))
    assert customer.view["prompt"]["waiting_for"] == "NEEDS"
    checked(await customer.answer({"fields": {"length": 22}}))

    assert any("Boat Cover: $900.00 a year" in each["text"] for each in customer.view["messages"])


async def test_a_new_kind_is_sold_and_a_column_with_a_default_can_be_left_out(stack, insurer):
    await insurer.publish({BICYCLE.name: BICYCLE.read_bytes()})
    token = stack.staff_token(tenant_id=insurer.tenant_id)
    customer = Conversation(
        StackClients(stack.http, stack.sandbox.http, token), "US", insurer.today
    )
    await customer.start()
    await go_on(customer, "NEEDS")
    bike = {"style": "ROAD", "value": "$1,000", "rider_born": "1990-01-01"}  # Not `locked`.
    needs = {"objective": "BICYCLE", "start_date": str(insurer.today), "bikes": [bike]}
    checked(await customer.answer({"fields": needs}))
    await go_on(customer, None)

    path = f"/api/sessions/{customer.session_id}/sale-file"
    file = (await stack.http.get(path, headers={"Authorization": f"Bearer {token}"})).json()
    assert (file["product"]["code"], file["premium"]["amount_minor"]) == ("US-BICYCLE", 3_500)
