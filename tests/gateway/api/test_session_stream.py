"""The stream of a session's events."""

import asyncio

from tests.gateway.customers import Customer, Event, events_of, new_customer
from tests.harness.stack import Stack


async def read(customer: Customer, headers: dict[str, str], until: int) -> list[Event]:
    events = []
    path = f"{customer.path}/events"
    async with customer.stack.http.stream("GET", path, headers=customer.headers | headers) as sse:
        async for event in events_of(sse):
            events.append(event)
            if event.id >= until:
                break
    return events


async def test_a_stream_replays_the_log_and_resumes_after_any_event(stack: Stack) -> None:
    customer = await new_customer(stack)
    view = await customer.give_details()

    events = await read(customer, {}, view["last_sequence"])
    resumed = await read(customer, {"Last-Event-ID": str(events[2].id)}, view["last_sequence"])

    assert resumed == events[3:]
    assert [event.data for event in events if event.name == "message.appended"] == view["messages"]
    last = {event.name: event.data for event in events}
    assert last["prompt.updated"] == {"prompt": view["prompt"]}
    assert last["session.updated"]["waiting_for"] == "OTP_CODE"


async def test_an_open_stream_carries_what_happens_next(stack: Stack) -> None:
    customer = await new_customer(stack)
    view = await customer.answer(action="PERSON")
    headers = customer.headers | {"Last-Event-ID": str(view["last_sequence"])}

    async with stack.http.stream("GET", f"{customer.path}/events", headers=headers) as sse:
        await customer.hear_from_agent("Hello, this is Sam.")
        message = await anext(e.data async for e in events_of(sse) if e.name == "message.appended")

    assert (message["role"], message["text"]) == ("agent", "Hello, this is Sam.")


async def test_a_client_that_hangs_up_amid_events_is_no_error(stack: Stack, caplog) -> None:
    customer = await new_customer(stack)
    await customer.give_details()

    await asyncio.gather(*(read(customer, {}, until=1) for _ in range(20)))
    await customer.view()

    assert [r.exc_info for r in caplog.records if r.message == "request failed"] == []
