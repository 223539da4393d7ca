"""A draft as a browser sends it: loose files or a zip, and then a zip inside a form field.

The gateway keeps nothing, so the page that shows a check carries the files on to the next step.
"""

import base64
import binascii
import io
import zipfile
import zlib

from starlette.datastructures import FormData, UploadFile

from coverline.catalog.v1.publishing_pb2 import Draft, DraftFile
from servicekit.zip_files import zip_of

_MOST_BYTES = 600_000  # The catalog's own limit, applied before anything is unpacked.
_READ = (".yaml", ".yml", ".csv")


class UnusableUpload(Exception):
    """An upload that cannot be read. Its argument is a key under `catalog.upload.errors`."""


async def uploaded(form: FormData) -> Draft:
    if isinstance(carried := form.get("draft"), str):
        try:
            return Draft(files=_unzipped(base64.b64decode(carried)))
        except (binascii.Error, ValueError):
            raise UnusableUpload("not_a_zip") from None
    files: list[DraftFile] = []
    for upload in form.getlist("files"):
        if not isinstance(upload, UploadFile) or not upload.filename:
            continue
        name, content = upload.filename, await upload.read()
        if name.lower().endswith(".zip"):
            files += _unzipped(content)
        elif name.lower().endswith(_READ):
            files.append(DraftFile(path=name, content=content))
        else:
            raise UnusableUpload("wrong_kind")
        _check_size(sum(len(file.content) for file in files))
    if not files:
        raise UnusableUpload("none")
    return Draft(files=files)


def carried(draft: Draft) -> str:
    return base64.b64encode(zipped(draft)).decode()


def zipped(draft: Draft) -> bytes:
    return zip_of((file.path, file.content) for file in draft.files)


def _unzipped(content: bytes) -> list[DraftFile]:
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            # macOS adds a hidden twin of every file.
            wanted = [
                entry
                for entry in archive.infolist()
                if entry.filename.lower().endswith(_READ) and "/." not in f"/{entry.filename}"
            ]
            _check_size(sum(entry.file_size for entry in wanted))
            return [
                DraftFile(path=entry.filename.replace("\\", "/"), content=archive.read(entry))
                for entry in wanted
            ]
    # The last two are for a password, and for a method of compression that Python lacks.
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, NotImplementedError):
        raise UnusableUpload("not_a_zip") from None


def _check_size(size: int) -> None:
    if size > _MOST_BYTES:
        raise UnusableUpload("too_large")
