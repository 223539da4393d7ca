"""How messages leave. A channel that is not set up turns its messages into dead letters."""

from base64 import b64decode
from typing import Annotated, Self

from pydantic import AfterValidator, Field, FilePath, PositiveFloat, SecretStr, model_validator

from application_svc.outreach.adapters.mail import Security
from servicekit.contacts import clean_email
from servicekit.settings import Settings


def webhook_key(secret: SecretStr) -> bytes:
    """A Standard Webhooks secret is `whsec_` and then base64."""
    key = b64decode(secret.get_secret_value().removeprefix("whsec_"), validate=True)
    if len(key) < 16:
        raise ValueError("must be whsec_ and then at least 16 bytes in base64")
    return key


def _usable(secret: SecretStr) -> SecretStr:
    webhook_key(secret)
    return secret


class OutreachSettings(Settings):
    sender_name: str = "Coverline"
    sender_postal_address: str = ""
    mail_from: Annotated[str, AfterValidator(clean_email)] | None = None
    smtp_host: str | None = None
    smtp_port: int = 587
    smtp_security: Security = "starttls"
    smtp_username: str | None = None
    smtp_password: SecretStr | None = None
    smtp_ca_file: FilePath | None = None
    mail_webhook_secret: Annotated[SecretStr, AfterValidator(_usable)] | None = None

    whatsapp_url: str | None = None
    whatsapp_token: SecretStr = SecretStr("")
    whatsapp_phone_number_id: str = ""
    whatsapp_app_secret: SecretStr = SecretStr("")
    whatsapp_template: str | None = None

    delivery_timeout_seconds: float = Field(10, gt=0, le=45)
    delivery_retry_seconds: tuple[PositiveFloat, ...] = (2, 5, 15, 60, 300, 1800)

    @model_validator(mode="after")
    def _complete(self) -> Self:
        needs = {
            "smtp_host": ("mail_from", "sender_postal_address"),
            "smtp_username": ("smtp_password",),
            "whatsapp_url": ("whatsapp_token", "whatsapp_phone_number_id", "whatsapp_app_secret"),
        }
        for given, others in needs.items():
            for other in others:
                if getattr(self, given) and not getattr(self, other):
                    raise ValueError(f"COVERLINE_{given.upper()} needs COVERLINE_{other.upper()}")
        if self.smtp_username and self.smtp_security == "none":
            raise ValueError("COVERLINE_SMTP_SECURITY=none would send the password in the clear")
        return self
