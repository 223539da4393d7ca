"""What the stores share: whose rows a caller may see, and sealing a record."""

from dataclasses import dataclass
from typing import Any, TypeVar
from uuid import UUID

from pydantic_core import from_json, to_json
from sqlalchemy import ColumnElement, Table

from servicekit.auth.tokens import Caller
from servicekit.crypto.sealing import Sealer
from servicekit.errors import not_found
from servicekit.types.record import Record

R = TypeVar("R", bound=Record)


def check_session(caller: Caller, case_id: UUID) -> None:
    """The orchestrator, acting for one session, reaches no other's case."""
    if caller.session_id not in {None, case_id}:
        raise not_found("case")


def visible(caller: Caller, table: Table) -> ColumnElement[bool]:
    """For a table with a `tenant_id` and a `case_id`."""
    ours = table.c.tenant_id == caller.tenant_id
    return ours & (table.c.case_id == caller.session_id) if caller.session_id else ours


@dataclass(frozen=True, slots=True)
class RecordSealer:
    sealer: Sealer

    def seal(self, record: Record, *row: object) -> bytes:
        return self.sealer.seal(record.model_dump_json().encode(), *row)

    def open(self, kind: type[R], sealed: bytes, *row: object) -> R:
        return kind.model_validate_json(self.sealer.open(sealed, *row))

    def seal_json(self, value: Any, *row: object) -> bytes:
        return self.sealer.seal(to_json(value), *row)

    def open_json(self, sealed: bytes, *row: object) -> Any:
        return from_json(self.sealer.open(sealed, *row))
