"""Keys as they appear in settings: 32 bytes, in hexadecimal."""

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
