"""PROFILING: what the customer wants to insure."""

from coverline.application.v1 import application_pb2 as pb
from coverline.identity.v1 import identity_pb2
from orchestrator.onboarding import fields, needs, rendering, signals
from orchestrator.onboarding.dialogue import Choice, Field
from orchestrator.onboarding.state import OnboardingState
from orchestrator.onboarding.turn import Turn, Work
from orchestrator.products import Shelf
from servicekit.facts import Facts, VagueDate
from servicekit.wire import facts


async def load_purchases(work: Work) -> OnboardingState:
    request = identity_pb2.ListPurchasesRequest(party_id=work.state["party_id"])
    found = await work.call(work.identity.ListPurchases, request)
    if not found.purchases:
        return {"purchases_due": False}
    objects = [pb.InsurableObject(order_id=p.order_id, facts=p.facts) for p in found.purchases]
    case = await work.change_case(
        work.application.RecordObjects, pb.RecordObjectsRequest, objects=objects
    )
    return signals.of_case(case) | {"purchases_due": False}


async def ask_needs(turn: Turn) -> OnboardingState:
    words, case, shelf = turn.words, await turn.case(), await turn.shelf()
    objective, known = case.needs.objective or None, facts(case.needs.facts)
    missing = list(case.needs.missing_fields)
    wanted = shelf.needs(objective)
    is_fresh = all(source.origin == pb.ORIGIN_DEFAULT for source in case.needs.sources.values())
    form: list[Field] = []
    candidates = {}

    if is_fresh and (owned := _purchase_field(turn, case, shelf)):
        if turn.state["waiting_for"] != "NEEDS":
            listed = [(str(number), c.label) for number, c in enumerate(owned.choices, 1)]
            turn.show(rendering.table(words("conversation.purchases"), listed))
        form.append(owned)
        candidates = {owned.name: tuple(choice.value for choice in owned.choices)}

    if objective is None:
        text = words(f"conversation.ask.{'objective_or_purchase' if form else 'objective'}")
        form.append(fields.objective(words, shelf).but(required=not form))
        turn.ask("NEEDS", text, form, asked=candidates, candidates=candidates)
        return {}

    known["objective"] = objective
    controls = turn.form(wanted.values())
    if not missing:
        text = words("conversation.ask.change")
        form += [fields.objective(words, shelf), *controls.values()]
    else:
        first = wanted[missing[0]]
        text = words.pick(first.question)
        if isinstance(vague := known.get(first.name), VagueDate):
            label = controls[first.name].label
            text = words("conversation.ask.exact_day", label=label, vague=words.value(vague))
        form += controls.values() if is_fresh else (controls[name] for name in missing)
    form = fields.prefilled(words, form, known)
    turn.ask("NEEDS", text, form, asked=missing, known=known, candidates=candidates)
    return {}


def _purchase_field(turn: Turn, case: pb.Case, shelf: Shelf) -> Field | None:
    objective = case.needs.objective or None
    form = turn.form(shelf.needs(objective).values()).values()

    def describe(owned: Facts) -> str:
        return " · ".join(value for _, value in rendering.rows(turn.words, form, owned))

    things = needs.purchases(case, shelf, objective, turn.market.currency)
    choices = [
        Choice(value=object_id, label=describe(owned)) for object_id, owned in things.items()
    ]
    return fields.own(turn.words, "purchase", "CHOICE", choices=choices) if choices else None


async def take_needs(turn: Turn) -> OnboardingState:
    case, shelf = await turn.case(), await turn.shelf()
    revised = needs.revise(case, turn.reply, shelf, turn.market.currency, turn.source)
    known = case.needs.objective or None, facts(case.needs.facts)
    # The same needs close a reopened step, but "last month" again does not answer "which day?".
    is_reopened = revised.objective and not case.needs.missing_fields
    if (revised.objective, revised.facts) != known or is_reopened:
        case = await turn.change_case(
            turn.application.RecordNeeds, pb.RecordNeedsRequest, needs=revised
        )

    # A form shows for itself what was understood. Words do not, and nor does a purchase.
    sequence = turn.input.event_sequence
    if any(
        source.event_sequence == sequence and source.origin in {pb.ORIGIN_TEXT, pb.ORIGIN_PARTNER}
        for source in case.needs.sources.values()
    ):
        turn.show_understood(turn.form(shelf.needs(revised.objective).values()), revised.facts)
    return turn.counted(case) | {
        "stay_days": None if case.needs.complete else turn.state["stay_days"]
    }
