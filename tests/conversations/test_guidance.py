"""A message that cannot be used draws what is needed, with an example that really is understood."""

import re
from datetime import timedelta

import pytest

from cli.play.conversation import checked
from tests.harness.customers import customer_at, go_on, said

NOISE = "..."
# A field that the example of an earlier one fills, or that has a default, is never asked for here.
SALES = {
    "TRAVEL": ["destinations", "departure_date", "return_date"],
    "DEVICE": ["device_category", "device_model", "purchase_date", "purchase_price"],
    "AUTO": ["years_licensed", "other_drivers", "vehicle_year", "annual_miles", "incidents"],
}


async def answer_by_example(customer):
    """Returns the field that was asked for."""
    name, before = customer.view["prompt"]["asked"][0], customer.view["needs"]
    checked(await customer.answer({"text": NOISE}))
    example = re.search("“(.+?)”", said(customer))
    assert example, said(customer)

    checked(await customer.answer({"text": example[1]}))

    assert customer.view["needs"].get(name) != before.get(name), (example[1], said(customer))
    return name


@pytest.mark.parametrize("locale", ["en", "ko"])
@pytest.mark.parametrize(
    ("market", "objective"),
    [("US", "TRAVEL"), ("US", "AUTO"), ("US", "DEVICE"), ("KR", "TRAVEL"), ("KR", "DEVICE")],
)
async def test_the_examples_alone_lead_to_an_offer(stack, market, objective, locale):
    customer = await customer_at(stack, "NEEDS", market)
    await customer.answer({"locale": locale})
    await customer.answer({"fields": {"objective": objective}})

    asked = []
    while customer.view["session"]["waiting_for"] == "NEEDS":
        asked.append(await answer_by_example(customer))

    assert customer.view["session"]["waiting_for"] == "DECISION"
    assert set(asked) >= set(SALES[objective])


@pytest.mark.parametrize("locale", ["en", "ko"])
async def test_the_examples_of_a_cars_make_and_model_are_understood(stack, locale):
    customer = await customer_at(stack, "NEEDS")
    await customer.answer({"locale": locale})
    known = {"objective": "AUTO", "years_licensed": 9, "other_drivers": [], "vehicle_year": 2020}
    await customer.answer({"fields": known})

    assert [await answer_by_example(customer) for _ in range(2)] == [
        "vehicle_make",
        "vehicle_model",
    ]


@pytest.mark.parametrize(
    ("wait", "needed"),
    [
        ("IDENTITY_INFO", "an answer for ‘Full name’"),
        ("OTP_CODE", "six-digit code to go on"),
        ("NEEDS", "what you'd like to insure"),
        ("DECISION", "choose an offer"),
        ("PARTIES", "a yes or a no"),
        ("ANSWERS", "a yes or a no"),
        ("CONFIRM", "confirm your application"),
    ],
)
async def test_every_wait_says_what_it_needs(stack, wait, needed):
    customer = await customer_at(stack, wait)

    await customer.answer({"text": NOISE})

    assert needed in said(customer)


async def test_a_value_that_is_in_doubt_draws_an_example_too(stack):
    customer = await customer_at(stack, "NEEDS")
    await customer.answer({"text": "Going to Japan"})

    await customer.answer({"text": "February 30"})

    day = customer.today + timedelta(days=7)
    assert f"You could write something like “{day:%B} {day.day}, {day.year}”" in said(customer)


async def test_the_example_of_a_products_question_is_understood(stack):
    customer = await customer_at(stack, "NEEDS")
    await customer.answer({"text": "I bought a Pixel 9 yesterday for $799"})
    await go_on(customer, "ANSWERS")
    await customer.answer({"text": NOISE})

    await customer.answer({"text": re.search("“(.+?)”", said(customer))[1]})

    assert customer.view["prompt"]["asked"] == ["undamaged"]


async def test_words_taken_to_be_off_the_topic_draw_what_is_needed_too(stack):
    customer = await customer_at(stack, "NEEDS")
    await customer.answer({"text": "Going to Japan March 3-10"})

    await customer.answer({"text": "who won the football game last night?"})

    assert "I can only help with insurance" in said(customer)
    assert "“$1,200.00”" in said(customer)
