"""PROFILING: what the customer wants to insure."""

from coverline.application.v1 import application_pb2 as pb
from coverline.identity.v1 import identity_pb2
from orchestrator.conversation import (
    answers,
    case_view,
    field_questions,
    follow_ups,
    list_needs,
)
from orchestrator.conversation.model import Reply
from orchestrator.graphs.onboarding import (
    availability,
    needs,
    needs_prompts,
    pricing,
    state_updates,
)
from orchestrator.graphs.onboarding.context import Turn, Work
from orchestrator.graphs.onboarding.state import NO_ROUNDS, OnboardingState
from orchestrator.nlu import Role
from orchestrator.product_cache import ProductSet
from servicekit.rpc.convert import facts
from servicekit.types.facts import Facts

_MOST_LISTED = 6


async def load_purchases(work: Work) -> OnboardingState:
    request = identity_pb2.ListPurchasesRequest(party_id=str(work.run.party_id))
    found = await work.call(work.identity.ListPurchases, request)
    if not found.purchases:
        return {"identity": {"purchases_due": False}}
    objects = [pb.InsurableObject(order_id=p.order_id, facts=p.facts) for p in found.purchases]
    case = await work.change_case(
        work.application.RecordObjects, pb.RecordObjectsRequest, objects=objects
    )
    return state_updates.of_case(case) | {"identity": {"purchases_due": False}}


async def ask_needs(turn: Turn) -> OnboardingState:
    case = await turn.case_as_found()
    if not await pricing.is_off_sale(turn, case.needs.objective):
        needs_prompts.ask(turn, case, await turn.product_set())
        return {}
    had_quote = any(offer.HasField("quote") for offer in case.recommendations)
    turn.notify("off_sale.quote_ended" if had_quote else "off_sale.objective")
    case = await turn.change_case(turn.application.ReopenStep, pb.ReopenStepRequest, step="START")
    turn.reply = turn.reply.but(query=None)  # It was about what has just been dropped.
    needs_prompts.ask(turn, case, await turn.product_set())
    return state_updates.of_case(case) | {"rounds": NO_ROUNDS, "notes": {"stay_days": None}}


async def take_needs(turn: Turn) -> OnboardingState:
    case = await turn.case_as_found()
    reply, currency = turn.reply, turn.market.currency
    if await pricing.is_off_sale(turn, reply.objective or case.needs.objective):
        return await _refuse_off_sale(turn, case)
    product_set = await turn.product_set()
    if turn.input.text is not None:
        reply = _with_doubts(turn, case, product_set)
    revised = needs.revise(case, reply, product_set, currency, turn.input.source)
    if await pricing.forfeits_quote(turn, case, revised):
        turn.notify("off_sale.unchanged")
        reply = Reply(parts=())
        revised = needs.revise(case, reply, product_set, currency, turn.input.source)
    revised = await availability.cut_short(turn, case, revised)
    if revised.objective and revised.objective != case.needs.objective:
        answers.expect_questions(product_set.serving(revised.objective))
    leaves_tier = needs.leaves_tier(case, reply)
    known = case.needs.objective or None, facts(case.needs.facts)
    if (revised.objective, revised.facts) != known or _is_reopened(case, product_set):
        case = await turn.change_case(
            turn.application.RecordNeeds, pb.RecordNeedsRequest, needs=revised
        )
    if leaves_tier:  # The tiers now stand around another choice, so none of them is accepted.
        case = await turn.change_case(
            turn.application.ReopenStep, pb.ReopenStepRequest, step="DECISION"
        )
    case = await _copy_insured(turn, case, product_set)

    # A form shows for itself what was understood. Words, a purchase and a start do not.
    heard = {
        name
        for name, source in case.needs.sources.items()
        if source.event_sequence == turn.input.event_sequence
        and (source.origin in {pb.ORIGIN_TEXT, pb.ORIGIN_PARTNER} or turn.answering is None)
    }
    if heard:
        # A few needs are listed whole after every answer. Many would bury what is new.
        wanted = product_set.needs(revised.objective).values()
        listed = [need for need in wanted if need.name in heard or len(wanted) <= _MOST_LISTED]
        turn.show_understood(turn.form(listed), revised.facts)
    _explain_misfits(turn, product_set, revised, reply.needs | reply.follow_ups)
    if await pricing.is_conflicted(turn, case):
        return turn.counted(case) | {"notes": {"conflicted": True}}
    stay: OnboardingState = {"notes": {"stay_days": None}} if case.needs.complete else {}
    return (
        turn.counted(case) | state_updates.of_lookups(await pricing.lookups_due(turn, case)) | stay
    )


def _with_doubts(turn: Turn, case: pb.Case, product_set: ProductSet) -> Reply:
    """Words of insulin put an earlier no to diabetes in doubt, so that is asked again."""
    t, reply = turn.t, turn.reply
    wanted = product_set.needs(reply.objective or case.needs.objective)
    stated = {n for n, source in case.needs.sources.items() if source.origin != pb.ORIGIN_DEFAULT}
    known = case_view.needs_facts(case)
    said = follow_ups.completed(wanted, reply.needs, {name: known[name] for name in stated})
    doubted: list[str] = []
    for field, _, cause in follow_ups.misfits(wanted, said, known | said):
        is_plain = field.name in wanted and cause.type in {"BOOLEAN", "CHOICE"}
        if is_plain and cause.required and cause.name not in {*said, *doubted}:
            doubted.append(cause.name)
            why = t("asking.doubt", label=t.pick(field.label), cause=t.pick(cause.label))
            turn.say("written", text=why)
    return reply.but(forgotten=(*reply.forgotten, *doubted), unsettled=(*reply.unsettled, *doubted))


def _explain_misfits(
    turn: Turn, product_set: ProductSet, revised: needs.Needs, said: Facts
) -> None:
    wanted = product_set.needs(revised.objective)
    for why in field_questions.set_aside(turn.t, turn.market, wanted, said, revised.facts):
        turn.say("written", text=why)


async def _refuse_off_sale(turn: Turn, case: pb.Case) -> OnboardingState:
    """If it is the case's own objective that has gone, `ask_needs` explains and starts again."""
    if turn.reply.objective in {None, case.needs.objective}:
        return state_updates.of_case(await turn.mark_missing(["objective"]))
    turn.notify("off_sale.objective")
    return {}


def _is_reopened(case: pb.Case, product_set: ProductSet) -> bool:
    """The same needs close a reopened step, but "last month" again does not answer "which day?"."""
    known, missing = facts(case.needs.facts), case.needs.missing_fields
    marked = [d for d in product_set.needs(case.needs.objective).values() if d.name in missing]
    is_marked_again = any(needs.is_settled(need, known) for need in marked)
    return bool(case.needs.objective) and (not marked or is_marked_again)


async def _copy_insured(turn: Turn, case: pb.Case, product_set: ProductSet) -> pb.Case:
    """Where the needs name the insured, nobody is asked for them again."""
    need = needs.people_field(product_set, case.needs.objective)
    known = facts(case.needs.facts)
    if need is None or follow_ups.is_lacking(need, known):
        return case
    payers = [person for person in case_view.people(case) if person.role is Role.PAYER]
    others = [*list_needs.people(need, known.get(need.name)), *payers]
    if case.application.parties.applicant_insured and others == case_view.people(case):
        return case
    parties = {"applicant_insured": True, "others": others}
    return await turn.change_case(
        turn.application.RecordParties, pb.RecordPartiesRequest, parties=parties
    )
