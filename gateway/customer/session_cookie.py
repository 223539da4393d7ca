"""A customer's cookies.

One holds a session's token, and is sent only to that session's pages. The other tells the start
page which session was last opened here, and opens nothing.
"""

from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated
from uuid import UUID

from fastapi import Depends, Request, Response
from fastapi.responses import RedirectResponse

from gateway.middleware.client_address import checked_token
from gateway.schemas.models import Decoded
from servicekit.auth.tokens import LINK_PREFIX
from servicekit.errors import unauthenticated

_COOKIE = "coverline_session"
_RECENT = "coverline_recent"


@dataclass(frozen=True, slots=True)
class SessionCookie:
    session_id: str
    token: str
    prefix: str = ""  # Inside a partner's page, the token is in the path instead.

    @property
    def path(self) -> str:
        return self.prefix + _path_of(self.session_id)


def redirect_with_cookie(request: Request, link: Decoded, token: str) -> Response:
    """Moves the token from the address bar into the cookie."""
    path = _path_of(link.session_id)
    response = RedirectResponse(path, 303)
    for name, value, scope in (_COOKIE, token, path), (_RECENT, link.session_id, "/"):
        response.set_cookie(
            name,
            value,
            expires=link.expire_time,
            path=scope,
            secure=request.url.scheme == "https",
            httponly=True,
            # Strict would withhold it from someone who has just followed their link from an email.
            samesite="lax",
        )
    return response


def recent_conversation(request: Request) -> str | None:
    """The path of the conversation that this browser opened last, for as long as its link lasts."""
    with suppress(KeyError, ValueError):
        return _path_of(UUID(request.cookies[_RECENT]))
    return None


def forget_recent(request: Request, response: Response) -> None:
    """Leaves this browser unable to open that conversation."""
    if path := recent_conversation(request):
        response.delete_cookie(_COOKIE, path)
    response.delete_cookie(_RECENT)


def _path_of(session_id: UUID | str) -> str:
    return f"/c/{session_id}"


async def _session_cookie(request: Request, session_id: UUID) -> SessionCookie:
    in_path = request.path_params.get("token")
    token = in_path or request.cookies.get(_COOKIE, "")
    if not token.startswith(LINK_PREFIX):  # A member of staff's token would draw their view.
        reason = "INVALID_TOKEN" if token else "TOKEN_REQUIRED"
        raise unauthenticated(reason, "Open the conversation from its link.")
    return SessionCookie(
        str(session_id), checked_token(token), f"/embed/{token}" if in_path else ""
    )


SessionCookieDep = Annotated[SessionCookie, Depends(_session_cookie)]
