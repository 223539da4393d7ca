"""What works at every wait: free text, asides, going back, and stopping."""

from coverline.application.v1 import application_pb2 as pb
from orchestrator.conversation import case_view, fields
from orchestrator.conversation.model import Step
from orchestrator.conversation.state import Wait
from orchestrator.conversation.way_back import link_answer
from orchestrator.graphs.onboarding import marketing_consent, needs, state_updates, topics, what_if
from orchestrator.graphs.onboarding.context import Turn
from orchestrator.graphs.onboarding.free_text import interpret
from orchestrator.graphs.onboarding.nodes import referral
from orchestrator.graphs.onboarding.nodes.questions import answer_question
from orchestrator.graphs.onboarding.state import NO_ROUNDS, OnboardingState
from orchestrator.nlu import Intent
from orchestrator.nlu.intents.marketing import beside_marketing_refusal
from orchestrator.product_cache import ProductSet, Topic
from servicekit.errors import ServiceError, unavailable

_STEP_BEFORE: dict[Wait | None, Step] = {
    "OTP_CODE": "IDENTITY",
    "DECISION": "NEEDS",
    "PARTIES": "DECISION",
    "ANSWERS": "PARTIES",
    "CONFIRM": "ANSWERS",
}


async def read_text(turn: Turn) -> OnboardingState:
    received = turn.input
    assert received.text is not None and received.question, "only text is read"
    question, text = received.question, received.text
    if received.hid_number:
        turn.say("number_hidden")
    if turn.state["identity"]["consented"] and (rest := beside_marketing_refusal(text)) is not None:
        await marketing_consent.withdraw(turn)
        if not (text := rest):
            turn.pending = []
            return {}
    # It is always read afresh from the case as it stands: nothing has been changed yet.
    tapped = None if turn.reply.overheard else question.tapped(text)
    reply = tapped or await interpret.listen(turn, text, question)
    reply = await what_if.priced(turn, reply)
    noted: OnboardingState = {}
    if reply.intent is Intent.RESUBMIT:
        reply = referral.AS_IT_IS
    elif not tapped and (answer := referral.as_answer_to_manager(turn, received.text, reply)):
        earlier = turn.state["notes"]["answers_to_manager"] or []
        reply, noted = answer, {"notes": {"answers_to_manager": [*earlier, str(received.input_id)]}}
    await turn.mean(reply)
    turn.pending = list(reply.parts)
    if reply.stay_days:
        return {"rounds": NO_ROUNDS, "notes": {"stay_days": reply.stay_days}}
    # A wrong proposal, and the no that it gets, must not lead toward a handoff.
    if question.proposal or (reply.query and reply.query.proposal):
        return noted
    return turn.fruitless() | noted


async def answer_aside(turn: Turn) -> OnboardingState:
    """Changes nothing in the case, so the route leads back to the pending question."""
    match turn.reply.intent:
        case Intent.LANGUAGE if locale := turn.reply.locale:
            turn.t = turn.run.words(locale)
            turn.say("aside.LANGUAGE")
            return {"locale": locale, "shown_revision": None}
        case Intent.REPEAT | Intent.LANGUAGE:
            return {"shown_revision": None}
        case Intent.PRICE_FIRST:
            turn.pending = ["PRICE_FIRST", *turn.pending]
        case Intent.LATER:
            outcome = await turn.run.session_access.text_link()
            turn.say("written", text=link_answer(turn.t, outcome))
        case Intent.WHY:
            await _say_why(turn)
        case Intent.COVER_QUESTION | Intent.CHEAPER:
            await answer_question(turn)
        case Intent.OFF_TOPIC:  # It may be an answer, in words that the reader does not know.
            turn.say("aside.OFF_TOPIC")
            if turn.input.question and turn.input.question.guidance:
                turn.say("written", text=turn.input.question.guidance)
        case intent:
            turn.say(f"aside.{intent}")
    return {}


async def _say_why(turn: Turn) -> None:
    t, case, product_set = turn.t, await turn.case(), await turn.product_set()
    objective = case.needs.objective or None
    defined = product_set.needs(objective) | product_set.questions(objective)
    asked = turn.input.question.asked if turn.input.question else ()
    # With several details asked for at once, "why?" is about all of them.
    is_vague = turn.answering == "IDENTITY_INFO" and len(asked) > 1
    name = turn.reply.about or next(iter(() if is_vague else asked), "")
    why = t.pick(defined[name].why) if name in defined else None
    why = why or t.phrases.get(f"fields.{name}.why")
    turn.say("aside.WHY", why=why or t(f"conversation.why.{turn.answering}"))


async def reopen(turn: Turn) -> OnboardingState:
    case, is_back = await turn.case_as_found(), turn.reply.intent is Intent.BACK
    # Until there is an objective, going back must work without the catalog.
    product_set = await turn.product_set() if case.needs.objective else ProductSet(())
    is_unchanged = case.needs.objective and not case.needs.missing_fields
    if is_back and turn.answering == "NEEDS" and is_unchanged and not turn.reply.about:
        turn.pending = ["NEEDS"]  # Back from "what shall I change?" is changing nothing.
        return {}
    if topic := _topic_meant(turn, case, product_set):
        case = await turn.mark_missing(topic.needs)
        return state_updates.of_case(case) | {"rounds": NO_ROUNDS}
    step = turn.reply.step or await _step_meant(turn, case)
    if is_back and step == "PARTIES" and needs.people_field(product_set, case.needs.objective):
        step = "DECISION"  # They were never asked who is insured.
    if step is None:
        turn.say("nothing_before" if is_back else "say_the_change")
        return {}
    if step == "IDENTITY":
        return {"identity": {"result": None, "verified": False, "correcting": True}}
    case = await turn.change_case(turn.application.ReopenStep, pb.ReopenStepRequest, step=step)
    if step == "START":
        turn.say("started_over")
    return state_updates.of_case(case) | {"rounds": NO_ROUNDS, "notes": {"stay_days": None}}


def _topic_meant(turn: Turn, case: pb.Case, product_set: ProductSet) -> Topic | None:
    """A topic that was saved, and that the reply names or goes back to."""
    reply, saved = turn.reply, topics.saved(case, product_set)
    if reply.intent is Intent.START_OVER or not turn.is_selling:
        return None
    named = (topic for topic in saved if topic.id == reply.topic or reply.about in topic.needs)
    is_back = reply.intent is Intent.BACK and turn.answering in {"NEEDS", "DECISION"}
    return next(named, saved[-1] if saved and is_back else None)


async def _step_meant(turn: Turn, case: pb.Case) -> Step | None:
    chosen = case_view.chosen(case)
    questions = [q.name for q in (await turn.product(chosen)).questions] if chosen else []
    about = turn.reply.about
    if turn.reply.intent is Intent.START_OVER:
        return "START"
    if turn.reply.intent is Intent.BACK:
        if turn.answering == "IDENTITY_INFO" and turn.state["identity"]["deferred"]:
            return "DECISION"
        step = _STEP_BEFORE.get(turn.answering)
        return "PARTIES" if step == "ANSWERS" and not questions else step
    if about in fields.DETAILS or turn.answering == "OTP_CODE":
        return "IDENTITY" if turn.state["identity"]["consented"] else None
    if about in questions:
        return "ANSWERS"
    return "NEEDS" if case.needs.complete and (about or turn.answering == "DECISION") else None


async def welcome_back(turn: Turn) -> OnboardingState:
    """The customer has followed a reminder's link. Whatever has run out since is done afresh."""
    case = await turn.case()
    is_rejected = case.application.status == pb.APPLICATION_STATUS_REJECTED
    if case.status == pb.CASE_STATUS_DECLINED and not is_rejected:
        case = await turn.change_case(
            turn.application.ReopenStep, pb.ReopenStepRequest, step="DECISION"
        )
    if case.status == pb.CASE_STATUS_OPEN:
        turn.say("welcome_back")
    afresh = state_updates.of_case(case) | {"rounds": NO_ROUNDS, "shown_revision": None}
    if turn.state["waiting_for"] == "OTP_CODE":
        afresh["identity"] = {"result": "CODE_EXPIRED"}
    return afresh


async def ask_stop(turn: Turn) -> OnboardingState:
    label = turn.t("buttons.WITHDRAW")
    confirmed = fields.own(turn.t, "confirmed", "BOOLEAN", required=True).but(label=label)
    may_be_sent = turn.state["case"]["confirmed"] and turn.state["failure"]
    key = "stop_after_sending" if may_be_sent else "stop"
    turn.ask("CONFIRM_STOP", turn.t(f"conversation.ask.{key}"), [confirmed])
    turn.pending = []
    return {}


async def withdraw(turn: Turn) -> OnboardingState:
    try:
        case = await turn.change_case(
            turn.application.WithdrawCase,
            pb.WithdrawCaseRequest,
            request_id=turn.lifetime_id("withdraw"),
        )
    except ServiceError as refusal:
        if refusal.reason == "SUBMISSION_IN_DOUBT":
            # To say "nothing was sent" could be a lie, and to send it again could make the sale.
            raise unavailable(refusal.reason, refusal.message) from None
        if refusal.reason != "CASE_CLOSED":
            raise
        case = await turn.case()
    if case.status == pb.CASE_STATUS_SUBMITTED:
        turn.notify("already_sent")
    return state_updates.of_case(case) | {"notes": {"withdrawing": False}}
