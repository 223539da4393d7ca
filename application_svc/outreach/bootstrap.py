"""Wires outreach into the application service."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import timedelta
from functools import partial

from application_svc.cases.actions.cases import Cases
from application_svc.outreach.actions.context import OutreachContext
from application_svc.outreach.actions.delivery import Delivery
from application_svc.outreach.actions.history import History
from application_svc.outreach.actions.leads import Leads
from application_svc.outreach.actions.outbox import Outbox
from application_svc.outreach.actions.provider_events import ProviderEvents, WebhookParser
from application_svc.outreach.actions.replies import Replies
from application_svc.outreach.actions.runs import Runs
from application_svc.outreach.adapters.provider_callbacks import read_mail, read_whatsapp
from application_svc.outreach.adapters.reply_addresses import ReplyAddresses
from application_svc.outreach.adapters.whatsapp import WhatsApp
from application_svc.outreach.handlers.outbox import OutboxHandlers
from application_svc.outreach.handlers.outreach import OutreachHandlers
from application_svc.outreach.metrics import survey_outbox
from application_svc.outreach.model.drafts import Channel
from application_svc.outreach.rules.compose import Sender
from application_svc.outreach.settings import OutreachSettings, mail_server, mailbox, webhook_key
from application_svc.outreach.store.leads import LeadStore
from application_svc.outreach.store.messages import MessageStore
from application_svc.outreach.store.runs import RunStore
from application_svc.outreach.store.whatsapp import ChatStore
from coverline.application.v1 import outreach_outbox_pb2, outreach_pb2
from servicekit.crypto.sealing import Hasher
from servicekit.http import client
from servicekit.rpc.server import Services
from servicekit.telemetry import metrics


@asynccontextmanager
async def outreach_services(settings: OutreachSettings, cases: Cases) -> AsyncIterator[Services]:
    """Outreach's handlers. They seal under the cases' key, as both use the approvals table."""
    sealer, hasher = cases.store.sealer, cases.idempotency.hasher
    stores = LeadStore(sealer), RunStore(sealer), MessageStore(sealer, hasher), ChatStore(hasher)
    context = OutreachContext(cases.engine, *stores, cases.idempotency, cases.audit, cases.clock)
    sender = Sender(settings.sender_name, settings.sender_postal_address)
    survey = partial(survey_outbox, context.engine, context.clock)
    async with _whatsapp(settings) as whatsapp, metrics.surveying(survey):
        retry_seconds = settings.delivery_retry_seconds
        events = ProviderEvents(context, _parsers(settings), settings.whatsapp_verify_token)
        replies = _replies(settings, events, hasher)
        mail = mail_server(settings, replies.addresses if replies else None)
        delivery = Delivery(context, sender, mail, whatsapp, retry_seconds)
        yield {
            outreach_pb2: OutreachHandlers(Leads(context), Runs(context)),
            outreach_outbox_pb2: OutboxHandlers(
                Outbox(context), delivery, events, History(context), replies
            ),
        }


def _replies(settings: OutreachSettings, events: ProviderEvents, hasher: Hasher) -> Replies | None:
    if not ((box := mailbox(settings)) and settings.reply_address):
        return None
    addresses = ReplyAddresses(settings.reply_address, hasher)
    return Replies(events, box, addresses, timedelta(seconds=settings.imap_poll_seconds))


@asynccontextmanager
async def _whatsapp(settings: OutreachSettings) -> AsyncIterator[WhatsApp | None]:
    if not settings.whatsapp_url:
        yield None
        return
    auth, timeout = client.Bearer(settings.whatsapp_token), settings.delivery_timeout_seconds
    async with client.connected("whatsapp", settings.whatsapp_url, auth, timeout) as system:
        yield WhatsApp(system, settings.whatsapp_phone_number_id, settings.whatsapp_template)


def _parsers(settings: OutreachSettings) -> dict[Channel, WebhookParser]:
    parsers: dict[Channel, WebhookParser] = {}
    if secret := settings.mail_webhook_secret:
        parsers[Channel.EMAIL] = partial(read_mail, webhook_key(secret))
    if key := settings.whatsapp_app_secret.get_secret_value().encode():
        parsers[Channel.WHATSAPP] = partial(read_whatsapp, key, settings.whatsapp_phone_number_id)
    return parsers
