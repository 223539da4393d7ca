"""IDs made from business identity, so that doing the same thing twice makes the same record."""

from uuid import UUID, uuid5

from servicekit.errors import not_found

# Part of every stored ID: it can never change.
_NAMESPACE = UUID("6f1d3c0e-8a57-4b6e-9d0b-c07e11a5e001")


def derive_id(*parts: object) -> UUID:
    return uuid5(_NAMESPACE, "/".join(map(str, parts)))


def parse_id(text: str, of: str) -> UUID:
    """A malformed ID names nothing, just as an unknown one does."""
    try:
        return UUID(text)
    except ValueError:
        raise not_found(of) from None
