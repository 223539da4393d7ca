"""For the parts of a page that it can do without."""

from collections.abc import Awaitable
from typing import TypeVar

from servicekit.errors import ServiceError

Answer = TypeVar("Answer")


async def unless_down(call: Awaitable[Answer]) -> Answer | None:
    """A call's answer, or None if its service is down. Any other refusal is raised."""
    try:
        return await call
    except ServiceError as error:
        if not error.transient:
            raise
        return None
