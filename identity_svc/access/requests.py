"""What each write to staff and keys takes, once it has been read off the wire and checked."""

import unicodedata
from typing import Annotated, ClassVar, TypeVar
from uuid import UUID

from google.protobuf.message import Message
from pydantic import AfterValidator, Field, SecretStr

from servicekit.auth.scopes import Scope
from servicekit.auth.tokens import Caller, Role
from servicekit.i18n.translator import LocaleCode
from servicekit.rpc.convert import decode
from servicekit.types.contact_details import clean_email, clean_name
from servicekit.types.ids import keyed_id
from servicekit.types.record import Record


def _clean_label(text: str) -> str:
    label = " ".join(unicodedata.normalize("NFC", text).split())
    if not 0 < len(label) <= 100:
        raise ValueError("Must be from 1 to 100 characters.")
    return label


Name = Annotated[str, AfterValidator(clean_name)]
Email = Annotated[str, AfterValidator(clean_email)]
Label = Annotated[str, AfterValidator(_clean_label)]


class Write(Record):
    stored_name: ClassVar[str]
    request_id: UUID


W = TypeVar("W", bound=Write)


def read(kind: type[W], message: Message, caller: Caller) -> W:
    """A request ID is the caller's own, so nobody else's repeat can fetch the secret it made."""
    given = getattr(message, "request_id")  # noqa: B009
    return decode(kind, message, request_id=keyed_id(given, caller.tenant_id, caller.subject))


class InviteMember(Write):
    stored_name = "InviteMember"
    email: Email
    name: Name
    role: Role
    locale: LocaleCode = "en"


class MemberWrite(Write):
    member_id: str


class ChangeMemberRole(MemberWrite):
    stored_name = "ChangeMemberRole"
    role: Role


class DeactivateMember(MemberWrite):
    stored_name = "DeactivateMember"


class ReactivateMember(MemberWrite):
    stored_name = "ReactivateMember"


class ResetMember(MemberWrite):
    stored_name = "ResetMember"


class CreateApiKey(Write):
    stored_name = "CreateApiKey"
    name: Label
    role: Role
    scopes: tuple[Scope, ...]
    lifetime_days: int | None = Field(default=None, ge=1, le=3_650)


class RevokeApiKey(Write):
    stored_name = "RevokeApiKey"
    key_id: str


class UpdateProfile(Write):
    stored_name = "UpdateProfile"
    name: Name | None = None
    locale: LocaleCode | None = None


class ChangePassword(Write):
    stored_name = "ChangePassword"
    # Secret, which keeps them out of the request's stored digest.
    current_password: SecretStr
    new_password: SecretStr
    keep_sign_in: SecretStr = SecretStr("")
