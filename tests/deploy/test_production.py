"""What COVERLINE_ENVIRONMENT=production refuses."""

import re
from pathlib import Path

import pytest

from application_svc.settings import ApplicationSettings
from cli.failure import Failure
from cli.keys.key_set import Keys
from cli.migrate import MigrateSettings
from cli.production import check_for_production
from cli.services import Service
from cli.stack.wiring import Wiring
from gateway.settings import GatewaySettings
from identity_svc.settings import IdentitySettings
from orchestrator.settings import OrchestratorSettings
from servicekit.crypto.keys import new_key
from tests.harness.command import coverline


@pytest.fixture(autouse=True)
def production(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setenv("COVERLINE_ENVIRONMENT", "production")


def wired(keys: Keys) -> Wiring:
    return Wiring(keys, dict.fromkeys(Service, 1), "postgresql://a:b@127.0.0.1/c", Path())


def orchestrator(keys: Keys, **changes: object) -> OrchestratorSettings:
    fit = {"tls_dir": Path(), "public_url": "https://example.com"}
    return OrchestratorSettings(**wired(keys).for_service(Service.ORCHESTRATOR) | fit | changes)


def refused(settings) -> set[str]:
    try:
        check_for_production(settings)
    except Failure as failure:
        faults = str(failure)
    else:
        return set()
    assert not re.search("[0-9a-f]{16}", faults)
    return {line.split()[0].removeprefix("COVERLINE_") for line in faults.splitlines()}


def test_generated_keys_pass_and_a_local_stacks_do_not(tmp_path: Path) -> None:
    local = Keys.kept_in(tmp_path / "keys.json")

    assert refused(orchestrator(Keys())) == set()
    assert refused(orchestrator(local)) == {"SIGNING_KEY", "SEAL_KEYS", "HMAC_KEY", "DATABASE_URL"}
    assert "API_KEY" in refused(MigrateSettings(**wired(local).for_migrate()))


@pytest.mark.parametrize("key", ["0" * 64, "0123456789ABCDEF" * 4, "deadbeef" * 8])
def test_a_typed_key_is_refused_even_behind_a_good_one(key: str) -> None:
    assert refused(orchestrator(Keys(), seal_keys=f"2:{new_key()},1:{key}")) == {"SEAL_KEYS"}


def test_grpc_needs_tls_or_a_mesh(monkeypatch: pytest.MonkeyPatch) -> None:
    plain = orchestrator(Keys(), tls_dir=None)
    assert refused(plain) == {"TLS_DIR"}

    monkeypatch.setenv("COVERLINE_TLS_BY_MESH", "true")
    assert refused(plain) == set()


def test_the_sandboxs_addresses_and_credentials_are_refused() -> None:
    sandboxed = wired(Keys()).for_service

    assert "SANDBOX_URL" in refused(GatewaySettings(**sandboxed(Service.GATEWAY)))
    assert refused(IdentitySettings(**sandboxed(Service.IDENTITY))) >= {
        *("PARTNER_URL", "PARTNER_TOKEN", "SMS_URL", "SMS_TOKEN", "OIDC_ISSUER_URL")
    }
    assert refused(ApplicationSettings(**sandboxed(Service.APPLICATION))) >= {
        *("CONTRACT_URL", "CONTRACT_TOKEN", "SMTP_SECURITY", "MAIL_WEBHOOK_SECRET")
    }


def test_the_sandbox_does_not_start() -> None:
    served = coverline("serve", "sandbox")

    assert (served.returncode, "The sandbox does not run" in served.stderr) == (1, True)


@pytest.mark.parametrize(
    ("source", "is_refused"),
    [
        ({"url": "https://maps.example.com", "token": "a-real-one"}, False),
        ({"url": "http://maps.example.com"}, True),
        ({"url": "https://maps.example.com", "token": "sandbox"}, True),
    ],
)
def test_a_look_up_source_is_held_to_the_same_rules(source: dict, is_refused: bool) -> None:
    sandboxed = wired(Keys()).for_service(Service.APPLICATION)
    settings = ApplicationSettings(**sandboxed, lookup_sources={"FLOOD_MAP": source})
    assert ("LOOKUP_SOURCES" in refused(settings)) is is_refused
