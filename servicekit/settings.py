"""Settings that several services share. Each is a `COVERLINE_*` environment variable."""

from pydantic import SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="COVERLINE_", hide_input_in_errors=True)


class ServerSettings(Settings):
    host: str = "127.0.0.1"
    port: int


class ServiceSettings(ServerSettings):
    """A gRPC service with a schema of its own."""

    database_url: SecretStr
    database_pool_size: int = 5
    identity_public_key: str
    orchestrator_public_key: str


class SealingSettings(ServiceSettings):
    """A service that holds personal data."""

    seal_keys: SecretStr
    hmac_key: SecretStr
