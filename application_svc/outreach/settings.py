"""How messages leave. A channel that is not set up turns its messages into dead letters."""

from base64 import b64decode
from typing import Annotated

from pydantic import (
    AfterValidator,
    Field,
    FilePath,
    PositiveFloat,
    SecretStr,
    ValidationInfo,
    field_validator,
)

from application_svc.outreach.adapters.mail import MailServer, Security
from application_svc.outreach.adapters.mailbox import Mailbox, MailboxSecurity
from application_svc.outreach.adapters.reply_addresses import TOKEN_LENGTH, ReplyAddresses
from servicekit.settings import Settings
from servicekit.types.contact_details import clean_email

_NEEDED_WITH = {
    "smtp_password": "smtp_username",
    "sender_postal_address": "smtp_host",
    "mail_from": "smtp_host",
    "imap_username": "imap_host",
    "imap_password": "imap_host",
    "reply_address": "imap_host",
    "whatsapp_token": "whatsapp_url",
    "whatsapp_phone_number_id": "whatsapp_url",
    "whatsapp_app_secret": "whatsapp_url",
}


def webhook_key(secret: SecretStr) -> bytes:
    """A Standard Webhooks secret is `whsec_` and then base64."""
    key = b64decode(secret.get_secret_value().removeprefix("whsec_"), validate=True)
    if len(key) < 16:
        raise ValueError("must be whsec_ and then at least 16 bytes in base64")
    return key


def _usable(secret: SecretStr) -> SecretStr:
    webhook_key(secret)
    return secret


def _with_room_for_a_token(written: str) -> str:
    address, most = clean_email(written), 64 - len("+") - TOKEN_LENGTH
    name = address.rpartition("@")[0]
    if len(name) > most or "+" in name or not name.isascii():
        raise ValueError(f"must have at most {most} ASCII characters before the @, and no +")
    return address


class OutreachSettings(Settings):
    sender_name: str = "Coverline"

    smtp_host: str | None = None
    smtp_port: int = 587
    smtp_security: Security = "starttls"
    smtp_username: str | None = None
    smtp_password: SecretStr | None = None
    smtp_ca_file: FilePath | None = None
    sender_postal_address: str = ""
    mail_from: Annotated[str, AfterValidator(clean_email)] | None = None
    mail_webhook_secret: Annotated[SecretStr, AfterValidator(_usable)] | None = None

    imap_host: str | None = None
    imap_port: int = 993
    imap_security: MailboxSecurity = "tls"
    imap_username: str = ""
    imap_password: SecretStr = SecretStr("")
    imap_ca_file: FilePath | None = None
    imap_folder: str = Field("INBOX", pattern=r"^[ !#-\[\]-~]+$")
    imap_poll_seconds: PositiveFloat = 30
    reply_address: Annotated[str, AfterValidator(_with_room_for_a_token)] | None = None

    whatsapp_url: str | None = None
    whatsapp_token: SecretStr = SecretStr("")
    whatsapp_phone_number_id: str = ""
    whatsapp_app_secret: SecretStr = SecretStr("")
    whatsapp_verify_token: SecretStr = SecretStr("")
    whatsapp_template: str | None = None

    delivery_timeout_seconds: float = Field(10, gt=0, le=45)
    delivery_retry_seconds: tuple[PositiveFloat, ...] = (2, 5, 15, 60, 300, 1800)

    @field_validator(*_NEEDED_WITH)
    @classmethod
    def _is_set_if_needed(cls, value: object, info: ValidationInfo) -> object:
        other = _NEEDED_WITH[info.field_name or ""]
        if info.data.get(other) and not value:
            raise ValueError(f"must be set along with COVERLINE_{other.upper()}")
        return value

    @field_validator("smtp_username")
    @classmethod
    def _is_protected(cls, username: str | None, info: ValidationInfo) -> str | None:
        if username and info.data.get("smtp_security") == "none":
            raise ValueError("would be sent in the clear while COVERLINE_SMTP_SECURITY is none")
        return username


def mail_server(
    settings: OutreachSettings, replies: ReplyAddresses | None = None
) -> MailServer | None:
    if not (settings.smtp_host and settings.mail_from):
        return None
    return MailServer(
        host=settings.smtp_host,
        port=settings.smtp_port,
        security=settings.smtp_security,
        username=settings.smtp_username,
        password=settings.smtp_password,
        ca_file=str(settings.smtp_ca_file) if settings.smtp_ca_file else None,
        from_name=settings.sender_name,
        from_address=settings.mail_from,
        timeout_seconds=settings.delivery_timeout_seconds,
        replies=replies,
    )


def mailbox(settings: OutreachSettings) -> Mailbox | None:
    if not settings.imap_host:
        return None
    return Mailbox(
        host=settings.imap_host,
        port=settings.imap_port,
        security=settings.imap_security,
        username=settings.imap_username,
        password=settings.imap_password,
        ca_file=str(settings.imap_ca_file) if settings.imap_ca_file else None,
        folder=settings.imap_folder,
        timeout_seconds=settings.delivery_timeout_seconds,
    )
