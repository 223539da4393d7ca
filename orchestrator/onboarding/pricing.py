"""Asks the catalog what it makes of a case."""

from collections.abc import Iterable
from datetime import UTC

from coverline.application.v1.application_pb2 import Case
from coverline.catalog.v1.catalog_pb2 import EvaluateProductsRequest, EvaluateProductsResponse
from orchestrator.onboarding.turn import Work


async def evaluate(work: Work, case: Case, birth_dates: Iterable[str]) -> EvaluateProductsResponse:
    found = {name: fact for result in case.lookups for name, fact in result.facts.items()}
    # Only the people have changed, so it is still the same quote and keeps its product version.
    still_open = [
        r.offer.evaluation
        for r in case.recommendations
        if r.needs_assessment_id == case.needs.needs_assessment_id
        and work.run.clock() < r.quote.expire_time.ToDatetime(UTC)
    ]
    request = EvaluateProductsRequest(
        market=case.market,
        objective=case.needs.objective,
        facts={**case.needs.facts, **found},
        insured_birth_dates=birth_dates,
        versions={evaluation.product_code: evaluation.product_version for evaluation in still_open},
    )
    return await work.call(work.catalog.EvaluateProducts, request)
