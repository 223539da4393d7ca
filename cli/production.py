"""What a process refuses to start with when COVERLINE_ENVIRONMENT is production."""

import re
from collections.abc import Iterator
from typing import Any, Literal

from pydantic import BaseModel, SecretStr

from cli.failure import Failure
from cli.keys.key_set import DEVELOPMENT_MARK
from cli.services import variable
from cli.settings import load
from cli.stack.wiring import SANDBOX_CREDENTIALS
from servicekit.settings import Settings, TlsSettings

_KEY = re.compile("[0-9a-f]{64}")
# Of 32 random bytes, fewer than this many differ less than once in 10^14 keys.
_FEWEST_DIFFERENT_BYTES = 17


class Deployment(Settings):
    environment: Literal["development", "production"] = "development"
    tls_by_mesh: bool = False  # A service mesh encrypts gRPC and knows the callers.


def in_production() -> bool:
    return load(Deployment).environment == "production"


def check_for_production(settings: Settings) -> None:
    deployment = load(Deployment)
    if deployment.environment == "production" and (faults := list(_faults(settings, deployment))):
        raise Failure("\n".join(faults))


def _faults(settings: Settings, deployment: Deployment) -> Iterator[str]:
    if isinstance(settings, TlsSettings) and not (settings.tls_dir or deployment.tls_by_mesh):
        yield "COVERLINE_TLS_DIR must be set in production, or else COVERLINE_TLS_BY_MESH=true."
    for name, value in settings:
        if value and (fault := _fault(name, value)):
            yield f"{variable(name)} {fault}"


def _fault(name: str, value: Any) -> str | None:
    if isinstance(value, dict):  # Outside systems by name, each with settings of its own.
        systems = ((key, each) for key, each in value.items() if isinstance(each, BaseModel))
        faults = (
            f"({key}, {part}) {fault}"
            for key, system in systems
            for part, given in system
            if given and (fault := _fault(f"{name}_{part}", given))
        )
        return next(faults, None)
    if name == "sandbox_url":
        return "must not be set in production."
    # The sandbox speaks only plain HTTP and SMTP, which nothing real may be reached by.
    if name.endswith("_url") and isinstance(value, str) and value.startswith("http:"):
        return "must be an https:// address in production."
    if name == "webhook_origins" and any(origin.scheme == "http" for origin in value):
        return "must all be https:// addresses in production."
    if name == "smtp_security" and value == "none":
        return "must be starttls or tls in production."
    return _secret_fault(value.get_secret_value()) if isinstance(value, SecretStr) else None


def _secret_fault(secret: str) -> str | None:
    if secret in SANDBOX_CREDENTIALS:
        return "is the sandbox's, and must not be used in production."
    for key in _KEY.findall(secret.lower()):
        if key.startswith(DEVELOPMENT_MARK):
            return "holds a development key, from `coverline up`. Use `coverline keys generate`."
        if len(set(bytes.fromhex(key))) < _FEWEST_DIFFERENT_BYTES:
            return "holds a key that is not random. Use `coverline keys generate`."
    return None
