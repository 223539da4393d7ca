"""What a service found wrong with a form's fields, in the reader's language."""

from gateway.console.render import Page
from servicekit.errors import ServiceError


def field_errors(
    page: Page, refusal: ServiceError | None, catalog: str = "access.errors"
) -> dict[str, str]:
    """A field's phrase says what it takes. A reason can have its own, and so can a blank."""
    if refusal is None:
        return {}

    def worded(field: str, why: str) -> str:
        is_blank = not page.posted.get(field, "").strip()
        keys = [refusal.reason, *[f"blank.{field}"] * is_blank, field]
        phrases = (page.words.phrases.get(f"{catalog}.{key}") for key in keys)
        return next(filter(None, phrases), why)

    return {field: worded(field, why) for field, why in refusal.violations}


def mistyped_password(page: Page, field: str) -> dict[str, str]:
    is_same = page.posted.get(field) == page.posted.get("again")
    return {} if is_same else {"again": page.words("access.errors.again")}
