"""The protos' comments. Descriptors lose them, so `make stubs` writes them to a file."""

import json
from importlib.resources import files
from typing import Any

_COMMENTS: dict[str, str] = json.loads(files("coverline").joinpath("comments.json").read_bytes())


def comment(owner: Any, member: str | None = None) -> str | None:
    """The comment on a message or an enum, or on one of its fields or values."""
    return _COMMENTS.get(f"{owner.full_name}.{member}" if member else owner.full_name)
