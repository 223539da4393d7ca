"""The code of an earlier commit, to be measured in the same run as the present code."""

import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory


@contextmanager
def code_of(commit: str) -> Iterator[dict[str, str]]:
    """The variables with which `coverline` runs that commit, on the installed libraries."""
    with TemporaryDirectory() as folder:
        repository = Path(__file__).parents[1]
        archive = subprocess.check_output(["git", "archive", commit], cwd=repository)
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        yield {"PYTHONPATH": os.pathsep.join([folder, f"{folder}/protos"])}
