"""Keys as they appear in settings: 32 bytes, in hexadecimal."""

import hashlib
import secrets

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey


def new_key() -> str:
    """A key for any purpose: sealing, HMAC or signing."""
    return secrets.token_hex(32)


def key_bytes(text: str) -> bytes:
    try:
        key = bytes.fromhex(text)
    except ValueError:
        key = b""
    if len(key) != 32:
        raise ValueError("A key must be 64 hexadecimal digits.")
    return key


def public_key_of(signing_key: str) -> str:
    private = Ed25519PrivateKey.from_private_bytes(key_bytes(signing_key))
    return private.public_key().public_bytes_raw().hex()


def digest_of(key: str) -> str:
    """A key's SHA-256, for a service that must recognise the key without holding it."""
    return hashlib.sha256(key.encode()).hexdigest()


def key_list(text: str) -> list[bytes]:
    return [key_bytes(key) for key in text.split(",")]
