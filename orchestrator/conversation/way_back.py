"""What a customer is told when they ask for a link, or say that they will finish later."""

from typing import Literal

from servicekit.i18n.translator import Translator

# Identity's `TextOutcome`, and two that need no call to it.
LinkOutcome = Literal[
    "SENT", "NO_ADDRESS", "LIMITED", "REFUSED", "UNAVAILABLE", "IN_DOUBT", "JUST_SENT", "UNVERIFIED"
]


def link_answer(t: Translator, outcome: LinkOutcome) -> str:
    """Says whether a text went. If none may have, it says how else to come back."""
    said = t(f"way_back.answer.{outcome}")
    if outcome in {"SENT", "JUST_SENT"}:
        return said
    return f"{said} {t('way_back.answer.instead', button=t('pages.link.open'))}"
