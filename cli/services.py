"""The processes that make up Coverline."""

from enum import StrEnum


class Service(StrEnum):
    GATEWAY = "gateway"
    ORCHESTRATOR = "orchestrator"
    IDENTITY = "identity"
    CATALOG = "catalog"
    APPLICATION = "application"
    SANDBOX = "sandbox"


# Each of these speaks gRPC and has a database role of its own.
BACKENDS = (Service.ORCHESTRATOR, Service.IDENTITY, Service.CATALOG, Service.APPLICATION)


def variable(setting: str) -> str:
    return f"COVERLINE_{setting.upper()}"
