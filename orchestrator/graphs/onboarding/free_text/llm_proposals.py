"""What a model reads is put to the customer as a question, and changes nothing until they say yes.

So a model that is wrong, or is talked into something, can cost a turn but cannot move a price.
"""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from orchestrator.conversation import fields, render
from orchestrator.conversation.model import Clarification, Field, Proposal
from orchestrator.conversation.validation import BadValue
from orchestrator.graphs.onboarding.context import Turn
from orchestrator.llm.tasks.extract import is_guess
from orchestrator.nlu import Agreement, Found, Intent, Parse, ParseContext, Person, Span
from orchestrator.product_cache import FieldDefinition, ProductSet
from servicekit.types.facts import Fact, Facts


def weigh(
    turn: Turn,
    product_set: ProductSet,
    questions: Iterable[FieldDefinition],
    scene: ParseContext,
    heard: Parse,
    opinion: Parse,
) -> tuple[Parse, Clarification | None]:
    """The built-in reading stands. Returns it, and a question about whatever the model adds."""
    objective = heard.objective or scene.objective or opinion.objective
    form = turn.form([*(product_set.needs(objective).values() if objective else ()), *questions])
    known = {**scene.known, **{name: found.value for name, found in heard.found.items()}}
    values = _valid(
        turn, form, {n: f.value for n, f in opinion.found.items() if n not in heard.found}
    )
    values = {name: value for name, value in values.items() if value != known.get(name)}
    for pair in turn.validator.out_of_order(form, known | values):
        values = {name: value for name, value in values.items() if name not in pair}
    newcomers = _newcomers(turn, scene, opinion)

    if values or newcomers:
        rows = render.rows(turn.t, form.values(), values, replacing=known)
        rows += [(turn.t(f"fields.role.{p.role}"), render.person(turn.t, p)) for p in newcomers]
        people = (*(p for p in scene.people if p.full_name), *newcomers)
        proposal = Proposal(
            objective=None if objective == scene.objective else objective,
            values=values,
            people=people if newcomers else None,
        )
        text = turn.t("conversation.proposal", rows=render.table("", rows).text)
        heard = replace(heard, people=None) if newcomers else heard
        return heard, Clarification(field="proposal", text=text, proposal=proposal)
    # A question about cover can end up in the staff's list, so it has to look like a question.
    is_fit = opinion.intent is not Intent.COVER_QUESTION or "?" in (turn.input.text or "")
    if is_guess(heard) and opinion.intent and is_fit:
        return Parse(intent=opinion.intent), None
    return heard, None


def settled(proposal: Proposal, heard: Parse, text: str) -> Parse:
    """After a yes, it is as if the customer had typed the values plainly."""
    if heard.agreement is Agreement.NO:
        return heard
    found = {name: Found(value, Span(0, len(text))) for name, value in proposal.values.items()}
    return replace(
        heard,
        objective=proposal.objective,
        found={**found, **heard.found},
        people=proposal.people,
        agreement=None,
    )


def _newcomers(turn: Turn, scene: ParseContext, opinion: Parse) -> list[Person]:
    form = {field.name: field for field in fields.party(turn.t)}
    named = {str(scene.known.get("full_name")), *(person.full_name for person in scene.people)}
    people = []
    for person in opinion.people or ():
        said = {name: value for name, value in vars(person).items() if value and name != "role"}
        valid = _valid(turn, form, said)
        if "full_name" in valid and valid["full_name"] not in named:
            named.add(str(valid["full_name"]))
            people.append(Person(role=person.role).but(**valid))
    return people


def _valid(turn: Turn, form: Mapping[str, Field], values: Mapping[str, Fact]) -> Facts:
    """Those that pass the form's checks. The rest are not the customer's fault, so go unsaid."""
    valid = {}
    for name in values.keys() & form.keys():
        try:
            valid[name] = turn.validator.check(form[name], values[name])
        except BadValue:
            continue
    return valid
