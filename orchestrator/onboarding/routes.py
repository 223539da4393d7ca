"""Where the conversation goes next. It reads the state and nothing else.

There is one route, and it always asks the same thing: what is the first thing not yet done? So a
correction needs no edges of its own. It undoes what rested on the old value, and that is redone.
"""

from typing import Literal

from orchestrator.onboarding.state import HandoffReason, OnboardingState, Part

MAX_ROUNDS = 3

Node = Literal[
    # Taking an input.
    "greet", "read_text", "take_details", "take_code", "take_needs", "take_decision",
    "take_parties", "take_answers", "take_confirmation", "take_approval", "take_resolution",
    "take_return", "resend_code", "reopen", "answer_aside", "call_agent", "take_withdrawal",
    "welcome_back", "take_retry",
    # Working.
    "open_records", "match_partner", "send_code", "check_document", "copy_evidence",
    "load_purchases", "join_lookups", "recommend", "submit", "withdraw",
    # Telling and asking.
    "explain_conflict", "explain_lost_choice", "explain_refusal", "announce_price", "ask_identity",
    "ask_code", "ask_needs", "ask_decision", "ask_parties", "ask_answers", "ask_confirmation",
    "ask_manager", "ask_stop", "hand_off", "finish",
]  # fmt: skip
AtOnce = list[Literal["look_up_object", "look_up_person"]]

TAKERS: dict[Part, Node] = {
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
    "REOPEN": "reopen",
    "ASIDE": "answer_aside",
    "PERSON": "call_agent",
    "STOP": "ask_stop",
    "WITHDRAW": "take_withdrawal",
}


def onward(state: OnboardingState) -> Node | AtOnce:
    if state["pending"]:
        return TAKERS[state["pending"][0]]
    if state["handoff_reason"]:
        return "hand_off"
    if not state["case_revision"]:
        return "open_records"
    if state["case_status"] != "OPEN":
        return "finish"
    if state["withdrawing"]:
        return "withdraw"
    if stalled(state):
        return "hand_off"
    return _sale(state) if state["verified"] else _identity(state)


def _identity(state: OnboardingState) -> Node:
    match state["identity_result"]:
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
    if state["confirmed"]:
        return "ask_manager" if state["awaiting_approval"] else "submit"
    if state["purchases_due"]:
        return "load_purchases"
    if state["lookups_to_join"]:
        return _lookups(state) or "join_lookups"
    if state["conflicted"]:
        return "explain_conflict"
    if not state["needs_complete"]:
        return "ask_needs"
    if not state["offers_current"]:
        return "recommend"
    if state["choice_off_sale"]:
        return "explain_lost_choice"
    if not state["eligible_count"]:
        return "ask_parties" if state["parties_reopened"] else "explain_refusal"
    if not state["accepted"]:
        return "ask_decision"
    if state["repriced"]:
        return "announce_price"
    if not state["parties_complete"]:
        return "ask_parties"
    if not state["answers_complete"]:
        return "ask_answers"
    return "ask_confirmation"


def _lookups(state: OnboardingState) -> AtOnce:
    workers: AtOnce = ["look_up_object"] if state["object_lookup_due"] else []
    return [*workers, "look_up_person"] if state["person_lookup_due"] else workers


def stalled(state: OnboardingState) -> HandoffReason | None:
    """Why the assistant can get no further by itself, if it cannot."""
    guards: dict[HandoffReason, bool] = {
        "IDENTITY_FAILED": state["identity_result"] == "DOC_FAILED",
        "NEEDS_INCOMPLETE": state["needs_rounds"] >= MAX_ROUNDS,
        "PARTIES_INCOMPLETE": state["parties_rounds"] >= MAX_ROUNDS,
        "ANSWERS_INCOMPLETE": state["answers_rounds"] >= MAX_ROUNDS,
        "SUMMARY_REJECTED": state["confirm_rejections"] >= MAX_ROUNDS,
    }
    return next((reason for reason, tripped in guards.items() if tripped), None)
