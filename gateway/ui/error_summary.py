"""The lines of an error summary."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from gateway.ui.controls import Control


class SummaryLine(NamedTuple):
    text: str
    target: str | None  # The control that it leads to.


def error_summary_of(controls: Iterable[Control], errors: Mapping[str, str]) -> list[SummaryLine]:
    """The errors in the order of their controls, and then any that belong to no control."""
    named = {
        each.name: _with_label(each, errors[each.name]) for each in controls if each.name in errors
    }
    strays = [SummaryLine(why, None) for name, why in errors.items() if name not in named]
    return [SummaryLine(text, name) for name, text in named.items()] + strays


def _with_label(control: Control, error: str) -> str:
    """Puts the control's label before the error, unless it names it already or is a checkbox's."""
    label = control.field.label
    if control.widget == "checkbox" or label.casefold() in error.casefold():
        return error
    return f"{label} {error}" if label.endswith("?") else f"{label}: {error}"
