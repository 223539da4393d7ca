"""Plays one script, and reports the first step that did not go as expected."""

from collections.abc import Iterator, Sequence
from contextlib import AsyncExitStack
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal
from fnmatch import fnmatchcase
from typing import Any

import httpx

from cli.failure import Failure
from cli.play.conversation import Conversation, Json, StackClients, checked, offer_name
from cli.play.script import Fault, Script, Step
from servicekit.types.markets import MARKETS
from servicekit.types.money import Money


@dataclass(frozen=True, slots=True)
class Outcome:
    transcript: list[Json]
    failure: str | None


async def play_script(clients: StackClients, script: Script, now: datetime) -> Outcome:
    customer = Conversation(clients, script.market, MARKETS[script.market].day_of(now), script.age)
    try:
        await prepare(customer, script)
    except Failure as error:
        failure: str | None = f"before the first step: {error}"
    else:
        failure = await follow(customer, script.steps)
    return Outcome(customer.view.get("messages", []), failure)


async def follow(customer: Conversation, steps: Sequence[Step]) -> str | None:
    """Takes the steps, and returns the first difference from what was expected, if any."""
    async with AsyncExitStack() as cleanup:
        for number, step in enumerate(steps, 1):
            if step.fault:
                cleared = step.fault.model_copy(update={"count": 0})
                cleanup.push_async_callback(_inject, customer.clients, cleared)
            try:
                await _take(customer, Step(**await _fill_in(customer, step)))
            except Failure as error:
                return f"step {number}: {error}"
    return None


async def prepare(customer: Conversation, script: Script) -> None:
    sandbox, currency = customer.clients.sandbox, MARKETS[script.market].currency
    if script.purchases is not None:
        purchases = [
            {"order_id": f"{customer.serial}-{number}", **order}
            | {"purchase_price": _money(order.get("purchase_price", ""), currency)}
            for number, order in enumerate(await customer.filled(script.purchases))
        ]
        known = customer.details | {"purchases": purchases}
        checked(await sandbox.post("/partner/customers", json=known))
    if script.passport:
        holder = {name: customer.details[name] for name in ("full_name", "date_of_birth")}
        document = {"id_document_type": "PASSPORT", "id_document_number": customer.passport}
        checked(await sandbox.post("/documents/records", json=document | holder))
    if script.vehicle:
        value = _money(script.vehicle.get("value", ""), currency)
        registration = script.vehicle | {"vin": customer.vin, "value": value}
        checked(await sandbox.post("/vehicles/records", json=registration))
    await customer.start(script.locale, vouched=script.vouched, price_first=script.price_first)
    if script.verified and not script.price_first:
        await customer.verify(partner_lookup=script.purchases is not None)


def _money(amount: str, currency: str) -> Json:
    try:
        return {
            "amount_minor": Money.of(Decimal(amount), currency).amount_minor,
            "currency": currency,
        }
    except (ArithmeticError, ValueError):
        raise Failure(f"An amount must be a plain number, not {amount!r}.") from None


async def _fill_in(customer: Conversation, step: Step) -> Json:
    given = step.model_dump(exclude_unset=True, exclude={"fault"})
    return {"fault": step.fault, **await customer.filled(given)}


async def _take(customer: Conversation, step: Step) -> None:
    seen, response = len(customer.view["messages"]), None
    answer = {"text": step.say, "fields": step.fill, "action": step.press}
    if given := {kind: value for kind, value in answer.items() if value is not None}:
        response = await customer.answer(given, step.by)
    elif step.choose:
        response = await customer.choose(step.choose, step.by)
    elif step.decide:
        response = await customer.decide(step.decide, step.note)
    elif step.desk:
        response = await customer.at_desk(step.desk)
    elif step.fault:
        await _inject(customer.clients, step.fault)
    else:
        seen = 0  # A step that only looks sees the whole transcript.
    said = "\n".join(m["text"] for m in customer.view["messages"][seen:] if m["role"] != "customer")
    if differences := [*_refusal(step, response), *_differences(step, customer.view, said)]:
        raise Failure("; ".join(differences))


async def _inject(clients: StackClients, fault: Fault) -> None:
    checked(await clients.sandbox.post("/faults", json=fault.model_dump()))


def _refusal(step: Step, response: httpx.Response | None) -> Iterator[str]:
    if response is None or response.is_success:
        if step.refused:
            yield f"expected a refusal of {step.refused}, but it was accepted"
        return
    problem = response.json()
    named = {problem["reason"], *(e["field"].removeprefix("fields.") for e in problem["errors"])}
    if step.refused not in named:
        yield f"refused with {response.status_code}: {problem['detail']}"


def _differences(step: Step, view: Json, said: str) -> Iterator[str]:
    session, prompt = view["session"], view["prompt"] or {"fields": []}
    offers = {
        offer_name(offer): offer["quote"]["premium"] if offer["eligible"] else "ineligible"
        for offer in view["recommendations"]
    }
    comparisons = {
        "waits": (step.waits, session["waiting_for"]),
        "topic": (step.topic, session["topic"]),
        "stage": (step.stage, session["stage"]),
        "status": (step.status, session["status"]),
        "handoff": (step.handoff, session["handoff_reason"]),
        "asks": (step.asks, [field["name"] for field in prompt["fields"]]),
        "offers": (step.offers, offers),
        "estimate": (
            None if step.estimate is None else str(step.estimate),
            any(o["quote"]["estimate"] for o in view["recommendations"] if o["eligible"]),
        ),
        "refund": (step.refund, (view.get("withdrawal") or {}).get("refund")),
        **{name: (value, view["needs"].get(name)) for name, value in step.needs.items()},
    }
    for name, (expected, actual) in comparisons.items():
        if expected is not None and not _matches(expected, _as_written(actual)):
            yield f"expected {name} {expected}, but it is {_as_written(actual)}"
    yield from (f"expected to hear {words!r}" for words in step.says if words not in said)
    yield from (f"did not expect to hear {words!r}" for words in step.never_says if words in said)


def _as_written(value: Any) -> Any:
    """A value of the view, as a script writes it."""
    match value:
        case {"amount_minor": amount_minor, "currency": currency}:
            return str(Money(amount_minor, currency).amount)
        case {"earliest": _, "latest": _}:
            return "vague"
        case dict():
            return {key: _as_written(inner) for key, inner in value.items()}
        case list():
            return [_as_written(inner) for inner in value]
    return "none" if value is None else str(value)


def _matches(expected: Any, actual: Any) -> bool:
    match expected, actual:
        case str(), str():
            return fnmatchcase(actual.casefold(), expected.casefold())
        case dict(), dict() if expected.keys() == actual.keys():
            return all(_matches(expected[key], actual[key]) for key in expected)
        case list(), list() if len(expected) == len(actual):
            return all(map(_matches, expected, actual))
    return False
