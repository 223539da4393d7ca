"""A stand-in's records. They survive a restart, or a double submission could go unseen."""

from collections.abc import Iterator
from pathlib import Path
from typing import Generic, TypeVar

from servicekit.types.record import Record

Entry = TypeVar("Entry", bound=Record)


class RecordStore(Generic[Entry]):
    """Records in the order that they came, kept in a JSON Lines file if there is a folder."""

    def __init__(self, kind: type[Entry], folder: Path | None) -> None:
        self._file = folder and folder / f"{kind.__name__.lower()}s.jsonl"
        lines = self._file.read_bytes().splitlines() if self._file and self._file.exists() else []
        self._entries = [kind.model_validate_json(line) for line in lines]

    def add(self, entry: Entry) -> None:
        if self._file:
            with self._file.open("ab") as file:
                file.write(entry.model_dump_json().encode() + b"\n")
        self._entries.append(entry)

    def __iter__(self) -> Iterator[Entry]:
        return iter(self._entries)

    def __reversed__(self) -> Iterator[Entry]:
        return reversed(self._entries)
