"""The application service's settings. docs/settings.md says what each is for."""

from pydantic import Field, SecretStr

from application_svc.cases.adapters import configured_sources
from application_svc.cases.adapters.carriers import Connection
from application_svc.outreach.settings import OutreachSettings
from servicekit.settings import SealingSettings
from servicekit.types.carriers import CarriersByName


class ApplicationSettings(SealingSettings, OutreachSettings):
    identity_address: str
    sale_file_signing_key: SecretStr
    contract_url: str
    contract_token: SecretStr
    carriers: CarriersByName[Connection] = Field(
        default_factory=dict
    )  # Beside that one, the default.
    # Needed only where a product makes that look-up.
    vehicle_registry_url: str | None = None
    vehicle_registry_token: SecretStr = SecretStr("")
    driving_records_url: str | None = None
    driving_records_token: SecretStr = SecretStr("")
    lookup_sources: configured_sources.SourcesByName = Field(default_factory=dict)
    outside_timeout_seconds: float = 4
