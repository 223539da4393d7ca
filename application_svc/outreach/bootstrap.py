"""Wires outreach into the application service."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from google.protobuf.descriptor import ServiceDescriptor

from application_svc.cases.actions.cases import Cases
from application_svc.outreach.actions.context import Books
from application_svc.outreach.actions.delivery import Delivery
from application_svc.outreach.actions.leads import Leads
from application_svc.outreach.actions.outbox import Outbox
from application_svc.outreach.actions.provider_events import Reader, Webhooks
from application_svc.outreach.actions.runs import Runs
from application_svc.outreach.adapters.mail import MailServer
from application_svc.outreach.adapters.webhooks import read_mail, read_whatsapp
from application_svc.outreach.adapters.whatsapp import WhatsApp
from application_svc.outreach.handlers.outbox import OutboxHandlers
from application_svc.outreach.handlers.outreach import OutreachHandlers
from application_svc.outreach.metrics import survey_outbox
from application_svc.outreach.model.drafts import Channel
from application_svc.outreach.rules.compose import Sender
from application_svc.outreach.settings import OutreachSettings, webhook_key
from application_svc.outreach.store.leads import LeadStore
from application_svc.outreach.store.messages import MessageStore
from application_svc.outreach.store.runs import RunStore
from application_svc.outreach.store.whatsapp import ChatStore
from coverline.application.v1 import outreach_outbox_pb2, outreach_pb2
from servicekit.http import client
from servicekit.telemetry import metrics


@asynccontextmanager
async def outreach_services(
    settings: OutreachSettings, cases: Cases
) -> AsyncIterator[dict[ServiceDescriptor, object]]:
    """It seals under the cases' key, since the two share the table of approvals."""
    sealer, hasher = cases.store.sealer, cases.ledger.hasher
    stores = LeadStore(sealer), RunStore(sealer), MessageStore(sealer, hasher), ChatStore(hasher)
    books = Books(cases.engine, *stores, cases.ledger, cases.audit, cases.clock)
    sender = Sender(settings.sender_name, settings.sender_postal_address)
    survey = partial(survey_outbox, books.engine, books.clock)
    async with _whatsapp(settings) as whatsapp, metrics.surveying(survey):
        rests = settings.delivery_retry_seconds
        delivery = Delivery(books, sender, mail_server(settings), whatsapp, rests)
        webhooks = Webhooks(books, _readers(settings), settings.whatsapp_verify_token)
        yield {
            outreach_pb2.DESCRIPTOR.services_by_name["OutreachService"]: OutreachHandlers(
                Leads(books), Runs(books)
            ),
            outreach_outbox_pb2.DESCRIPTOR.services_by_name["OutboxService"]: OutboxHandlers(
                Outbox(books), delivery, webhooks
            ),
        }


def mail_server(settings: OutreachSettings) -> MailServer | None:
    if not (settings.smtp_host and settings.mail_from):
        return None
    return MailServer(
        host=settings.smtp_host,
        port=settings.smtp_port,
        security=settings.smtp_security,
        username=settings.smtp_username,
        password=settings.smtp_password,
        ca_file=str(settings.smtp_ca_file) if settings.smtp_ca_file else None,
        from_name=settings.sender_name,
        from_address=settings.mail_from,
        timeout_seconds=settings.delivery_timeout_seconds,
    )


@asynccontextmanager
async def _whatsapp(settings: OutreachSettings) -> AsyncIterator[WhatsApp | None]:
    if not settings.whatsapp_url:
        yield None
        return
    auth, timeout = client.Bearer(settings.whatsapp_token), settings.delivery_timeout_seconds
    async with client.connected("whatsapp", settings.whatsapp_url, auth, timeout) as system:
        yield WhatsApp(system, settings.whatsapp_phone_number_id, settings.whatsapp_template)


def _readers(settings: OutreachSettings) -> dict[Channel, Reader]:
    readers: dict[Channel, Reader] = {}
    if secret := settings.mail_webhook_secret:
        readers[Channel.EMAIL] = partial(read_mail, webhook_key(secret))
    if key := settings.whatsapp_app_secret.get_secret_value().encode():
        readers[Channel.WHATSAPP] = partial(read_whatsapp, key)
    return readers
