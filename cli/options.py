"""Options that several commands take."""

from pathlib import Path
from typing import Annotated

import typer

DEFAULT_DATA_DIR = Path(".coverline")

StackFolder = Annotated[Path, typer.Option(help="The running stack's folder.")]
StackOrApiKey = Annotated[
    Path | None,
    typer.Option(
        help="A running stack's folder. Without it, COVERLINE_API_KEY, or else .coverline."
    ),
]
