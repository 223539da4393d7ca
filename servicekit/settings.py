"""Settings that several services share. Each is a `COVERLINE_*` environment variable."""

from pathlib import Path

from pydantic import DirectoryPath, Field, NonNegativeFloat, PositiveInt, SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict

MAX_STREAMS = 10_000


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="COVERLINE_",
        hide_input_in_errors=True,
        str_strip_whitespace=True,  # A Secret that is made from a file ends in a line break.
    )


class MarketSettings(Settings):
    # Files that add markets, or change the shipped ones. Every process must have the same.
    markets_dir: Path | None = None


class TlsSettings(Settings):
    # It holds tls.crt, tls.key and ca.crt. With it, all gRPC in and out is mutual TLS.
    tls_dir: DirectoryPath | None = None


class ServerSettings(TlsSettings):
    host: str = "127.0.0.1"
    port: int
    # Each of these is for one replica.
    max_calls: PositiveInt = 1_000
    max_streams: PositiveInt = MAX_STREAMS
    drain_seconds: NonNegativeFloat = 20

    def address(self, port: int) -> str:
        return f"[{self.host}]:{port}" if ":" in self.host else f"{self.host}:{port}"


class GrpcSettings(ServerSettings):
    # Answers health checks and nothing else, without TLS, which Kubernetes' probes cannot speak.
    probe_port: int | None = None
    # A client looks for new replicas only when a connection ends.
    max_connection_age_seconds: float = Field(default=60, ge=1, le=86_400)
    gateway_key_digest: str


class ServiceSettings(GrpcSettings):
    """A gRPC service with a schema of its own."""

    database_url: SecretStr
    database_pool_size: int = 5
    identity_public_key: str
    orchestrator_public_key: str


class SealingSettings(ServiceSettings):
    """A service that holds personal data."""

    seal_keys: SecretStr
    hmac_key: SecretStr
