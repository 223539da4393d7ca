"""Customers who have come some way, for tests that start in the middle."""

from cli.play.conversation import Conversation, StackClients, checked
from servicekit.types.markets import MARKETS
from tests.harness.stack import Stack

TRIP = {"text": "Going to Japan March 3-10, the trip cost about $2,400"}
# The answer that gets past each wait of a US trip.
ANSWERS = {
    "NEEDS": TRIP,
    "DECISION": {"fields": {"decision": "ACCEPT"}},
    "PARTIES": {"fields": {"only_me": True}},
    "ANSWERS": {"fields": {"fit_to_travel": True}},
    "CONFIRM": {"fields": {"confirmed": True}},
}


async def customer_at(stack: Stack, wait: str | None, market: str = "US") -> Conversation:
    """With no wait, one who has submitted."""
    stage = StackClients(stack.http, stack.sandbox.http, stack.staff_token())
    customer = Conversation(stage, market, MARKETS[market].day_of(stack.clock()))
    await customer.start()
    await go_on(customer, wait)
    return customer


async def go_on(customer: Conversation, wait: str | None) -> None:
    while (now := customer.view["session"]["waiting_for"]) != wait:
        checked(await customer.answer(await answer_for(customer, now)))


async def answer_for(customer: Conversation, wait: str) -> dict:
    if wait == "IDENTITY_INFO":
        return {"fields": customer.details | {"consent_processing": True}}
    if wait == "OTP_CODE":
        return {"fields": {"code": await customer.code()}}
    return ANSWERS[wait]


def said(customer: Conversation) -> str:
    """What the assistant has said since the customer last spoke."""
    messages = customer.view["messages"]
    last = max((n for n, m in enumerate(messages) if m["role"] == "customer"), default=-1)
    return "\n".join(message["text"] for message in messages[last + 1 :])
