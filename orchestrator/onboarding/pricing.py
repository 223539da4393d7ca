"""Asks the catalog what it makes of a case, and says what must be looked up first."""

from collections.abc import Iterable

from coverline.application.v1.application_pb2 import Case
from coverline.catalog.v1.catalog_pb2 import EvaluateProductsRequest, EvaluateProductsResponse
from orchestrator.onboarding import topics
from orchestrator.onboarding.turn import Work
from orchestrator.products import Lookup, Shelf


async def evaluate(work: Work, case: Case, birth_dates: Iterable[str]) -> EvaluateProductsResponse:
    """Of needs that are not complete, it gives only the conflicts that they already show."""
    missing = case.needs.missing_fields
    known = {name: fact for name, fact in case.needs.facts.items() if name not in missing}
    declared = (await shelf(work, case)).lookups(case.needs.objective)
    results = [result for result in case.lookups if result.lookup_id in declared]
    found = {name: fact for result in results for name, fact in result.facts.items()}
    request = EvaluateProductsRequest(
        market=case.market,
        objective=case.needs.objective,
        facts=known | found,
        insured_birth_dates=birth_dates,
        versions=case.progress.held_versions,
        partial=not case.needs.complete,
    )
    return await work.call(work.catalog.EvaluateProducts, request)


async def is_conflicted(work: Work, case: Case) -> bool:
    """Needs that come in topics take many turns, so a conflict is raised as soon as it shows."""
    if case.needs.complete or not (await work.shelf()).topics(case.needs.objective):
        return False
    return bool((await evaluate(work, case, case.progress.insured_birth_dates)).conflicts)


async def lookups_due(work: Work, case: Case) -> list[Lookup]:
    return topics.lookups_due(case, await shelf(work, case))


async def shelf(work: Work, case: Case) -> Shelf:
    """The products that would price the case: those on sale, or the versions that it holds."""
    products = {product.code: product for product in (await work.shelf()).products}
    for code, version in sorted(case.progress.held_versions.items()):
        products[code] = await work.run.products.numbered(work.input.caller, code, version)
    return Shelf(tuple(products.values()))
