"""The carrier's last word on an application: as it is sent, or at any time afterwards."""

from datetime import datetime

from application_svc.cases.model.case import ApplicationStatus, Case, CaseStatus
from application_svc.cases.model.outcomes import CarrierOutcome, OutcomeStatus, ReportedOutcome
from application_svc.cases.rules import submission, withdrawals
from servicekit.errors import conflict, invalid, unavailable

_OF_A_POLICY = "policy_number", "payment_url"


def was_sent_to(case: Case, carrier: str) -> bool:
    is_answered = case.application.submission_ref or case.application.outcome
    return case.carrier == carrier and bool(is_answered or submission.is_in_doubt(case))


def record(case: Case, reported: ReportedOutcome, now: datetime) -> Case:
    """There is one outcome. The same again changes nothing."""
    if known := case.application.outcome:
        if known.as_reported != reported.as_reported:
            raise conflict("OTHER_OUTCOME", "This application already has another outcome.")
        return case
    if submission.is_in_doubt(case) or withdrawals.is_cancelling(case):
        raise unavailable("STILL_SENDING", "The carrier's last answer is still awaited. Try again.")
    withdrawals.check_sold(case)
    if reported.status is OutcomeStatus.DECLINED:
        if stray := [name for name in _OF_A_POLICY if getattr(reported, name)]:
            raise invalid(stray[0], "Can be given only for a policy that is issued.")
        case = withdrawals.drop(case)  # There is nothing left to cancel.
    return case.with_application(outcome=CarrierOutcome(**reported.as_reported, report_time=now))


def decline_at_once(case: Case, reason: str | None, now: datetime) -> Case:
    """For an application that the carrier would not even take. There is no sale."""
    if not submission.is_in_doubt(case):
        return case
    outcome = CarrierOutcome(status=OutcomeStatus.DECLINED, reason=reason, report_time=now)
    return case.but(status=CaseStatus.DECLINED).with_application(
        status=ApplicationStatus.REJECTED, carrier=case.carrier, outcome=outcome
    )
