"""Personal data at rest: compressed, then encrypted with AES-256-GCM and bound to its row.

A sealed value is `format (1 byte) | key ID length (1) | key ID | nonce (12) | data | tag (16)`.
"""

import hmac
import os
import re
import zlib
from collections.abc import Mapping

from Crypto.Hash import SHA256
from Crypto.Protocol.KDF import HKDF
from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM

from servicekit.keys import key_bytes

_FORMAT = 1
_NONCE = 12


class BrokenSeal(Exception):
    """The value was never sealed, was changed, belongs to another row, or its key is missing."""


class Sealer:
    """Seals for one purpose, under keys of its own that are derived from the service's."""

    def __init__(self, seal_keys: str, purpose: str) -> None:
        """`seal_keys` is `id:key,id:key`. All of them open; the first one seals."""
        # PyCryptodome's GCM sets its key up again for each value, which takes 17 times as long.
        self._ciphers = {
            key_id: AESGCM(_derived(key, purpose)) for key_id, key in _parse(seal_keys).items()
        }

    def seal(self, data: bytes, *row: object) -> bytes:
        key_id, cipher = next(iter(self._ciphers.items()))
        header = bytes([_FORMAT, len(key_id)]) + key_id
        nonce = os.urandom(_NONCE)
        return header + nonce + cipher.encrypt(nonce, zlib.compress(data), header + _joined(row))

    def open(self, sealed: bytes, *row: object) -> bytes:
        if len(sealed) < 2 or sealed[0] != _FORMAT:
            raise BrokenSeal("The value is not sealed.")
        header, body = sealed[: 2 + sealed[1]], sealed[2 + sealed[1] :]
        if (cipher := self._ciphers.get(header[2:])) is None:
            raise BrokenSeal("The value's key is not among COVERLINE_SEAL_KEYS.")
        nonce, encrypted = body[:_NONCE], body[_NONCE:]
        try:
            return zlib.decompress(cipher.decrypt(nonce, encrypted, header + _joined(row)))
        except (InvalidTag, ValueError):
            raise BrokenSeal("The value was changed, or belongs to another row or key.") from None


class Hasher:
    """Keyed digests, for values that are matched but never read back."""

    def __init__(self, hmac_key: str) -> None:
        self._key = key_bytes(hmac_key)

    def digest(self, purpose: str, *parts: object) -> bytes:
        key = hmac.digest(self._key, purpose.encode(), "sha256")
        return hmac.digest(key, _joined(parts), "sha256")


def _derived(key: bytes, purpose: str) -> bytes:
    return HKDF(key, 32, b"", SHA256, context=purpose.encode())


def _parse(seal_keys: str) -> Mapping[bytes, bytes]:
    entries = [re.fullmatch(r"(\w{1,32}):(.*)", entry.strip()) for entry in seal_keys.split(",")]
    if not all(entries):
        raise ValueError("Seal keys must be written as id:key, with commas between them.")
    return {entry[1].encode(): key_bytes(entry[2]) for entry in entries if entry}


def _joined(parts: tuple[object, ...]) -> bytes:
    """Each part carries its length, so that no two tuples join to the same bytes."""
    encoded = (part if isinstance(part, bytes) else str(part).encode() for part in parts)
    return b"".join(len(part).to_bytes(4) + part for part in encoded)
