"""The compose file gives each process settings that it accepts, and addresses that exist."""

import re
from pathlib import Path

import pytest
import yaml

from cli.keys.key_set import write_env_files
from cli.migrate import MigrateSettings
from cli.services import Service, settings_of, variable
from cli.settings import load

SERVICES = yaml.safe_load((Path(__file__).parents[2] / "deploy/compose.yaml").read_text())[
    "services"
]


@pytest.mark.parametrize("name", [*Service, "migrate"])
def test_a_container_has_its_settings(
    name: str, tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    container = SERVICES[name]
    write_env_files(tmp_path / "secrets")
    secrets = (tmp_path / container["env_file"]).read_text() if "env_file" in container else ""
    given = dict(line.split("=", 1) for line in secrets.splitlines()) | container["environment"]
    mounted = {volume.partition(":")[2] for volume in container.get("volumes", [])}
    for setting, value in given.items():
        monkeypatch.setenv(setting, str(tmp_path) if value in mounted else value)

    settings = load(MigrateSettings if name == "migrate" else settings_of(Service(name)))

    assert container["command"][-1] == name
    assert given.keys() - {"PGPASSWORD"} == set(map(variable, settings.model_fields_set))
    for host, port in re.findall(r"\b([a-z]+):(\d{4,5})\b", str(container["environment"])):
        assert SERVICES[host]["environment"]["COVERLINE_PORT"] == port
