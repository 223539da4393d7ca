"""Settings from the environment, with every fault reported by the name of its variable."""

from collections.abc import Callable, Iterator
from typing import TypeVar

from pydantic import SecretStr, ValidationError

from cli.failure import Failure
from cli.services import variable
from servicekit.keys import key_bytes, key_list
from servicekit.sealing import SealKeys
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


# By the end of a setting's name. The first that fits applies.
_FORMATS: dict[str, Callable[[str], object]] = {
    "public_key": key_list,
    "gateway_key": key_bytes,
    "gateway_key_digest": key_list,
    "signing_key": key_bytes,
    "hmac_key": key_bytes,
    "seal_keys": SealKeys,
    "database_url": _starts_with("postgresql://", "postgres://"),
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
