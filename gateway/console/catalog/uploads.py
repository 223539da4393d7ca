"""Product files as a browser sends them: loose, or in a zip."""

import io
import zipfile
import zlib
from collections.abc import Iterable

from starlette.datastructures import FormData, UploadFile

from servicekit.types.draft_limits import MOST_DRAFT_BYTES, MOST_DRAFT_FILES

_TABLES = (".csv", ".xlsx")
_READ = (".yaml", ".yml", *_TABLES)


class UnusableUpload(Exception):
    """An upload that cannot be read. Its argument is a key under `catalog.upload.errors`."""


def is_table(path: str) -> bool:
    return path.lower().endswith(_TABLES)


async def uploaded(form: FormData) -> list[tuple[str, bytes]]:
    files: list[tuple[str, bytes]] = []
    for upload in form.getlist("files"):
        if not isinstance(upload, UploadFile) or not upload.filename:
            continue
        name, content = upload.filename, await upload.read()
        if name.lower().endswith(".zip"):
            files += unzipped(content)
        elif name.lower().endswith(_READ):
            files.append((name, content))
        else:
            raise UnusableUpload("wrong_kind")
        check_size(len(content) for _, content in files)
    if len(dict(files)) < len(files):
        raise UnusableUpload("same_name")
    return files


def unzipped(content: bytes) -> list[tuple[str, bytes]]:
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            # macOS adds a hidden twin of every file, and Excel one of a workbook that is open.
            wanted = [
                entry
                for entry in archive.infolist()
                if entry.filename.lower().endswith(_READ)
                and not any(mark in f"/{entry.filename}" for mark in ("/.", "/~$"))
            ]
            check_size(entry.file_size for entry in wanted)
            return [(entry.filename.replace("\\", "/"), archive.read(entry)) for entry in wanted]
    # The last two are for a password, and for a method of compression that Python lacks.
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, NotImplementedError):
        raise UnusableUpload("not_a_zip") from None


def check_size(sizes: Iterable[int]) -> None:
    """The catalog's own limits, applied before anything is unpacked."""
    listed = list(sizes)
    if sum(listed) > MOST_DRAFT_BYTES or len(listed) > MOST_DRAFT_FILES:
        raise UnusableUpload("too_large")
