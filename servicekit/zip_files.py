"""Packs files into a zip, in memory."""

import io
from collections.abc import Iterable
from zipfile import ZIP_DEFLATED, ZipFile


def zip_of(files: Iterable[tuple[str, bytes | str]]) -> bytes:
    """Each file is a path and its content."""
    packed = io.BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        for path, content in files:
            archive.writestr(path, content)
    return packed.getvalue()
