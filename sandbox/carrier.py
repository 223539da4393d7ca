"""The insurer's back office, which issues or declines what its contract system has taken."""

import asyncio
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal

import httpx
from fastapi import APIRouter, Form, HTTPException, Request
from fastapi.responses import HTMLResponse, RedirectResponse

from sandbox import contract
from sandbox.contract import Cancellation, Submission
from sandbox.record_store import RecordStore
from sandbox.start_page import template
from sandbox.webhooks import Webhooks
from servicekit.types.record import Record

Status = Literal["ISSUED", "DECLINED"]

_SHOWN = 50


class Decision(Record):
    submission_ref: str
    status: Status


@dataclass(frozen=True, slots=True)
class _BackOffice:
    decided: RecordStore[Decision]
    hooks: Webhooks
    api_key: str | None

    def status_of(self, sale: Submission) -> Status | None:
        ours = (each for each in self.decided if each.submission_ref == sale.submission_ref)
        return next((each.status for each in ours), None)

    async def report(self, sale: Submission, status: Status, site: str) -> int:
        """Makes the outcome call, and returns its status."""
        gateway, reference = self.hooks.gateway, sale.submission_ref
        if gateway is None or self.api_key is None:
            return httpx.codes.NOT_IMPLEMENTED
        page = f"{site}policies/{reference}"
        details = {"reason": contract.DECLINE_REASON}
        if status == "ISSUED":
            number = _policy_number(sale)
            details = {"policy_number": number, "document_url": page, "payment_url": f"{page}/pay"}
        try:
            response = await gateway.post("/api/tokens", json={"api_key": self.api_key})
            if response.is_success:
                response = await gateway.post(
                    f"/api/applications/{sale.idempotency_key}/outcome",
                    json={"status": status} | details,
                    headers={"Authorization": f"Bearer {response.json()['access_token']}"},
                    timeout=30,
                )
        except httpx.RequestError:
            return httpx.codes.SERVICE_UNAVAILABLE
        if response.is_success and self.status_of(sale) is None:
            self.decided.add(Decision(submission_ref=reference, status=status))
        return response.status_code


def routes(
    folder: Path | None, hooks: Webhooks, api_key: str | None, issue_after_seconds: float | None
) -> APIRouter:
    """With `issue_after_seconds`, it issues by itself whatever nobody has decided by then."""
    received, cancelled = RecordStore(Submission, folder), RecordStore(Cancellation, folder)
    office = _BackOffice(RecordStore(Decision, folder), hooks, api_key)
    router = APIRouter()

    def issue_later(sale: Submission, site: str) -> None:
        async def issue() -> bool:
            await asyncio.sleep(issue_after_seconds or 0)
            return bool(office.status_of(sale)) or await office.report(sale, "ISSUED", site) < 500

        if issue_after_seconds is not None:
            hooks.post_later(issue)

    def sale_of(reference: str) -> Submission:
        if sale := next((each for each in received if each.submission_ref == reference), None):
            return sale
        raise HTTPException(404, "There is no application with that reference.")

    def draw(**context: object) -> HTMLResponse:
        page = template("policies.html").render(
            status_of=office.status_of, policy_number=_policy_number, **context
        )
        return HTMLResponse(page, headers={"Cache-Control": "no-store"})

    @router.get("/policies", include_in_schema=False)
    async def list_page() -> HTMLResponse:
        ended = {str(each.payload["submission_ref"]) for each in cancelled}
        return draw(part="list", sales=list(received)[: -_SHOWN - 1 : -1], cancelled=ended)

    @router.get("/policies/{reference}", include_in_schema=False)
    async def document_page(reference: str) -> HTMLResponse:
        return draw(part="document", sale=sale_of(reference))

    @router.get("/policies/{reference}/pay", include_in_schema=False)
    async def payment_page(reference: str) -> HTMLResponse:
        return draw(part="payment", sale=sale_of(reference))

    @router.post("/policies/{reference}", tags=["contract"], status_code=303)
    async def decide(
        reference: str, status: Annotated[Status, Form()], request: Request
    ) -> RedirectResponse:
        """Issues or declines an application, and reports that to Coverline."""
        answer = await office.report(sale_of(reference), status, str(request.base_url))
        if answer != httpx.codes.OK:
            raise HTTPException(502, f"Coverline answered the outcome call with {answer}.")
        return RedirectResponse("/policies", 303)

    router.include_router(contract.routes(received, cancelled, issue_later))
    return router


def _policy_number(sale: Submission) -> str:
    return sale.submission_ref.replace("CL-", "POL-")
