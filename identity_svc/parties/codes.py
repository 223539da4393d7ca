"""Six-digit codes. They are derived, so a repeat texts the same one and none is stored."""

from datetime import datetime
from uuid import UUID

from identity_svc.parties.rules import CODE_LIFETIME
from servicekit.crypto.sealing import Hasher


def of_challenge(hasher: Hasher, challenge_id: UUID) -> str:
    """The code that verifies a party."""
    return _six_digits(hasher.digest("code", challenge_id))


def of_link(hasher: Hasher, party_id: UUID, phone: str | None, now: datetime) -> list[str]:
    """The codes that open a party's mailed links: this period's, and the last one's."""
    period = int(now.timestamp() / CODE_LIFETIME.total_seconds())
    periods = period, period - 1
    return [_six_digits(hasher.digest("link-code", party_id, phone, each)) for each in periods]


def _six_digits(digest: bytes) -> str:
    return f"{int.from_bytes(digest) % 1_000_000:06}"
