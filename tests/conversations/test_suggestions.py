"""Sending a suggestion's text always works: at every wait, for every product, in each language."""

from datetime import timedelta

import pytest

from cli.play.conversation import Conversation, StackClients, checked
from servicekit.i18n.translator import translator_for
from servicekit.types.markets import MARKETS
from tests.gateway.customers import IMEI, car_needs
from tests.harness.customers import customer_at, said

PRICES = {"US": "900", "KR": "1200000"}
SALES = {
    "US": ["TRAVEL", "PHONE", "LAPTOP", "WARRANTY", "AUTO"],
    "KR": ["TRAVEL", "PHONE", "LAPTOP", "WARRANTY"],
}
# Each takes some hundreds of turns, so only one is in the quick suite.
TONGUES = [
    ("KR", "ko"),
    pytest.param("US", "en", marks=pytest.mark.system),
    pytest.param("US", "ko", marks=pytest.mark.system),
    pytest.param("KR", "en", marks=pytest.mark.system),
]


def form_values(stack, customer, sale):
    """Whatever the forms of one sale ask for."""
    today, price = customer.today, PRICES[customer.market]
    device = {
        "objective": "WARRANTY" if sale == "WARRANTY" else "DEVICE",
        "device_category": "LAPTOP" if sale == "LAPTOP" else "PHONE",
        "device_model": "MacBook Air" if sale == "LAPTOP" else "iPhone 15",
        "purchase_date": str(today - timedelta(days=3)),
        "purchase_price": price,
    }
    trip = {
        "objective": "TRAVEL",
        "destinations": ["JP"],
        "departure_date": str(today + timedelta(days=30)),
        "return_date": str(today + timedelta(days=37)),
        "trip_cost": price,
    }
    needs = {"TRAVEL": trip, "AUTO": car_needs(stack) | {"objective": "AUTO"}}.get(sale, device)
    return needs | {"imei": IMEI}


def standing(view):
    prompt = view["prompt"] or {}
    return view["session"]["status"], view["needs"], prompt.get("asked"), prompt.get("text")


async def tap(customer, suggestion):
    """Sends it, and checks that it did what its label says."""
    before, t = customer.view, translator_for(customer.view["session"]["locale"])
    checked(await customer.answer({"text": suggestion["text"]}))
    view, context = customer.view, f"{suggestion} drew: {said(customer)}"

    assert t("conversation.not_taken", problem="") not in said(customer), context
    assert standing(view) != standing(before), context
    field = next(
        (f for f in before["prompt"]["fields"] if f["name"] in before["prompt"]["asked"][:1]), {}
    )
    meant = {choice["label"]: choice["value"] for choice in field.get("choices", [])}
    if before["prompt"]["waiting_for"] == "NEEDS" and suggestion["label"] in meant:
        stored = view["needs"] | {"topic": view["session"]["topic"]}
        assert stored[field["name"]] == meant[suggestion["label"]], context


class Crawl:
    """Goes through a sale again and again, until it has tapped every suggestion that it saw."""

    def __init__(self, stack, market, locale):
        self.stack, self.market, self.locale = stack, market, locale
        self.seen, self.tapped = set(), set()

    async def sell(self, sale):
        await self._walk(sale, to_the_end=True)
        for _ in range(12):
            if self.seen == self.tapped:
                return
            await self._walk(sale, to_the_end=False)
        pytest.fail(f"Never came back to {self.seen - self.tapped}")

    async def _walk(self, sale, *, to_the_end):
        stage = StackClients(self.stack.http, self.stack.sandbox.http, self.stack.staff_token())
        customer = Conversation(stage, self.market, MARKETS[self.market].day_of(self.stack.clock()))
        await customer.start(self.locale, vouched=True)
        await customer.verify()
        values = form_values(self.stack, customer, sale)
        while (prompt := customer.view["prompt"]) and prompt["waiting_for"] not in {
            "AGENT",
            "APPROVAL",
        }:
            if not to_the_end and self.seen == self.tapped:
                return
            if customer.view["needs"].get("objective") not in {None, values["objective"]}:
                break
            here = {_key(prompt, each): each for each in prompt["suggestions"]}
            self.seen |= here.keys()
            if key := next((key for key in here if key not in self.tapped), None):
                self.tapped.add(key)
                await tap(customer, here[key])
            else:
                checked(await customer.answer({"fields": by_form(customer.view, values)}))
        if to_the_end and customer.view["session"]["status"] != "SUBMITTED":
            await self._walk(sale, to_the_end=True)


def _key(prompt, suggestion):
    """An offer is the same one whatever its price, which follows the last comma and space."""
    return *prompt["asked"][:1], suggestion["text"].rsplit(", ", 1)[0]


def by_form(view, values):
    """One need at a time, so that each is asked for."""
    prompt = view["prompt"]
    match prompt["waiting_for"]:
        case "NEEDS":
            return {name: values[name] for name in prompt["asked"][:1] if name in values}
        case "DECISION":
            offer = next(each for each in view["recommendations"] if each["eligible"])
            return {"decision": "ACCEPT", "recommendation_id": offer["recommendation_id"]}
        case "PARTIES":
            return {"only_me": True}
        case "ANSWERS":
            return {name: values.get(name, True) for name in prompt["asked"][:1]}
    return {field["name"]: True for field in prompt["fields"] if field["required"]}


@pytest.mark.parametrize(("market", "locale"), TONGUES)
async def test_every_suggestion_in_every_sale_works(stack, market, locale):
    crawl = Crawl(stack, market, locale)
    for sale in SALES[market]:
        await crawl.sell(sale)

    reached = {key[0] for key in crawl.tapped}
    assert reached >= {"objective", "device_category", "decision", "undamaged", "confirmed"}


async def speaking(stack, wait, locale):
    customer = await customer_at(stack, wait)
    await customer.answer({"locale": locale})
    return customer


async def at_consent(stack, locale):
    customer = await speaking(stack, "IDENTITY_INFO", locale)
    await customer.answer({"text": await customer.filled("I'm <name>, <email>, <phone>, <born>")})
    return customer


async def at_stop(stack, locale):
    customer = await speaking(stack, "NEEDS", locale)
    await customer.answer({"action": "STOP"})
    return customer


async def at_claim(stack, locale):
    customer = await customer_at(stack, None)
    await customer.answer({"text": "I want to cancel my policy"})
    await customer.answer({"locale": locale})
    return customer


async def at_refund(stack, locale):
    customer = await at_claim(stack, locale)
    await customer.answer({"fields": {"claim_made": False}})
    return customer


async def at_incident(stack, locale):
    customer = await speaking(stack, "NEEDS", locale)
    needs = car_needs(stack) | {"objective": "AUTO"}
    del needs["incidents"]
    await customer.answer({"fields": needs})
    await customer.answer({"text": "I had an accident on March 31"})
    return customer


async def at_proposal(stack, locale):
    customer = await speaking(stack, "NEEDS", locale)
    await customer.answer({"text": "Going to Japan March 3-10, it cost $3"})
    return customer


async def at_candidates(stack, locale):
    customer = await speaking(stack, "NEEDS", locale)
    await customer.answer({"text": "a trip to Georgia"})
    return customer


async def at_change(stack, locale):
    customer = await speaking(stack, "NEEDS", locale)
    await customer.answer({"fields": car_needs(stack) | {"objective": "AUTO"}})
    await customer.answer({"text": "change the deductible"})
    return customer


@pytest.mark.parametrize("locale", ["en", pytest.param("ko", marks=pytest.mark.system)])
@pytest.mark.parametrize(
    ("arrive", "outcomes"),
    [
        (at_consent, [("ACTIVE", ["code"])]),
        (at_stop, [("ACTIVE", ["objective"]), ("WITHDRAWN", None)]),
        (at_claim, [("SUBMITTED", None), ("SUBMITTED", ["confirmed"])]),
        (at_refund, [("CANCELLED", None), ("SUBMITTED", None)]),
        (at_incident, [("ACTIVE", ["decision"])]),
        (at_proposal, [("ACTIVE", ["decision"]), ("ACTIVE", ["trip_cost"])]),
        (at_candidates, [("ACTIVE", ["departure_date", "return_date", "trip_cost"])] * 2),
        (at_change, [("ACTIVE", ["decision"])]),
    ],
)
async def test_suggestions_off_the_way_to_a_sale_work(stack, arrive, outcomes, locale):
    for position, outcome in enumerate(outcomes):
        customer = await arrive(stack, locale)

        await tap(customer, customer.view["prompt"]["suggestions"][position])

        status, _, asked, _ = standing(customer.view)
        assert (status, asked) == outcome


@pytest.mark.parametrize("locale", ["en", "ko"])
async def test_the_suggestion_for_a_new_code_sends_one(stack, locale):
    customer = await speaking(stack, "OTP_CODE", locale)
    first = await customer.code()
    stack.clock.advance(timedelta(minutes=2))

    await tap(customer, *customer.view["prompt"]["suggestions"])

    assert await customer.code() != first


async def test_a_prompt_says_what_it_asks_for_and_proposes_nothing(stack):
    customer = await customer_at(stack, "NEEDS")
    await customer.answer({"fields": {"objective": "TRAVEL", "destinations": ["JP"]}})

    assert customer.view["prompt"]["asked"] == ["departure_date", "return_date", "trip_cost"]
    assert customer.view["prompt"]["proposed"] is None


async def test_a_held_prompt_shows_the_customer_nothing_of_itself(stack):
    customer = await customer_at(stack, "DECISION")
    await customer.at_desk("claim")
    await customer.answer({"fields": {"decision": "ACCEPT"}})
    as_staff = await stack.http.get(customer.path, headers=customer.headers("agent"))

    held, whole = customer.view["prompt"], as_staff.json()["prompt"]
    assert (held["held"], held["asked"], held["suggestions"]) == (True, [], [])
    assert (whole["asked"], whole["suggestions"][0]["label"]) == (["only_me"], "Just me")


async def test_a_suggestion_is_withdrawn_once_an_agent_has_written(stack):
    customer = await customer_at(stack, "DECISION")
    accept = customer.view["prompt"]["suggestions"][0]
    await customer.at_desk("claim")
    assert customer.view["prompt"]["suggestions"] == []

    await customer.answer({"text": accept["text"]})

    assert customer.view["session"]["waiting_for"] == "DECISION"
