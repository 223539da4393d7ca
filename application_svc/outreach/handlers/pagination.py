"""Paging, as every list here does it."""

from typing import Any, Protocol

from application_svc.outreach.pagination import Cursor, Page
from servicekit.rpc.pagination import page_size, page_token, read_page_token


class Paged(Protocol):
    page_size: int
    page_token: str


def asked(request: Paged) -> tuple[int, Cursor | None]:
    return page_size(request.page_size), read_page_token(Cursor, request.page_token)


def place(page: Page[Any]) -> dict[str, Any]:
    token = page_token(page.next) if page.next else ""
    return {"next_page_token": token, "total_size": page.total_size}
