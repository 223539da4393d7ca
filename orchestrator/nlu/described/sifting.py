"""Drops the cells of a list that its question does not ask for, or that are said in passing."""

from collections import Counter
from decimal import Decimal

from orchestrator.nlu.described.description import Description
from orchestrator.nlu.described.history import is_beyond_reach
from orchestrator.nlu.described.message import Mention, Message
from orchestrator.nlu.described.records import WHOLE_SHARE, share_column
from orchestrator.nlu.described.texts import is_a_name
from orchestrator.nlu.described.units import MONEY, quantities_on
from orchestrator.nlu.extractors.context import is_marked
from orchestrator.nlu.language import in_figures
from orchestrator.nlu.text import MessageText
from orchestrator.nlu.vocabulary import cue
from servicekit.types.money import Money


def meant(message: Message, field: Description, cells: list[Mention]) -> list[Mention]:
    """What is left is a guess, if anything has gone."""
    for sift in _without_former_prices, _without_ages, _without_surplus_names, _within_the_question:
        cells = sift(message, field, cells)
    return cells


def _without_former_prices(message: Message, _: Description, cells: list[Mention]) -> list[Mention]:
    """ "A guitar, paid 1,900, now worth 2,800" is one guitar."""
    sums = [cell for cell in cells if isinstance(cell.value, Money)]
    former = [
        cell
        for cell in sums
        if is_marked(message.page, cell.span, "quantity.former")
        or cue("record.retraction").opens(message.page.after(cell.span).lstrip(" ,.-"))
    ]
    things = {cell.span for cell in cells if isinstance(cell.value, str)}
    is_surplus = len(sums) > len(things) and len(former) < len(sums)
    return [cell for cell in cells if not (is_surplus and cell in former)]


def _without_ages(message: Message, field: Description, cells: list[Mention]) -> list[Mention]:
    """Bare numbers that do not make a whole are no shares: "Ann (12) and Bo (9), evenly"."""
    shares = [cell for cell in cells if cell.slot is share_column(message, field)]
    is_bare = all(message.said(cell.span).isdigit() for cell in shares)
    total = sum(cell.value for cell in shares if isinstance(cell.value, int | Decimal))
    is_made_up = message.says("record.rest", "record.each")
    is_whole = total == WHOLE_SHARE or is_made_up or field.slot.name in message.scene.known
    return [cell for cell in cells if is_whole or not is_bare or cell not in shares]


def _without_surplus_names(message: Message, _: Description, cells: list[Mention]) -> list[Mention]:
    """Any word that we do not know looks like a name, but "Duke, puggle, 6" is one dog."""
    names = [cell for cell in cells if is_a_name(cell.slot)]
    others = Counter(cell.slot.name for cell in cells if cell not in names)
    if set(others.values()) != {1} or message.says("record.each", "record.and"):
        return cells
    surplus = [cell for cell in names[1:] if str(cell.value).islower()]
    return [cell for cell in cells if cell not in surplus]


def _within_the_question(
    message: Message, field: Description, cells: list[Mention]
) -> list[Mention]:
    """Of "anything worth over $1,500" or "in the last 3 years", one thing that is not."""
    sums = [cell.value.amount for cell in cells if isinstance(cell.value, Money)]
    if len({cell.span for cell in cells if isinstance(cell.value, str)}) != 1:
        return cells
    is_too_little = bool(sums) and max(sums) < _floor(message, field)
    is_too_old = any(is_beyond_reach(message, field, message.statement_at(c.span)) for c in cells)
    return [] if is_too_little or is_too_old else cells


def _floor(message: Message, field: Description) -> Decimal:
    page = MessageText(in_figures(field.question))
    amounts = (each for each in quantities_on(page, message.scene.market) if each.unit == MONEY)
    floors = (each.value for each in amounts if is_marked(page, each.span, "quantity.over"))
    return next(floors, Decimal(0))
