"""Spares the remaining questions to a customer at whose address nothing is sold."""

from dataclasses import replace

from coverline.application.v1.application_pb2 import Case, NeedsAssessment
from orchestrator.graphs.onboarding import pricing
from orchestrator.graphs.onboarding.context import Work
from orchestrator.graphs.onboarding.needs import Needs
from servicekit.rpc.convert import encode, facts
from servicekit.types.addresses import Address


async def cut_short(work: Work, case: Case, revised: Needs) -> Needs:
    """The needs with nothing missing, if they have a new address and are declined as they stand."""
    before = facts(case.needs.facts)
    has_new_address = any(
        isinstance(fact, Address) and not fact.missing and fact != before.get(name)
        for name, fact in revised.facts.items()
    )
    if not (has_new_address and revised.missing_fields):
        return revised
    if (await work.product_set()).lookups(revised.objective):  # Each would be run, with gaps.
        return revised
    so_far = encode(
        NeedsAssessment, objective=revised.objective, facts=revised.facts, complete=True
    )
    as_if_complete = Case(market=case.market, needs=so_far)
    verdict = await pricing.evaluate(work, as_if_complete, case.progress.insured_birth_dates)
    is_declined = verdict.evaluations and not any(each.eligible for each in verdict.evaluations)
    return (
        replace(revised, missing_fields=[])
        if is_declined and not verdict.missing_facts
        else revised
    )
