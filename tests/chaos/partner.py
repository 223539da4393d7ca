"""The partner whose key starts some of the run's sessions."""

from dataclasses import dataclass

from tests.chaos.client import Client

NAME = "Skyway Travel"


@dataclass(frozen=True, slots=True)
class Partner:
    key: str

    async def token(self, client: Client) -> str:
        """A new one each time, since a run outlasts any."""
        return (await client.made("/api/tokens", "", api_key=self.key))["access_token"]


async def new_partner(client: Client) -> Partner:
    admin = client.fleet.staff_token
    partner = await client.made("/api/partners", admin, name=NAME)
    key = await client.made(
        "/api/api-keys", admin, name="Checkout", partner_id=partner["partner_id"]
    )
    return Partner(key["secret"])
