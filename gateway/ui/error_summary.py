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
    """Puts the control's row and label before the error, unless it has the label or is a box's."""
    label = control.field.label
    if control.widget != "checkbox" and label.casefold() not in error.casefold():
        error = f"{label} {error}" if label.endswith("?") else f"{label}: {error}"
    return f"{control.row} – {error}" if control.row else error
