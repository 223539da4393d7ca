"""Each adapter against a real server: which failures are safe to try again, and TLS."""

import asyncio
import ssl
from contextlib import asynccontextmanager
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address
from uuid import uuid4

import httpx
import pytest
from aiosmtpd.handlers import Sink
from aiosmtpd.smtp import SMTP, AuthResult
from cryptography import x509
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from pydantic import SecretStr

from application_svc.outreach.adapters.mail import MailServer
from application_svc.outreach.adapters.whatsapp import WhatsApp
from application_svc.outreach.model.messages import Letter, Message, Reason, SendFailure
from application_svc.outreach.requests import Deliver
from cli.stack.ports import LOOPBACK, free_port
from servicekit.http import client

MESSAGE = Message.model_construct(message_id=uuid4(), market="KR", locale="ko")


def server(port, **changes):
    plain = MailServer(LOOPBACK, port, "none", None, None, None, "Us", "us@example.com", 20)
    return replace(plain, **changes)


async def send(mail, address="dana@example.com"):
    links = dict.fromkeys(("link", "unsubscribe_link"), "https://insure.example")
    to = Deliver(
        request_id=uuid4(), message_id=uuid4(), address=address, other_party_ids=(), **links
    )
    return await mail.send(Letter(subject="Hello", text=".\n견적\n."), to, datetime.now(UTC))


@pytest.mark.parametrize(
    ("kind", "failure", "arrived"),
    [
        ("error", SendFailure(Reason.UNAVAILABLE, "451"), 0),
        ("rate_limit", SendFailure(Reason.UNAVAILABLE, "450"), 0),
        ("timeout", SendFailure(Reason.UNAVAILABLE), 0),
        ("lost_reply", SendFailure(Reason.IN_DOUBT), 1),
    ],
)
async def test_only_a_mail_that_certainly_did_not_go_can_be_retried(stack, kind, failure, arrived):
    mail, address = server(stack.settings.sandbox.smtp_port), f"{uuid4().hex}@example.com"
    await stack.sandbox.fail("mail", kind)
    hasty = replace(mail, timeout_seconds=0.5) if kind == "timeout" else mail
    assert await send(hasty, address) == failure
    assert await stack.sandbox.texts(address) == [".\n견적\n."] * arrived


async def test_an_address_need_not_be_ascii(stack):
    assert await send(server(stack.settings.sandbox.smtp_port), "서연@straße.example") is None
    assert await stack.sandbox.texts("서연@xn--strae-oqa.example")


async def test_no_server_is_a_reason_to_try_again():
    assert await send(server(free_port())) == SendFailure(Reason.UNAVAILABLE)


async def test_credentials_go_only_over_starttls_to_a_server_that_is_trusted(stack, tmp_path):
    pem = tmp_path / "server.pem"
    pem.write_bytes(self_signed())
    secure = {"security": "starttls", "username": "us", "password": SecretStr("right")}
    async with guarded_server(pem) as port:
        trusting = server(port, ca_file=str(pem), **secure)
        assert await send(trusting) is None
        wrong = replace(trusting, password=SecretStr("wrong"))
        assert await send(wrong) == SendFailure(Reason.REFUSED, "535")
        assert await send(server(port, **secure)) == SendFailure(Reason.UNAVAILABLE)
    plain = server(stack.settings.sandbox.smtp_port, **secure)
    assert await send(plain) == SendFailure(Reason.UNAVAILABLE)


@pytest.mark.parametrize(
    ("status", "code", "failure"),
    [
        (400, 130429, SendFailure(Reason.UNAVAILABLE, "130429")),
        (400, 131047, SendFailure(Reason.REFUSED, "131047")),
        (401, 190, SendFailure(Reason.REFUSED, "190")),
        (503, 2, SendFailure(Reason.UNAVAILABLE)),
        (500, 131000, SendFailure(Reason.IN_DOUBT)),
    ],
)
async def test_whatsapps_errors_are_told_apart_by_their_codes(status, code, failure):
    transport = httpx.MockTransport(
        lambda _: httpx.Response(status, json={"error": {"code": code}})
    )
    async with httpx.AsyncClient(base_url="http://whatsapp.test", transport=transport) as http:
        whatsapp = WhatsApp(client.OutsideSystem("whatsapp", http, 5), "1", None)
        assert await whatsapp.send_text(MESSAGE, "+821012345678", "Hello") == failure


@asynccontextmanager
async def guarded_server(pem):
    def check(_smtp, _session, _envelope, _mechanism, given):
        return AuthResult(success=given.password == b"right", handled=False)

    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(pem)
    strict = {"require_starttls": True, "auth_required": True, "authenticator": check}
    listener = await asyncio.get_running_loop().create_server(
        lambda: SMTP(Sink(), hostname="mail", tls_context=tls, **strict), LOOPBACK, 0
    )
    async with listener:
        yield listener.sockets[0].getsockname()[1]


def self_signed():
    key, name, now = (
        Ed25519PrivateKey.generate(),
        x509.Name.from_rfc4514_string("CN=mail"),
        datetime.now(UTC),
    )
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), 1)
        .not_valid_before(now - timedelta(days=1))
        .not_valid_after(now + timedelta(days=1))
        .add_extension(x509.SubjectAlternativeName([x509.IPAddress(ip_address(LOOPBACK))]), False)
        .sign(key, None)
    )
    pem = serialization.Encoding.PEM
    private = key.private_bytes(
        pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
    return private + certificate.public_bytes(pem)
