"""APPLICATION: the product's own questions."""

from coverline.application.v1 import application_pb2 as pb
from orchestrator.conversation import case_view, field_questions, fields, follow_ups
from orchestrator.graphs.onboarding import answer_checks
from orchestrator.graphs.onboarding.context import Turn
from orchestrator.graphs.onboarding.state import OnboardingState
from orchestrator.product_cache import FieldDefinition
from servicekit.rpc.convert import facts
from servicekit.types.conditions import holds
from servicekit.types.facts import Facts


async def ask_answers(turn: Turn) -> OnboardingState:
    case = await turn.case()
    await _ask(turn, case, await _unsettled(turn, case))
    return {}


async def ask_unsettled(turn: Turn) -> bool:
    """Asks again for answers that the case holds and that cannot stand, if there are any.

    The application service cannot tell, so this comes before every summary.
    """
    case = await turn.case()
    if unsettled := await _unsettled(turn, case):
        await _ask(turn, case, unsettled)
    return bool(unsettled)


async def _unsettled(turn: Turn, case: pb.Case) -> list[FieldDefinition]:
    """The questions to ask. If it is a rule that sends the customer back to them, it says why."""
    questions, answers = await _questions(turn, case), _answers(case)
    known = case_view.needs_facts(case)
    known |= follow_ups.applicable(questions, answers, known)
    lacking = [
        question
        for name, question in questions.items()
        if name in case.progress.missing_answers or follow_ups.is_lacking(question, known)
    ]
    verdict = await _check(turn, case)
    for reason in answer_checks.reasons(turn.t, verdict):
        turn.say("conflict", why=reason)
    named = {name for conflict in verdict.conflicts for name in conflict.facts}
    disputed = [q for name, q in questions.items() if name in named or verdict.refusals]
    applying = (q for q in disputed if q not in lacking and holds(q.when, known))
    return [*applying, *lacking]


async def _ask(turn: Turn, case: pb.Case, unsettled: list[FieldDefinition]) -> None:
    t, product = turn.t, await turn.product(case_view.accepted(case))
    questions, known = await _questions(turn, case), case_view.needs_facts(case)
    answers = follow_ups.applicable(questions, _answers(case), known)
    known |= answers
    inexact = [d for d in product.needs if d.name in case.progress.inexact_needs]
    spoken = [*inexact, *_spoken(unsettled)]
    put = [field_questions.question_for(t, turn.market, field, known) for field in spoken]
    listed = [q for q in questions.values() if q in unsettled or not q.required or not put]
    form = follow_ups.narrowed(turn.form([*inexact, *listed]).values(), known)
    turn.ask(
        "ANSWERS",
        "\n".join(question.text for question in put) or t("conversation.ask.answers_again"),
        fields.prefilled(t, fields.with_none(t, form, answers), answers),
        asked=[*(field.name for field in spoken), *(path for each in put for path in each.cell)],
        known=known,
    )


def _spoken(unsettled: list[FieldDefinition]) -> list[FieldDefinition]:
    """One question at a time, with a declaration only where one yes cannot stand for both."""
    plain = [question for question in unsettled if not question.is_declaration][:1]
    if any(question.type in {"BOOLEAN", "RECORDS", "CHOICE"} for question in plain):
        return plain
    return plain + [question for question in unsettled if question.is_declaration][:1]


async def take_answers(turn: Turn) -> OnboardingState:
    t, case = turn.t, await turn.case_as_found()
    questions, held = await _questions(turn, case), _answers(case)
    said = {name: answer for name, answer in turn.reply.answers.items() if name in questions}
    said = follow_ups.completed(questions, said, held)
    known = case_view.needs_facts(case) | held
    answers = follow_ups.applicable(questions, said, known)
    case = await turn.change_case(
        turn.application.RecordAnswers,
        pb.RecordAnswersRequest,
        answers=answers,
        sources={name: turn.input.source(name) for name in answers},
    )
    if answers and turn.input.text is not None:
        turn.show_understood(turn.form(questions.values()), answers)
    # A question's conditions can read the needs too.
    fields = {**(await turn.product_set()).needs(case.needs.objective), **questions}
    sent = said | {name: each for name, each in turn.reply.follow_ups.items() if name in questions}
    for why in field_questions.set_aside(t, turn.market, fields, sent, known | said):
        turn.say("written", text=why)
    refusals = [
        t.pick(question.refusal)
        for name, question in questions.items()
        if question.is_declaration and answers.get(name) is False
    ] or [t.pick(refusal.by_locale) for refusal in (await _check(turn, case)).refusals]
    if refusals:
        turn.say("refused", why=refusals[0])
        return turn.counted(case) | {"handoff_reason": "NO_ELIGIBLE_PRODUCT"}
    return turn.counted(case)


async def _questions(turn: Turn, case: pb.Case) -> dict[str, FieldDefinition]:
    chosen = case_view.chosen(case)
    skipped = chosen.offer.evaluation.skipped_questions if chosen else ()
    return follow_ups.by_name(q for q in await turn.questions() if q.name not in skipped)


async def _check(turn: Turn, case: pb.Case) -> answer_checks.Verdict:
    run = turn.run
    return await answer_checks.check(run.clients, run.products, turn.input.caller, case, {})


def _answers(case: pb.Case) -> Facts:
    return facts(case.application.answers)
