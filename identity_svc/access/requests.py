"""What each write to staff, partners and keys takes, once it has been checked."""

from typing import Annotated, TypeVar

from google.protobuf.message import Message
from pydantic import AfterValidator, Field, SecretStr

from identity_svc.access.origins import clean_origin
from servicekit.auth.scopes import Scope
from servicekit.auth.tokens import STAFF, Caller, Role
from servicekit.db.request_digests import WriteRequest
from servicekit.i18n.translator import LocaleCode
from servicekit.rpc.convert import decode
from servicekit.types.carriers import CarrierName
from servicekit.types.contact_details import clean_email, clean_name
from servicekit.types.ids import keyed_id
from servicekit.types.labels import label_of


def _of_staff(role: Role) -> Role:
    if role not in STAFF:
        raise ValueError(f"Must be one of {', '.join(STAFF)}.")
    return role


Name = Annotated[str, AfterValidator(clean_name)]
Email = Annotated[str, AfterValidator(clean_email)]
Label = Annotated[str, label_of(100)]
StaffRole = Annotated[Role, AfterValidator(_of_staff)]


W = TypeVar("W", bound=WriteRequest)


def read(kind: type[W], message: Message, caller: Caller) -> W:
    """Decodes a write. Its request ID is scoped to the caller, so nobody else can replay it."""
    given = getattr(message, "request_id")  # noqa: B009
    return decode(kind, message, request_id=keyed_id(given, caller.tenant_id, caller.subject))


class InviteMember(WriteRequest):
    stored_name = "InviteMember"
    email: Email
    name: Name
    role: StaffRole
    locale: LocaleCode = "en"


class MemberWrite(WriteRequest):
    member_id: str


class ChangeMemberRole(MemberWrite):
    stored_name = "ChangeMemberRole"
    role: StaffRole


class DeactivateMember(MemberWrite):
    stored_name = "DeactivateMember"


class ReactivateMember(MemberWrite):
    stored_name = "ReactivateMember"


class ResetMember(MemberWrite):
    stored_name = "ResetMember"


class UpdateSignInPolicy(WriteRequest):
    stored_name = "UpdateSignInPolicy"
    second_factor_required: bool


class CreateApiKey(WriteRequest):
    stored_name = "CreateApiKey"
    name: Label
    role: Role | None = None
    scopes: tuple[Scope, ...]
    lifetime_days: int | None = Field(default=None, ge=1, le=3_650)
    partner_id: str | None = None
    carrier: CarrierName | None = None


class RevokeApiKey(WriteRequest):
    stored_name = "RevokeApiKey"
    key_id: str


class CreatePartner(WriteRequest):
    stored_name = "CreatePartner"
    name: Annotated[str, label_of(60)]  # Its tokens carry it, and must fit in a header.
    origins: tuple[Annotated[str, AfterValidator(clean_origin)], ...] = Field(max_length=20)


class UpdatePartner(CreatePartner):
    stored_name = "UpdatePartner"
    partner_id: str


class UpdateProfile(WriteRequest):
    stored_name = "UpdateProfile"
    name: Name | None = None
    locale: LocaleCode | None = None


class ChangePassword(WriteRequest):
    stored_name = "ChangePassword"
    # Secret, which keeps them out of the request's stored digest.
    current_password: SecretStr
    new_password: SecretStr
    keep_sign_in: SecretStr = SecretStr("")
