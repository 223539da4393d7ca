"""`coverline doctor`, against real services and the sandbox."""

import json
from collections.abc import Awaitable, Callable
from datetime import timedelta
from pathlib import Path

import pytest
from fastapi import FastAPI, Response
from pydantic import SecretStr

from cli.doctor.command import diagnose
from cli.keys.certificates import Authority
from cli.services import BACKENDS, Service, variable
from cli.stack.ports import LOOPBACK, free_port
from servicekit.crypto.keys import new_key
from servicekit.crypto.sealing import SealKeys
from servicekit.http import server
from servicekit.settings import ServerSettings
from tests.harness.command import Up, coverline
from tests.harness.stack import Stack

Doctor = Callable[..., Awaitable[dict[str, str]]]


def as_variable(value: object) -> str:
    if isinstance(value, dict):
        return json.dumps(
            {name: dict(system) for name, system in value.items()}, default=as_variable
        )
    return value.get_secret_value() if isinstance(value, SecretStr) else str(value)


@pytest.fixture
def doctor(stack: Stack) -> Doctor:
    """Gives what is not ok, by subject, with some of the stack's settings changed."""

    async def run(service: str, **changes: object) -> dict[str, str]:
        settings = getattr(stack.settings, service)
        with pytest.MonkeyPatch.context() as patch:
            for name, value in (
                {n: getattr(settings, n) for n in settings.model_fields_set} | changes
            ).items():
                patch.setenv(variable(name), as_variable(value))
            findings = await diagnose(Service(service))
        assert not any(stack.keys.database_passwords.get(service, "\0") in f.text for f in findings)
        return {f.subject: f"{f.verdict} {f.text}" for f in findings if f.verdict != "ok"}

    return run


def test_the_command_checks_a_local_stack(up: Up) -> None:
    checked = coverline("doctor", "--data-dir", up.folder.path)

    assert checked.returncode == 0, checked.stdout + checked.stderr
    headings = [line for line in checked.stdout.splitlines() if not line.startswith(" ")]
    assert headings == ["gateway", *BACKENDS]


def test_the_command_fails_and_names_what_is_missing() -> None:
    checked = coverline("doctor", COVERLINE_SERVICE="catalog")

    assert checked.returncode == 1
    assert "COVERLINE_DATABASE_URL is not set." in checked.stdout


async def test_a_sound_service_passes_and_nothing_is_sent(doctor: Doctor, stack: Stack) -> None:
    async def sent() -> list[str]:
        return [(await stack.sandbox.http.get(p)).text for p in ("/", "/contract/applications")]

    before = await sent()

    assert await doctor("identity") == await doctor("application") == {}
    assert await sent() == before


async def test_wrong_keys_are_found_and_a_new_one_is_not_recorded(
    doctor: Doctor, stack: Stack
) -> None:
    found = await doctor("orchestrator", hmac_key=new_key(), signing_key=new_key())
    assert "FAIL COVERLINE_HMAC_KEY is not the key" in found["keys"]
    assert "FAIL COVERLINE_ORCHESTRATOR_PUBLIC_KEY lacks" in found["signing key"]

    seal_keys = f"next:{new_key()},{stack.keys.orchestrator_seal_keys}"
    assert "A running replica lacks" in (await doctor("orchestrator", seal_keys=seal_keys))["keys"]
    give = "UPDATE orchestration.key_holders SET digests = array_append(digests, $1)"
    await stack.query(give, SealKeys(seal_keys).fingerprints()["next"])
    assert await doctor("orchestrator", seal_keys=seal_keys) == {}
    assert await stack.query("SELECT FROM orchestration.keys_in_use WHERE name = 'next'") == []


async def test_a_database_that_cannot_serve_is_found(
    doctor: Doctor, stack: Stack, empty_database: str
) -> None:
    wrong = stack.role_urls["catalog"].replace("@", "x@")

    refused = (await doctor("catalog", database_url=wrong))["database"]
    assert "password authentication failed" in refused
    assert (
        "Run `coverline migrate`"
        in (await doctor("catalog", database_url=empty_database))["migrations"]
    )
    assert "can need 5000" in (await doctor("catalog", connection_budget=5000))["connections"]


async def test_a_dead_or_swapped_address_is_found(doctor: Doctor, stack: Stack) -> None:
    found = await doctor(
        "gateway",
        identity_address=stack.grpc["catalog"],
        catalog_address=f"{LOOPBACK}:{free_port()}",
    )

    assert found.keys() == {"identity", "catalog"}
    assert "is not the identity service" in found["identity"]
    assert "Connection refused" in found["catalog"]


@pytest.mark.parametrize(("hours", "verdict"), [(24, "warn"), (-0.5, "FAIL"), (24 * 90, "")])
async def test_a_certificate_near_or_past_its_end_is_found(
    doctor: Doctor, tmp_path: Path, hours: float, verdict: str
) -> None:
    Authority.kept_in(tmp_path).issue(tmp_path / "own", [], timedelta(hours=hours))

    assert (await doctor("gateway", tls_dir=tmp_path / "own")).get("certificate", "")[:4] == verdict


async def test_each_way_that_an_outside_system_breaks_its_contract(doctor: Doctor) -> None:
    app, port = FastAPI(), free_port()
    app.post("/{status}/{rest:path}")(lambda status: Response("{}", int(status)))
    url = f"http://{LOOPBACK}:{port}"

    async with server.serving(ServerSettings(port=port), app):
        found = await doctor(
            "application",
            contract_url=f"{url}/200",
            vehicle_registry_url=f"{url}/401",
            driving_records_url=f"{url}/404",
            whatsapp_url=f"{url}/503",
            smtp_port=free_port(),
        )

    assert "A lost reply could never be settled" in found["contract"]
    assert "refused COVERLINE_VEHICLE_REGISTRY_TOKEN" in found["vehicle registry"]
    assert "Check COVERLINE_DRIVING_RECORDS_URL" in found["driving records"]
    assert "with 503" in found["whatsapp"]
    assert found["mail"].startswith("FAIL")


async def test_a_malformed_url_is_not_quoted(doctor: Doctor) -> None:
    after_scheme = f"//user:hunter/2@{LOOPBACK}/0"
    found = await doctor(
        "orchestrator", database_url=f"postgresql:{after_scheme}", redis_url=f"redis:{after_scheme}"
    )

    for subject in "database", "redis":
        assert "Percent-encode" in found[subject]
        assert "hunter" not in found[subject]


async def test_a_misspelt_setting_is_named(doctor: Doctor) -> None:
    found = await doctor("identity", token_minuets=5)

    assert found["settings"].endswith("MINUETS is ignored. Did you mean COVERLINE_TOKEN_MINUTES?")


async def test_a_redis_that_is_not_there_is_found(doctor: Doctor) -> None:
    found = await doctor("orchestrator", redis_url=f"redis://{LOOPBACK}:{free_port()}")

    assert found["redis"].startswith("FAIL ConnectionError")


async def test_telemetry_settings_that_would_stop_a_service_are_found(
    doctor: Doctor, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setenv("OTEL_TRACES_EXPORTER", "zipkin")

    assert (await doctor("gateway"))["settings"].startswith("FAIL OTEL_TRACES_EXPORTER must be")


async def test_a_collector_that_is_not_there_is_a_warning(
    doctor: Doctor, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setenv("OTEL_EXPORTER_OTLP_TRACES_ENDPOINT", f"http://{LOOPBACK}:{free_port()}")

    assert (await doctor("gateway"))["traces"].startswith("warn OTEL_EXPORTER_OTLP_TRACES_ENDPOINT")


async def test_production_knows_the_sandbox_by_its_answers(doctor: Doctor) -> None:
    found = await doctor("identity", environment="production")

    assert found["partner"] == "FAIL COVERLINE_PARTNER_URL leads to the sandbox."
    assert "unencrypted" in found["database"]


async def test_a_look_up_source_that_refuses_its_credential_is_named(doctor, stack) -> None:
    url = stack.settings.application.lookup_sources["FLOOD_MAP"].url
    found = await doctor("application", lookup_sources={"FLOOD_MAP": {"url": url}})
    assert "401. Check FLOOD_MAP in COVERLINE_LOOKUP_SOURCES" in found["look-up source FLOOD_MAP"]
