"""What numbers a field takes: in which unit, how often, and which of its choices each falls in."""

from dataclasses import dataclass
from decimal import ROUND_FLOOR, ROUND_HALF_UP, Decimal
from functools import cached_property, lru_cache

from orchestrator.nlu.described.description import Description
from orchestrator.nlu.described.message import Mention, Message
from orchestrator.nlu.described.units import (
    MONEY,
    YEAR,
    Quantity,
    converted,
    dimension_of,
    quantities_on,
    units_in,
)
from orchestrator.nlu.extractors.context import is_marked
from orchestrator.nlu.extractors.money import unsaid_unit
from orchestrator.nlu.language import in_figures
from orchestrator.nlu.model import SlotType
from orchestrator.nlu.text import MessageText
from orchestrator.nlu.vocabulary import cue
from servicekit.types.markets import Market
from servicekit.types.money import Money

CALENDAR = range(1700, 2200)

_BY_SENSE = {SlotType.AMOUNT: MONEY, SlotType.MONTHS: "months"}
_BY_SENSE |= {SlotType.AGE: "years", SlotType.YEARS: "years"}
_NUMERIC = {*_BY_SENSE, SlotType.NUMBER, SlotType.MODEL_YEAR}
# For a question that names no unit: the unit where people count in miles, and in kilometres.
_IMPLIED = {
    "quantity.of_height": ("inches", "cm"),
    "quantity.of_weight": ("pounds", "kg"),
    "quantity.of_age": ("years", "years"),
    "quantity.of_share": ("percent", "percent"),
}
_TIMES_A_YEAR = {"quantity.yearly": 1, "quantity.monthly": 12, "quantity.weekly": 52}
_TIMES_A_YEAR |= {"quantity.daily": 365}
_ENDLESS = Decimal("Infinity")
_NUDGE = Decimal("0.001")  # "Over 50" is more than 50.


@dataclass(frozen=True, eq=False)
class Gauge:
    field: Description
    market: Market

    @cached_property
    def takes_numbers(self) -> bool:
        return self.field.slot.sense in _NUMERIC or len(self.bands) > 1

    @cached_property
    def bands(self) -> dict[str, tuple[Decimal, Decimal]]:
        """For each choice that is a figure or a range, its least and its most."""
        bands = {}
        for value, (words, figures) in self._labels.items():
            sizes = [self._in_own_unit(each) for each in figures]
            margin = _NUDGE if cue("quantity.strictly").within(words) else 0
            match sizes:
                case [most] if cue("quantity.at_most").within(words):
                    bands[value] = Decimal(0), most - margin
                case [least] if cue("quantity.at_least").within(words):
                    bands[value] = least + margin, _ENDLESS
                case [size]:
                    bands[value] = size, size
                case [least, most] if cue("quantity.range").within(words):
                    bands[value] = least, most
        return bands

    @cached_property
    def is_a_year(self) -> bool:
        slot = self.field.slot
        if slot.sense is not SlotType.NUMBER or slot.unit not in {"", "years"}:
            return slot.sense is SlotType.MODEL_YEAR
        is_bounded = int(slot.minimum or 0) in CALENDAR and int(slot.maximum or 2100) in CALENDAR
        return is_bounded or self.field.says("quantity.of_year")

    @cached_property
    def unit(self) -> str | None:
        field, slot = self.field, self.field.slot
        if self.is_a_year:
            return None
        if given := slot.unit or _BY_SENSE.get(slot.sense):
            return given if dimension_of(given) else next(units_in(given), None)
        labelled = [each.unit for _, figures in self._labels.values() for each in figures]
        texts = field.label, in_figures(" | ".join(slot.cues)).plain, field.question
        written = [unit for text in texts for unit in units_in(_without_rates(text))]
        is_metric = self.market.distances == "km"
        implied = [units[is_metric] for name, units in _IMPLIED.items() if field.says(name)]
        return next(filter(None, (*labelled, *written, *implied)), None)

    @cached_property
    def rate(self) -> int | None:
        """How often in a year, if the field is so much a year, a month or a week."""
        return next((times for name, times in _TIMES_A_YEAR.items() if self.field.says(name)), None)

    def read(self, message: Message, said: Quantity) -> Mention | None:
        """None if the field cannot take such a number."""
        size, is_sure = (self._year if self.is_a_year else self._size)(message, said)
        if size is None:
            return None
        rate, slot = rate_of(message, said), self.field.slot
        if rate and rate != self.rate and said.unit != YEAR:
            size, is_sure = size * rate / (self.rate or rate), False
        if self.bands:
            size += _NUDGE * _beyond(message, said)
            fitting = [value for value, (low, high) in self.bands.items() if low <= size <= high]
            is_sure = is_sure and len(fitting) == 1
            return Mention(slot, fitting[0], said.span, is_sure) if fitting else None
        if slot.sense is SlotType.AMOUNT:
            try:
                amount = Money.of(size, said.currency or self.market.currency)
            except ValueError:  # A fraction of a cent.
                return None
            return Mention(slot, amount, said.span, is_sure)
        is_age = self.unit == "years"  # Which is never rounded up.
        if is_age and size % 1 == 0 and is_marked(message.page, said.span, "quantity.not_yet"):
            size, is_sure = max(size - 1, Decimal(0)), False
        rounded = size.quantize(
            Decimal(10) ** -slot.places, ROUND_FLOOR if is_age else ROUND_HALF_UP
        )
        is_sure = is_sure and (rounded == size or is_age or said.unit not in {None, self.unit})
        value = Decimal(f"{rounded.normalize():f}") if slot.places else int(rounded)
        return Mention(slot, value, said.span, is_sure)

    def fits(self, mention: Mention | None) -> bool:
        slot, value = self.field.slot, mention and mention.value
        if not isinstance(value, int | Decimal):
            return mention is not None
        return (slot.minimum or 0) <= value <= (_ENDLESS if slot.maximum is None else slot.maximum)

    def _year(self, message: Message, said: Quantity) -> tuple[Decimal | None, bool]:
        this_year, (start, end) = message.scene.today.year, said.span
        if said.unit not in {None, "years", YEAR}:
            return None, False
        if is_a_calendar_year(message, said):
            return said.value, True
        digits = start + len(str(said.value))
        if message.plain[:start].endswith("'") or cue("quantity.year_after").opens(
            message.plain[digits : end + 6]
        ):
            return said.value + (2000 if 2000 + said.value <= this_year + 1 else 1900), True
        is_ago = said.unit and is_marked(message.page, said.span, "quantity.ago")
        return (this_year - said.value if is_ago else None), False

    def _size(self, message: Message, said: Quantity) -> tuple[Decimal | None, bool]:
        """The number in the field's own unit, and whether that is beyond doubt."""
        this_year, unit = message.scene.today.year, self.unit
        if (
            unit == "years"
            and said.unit in {None, unit, YEAR}
            and is_a_calendar_year(message, said)
        ):
            return (this_year - said.value if said.value <= this_year else None), False
        if unit == MONEY and said.unit == "m":
            return said.value * 10**6, True
        if unit == MONEY and not said.unit and said.value < unsaid_unit(self.market.currency):
            return said.value * unsaid_unit(self.market.currency), bool(self.bands)
        if unit == MONEY and not said.unit and (said.value * 1000,) * 2 in self.bands.values():
            is_a_choice = (said.value,) * 2 in self.bands.values()
            return (said.value if is_a_choice else said.value * 1000), True
        if not said.unit and said.value < (least := self.field.slot.least_usual):
            if unit == MONEY and said.value < 1000 and least <= said.value * 1000:
                return said.value * 1000, False
            if unit == "inches" and said.value % 1 == 0:
                return converted(said.value, "feet", unit), False
        if not said.unit or said.unit == unit:
            return said.value, True
        if unit is None:  # "22 feet" may be what "Length" asks for, but "3 years" is no count.
            is_other = dimension_of(said.unit) in {MONEY, YEAR, "time"}
            return (None if is_other else said.value), True
        if dimension_of(said.unit) != dimension_of(unit):
            return None, False
        # A home's size in pyeong counts its share of the halls, and that in square metres may not.
        return converted(said.value, said.unit, unit), "pyeong" not in {said.unit, unit}

    def _in_own_unit(self, figure: Quantity) -> Decimal:
        if figure.unit and self.unit and dimension_of(figure.unit) == dimension_of(self.unit):
            return converted(figure.value, figure.unit, self.unit)
        return figure.value

    @cached_property
    def _labels(self) -> dict[str, tuple[str, list[Quantity]]]:
        """For each choice that has figures, the last of its words to have them, and the figures."""
        labels = {}
        for value, words in self.field.slot.choices.items():
            for page in (MessageText(in_figures(each)) for each in words):
                if figures := quantities_on(page, self.market):
                    labels[value] = page.plain, figures
        return labels


@lru_cache(maxsize=2048)
def gauge_of(field: Description, market: Market) -> Gauge:
    return Gauge(field, market)


def is_a_calendar_year(message: Message, said: Quantity) -> bool:
    return said.value in CALENDAR and "," not in message.said(said.span)


def rate_of(message: Message, said: Quantity) -> int | None:
    """How often in a year, if a number is said to be so much a year, a month or a week."""
    lead, trail = message.page.before(said.span), message.page.after(said.span)
    if said.unit is None and not any(cue(name).opens(trail) for name in _TIMES_A_YEAR):
        trail = trail.lstrip().partition(" ")[2]  # What is counted: "2 nights a month".
    rates = _TIMES_A_YEAR.items()
    return next((n for name, n in rates if cue(name).opens(trail) or cue(name).closes(lead)), None)


def _beyond(message: Message, said: Quantity) -> int:
    """1 for "over 50", and -1 for "under 50"."""
    page, span = message.page, said.span
    return is_marked(page, span, "quantity.over") - is_marked(page, span, "quantity.under")


def _without_rates(text: str) -> str:
    for name in _TIMES_A_YEAR:
        text = cue(name).removed_from(text)
    return text
