"""What holds for an insurer's own products beyond the words of a conversation."""

import pytest

from cli.play.conversation import Conversation, StackClients, checked
from tests.conversations import own_products
from tests.privacy.traces import EVERY_TABLE

LIFE = {
    "face_amount": {"amount_minor": 25_000_000, "currency": "USD"},
    "term": "20",
    "sex": "FEMALE",
    "smoker": False,
    "height_in": 66,
    "weight_lb": 140,
    "diabetes": False,
    "cancer": False,
}
CAT = {"pet_name": "Luna", "species": "CAT", "breed": "MIXED", "pet_age": 2, "indoor": True}
HOME = {"street": "77 Quillwort Ln", "city": "Allston", "state": "MA", "postal_code": "02134"}
STREET_HEX = b"Quillwort".hex()
PETS = {"pets": [CAT], "pet_home": HOME, "wellness": False}


async def having_said(stack, facts, age=34):
    clients = StackClients(stack.http, stack.sandbox.http, await own_products.staff_token(stack))
    customer = Conversation(clients, "US", stack.clock().date(), age)
    await customer.start()
    await customer.verify()
    checked(await customer.answer({"fields": facts}))
    return customer


@pytest.mark.parametrize(
    ("code", "age", "facts", "missing"),
    [
        ("US-TERM", 34, LIFE, []),
        ("US-TERM", 34, LIFE | {"insulin": True, "heart_disease": True}, []),
        ("US-TERM", 34, LIFE | {"diabetes": True}, ["insulin"]),
        ("US-TERM", 34, LIFE | {"diabetes": True, "insulin": False}, ["a1c"]),
        ("US-TERM", 34, LIFE | {"diabetes": True, "insulin": False, "a1c": 7.5}, []),
        ("US-TERM", 34, LIFE | {"diabetes": True, "insulin": False, "a1c": "7.5"}, []),
        ("US-TERM", 55, LIFE, ["heart_disease"]),
        ("US-PETS", 34, PETS, []),
        ("US-PETS", 34, PETS | {"pet_home": "1 Elm St, Austin, Texas 78701"}, []),
        ("US-PETS", 34, {"pets": [CAT], "pet_home": HOME}, ["wellness"]),
    ],
)
async def test_the_price_api_and_the_conversation_agree(stack, code, age, facts, missing):
    customer = await having_said(stack, facts, age)
    born = customer.details["date_of_birth"]
    question = {"market": "US", "facts": facts, "insured_birth_dates": [born]}
    listed = await stack.http.post("/api/prices", json=question, headers=customer.headers("agent"))
    [priced] = (each for each in checked(listed)["products"] if each["code"] == code)

    offered = [offer["quote"]["premium"] for offer in customer.view["recommendations"]]
    assert [each["price"]["premium"] for each in priced["evaluations"]] == offered
    assert priced["missing_facts"] == missing
    assert customer.view["prompt"]["asked"] == (missing or ["decision"])


async def test_the_street_reaches_the_insurer_and_is_nowhere_in_the_clear(stack):
    customer = await having_said(stack, PETS)
    checked(await customer.choose("CHOSEN"))
    for fields in {"only_me": True}, {"confirmed": True}:
        checked(await customer.answer({"fields": fields}))

    sent = checked(await stack.sandbox.http.get("/contract/applications"))["applications"][-1]
    assert sent["payload"]["needs"]["pet_home"] == HOME
    [rated] = await stack.query(
        "SELECT inputs::text FROM application.ratings WHERE case_id = $1", customer.session_id
    )
    assert "02134" in rated["inputs"]
    for (table,) in map(dict.values, await stack.query(EVERY_TABLE)):
        in_the_clear = (
            f"SELECT 1 FROM {table} AS t WHERE t::text ~ 'Quillwort|Allston|{STREET_HEX}'"
        )
        assert await stack.query(in_the_clear) == [], table
