"""The processes that make up Coverline."""

from enum import StrEnum
from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from servicekit.settings import ServerSettings


class Service(StrEnum):
    GATEWAY = "gateway"
    ORCHESTRATOR = "orchestrator"
    IDENTITY = "identity"
    CATALOG = "catalog"
    APPLICATION = "application"
    SANDBOX = "sandbox"


# Each of these speaks gRPC and has a database role of its own.
BACKENDS = (Service.ORCHESTRATOR, Service.IDENTITY, Service.CATALOG, Service.APPLICATION)
_DOMAINS = (Service.IDENTITY, Service.CATALOG, Service.APPLICATION)


def module_of(service: Service, name: str) -> ModuleType:
    """Imports one of a service's modules, so that a command loads only the code that it runs."""
    package = f"{service}_svc" if service in _DOMAINS else service
    return import_module(f"{package}.{name}")


def settings_of(service: Service) -> "type[ServerSettings]":
    kind: type[ServerSettings] = getattr(
        module_of(service, "settings"), f"{service.title()}Settings"
    )
    return kind


def variable(setting: str) -> str:
    return f"COVERLINE_{setting.upper()}"
