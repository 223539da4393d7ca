"""The sandbox's settings."""

from pydantic import DirectoryPath, NonNegativeFloat, SecretStr

from servicekit.settings import ServerSettings


class SandboxSettings(ServerSettings):
    state_dir: DirectoryPath | None = None  # Without one, a restart forgets everything.
    smtp_port: int | None = None  # Without one, it receives no mail.
    gateway_url: str | None = None  # Without one, it sends no webhooks.
    public_url: str | None = None  # The gateway's, as a browser reaches it, if not `gateway_url`.
    api_key: SecretStr | None = None  # With one, its insurer can report outcomes.
    issue_after_seconds: NonNegativeFloat | None = None  # Without it, a person issues each policy.
    mail_webhook_secret: str = ""
    whatsapp_app_secret: str = ""
