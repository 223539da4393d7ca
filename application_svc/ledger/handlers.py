"""LedgerService."""

from dataclasses import dataclass

from application_svc.ledger.actions import Ledger
from application_svc.ledger.model import Totals
from application_svc.ledger.requests import FindSales, ListEntries, SumSales
from coverline.application.v1 import ledger_pb2 as pb
from servicekit.auth.policies import managers, staff
from servicekit.auth.tokens import Caller
from servicekit.rpc.convert import encode
from servicekit.rpc.server import rpc


@dataclass(frozen=True, slots=True)
class LedgerHandlers:
    ledger: Ledger

    @rpc(managers)
    async def ListLedgerEntries(
        self, request: ListEntries, caller: Caller
    ) -> pb.ListLedgerEntriesResponse:
        entries, token = await self.ledger.page(caller, request)
        return encode(pb.ListLedgerEntriesResponse, entries=entries, next_page_token=token)

    @rpc(staff)
    async def SumSales(self, request: SumSales, caller: Caller) -> Totals:
        return await self.ledger.totals(caller, request)

    @rpc(staff)
    async def FindSales(self, request: FindSales, caller: Caller) -> pb.FindSalesResponse:
        return encode(pb.FindSalesResponse, case_ids=await self.ledger.find(caller, request))
