"""What to say after a message that could not be used: what is needed, and an example. No I/O."""

from collections.abc import Mapping
from datetime import date, timedelta
from decimal import Decimal

from orchestrator.conversation import list_needs
from orchestrator.conversation.model import Field, Prompt
from orchestrator.nlu import SlotType
from servicekit.i18n.translator import Translator
from servicekit.types.conditions import holds
from servicekit.types.facts import Fact, VagueDate
from servicekit.types.markets import MARKETS
from servicekit.types.money import Money

_BIRTH_DATE = date(1990, 5, 14)


def what_is_needed(t: Translator, prompt: Prompt, about: Field | None, today: date) -> str:
    """`about` is the field that the prompt mainly asks for."""
    if prompt.proposal or (about and about.type == "BOOLEAN"):
        return t("guidance.yes_or_no")
    if about is None or about.name in {"code", "purchase", "parties"}:
        is_change = prompt.waiting_for == "NEEDS" and "objective" in prompt.known
        return t(f"guidance.waits.{'CHANGE' if is_change else prompt.waiting_for}")
    known = prompt.known
    if gap := list_needs.first_gap(about, known.get(about.name), known):
        about, known = gap.column, gap.record
    if example := example_of(t, about, known, today):
        return t("guidance.with_example", label=about.label, example=example)
    return t("guidance.without_example", label=about.label)


def example_of(t: Translator, field: Field, known: Mapping[str, Fact], today: date) -> str | None:
    """The product's own example, or else one that follows from the kind of field."""
    if field.example:
        return field.example
    if offered := [each for each in field.choices if holds(each.when, known) is not False]:
        return offered[0].label
    if field.type == "ADDRESS":
        return t("guidance.examples.address")
    if field.type == "DATE":
        return t.value(_day(field, known, today))
    if field.type == "MONEY":
        for market in MARKETS.values():
            if market.currency == field.currency:
                return t.value(Money.of(Decimal(market.example_amount), market.currency))
    return t.phrases.get(f"guidance.examples.{field.sense}")


def _day(field: Field, known: Mapping[str, Fact], today: date) -> date:
    """Worked out from today, since a day written in a product file would soon be refused."""
    if field.sense is SlotType.BIRTH_DATE:
        return _BIRTH_DATE
    if isinstance(roughly := known.get(field.name), VagueDate):
        return roughly.latest
    if field.sense is SlotType.PAST_DAY:
        return today - timedelta(days=14)
    start = known.get(field.not_before or "", today)
    start = start.latest if isinstance(start, VagueDate) else start
    return (start if isinstance(start, date) else today) + timedelta(days=7)
