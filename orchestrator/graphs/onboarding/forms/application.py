"""From the offer to the confirmation, and the waits that can come at any time."""

from orchestrator import nlu
from orchestrator.conversation import fields
from orchestrator.conversation.form import Answered, Form
from orchestrator.conversation.model import Field, Reply
from orchestrator.conversation.state import CommandKind
from orchestrator.graphs.onboarding.forms.profiling import check_order
from servicekit.auth.tokens import Actor
from servicekit.errors import denied
from servicekit.types.facts import VagueDate


def decision(form: Form) -> Answered:
    values = form.read(form.question.fields, required=["decision"])
    choice, chosen = values["decision"], values.get("recommendation_id")
    offers = next(f.choices for f in form.question.fields if f.name == "recommendation_id")
    if choice == "ACCEPT" and chosen is None:
        if len(offers) > 1:
            form.refuse("recommendation_id", "required")
        chosen = offers[0].value
    reply = Reply(parts=("DECISION",), decision=choice, recommendation_id=chosen)
    if choice == "ACCEPT" and len(offers) > 1:
        name = next(offer.label for offer in offers if offer.value == chosen)
        return Answered(reply, [("", form.validator.t("buttons.CHOOSE", offer=name))])
    return Answered(reply, form.said(str(choice)))


def parties(form: Form) -> Answered:
    values = form.read(form.question.fields)
    others = values.get("parties") or []
    if values.get("only_me"):
        if others:
            form.refuse("only_me", "only_me_and_others")
        return Answered(Reply(parts=("PARTIES",), applicant_insured=True), form.said("ONLY_ME"))
    if not others:
        form.refuse("parties", "no_parties")
    insured = values.get("applicant_insured")
    reply = Reply(parts=("PARTIES",), people=others, applicant_insured=insured)
    if insured is False and all(person.role is not nlu.Role.INSURED for person in reply.people):
        form.refuse("parties", "nobody_insured")
    values.pop("only_me", None)
    return Answered(reply, form.echo(form.question.fields, values))


def answers(form: Form) -> Answered:
    t, market, known = form.validator.t, form.validator.market, form.question.known
    product_set = form.product_set.including(form.product_set.retired)
    wanted = product_set.needs(None)
    # A program can send a follow-up's answer together with the answer that calls for it.
    shown = [field for field in form.question.fields if not _is_none_box(form, field)]
    accepted = shown + [
        fields.defined(t, market, question)
        for name, question in product_set.questions(None).items()
        if question.when and not question.is_declaration and all(name != f.name for f in shown)
    ]
    values = form.read_with_lists(accepted)
    # The form also asks for the exact day of any date that was quoted on vaguely.
    inexact = {name for name in wanted if isinstance(known.get(name), VagueDate)}
    needs = {name: value for name, value in values.items() if name in inexact}
    for name, value in needs.items():
        if isinstance(value, VagueDate):
            form.refuse(name, "unfit.DATE")
    defined = {n: fields.defined(t, market, d) for n, d in wanted.items()}
    check_order(form, defined, known | needs, needs)
    given = {name: value for name, value in values.items() if name not in needs}
    parts: tuple[CommandKind, ...] = ("NEEDS", "ANSWERS") if needs else ("ANSWERS",)
    follow_ups = form.follow_ups(accepted, values)
    reply = Reply(parts=parts, needs=needs, answers=given, follow_ups=follow_ups)
    return Answered(reply, form.echo(accepted, values))


def _is_none_box(form: Form, field: Field) -> bool:
    lists = (each for each in form.question.fields if each.type == "RECORDS")
    return any(fields.none_of(form.validator.t, each).name == field.name for each in lists)


def confirm(form: Form) -> Answered:
    values = form.read(form.question.fields)
    if step := values.get("change"):
        if values.get("confirmed"):
            form.refuse("change", "confirmed_and_changed")
        echo = [("", label) for _, label in form.echo(form.question.fields, {"change": step})]
        return Answered(Reply(parts=("REOPEN",), step=step), echo)
    if "confirmed" not in values:
        form.refuse("confirmed", "required")
    if form.actor is not Actor.CUSTOMER:
        raise denied("CUSTOMER_ONLY", "Only the customer can confirm or reject the summary.")
    if not values["confirmed"]:
        return Answered(Reply(parts=("CONFIRM",)), form.said("REJECT"))
    boxes = [field for field in form.question.fields if field.type == "BOOLEAN"]
    if unticked := next((box for box in boxes if not values.get(box.name)), None):
        form.refuse(unticked.name, "acknowledgement_needed")
    acknowledged = [box.name for box in boxes if box.name != "confirmed"]
    reply = Reply(parts=("CONFIRM",), confirmed=True, acknowledged=acknowledged)
    return Answered(reply, form.echo(boxes, values) if acknowledged else [("", boxes[0].label)])


def confirm_stop(form: Form) -> Answered:
    if form.read(form.question.fields, required=["confirmed"])["confirmed"]:
        return Answered(Reply(parts=("WITHDRAW",)), form.said("WITHDRAW"))
    return Answered(Reply(parts=()), form.said("CARRY_ON"))


def agent(form: Form) -> Answered:
    if form.actor is not Actor.AGENT:
        raise denied("AGENT_ONLY", "Only an agent can resolve a handoff.")
    note = form.raw.get("note") or ""
    if not isinstance(note, str) or len(note) > nlu.MAX_TEXT_LENGTH:
        form.refuse("note", "unfit.NOTE")
    rest = Form(
        {**form.raw, "note": None}, form.question, form.validator, form.product_set, form.actor
    )
    values = rest.read(form.question.fields, required=["resolution"])
    reply = Reply(parts=("RESOLUTION",), resolution=values["resolution"])
    return Answered(reply, form.echo(form.question.fields, values), note=note.strip())


def approval(form: Form) -> Answered:
    """Only a manager's decision ends this wait, and that is not a form."""
    form.read(())
    return Answered(Reply(parts=()), [])
