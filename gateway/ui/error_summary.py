"""The lines of an error summary."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from gateway.ui.controls import Control


class Fault(NamedTuple):
    text: str
    target: str | None  # The control that it leads to.


def faults_of(controls: Iterable[Control], errors: Mapping[str, str]) -> list[Fault]:
    """In the order of the controls, and then any that belong to none of them."""
    named = {
        each.name: _naming(each, errors[each.name]) for each in controls if each.name in errors
    }
    strays = [Fault(why, None) for name, why in errors.items() if name not in named]
    return [Fault(text, name) for name, text in named.items()] + strays


def _naming(control: Control, error: str) -> str:
    """An error stands alone if it names its control, or if the label is a whole statement."""
    label = control.field.label
    if control.widget == "checkbox" or label.casefold() in error.casefold():
        return error
    return f"{label} {error}" if label.endswith("?") else f"{label}: {error}"
