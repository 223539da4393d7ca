"""The console's own forms, drawn with the controls of the customer's pages."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import Decimal

from gateway.ui.controls import Choice, Control, Field, FormState, Widget
from gateway.ui.error_summary import SummaryLine, error_summary_of
from servicekit.types.money import Money, signs_of

_AMOUNT = re.compile(r"(\d{1,3}(,\d{3}){1,3}|\d{1,12})(\.\d{1,4})?")


@dataclass(frozen=True)
class FormBuilder:
    """Makes a page's controls, and remembers each so that the error summary can link to it."""

    form_state: FormState
    _drawn: dict[str, Control] = field(default_factory=dict)

    def control(
        self,
        name: str,
        label: str,
        *,
        value: object = "",
        hint: str | None = None,
        required: bool = True,
        choices: Mapping[str, str] | None = None,
        widget: Widget | None = None,
        **attributes: str,
    ) -> Control:
        options = [Choice(value=key, label=text) for key, text in (choices or {}).items()]
        spec = Field.model_construct(  # Unchecked, since a prompt has no such type as a password.
            name=name,
            type=attributes.get("type", "text"),
            label=label,
            required=required,
            choices=options,
            fields=[],
            declaration=False,
        )
        known = str(value).lower() if isinstance(value, bool) else str(value or "")
        control = Control(
            name=name,
            field=spec,
            widget=widget or ("select" if options else "input"),
            hint=hint,
            known=known,
            # A password is never sent back, even to the one who typed it.
            value="" if spec.type == "password" else self.form_state.typed.get(name, known),
            error=self.form_state.errors.get(name),
            choices=options,
            attributes={"type": "text", "autocomplete": "off"} | attributes,
            prefix=None,
            rows=[],
        )
        return self.note(control)

    def note(self, control: Control) -> Control:
        self._drawn.update((each.name, each) for each in control.walk())
        return control

    @property
    def error_summary(self) -> list[SummaryLine]:
        return error_summary_of(self._drawn.values(), self.form_state.errors)


def amount_of(typed: str, currency: str) -> Money | None:
    """Parses an amount such as "1,250.50", with or without its currency. None if it is unclear."""
    bare = unicodedata.normalize("NFKC", typed).upper()
    for mark in signs_of(currency):
        bare = bare.replace(mark, "", 1)
    if not _AMOUNT.fullmatch(bare := bare.strip()):
        return None
    try:
        return Money.of(Decimal(bare.replace(",", "")), currency)
    except ValueError:
        return None
