"""The settings that join the processes of a local stack to each other."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from cli.database_roles import role_url
from cli.keys.key_set import Keys
from cli.services import BACKENDS, Service
from cli.stack.ports import LOOPBACK, free_port

ADMIN_EMAIL = "admin@example.com"
_ANY_CREDENTIAL = "sandbox"
_WEBHOOK_SECRET = "whsec_c2FuZGJveC1zYW5kYm94LXNhbmRib3g="  # Shared with the sandbox only.
SANDBOX_CREDENTIALS = (_ANY_CREDENTIAL, _WEBHOOK_SECRET)


@dataclass(frozen=True, slots=True)
class Wiring:
    keys: Keys
    ports: Mapping[Service, int]
    database_url: str  # The administrator's.
    sandbox_dir: Path
    smtp_port: int = field(default_factory=free_port)  # The sandbox's.

    def address(self, service: Service) -> str:
        return f"{LOOPBACK}:{self.ports[service]}"

    def url(self, service: Service) -> str:
        return f"http://{self.address(service)}"

    def role_url(self, service: Service) -> str:
        return role_url(self.database_url, service, self.keys.database_passwords[service])

    def for_migrate(self) -> dict[str, str]:
        own = {"database_url": self.database_url, "admin_email": ADMIN_EMAIL}
        return own | self.keys.for_migrate()

    def for_service(self, service: Service) -> dict[str, str]:
        settings = {"host": LOOPBACK, "port": str(self.ports[service])}
        if service in BACKENDS:
            settings["database_url"] = self.role_url(service)
        return settings | self.keys.for_service(service) | self._neighbours(service)

    def _neighbours(self, service: Service) -> dict[str, str]:
        sandbox = self.url(Service.SANDBOX)
        match service:
            case Service.GATEWAY:
                return self._addresses(*BACKENDS) | {"sandbox_url": sandbox}
            case Service.ORCHESTRATOR:
                domain = self._addresses(Service.IDENTITY, Service.CATALOG, Service.APPLICATION)
                return domain | {"public_url": self.url(Service.GATEWAY)}
            case Service.IDENTITY:
                return {
                    "partner_url": f"{sandbox}/partner",
                    "partner_token": _ANY_CREDENTIAL,
                    "sms_url": f"{sandbox}/sms",
                    "sms_account": _ANY_CREDENTIAL,
                    "sms_token": _ANY_CREDENTIAL,
                    "sms_status_url": f"{self.url(Service.GATEWAY)}/api/webhooks/sms",
                    "sms_from": "+15005550006",
                    "documents_url": f"{sandbox}/documents",
                    "documents_token": _ANY_CREDENTIAL,
                    "oidc_issuer_url": f"{sandbox}/oidc",
                    "oidc_client_id": "coverline",
                    "oidc_client_secret": _ANY_CREDENTIAL,
                    "oidc_name": "Sandbox SSO",
                }
            case Service.APPLICATION:
                return self._addresses(Service.IDENTITY) | {
                    "contract_url": f"{sandbox}/contract",
                    "contract_token": _ANY_CREDENTIAL,
                    "vehicle_registry_url": f"{sandbox}/vehicles",
                    "vehicle_registry_token": _ANY_CREDENTIAL,
                    "driving_records_url": f"{sandbox}/driving",
                    "driving_records_token": _ANY_CREDENTIAL,
                    "smtp_host": LOOPBACK,
                    "smtp_port": str(self.smtp_port),
                    "smtp_security": "none",
                    "mail_from": "hello@coverline.example",
                    "sender_postal_address": "1 Sandbox Street, Springfield, IL 62701",
                    "mail_webhook_secret": _WEBHOOK_SECRET,
                    "whatsapp_url": f"{sandbox}/whatsapp/v23.0",
                    "whatsapp_token": _ANY_CREDENTIAL,
                    "whatsapp_phone_number_id": "1",
                    "whatsapp_app_secret": _ANY_CREDENTIAL,
                    "whatsapp_verify_token": _ANY_CREDENTIAL,
                    "whatsapp_template": "follow_up",
                    "delivery_timeout_seconds": "4",
                }
            case Service.CATALOG:
                return self._addresses(Service.IDENTITY)
            case Service.SANDBOX:
                return {
                    "state_dir": str(self.sandbox_dir),
                    "smtp_port": str(self.smtp_port),
                    "gateway_url": self.url(Service.GATEWAY),
                    "api_key": self.keys.api_key,
                    "mail_webhook_secret": _WEBHOOK_SECRET,
                    "whatsapp_app_secret": _ANY_CREDENTIAL,
                }

    def _addresses(self, *services: Service) -> dict[str, str]:
        return {f"{service}_address": self.address(service) for service in services}
