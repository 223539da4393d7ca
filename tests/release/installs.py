"""Coverline, installed as a user would and away from the checkout, plays its demo.

`make release-check` runs this. pip takes the newest versions that pyproject.toml allows.
"""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from uv import find_uv_bin

ROOT = Path(__file__).parents[2]


def wheel(folder: Path) -> str:
    """Built from the source distribution, as a release's is, so that both must be whole."""
    subprocess.run([find_uv_bin(), "build", "--out-dir", folder, ROOT], check=True)
    return str(next(folder.glob("*.whl")))


def last_commit(_folder: Path) -> str:
    commit = subprocess.check_output(["git", "rev-parse", "HEAD"], cwd=ROOT, text=True)
    return f"git+{ROOT.as_uri()}@{commit.strip()}"


@pytest.mark.parametrize("source", [wheel, last_commit])
def test_an_install_plays_the_demo(source, tmp_path: Path) -> None:
    programs = tmp_path / "venv/bin"
    users = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}

    def run(*command: str | Path) -> str:
        done = subprocess.run(command, cwd=tmp_path, env=users, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout + done.stderr

    run(sys.executable, "-m", "venv", "venv")
    run(programs / "pip", "install", source(tmp_path / "dist"))
    run(programs / "pip", "check")

    assert "was submitted" in run(programs / "coverline", "demo")
