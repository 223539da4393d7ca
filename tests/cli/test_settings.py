"""`coverline keys` and `coverline serve`: what a platform team configures."""

import stat
from collections import Counter
from datetime import timedelta
from pathlib import Path

import pytest

from cli.failure import Failure
from cli.keys.certificates import write_certificates
from cli.keys.key_set import Keys
from cli.services import Service, variable
from cli.settings import load
from cli.stack import ports
from cli.stack.wiring import Wiring
from identity_svc.settings import IdentitySettings
from orchestrator.settings import OrchestratorSettings
from tests.harness.command import coverline

WIRING = Wiring(Keys(), dict.fromkeys(Service, 1), "postgresql://a:b@127.0.0.1/c", Path())


def configure(monkeypatch: pytest.MonkeyPatch, service: Service, **changes: str) -> None:
    for name, value in (WIRING.for_service(service) | changes).items():
        monkeypatch.setenv(variable(name), value)


def test_keys_gives_each_secret_to_one_process_and_never_overwrites(tmp_path: Path) -> None:
    made = coverline("keys", "generate", tmp_path / "keys")

    files = {Path(line): Path(line).read_text() for line in made.stdout.splitlines()}
    assert {path.stem for path in files} == {*WIRING.keys.database_passwords, "gateway", "migrate"}
    assert {stat.S_IMODE(path.stat().st_mode) for path in files} == {0o600}
    pairs = [line.split("=") for text in files.values() for line in text.splitlines()]
    holders = Counter(value for name, value in pairs if not name.endswith(("PUBLIC_KEY", "DIGEST")))
    assert set(holders.values()) == {1}

    again = coverline("keys", "generate", tmp_path / "keys")
    assert (again.returncode, "Choose another folder" in again.stderr) == (1, True)
    assert {path: path.read_text() for path in files} == files


def test_a_damaged_key_file_is_never_replaced(tmp_path: Path) -> None:
    (path := tmp_path / "keys.json").write_text('{"api_key": ')

    with pytest.raises(Failure, match="is damaged"):
        Keys.kept_in(path)

    assert path.read_text() == '{"api_key": '


def test_serve_names_every_variable_that_is_missing() -> None:
    served = coverline("serve", "catalog", COVERLINE_PORT="soon")

    assert served.returncode == 1
    port, *missing = served.stderr.splitlines()
    assert port.startswith("COVERLINE_PORT: Input should be a valid integer")
    assert missing == [
        "COVERLINE_GATEWAY_KEY_DIGEST is not set.",
        "COVERLINE_DATABASE_URL is not set.",
        "COVERLINE_IDENTITY_PUBLIC_KEY is not set.",
        "COVERLINE_ORCHESTRATOR_PUBLIC_KEY is not set.",
        "COVERLINE_IDENTITY_ADDRESS is not set.",
    ]


@pytest.mark.parametrize(
    "name",
    ["signing_key", "hmac_key", "seal_keys", "identity_public_key", "database_url", "partner_url"],
)
def test_a_malformed_setting_is_named_and_not_shown(
    monkeypatch: pytest.MonkeyPatch, name: str
) -> None:
    configure(monkeypatch, Service.IDENTITY, **{name: "hunter2"})

    with pytest.raises(Failure, match=f"^{variable(name)}: ") as failure:
        load(IdentitySettings)

    assert "hunter2" not in str(failure.value)


def test_serve_explains_a_port_that_is_taken() -> None:
    with ports.reserved({"taken": ports.ANY_PORT}) as numbers:
        served = coverline("serve", "sandbox", COVERLINE_PORT=str(numbers["taken"]))

    assert served.returncode == 1
    assert "COVERLINE_PORT" in served.stderr
    assert "Address already in use" in served.stderr


def test_a_secret_loses_its_line_break_and_one_that_fits_no_header_is_not_quoted(
    monkeypatch: pytest.MonkeyPatch,
) -> None:
    configure(monkeypatch, Service.IDENTITY, partner_token="hunter2\n")
    assert load(IdentitySettings).partner_token.get_secret_value() == "hunter2"

    configure(monkeypatch, Service.IDENTITY, partner_token="hunter\n2")
    with pytest.raises(Failure, match=r"^COVERLINE_PARTNER_TOKEN: Must be one line of ASCII\.$"):
        load(IdentitySettings)


@pytest.mark.parametrize("url", ["redis://cache:6379/0", "rediss://:secret@cache"])
def test_redis_is_set_by_a_url_of_its_own_kind(monkeypatch: pytest.MonkeyPatch, url: str) -> None:
    configure(monkeypatch, Service.ORCHESTRATOR, redis_url=url)
    assert load(OrchestratorSettings).redis_url.get_secret_value() == url


def test_renewing_certificates_never_renames_them(tmp_path: Path) -> None:
    write_certificates(tmp_path, "prod", "ins.svc", [], timedelta(days=1))
    write_certificates(tmp_path, "prod", "ins.svc", ["crm"], timedelta(days=1))

    with pytest.raises(Failure, match=r"is for prod-\w+\.ins\.svc, not coverline-"):
        write_certificates(tmp_path, "coverline", "ins.svc", [], timedelta(days=1))
