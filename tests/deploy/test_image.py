"""The image's build is given what the wheel needs, and nothing that could hold a key."""

import tomllib
from pathlib import Path

import yaml

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())


def test_the_build_context_is_the_wheels_sources() -> None:
    lines = (ROOT / "deploy/Dockerfile.dockerignore").read_text().splitlines()
    packages = PROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]

    assert "*" in lines
    assert {line[1:] for line in lines if line.startswith("!")} == {
        *(Path(package).parts[0] for package in packages),
        *("pyproject.toml", "requirements.lock", PROJECT["project"]["readme"]),
    }


def test_the_chart_asks_for_this_version_of_the_image() -> None:
    chart = yaml.safe_load((ROOT / "deploy/helm/coverline/Chart.yaml").read_text())

    assert chart["appVersion"] == PROJECT["project"]["version"]
