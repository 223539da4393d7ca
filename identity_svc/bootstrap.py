"""Wires the identity service."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from datetime import timedelta

import httpx

from coverline.common.v1 import audit_pb2
from coverline.identity.v1 import (
    access_pb2,
    account_pb2,
    api_keys_pb2,
    brands_pb2,
    contacts_pb2,
    identity_pb2,
    partners_pb2,
    people_pb2,
    phones_pb2,
    revocations_pb2,
    second_factors_pb2,
    sign_in_pb2,
    staff_pb2,
)
from identity_svc import tables
from identity_svc.access.accounts import Accounts
from identity_svc.access.api_keys import ApiKeys
from identity_svc.access.console_sessions import SignIns
from identity_svc.access.handlers.account import AccountHandlers
from identity_svc.access.handlers.api_keys import ApiKeyHandlers
from identity_svc.access.handlers.brands import BrandHandlers
from identity_svc.access.handlers.partners import PartnerHandlers
from identity_svc.access.handlers.revocations import RevocationHandlers
from identity_svc.access.handlers.second_factors import SecondFactorHandlers
from identity_svc.access.handlers.sign_in import AccessHandlers, SignInHandlers
from identity_svc.access.handlers.staff import StaffHandlers
from identity_svc.access.oidc import Provider
from identity_svc.access.partners import Partners
from identity_svc.access.passwords import Passwords
from identity_svc.access.revocations import Revocations
from identity_svc.access.second_factors import SecondFactors
from identity_svc.access.sso import SingleSignOn
from identity_svc.access.staff import Staff
from identity_svc.access.tokens import Tokens
from identity_svc.brands.actions import Brands
from identity_svc.marketing.actions import Contacts
from identity_svc.marketing.handlers import ContactHandlers
from identity_svc.marketing.opt_out_feed import OptOutFeed
from identity_svc.marketing.store import ContactStore
from identity_svc.parties.actions import Parties
from identity_svc.parties.adapters.documents import DocumentRegistry
from identity_svc.parties.adapters.partner import Partner
from identity_svc.parties.adapters.sms import Sms, StatusCallbacks
from identity_svc.parties.code_finder import CodeFinder
from identity_svc.parties.handlers import IdentityHandlers
from identity_svc.parties.link_codes import LinkCodes
from identity_svc.parties.phone_handlers import PhoneHandlers
from identity_svc.parties.text_statuses import TextStatuses
from identity_svc.parties.texting import Texting
from identity_svc.parties.verified_phones import VerifiedPhones
from identity_svc.privacy.actions import PrivacyActions
from identity_svc.privacy.handlers import PrivacyHandlers
from identity_svc.settings import IdentitySettings
from servicekit.audit.handlers import AuditHandlers
from servicekit.audit.log import Audit
from servicekit.auth.tokens import Signer, Verifier
from servicekit.clock import Clock, system_clock
from servicekit.crypto.sealing import Hasher, Sealer
from servicekit.db import schema_check
from servicekit.db.idempotency import IdempotencyStore
from servicekit.errors import Misconfigured
from servicekit.http import client
from servicekit.rpc import server


@asynccontextmanager
async def running(settings: IdentitySettings, clock: Clock = system_clock) -> AsyncIterator[None]:
    async with AsyncExitStack() as stack:
        enter = stack.enter_async_context
        engine = await enter(schema_check.connect_migrated(settings, tables.MIGRATIONS))

        async def reach(name: str, url: str, auth: httpx.Auth) -> client.OutsideSystem:
            return await enter(client.connected(name, url, auth, settings.outside_timeout_seconds))

        twilio = httpx.BasicAuth(settings.sms_account, settings.sms_token.get_secret_value())
        sms = await reach("sms", settings.sms_url, twilio)
        partner = await reach(
            "partner", settings.partner_url, client.Bearer(settings.partner_token)
        )
        registry = await reach(
            "documents", settings.documents_url, client.Bearer(settings.documents_token)
        )

        seal_keys = settings.seal_keys.get_secret_value()
        hasher = Hasher(settings.hmac_key.get_secret_value())
        audit = Audit(tables.audit_events, clock)
        idempotency = IdempotencyStore(
            engine, tables.requests, Sealer(seal_keys, "results"), hasher, clock
        )
        brands = Brands(engine, idempotency, audit)
        status_url = settings.sms_status_url
        callbacks = StatusCallbacks(status_url, settings.sms_token) if status_url else None
        texting = Texting(
            sms=Sms(sms, settings.sms_account, settings.sms_from, callbacks),
            brands=brands,
            hasher=hasher,
            clock=clock,
            more_countries=settings.sms_countries,
            codes_per_address=settings.codes_per_address,
            codes_per_tenant=settings.codes_per_tenant,
        )
        parties = Parties(
            engine=engine,
            idempotency=idempotency,
            audit=audit,
            id_numbers=Sealer(seal_keys, "id-numbers"),
            hasher=hasher,
            clock=clock,
            partner=Partner(partner),
            texting=texting,
            registry=DocumentRegistry(registry),
        )
        signer = Signer("identity", settings.signing_key.get_secret_value())
        passwords = Passwords(engine, audit, hasher, clock)
        lifetime = timedelta(minutes=settings.token_minutes)
        factors = SecondFactors(engine, audit, hasher, Sealer(seal_keys, "second-factors"), clock)
        tokens = Tokens(engine, audit, passwords, signer, clock, lifetime, factors)
        staff = Staff(engine, idempotency, audit, hasher, clock)
        sign_ins = SignIns(engine, audit, passwords, signer, clock)
        single_sign_on = None
        if issuer := settings.oidc_issuer_url:
            provider = _provider(settings, issuer, await reach("oidc", issuer, httpx.Auth()), clock)
            flows = Sealer(seal_keys, "oidc-flows")
            single_sign_on = SingleSignOn(engine, provider, sign_ins, flows, clock)

        verifier = Verifier(settings.identity_public_key, settings.orchestrator_public_key, clock)
        revocations = Revocations(engine, verifier, clock)
        contacts = Contacts(engine, ContactStore(hasher), idempotency, audit, hasher, clock)
        services = {
            identity_pb2: IdentityHandlers(parties, CodeFinder(engine, hasher, clock)),
            contacts_pb2: ContactHandlers(contacts, OptOutFeed(engine)),
            people_pb2: PrivacyHandlers(
                PrivacyActions(engine, contacts.store, idempotency, audit, clock),
                LinkCodes(engine, audit, hasher, texting, clock),
            ),
            phones_pb2: PhoneHandlers(
                VerifiedPhones(engine, hasher, texting), TextStatuses(engine, callbacks)
            ),
            access_pb2: AccessHandlers(tokens),
            revocations_pb2: RevocationHandlers(revocations),
            sign_in_pb2: SignInHandlers(tokens, sign_ins, single_sign_on),
            account_pb2: AccountHandlers(Accounts(engine, idempotency, audit, passwords, clock)),
            staff_pb2: StaffHandlers(staff),
            second_factors_pb2: SecondFactorHandlers(factors, sign_ins, staff),
            api_keys_pb2: ApiKeyHandlers(ApiKeys(engine, idempotency, audit, hasher, clock)),
            partners_pb2: PartnerHandlers(Partners(engine, idempotency, audit, clock)),
            brands_pb2: BrandHandlers(brands, tokens),
            audit_pb2: AuditHandlers(engine, tables.audit_events),
        }
        await enter(tables.keyring.holding(engine, settings))
        await enter(
            server.serving(
                settings,
                verifier.authenticate,
                services,
                check_token=revocations.check_token,
                engine=engine,
            )
        )
        yield


def _provider(
    settings: IdentitySettings, issuer: str, system: client.OutsideSystem, clock: Clock
) -> Provider:
    client_id, secret = settings.oidc_client_id, settings.oidc_client_secret
    if not (client_id and secret):
        raise Misconfigured(
            "COVERLINE_OIDC_ISSUER_URL needs COVERLINE_OIDC_CLIENT_ID and "
            "COVERLINE_OIDC_CLIENT_SECRET as well."
        )
    return Provider(system, settings.oidc_name, issuer, client_id, secret, clock)
