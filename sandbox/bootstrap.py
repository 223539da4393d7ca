"""Wires the stand-ins into one HTTP server."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from fastapi import FastAPI

from sandbox import (
    HEADER,
    carrier,
    documents,
    driving,
    faults,
    inbox,
    mail,
    oidc,
    partner,
    registers,
    samples,
    shop,
    sms,
    start_page,
    vehicles,
    webhooks,
    whatsapp,
)
from sandbox.record_store import RecordStore
from sandbox.settings import SandboxSettings
from servicekit.clock import Clock, system_clock
from servicekit.http.server import NO_TELEMETRY, serving


@asynccontextmanager
async def running(settings: SandboxSettings, clock: Clock = system_clock) -> AsyncIterator[None]:
    sent, pending = RecordStore(inbox.Message, settings.state_dir), faults.Faults()
    async with webhooks.calling(settings.gateway_url) as hooks:
        post = mail.MailProvider(sent, pending, hooks, settings.mail_webhook_secret, clock)
        chat = whatsapp.WhatsAppProvider(sent, hooks, settings.whatsapp_app_secret, clock)
        app = _app(settings.state_dir, sent, pending)
        api_key = settings.api_key.get_secret_value() if settings.api_key else None
        app.include_router(
            carrier.routes(settings.state_dir, hooks, api_key, settings.issue_after_seconds)
        )
        app.include_router(shop.routes(hooks.gateway, api_key, settings.public_url))
        app.include_router(sms.routes(sent, hooks))
        app.include_router(whatsapp.routes(chat))
        app.include_router(inbox.routes(sent, {"email": post.react, "whatsapp": chat.react}))
        async with (
            mail.receiving(post, settings.host, settings.smtp_port),
            serving(settings, faults.failing(app, pending), headers=[(HEADER, "true")]),
        ):
            yield


def _app(folder: Path | None, sent: RecordStore[inbox.Message], pending: faults.Faults) -> FastAPI:
    app = FastAPI(title="Coverline sandbox", docs_url=None, redoc_url=None, telemetry=NO_TELEMETRY)
    for router in (
        start_page.routes(sent),
        partner.routes(RecordStore(partner.Customer, folder), samples.customers),
        documents.routes(RecordStore(documents.Document, folder), samples.DOCUMENTS),
        vehicles.routes(
            RecordStore(vehicles.Registration, folder),
            samples.VEHICLES,
            RecordStore(vehicles.Vehicle, folder),
        ),
        driving.routes(
            RecordStore(driving.DrivingRecord, folder),
            samples.DRIVERS,
            RecordStore(driving.Check, folder),
        ),
        registers.routes(RecordStore(registers.Entry, folder)),
        oidc.routes(),
        faults.routes(pending),
    ):
        app.include_router(router)
    return app
