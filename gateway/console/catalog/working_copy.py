"""Files that someone is working on. The gateway keeps nothing, so each page carries them on."""

import posixpath
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Self

from coverline.catalog.v1 import publishing_pb2 as pb
from gateway.console.carried import carried_in, fields_carrying
from gateway.console.catalog.table_grid import TableGrid
from gateway.console.catalog.uploads import UnusableUpload, check_size, is_table, unzipped
from servicekit.zip_files import zip_of

_LONGEST_EDITED = 200_000
_STARTED = "started."


@dataclass(slots=True)
class WorkingCopy:
    files: dict[str, bytes] = field(default_factory=dict)
    # For each code, its newest version when the work began. A later one is someone else's change.
    started_at: dict[str, int] = field(default_factory=dict)

    @classmethod
    def carried_in(cls, posted: Mapping[str, str]) -> Self:
        try:
            files = dict(unzipped(packed)) if (packed := carried_in(posted, "draft")) else {}
        except ValueError:
            raise UnusableUpload("not_a_zip") from None
        return cls(files, numbers_in(posted, _STARTED))

    @property
    def carried(self) -> dict[str, str]:
        """The hidden fields of a form."""
        started = {f"{_STARTED}{code}": str(n) for code, n in self.started_at.items()}
        return fields_carrying("draft", self.zip) | started

    @property
    def zip(self) -> bytes:
        return zip_of(self.files.items())

    @property
    def draft(self) -> pb.Draft:
        return pb.Draft(files=[pb.DraftFile(path=p, content=c) for p, c in self.files.items()])

    def text(self, path: str) -> str | None:
        """None for a workbook, and for whatever is too long to edit on a page."""
        content = self.files.get(path)
        if content is None or len(content) > _LONGEST_EDITED or b"\0" in content:
            return None
        try:
            return re.sub(r"\r\n?", "\n", content.decode("utf-8-sig"))
        except UnicodeDecodeError:
            return None

    def grid(self, path: str) -> TableGrid | None:
        text = self.text(path)
        return TableGrid.of(text) if text and is_table(path) else None

    def line(self, path: str, number: int) -> str:
        return "".join((self.text(path) or "").split("\n")[number - 1 : number]).strip()[:200]

    def edit(self, path: str, posted: Mapping[str, str]) -> None:
        """Takes what was typed. A file that was only looked at keeps its very bytes."""
        grid, before = self.grid(path), self.text(path)
        after = posted.get("text", grid.edited(posted) if grid else None)
        if before is not None and after not in {None, before}:
            self._write(path, str(after))

    def put(self, uploads: Iterable[tuple[str, bytes]], instead_of: str = "") -> list[str]:
        """Puts each file over the one of its name, or `instead_of`. Gives those that are new."""
        files, added = dict(self.files), []
        for name, content in uploads:
            path = instead_of if instead_of in files else self._namesake(name)
            if path is None:
                added.append(path := self._beside_its_kind(name))
            elif is_table(path) != is_table(name):
                raise UnusableUpload("other_kind")
            elif is_table(path):
                path = _retyped(files, path, posixpath.splitext(name)[1].lower())
            files[path], instead_of = content, ""
        check_size(map(len, files.values()))
        self.files = files
        return added

    def correct(self, corrections: Iterable[pb.Correction]) -> None:
        for each in corrections:
            if (text := self.text(each.path)) is not None:
                lines = text.split("\n")
                written = rf"\b({re.escape(each.key)}: *[\"']?){re.escape(each.written)}"
                line = lines[each.line - 1]
                lines[each.line - 1] = re.sub(written, rf"\g<1>{each.corrected}", line, count=1)
                self._write(each.path, "\n".join(lines))

    def _write(self, path: str, text: str) -> None:
        # Without the mark that it came with, Excel would open a CSV file in another encoding.
        is_marked = self.files[path].startswith("\ufeff".encode())
        self.files[path] = text.encode("utf-8-sig" if is_marked else "utf-8")

    def _namesake(self, name: str) -> str | None:
        """The file that an upload is a new copy of. A browser sends no folders."""

        def stem(path: str) -> tuple[str, bool]:
            return posixpath.splitext(posixpath.basename(path))[0].casefold(), is_table(path)

        if name in self.files:
            return name
        found = [path for path in self.files if stem(path) == stem(name)]
        if len(found) > 1:
            raise UnusableUpload("which_one")
        return found[0] if found else None

    def _beside_its_kind(self, name: str) -> str:
        folders = [posixpath.dirname(p) for p in self.files if is_table(p) == is_table(name)]
        return name if "/" in name else posixpath.join(max(folders, default=""), name)


def numbers_in(posted: Mapping[str, str], prefix: str) -> dict[str, int]:
    """Version numbers by code, from fields such as `base.US-AUTO`."""
    return {
        name.removeprefix(prefix): int(number)
        for name, number in posted.items()
        if name.startswith(prefix) and number.isdecimal() and len(number) < 10
    }


def _retyped(files: dict[str, bytes], path: str, suffix: str) -> str:
    """Renames a table, in the steps that read it too, as when a workbook replaces a CSV file."""
    if path.lower().endswith(suffix):
        return path
    renamed = posixpath.splitext(path)[0] + suffix
    old, new = (posixpath.basename(each).encode() for each in (path, renamed))
    del files[path]
    for name, content in files.items():
        if not is_table(name):
            files[name] = re.sub(rb"(?<![\w.-])" + re.escape(old), lambda _: new, content)
    return renamed
