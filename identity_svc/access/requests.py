"""What each write to staff and keys takes, once it has been read off the wire and checked."""

import unicodedata
from typing import Annotated, TypeVar

from google.protobuf.message import Message
from pydantic import AfterValidator, Field, SecretStr

from servicekit.auth.scopes import Scope
from servicekit.auth.tokens import Caller, Role
from servicekit.db.request_digests import WriteRequest
from servicekit.i18n.translator import LocaleCode
from servicekit.rpc.convert import decode
from servicekit.types.contact_details import clean_email, clean_name
from servicekit.types.ids import keyed_id


def _clean_label(text: str) -> str:
    label = " ".join(unicodedata.normalize("NFC", text).split())
    if not 0 < len(label) <= 100:
        raise ValueError("Must be from 1 to 100 characters.")
    return label


Name = Annotated[str, AfterValidator(clean_name)]
Email = Annotated[str, AfterValidator(clean_email)]
Label = Annotated[str, AfterValidator(_clean_label)]


W = TypeVar("W", bound=WriteRequest)


def read(kind: type[W], message: Message, caller: Caller) -> W:
    """Decodes a write. Its request ID is scoped to the caller, so nobody else can replay it."""
    given = getattr(message, "request_id")  # noqa: B009
    return decode(kind, message, request_id=keyed_id(given, caller.tenant_id, caller.subject))


class InviteMember(WriteRequest):
    stored_name = "InviteMember"
    email: Email
    name: Name
    role: Role
    locale: LocaleCode = "en"


class MemberWrite(WriteRequest):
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


class CreateApiKey(WriteRequest):
    stored_name = "CreateApiKey"
    name: Label
    role: Role
    scopes: tuple[Scope, ...]
    lifetime_days: int | None = Field(default=None, ge=1, le=3_650)


class RevokeApiKey(WriteRequest):
    stored_name = "RevokeApiKey"
    key_id: str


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
