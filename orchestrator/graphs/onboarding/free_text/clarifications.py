"""What to say or ask when a message cannot simply be carried out."""

from collections.abc import Mapping

from orchestrator.conversation import fields, guidance, render
from orchestrator.conversation.model import Clarification, Field
from orchestrator.conversation.validation import either
from orchestrator.graphs.onboarding.free_text import changes
from orchestrator.graphs.onboarding.free_text.changes import Changes
from orchestrator.graphs.onboarding.free_text.reply_builder import ReplyBuilder
from orchestrator.nlu import Ambiguity, Trouble
from orchestrator.nlu.commands import OBJECTIVE, PARTIES, stored_value


def propose(draft: ReplyBuilder, proposed: Changes, form: Mapping[str, Field]) -> None:
    t, context = draft.turn.t, draft.context
    # A destination or a device shows what a first objective is.
    telling = {name for each in context.objectives for name in each.implied_by}
    is_implied = context.objective is None and not telling.isdisjoint(proposed)
    names = [name for name in form if name != PARTIES and not (name == OBJECTIVE and is_implied)]
    values = changes.values_of(proposed, names)
    stored = {name: old for name in values if (old := stored_value(context, name)) is not None}
    rows = render.rows(t, form.values(), values, replacing=stored)
    proposal = changes.as_proposal(proposed)
    if proposal.people is not None:
        listed = [(t(f"fields.role.{p.role}"), render.person(t, p)) for p in proposal.people]
        rows += listed or [(form[PARTIES].label, t("fields.none.value"))]
    text = t("conversation.proposal", rows=render.table("", rows).text)
    draft.query = Clarification(field=next(iter(proposed)), text=text, proposal=proposal)


def explain_declaration(draft: ReplyBuilder, declaration: Field) -> None:
    """Says what counts as a no. The question is then asked again."""
    draft.tell("declaration_unclear", hint=declaration.hint or declaration.label)


def ask_about(draft: ReplyBuilder, ambiguity: Ambiguity, about: Field) -> None:
    t = draft.turn.t
    match ambiguity.trouble:
        case Trouble.END_OF_SCALE:
            value = fields.shown(t, about, ambiguity.candidates[0])
            draft.tell("end_of_scale", label=about.label, value=value)
        case Trouble.ONLY_ONE:
            draft.tell("one_vehicle")
        case Trouble.WHICH_RECORD:
            listed = fields.shown(t, about, draft.context.known.get(about.name, []))
            draft.tell("which_record", label=about.label, listed=listed)
        case Trouble.PARTLY_DENIED:
            kinds = next(column for column in about.fields if column.choices)
            listed = either(t, kinds, tuple(choice.value for choice in kinds.choices))
            draft.ask(about, t("listening.any_other", kinds=listed))
        case trouble:
            candidates = ambiguity.candidates if trouble is Trouble.AMBIGUOUS else ()
            text = t(
                f"conversation.doubts.{'CANDIDATES' if candidates else trouble.name}",
                label=about.label,
                candidates=either(t, about, candidates),
                currency=t.locale.currencies[draft.turn.market.currency],
            )
            known, today = draft.context.known, draft.context.today
            if not candidates and (example := guidance.example_of(t, about, known, today)):
                text = t("guidance.such_as", question=text, example=example)
            draft.ask(about, text, candidates)
