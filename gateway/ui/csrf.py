"""Protection against forms that are posted from another site."""

import hmac

from fastapi import Request

from servicekit.errors import denied


def csrf_token(secret: str) -> str:
    """Derived from a cookie's secret, so only a page that was sent the cookie can hold it."""
    return hmac.new(secret.encode(), b"csrf", "sha256").hexdigest()


def check_csrf_token(posted: str, secret: str, page: str) -> None:
    if not hmac.compare_digest(posted.encode(), csrf_token(secret).encode()):
        raise denied("FORGED_FORM", f"The form did not come from {page}.")


def check_same_origin(request: Request, page: str) -> None:
    """For a form that is posted before there is a cookie to tie a token to."""
    if request.headers.get("sec-fetch-site") in {"cross-site", "same-site"}:
        raise denied("FORGED_FORM", f"The form did not come from {page}.")
