"""A browser's hold on one session: its token in a cookie that only that session's pages get."""

import hmac
from dataclasses import dataclass
from typing import Annotated
from uuid import UUID

from fastapi import Depends, Request, Response
from fastapi.responses import RedirectResponse

from gateway.middleware.client_address import checked_token
from gateway.schemas.models import Decoded
from servicekit.errors import denied, unauthenticated

_COOKIE = "coverline_session"


@dataclass(frozen=True, slots=True)
class Ticket:
    session_id: str
    token: str

    @property
    def path(self) -> str:
        return f"/c/{self.session_id}"

    @property
    def csrf(self) -> str:
        """Only a page that was sent the cookie can know this, and it does not reveal the token."""
        return hmac.new(self.token.encode(), b"csrf", "sha256").hexdigest()

    def check_csrf(self, posted: str) -> None:
        if not hmac.compare_digest(posted.encode(), self.csrf.encode()):
            raise denied("FORGED_FORM", "The form did not come from this conversation's page.")


def admit(request: Request, link: Decoded, token: str) -> Response:
    """Moves the token from the address bar into the cookie."""
    path = Ticket(link.session_id, token).path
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


async def _ticket(request: Request, session_id: UUID) -> Ticket:
    if _COOKIE not in request.cookies:
        raise unauthenticated("TOKEN_REQUIRED", "Open the conversation from its link.")
    return Ticket(str(session_id), checked_token(request.cookies[_COOKIE]))


Ticketed = Annotated[Ticket, Depends(_ticket)]
