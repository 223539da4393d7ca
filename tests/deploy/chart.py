"""The Helm chart, rendered with no cluster."""

import json
import subprocess
from pathlib import Path
from typing import Any

import yaml

from tests.harness.tools import tool

CHART = Path(__file__).parents[2] / "deploy/helm/coverline"
TEST_VALUES = CHART / "ci/test-values.yaml"

Json = dict[str, Any]


class Refused(Exception):
    """What helm or kubectl said."""


def helm(*arguments: object, stdin: str = "") -> str:
    command = [tool("helm"), *map(str, arguments)]
    done = subprocess.run(command, input=stdin, capture_output=True, text=True, timeout=150)
    if done.returncode:
        raise Refused(done.stdout + done.stderr)
    return done.stdout


def rendered(**values: object) -> list[Json]:
    """With these on top of the test values."""
    files = "--values", TEST_VALUES, "--values", "-"
    text = helm("template", "coverline", CHART, *files, stdin=json.dumps(values))
    return [each for each in yaml.load_all(text, yaml.CSafeLoader) if each]


def by_component(objects: list[Json], *kinds: str) -> dict[str | None, Json]:
    return {component_of(each): each for each in objects if each["kind"] in kinds}


def component_of(thing: Json) -> str | None:
    return thing["metadata"]["labels"].get("app.kubernetes.io/component")


def connection_budget(objects: list[Json]) -> int:
    [doctor] = by_component(objects, "Pod")["catalog"]["spec"]["containers"]
    [budget] = [v["value"] for v in doctor["env"] if v["name"] == "COVERLINE_CONNECTION_BUDGET"]
    return int(budget)
