"""The programs that `scripts/fetch-tools` provides."""

from pathlib import Path

_FOLDER = Path(__file__).parents[2] / ".cache/tools/bin"


def tool(name: str) -> Path:
    path = _FOLDER / name
    assert path.exists(), f"{name} is missing. Run: scripts/fetch-tools .cache/tools"
    return path
