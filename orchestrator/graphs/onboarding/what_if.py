"""The price that a proposed change would bring, as for "What if the deductible was $250?"."""

from contextlib import suppress

from coverline.application.v1 import application_pb2 as pb
from orchestrator.conversation import case_view, render
from orchestrator.conversation.model import Proposal, Reply
from orchestrator.graphs.onboarding import needs, pricing
from orchestrator.graphs.onboarding.context import Turn
from servicekit.errors import ServiceError
from servicekit.rpc.convert import encode
from servicekit.types.applicant_age import APPLICANT_AGE


async def priced(turn: Turn, reply: Reply) -> Reply:
    """Says what a reply's proposal would cost, if it is of needs that already have a price.

    That price stands until they say yes, so a default in it is no longer in doubt.
    """
    proposal, progress = reply.query and reply.query.proposal, turn.state["case"]
    if not (proposal and progress["has_quote"] and progress["offers_current"]) or reply.needs:
        return reply
    with suppress(ServiceError):  # The proposal can be put without it.
        if await _say_price(turn, proposal):
            return reply.but(parts=tuple(p for p in reply.parts if p != "NEEDS"), unsettled=())
    return reply


async def _say_price(turn: Turn, proposal: Proposal) -> bool:
    case, product_set = await turn.case(), await turn.product_set()
    wanted = product_set.needs(case.needs.objective)
    counted = needs.size_field(product_set, case.needs.objective)
    # Who is insured takes their ages, which a proposal does not have.
    priceable = wanted.keys() - {APPLICANT_AGE, counted and counted.name}
    if proposal.as_facts().keys() - priceable or not case.needs.complete:
        return False
    now = case_view.chosen(case) or case_view.eligible(case)[0]
    supposed = pb.Case()
    supposed.CopyFrom(case)
    changed = encode(pb.NeedsAssessment, facts=case_view.needs_facts(case) | proposal.values)
    for name, fact in changed.facts.items():
        supposed.needs.facts[name].CopyFrom(fact)
    verdict = await pricing.evaluate(turn, supposed, case.progress.insured_birth_dates)
    for each in verdict.evaluations:
        is_same_plan = each.product_code == now.offer.evaluation.product_code
        if is_same_plan and each.eligible and not (each.changed_facts or verdict.missing_facts):
            then = pb.Recommendation(offer=pb.Offer(evaluation=each))
            new, old = (render.price(turn.t, r, case_view.premium(r)) for r in (then, now))
            turn.say(f"what_if.{'same' if new == old else 'changed'}", old=old, new=new)
            return True
    return False
