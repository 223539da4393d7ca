"""What a contract system is sent. docs/outside-systems.md describes it."""

from typing import Any

from application_svc.cases.model.case import Case
from application_svc.cases.model.withdrawals import Withdrawal

Body = dict[str, Any]

_TIMES = {"requested_at", "confirmed_at"}  # All that differs when the same is confirmed again.
# These follow from the rest, and a body that release 0.1.0 sent lacks them.
_IMPLIED = {"tenant_id", "carrier", "partner", "lines", "commission"}


def terms_of(body: Body) -> Body:
    """The members by which one sale or cancellation under a key can differ from another."""
    terms = {name: value for name, value in body.items() if name not in _TIMES | _IMPLIED}
    if isinstance(quote := terms.get("quote"), dict):
        terms["quote"] = terms_of(quote)
    return terms


def of_application(case: Case) -> Body:
    application, sale, approval = case.application, case.sale, case.approval
    evaluation, applicant = sale.evaluation, sale.applicant
    holder = {"full_name": applicant.full_name, "date_of_birth": applicant.date_of_birth}
    return {
        "application_id": application.application_id,
        "market": case.market,
        "product": {
            "code": evaluation.product_code,
            "version": evaluation.product_version,
            "tier": evaluation.tier,
        },
        "quote": {
            "quote_id": sale.quote.quote_id,
            "premium": sale.price.premium,
            "billing_period": sale.price.billing_period,
            "lines": [line.model_dump(exclude={"label"}) for line in sale.price.itemised],
            "commission": sale.price.commission,
        },
        "parties": [{"role": "POLICYHOLDER"} | holder, *sale.parties],
        "needs": {"objective": case.needs.objective} | sale.needs,
        "lookups": case.looked_up,
        "answers": application.answers,
        "approval_id": approval.approval_id if approval and evaluation.referred else None,
        "confirmed_at": application.confirm_time,
    }


def of_cancellation(case: Case, withdrawal: Withdrawal) -> Body:
    assert withdrawal.adjudication, "only one that was adjudicated is sent"
    return {
        "withdrawal_id": withdrawal.withdrawal_id,
        "application_id": case.application.application_id,
        "submission_ref": case.application.submission_ref,
        "refund": withdrawal.refund,
        "outcome": withdrawal.adjudication.outcome,
        "rule": withdrawal.adjudication.rule,
        "approval_id": withdrawal.approval_id,
        "requested_at": withdrawal.create_time,
        "confirmed_at": withdrawal.confirm_time,
    }
