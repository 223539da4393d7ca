"""PROFILING: what the customer wants to insure."""

from coverline.application.v1 import application_pb2 as pb
from coverline.identity.v1 import identity_pb2
from orchestrator.conversation import case_view, fields, list_needs, render
from orchestrator.conversation.model import Choice, Field, Reply
from orchestrator.graphs.onboarding import needs, pricing, state_updates, topics
from orchestrator.graphs.onboarding.context import Turn, Work
from orchestrator.graphs.onboarding.state import NO_ROUNDS, OnboardingState
from orchestrator.nlu import Role
from orchestrator.product_cache import FieldDefinition, ProductSet, Topic
from servicekit.rpc.convert import facts
from servicekit.types.facts import Facts, VagueDate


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
        _ask_needs(turn, case, await turn.product_set())
        return {}
    had_quote = any(offer.HasField("quote") for offer in case.recommendations)
    turn.notify("off_sale.quote_ended" if had_quote else "off_sale.objective")
    case = await turn.change_case(turn.application.ReopenStep, pb.ReopenStepRequest, step="START")
    turn.reply = turn.reply.but(query=None)  # It was about what has just been dropped.
    _ask_needs(turn, case, await turn.product_set())
    return state_updates.of_case(case) | {"rounds": NO_ROUNDS, "notes": {"stay_days": None}}


def _ask_needs(turn: Turn, case: pb.Case, product_set: ProductSet) -> None:
    t = turn.t
    if not product_set.products:
        turn.ask("NEEDS", t("conversation.off_sale.everything"), [])
        return
    objective = case.needs.objective or None
    wanted = product_set.needs(objective)
    # A version that was published since the last answer can have dropped a need.
    missing = [name for name in case.needs.missing_fields if name.partition(".")[0] in wanted]
    if path := next((name for name in missing if "." in name), None):
        _ask_closer_day(turn, case, product_set, path)
        return
    if topic := topics.current(case, product_set):
        _ask_topic(turn, case, product_set, topic)
        return
    is_fresh = all(source.origin == pb.ORIGIN_DEFAULT for source in case.needs.sources.values())
    form: list[Field] = []
    candidates = {}

    if is_fresh and (owned := _purchase_field(turn, case, product_set)):
        if turn.state["waiting_for"] != "NEEDS":
            listed = [(str(number), c.label) for number, c in enumerate(owned.choices, 1)]
            turn.show(render.table(t("conversation.purchases"), listed))
        form.append(owned)
        candidates = {owned.name: tuple(choice.value for choice in owned.choices)}

    if objective is None:
        text = t(f"conversation.ask.{'objective_or_purchase' if form else 'objective'}")
        form.append(fields.objective(t, product_set).but(required=not form))
        turn.ask("NEEDS", text, form, asked=candidates, candidates=candidates)
        return

    known = case_view.needs_facts(case) | {"objective": objective}
    controls = turn.form(wanted.values())
    if not missing:
        text = t("conversation.ask.change")
        if product_set.topics(objective):
            form = [fields.topic(t, product_set.topics(objective).values())]
        else:
            form += [fields.objective(t, product_set), *controls.values()]
    else:
        text = _question(turn, wanted[missing[0]], known)
        form += controls.values() if is_fresh else (controls[name] for name in missing)
    form = fields.prefilled(t, fields.with_none(t, form, known), known)
    turn.ask("NEEDS", text, form, asked=missing, known=known, candidates=candidates)


def _ask_closer_day(turn: Turn, case: pb.Case, product_set: ProductSet, path: str) -> None:
    """`path` leads to a record's vague date, whose days do not all rate the same."""
    t, (name, position, column) = turn.t, path.split(".")
    known = case_view.needs_facts(case) | {"objective": case.needs.objective}
    field = turn.form([product_set.needs(case.needs.objective)[name]])[name]
    record = list_needs.rows(known[name])[int(position)]
    day = record[column]
    is_in_one_month = isinstance(day, VagueDate) and day.earliest.replace(
        day=1
    ) == day.latest.replace(day=1)
    phrase = f"conversation.ask.closer_{'day' if is_in_one_month else 'month'}"
    topic = topics.current(case, product_set)
    turn.ask(
        "NEEDS",
        t(phrase, record=fields.shown(t, field, record)),
        fields.prefilled(t, [field], known),
        asked=[name, path],
        known=known,
        topic=topic.id if topic else None,
    )


def _ask_topic(turn: Turn, case: pb.Case, product_set: ProductSet, topic: Topic) -> None:
    t, wanted = turn.t, product_set.needs(case.needs.objective)
    known = case_view.needs_facts(case) | {"objective": case.needs.objective}
    form = list(turn.form(wanted[name] for name in topic.needs).values())
    asked = [name for name in case.needs.missing_fields if name in topic.needs]
    unsettled = [name for name in asked if not needs.is_settled(wanted[name], known)]
    if not unsettled and len(asked) == len(topic.needs):
        turn.show(render.table(t.pick(topic.label), render.rows(t, form, known)))
        text, asked = t("conversation.ask.change_topic"), []
    else:
        # One that is marked though it has a value is in conflict, which has just been explained.
        asked = [name for name in asked if name not in unsettled] or unsettled
        text = _question(turn, wanted[asked[0]], known)
        if turn.state["topic"] != topic.id and asked[0] not in known:
            text = f"{t.pick(topic.introduction)} {text}".strip()
    form = fields.prefilled(t, fields.with_none(t, form, known), known)
    turn.ask("NEEDS", text, form, asked=asked, known=known, topic=topic.id)


def _question(turn: Turn, need: FieldDefinition, known: Facts) -> str:
    """Asks for a need, or for the first thing that keeps what is known of it from being enough."""
    t, fact = turn.t, known.get(need.name)
    if gap := list_needs.first_gap(need, fact):
        question, columns = _question(turn, gap.column, gap.record), turn.form(need.fields)
        said = [(columns[name], gap.record[name]) for name in columns if name in gap.record]
        if not said:
            return question
        which = fields.shown(t, *said[0])
        return t("conversation.ask.about", record=which, question=question)
    if isinstance(fact, VagueDate):
        label = t.pick(need.label)
        return t("conversation.ask.exact_day", label=label, vague=t.value(fact))
    return t.pick(need.question) or t("conversation.ask.label", label=t.pick(need.label))


def _purchase_field(turn: Turn, case: pb.Case, product_set: ProductSet) -> Field | None:
    objective = case.needs.objective or None
    form = turn.form(product_set.needs(objective).values()).values()

    def describe(owned: Facts) -> str:
        return " · ".join(value for _, value in render.rows(turn.t, form, owned))

    things = needs.purchases(case, product_set, objective, turn.market.currency)
    choices = [
        Choice(value=object_id, label=describe(owned)) for object_id, owned in things.items()
    ]
    return fields.own(turn.t, "purchase", "CHOICE", choices=choices) if choices else None


async def take_needs(turn: Turn) -> OnboardingState:
    case = await turn.case_as_found()
    reply, currency = turn.reply, turn.market.currency
    if await pricing.is_off_sale(turn, reply.objective or case.needs.objective):
        return await _refuse_off_sale(turn, case)
    product_set = await turn.product_set()
    revised = needs.revise(case, reply, product_set, currency, turn.input.source)
    if await pricing.forfeits_quote(turn, case, revised):
        turn.notify("off_sale.unchanged")
        reply = Reply(parts=())
        revised = needs.revise(case, reply, product_set, currency, turn.input.source)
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

    # A form shows for itself what was understood. Words do not, and nor does a purchase.
    heard = {
        name
        for name, source in case.needs.sources.items()
        if source.event_sequence == turn.input.event_sequence
        and source.origin in {pb.ORIGIN_TEXT, pb.ORIGIN_PARTNER}
    }
    if heard:
        # Needs that come in topics are too many to list after every answer.
        wanted = product_set.needs(revised.objective).values()
        listed = [d for d in wanted if d.name in heard or not product_set.topics(revised.objective)]
        turn.show_understood(turn.form(listed), revised.facts)
    if await pricing.is_conflicted(turn, case):
        return turn.counted(case) | {"notes": {"conflicted": True}}
    stay: OnboardingState = {"notes": {"stay_days": None}} if case.needs.complete else {}
    return (
        turn.counted(case) | state_updates.of_lookups(await pricing.lookups_due(turn, case)) | stay
    )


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
    if need is None or needs.is_lacking(need, known):
        return case
    payers = [person for person in case_view.people(case) if person.role is Role.PAYER]
    others = [*list_needs.people(need, known.get(need.name)), *payers]
    if case.application.parties.applicant_insured and others == case_view.people(case):
        return case
    parties = {"applicant_insured": True, "others": others}
    return await turn.change_case(
        turn.application.RecordParties, pb.RecordPartiesRequest, parties=parties
    )
