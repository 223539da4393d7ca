"""Canonical JSON, so that a hash or a signature does not depend on layout.

It matches RFC 8785 for what is written here: ASCII keys, and no numbers but small integers.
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
