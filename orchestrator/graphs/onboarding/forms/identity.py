"""Details, consents, a document and the code."""

import re
from datetime import date

from pydantic import SecretStr

from orchestrator.conversation import fields
from orchestrator.conversation.form import HIDDEN, Answered, Form
from orchestrator.conversation.model import Reply, Secret
from servicekit.auth.tokens import Actor
from servicekit.errors import denied
from servicekit.types.facts import Facts


def details(form: Form) -> Answered:
    t, market = form.validator.t, form.validator.market
    # The whole form is good at any time, though only the document may have been asked for.
    accepted = [
        *fields.details(t),
        *fields.document(t, market, required=False),
        *fields.consents(t, market=market),
        *(field for field in form.question.fields if field.name == "consent_overseas_transfer"),
    ]
    is_customer = form.actor is Actor.CUSTOMER
    required = [
        field.name
        for field in form.question.fields
        if field.required and field.value is None and (is_customer or field.type != "BOOLEAN")
    ]
    values = form.read(accepted, required)
    consents = {name: bool(value) for name, value in values.items() if name.startswith("consent_")}
    if consents and not is_customer:
        raise denied("CUSTOMER_ONLY", "Only the customer can give or refuse a consent.")
    if consents.get("consent_processing") is False:
        form.refuse("consent_processing", "consent_needed")
    kept = {f.name: f.value for f in form.question.fields if f.value is not None}
    given = {name: value for name, value in (kept | values).items() if name in fields.DETAILS}
    reply = Reply(parts=("DETAILS",), details=given, consents=consents)
    return Answered(reply, form.echo(accepted, values), _document(form, values))


def _document(form: Form, values: Facts) -> Secret | None:
    if "id_document_number" not in values:
        return None
    number = re.sub(r"[\s-]", "", str(values["id_document_number"]))
    kind = values.get("id_document_type")
    if kind is None:
        form.refuse("id_document_type", "required")
    is_unconsented = any(field.name == "consent_processing" for field in form.question.fields)
    if is_unconsented and not values.get("consent_processing"):
        form.refuse("id_document_number", "consent_needed")
    if not re.fullmatch(r"[^\W_]{4,30}", number):
        form.refuse("id_document_number", "unfit.DOCUMENT")
    market = form.validator.market
    if "unique_id" in market.consents and not values.get("consent_unique_id"):
        form.refuse("consent_unique_id", "consent_for_document")
    is_resident = kind == "NATIONAL_ID" and market.national_id == "resident_registration_number"
    if is_resident and not _is_resident_number(number):
        form.refuse("id_document_number", "unfit.RESIDENT_NUMBER")
    return Secret(value=SecretStr(number), document_type=str(kind))


def _is_resident_number(number: str) -> bool:
    """Numbers issued since October 2020 have no check digit, so only the birth date is checked."""
    if not (found := re.fullmatch(r"(\d\d)(\d\d)(\d\d)([1-8])\d{6}", number)):
        return False
    year, month, day, seventh = map(int, found.groups())
    try:
        date((1900 if seventh in {1, 2, 5, 6} else 2000) + year, month, day)
    except ValueError:
        return False
    return True


def code(form: Form) -> Answered:
    values = form.read(form.question.fields)
    if "code" in values:
        secret = Secret(value=SecretStr(str(values["code"])))
        return Answered(Reply(parts=("CODE",)), [("", HIDDEN)], secret)
    if not values.get("resend"):
        form.refuse("code", "required")
    return Answered(Reply(parts=("RESEND",)), form.said("RESEND"))
