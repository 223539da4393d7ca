"""Whether something that is over falls within the time that a question asks about."""

from decimal import Decimal

from orchestrator.nlu.described.description import Description
from orchestrator.nlu.described.gauges import CALENDAR
from orchestrator.nlu.described.message import Message, Statement
from orchestrator.nlu.described.units import converted, dimension_of, quantities_in
from orchestrator.nlu.vocabulary import cue


def still_counts(
    message: Message, field: Description, statement: Statement
) -> tuple[bool, bool] | None:
    """Whether it does, and whether that is sure. None if the statement is not about the past."""
    is_over, reach = statement.says("flag.ceased"), _reach(field.question)
    ago = _months_ago(message, statement)
    if is_over and not ago:
        following = (s for s in message.statements if s.span > statement.span and not s.is_anothers)
        ago = next(filter(None, (_months_ago(message, each) for each in following)), None)
    is_denied, is_lasting = statement.says("flag.negation"), statement.says("flag.since")
    is_none_since = bool(ago) and is_denied and is_lasting  # "Haven't smoked in 10 years."
    is_dated = bool(ago and reach) and not (is_lasting or is_denied)  # "I had it in 2012."
    if not (is_over or is_none_since or is_dated) or statement.says("flag.not_ceased"):
        return None
    if reach is None and cue("flag.ever").within(field.question):
        return not is_none_since, is_over
    if reach is None:
        return False, not cue("flag.perfect").within(field.question)
    if ago is None:
        return False, statement.says("flag.long_ago")
    least, most = ago
    if most < reach:
        return True, not is_none_since
    return False, least >= reach and (is_over or is_none_since)  # What began then may have lasted.


def is_beyond_reach(message: Message, field: Description, statement: Statement) -> bool:
    """Whether it may have been before the years that the question asks about."""
    reach, ago = _reach(field.question), _months_ago(message, statement)
    return bool(reach and ago and ago[0] >= reach) and not statement.says("flag.since")


def _reach(question: str) -> Decimal | None:
    """How many months back a question looks: "in the last 5 years"."""
    match = cue("flag.reach").within(question)
    if match is None:
        return None
    spans = (each for each in quantities_in(match[0]) if dimension_of(each.unit) == "time")
    return next((converted(each.value, each.unit or "", "months") for each in spans), Decimal(12))


def _months_ago(message: Message, statement: Statement) -> tuple[Decimal, Decimal] | None:
    """The least and the most that a statement's "3 years ago" or "in 2019" can mean."""
    today = message.scene.today
    for said in quantities_in(statement.words):
        if said.value in CALENDAR and said.unit in {None, "years"}:
            most = (today.year - said.value) * 12 + today.month
            return max(most - 12, Decimal(0)), most
        is_past = statement.says("flag.ago", "flag.since")
        if said.unit and dimension_of(said.unit) == "time" and is_past:
            months = converted(said.value, said.unit, "months")
            return None if statement.says("flag.age") else (months, months)
    spans = {"flag.lately": (0, 3), "flag.last_year": (today.month, today.month + 12)}
    found = (pair for name, pair in spans.items() if statement.says(name))
    return next(((Decimal(least), Decimal(most)) for least, most in found), None)
