"""Page sizes and opaque page tokens, for lists that are read by key and not by offset."""

from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Annotated, TypeVar

from pydantic import AwareDatetime, BaseModel, Field

from servicekit.errors import invalid

MAX_PAGE_SIZE = 500

Cursor = TypeVar("Cursor", bound=BaseModel)
# A time in a token. One at the very end of the calendar would overflow on its way to UTC.
Moment = Annotated[
    AwareDatetime, Field(gt=datetime(2, 1, 1, tzinfo=UTC), lt=datetime(9999, 1, 1, tzinfo=UTC))
]


def page_size(asked: int) -> int:
    if asked < 0:
        raise invalid("page_size", "Must not be negative.")
    return min(asked or 100, MAX_PAGE_SIZE)


def page_token(cursor: BaseModel) -> str:
    return urlsafe_b64encode(cursor.model_dump_json().encode()).decode()


def next_page_token(kind: type[BaseModel], found: Sequence[BaseModel], size: int) -> str:
    """`found` was read with a limit of `size + 1`. The cursor takes its fields from the last."""
    return page_token(kind(**vars(found[size - 1]))) if found[size:] else ""


def read_page_token(kind: type[Cursor], token: str) -> Cursor | None:
    try:
        return kind.model_validate_json(urlsafe_b64decode(token)) if token else None
    except ValueError:
        raise invalid("page_token", "Is not one that this list gave out.") from None
