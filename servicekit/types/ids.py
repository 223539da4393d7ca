"""IDs made from business identity, so that doing the same thing twice makes the same record."""

from uuid import UUID, uuid4, uuid5

from servicekit.errors import invalid, not_found

MAX_REQUEST_ID_LENGTH = 200

# Part of every stored ID: it can never change.
_NAMESPACE = UUID("6f1d3c0e-8a57-4b6e-9d0b-c07e11a5e001")


def derive_id(*parts: object) -> UUID:
    return uuid5(_NAMESPACE, "/".join(map(str, parts)))


def keyed_id(request_id: str, *scope: object) -> UUID:
    """An ID derived from the request ID, so a repeat gets the same one. Random if there is none."""
    if len(request_id) > MAX_REQUEST_ID_LENGTH:
        raise invalid("request_id", f"Must be at most {MAX_REQUEST_ID_LENGTH} characters.")
    return derive_id(*scope, request_id) if request_id else uuid4()


def parse_id(text: str, of: str) -> UUID:
    """Parses an ID. A malformed one is NOT_FOUND, just as an unknown one is."""
    try:
        return UUID(text)
    except ValueError:
        raise not_found(of) from None
