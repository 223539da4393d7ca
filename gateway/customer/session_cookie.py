"""The cookie that holds a session's token, and is sent only to that session's pages."""

from dataclasses import dataclass
from typing import Annotated
from uuid import UUID

from fastapi import Depends, Request, Response
from fastapi.responses import RedirectResponse

from gateway.middleware.client_address import checked_token
from gateway.schemas.models import Decoded
from servicekit.errors import unauthenticated

_COOKIE = "coverline_session"


@dataclass(frozen=True, slots=True)
class SessionCookie:
    session_id: str
    token: str

    @property
    def path(self) -> str:
        return f"/c/{self.session_id}"


def redirect_with_cookie(request: Request, link: Decoded, token: str) -> Response:
    """Moves the token from the address bar into the cookie."""
    path = SessionCookie(link.session_id, token).path
    response = RedirectResponse(path, 303)
    response.set_cookie(
        _COOKIE,
        token,
        expires=link.expire_time,
        path=path,
        secure=request.url.scheme == "https",
        httponly=True,
        # Strict would withhold it from someone who has just followed their link from an email.
        samesite="lax",
    )
    return response


async def _session_cookie(request: Request, session_id: UUID) -> SessionCookie:
    if _COOKIE not in request.cookies:
        raise unauthenticated("TOKEN_REQUIRED", "Open the conversation from its link.")
    return SessionCookie(str(session_id), checked_token(request.cookies[_COOKIE]))


SessionCookieDep = Annotated[SessionCookie, Depends(_session_cookie)]
