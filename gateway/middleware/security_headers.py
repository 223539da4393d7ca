"""The headers that every response gets."""

from collections.abc import Sequence

from starlette.datastructures import MutableHeaders

CSP = "Content-Security-Policy"


def content_policy(*, framed_by: Sequence[str] = (), images: str = "'self'") -> str:
    ancestors = " ".join(framed_by) or "'none'"
    return (
        f"default-src 'none'; script-src 'self'; style-src 'self'; img-src {images}; "
        f"connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors {ancestors}"
    )


_POLICY = content_policy()
_HEADERS = {
    "Cross-Origin-Opener-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


def secure(headers: MutableHeaders) -> None:
    headers.setdefault(CSP, _POLICY)
    headers.update(_HEADERS)
    # Only a file that is the same for everyone has an ETag.
    headers["Cache-Control"] = "no-cache" if "etag" in headers else "no-store"
