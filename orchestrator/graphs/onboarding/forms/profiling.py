"""What is to be insured."""

from collections.abc import Mapping
from dataclasses import replace

from orchestrator.conversation import fields
from orchestrator.conversation.form import Answered, Form
from orchestrator.conversation.model import Field, Reply
from orchestrator.conversation.state import CommandKind
from servicekit.errors import Violation, invalid_fields
from servicekit.types.facts import Facts


def needs(form: Form) -> Answered:
    t, market, known = form.validator.t, form.validator.market, form.question.known
    form = _with_retired(form)
    # The objective's own fields come first and stand, since their conditions depend on order.
    meant = form.raw.get("objective") or known.get("objective")
    own = form.product_set.needs(str(meant))
    wanted = own | form.product_set.needs(None) | own
    defined = {name: fields.defined(t, market, need) for name, need in wanted.items()}
    pickers = [field for field in form.question.fields if field.name in {"purchase", "topic"}]
    accepted = [fields.objective(t, form.product_set), *pickers, *defined.values()]
    values = form.read_with_lists(accepted)
    # A prefilled form comes back whole, even when it is the objective that was changed.
    facts = {n: v for n, v in values.items() if n in defined and v != known.get(n)}
    stated = values.get("objective") or (None if "purchase" in values else known.get("objective"))
    objective = _objective(
        form, facts, str(stated) if stated else None, is_fixed="objective" in values
    )
    kept = known if objective == known.get("objective") else {}
    check_order(form, defined, kept | facts, facts)
    parts: tuple[CommandKind, ...] = ("NEEDS",)
    if "topic" in values:
        parts = ("NEEDS", "REOPEN") if facts else ("REOPEN",)
    reply = Reply(
        parts=parts,
        topic=values.get("topic"),
        objective=objective,
        object_id=values.get("purchase"),
        needs=facts,
        follow_ups=form.follow_ups(accepted, values),
    )
    return Answered(reply, form.echo(accepted, values))


def _with_retired(form: Form) -> Form:
    """A form is still read after its product has gone off sale, so that the turn can explain."""
    named = form.raw.get("objective"), form.question.known.get("objective")
    retired = [product for product in form.product_set.retired if product.objective.code in named]
    return replace(form, product_set=form.product_set.including(retired))


def _objective(form: Form, facts: Facts, stated: str | None, *, is_fixed: bool) -> str | None:
    if not facts:
        return stated
    product_set = form.product_set
    fitting = [
        o
        for o in product_set.objectives.values()
        if facts.keys() <= product_set.needs(o.code).keys()
    ]
    if stated in {o.code for o in fitting}:
        return stated
    if is_fixed or not fitting:
        stray = facts.keys() - product_set.needs(stated).keys() or facts.keys()
        form.refuse(min(stray), "other_objective")
    return max(fitting, key=lambda objective: bool(objective.implied_by)).code


def check_order(form: Form, defined: Mapping[str, Field], facts: Facts, given: Facts) -> None:
    for (later, earlier), why in form.validator.out_of_order(defined, facts).items():
        raise invalid_fields([Violation(f"fields.{later if later in given else earlier}", why)])
