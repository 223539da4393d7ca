"""Files that hold secrets."""

import os
from pathlib import Path
from tempfile import NamedTemporaryFile


def write_private(path: Path, content: str | bytes) -> None:
    """Writes a file atomically, so that only its owner can ever read it."""
    with NamedTemporaryFile(dir=path.parent, prefix=f".{path.name}.", delete=False) as draft:
        draft.write(content.encode() if isinstance(content, str) else content)
        draft.flush()
        os.fsync(draft.fileno())
    Path(draft.name).replace(path)
