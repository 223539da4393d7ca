"""A yes, a no or a choice of offer means whatever the pending question makes of it."""

from collections.abc import Sequence

from orchestrator.conversation import case_view
from orchestrator.conversation.model import Reply
from orchestrator.graphs.onboarding.context import Turn
from orchestrator.graphs.onboarding.free_text.reply_builder import ReplyBuilder
from orchestrator.nlu import Evidence, Intent, refuses_outright
from orchestrator.nlu.commands import Affirm, Ask, Change, Choose, Command, Deny, Request, first
from servicekit.auth.tokens import Actor
from servicekit.types.facts import Facts

OFFER = "recommendation_id"  # The field that lists the offers.


def at_stop(turn: Turn, commands: Sequence[Command]) -> Reply | None:
    """The question is asked once: anything but a yes carries on, and may then mean more."""
    request = first(commands, Request)
    intent = request and request.intent
    says_more = any(isinstance(each, Change | Ask | Request) for each in commands)
    if intent in {Intent.STOP, Intent.WITHDRAW} or (first(commands, Affirm) and not says_more):
        return Reply(parts=("WITHDRAW",))
    if turn.state["handoff_reason"] or intent is Intent.DECLINE:
        return Reply(parts=())
    return None


def take(
    draft: ReplyBuilder, commands: Sequence[Command], details: Facts, *, awaits_declaration: bool
) -> None:
    request, choice = first(commands, Request), first(commands, Choose)
    denies = first(commands, Deny) is not None
    is_no = denies or request is not None  # The only request that comes here is to decline.
    yes = None if is_no else first(commands, Affirm)
    is_answer = denies or yes is not None
    question, needs = draft.question, draft.case.needs
    eligible, chosen = case_view.eligible(draft.case), case_view.chosen(draft.case)
    picked = eligible[choice.offer] if choice else None
    is_explicit = any(each.evidence >= Evidence.EXPLICIT for each in (choice, yes) if each)
    is_offered = question.asked == (OFFER,)
    if is_offered and yes and not picked:
        picked = eligible[_as_chosen(draft) or 0]
    match question.waiting_for, () if is_offered else question.asked:
        case "IDENTITY_INFO", ("consent_processing",) if is_no:
            draft.say("consent_needed")
        case "IDENTITY_INFO", ("consent_processing",) if _is_binding(draft, yes):
            draft.add("DETAILS", details=details, consents={"consent_processing": True})
        case "IDENTITY_INFO", () if is_answer and draft.turn.state["identity"]["consented"]:
            draft.add("DETAILS", details=details)  # "Nothing to change after all."
        case "NEEDS", asked if (
            is_answer and needs.objective and not (asked and needs.missing_fields)
        ):
            draft.add("NEEDS")
        case "DECISION", () if is_offered and denies and not request:
            draft.say("which_offer")
        case "DECISION", () if denies and not request and _offers_more_cover(draft):
            draft.say("change_or_decline")  # It may be a no to the extra cover.
        case "DECISION", () if is_no and refuses_outright(draft.turn.input.text or ""):
            draft.add("DECISION", decision="DECLINE")
        case "DECISION", () if is_no:  # "No, wrong dates" must not end the sale.
            draft.say("change_or_decline")
        case "DECISION", () if yes and not (picked or is_explicit) and _has_tiers(draft):
            _ask_which(draft)
        case "DECISION", () if (picked or yes) and not is_explicit:
            draft.tell("accept_plainly")
        case "DECISION", () if picked or (yes and len(eligible) == 1):
            offer = picked or eligible[0]
            draft.add("DECISION", decision="ACCEPT", recommendation_id=offer.recommendation_id)
        case "DECISION", () if yes:
            _ask_which(draft)
        case "PARTIES", ("only_me",) if yes:
            draft.add("PARTIES", applicant_insured=True)
        case "PARTIES", ("only_me",) if is_answer:
            draft.say("who_else")
        case "ANSWERS", () if is_answer:
            draft.add("ANSWERS")
        case "ANSWERS", _ if yes and awaits_declaration:
            draft.say("say_it_plainly")
        case "PARTIES" | "ANSWERS" | "CONFIRM" | "APPROVAL", _ if (
            picked and picked != chosen and is_explicit
        ):
            draft.add("DECISION", decision="ACCEPT", recommendation_id=picked.recommendation_id)
        case "CONFIRM", () if (
            denies and not (request or first(commands, Ask)) and _is_customer(draft)
        ):
            draft.add("CONFIRM", confirmed=False)
        case "CONFIRM", () if _is_binding(draft, yes):
            # The question asks outright for each acknowledgement too, so one yes answers all.
            ticks = (f.name for f in question.fields if f.type == "BOOLEAN")
            acknowledged = tuple(name for name in ticks if name != "confirmed")
            draft.add("CONFIRM", confirmed=True, acknowledged=acknowledged)


def ask_if_accepted(draft: ReplyBuilder) -> None:
    """After words of no meaning to us at an offer, so that a yes is then enough among tiers too."""
    if draft.at("DECISION") and not draft.question.asked and _has_tiers(draft):
        _ask_which(draft)


def _has_tiers(draft: ReplyBuilder) -> bool:
    return len(draft.context.offers) > 1 and _as_chosen(draft) is not None


def _offers_more_cover(draft: ReplyBuilder) -> bool:
    return any(each.reply and each.reply.needs for each in draft.question.suggestions)


def _as_chosen(draft: ReplyBuilder) -> int | None:
    """The offer that is just what they asked for, if the others are tiers of the same product."""
    products = {each.offer.evaluation.product_code for each in case_view.eligible(draft.case)}
    asked_for = (index for index, offer in enumerate(draft.context.offers) if offer.is_as_chosen)
    return next(asked_for, None) if len(products) == 1 else None


def _ask_which(draft: ReplyBuilder) -> None:
    """A yes to several offers takes none of them, but the likeliest can be named for another."""
    offers = next((field for field in draft.question.fields if field.name == OFFER), None)
    if offers is None or (index := _as_chosen(draft)) is None:
        draft.say("which_offer")
        return
    meant = case_view.eligible(draft.case)[index].recommendation_id
    label = next(choice.label for choice in offers.choices if choice.value == meant)
    draft.ask(offers, draft.turn.t("listening.this_offer", offer=label))


def _is_binding(draft: ReplyBuilder, yes: Affirm | None) -> bool:
    """Whether a consent or a contract can rest on this yes. If not quite, says why."""
    if yes is None or not _is_customer(draft):
        return False
    if yes.evidence < Evidence.CONFIRMED:
        draft.say("say_it_plainly")
    return yes.evidence is Evidence.CONFIRMED


def _is_customer(draft: ReplyBuilder) -> bool:
    if draft.turn.input.caller.actor is not Actor.CUSTOMER:
        draft.say("customer_only")
    return draft.turn.input.caller.actor is Actor.CUSTOMER
