"""The carriers: named connections to contract systems, which only the operator sets up."""

from collections.abc import AsyncIterator, Mapping
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from uuid import UUID

from pydantic import ConfigDict, Field

from application_svc.cases.adapters.contract_system import ContractSystem
from application_svc.cases.model.case import Case
from servicekit.errors import not_ready
from servicekit.http import client
from servicekit.types.carriers import CarrierAccess
from servicekit.types.header_token import HeaderToken


class Connection(CarrierAccess):
    model_config = ConfigDict(extra="forbid")

    url: str = Field(pattern=r"^https?://\S+$")
    token: HeaderToken


@dataclass(frozen=True, slots=True)
class Carriers:
    connections: Mapping[str, Connection]
    systems: Mapping[str, client.OutsideSystem]

    def open_to(self, tenant_id: UUID) -> dict[str, ContractSystem]:
        return {
            name: ContractSystem(self.systems[name], name, tenant_id)
            for name, connection in self.connections.items()
            if connection.is_open_to(tenant_id)
        }

    def of(self, tenant_id: UUID, case: Case) -> ContractSystem:
        """Never another carrier in place of the one that the product names."""
        if (contract := self.open_to(tenant_id).get(case.carrier)) is None:
            message = f"No connection named {case.carrier} is set up for this tenant."
            raise not_ready("CARRIER_NOT_CONFIGURED", message)
        return contract


@asynccontextmanager
async def connected(
    by_name: Mapping[str, Connection], timeout_seconds: float
) -> AsyncIterator[Carriers]:
    async with AsyncExitStack() as opened:
        systems = {
            name: await opened.enter_async_context(
                client.connected("contract", each.url, client.Bearer(each.token), timeout_seconds)
            )
            for name, each in by_name.items()
        }
        yield Carriers(by_name, systems)
