"""`ServiceError`, which crosses service boundaries, and `Misconfigured`, which stops a start."""

from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

_BUSY_SECONDS = 2


class Code(IntEnum):
    """gRPC's status codes, so that pure rules can refuse without importing gRPC."""

    CANCELLED = 1
    UNKNOWN = 2
    INVALID_ARGUMENT = 3
    DEADLINE_EXCEEDED = 4
    NOT_FOUND = 5
    ALREADY_EXISTS = 6
    PERMISSION_DENIED = 7
    RESOURCE_EXHAUSTED = 8
    FAILED_PRECONDITION = 9
    ABORTED = 10
    OUT_OF_RANGE = 11
    UNIMPLEMENTED = 12
    INTERNAL = 13
    UNAVAILABLE = 14
    DATA_LOSS = 15
    UNAUTHENTICATED = 16


class Violation(NamedTuple):
    field: str
    description: str


class ServiceError(Exception):
    """A call that failed. Its message reaches the caller, so it must hold no personal data."""

    def __init__(
        self,
        code: Code,
        reason: str,
        message: str,
        violations: Iterable[Violation] = (),
        retry_after: int | None = None,
    ) -> None:
        super().__init__(message)
        self.code = code
        self.reason = reason
        self.message = message
        self.violations = tuple(violations)
        self.retry_after = retry_after

    @property
    def transient(self) -> bool:
        """Whether the very same call may succeed a moment later."""
        # A server that is shutting down cancels the calls that it has not started.
        return self.code in {Code.UNAVAILABLE, Code.DEADLINE_EXCEEDED, Code.CANCELLED}


def invalid(field: str, description: str) -> ServiceError:
    return invalid_fields([Violation(field, description)])


def invalid_fields(violations: Iterable[Violation]) -> ServiceError:
    # The status travels in a trailer, and gRPC drops trailers over 8 kB.
    first = [Violation(field[:80], why[:200]) for field, why in violations][:8]
    message = f"{first[0].field}: {first[0].description}"
    return ServiceError(Code.INVALID_ARGUMENT, "INVALID_FIELD", message, first)


def not_found(what: str) -> ServiceError:
    return ServiceError(Code.NOT_FOUND, "NOT_FOUND", f"There is no such {what}.")


def unauthenticated(reason: str, message: str) -> ServiceError:
    return ServiceError(Code.UNAUTHENTICATED, reason, message)


def denied(reason: str, message: str) -> ServiceError:
    return ServiceError(Code.PERMISSION_DENIED, reason, message)


def not_ready(reason: str, message: str) -> ServiceError:
    return ServiceError(Code.FAILED_PRECONDITION, reason, message)


def conflict(reason: str, message: str) -> ServiceError:
    return ServiceError(Code.ABORTED, reason, message)


def reused_request_id() -> ServiceError:
    message = "That request ID or idempotency key was already used for a different request."
    return ServiceError(Code.ALREADY_EXISTS, "REQUEST_ID_REUSED", message)


def too_many(reason: str, what: str, retry_after: int) -> ServiceError:
    message = f"Too many {what}. Try again in {retry_after} seconds."
    return ServiceError(Code.RESOURCE_EXHAUSTED, reason, message, retry_after=retry_after)


def unavailable(reason: str, message: str) -> ServiceError:
    return ServiceError(Code.UNAVAILABLE, reason, message)


def overloaded() -> ServiceError:
    message = f"The service is busy, and did nothing. Try again in {_BUSY_SECONDS} seconds."
    return ServiceError(Code.UNAVAILABLE, "OVERLOADED", message, retry_after=_BUSY_SECONDS)


class Misconfigured(Exception):
    """The operator asked for something that cannot be started. The message says what to do."""
