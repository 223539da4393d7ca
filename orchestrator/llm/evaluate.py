"""Puts the reader's scoring cases to models, with the conversation's own prompt and guards."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from statistics import median

from pydantic import JsonValue, ValidationError

from orchestrator.llm import providers
from orchestrator.llm.breaker import Breaker
from orchestrator.llm.fallback import Attempt, FallbackChain
from orchestrator.llm.redaction import Redactor
from orchestrator.llm.routes import Candidate, Task, built_in_prompt
from orchestrator.llm.store import Usage
from orchestrator.llm.tasks import extract
from orchestrator.nlu import Agreement, Found, Intent, Parse
from orchestrator.nlu.commands import Affirm, Ask, Command, Deny, SetValue, first
from orchestrator.nlu.evaluate import Case, Kind, scene_of, value_of
from servicekit.clock import system_clock
from servicekit.errors import Misconfigured

_QUESTIONS = {
    Kind.DATE: "Which day?",
    Kind.DATE_RANGE: "From when until when?",
    Kind.MONEY: "How much?",
    Kind.AGE: "How old?",
    Kind.COUNT: "How many people are travelling?",
    Kind.DESTINATION: "Where are you going?",
    Kind.YES_NO: "Is that right?",
    Kind.OFF_TOPIC: "What would you like to insure?",
}


def candidates(route: str) -> list[Candidate]:
    pairs = (entry.strip().partition(":") for entry in route.split(","))
    try:
        return [Candidate(provider=provider.lower(), model=model) for provider, _, model in pairs]
    except ValidationError:
        known = ", ".join(providers.PROVIDERS)
        raise Misconfigured(f"Write the route as provider:model, with one of {known}.") from None


async def run(
    cases: Iterable[Case], route: list[Candidate], timeout_seconds: float
) -> tuple[list[JsonValue], list[Attempt]]:
    """One case at a time, so that the latency is a customer's. No answer is "I would ask"."""
    values: list[JsonValue] = []
    attempts: list[Attempt] = []
    async with providers.connected() as connected:
        if missing := sorted({candidate.provider for candidate in route} - connected.configured):
            raise Misconfigured(f"No variable configures {missing[0]}, such as its API key.")
        chain = FallbackChain(
            connected, Breaker(system_clock), timeout_seconds, total_seconds=math.inf
        )
        for case in cases:
            scene = scene_of(case)
            ask = extract.ask(case.text, scene, _QUESTIONS[case.kind], Redactor(scene.market.code))
            tried, answer = await chain.run(
                ask, built_in_prompt(Task.READ).text, route, tokens_left=math.inf, may_go_to=bool
            )
            attempts += tried
            reading = ask.guard(answer) if answer else None
            values.append(
                _value(case.kind, reading.commands if reading else []) if answer else None
            )
    return values, attempts


def _value(kind: Kind, commands: list[Command]) -> JsonValue:
    if kind is Kind.OFF_TOPIC:
        return Ask(Intent.OFF_TOPIC) in commands or Ask(Intent.SMALL_TALK) in commands
    found = {
        c.field: Found(c.value, c.span) for c in commands if isinstance(c, SetValue) and c.span
    }
    if kind is Kind.DATE and len({each.value for each in found.values()}) == 1:
        # One day, given for each of the three kinds of day that the case leaves open.
        found = dict([next(iter(found.items()))])
    is_yes, is_no = first(commands, Affirm), first(commands, Deny)
    agreement = Agreement.YES if is_yes else Agreement.NO if is_no else None
    return value_of(kind, Parse(found=found, agreement=agreement))


def report(attempts: Iterable[Attempt]) -> Iterator[str]:
    by_model: defaultdict[str, list[Attempt]] = defaultdict(list)
    for attempt in attempts:
        by_model[f"{attempt.provider}:{attempt.model}"].append(attempt)
    for model, tried in by_model.items():
        usage, outcomes = Usage.of(tried), Counter(attempt.outcome for attempt in tried)
        times = sorted(attempt.latency_ms for attempt in tried if attempt.outcome != "CIRCUIT_OPEN")
        is_priced = any(attempt.cost_usd is not None for attempt in tried)
        yield f"\n{model}"
        yield "  calls    " + ", ".join(f"{count} {name}" for name, count in outcomes.most_common())
        yield f"  tokens   {usage.input_tokens:,} in, {usage.output_tokens:,} out"
        yield f"  cost     {f'${usage.cost_usd:.6f}' if is_priced else 'no list price'}"
        yield f"  latency  {median(times):,.0f} ms at the median, {times[-1]:,} ms at most"
