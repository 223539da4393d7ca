"""How a product's field is asked for in words, and why a value was set aside. No I/O."""

from collections.abc import Iterator
from typing import NamedTuple

from orchestrator.conversation import fields, follow_ups, list_needs
from orchestrator.nlu import SlotType
from orchestrator.product_cache import FieldDefinition
from servicekit.i18n.translator import Translator
from servicekit.types.addresses import Address
from servicekit.types.facts import Facts, VagueDate
from servicekit.types.markets import Market


class Question(NamedTuple):
    text: str
    cell: tuple[str, ...] = ()  # The path of the one cell that is meant, in a list of records.


def question_for(t: Translator, market: Market, field: FieldDefinition, known: Facts) -> Question:
    """Asks for a field, or for the first thing that keeps what is known of it from being enough."""
    if gap := list_needs.first_gap(field, known.get(field.name), known):
        question = cell_question(t, market, field, gap)
        # People have a reader of their own, which finds the cell for itself.
        return Question(question.text) if field.sense is SlotType.PEOPLE else question
    label = t.pick(field.label)
    match known.get(field.name):
        case VagueDate() as day:
            return Question(t("conversation.ask.exact_day", label=label, vague=t.value(day)))
        case Address() as begun if begun.missing:
            return Question(t("asking.rest_of_address", begun=begun, parts=_lacking(t, begun)))
        case list() as listed if field.fields and 0 < len(listed) < (field.minimum or 0):
            return Question(t("asking.more_records", label=label, least=field.minimum))
    return Question(t.pick(field.question) or t("conversation.ask.label", label=label))


def cell_question(
    t: Translator, market: Market, field: FieldDefinition, gap: list_needs.Gap[FieldDefinition]
) -> Question:
    """Says which record is meant by its first text, such as a name, or else by its first value."""
    text = question_for(t, market, gap.column, gap.record).text
    said = [c for c in field.fields if c.name in gap.record and c is not gap.column]
    if which := next((column for column in said if column.type == "TEXT"), said and said[0]):
        record = fields.shown(t, fields.defined(t, market, which), gap.record[which.name])
        text = t("conversation.ask.about", record=record, question=text)
    return Question(text, (f"{field.name}.{gap.position}.{gap.column.name}",))


def set_aside(
    t: Translator, market: Market, definitions: follow_ups.Definitions, said: Facts, known: Facts
) -> Iterator[str]:
    """A sentence for each value that was said and that another answer rules out."""
    for field, value, cause in follow_ups.misfits(definitions, said, known):
        shown = fields.shown(t, fields.defined(t, market, field), value)
        yield t("asking.misfit", label=t.pick(field.label), value=shown, cause=t.pick(cause.label))


def _lacking(t: Translator, address: Address) -> str:
    """The state follows from the ZIP code, so it is not asked for."""
    return t.join([t(f"asking.address.{part}") for part in address.missing if part != "state"])
