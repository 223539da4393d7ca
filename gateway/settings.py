"""What the gateway is configured with."""

from pydantic import SecretStr

from servicekit.settings import ServerSettings


class GatewaySettings(ServerSettings):
    orchestrator_address: str
    identity_address: str
    catalog_address: str
    application_address: str
    gateway_key: SecretStr
    # Where a person trying the demo can read the code that would have been sent to their phone.
    sandbox_url: str | None = None
    # Addresses and networks, with commas between, whose X-Forwarded-For and -Proto are believed.
    trusted_proxies: str = ""
