"""Where the conversation goes next. It reads the state and nothing else.

There is one route, and it always asks the same thing: what is the first thing not yet done? So a
correction needs no edges of its own. It undoes what rested on the old value, and that is redone.
"""

from typing import Literal

from orchestrator.conversation.state import CommandKind, HandoffReason
from orchestrator.graphs.onboarding.state import Lookups, OnboardingState

MAX_ROUNDS = 3

Node = Literal[
    # Taking an input.
    "greet", "read_text", "take_details", "take_code", "take_needs", "take_decision",
    "take_parties", "take_answers", "take_confirmation", "take_approval", "take_resolution",
    "take_return", "resend_code", "reopen", "answer_aside", "call_agent", "take_withdrawal",
    "welcome_back", "take_retry", "defer_identity",
    # Working.
    "open_records", "match_partner", "send_code", "check_document", "copy_evidence",
    "load_purchases", "join_lookups", "recommend", "submit", "withdraw",
    # Telling and asking.
    "explain_conflict", "explain_lost_choice", "explain_refusal", "announce_price", "ask_identity",
    "ask_code", "ask_needs", "ask_decision", "ask_parties", "ask_answers", "ask_confirmation",
    "ask_manager", "ask_stop", "hand_off", "finish", "require_identity", "await_input",
]  # fmt: skip
Lookup = Literal["look_up_object", "look_up_person"]
AtOnce = list[Lookup]

TAKERS: dict[CommandKind, Node] = {
    "START": "greet",
    "TEXT": "read_text",
    "DETAILS": "take_details",
    "CODE": "take_code",
    "NEEDS": "take_needs",
    "DECISION": "take_decision",
    "PARTIES": "take_parties",
    "ANSWERS": "take_answers",
    "CONFIRM": "take_confirmation",
    "APPROVAL": "take_approval",
    "RESOLUTION": "take_resolution",
    "RETRY": "take_retry",
    "RETURN": "take_return",
    "RESUME": "welcome_back",
    "RESEND": "resend_code",
    "PRICE_FIRST": "defer_identity",
    "REOPEN": "reopen",
    "ASIDE": "answer_aside",
    "PERSON": "call_agent",
    "STOP": "ask_stop",
    "WITHDRAW": "take_withdrawal",
}


def onward(state: OnboardingState) -> Node | AtOnce:
    if state["turn"]["question"]:
        return "await_input"
    if pending := state["turn"]["pending"]:
        lacks_case = pending[0] == "NEEDS" and not state["case_revision"]  # Given at the start.
        return "open_records" if lacks_case else TAKERS[pending[0]]
    if state["handoff_reason"]:
        return "hand_off"
    if not state["case_revision"]:
        return "open_records"
    if state["case"]["status"] != "OPEN":
        return "finish"
    if state["notes"]["withdrawing"]:
        return "withdraw"
    if stalled(state):
        return "hand_off"
    return _sale(state) if is_selling(state) else _identity(state)


def is_selling(state: OnboardingState) -> bool:
    """Whether needs can be asked for: of a verified customer, or of one who wants a price first."""
    return state["identity"]["verified"] or state["identity"]["deferred"]


def _identity(state: OnboardingState) -> Node:
    match state["identity"]["result"]:
        case "DETAILS_RECORDED":
            return "match_partner"
        case "NOT_MATCHED" | "CODE_EXPIRED":
            return "send_code"
        case "CODE_SENT" | "CODE_WRONG" | "CODE_LIMITED":
            return "ask_code"
        case "OTP_FAILED":
            return "check_document"
        case "MATCHED" | "OTP_OK" | "DOC_OK" | "AGENT_OK":
            return "copy_evidence"
        case _:
            return "ask_identity"


def _sale(state: OnboardingState) -> Node | AtOnce:
    case, notes = state["case"], state["notes"]
    if case["confirmed"]:
        return "ask_manager" if case["awaiting_approval"] else "submit"
    if state["identity"]["purchases_due"]:
        return "load_purchases"
    if state["lookups"]["to_join"]:
        return _due(state["lookups"]) or "join_lookups"
    if notes["conflicted"]:
        return "explain_conflict"
    if notes["needs_applicant"]:
        return "require_identity"
    if not case["needs_complete"]:
        return "ask_needs"
    if not case["offers_current"]:
        return "recommend"
    if notes["choice_off_sale"]:
        return "explain_lost_choice"
    if not case["has_quote"]:
        return "ask_parties" if case["parties_reopened"] else "explain_refusal"
    if not case["accepted"]:
        return "ask_decision"
    if notes["repriced"]:
        return "announce_price"
    if not state["identity"]["verified"]:
        return _identity(state)
    if not case["parties_complete"]:
        return "ask_parties"
    if not case["answers_complete"]:
        return "ask_answers"
    return "ask_confirmation"


def _due(lookups: Lookups) -> AtOnce:
    workers: AtOnce = ["look_up_object"] if lookups["object_due"] else []
    return [*workers, "look_up_person"] if lookups["person_due"] else workers


def stalled(state: OnboardingState) -> HandoffReason | None:
    """Why the assistant can get no further by itself, if it cannot."""
    guards: dict[HandoffReason, bool] = {
        "IDENTITY_FAILED": state["identity"]["result"] == "DOC_FAILED",
        "NEEDS_INCOMPLETE": state["rounds"]["needs"] >= MAX_ROUNDS,
        "PARTIES_INCOMPLETE": state["rounds"]["parties"] >= MAX_ROUNDS,
        "ANSWERS_INCOMPLETE": state["rounds"]["answers"] >= MAX_ROUNDS,
        "SUMMARY_REJECTED": state["rounds"]["summary"] >= MAX_ROUNDS,
    }
    return next((reason for reason, tripped in guards.items() if tripped), None)
