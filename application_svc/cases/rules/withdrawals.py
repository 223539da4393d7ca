"""Withdrawal after submission: from the saved adjudication to the contract system's reference."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from uuid import UUID

from application_svc.approvals.model import ApprovalKind, ApprovalStatus, CaseApproval
from application_svc.cases.model.case import ApplicationStatus, Case, CaseStatus
from application_svc.cases.model.product_snapshot import Product
from application_svc.cases.model.withdrawals import (
    Adjudication,
    AdjudicationQuestion,
    Withdrawal,
    WithdrawalOutcome,
    WithdrawalStatus,
)
from application_svc.cases.rules import approval_content, approvals
from application_svc.cases.rules.preconditions import case_changed
from servicekit.auth.tokens import Actor
from servicekit.errors import ServiceError, conflict, denied, invalid, not_ready
from servicekit.i18n.translator import LOCALES, translator_for
from servicekit.types.markets import MARKETS
from servicekit.types.money import Money

# How long an approved refund stays open. The customer is rarely there when a manager decides.
GRANT_LIFETIME = timedelta(days=7)


def check_sold(case: Case) -> None:
    if case.status is CaseStatus.CANCELLED:
        raise not_ready("ALREADY_CANCELLED", "This application has already been cancelled.")
    if case.status is not CaseStatus.SUBMITTED:
        raise not_ready("NOT_SUBMITTED", "This application has not been submitted.")


def check_withdrawable(case: Case) -> None:
    check_sold(case)
    if case.application.is_declined:
        raise not_ready("DECLINED_BY_CARRIER", "The carrier declined it, so there is no cover.")
    if is_cancelling(case):
        message = "The contract system may have this cancellation. Confirm it again to find out."
        raise not_ready("CANCELLATION_IN_DOUBT", message)


def check_terms_known(case: Case) -> None:
    if case.chosen is None:
        raise not_ready("TERMS_UNKNOWN", "Only the contract system has this sale's terms.")


def check_refund(refund: Money, paid: Money, field: str) -> None:
    if refund.currency != paid.currency or not 0 <= refund.amount_minor <= paid.amount_minor:
        raise invalid(field, f"Must be from 0 to {paid.amount} {paid.currency}, which was paid.")


def is_cancelling(case: Case) -> bool:
    return case.withdrawal is not None and case.withdrawal.status is WithdrawalStatus.CANCELLING


def record(
    case: Case,
    earlier: Sequence[Withdrawal],
    question: AdjudicationQuestion,
    adjudication: Adjudication,
    product: Product,
    now: datetime,
) -> Case:
    market, sale = MARKETS[case.market], case.sale
    applied = case.application.submit_time and market.day_of(case.application.submit_time)
    about = question.product_code, question.product_version, question.market_rules_version
    sold = product.code, product.version, sale.evaluation.market_rules_version
    if about != sold or question.applied_date != applied:
        raise invalid("question", "Is not about this sale.")
    if question.requested_date != market.day_of(now):
        raise _expired()
    if adjudication.paid.currency != sale.price.premium.currency:
        raise invalid("adjudication.paid", "Is not in the premium's currency.")
    check_refund(adjudication.refund, adjudication.paid, "adjudication.refund")
    adjudication = _reviewed_if_repeated(earlier, adjudication)
    withdrawal = Withdrawal(
        withdrawal_id=case.next_withdrawal_id,
        status=WithdrawalStatus.REFUSED,
        claim_made=question.claim_made,
        adjudication=adjudication,
        create_time=now,
    )
    case = approvals.call_off(case)
    if adjudication.outcome is WithdrawalOutcome.REVIEW:
        content = approval_content.of_withdrawal(case, withdrawal, product)
        case = approvals.ask(case, ApprovalKind.WITHDRAWAL, withdrawal.withdrawal_id, content, now)
        approval_id = case.approval and case.approval.approval_id
        withdrawal = withdrawal.but(status=WithdrawalStatus.IN_REVIEW, approval_id=approval_id)
    elif adjudication.outcome is not WithdrawalOutcome.REFUSE:
        withdrawal = withdrawal.but(
            status=WithdrawalStatus.OFFERED,
            refund=adjudication.refund,
            expire_time=market.end_of(question.requested_date),
        )
    return case.but(withdrawal=withdrawal)


def reviewed(case: Case, approval: CaseApproval, now: datetime) -> Case:
    if approval.status is ApprovalStatus.APPROVED:
        until = now + GRANT_LIFETIME
        return _with(case, WithdrawalStatus.OFFERED, refund=approval.refund, expire_time=until)
    is_rejected = approval.status is ApprovalStatus.REJECTED
    return _with(case, WithdrawalStatus.REFUSED if is_rejected else WithdrawalStatus.DROPPED)


def drop(case: Case) -> Case:
    check_withdrawable(case)
    return approvals.call_off(case).but(
        withdrawal=case.withdrawal and case.withdrawal.dropped_if_open()
    )


def start(case: Case, withdrawal_id: UUID, actor: Actor, now: datetime) -> Case:
    withdrawal = case.withdrawal
    if withdrawal is None or withdrawal.withdrawal_id != withdrawal_id:
        raise case_changed()
    if withdrawal.status in {WithdrawalStatus.CANCELLING, WithdrawalStatus.COMPLETED}:
        return case  # It was in order when it was first sent.
    check_withdrawable(case)
    if withdrawal.status is not WithdrawalStatus.OFFERED or withdrawal.expire_time is None:
        raise not_ready("WITHDRAWAL_NOT_OFFERED", f"The withdrawal is {withdrawal.status}.")
    if actor is not Actor.CUSTOMER and withdrawal.confirm_time is None:
        raise denied("CUSTOMER_ONLY", "Only the customer can confirm a withdrawal.")
    # One that was confirmed in time stands, however long the contract system then took.
    if (withdrawal.confirm_time or now) >= withdrawal.expire_time:
        raise _expired()
    return _with(case, WithdrawalStatus.CANCELLING, confirm_time=withdrawal.confirm_time or now)


def abandon(case: Case) -> Case:
    """Ends the doubt when the contract system does not have it. The confirmation is kept."""
    return _with(case, WithdrawalStatus.OFFERED) if is_cancelling(case) else case


def finish(case: Case, sent: Withdrawal, cancellation_ref: str, now: datetime) -> Case:
    if case.withdrawal is None or case.withdrawal.withdrawal_id != sent.withdrawal_id:
        message = f"The contract system took an earlier withdrawal, as {cancellation_ref}."
        raise conflict("TAKEN_LATE", message)
    return _cancelled(case, case.withdrawal.but(cancellation_ref=cancellation_ref, cancel_time=now))


def recover(case: Case, found: Withdrawal) -> Case:
    """Records a cancellation that the contract system holds, and that a restore lost."""
    return _cancelled(approvals.call_off(case), found)


def _cancelled(case: Case, withdrawal: Withdrawal) -> Case:
    if case.status is CaseStatus.CANCELLED:
        return case
    completed = withdrawal.but(status=WithdrawalStatus.COMPLETED)
    case = case.but(status=CaseStatus.CANCELLED, withdrawal=completed)
    return case.with_application(status=ApplicationStatus.CANCELLED)


def _reviewed_if_repeated(
    earlier: Sequence[Withdrawal], adjudication: Adjudication
) -> Adjudication:
    """Sends a repeat to review after a claim or a rejection, so that it cannot bypass a manager."""
    if adjudication.outcome is WithdrawalOutcome.REFUSE:
        return adjudication
    if any(each.claim_made for each in earlier):
        rule = "earlier_claim"
    elif any(each.is_rejected for each in earlier):
        rule = "earlier_rejection"
    else:
        return adjudication
    reason = {locale: translator_for(locale)(f"withdrawal.{rule}") for locale in LOCALES}
    return adjudication.but(outcome=WithdrawalOutcome.REVIEW, rule=rule, reason=reason)


def _with(case: Case, status: WithdrawalStatus, **changes: object) -> Case:
    assert case.withdrawal, "every caller has found one"
    return case.but(withdrawal=case.withdrawal.but(status=status, **changes))


def _expired() -> ServiceError:
    return not_ready("ADJUDICATION_EXPIRED", "The refund is out of date. Work it out again.")
