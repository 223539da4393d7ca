"""What identity found wrong with a form's fields, in the reader's language."""

from gateway.console.pages import Page
from servicekit.errors import Refusal


def field_errors(page: Page, refusal: Refusal) -> dict[str, str]:
    """Each field has one phrase, which says what it takes, unless the reason has its own."""
    phrases = page.words.phrases
    own = phrases.get(f"access.errors.{refusal.reason}")
    return {
        field: own or phrases.get(f"access.errors.{field}", why)
        for field, why in refusal.violations
    }


def mistyped_password(page: Page, field: str) -> dict[str, str]:
    is_same = page.posted.get(field) == page.posted.get("again")
    return {} if is_same else {"again": page.words("access.errors.again")}
