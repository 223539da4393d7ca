"""Wires the stand-ins into one HTTP server."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI
from pydantic import DirectoryPath

from sandbox import (
    contract,
    documents,
    driving,
    faults,
    oidc,
    page,
    partner,
    samples,
    sms,
    vehicles,
)
from sandbox.ledger import Ledger
from servicekit.settings import ServerSettings
from servicekit.web import serving


class SandboxSettings(ServerSettings):
    state_dir: DirectoryPath | None = None  # Without one, a restart forgets everything.


@asynccontextmanager
async def running(settings: SandboxSettings) -> AsyncIterator[None]:
    folder = settings.state_dir
    sent = Ledger(sms.Message, folder)
    pending = faults.Faults()

    app = FastAPI(title="Coverline sandbox", docs_url=None, redoc_url=None)
    for router in (
        page.routes(sent),
        sms.routes(sent),
        partner.routes(Ledger(partner.Customer, folder), samples.customers),
        documents.routes(Ledger(documents.Document, folder), samples.DOCUMENTS),
        contract.routes(Ledger(contract.Submission, folder), Ledger(contract.Cancellation, folder)),
        vehicles.routes(
            Ledger(vehicles.Registration, folder),
            samples.VEHICLES,
            Ledger(vehicles.Vehicle, folder),
        ),
        driving.routes(
            Ledger(driving.DrivingRecord, folder), samples.DRIVERS, Ledger(driving.Check, folder)
        ),
        oidc.routes(),
        faults.routes(pending),
    ):
        app.include_router(router)

    async with serving(settings, faults.failing(app, pending)):
        yield
