"""The wheel is all that an installation outside the checkout has."""

import subprocess
import tomllib
from pathlib import Path
from zipfile import ZipFile

from uv import find_uv_bin

ROOT = Path(__file__).parents[2]


def test_the_wheel_holds_every_file_of_every_package(tmp_path: Path) -> None:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    packages = project["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]
    files = {
        path.relative_to(package.parent).as_posix()
        for package in map(ROOT.joinpath, packages)
        for path in package.rglob("*")
        if path.is_file() and "__pycache__" not in path.parts and not path.name.startswith(".")
    }
    assert {".html", ".css", ".js", ".yaml", ".proto"} <= {Path(file).suffix for file in files}

    subprocess.run([find_uv_bin(), "build", "--wheel", "--out-dir", tmp_path, ROOT], check=True)

    with ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        assert files - set(wheel.namelist()) == set()
