"""The areas that an API key can be kept to, and which gRPC methods lie in each."""

from enum import StrEnum


class Scope(StrEnum):
    SESSIONS = "SESSIONS"
    APPLICATIONS = "APPLICATIONS"
    CATALOG = "CATALOG"
    MODELS = "MODELS"
    AUDIT = "AUDIT"


# The scopes that open a method, by its own name, or else its service's, or else its package's.
# What is not here, such as the service that makes keys, is closed to every scoped key.
_OPENED_BY = {
    "coverline.application.v1": {Scope.APPLICATIONS},
    "coverline.catalog.v1": {Scope.CATALOG},
    "coverline.common.v1.AuditService": {Scope.AUDIT},
    "coverline.identity.v1.AccessService": set(Scope),
    "coverline.identity.v1.AccountService": set(Scope),
    "coverline.identity.v1.IdentityService": {Scope.SESSIONS},
    "coverline.orchestrator.v1": {Scope.SESSIONS},
    "coverline.orchestrator.v1.DeskService.DecideApproval": {Scope.APPLICATIONS},
    "coverline.orchestrator.v1.ModelService": {Scope.MODELS},
}


def reaches(scopes: frozenset[Scope], method: str) -> bool:
    """Whether a caller with these scopes may call the method. No scopes means no limit."""
    name = method
    while name and name not in _OPENED_BY:
        name = name.rpartition(".")[0]
    return not scopes or not scopes.isdisjoint(_OPENED_BY.get(name, ()))
