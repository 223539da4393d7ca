"""The request headers that the API reads."""

from typing import Annotated

from fastapi import Depends, Header, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from gateway.middleware.client_address import checked_token
from servicekit.errors import unauthenticated

_BEARER = HTTPBearer(
    scheme_name="token",
    description="A session's own token, or one from `POST /api/tokens`.",
    auto_error=False,
)


async def _token(
    request: Request, bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(_BEARER)]
) -> str | None:
    """The bearer token, if there is one. The service decides whether the call needs it."""
    if bearer is not None:
        return checked_token(bearer.credentials)
    if "authorization" in request.headers:
        raise unauthenticated("INVALID_TOKEN", "Send the token as 'Bearer <token>'.")
    return None


Token = Annotated[str | None, Depends(_token)]

IdempotencyKey = Annotated[
    str | None,
    Header(
        alias="Idempotency-Key",
        description="A request that is repeated with the same key is applied once.",
        max_length=200,
        pattern=r"^[ -~]*$",
    ),
]

LastEventId = Annotated[
    int, Header(alias="Last-Event-ID", description="The last event already seen.", ge=0, lt=2**31)
]
