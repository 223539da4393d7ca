"""The catalog service's settings. docs/settings.md says what each is for."""

from pydantic import Field

from servicekit.settings import ServiceSettings
from servicekit.types.carriers import CarrierAccess, CarriersByName


class CatalogSettings(ServiceSettings):
    """The catalog holds no personal data, so it has no keys of its own."""

    identity_address: str
    carriers: CarriersByName[CarrierAccess] = Field(default_factory=dict)  # Names, and no secrets.
