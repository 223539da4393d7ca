"""The controls of the conversation's own forms, and a product's definitions as controls."""

from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal
from typing import Any, Literal

from babel.numbers import format_decimal
from babel.units import format_unit

from orchestrator.conversation import list_needs
from orchestrator.conversation.model import Choice, Field, Input
from orchestrator.nlu import Role, SlotType
from orchestrator.product_cache import FieldDefinition, FieldType, ProductSet, Topic
from servicekit.i18n.translator import Translator
from servicekit.types.facts import Fact, VagueDate
from servicekit.types.markets import Market
from servicekit.types.money import Money

DETAILS: dict[str, tuple[FieldType, SlotType]] = {
    "full_name": ("TEXT", SlotType.PERSON_NAME),
    "email": ("EMAIL", SlotType.EMAIL),
    "phone": ("PHONE", SlotType.PHONE),
    "date_of_birth": ("DATE", SlotType.BIRTH_DATE),
}
# A product's units, as CLDR names them.
_UNITS = {
    "inches": "length-inch",
    "feet": "length-foot",
    "cm": "length-centimeter",
    "m": "length-meter",
    "miles": "length-mile",
    "km": "length-kilometer",
    "square_feet": "area-square-foot",
    "square_meters": "area-square-meter",
    "pounds": "mass-pound",
    "kg": "mass-kilogram",
    "years": "duration-year",
    "months": "duration-month",
    "days": "duration-day",
    "hours": "duration-hour",
    "percent": "concentr-percent",
    "horsepower": "power-horsepower",
}
_DOCUMENT_TYPES = ("PASSPORT", "DRIVER_LICENSE", "NATIONAL_ID")


def own(t: Translator, name: str, kind: FieldType, **more: Any) -> Field:
    hint = t.phrases.get(f"fields.{name}.hint", "")
    return Field(name=name, type=kind, label=t(f"fields.{name}.label"), hint=hint, **more)


def choice(t: Translator, name: str, values: Iterable[str], **more: Any) -> Field:
    choices = [Choice(value=value, label=t(f"fields.{name}.{value}")) for value in values]
    return own(t, name, "CHOICE", choices=choices, **more)


def details(t: Translator) -> list[Field]:
    return [
        own(t, name, kind, sense=sense, required=True) for name, (kind, sense) in DETAILS.items()
    ]


def document(t: Translator, market: Market, *, required: bool) -> list[Field]:
    fields = [
        choice(t, "id_document_type", _DOCUMENT_TYPES, required=required),
        own(t, "id_document_number", "TEXT", required=required),
    ]
    if "unique_id" in market.consents:
        fields.append(own(t, "consent_unique_id", "BOOLEAN", required=required))
    return fields


def consents(t: Translator, abroad: Iterable[str] = (), *, market: Market) -> list[Field]:
    """`abroad` is the model providers to which the customer's words would go, if they agree."""
    optional = [n for n in ("partner_lookup", "marketing") if n in market.consents]
    fields = [
        own(t, "consent_processing", "BOOLEAN", required=True),
        *(own(t, f"consent_{name}", "BOOLEAN") for name in optional),
    ]
    name = "consent_overseas_transfer"
    if recipients := t.join([t(f"fields.{name}.{provider}") for provider in abroad]):
        label, hint = (
            t(f"fields.{name}.label", recipients=recipients),
            t(f"fields.{name}.hint"),
        )
        fields.append(Field(name=name, type="BOOLEAN", label=label, hint=hint))
    return fields


def consent_records(t: Translator, received: Input) -> list[dict[str, object]]:
    """The consents in an input, each with the very words that it was asked in."""
    labels = {f.name: f.label for f in received.question.fields} if received.question else {}
    return [
        {
            "purpose": name.removeprefix("consent_").upper(),
            "granted": granted,
            "wording": labels.get(name) or t(f"fields.{name}.label"),
        }
        for name, granted in received.reply.consents.items()
    ]


def objective(t: Translator, product_set: ProductSet) -> Field:
    choices = [Choice(value=o.code, label=t.pick(o.label)) for o in product_set.objectives.values()]
    return own(t, "objective", "CHOICE", choices=choices, required=True)


def topic(t: Translator, topics: Iterable[Topic]) -> Field:
    choices = [Choice(value=each.id, label=t.pick(each.label)) for each in topics]
    return own(t, "topic", "CHOICE", choices=choices, required=True)


def none_of(t: Translator, field: Field) -> Field:
    """The box by which a form says that a list is empty, since blank rows say nothing."""
    label = t("fields.none.label", list=field.label)
    return Field(name=f"{field.name}_none", type="BOOLEAN", label=label)


def with_none(t: Translator, form: Iterable[Field], known: Mapping[str, Fact]) -> list[Field]:
    controls = []
    for field in form:
        if field.type == "RECORDS" and not field.minimum:
            controls.append(none_of(t, field).but(value=known.get(field.name) == []))
        controls.append(field)
    return controls


def party(t: Translator, roles: Sequence[Role] = tuple(Role)) -> tuple[Field, ...]:
    return (
        choice(t, "role", roles, required=True, value=roles[0].value),
        own(t, "full_name", "TEXT", sense=SlotType.PERSON_NAME, required=True).but(hint=""),
        own(t, "date_of_birth", "DATE", sense=SlotType.BIRTH_DATE, required=True),
    )


def defined(t: Translator, market: Market, definition: FieldDefinition) -> Field:
    is_address, is_decimal = definition.type == "ADDRESS", definition.type == "DECIMAL"
    is_yes_or_no = definition.type == "BOOLEAN" and not definition.is_declaration
    return Field(
        name=definition.name,
        type=definition.type,
        label=t.pick(definition.label),
        required=definition.required,
        hint=t.pick(definition.hint) or (t("asking.address.hint") if is_address else ""),
        question=t.pick(definition.question) if is_yes_or_no else "",
        example=t.pick(definition.example),
        choices=tuple(
            Choice(value=c.value, label=t.pick(c.label), when=c.when) for c in definition.choices
        ),
        fields=tuple(
            defined(t, market, column).but(required=column.required and column.default is None)
            for column in definition.fields
        ),
        currency=market.currency if definition.type == "MONEY" else "",
        declaration=definition.is_declaration,
        sense=definition.sense,
        minimum=definition.decimal_minimum if is_decimal else definition.minimum,
        maximum=definition.decimal_maximum if is_decimal else definition.maximum,
        places=definition.places,
        unit=definition.unit or "",
        when=definition.when,
        not_before=definition.not_before,
    )


def prefilled(t: Translator, fields: Iterable[Field], known: Mapping[str, Fact]) -> list[Field]:
    def fill(field: Field) -> Field:
        value = known.get(field.name)
        if value is None or field.declaration or isinstance(value, VagueDate):
            return field
        text = _as_typed(t, field, value)
        if field.type == "RECORDS":
            value = [_typeable(record) for record in list_needs.rows(value)]
        return field.but(value=value, value_text=text)

    return [fill(field) for field in fields]


def shown(t: Translator, field: Field, fact: Fact) -> str:
    """A field's value as it is shown to the customer."""
    match fact:
        case str() if field.choices:
            return next((c.label for c in field.choices if c.value == fact), fact)
        case list() if field.type == "COUNTRIES":
            return ", ".join(t.country(str(code)) for code in fact)
        case []:
            return t("fields.none.value")
        case list():
            return "; ".join(shown(t, field, record) for record in fact)
        case dict() if not fact:
            return t("fields.none.yet")
        case dict():
            return ", ".join(
                _cell(t, field, f, fact[f.name]) for f in field.fields if f.name in fact
            )
        case int() if field.sense is SlotType.MODEL_YEAR:
            return str(fact)
        case int() | Decimal() if field.unit in _UNITS:
            length: Literal["short", "long"] = "short" if field.unit == "percent" else "long"
            return format_unit(fact, _UNITS[field.unit], length, "#,##0.######", t.locale)
    return t.value(fact)


def shown_candidate(t: Translator, field: Field, candidate: Fact) -> str:
    """One of the things that some words could have meant. For a list of countries, it is one."""
    is_country = field.type == "COUNTRIES" and isinstance(candidate, str)
    return shown(t, field, [candidate] if is_country else candidate)


def _cell(t: Translator, field: Field, column: Field, fact: Fact) -> str:
    """A name, a date or the one figure in a unit explains itself. A number or a yes does not."""
    value = shown(t, column, fact)
    is_plain = column.unit and sum(each.unit == column.unit for each in field.fields) == 1
    needs_label = column.type in {"INTEGER", "DECIMAL", "BOOLEAN"} and not is_plain
    return f"{column.label}: {value}" if needs_label else value


def _typeable(record: Mapping[str, Fact]) -> dict[str, Fact]:
    """A row's vague date is written so that a form which comes back untouched keeps it."""
    return {
        name: f"{fact.earliest} ~ {fact.latest}" if isinstance(fact, VagueDate) else fact
        for name, fact in record.items()
    }


def _as_typed(t: Translator, field: Field, fact: Fact) -> str:
    if isinstance(fact, Money):
        return format_decimal(fact.amount, locale=t.locale, decimal_quantization=False)
    return shown(t, field, fact) if isinstance(fact, list) else str(fact)
