"""Time-based codes, as every authenticator app makes them: six digits, SHA-1, 30 seconds."""

import hmac
import unicodedata
from datetime import datetime

from cryptography.hazmat.primitives.hashes import SHA1
from cryptography.hazmat.primitives.twofactor.totp import TOTP

KEY_BYTES = 20
_STEP_SECONDS = 30


def as_typed(code: str) -> str:
    """Without the spaces and dashes that apps and printed lists show."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", code))).lower()


def step_of(key: bytes, code: str, now: datetime) -> int | None:
    """The step whose code this is. One either side counts, for slow hands and fast clocks."""
    current = int(now.timestamp()) // _STEP_SECONDS
    for step in current + 1, current, current - 1:
        if hmac.compare_digest(_totp(key).generate(step * _STEP_SECONDS), code.encode()):
            return step
    return None


def uri_of(key: bytes, account: str, issuer: str) -> str:
    # Apps read a colon as the end of the issuer.
    return _totp(key).get_provisioning_uri(account, issuer.replace(":", " "))


def _totp(key: bytes) -> TOTP:
    return TOTP(key, 6, SHA1(), _STEP_SECONDS)  # In an HMAC, where it is sound.
