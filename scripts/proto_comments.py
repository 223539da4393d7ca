"""Reads the protos' comments, which the stubs' own descriptors lack.

Run by itself, it writes those of messages, enums and their members beside the stubs, where the
gateway finds them for its OpenAPI document.
"""

import json
import sys
from collections.abc import Iterator
from importlib.resources import files
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Any

from google.protobuf.descriptor_pb2 import FileDescriptorSet
from grpc_tools import protoc


class Commented:
    """A part of a descriptor, with its comment. The parts that it lists have theirs too."""

    def __init__(self, part: Any, path: tuple[int, ...], comments: dict[Any, str]) -> None:
        self.part, self._path, self._comments = part, path, comments
        self.name: str = part.name
        self.comment = comments.get(path, "")

    def each(self, field: str) -> list["Commented"]:
        number = self.part.DESCRIPTOR.fields_by_name[field].number
        return [
            Commented(child, (*self._path, number, place), self._comments)
            for place, child in enumerate(getattr(self.part, field))
        ]


def commented_protos() -> list[Commented]:
    protos = sorted(map(str, Path("protos").rglob("*.proto")))
    with NamedTemporaryFile() as out:
        includes = "-Iprotos", f"-I{files('grpc_tools') / '_proto'}"
        if protoc.main(["protoc", *includes, "--include_source_info", f"-o{out.name}", *protos]):
            sys.exit(1)
        described = FileDescriptorSet.FromString(out.read()).file
    return [_with_comments(file) for file in sorted(described, key=lambda file: file.name)]


def _with_comments(file: Any) -> Commented:
    comments = {
        tuple(place.path): "\n".join(map(str.strip, place.leading_comments.splitlines()))
        for place in file.source_code_info.location
    }
    return Commented(file, (), comments)


def _by_full_name(file: Commented) -> Iterator[tuple[str, str]]:
    for kinds, members in ("message_type", "field"), ("enum_type", "value"):
        for kind in file.each(kinds):
            name = f"{file.part.package}.{kind.name}"
            yield name, kind.comment
            yield from ((f"{name}.{each.name}", each.comment) for each in kind.each(members))


def main(stubs: Path) -> None:
    found = {
        name: text for file in commented_protos() for name, text in _by_full_name(file) if text
    }
    content = json.dumps(found, indent=0, sort_keys=True, ensure_ascii=False)
    (stubs / "coverline" / "comments.json").write_text(f"{content}\n", "utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
