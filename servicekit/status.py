"""A refusal as a gRPC status with `google.rpc` details, and back."""

from datetime import timedelta

import grpc
from google.rpc import error_details_pb2 as details
from google.rpc import status_pb2

from servicekit.errors import Code, Refusal, Violation

_TRAILER = "grpc-status-details-bin"


def trailer_of(refusal: Refusal) -> tuple[str, bytes]:
    return _TRAILER, serialized(refusal)


def serialized(refusal: Refusal | None) -> bytes:
    """As a `google.rpc.Status`. No refusal is OK."""
    if refusal is None:
        return b""
    status = status_pb2.Status(code=refusal.code, message=refusal.message)
    status.details.add().Pack(details.ErrorInfo(reason=refusal.reason, domain="coverline"))
    if refusal.violations:
        violations = [violation._asdict() for violation in refusal.violations]
        status.details.add().Pack(details.BadRequest(field_violations=violations))
    if refusal.retry_after is not None:
        delay = timedelta(seconds=refusal.retry_after)
        status.details.add().Pack(details.RetryInfo(retry_delay=delay))
    return bytes(status.SerializeToString())


def refusal_of(error: grpc.aio.AioRpcError) -> Refusal:
    code = Code[error.code().name]
    trailer = error.trailing_metadata().get(_TRAILER)
    if isinstance(trailer, bytes) and (refusal := parsed_refusal(trailer)):
        return refusal
    # gRPC's own words would tell a browser about internal addresses.
    return Refusal(code, code.name, "A service did not answer. Try again in a moment.")


def parsed_refusal(sent: bytes) -> Refusal | None:
    status = status_pb2.Status.FromString(sent)
    if not status.code:
        return None
    info, bad, retry = details.ErrorInfo(), details.BadRequest(), details.RetryInfo()
    for detail in status.details:
        for known in (info, bad, retry):
            detail.Unpack(known)
    violations = (Violation(v.field, v.description) for v in bad.field_violations)
    retry_after = retry.retry_delay.seconds if retry.HasField("retry_delay") else None
    return Refusal(Code(status.code), info.reason, status.message, violations, retry_after)
