"""What a program gives with a session so that it can know it again, and have its customer back."""

from typing import Annotated

from pydantic import AfterValidator, Field

from servicekit.types.record import Record
from servicekit.types.web_addresses import is_plain_web_address


def _web_address(url: str) -> str:
    if not is_plain_web_address(url):
        raise ValueError("Must be a full address, such as https://shop.example.com/orders/7.")
    return url


_Key = Annotated[str, Field(min_length=1, max_length=40)]
_Value = Annotated[str, Field(max_length=500)]


class Handover(Record):
    """Either part can identify the customer, so it is sealed, and goes when they are erased."""

    metadata: dict[_Key, _Value] = Field(default_factory=dict, max_length=20)
    return_url: Annotated[str, Field(max_length=2_000), AfterValidator(_web_address)] | None = None
