"""The identity service's settings. docs/settings.md says what each is for."""

from collections.abc import Iterable
from typing import Annotated

import phonenumbers
from pydantic import BeforeValidator, Field, PositiveInt, SecretStr
from pydantic_settings import NoDecode

from servicekit.settings import SealingSettings


def _country_codes(written: str | Iterable[str]) -> frozenset[str]:
    listed = written.replace(",", " ").split() if isinstance(written, str) else written
    codes = frozenset(map(str.upper, listed))
    if unknown := codes - phonenumbers.SUPPORTED_REGIONS:
        raise ValueError(f"{min(unknown)} is not a two-letter country code, such as CA or GB")
    return codes


Countries = Annotated[frozenset[str], NoDecode, BeforeValidator(_country_codes)]


class IdentitySettings(SealingSettings):
    signing_key: SecretStr
    partner_url: str
    partner_token: SecretStr
    sms_url: str = "https://api.twilio.com"
    sms_account: str
    sms_token: SecretStr
    sms_from: str
    sms_status_url: str | None = (
        None  # The gateway's /api/webhooks/sms, as the provider reaches it.
    )
    sms_countries: Countries = frozenset()  # Texted besides those of a tenant's markets.
    codes_per_address: PositiveInt = 100  # This and the next are for half an hour.
    codes_per_tenant: PositiveInt = 3_000
    documents_url: str
    documents_token: SecretStr
    outside_timeout_seconds: float = 4
    # How long a program's token lasts.
    token_minutes: int = Field(default=30, ge=1, le=24 * 60)
    oidc_issuer_url: str | None = None
    oidc_client_id: str | None = None
    oidc_client_secret: SecretStr | None = None
    oidc_name: str = "SSO"  # As in "Sign in with ...".
