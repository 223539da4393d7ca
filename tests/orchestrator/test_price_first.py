"""What a session that shows a price first looks up, accepts and counts."""

from datetime import timedelta

from cli.play.conversation import Conversation, StackClients, checked
from orchestrator.conversation import anonymous
from tests.events.tenants import new_tenant
from tests.gateway.customers import bearer, car_needs
from tests.harness.customers import go_on

TRIP = {"text": "Going to Japan March 3-10, about $2,400, I'm 34"}


async def shopper(stack, *, price_first=True, token=None, age=34):
    clients = StackClients(stack.http, stack.sandbox.http, token or stack.staff_token())
    customer = Conversation(clients, "US", stack.clock().date(), age)
    await customer.start(price_first=price_first)
    return customer


async def checks_of(stack, customer):
    checks = checked(await stack.sandbox.http.get("/driving/checks"))["checks"]
    born = customer.details["date_of_birth"]
    return [check for check in checks if check["drivers"][0]["date_of_birth"] == born]


async def test_a_record_is_read_only_once_verified_and_then_both_prices_are_shown(stack):
    customer = await shopper(stack, age=57)
    driver = {name: customer.details[name] for name in ("full_name", "date_of_birth")}
    await stack.sandbox.add_driving_record(**driver, accidents=1)
    checked(await customer.answer({"fields": car_needs(stack) | {"applicant_age": 57}}))
    estimate = customer.view["recommendations"][0]["quote"]
    checked(await customer.choose("CHOSEN"))
    await go_on(customer, "OTP_CODE")
    assert estimate["estimate"]
    assert await checks_of(stack, customer) == []

    await go_on(customer, "DECISION")

    quote = customer.view["recommendations"][0]["quote"]
    assert len(await checks_of(stack, customer)) == 1
    assert (quote["estimate"], quote["previous_text"]) == (False, estimate["text"])
    assert quote["premium"]["amount_minor"] > estimate["premium"]["amount_minor"]
    assert customer.view["application"] is None


async def test_a_product_that_assumes_nothing_is_priced_after_verification(stack, monkeypatch):
    monkeypatch.setattr(anonymous, "can_estimate", lambda *_: False)
    customer = await shopper(stack)

    checked(await customer.answer({"fields": car_needs(stack) | {"applicant_age": 34}}))

    session = customer.view["session"]
    assert (session["waiting_for"], session["price_first"]) == ("IDENTITY_INFO", False)
    assert customer.view["recommendations"] == []
    await go_on(customer, "DECISION")
    assert "applicant_age" not in customer.view["needs"]


def trip(stack):
    leaves = stack.clock().date() + timedelta(days=30)
    return {
        "destinations": ["JP"],
        "departure_date": str(leaves),
        "return_date": str(leaves + timedelta(days=7)),
        "trip_cost": "2,400",
        "applicant_age": 34,
    }


async def test_a_start_with_complete_needs_lands_on_the_price(stack):
    start, headers = {"market": "US", "price_first": True}, bearer(stack.staff_token())
    started = await stack.http.post(
        "/api/sessions", json=start | {"needs": trip(stack)}, headers=headers
    )
    view = checked(
        await stack.http.get(f"/api/sessions/{checked(started)['session_id']}", headers=headers)
    )

    assert view["session"]["waiting_for"] == "DECISION"
    assert view["recommendations"][0]["quote"]["premium"]["amount_minor"] == 14_400
    assert "Destination: Japan" in view["messages"][1]["text"]


async def test_needs_at_the_start_take_a_token_and_are_checked_like_a_form(stack):
    start = {"market": "US", "price_first": True, "needs": trip(stack) | {"trip_cost": "lots"}}

    anonymous_start = await stack.http.post("/api/sessions", json=start)
    refused = await stack.http.post(
        "/api/sessions", json=start, headers=bearer(stack.staff_token())
    )

    assert anonymous_start.status_code == 401
    assert [error["field"] for error in refused.json()["errors"]] == ["needs.trip_cost"]


async def test_the_funnel_counts_each_session_in_its_own_order(stack):
    token = (await new_tenant(stack, selling=True)).token
    await shopper(stack, token=token)
    for wait in "DECISION", "IDENTITY_INFO":
        customer = await shopper(stack, token=token)
        checked(await customer.answer(TRIP))
        await go_on(customer, wait)
    await go_on(await shopper(stack, price_first=False, token=token), "NEEDS")
    switcher = await shopper(stack, price_first=False, token=token)
    checked(await switcher.answer({"text": switcher.view["prompt"]["suggestions"][0]["text"]}))

    board = checked(await stack.http.get("/api/dashboard", headers=bearer(token)))

    def reached(name):
        return [(row["stage"], row["sessions"]) for row in board[name] if row["sessions"]]

    assert reached("price_first_funnel") == [
        ("PROFILING", 4),
        ("RECOMMENDATION", 2),
        ("IDENTITY", 1),
    ]
    assert reached("identity_first_funnel") == [("IDENTITY", 1), ("PROFILING", 1)]
    assert reached("funnel") == [("IDENTITY", 2), ("PROFILING", 5), ("RECOMMENDATION", 2)]


async def test_a_manager_sees_their_note_and_the_answer(stack):
    customer = await shopper(stack, price_first=False)
    await go_on(customer, "NEEDS")
    checked(await customer.answer({"fields": car_needs(stack, months_uninsured=9)}))
    checked(await customer.choose("CHOSEN"))
    checked(await customer.answer({"fields": {"details_true": True}}))
    await go_on(customer, "APPROVAL")
    checked(await customer.decide("REQUEST_CHANGES", "Why the gap?"))
    checked(await customer.answer({"text": "I was working overseas"}))
    await go_on(customer, "APPROVAL")

    path = f"/api/approvals/{customer.view['approval_id']}"
    approval = checked(await stack.http.get(path, headers=customer.headers("agent")))

    assert approval["earlier_note"] == "Why the gap?"
    assert approval["customer_note"] == "I was working overseas"
