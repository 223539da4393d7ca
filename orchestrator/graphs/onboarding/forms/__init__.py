"""Checks a form against the question that it answers, and works out what it means.

This runs before the input is accepted, so a form with a bad field changes nothing.
"""

from collections.abc import Callable

from orchestrator.conversation.form import SECRET_FIELDS, Answered, Form
from orchestrator.conversation.state import Wait
from orchestrator.graphs.onboarding.forms import application, identity, profiling

__all__ = ["SECRET_FIELDS", "Answered", "Form", "answer"]

_FORMS: dict[Wait, Callable[[Form], Answered]] = {
    "IDENTITY_INFO": identity.details,
    "OTP_CODE": identity.code,
    "NEEDS": profiling.needs,
    "DECISION": application.decision,
    "PARTIES": application.parties,
    "ANSWERS": application.answers,
    "CONFIRM": application.confirm,
    "CONFIRM_STOP": application.confirm_stop,
    "APPROVAL": application.approval,
    "AGENT": application.agent,
}


def answer(form: Form) -> Answered:
    return _FORMS[form.question.waiting_for](form)
