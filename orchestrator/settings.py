"""The orchestrator's settings. docs/settings.md says what each is for."""

from pydantic import Field, PositiveInt, SecretStr

from orchestrator.events.webhooks.allowlist import Origins
from orchestrator.llm import providers
from orchestrator.runtime.retry_wait import FIRST_RETRY_SECONDS
from servicekit.settings import SealingSettings


class OrchestratorSettings(SealingSettings):
    signing_key: SecretStr
    identity_address: str
    catalog_address: str
    application_address: str
    public_url: str  # The gateway's, for the links in a message.
    lease_seconds: float = 10
    retry_seconds: float = FIRST_RETRY_SECONDS
    turn_wait_seconds: float = 10
    housekeeping_seconds: float = Field(default=5, gt=0)
    self_serve_per_minute: PositiveInt = 60
    inputs_per_session: PositiveInt = 500
    streams_per_caller: PositiveInt = 32
    max_turns: PositiveInt = 300  # At once, on this replica.
    model_timeout_seconds: float = 8  # For each candidate.
    model_route_seconds: float = 20  # For all of a route's candidates together.
    model_token_budget: int = 30_000  # For each session.
    model_countries: dict[providers.Provider, str] = Field(default_factory=dict)
    redis_url: SecretStr | None = None
    lead_idle_minutes: float = Field(default=60, gt=0, le=525_600)  # Until a session is a lead.
    # Of idleness, until a conversation is deleted; and until an unsold one's party and case are.
    retention_days: float = Field(default=30, ge=1, le=36_500)
    record_retention_days: float = Field(default=365, ge=1, le=36_500)
    retention_sweep_seconds: float = Field(default=60, ge=0)
    webhook_origins: Origins = Field(default_factory=list)

    @property
    def node_seconds(self) -> float:
        """More than a model's time, so that a slow model never makes a node time out."""
        return self.model_route_seconds + 20
