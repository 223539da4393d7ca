"""The summary and its disclosures, the customer's yes, the submission and the last word."""

from typing import Any, cast

from coverline.application.v1 import application_pb2 as pb
from coverline.catalog.v1 import catalog_pb2
from coverline.orchestrator.v1 import orchestrator_pb2
from orchestrator.conversation import case_view, fields, render
from orchestrator.conversation.model import Field
from orchestrator.conversation.state import Stage
from orchestrator.graphs.onboarding import llm_intros, state_updates
from orchestrator.graphs.onboarding.context import Turn, Work
from orchestrator.graphs.onboarding.nodes import answers, referral
from orchestrator.graphs.onboarding.state import OnboardingState
from orchestrator.product_cache import Product
from servicekit.errors import ServiceError
from servicekit.rpc.convert import facts


async def ask_confirmation(turn: Turn) -> OnboardingState:
    t, case = turn.t, await turn.case()
    offer = case_view.accepted(case)
    product = await turn.product(offer)
    if turn.state["shown_revision"] != case.revision:
        if await answers.ask_unsettled(turn):
            return {}
        await llm_intros.before_summary(turn, product, case)
        _summarise(turn, case, product)
    boxes = _acknowledgements(turn, offer)
    confirmed = fields.own(t, "confirmed", "BOOLEAN", required=True)
    key = "confirm"
    if offer.offer.evaluation.referred and case.approval.status != pb.APPROVAL_STATUS_APPROVED:
        key, confirmed = "confirm_referred", confirmed.but(label=t("fields.confirmed.referred"))
    # In words one yes answers all of it, so the question has to ask all of it outright.
    lines = [t(f"conversation.ask.{key}")]
    lines += [t("conversation.ask.acknowledge", statement=box.label) for box in boxes]
    turn.ask("CONFIRM", "\n".join(lines), [*boxes, confirmed, _changes(turn, product)])
    return {"shown_revision": case.revision}


def _summarise(turn: Turn, case: pb.Case, product: Product) -> None:
    t, offer = turn.t, case_view.accepted(case)
    evaluation, answered = offer.offer.evaluation, facts(case.application.answers)
    rows = [
        (t("conversation.summary.product"), render.name(t, offer, product)),
        (t("conversation.summary.price"), render.price(t, offer, case_view.premium(offer))),
        *render.price_lines(t, offer),
        *render.rows(t, turn.form(product.needs).values(), case_view.needs_facts(case)),
        *render.people(t, case),
        *render.rows(t, turn.form(product.questions).values(), answered),
    ]
    notes = [t.pick(disclosure.text.by_locale) for disclosure in evaluation.disclosures]
    notes.append(render.held_until(t, turn.market, offer))
    turn.show(render.table(t("conversation.summary.heading"), rows, notes), notice=True)


def _acknowledgements(turn: Turn, offer: pb.Recommendation) -> list[Field]:
    """A box for each disclosure that the confirmation does not acknowledge by itself."""
    labels = {d.field: d.label.by_locale for d in offer.offer.evaluation.disclosures if d.field}
    return [
        Field(name=name, type="BOOLEAN", label=turn.t.pick(label), required=True)
        for name, label in labels.items()
    ]


def _changes(turn: Turn, product: Product) -> Field:
    steps = ["NEEDS", "PARTIES", "ANSWERS"] if product.questions else ["NEEDS", "PARTIES"]
    change = fields.choice(turn.t, "change", steps)
    if not any(need.lists_insured for need in product.needs):
        return change
    needs, parties, *rest = change.choices
    return change.but(choices=(needs, parties.but(label=turn.t("fields.change.PAYER")), *rest))


async def take_confirmation(turn: Turn) -> OnboardingState:
    if not turn.reply.confirmed:
        turn.notify("what_is_wrong")
        return {"rounds": {"summary": turn.state["rounds"]["summary"] + 1}}
    evaluation = case_view.accepted(await turn.case()).offer.evaluation
    try:
        case = await turn.change_case(
            turn.application.ConfirmApplication,
            pb.ConfirmApplicationRequest,
            # The revision ties the yes to the summary, and so to the disclosures under it.
            revision=turn.state["shown_revision"],
            locale=turn.state["locale"],
            shown_disclosures=[disclosure.id for disclosure in evaluation.disclosures],
            confirmation_wording=turn.input.question and turn.input.question.text,
            acknowledged_fields=turn.reply.acknowledged,
            evidence=await _evidence(turn, evaluation),
            customer_note=await referral.answer_to_manager(turn),
        )
    except ServiceError as refusal:
        return state_updates.of_case(await _outdated(turn, refusal))
    return state_updates.of_case(case) | {"notes": {"answers_to_manager": None}}


async def _evidence(work: Work, evaluation: catalog_pb2.Evaluation) -> dict[str, Any]:
    """What the sale file needs from beyond the case."""
    run, code, version = work.run, evaluation.product_code, evaluation.product_version
    published = await run.products.published(work.input.caller, code, version)
    return {
        "product": published.product,
        "product_definition": published.definition,
        "model_uses": await run.llm.uses(run.session_id) if run.plan else [],
    }


async def submit(work: Work) -> OnboardingState:
    try:
        case = await work.change_case(
            work.application.SubmitApplication,
            pb.SubmitApplicationRequest,
            request_id=work.state["case"]["application_id"],
        )
    except ServiceError as refusal:
        case = await _outdated(work, refusal)
        return state_updates.of_case(case) | {
            "case": state_updates.progress_of(case) | {"confirmed": False}
        }
    return state_updates.of_case(case)


async def _outdated(work: Work, refusal: ServiceError) -> pb.Case:
    """A summary that has gone out of date is no error: it is priced and shown again."""
    if refusal.reason not in {"QUOTE_EXPIRED", "CASE_CHANGED", "APPLICATION_INCOMPLETE"}:
        raise refusal
    return await work.case()


async def finish(turn: Turn) -> OnboardingState:
    case = await turn.case()
    turn.show(orchestrator_pb2.Message(text=render.ending(turn.t, case)), notice=True)
    if case_view.has_lost_terms(case):
        turn.pass_to_agent()
    return {"stage": cast(Stage, turn.state["case"]["status"]), "waiting_for": None}
