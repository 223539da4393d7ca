"""Any failure as an RFC 9457 problem document. It names fields and causes, and quotes no value."""

from collections.abc import Iterable, Mapping
from http import HTTPStatus
from typing import Any

from fastapi import Response
from fastapi.exceptions import RequestValidationError
from pydantic import Field, ValidationError
from starlette.exceptions import HTTPException

from gateway.schemas.models import Resource
from servicekit.errors import Code, ServiceError, Violation, invalid_fields

MEDIA_TYPE = "application/problem+json"

_STATUSES = {
    Code.INVALID_ARGUMENT: 422,
    Code.OUT_OF_RANGE: 422,
    Code.UNAUTHENTICATED: 401,
    Code.PERMISSION_DENIED: 403,
    Code.NOT_FOUND: 404,
    Code.ABORTED: 409,
    Code.ALREADY_EXISTS: 409,
    Code.FAILED_PRECONDITION: 409,
    Code.RESOURCE_EXHAUSTED: 429,
    Code.UNAVAILABLE: 503,
    Code.DEADLINE_EXCEEDED: 503,
    Code.CANCELLED: 503,
}
_ROUTING = {
    404: ("NOT_FOUND", "There is nothing at this address."),
    405: ("METHOD_NOT_ALLOWED", "This address does not take that method. See the Allow header."),
}


class FieldError(Resource):
    """What is wrong with one field."""

    field: str
    """Its path in the body (`fields.parties.0.date_of_birth`), or a parameter's name."""
    detail: str
    """For a prompt's field, fit to show and in the session's language."""


class Problem(Resource):
    """Why a request was refused (RFC 9457)."""

    type: str = "about:blank"
    title: str
    status: int
    detail: str
    reason: str
    """The cause, for a program to match on: STALE_PROMPT, LINK_EXPIRED, INVALID_FIELD."""
    errors: list[FieldError]
    headers: Mapping[str, str] = Field(exclude=True)

    def response(self) -> Response:
        return Response(self.model_dump_json(), self.status, self.headers, MEDIA_TYPE)


class UnreadableRequest(HTTPException):
    """A request that cannot be read at all, with an HTTP status that gRPC has no code for."""

    def __init__(self, status: int, reason: str, violation: Violation) -> None:
        super().__init__(status, f"{violation.field}: {violation.description}")
        self.reason = reason
        self.violation = violation


def problem_of(error: Exception) -> Problem:
    match error:
        case ServiceError():
            status = _STATUSES.get(error.code, 500)
            headers = {"WWW-Authenticate": "Bearer"} if status == 401 else {}
            if status == 503 or error.retry_after:
                headers["Retry-After"] = str(error.retry_after or 1)
            return _problem(status, error.reason, error.message, error.violations, headers)
        case RequestValidationError():
            return problem_of(validation_error(error))
        case UnreadableRequest():
            return _problem(error.status_code, error.reason, error.detail, [error.violation])
        case HTTPException():
            other = ("MALFORMED_REQUEST", "The request could not be read.")
            reason, detail = _ROUTING.get(error.status_code, other)
            return _problem(error.status_code, reason, detail, headers=error.headers)
        case _:
            return _problem(500, "INTERNAL", "Something went wrong on our side.")


def validation_error(error: RequestValidationError | ValidationError) -> ServiceError:
    """Converts pydantic's errors, leaving out the input values that it attaches."""
    # FastAPI starts each path with where the value came from: body, query or header.
    start = 1 if isinstance(error, RequestValidationError) else 0
    return invalid_fields(_violation(finding, start) for finding in error.errors())


def _violation(finding: Mapping[str, Any], start: int) -> Violation:
    return Violation(".".join(map(str, finding["loc"][start:])) or "body", f"{finding['msg']}.")


def _problem(
    status: int,
    reason: str,
    detail: str,
    violations: Iterable[Violation] = (),
    headers: Mapping[str, str] | None = None,
) -> Problem:
    return Problem(
        title=HTTPStatus(status).phrase,
        status=status,
        detail=detail,
        reason=reason,
        errors=[FieldError(field=field, detail=why) for field, why in violations],
        headers=headers or {},
    )
