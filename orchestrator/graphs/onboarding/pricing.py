"""Asks the catalog what it makes of a case, and says what must be looked up first."""

from collections.abc import Sequence

from coverline.application.v1.application_pb2 import Case
from coverline.catalog.v1.catalog_pb2 import EvaluateProductsRequest, EvaluateProductsResponse
from orchestrator.conversation import anonymous
from orchestrator.graphs.onboarding import topics
from orchestrator.graphs.onboarding.context import Work
from orchestrator.graphs.onboarding.needs import Needs
from orchestrator.product_cache import Lookup, ProductSet
from servicekit.errors import ServiceError
from servicekit.rpc.convert import encode, facts
from servicekit.types.facts import is_within


async def evaluate(work: Work, case: Case, birth_dates: Sequence[str]) -> EvaluateProductsResponse:
    """Of needs that are not complete, it gives only the conflicts that they already show.

    It gives nothing at all if every product of the case's objective is off sale.
    """
    try:
        return await _evaluate(work, case, birth_dates)
    except ServiceError as refusal:
        if not refusal.violations:
            raise
    await work.refresh()  # A product may have gone off sale since the catalog was last asked.
    return await _evaluate(work, case, birth_dates)


async def _evaluate(work: Work, case: Case, birth_dates: Sequence[str]) -> EvaluateProductsResponse:
    if await is_off_sale(work, case.needs.objective):
        return EvaluateProductsResponse()
    products = await product_set(work, case)
    given = products.needs(case.needs.objective).keys() - set(case.needs.missing_fields)
    known = {name: fact for name, fact in case.needs.facts.items() if name in given}
    declared = products.lookups(case.needs.objective)
    results = [result for result in case.lookups if result.lookup_id in declared]
    found = {name: fact for result in results for name, fact in result.facts.items()}
    assumed = encode(EvaluateProductsRequest, facts=anonymous.assumed_facts(case, products)).facts
    request = EvaluateProductsRequest(
        market=case.market,
        objective=case.needs.objective,
        facts=known | dict(assumed) | found,
        insured_birth_dates=birth_dates,
        versions=case.progress.held_versions,
        partial=not case.needs.complete,
    )
    return await work.call(work.catalog.EvaluateProducts, request)


async def is_conflicted(work: Work, case: Case) -> bool:
    """Needs that come in topics take many turns, so a conflict is raised as soon as it shows."""
    if case.needs.complete or not (await work.product_set()).topics(case.needs.objective):
        return False
    return bool((await evaluate(work, case, case.progress.insured_birth_dates)).conflicts)


async def can_estimate(work: Work, case: Case) -> bool:
    return anonymous.can_estimate(await product_set(work, case), case.needs.objective)


async def lookups_due(work: Work, case: Case) -> list[Lookup]:
    due = topics.lookups_due(case, await product_set(work, case))
    return [lookup for lookup in due if anonymous.may_look_up(case, lookup)]


async def product_set(work: Work, case: Case) -> ProductSet:
    """The products that would price the case: those on sale, or the versions that it holds."""
    products = (*(await work.on_sale()).products, *await work.held(case))
    return ProductSet(tuple({product.code: product for product in products}.values()))


async def is_off_sale(work: Work, objective: str | None) -> bool:
    """Whether nothing for an objective is on sale, or held by an open quote of this customer."""
    if not objective or (await work.product_set()).serving(objective):
        return False
    await work.refresh()  # It may be back on sale.
    return not (await work.product_set()).serving(objective)


async def forfeits_quote(work: Work, case: Case, revised: Needs) -> bool:
    """Whether a change would end an open quote, when nothing on sale could give another."""
    if not case.progress.held_versions or revised.objective != case.needs.objective:
        return False
    if is_within(revised.facts, facts(case.needs.facts)):
        return False
    await work.refresh()
    return not (await work.on_sale()).serving(revised.objective)
