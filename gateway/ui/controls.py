"""A prompt's fields as the controls of a form, filled with what is known or was just typed."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from datetime import UTC, date, datetime
from functools import partial
from typing import Literal

from babel.numbers import get_currency_symbol

from coverline.orchestrator.v1 import orchestrator_pb2 as pb
from gateway.schemas.models import Decoded, answer_of
from gateway.ui import follow_ups
from gateway.ui.form_data import MOST_ROWS, NONE_SUFFIX, rows_of
from servicekit.i18n.translator import Translator
from servicekit.rpc.convert import encode, to_dict
from servicekit.types.facts import Fact
from servicekit.types.money import Money

Choice: Decoded = partial(answer_of(pb.Choice.DESCRIPTOR), when=[])
Field: Decoded = answer_of(pb.Field.DESCRIPTOR)
Widget = Literal["input", "checkbox", "radios", "select", "rows"]

_MOST_RADIOS = 4
_VERBATIM = {"spellcheck": "false", "autocapitalize": "none"}
_BY_TYPE: dict[str, dict[str, str]] = {
    "email": {"type": "email", "autocomplete": "email", **_VERBATIM},
    "phone": {"type": "tel", "autocomplete": "tel"},
    "code": {"inputmode": "numeric", "autocomplete": "one-time-code", **_VERBATIM},
    "integer": {"inputmode": "numeric"},
    "decimal": {"inputmode": "decimal"},
    "address": {"autocomplete": "street-address"},
    "money": {"inputmode": "decimal"},
    "date": {"type": "date"},
}
_BY_NAME: dict[str, dict[str, str]] = {
    "full_name": {"autocomplete": "name", "spellcheck": "false"},
    # A calendar suits next month's dates, but it is a long way back to a birthday.
    "date_of_birth": {"type": "text", "autocomplete": "bday"},
    "id_document_number": _VERBATIM,
}


@dataclass(frozen=True, slots=True)
class FormState:
    """What was typed and what was wrong with it, for a form that is drawn again after a post."""

    typed: Mapping[str, str] = field(default_factory=dict)
    errors: Mapping[str, str] = field(default_factory=dict)
    notice: str | None = None


@dataclass(frozen=True, slots=True)
class Control:
    name: str
    field: Decoded
    widget: Widget
    hint: str | None
    known: str
    value: str
    error: str | None
    choices: list[Decoded]
    attributes: Mapping[str, str]
    prefix: str | None
    rows: list[list["Control"]]
    none: "Control | None" = None  # For a list, the checkbox that says that it is empty.
    single_name: "Control | None" = None  # For a name of one word, the checkbox that allows it.
    row: str = ""  # For a cell of a list, whose or which row it is in.
    only_if: str = ""  # When it applies, in words. The next two say so to the page's script.
    when: list[tuple[str, list[str]]] = field(default_factory=list)
    choices_when: Mapping[str, list[tuple[str, list[str]]]] = field(default_factory=dict)

    @property
    def is_blank(self) -> bool:
        cells = (cell for row in self.rows for cell in row)
        return not (self.value or any(cell.value not in {"", cell.field.value} for cell in cells))

    @property
    def described_by(self) -> str | None:
        """The IDs of its hint and its error, for `aria-describedby`."""
        parts = {"hint": self.hint, "error": self.error}
        return " ".join(f"{self.name}-{part}" for part in parts if parts[part]) or None

    def walk(self) -> Iterator["Control"]:
        yield self
        if self.none:
            yield self.none
        for row in self.rows:
            yield from row


def controls_of(
    fields: list[Decoded], form_state: FormState, words: Translator
) -> dict[str, Control]:
    controls = {
        each.name: _control(
            f"fields.{each.name}", each, each.value, form_state, words, is_in_row=False
        )
        for each in fields
    }
    for name in [each.name for each in fields if each.type == "records"]:
        controls[name] = replace(controls[name], none=controls.pop(name + NONE_SUFFIX, None))
    _offer_single_name(controls, form_state, words)
    return _following(controls, {}, words)


def _following(
    controls: Mapping[str, Control], around: Mapping[str, Control], words: Translator
) -> dict[str, Control]:
    """Ties each control, by field name, to those on which it or its choices depend."""
    around = {**around, **controls}
    others = {name: (each.name, each.field) for name, each in around.items()}

    def tied(control: Control) -> Control:
        found = follow_ups.dependences(control.field.when, others, words)
        rows = ({cell.field.name: cell for cell in row} for row in control.rows)
        return replace(
            control,
            only_if=" ".join(each.in_words(words) for each in found),
            when=follow_ups.for_script(found),
            choices_when={
                choice.value: follow_ups.for_script(
                    follow_ups.dependences(choice.when, others, words)
                )
                for choice in control.field.choices
                if choice.when
            },
            rows=[list(_following(row, around, words).values()) for row in rows],
        )

    return {name: tied(control) for name, control in controls.items()}


def _offer_single_name(
    controls: dict[str, Control], form_state: FormState, words: Translator
) -> None:
    """Puts the checkbox under the first name of one word, once the form has come back."""
    if not form_state.typed:
        return
    box_field = encode(
        pb.Field, name="single_name", type="BOOLEAN", label=words("asking.single_name")
    )
    spec = Field.model_validate(to_dict(box_field))
    box = _control("fields.single_name", spec, None, form_state, words, is_in_row=False)

    def is_single(control: Control) -> bool:
        is_one_word = control.field.name == "full_name" and len(control.value.split()) == 1
        return is_one_word and bool(control.error or box.value == "true")

    if (name := controls.get("full_name")) and is_single(name):
        controls["full_name"] = replace(name, single_name=box)
        return
    for row in (row for control in controls.values() for row in control.rows):
        for position, cell in enumerate(row):
            if is_single(cell):
                row[position] = replace(cell, single_name=box)
                return


def _control(
    name: str,
    spec: Decoded,
    fact: Fact | None,
    form_state: FormState,
    words: Translator,
    *,
    is_in_row: bool,
) -> Control:
    known = "" if spec.type == "records" else _as_typed(spec, fact, words)
    yes_or_no = [Choice(value=str(v).lower(), label=words.value(v)) for v in (True, False)]
    attributes = {"type": "text", "autocomplete": "off"}
    attributes |= _BY_TYPE.get(spec.type, {}) | _BY_NAME.get(spec.name, {})
    if spec.type == "date" and is_in_row:  # Like a birthday, it is most likely long ago.
        attributes["type"] = "text"
    if is_in_row:  # A row is about someone or something else, which the browser does not know.
        attributes["autocomplete"] = "off"
    is_typed_date = spec.type == "date" and attributes["type"] == "text"
    return Control(
        name=name,
        field=spec,
        widget=_widget(spec, is_in_row=is_in_row),
        hint=spec.hint or (_date_example(spec, words) if is_typed_date else None),
        known=known,
        value=form_state.typed.get(name, known),
        error=form_state.errors.get(name),
        choices=yes_or_no if spec.type == "boolean" else spec.choices,
        attributes=attributes,
        prefix=spec.currency and get_currency_symbol(spec.currency, words.locale),
        rows=_rows(name, spec, form_state, words) if spec.type == "records" else [],
    )


def _date_example(spec: Decoded, words: Translator) -> str:
    """A hint that shows the date format, with a likely year for a birth or for a recent event."""
    year = 1990 if spec.name == "date_of_birth" else datetime.now(UTC).year - 1
    return words("pages.form.date_example", day=date(year, 3, 27))


def _widget(spec: Decoded, *, is_in_row: bool) -> Widget:
    match spec.type:
        case "records":
            return "rows"
        case "boolean":
            # A checkbox always answers, so a spare row that had one would never be blank.
            # Nor may a question about what is insured be answered no by being passed over.
            return "radios" if spec.declaration or spec.question or is_in_row else "checkbox"
        case "choice":
            # A radio cannot be unset, and a settled choice need not take up the room.
            is_open = spec.required and spec.value is None and not is_in_row
            is_short = len(spec.choices) <= _MOST_RADIOS and not any(c.when for c in spec.choices)
            return "radios" if is_open and is_short else "select"
        case _:
            return "input"


def _rows(
    name: str, spec: Decoded, form_state: FormState, words: Translator
) -> list[list[Control]]:
    """The rows that were posted, or else the known ones. There is always one to fill in."""
    records = dict(enumerate(spec.value or []))
    if posted := _posted_rows(name, form_state.typed):
        typed = {
            f"{name}.{index}.{column.name}": row.get(
                column.name, _as_typed(column, column.value, words)
            )
            for index, row in enumerate(posted)
            for column in spec.fields
        }
        form_state = replace(form_state, typed=typed)
    rows = [
        [
            _control(
                f"{name}.{index}.{column.name}",
                column,
                records.get(index, {}).get(column.name, column.value),
                form_state,
                words,
                is_in_row=True,
            )
            for column in spec.fields
        ]
        for index in range(len(posted or records) or 1)
    ]
    return [_named(row, number, len(rows), words) for number, row in enumerate(rows, 1)]


def _named(row: list[Control], number: int, count: int, words: Translator) -> list[Control]:
    """A row goes by its first text, such as a person's name, or else by its number."""
    texts = (cell.value.strip() for cell in row if cell.field.type == "text" and not cell.error)
    place = words("pages.form.row", number=number, count=count) if count > 1 else ""
    name = next(texts, "") or place
    return [replace(cell, row=name) for cell in row]


def _posted_rows(name: str, typed: Mapping[str, str]) -> list[Mapping[str, str]]:
    """A list's posted rows, with one added or removed if the post asked for that."""
    posted = rows_of(typed).get(name.removeprefix("fields."), [])
    rows = [row for index, row in enumerate(posted) if typed.get("remove_row") != f"{name}.{index}"]
    if typed.get("add_row") == name or (posted and not rows):
        rows.append({})
    return rows[:MOST_ROWS]


def _as_typed(spec: Decoded, fact: Fact | None, words: Translator) -> str:
    match fact:
        case None:
            return ""
        case bool():
            return str(fact).lower()
        case str() | date():
            return str(fact)
        case Money():
            return spec.value_text or str(fact.amount)
        case _:
            return spec.value_text or words.value(fact)
