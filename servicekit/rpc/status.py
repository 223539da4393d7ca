"""Converts a `ServiceError` to a gRPC status with `google.rpc` details, and back."""

from datetime import timedelta

import grpc
from google.rpc import error_details_pb2 as details
from google.rpc import status_pb2

from servicekit.errors import Code, ServiceError, Violation

# A header that says a stream was let in, since its first message may be a long time coming.
ADMITTED = "x-admitted"
_TRAILER = "grpc-status-details-bin"


def trailer_of(error: ServiceError) -> tuple[str, bytes]:
    status = status_pb2.Status(code=error.code, message=error.message)
    status.details.add().Pack(details.ErrorInfo(reason=error.reason, domain="coverline"))
    if error.violations:
        violations = [violation._asdict() for violation in error.violations]
        status.details.add().Pack(details.BadRequest(field_violations=violations))
    if error.retry_after is not None:
        delay = timedelta(seconds=error.retry_after)
        status.details.add().Pack(details.RetryInfo(retry_delay=delay))
    return _TRAILER, status.SerializeToString()


def error_of(error: grpc.aio.AioRpcError) -> ServiceError:
    code = Code[error.code().name]
    trailer = error.trailing_metadata().get(_TRAILER)
    if not isinstance(trailer, bytes):
        # gRPC's own message would reveal internal addresses to a browser.
        return ServiceError(code, code.name, "A service did not answer. Try again in a moment.")
    status = status_pb2.Status.FromString(trailer)
    info, bad, retry = details.ErrorInfo(), details.BadRequest(), details.RetryInfo()
    for detail in status.details:
        for known in (info, bad, retry):
            detail.Unpack(known)
    violations = (Violation(v.field, v.description) for v in bad.field_violations)
    retry_after = retry.retry_delay.seconds if retry.HasField("retry_delay") else None
    return ServiceError(code, info.reason, status.message, violations, retry_after)
