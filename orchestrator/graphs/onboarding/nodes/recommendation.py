"""RECOMMENDATION: what can be offered, at what price, and what the customer makes of it."""

from coverline.application.v1 import application_pb2 as pb
from coverline.catalog.v1 import catalog_pb2
from coverline.orchestrator.v1 import orchestrator_pb2
from orchestrator.conversation import case_view, fields, render
from orchestrator.conversation.model import Choice
from orchestrator.graphs.onboarding import (
    llm_intros,
    needs,
    optional_covers,
    pricing,
    state_updates,
)
from orchestrator.graphs.onboarding.context import Turn, Work
from orchestrator.graphs.onboarding.state import OnboardingState
from servicekit.errors import ServiceError
from servicekit.rpc.convert import encode
from servicekit.types.ids import derive_id


async def recommend(work: Work) -> OnboardingState:
    case, is_choice_gone = await work.case(), False
    # If this node is being run again, its work may be done, and today's answer may differ.
    if case.needs.complete and not case.progress.offers_current:
        if work.state["identity"]["deferred"] and not await pricing.can_estimate(work, case):
            return {"notes": {"needs_applicant": True}}
        # A new applicant, a new version of the product or a week gone by can leave a look-up to do.
        if due := await pricing.lookups_due(work, case):
            return state_updates.of_case(case) | state_updates.of_lookups(due)
        verdict = await pricing.evaluate(work, case, case.progress.insured_birth_dates)
        if verdict.conflicts:
            return state_updates.of_case(case) | {"notes": {"conflicted": True}}
        chosen, priced = (
            case.application.product_code,
            {e.product_code for e in verdict.evaluations},
        )
        is_choice_gone = bool(chosen and priced and chosen not in priced)
        case = await _record(work, case, verdict)
    is_repriced = bool(case.application.product_code)
    return state_updates.of_case(case) | {
        "notes": {"repriced": is_repriced, "choice_off_sale": is_choice_gone}
    }


async def _record(
    work: Work, case: pb.Case, verdict: catalog_pb2.EvaluateProductsResponse
) -> pb.Case:
    if wanted := [*verdict.missing_facts, *verdict.inexact_facts]:
        return await work.mark_missing([*(path.partition(".")[0] for path in wanted), *wanted])
    if verdict.unneeded_facts:
        kept = needs.without(case, verdict.unneeded_facts)
        case = await work.change_case(
            work.application.RecordNeeds, pb.RecordNeedsRequest, needs=kept
        )
    if not verdict.evaluations:  # It is off sale, which `ask_needs` explains.
        return await work.mark_missing(["objective"])
    offers = [await _offer(work, evaluation) for evaluation in verdict.evaluations]
    return await work.change_case(
        work.application.RecordOffers, pb.RecordOffersRequest, revision=case.revision, offers=offers
    )


async def explain_conflict(turn: Turn) -> OnboardingState:
    """The reasons are no part of the state, so the catalog is asked for them again."""
    case = await turn.case_as_found()
    verdict = await pricing.evaluate(turn, case, case.progress.insured_birth_dates)
    if verdict.conflicts:
        for reason in dict.fromkeys(turn.t.pick(c.reason.by_locale) for c in verdict.conflicts):
            turn.say("conflict", why=reason)
        case = await turn.mark_missing(name for c in verdict.conflicts for name in c.facts)
    return state_updates.of_case(case) | {"notes": {"conflicted": False}}


async def explain_lost_choice(turn: Turn) -> OnboardingState:
    turn.notify("off_sale.choice")
    return {"notes": {"choice_off_sale": False}}


async def _offer(work: Work, evaluation: catalog_pb2.Evaluation) -> pb.Offer:
    product = await work.run.products.version(work.input.caller, evaluation)
    requirements = [
        encode(
            pb.Requirement,
            name=q.name,
            required=q.required,
            declaration=q.is_declaration,
            depends_on=q.depends_on,
            wording_version=q.wording_version,
            when=q.when,
        )
        for q in product.questions
        if q.name not in evaluation.skipped_questions
    ]
    return pb.Offer(evaluation=evaluation, requirements=requirements)


async def ask_decision(turn: Turn) -> OnboardingState:
    t, case = turn.t, await turn.case()
    cards = await _cards(turn, case)
    if turn.state["shown_revision"] != case.revision:
        await llm_intros.before_offers(turn, case, [card for card in cards if card.eligible])
        turn.show(render.offers(t, cards))
    choices = [
        Choice(value=card.recommendation_id, label=f"{card.name}, {card.quote.text}")
        for card in cards
        if card.eligible
    ]
    form = [
        fields.choice(t, "decision", ["ACCEPT", "CHANGE", "DECLINE"], required=True),
        fields.own(t, "recommendation_id", "CHOICE", choices=choices),
    ]
    text = t(f"conversation.ask.{'decision' if len(choices) == 1 else 'choice'}")
    turn.ask("DECISION", f"{await optional_covers.suggest(turn, case)}\n{text}".strip(), form)
    return {"shown_revision": case.revision}


async def explain_refusal(turn: Turn) -> OnboardingState:
    turn.show(render.offers(turn.t, await _cards(turn, await turn.case())))
    return {"handoff_reason": "NO_ELIGIBLE_PRODUCT"}


async def _cards(turn: Turn, case: pb.Case) -> list[orchestrator_pb2.Recommendation]:
    return render.cards(turn.t, case, [await turn.product(r) for r in case_view.current(case)])


async def take_decision(turn: Turn) -> OnboardingState:
    service, decision = turn.application, turn.reply.decision
    if decision == "ACCEPT":
        chosen = turn.reply.recommendation_id
        case = await turn.change_case(
            service.AcceptOffer, pb.AcceptOfferRequest, recommendation_id=chosen
        )
    elif decision == "CHANGE":
        case = await turn.change_case(service.ReopenStep, pb.ReopenStepRequest, step="NEEDS")
    else:
        once = derive_id(turn.input.input_id, "decline")  # The same after an agent's CONTINUE.
        try:
            case = await turn.change_case(
                service.DeclineOffers, pb.DeclineOffersRequest, request_id=once
            )
        except ServiceError as refusal:
            if refusal.reason != "CASE_CLOSED":  # They had bought it, before a restore.
                raise
            case = await turn.case()
    return state_updates.of_case(case) | {"notes": {"repriced": False, "estimated": False}}


async def announce_price(turn: Turn) -> OnboardingState:
    """The accepted offer was priced afresh. The summary will ask for a yes to the new price.

    If it was only an estimate that they accepted, they choose again before they go any further.
    """
    case = await turn.case_as_found()
    offer, was_estimate = case_view.accepted(case), turn.state["notes"]["estimated"]
    new = render.price(turn.t, offer, case_view.premium(offer))
    previous = case_view.previous_premium(offer)
    old = render.price(turn.t, offer, previous) if previous else new
    cause = "verified" if was_estimate else "renewed" if offer.quote.renewal else "revised"
    turn.notify(f"repriced.{cause}.{'changed' if previous else 'same'}", old=old, new=new)
    if was_estimate and previous:
        case = await turn.change_case(
            turn.application.ReopenStep, pb.ReopenStepRequest, step="DECISION"
        )
    return state_updates.of_case(case) | {"notes": {"repriced": False, "estimated": False}}
