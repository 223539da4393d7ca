"""Ed25519 over a document's canonical form. The signature covers all but its own value."""

import hashlib
import json
import re
from typing import Any

from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey

from application_svc.canonical_json import canonical
from application_svc.sale_file.document import SaleFile, SignedFile, laid_out


class NotGenuine(Exception):
    """Its message says why, for whoever is checking the file."""


def key_id(key: Ed25519PublicKey) -> str:
    return hashlib.sha256(key.public_bytes_raw()).hexdigest()[:16]


def sign(file: SaleFile, key: Ed25519PrivateKey) -> SignedFile:
    signer = {"algorithm": "Ed25519", "key_id": key_id(key.public_key())}
    document = file.model_dump(mode="json") | {"signature": signer}
    signature = key.sign(canonical(document)).hex()
    document["signature"] = signer | {"value": signature}
    return SignedFile(
        case_id=file.case_id,
        version=file.version,
        sign_time=file.sign_time,
        signature=signature,
        document=laid_out(document),
    )


def parse(saved: bytes) -> object:
    """Raises ValueError if it is not JSON."""
    return json.loads(saved, object_pairs_hook=_without_duplicates)


def check_signature(document: object, key: Ed25519PublicKey) -> None:
    match document:
        case {"signature": {"value": str(value), **signer}, **content}:
            signed = content | {"signature": signer}
        case _:
            raise NotGenuine("It has no signature.")
    # `fromhex` would take capitals and spaces too, and so overlook a change.
    if not re.fullmatch("[0-9a-f]{128}", value):
        raise NotGenuine("Its signature has been changed.")
    try:
        key.verify(bytes.fromhex(value), canonical(signed))
    except (InvalidSignature, UnicodeEncodeError):
        if signer.get("key_id") != key_id(key):
            raise NotGenuine(f"It was not signed with this key ({key_id(key)}).") from None
        raise NotGenuine("It has been changed since it was signed.") from None


def _without_duplicates(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Refuses a repeated key: a person would read the first value, and a parser the last."""
    members = dict(pairs)
    if len(members) < len(pairs):
        raise NotGenuine("It has been changed: one of its objects has the same name twice.")
    return members
