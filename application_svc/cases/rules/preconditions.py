"""What must hold before a case may change."""

from application_svc.cases.model.case import ApplicationStatus, Case, CaseStatus
from application_svc.cases.model.parties import Applicant
from servicekit.errors import ServiceError, conflict, not_ready


def check_editable(case: Case) -> None:
    if case.status is not CaseStatus.OPEN:
        raise not_ready("CASE_CLOSED", f"The case is {case.status}.")
    if case.application.status is ApplicationStatus.SUBMITTING:
        message = "The contract system may have this application. Submit it again to find out."
        raise not_ready("SUBMISSION_IN_DOUBT", message)


def check_revision(case: Case, revision: int) -> None:
    if revision != case.revision:
        raise case_changed()


def case_changed() -> ServiceError:
    return conflict("CASE_CHANGED", "The case has changed since it was read.")


def verified(case: Case) -> Applicant:
    if case.applicant is None:
        raise not_ready("NOT_VERIFIED", "The customer is not verified.")
    return case.applicant
