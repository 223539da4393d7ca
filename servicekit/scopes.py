"""The areas that an API key can be kept to, and which gRPC services lie in each."""

from enum import StrEnum


class Scope(StrEnum):
    SESSIONS = "SESSIONS"
    APPLICATIONS = "APPLICATIONS"
    CATALOG = "CATALOG"
    MODELS = "MODELS"
    AUDIT = "AUDIT"


# The scopes that open a service, by its name or else its package's. A service that is in neither
# way here, such as the one that makes keys, is closed to every scoped key.
_OPENED_BY = {
    "coverline.application.v1": {Scope.APPLICATIONS},
    "coverline.catalog.v1": {Scope.CATALOG},
    "coverline.common.v1.AuditService": {Scope.AUDIT},
    "coverline.identity.v1.AccessService": set(Scope),
    "coverline.identity.v1.AccountService": set(Scope),
    "coverline.identity.v1.IdentityService": {Scope.SESSIONS},
    "coverline.orchestrator.v1": {Scope.SESSIONS},
    "coverline.orchestrator.v1.ModelService": {Scope.MODELS},
}


def reaches(scopes: frozenset[Scope], service: str) -> bool:
    """Whether a caller with these scopes may use the service. No scopes means no limit."""
    package = service.rpartition(".")[0]
    return not scopes or not scopes.isdisjoint(_OPENED_BY.get(service, _OPENED_BY.get(package, ())))
