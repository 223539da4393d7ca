"""Bytes that a page carries to the next step in hidden fields, since the gateway keeps nothing."""

import base64
from collections.abc import Mapping

_PIECE = 900_000  # A form's field can hold a megabyte.


def fields_carrying(name: str, content: bytes) -> dict[str, str]:
    packed = base64.b64encode(content).decode()
    return {f"{name}.{n}": packed[n : n + _PIECE] for n in range(0, len(packed), _PIECE)}


def carried_in(posted: Mapping[str, str], name: str) -> bytes:
    """Empty if there are none. Raises ValueError if they are damaged."""
    pieces = (piece for field, piece in posted.items() if field.startswith(f"{name}."))
    return base64.b64decode("".join(pieces))
