"""The part that every request for a page of a list has."""

from servicekit.types.record import Record


class PageRequest(Record):
    page_size: int
    page_token: str = ""
