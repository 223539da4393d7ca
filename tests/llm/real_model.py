"""A real model through the whole path. `make test` does not collect it: run `make test-model`."""

from tests.harness.customers import TRIP, customer_at
from tests.harness.llama import llama_server
from tests.harness.replica import replica
from tests.llm.asking import RIDDLE, premium, route, usage


async def test_a_small_model_that_reads_badly_cannot_change_the_sale(stack):
    async with (
        llama_server() as (environ, model),
        replica(stack, environ, model_timeout_seconds=110, model_route_seconds=110) as modelled,
    ):
        for task in ("read", "cover", "explain", "summary"):
            await route(modelled, task, "openai", model=model)
        customer = await customer_at(modelled, "NEEDS")

        for text in (RIDDLE, TRIP["text"], "is my didgeridoo covered?"):
            await customer.answer({"text": text})
        await customer.answer({"fields": {"decision": "ACCEPT"}})
        for text in ("just me", "yes"):
            await customer.answer({"text": text})
        await customer.answer({"fields": {"confirmed": True}})
        calls = (await usage(customer))["calls"]

    print(*(f"{m['role']}: {m['text']}" for m in customer.view["messages"]), *calls, sep="\n")
    assert (customer.view["session"]["status"], premium(customer)) == ("SUBMITTED", 14400)
    answered = {call["task"] for call in calls if call["attempts"][0]["outcome"] == "ANSWERED"}
    assert answered >= {"read", "cover"}
