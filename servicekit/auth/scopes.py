"""The scopes that can limit an API key, and which gRPC methods each covers."""

from enum import StrEnum


class Scope(StrEnum):
    SESSIONS = "SESSIONS"
    APPLICATIONS = "APPLICATIONS"
    CATALOG = "CATALOG"
    MODELS = "MODELS"
    AUDIT = "AUDIT"
    LEADS = "LEADS"
    PRIVACY = "PRIVACY"
    EVENTS = "EVENTS"


_SERVICES = {
    Scope.SESSIONS: ("SessionService", "DeskService", "IdentityService"),
    Scope.APPLICATIONS: (
        *("ApplicationService", "ApprovalService", "ArchiveService"),
        *("LedgerService", "OutcomeService"),
    ),
    Scope.CATALOG: ("CatalogService", "PublishingService", "AdjudicationService"),
    Scope.MODELS: ("ModelService",),
    Scope.PRIVACY: ("PrivacyService", "PersonService"),
    Scope.EVENTS: ("LifecycleService", "WebhookService"),
    Scope.AUDIT: ("AuditService",),
    Scope.LEADS: (
        *("LeadService", "ContactService", "RunService"),
        *("OutreachService", "OutboxService", "DeliveryService"),
    ),
}
_FOR_EVERY_SCOPE = {"AccessService", "AccountService", "RevocationService"}
_EXCEPTIONS = {
    ("DeskService", "DecideApproval"): "ApprovalService",
    ("PersonService", "ListLinkedParties"): "IdentityService",
}


def reaches(scopes: frozenset[Scope], method: str) -> bool:
    """No scopes means no limit. A service that is not named here is closed to every scoped key."""
    *_, service, name = method.split(".")
    service = _EXCEPTIONS.get((service, name), service)
    return not scopes or service in _FOR_EVERY_SCOPE.union(*(_SERVICES[each] for each in scopes))
