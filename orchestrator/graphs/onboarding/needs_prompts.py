"""Which need to ask for next, and with what form."""

from coverline.application.v1 import application_pb2 as pb
from orchestrator.conversation import (
    case_view,
    field_questions,
    fields,
    follow_ups,
    list_needs,
    render,
)
from orchestrator.conversation.model import Choice, Field
from orchestrator.graphs.onboarding import needs, topics
from orchestrator.graphs.onboarding.context import Turn
from orchestrator.product_cache import ProductSet, Topic
from servicekit.types.facts import Facts, VagueDate


def ask(turn: Turn, case: pb.Case, product_set: ProductSet) -> None:
    t = turn.t
    if not product_set.products:
        turn.ask("NEEDS", t("conversation.off_sale.everything"), [])
        return
    objective = case.needs.objective or None
    wanted = product_set.needs(objective)
    known = case_view.needs_facts(case) | ({"objective": objective} if objective else {})
    marked = dict.fromkeys(path.partition(".")[0] for path in case.needs.missing_fields)
    # A version that was published since the last answer can have dropped a need.
    missing = [
        name for name in marked if name in wanted and needs.is_askable(wanted[name], case, known)
    ]
    cells = (path.split(".") for path in case.needs.missing_fields if path.count(".") == 2)
    if cell := next((cell for cell in cells if cell[0] in missing), None):
        _ask_cell(turn, case, product_set, *cell)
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

    controls = turn.form(need for need in wanted.values() if needs.is_askable(need, case, known))
    if not missing:
        text = t("conversation.ask.change")
        if product_set.topics(objective):
            form = [fields.topic(t, topics.saved(case, product_set))]
        else:
            form += [fields.objective(t, product_set), *controls.values()]
    else:
        text, cell_path = field_questions.question_for(t, turn.market, wanted[missing[0]], known)
        form += controls.values() if is_fresh else (controls[name] for name in missing)
        missing[1:1] = cell_path
    form = _laid_out(turn, form, known, missing)
    turn.ask("NEEDS", text, form, asked=missing, known=known, candidates=candidates)


def _ask_cell(
    turn: Turn, case: pb.Case, product_set: ProductSet, name: str, position: str, column: str
) -> None:
    """Asks for a cell that the catalog lacks, or for a vague date whose days rate differently."""
    t, need = turn.t, product_set.needs(case.needs.objective)[name]
    known = case_view.needs_facts(case) | {"objective": case.needs.objective}
    field, record = turn.form([need])[name], list_needs.rows(known[name])[int(position)]
    if isinstance(day := record.get(column), VagueDate):
        is_in_one_month = day.earliest.replace(day=1) == day.latest.replace(day=1)
        phrase = f"conversation.ask.closer_{'day' if is_in_one_month else 'month'}"
        text = t(phrase, record=fields.shown(t, field, record))
    else:
        gap = list_needs.Gap(int(position), record, follow_ups.by_name(need.fields)[column])
        text = field_questions.cell_question(t, turn.market, need, gap).text
    topic = topics.current(case, product_set)
    turn.ask(
        "NEEDS",
        text,
        fields.prefilled(t, follow_ups.narrowed([field], known), known),
        asked=[name, f"{name}.{position}.{column}"],
        known=known,
        topic=topic.id if topic else None,
    )


def _ask_topic(turn: Turn, case: pb.Case, product_set: ProductSet, topic: Topic) -> None:
    t, wanted = turn.t, product_set.needs(case.needs.objective)
    known = case_view.needs_facts(case) | {"objective": case.needs.objective}
    names = [name for name in topic.needs if needs.is_askable(wanted[name], case, known)]
    form = list(turn.form(wanted[name] for name in names).values())
    asked = [name for name in case.needs.missing_fields if name in names]
    unsettled = [name for name in asked if not needs.is_settled(wanted[name], known)]
    is_reopened = len(asked) == len(names) and not known.keys().isdisjoint(names)
    if not asked or (is_reopened and not unsettled):
        turn.show(render.table(t.pick(topic.label), render.rows(t, form, known)))
        text, asked = t("conversation.ask.change_topic"), []
    else:
        # One that is marked though it has a value is in conflict, which has just been explained.
        asked = [name for name in asked if name not in unsettled] or unsettled
        text, cell_path = field_questions.question_for(t, turn.market, wanted[asked[0]], known)
        is_return = asked[0] in known or wanted[asked[0]].asked_on_demand
        if turn.state["topic"] != topic.id and not is_return:
            text = f"{t.pick(topic.introduction)} {text}".strip()
        asked[1:1] = cell_path
    form = _laid_out(turn, form, known, asked)
    turn.ask("NEEDS", text, form, asked=asked, known=known, topic=topic.id)


def _laid_out(turn: Turn, form: list[Field], known: Facts, asked: list[str]) -> list[Field]:
    """An optional need is required once it is asked for, since a rule or a price has lacked it."""
    form = [f.but(required=True) if f.name in asked and f.name not in known else f for f in form]
    form = fields.with_none(turn.t, follow_ups.narrowed(form, known), known)
    return fields.prefilled(turn.t, form, known)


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
