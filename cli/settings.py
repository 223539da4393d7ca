"""Settings from the environment, with every fault reported by the name of its variable."""

import os
from collections.abc import Callable, Iterator
from difflib import get_close_matches
from typing import TypeVar

from pydantic import SecretStr, ValidationError

from cli.failure import Failure
from cli.services import variable
from servicekit.crypto.keys import key_bytes, key_list
from servicekit.crypto.sealing import SealKeys
from servicekit.settings import Settings

Kind = TypeVar("Kind", bound=Settings)


def load(kind: type[Kind]) -> Kind:
    try:
        settings = kind()
    except ValidationError as error:
        faults = [
            variable(str(fault["loc"][0]))
            + (" is not set." if fault["type"] == "missing" else f": {fault['msg']}.")
            for fault in error.errors()
        ]
    else:
        faults = list(_malformed(settings))
    if faults:
        raise Failure("\n".join(faults))
    return settings


def _starts_with(*schemes: str) -> Callable[[str], None]:
    def check(url: str) -> None:
        if not url.startswith(schemes):
            raise ValueError(f"Must start with {' or '.join(schemes)}.")

    return check


def _fits_a_header(token: str) -> None:
    if not (token.isascii() and token.isprintable()):
        raise ValueError("Must be one line of ASCII.")


# By the end of a setting's name. The first that fits applies.
_FORMATS: dict[str, Callable[[str], object]] = {
    "public_key": key_list,
    "gateway_key": key_bytes,
    "gateway_key_digest": key_list,
    "signing_key": key_bytes,
    "hmac_key": key_bytes,
    "seal_keys": SealKeys,
    "database_url": _starts_with("postgresql://", "postgres://"),
    "redis_url": _starts_with("redis://", "rediss://", "unix://"),
    "_token": _fits_a_header,
    "_url": _starts_with("https://", "http://"),
}


def _malformed(settings: Settings) -> Iterator[str]:
    for name, value in settings:
        check = next((check for ending, check in _FORMATS.items() if name.endswith(ending)), None)
        if check is None or value is None:
            continue
        try:
            check(value.get_secret_value() if isinstance(value, SecretStr) else value)
        except ValueError as error:
            yield f"{variable(name)}: {error}"


def misspelt(kind: type[Settings]) -> Iterator[str]:
    """Reports variables that nearly match a setting. Others may belong to another command."""
    prefix = variable("")
    given = {name.removeprefix(prefix).lower() for name in os.environ if name.startswith(prefix)}
    for name in sorted(given - kind.model_fields.keys()):
        for meant in get_close_matches(name, kind.model_fields, n=1, cutoff=0.88):
            yield f"{variable(name)} is ignored. Did you mean {variable(meant)}?"
