"""Personal data at rest: compressed, then encrypted with AES-256-GCM and bound to its row.

A sealed value is `format (1 byte) | key ID | purpose | row digest (16) | nonce (12) | data | tag`,
with a byte for the length of each name. All that precedes the nonce is authenticated, so a value
can be put under another key with no knowledge of its table, and still opens only where it did.
"""

import hashlib
import hmac
import os
import re
import zlib
from functools import cache, lru_cache

from Crypto.Hash import SHA256
from Crypto.Protocol.KDF import HKDF
from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM

from servicekit.crypto.keys import key_bytes

_FORMAT = b"\x01"
_ROW = 16
_NONCE = 12


class BrokenSeal(Exception):
    """The value was never sealed, was changed, belongs to another row, or its key is missing."""


class SealKeys:
    """One service's keys, written as `id:key,id:key`. All of them open; the first one seals."""

    def __init__(self, seal_keys: str) -> None:
        self._keys = _parse(seal_keys)
        self.current = next(iter(self._keys))
        # How every value starts that is under the current key.
        self.prefix = _FORMAT + _named(self.current)
        self._cipher = lru_cache(maxsize=64)(self._new_cipher)

    def fingerprints(self) -> dict[str, bytes]:
        """A digest of each key, by its ID. It identifies the key without revealing it."""
        return {name: _derived(key, f"fingerprint {name}") for name, key in self._keys.items()}

    def encrypt(self, purpose: str, row: bytes, data: bytes) -> bytes:
        header, nonce = self.prefix + _named(purpose) + row, os.urandom(_NONCE)
        return header + nonce + self._cipher(self.current, purpose).encrypt(nonce, data, header)

    def decrypt(self, sealed: bytes) -> tuple[str, bytes, bytes]:
        """Returns the purpose, the row digest and the data."""
        if not sealed.startswith(_FORMAT):
            raise BrokenSeal("The value is not sealed.")
        key_id, at = _name_at(sealed, len(_FORMAT))
        purpose, at = _name_at(sealed, at)
        if key_id not in self._keys:
            raise BrokenSeal("The value's key is not among COVERLINE_SEAL_KEYS.")
        header, body = sealed[: at + _ROW], sealed[at + _ROW :]
        try:
            data = self._cipher(key_id, purpose).decrypt(body[:_NONCE], body[_NONCE:], header)
        except (InvalidTag, ValueError):
            raise BrokenSeal("The value was changed, or its key was.") from None
        return purpose, header[at:], data

    def reseal(self, sealed: bytes) -> bytes:
        return self.encrypt(*self.decrypt(sealed))

    def _new_cipher(self, key_id: str, purpose: str) -> AESGCM:
        # PyCryptodome's GCM sets its key up again for each value, which takes 17 times as long.
        return AESGCM(_derived(self._keys[key_id], purpose))


class Sealer:
    """Seals for one purpose, under keys of its own that are derived from the service's."""

    def __init__(self, seal_keys: str, purpose: str) -> None:
        self._keys = SealKeys(seal_keys)
        self._purpose = purpose

    def seal(self, data: bytes, *row: object) -> bytes:
        # Clearing a window larger than the data would be most of the work on a short value.
        window_bits = min(max(len(data).bit_length() + 1, 9), zlib.MAX_WBITS)
        compressed = zlib.compress(data, wbits=window_bits)
        return self._keys.encrypt(self._purpose, _row_digest(row), compressed)

    def open(self, sealed: bytes, *row: object) -> bytes:
        purpose, row_digest, data = self._keys.decrypt(sealed)
        if purpose != self._purpose or row_digest != _row_digest(row):
            raise BrokenSeal("The value belongs to another row.")
        return zlib.decompress(data)


class Hasher:
    """Keyed digests, for values that are matched but never read back."""

    def __init__(self, hmac_key: str) -> None:
        key = key_bytes(hmac_key)
        # Copied for each digest, since OpenSSL is slow to set one up.
        self._keyed = cache(
            lambda purpose: hmac.new(hmac.digest(key, purpose.encode(), "sha256"), None, "sha256")
        )

    def digest(self, purpose: str, *parts: object) -> bytes:
        mac = self._keyed(purpose).copy()
        mac.update(_joined(parts))
        return mac.digest()


def _derived(key: bytes, purpose: str) -> bytes:
    return HKDF(key, 32, b"", SHA256, context=purpose.encode())


def _parse(seal_keys: str) -> dict[str, bytes]:
    keys: dict[str, bytes] = {}
    for written in seal_keys.split(","):
        if not (entry := re.fullmatch(r"(\w{1,32}):(.*)", written.strip(), re.ASCII)):
            raise ValueError("Seal keys must be written as id:key, with commas between them.")
        if entry[1] in keys:
            raise ValueError(f"Two keys have the ID {entry[1]}.")
        keys[entry[1]] = key_bytes(entry[2])
    return keys


def _named(name: str) -> bytes:
    return bytes([len(name)]) + name.encode("ascii")


def _name_at(sealed: bytes, at: int) -> tuple[str, int]:
    end = at + 1 + int.from_bytes(sealed[at : at + 1])
    return sealed[at + 1 : end].decode("latin-1"), end


def _row_digest(row: tuple[object, ...]) -> bytes:
    return hashlib.sha256(_joined(row)).digest()[:_ROW]


def _joined(parts: tuple[object, ...]) -> bytes:
    """Each part carries its length, so that no two tuples join to the same bytes."""
    encoded = [part if isinstance(part, bytes) else str(part).encode() for part in parts]
    return b"".join([len(part).to_bytes(4) + part for part in encoded])
