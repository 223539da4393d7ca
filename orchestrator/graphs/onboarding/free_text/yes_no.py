"""A yes, a no or a choice of offer means whatever the pending question makes of it."""

from orchestrator.conversation import case_view
from orchestrator.conversation.model import Reply
from orchestrator.graphs.onboarding.context import Turn
from orchestrator.graphs.onboarding.free_text.reply_builder import ReplyBuilder
from orchestrator.nlu import Agreement, Intent, Parse, refuses_outright
from servicekit.auth.tokens import Actor
from servicekit.types.facts import Facts


def at_stop(turn: Turn, heard: Parse) -> Reply | None:
    """The question is asked once: anything but a yes carries on, and may then mean more."""
    is_yes = heard.agreement in {Agreement.YES, Agreement.UNMISTAKABLE_YES}
    insists = heard.intent in {Intent.STOP, Intent.WITHDRAW}
    if insists or (is_yes and not heard.found and not heard.intent):
        return Reply(parts=("WITHDRAW",))
    if turn.state["handoff_reason"] or heard.intent is Intent.DECLINE:
        return Reply(parts=())
    return None


def hear(draft: ReplyBuilder, heard: Parse, details: Facts, *, awaits_declaration: bool) -> None:
    is_no = heard.agreement is Agreement.NO or heard.intent is Intent.DECLINE
    is_yes = heard.agreement is not None and not is_no
    question, needs = draft.question, draft.case.needs
    eligible, chosen = case_view.eligible(draft.case), case_view.chosen(draft.case)
    picked = None if heard.offer is None else eligible[heard.offer]
    match question.waiting_for, question.asked:
        case _ if question.proposal and is_no:
            draft.say("proposal_dropped")
        case "IDENTITY_INFO", ("consent_processing",) if is_no:
            draft.say("consent_needed")
        case "IDENTITY_INFO", ("consent_processing",) if _is_binding(draft, heard):
            draft.add("DETAILS", details=details, consents={"consent_processing": True})
        case "IDENTITY_INFO", () if heard.agreement and draft.turn.state["identity"]["consented"]:
            draft.add("DETAILS", details=details)  # "Nothing to change after all."
        case "NEEDS", asked if (
            heard.agreement and needs.objective and not (asked and needs.missing_fields)
        ):
            draft.add("NEEDS")
        case "DECISION", () if is_no and refuses_outright(draft.turn.input.text or ""):
            draft.add("DECISION", decision="DECLINE")
        case "DECISION", () if is_no:  # "No, wrong dates" must not end the sale.
            draft.say("change_or_decline")
        case "DECISION", () if picked or (is_yes and len(eligible) == 1):
            offer = picked or eligible[0]
            draft.add("DECISION", decision="ACCEPT", recommendation_id=offer.recommendation_id)
        case "DECISION", () if is_yes:
            draft.say("which_offer")
        case "PARTIES", ("only_me",) if is_yes:
            draft.add("PARTIES", applicant_insured=True)
        case "PARTIES", ("only_me",) if heard.agreement:
            draft.say("who_else")
        case "ANSWERS", () if heard.agreement:
            draft.add("ANSWERS")
        case "ANSWERS", _ if is_yes and awaits_declaration:
            draft.say("say_it_plainly")
        case "PARTIES" | "ANSWERS" | "CONFIRM" | "APPROVAL", _ if picked and picked != chosen:
            draft.add("DECISION", decision="ACCEPT", recommendation_id=picked.recommendation_id)
        case "CONFIRM", () if is_no and not heard.intent and _is_customer(draft):
            draft.add("CONFIRM", confirmed=False)
        case "CONFIRM", () if _is_binding(draft, heard):
            # The question asks outright for each acknowledgement too, so one yes answers all.
            ticks = (f.name for f in question.fields if f.type == "BOOLEAN")
            acknowledged = tuple(name for name in ticks if name != "confirmed")
            draft.add("CONFIRM", confirmed=True, acknowledged=acknowledged)


def _is_binding(draft: ReplyBuilder, heard: Parse) -> bool:
    """Whether a consent or a contract can rest on this yes. If not quite, says why."""
    if heard.agreement in {None, Agreement.NO} or not _is_customer(draft):
        return False
    if heard.agreement is not Agreement.UNMISTAKABLE_YES:
        draft.say("say_it_plainly")
    return heard.agreement is Agreement.UNMISTAKABLE_YES


def _is_customer(draft: ReplyBuilder) -> bool:
    if draft.turn.input.caller.actor is not Actor.CUSTOMER:
        draft.say("customer_only")
    return draft.turn.input.caller.actor is Actor.CUSTOMER
