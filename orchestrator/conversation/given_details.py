"""Reads a customer's details from a request that comes before any prompt."""

from datetime import datetime

from google.protobuf.message import Message

from orchestrator.conversation import fields
from orchestrator.conversation.validation import BadValue, FieldValidator
from servicekit.errors import Violation, invalid_fields
from servicekit.i18n.translator import Translator
from servicekit.types.facts import Facts
from servicekit.types.markets import Market


def read_details(
    given: Message, t: Translator, market: Market, now: datetime, *, path: str = ""
) -> Facts:
    """Each detail that the message has a field for. `path` goes before a bad one's name."""
    validator, details, faults = FieldValidator(t, market, market.day_of(now)), {}, []
    for field in fields.details(t):
        if field.name in given.DESCRIPTOR.fields_by_name:
            try:
                details[field.name] = validator.read(field, getattr(given, field.name))
            except BadValue as bad:
                faults.append(Violation(path + field.name, bad.description))
    if faults:
        raise invalid_fields(faults)
    return details
