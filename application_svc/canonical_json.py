"""One way to write a JSON value, so that a hash or a signature is of the value and not its layout.

For what is written here (ASCII keys, and no numbers but small integers) it is RFC 8785's.
"""

import hashlib
import json

from servicekit.types.record import Record


def canonical(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"), sort_keys=True).encode()


def content_hash(content: Record) -> str:
    """Fields that hold their defaults are left out, so a field added later changes no hash."""
    written = content.model_dump(mode="json", exclude_defaults=True)
    return hashlib.sha256(canonical(written)).hexdigest()
