"""A request to export or erase a person, what it is to cover, and its receipt."""

from datetime import date, datetime, timedelta
from typing import Annotated, Literal
from uuid import UUID

from pydantic import AfterValidator

from coverline.orchestrator.v1 import privacy_pb2 as pb
from servicekit.auth.tokens import Caller, Role
from servicekit.rpc.convert import encode
from servicekit.types.contact_details import clean_name
from servicekit.types.record import Record

EXPORT_LIFETIME = timedelta(days=7)

Kind = Literal["EXPORT", "ERASURE"]


class NamedPerson(Record):
    full_name: Annotated[str, AfterValidator(clean_name)]
    date_of_birth: date


class Plan(Record):
    """What a request covers. It is saved at once, since erasure destroys what it came from."""

    sessions: dict[UUID, UUID | None]  # By party. One from a list has none.
    names: tuple[NamedPerson, ...]
    opt_out: bool = False
    is_one_lead: bool = False  # Tidying a list, and not a person's own request.

    @property
    def session_ids(self) -> list[UUID]:
        return [session_id for session_id in self.sessions.values() if session_id]


class Erased(Record):
    parties: int
    conversations: int
    cases: int
    leads: int
    messages: int
    exports: int = 0


class Retained(Record):
    kind: Literal["SALE_FILE", "OTHERS_SALE", "OTHERS_SESSION", "OPT_OUT", "AUDIT_TRAIL"]
    session_id: UUID | None = None
    delete_time: datetime | None = None


class PrivacyRequest(Record):
    privacy_request_id: UUID
    tenant_id: UUID
    actor_role: Role
    actor_id: UUID
    digest: bytes
    kind: Kind
    party_ids: tuple[UUID, ...]
    erased: Erased | None = None
    retained: tuple[Retained, ...] = ()
    create_time: datetime
    complete_time: datetime | None = None
    has_export: bool = False

    @property
    def caller(self) -> Caller:
        return Caller(self.tenant_id, self.actor_role, self.actor_id)

    def to_proto(self) -> pb.PrivacyRequest:
        done = self.complete_time
        return encode(
            pb.PrivacyRequest,
            self,
            status="COMPLETED" if done else "RUNNING",
            download_expire_time=done + EXPORT_LIFETIME if done and self.has_export else None,
        )
