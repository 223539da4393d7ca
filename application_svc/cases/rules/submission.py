"""Submission: from the customer's confirmation to the contract system's reference."""

from datetime import datetime

from application_svc.approvals.model import ApprovalKind, ApprovalStatus
from application_svc.cases.model.case import (
    Application,
    ApplicationStatus,
    Case,
    CaseStatus,
    ShownDisclosure,
)
from application_svc.cases.model.offers import Disclosure
from application_svc.cases.model.product_snapshot import Evidence
from application_svc.cases.requests import ConfirmApplication
from application_svc.cases.rules import answers, approval_content, approvals, progress
from application_svc.cases.rules.preconditions import check_editable, check_revision, verified
from servicekit.auth.tokens import Actor
from servicekit.errors import conflict, denied, invalid, not_ready
from servicekit.i18n.translator import Translator
from servicekit.types.markets import MARKETS


def confirm(case: Case, request: ConfirmApplication, actor: Actor, now: datetime) -> Case:
    if actor is not Actor.CUSTOMER:
        raise denied("CUSTOMER_ONLY", "Only the customer can confirm an application.")
    check_editable(case)
    check_revision(case, request.revision)
    _check_complete(case, now)
    evaluation, product = case.sale.evaluation, request.evidence.product
    if (product.code, product.version) != (evaluation.product_code, evaluation.product_version):
        raise invalid("evidence.product", "Is not the version that was accepted.")
    case = case.with_application(
        status=ApplicationStatus.CONFIRMED,
        confirm_time=now,
        locale=request.locale,
        confirmation_wording=request.confirmation_wording,
        disclosures=tuple(
            _as_shown(d, request, MARKETS[case.market].translator(request.locale))
            for d in evaluation.disclosures
            if d.id in request.shown_disclosures
        ),
    )
    if not evaluation.referred or case.application.unacknowledged(evaluation):
        return case
    content = approval_content.of_referral(case, product)
    if approvals.status_of(case, content) in {ApprovalStatus.PENDING, ApprovalStatus.APPROVED}:
        return case
    asked = approvals.ask(
        case, ApprovalKind.REFERRAL, case.application.application_id, content, now
    )
    return approvals.answering(asked, case.approval, request.customer_note)


def unconfirm(case: Case) -> Case:
    """Takes back the customer's confirmation, and calls off any pending approval."""
    case = approvals.call_off(case)
    if case.application.status is not ApplicationStatus.CONFIRMED:
        return case
    return case.with_application(
        status=ApplicationStatus.DRAFT,
        confirm_time=None,
        locale=None,
        confirmation_wording=None,
        disclosures=(),
    )


def start(case: Case, evidence: Evidence | None, now: datetime) -> Case:
    if is_in_doubt(case):
        return case  # It was in order when it was first sent.
    check_editable(case)
    _check_complete(case, now)
    if case.application.status is not ApplicationStatus.CONFIRMED or evidence is None:
        raise not_ready("NOT_CONFIRMED", "The customer has not confirmed this application.")
    if missing := case.application.unacknowledged(case.sale.evaluation):
        message = f"The customer was not shown, or did not acknowledge: {', '.join(missing)}."
        raise not_ready("DISCLOSURE_NOT_ACKNOWLEDGED", message)
    if case.sale.evaluation.referred:
        content = approval_content.of_referral(case, evidence.product)
        if approvals.status_of(case, content) is not ApprovalStatus.APPROVED:
            raise not_ready("NOT_APPROVED", "No manager has approved this application as it is.")
    return case.with_application(status=ApplicationStatus.SUBMITTING)


def is_in_doubt(case: Case) -> bool:
    return case.application.status is ApplicationStatus.SUBMITTING


def abandon(case: Case) -> Case:
    """Ends the doubt when the contract system is known not to have the application."""
    if not is_in_doubt(case):
        return case
    return case.with_application(status=ApplicationStatus.CONFIRMED)


def finish(case: Case, sent: Case, submission_ref: str, now: datetime) -> Case:
    """Marks the case submitted. Refuses if it was changed while the reply was on its way."""
    if case.application.submission_ref:
        return case
    if abandon(case) != abandon(sent).but(revision=case.revision):
        message = f"The contract system took this application as it once was, as {submission_ref}."
        raise conflict("TAKEN_LATE", message)
    return case.but(status=CaseStatus.SUBMITTED).with_application(
        status=ApplicationStatus.SUBMITTED,
        submission_ref=submission_ref,
        submit_time=now,
        carrier=case.carrier,
    )


def recover(case: Case, carrier: str, submission_ref: str, submit_time: datetime | None) -> Case:
    """Records a sale that the contract system holds, whose terms were lost in a restore.

    What the case says may not be what was sold, so none of it is kept as the sale's.
    """
    if case.application.submission_ref:
        return case
    application = Application(
        application_id=case.application.application_id,
        status=ApplicationStatus.SUBMITTED,
        submission_ref=submission_ref,
        submit_time=submit_time,
        carrier=carrier,
    )
    case = approvals.call_off(case)
    return case.but(status=CaseStatus.SUBMITTED, application=application, recommendations=())


def _as_shown(
    disclosure: Disclosure, request: ConfirmApplication, t: Translator
) -> ShownDisclosure:
    return ShownDisclosure(
        id=disclosure.id,
        version=disclosure.version,
        wording=t.pick(disclosure.text),
        field_wording=t.pick(disclosure.label) if disclosure.field else None,
        acknowledged=not disclosure.field or disclosure.field in request.acknowledged_fields,
    )


def _check_complete(case: Case, now: datetime) -> None:
    market = MARKETS[case.market]
    if not market.is_adult(verified(case).date_of_birth, market.day_of(now)):
        raise not_ready("UNDER_AGE", f"The applicant must be {market.adult_age} or older.")
    if case.chosen is None:
        raise not_ready("NOT_ACCEPTED", "No offer has been accepted.")
    if not progress.offers_current(case, now):
        raise not_ready("QUOTE_EXPIRED", "The quote has expired.")
    unfinished = answers.missing(case) or progress.inexact_needs(case)
    if unfinished or case.application.reopened or not progress.parties_complete(case):
        raise not_ready("APPLICATION_INCOMPLETE", "The application is not complete.")
