"""What a program gives with a session so that it can know it again, and have its customer back."""

from typing import Annotated
from urllib.parse import urlsplit

from pydantic import AfterValidator, Field

from servicekit.types.record import Record


def _web_address(url: str) -> str:
    """It becomes a link on the customer's page, so no other scheme may pass."""
    parts = urlsplit(url)
    is_plain = url.isprintable() and not {" ", "\\"} & set(url) and "@" not in parts.netloc
    if not (is_plain and parts.scheme in {"http", "https"} and parts.hostname):
        raise ValueError("Must be a full address, such as https://shop.example.com/orders/7.")
    return url


_Key = Annotated[str, Field(min_length=1, max_length=40)]
_Value = Annotated[str, Field(max_length=500)]


class Handover(Record):
    """Either part can identify the customer, so it is sealed, and goes when they are erased."""

    metadata: dict[_Key, _Value] = Field(default_factory=dict, max_length=20)
    return_url: Annotated[str, Field(max_length=2_000), AfterValidator(_web_address)] | None = None
