"""Sorts a message's cells into records, and those into the list that is already known."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import pairwise

from orchestrator.nlu.described.cells import TEXT_SENSES, is_called
from orchestrator.nlu.described.description import Description
from orchestrator.nlu.described.figures import gauge_of
from orchestrator.nlu.described.message import Mention, Message
from orchestrator.nlu.described.options import offered
from orchestrator.nlu.described.texts import is_a_name
from orchestrator.nlu.extractors.context import is_marked
from orchestrator.nlu.model import Slot, Span
from orchestrator.nlu.text import span_of
from orchestrator.nlu.vocabulary import cue
from servicekit.types.conditions import holds
from servicekit.types.facts import Facts

_WHOLE_SHARE = 100
_MOST_RECORDS = 20


def records_of(
    message: Message, field: Description, cells: Sequence[Mention], counts: dict[Span, int]
) -> list[Facts]:
    """There are as many as the fullest column has cells. `counts` has the "two" of "two dogs"."""
    columns = _by_column(message, cells, counts)
    size = min(max(map(len, columns.values()), default=0), _MOST_RECORDS)
    records: list[Facts] = [{} for _ in range(size)]
    full = [column for column in columns.values() if len(column) == size]
    ends = _ends(message, full, size)
    shared: list[Mention] = []
    for name, column in columns.items():
        for index, cell in enumerate(column[:size]):
            place = index if len(column) >= size else sum(end <= cell.span.start for end in ends)
            if len(column) < size and _is_shared(message, cell):
                shared.append(cell)
            if len(column) >= size or len(ends) == size - 1:
                records[place].setdefault(name, cell.value)
    for record in records:
        for cell in shared:
            record.setdefault(cell.slot.name, cell.value)
        _complete(field.slot, record, cells)
    return records


def _by_column(
    message: Message, cells: Sequence[Mention], counts: dict[Span, int]
) -> dict[str, list[Mention]]:
    columns: defaultdict[str, list[Mention]] = defaultdict(list)
    for cell in sorted(cells, key=lambda cell: cell.span):
        column = columns[cell.slot.name]
        if not (column and _repeats(message, column, cell, cells)):
            column += [cell] * counts.get(cell.span, 1)
    return dict(columns)


def _repeats(
    message: Message, column: list[Mention], cell: Mention, cells: Sequence[Mention]
) -> bool:
    """Whether a cell says again what was just said: "my dog is a beagle"."""
    last = column[-1]
    if last.span == cell.span:
        return True
    if not isinstance(cell.value, str) or all(each.value != cell.value for each in column):
        return False
    if not cell.slot.choices:
        return is_a_name_slot(cell.slot)
    if last.value != cell.value:
        return False
    was_counted = len(column) > 1 and column[-2] is last
    between = message.plain[last.span.end : cell.span.start]
    return was_counted or not cue("record.and").within(between)


def is_a_name_slot(slot: Slot) -> bool:
    return is_a_name(Description(slot, frozenset()))


def _ends(message: Message, full: list[list[Mention]], size: int) -> list[int]:
    """Where each record but the last ends: at the strongest break before the next one's cells."""
    told_apart = [column for column in full if len({cell.span for cell in column}) == size]
    in_turn = [
        column
        for column in told_apart
        if not any(other[0].span > column[-1].span for other in told_apart if size > 1)
    ] or told_apart
    ends = []
    for one, other in pairwise(zip(*in_turn, strict=True)):
        start, stop = max(c.span.end for c in one), min(c.span.start for c in other)
        breaks = (
            match.start()
            for name in ("record.stop", "record.and", "record.pause")
            for match in reversed(list(cue(name).pattern.finditer(message.plain, start, stop)))
        )
        ends.append(next(breaks, stop))
    return ends


def _is_shared(message: Message, cell: Mention) -> bool:
    words = message.plain[slice(*cell.span)]
    is_plural = isinstance(cell.value, str) and cue("record.plural").is_all(words)
    return is_plural or message.statement_at(cell.span).says("record.each")


def _complete(slot: Slot, record: Facts, cells: Sequence[Mention]) -> None:
    """Of choices that the same words fit, takes the one on offer. A beagle then makes it a dog."""
    for column in slot.fields:
        said = next(
            (c for c in cells if c.slot == column and c.value == record.get(column.name)), None
        )
        if said is None or not column.choices:
            continue
        alike = [cell for cell in cells if cell.slot == column and cell.span == said.span]
        values = {str(each.value) for each in offered(alike, record)}
        del record[column.name]
        if len(values) == 1:
            record[column.name] = value = values.pop()
            for condition in column.conditions.get(value, ()):
                is_column = any(each.name == condition.fact for each in slot.fields)
                if is_column and condition.comparison == "one_of" and len(condition.limits) == 1:
                    record.setdefault(condition.fact, condition.limits[0])


def with_shares(message: Message, field: Description, records: list[Facts]) -> list[Facts]:
    """Shares that are said without a figure: "split equally", "the rest to Ana"."""
    market = message.scene.market
    shares = [
        c.slot
        for c in field.columns
        if gauge_of(c, market).unit == "percent" and not c.slot.choices
    ]
    for slot in shares[:1]:
        lacking = [record for record in records if slot.name not in record]
        given = (record.get(slot.name, 0) for record in records)
        left = _WHOLE_SHARE - sum(each for each in given if isinstance(each, int | Decimal))
        is_rest = len(lacking) == 1 and (
            message.says("record.rest") or (len(records) == 1 and message.says("quantity.all"))
        )
        if lacking and left > 0 and (is_rest or message.says("record.equally")):
            share = round(Decimal(left) / len(lacking), slot.places)
            if share * len(lacking) == left:
                return [{slot.name: share if slot.places else int(share)} | r for r in records]
    return records


def merged(field: Description, known: list[Facts], said: list[Facts], *, adds: bool) -> list[Facts]:
    """A record that is named again is corrected. One with no name fills the first gap it fits."""
    rows, touched = [dict(row) for row in known], set[int]()
    for record in said:
        free = [index for index in range(len(known)) if index not in touched]
        same = [index for index in free if is_same(field, known[index], record)]
        gaps = [index for index in free if _fits(field.slot, known[index], record)]
        place = next(iter(same + ([] if adds else gaps)), None)
        if place is None:
            rows.append(record)
        else:
            touched.add(place)
            names = {c.slot.name for c in field.columns if is_a_name(c)} & rows[place].keys()
            longer = {n: max(str(rows[place][n]), str(record.get(n, "")), key=len) for n in names}
            rows[place] |= record | longer
    return rows


def is_same(field: Description, row: Facts, record: Facts) -> bool:
    """By name if both have one, and otherwise by whatever words the two have in common."""
    names = [c.slot.name for c in field.columns if is_a_name(c) and c.slot.name in row]
    if names:
        return any(name in record and is_called(row[name], str(record[name])) for name in names)
    kinds = [c.name for c in field.slot.fields if c.choices or c.sense in TEXT_SENSES]
    common = [name for name in kinds if name in row and name in record]
    is_equal = all(row[name] == value for name, value in record.items() if name in row)
    return bool(common) and is_equal and row != record | row or row == record


def _fits(slot: Slot, row: Facts, record: Facts) -> bool:
    agrees = all(row[name] == value for name, value in record.items() if name in row)
    return agrees and bool(record.keys() - row.keys()) and first_gap(slot, [row]) is not None


def first_gap(slot: Slot, rows: list[Facts]) -> tuple[int, Slot] | None:
    gaps = (
        (index, column)
        for index, row in enumerate(rows)
        for column in slot.fields
        if column.is_required and column.name not in row and holds(column.when, row) is not False
    )
    return next(gaps, None)


def meant_by(field: Description, known: list[Facts], record: Facts) -> list[int]:
    """The known records that some cells point at: by name, or else by kind."""
    named = [index for index, row in enumerate(known) if is_same(field, row, record)]
    kinds = {c.name: record[c.name] for c in field.slot.fields if c.choices and c.name in record}
    has_name = any(is_a_name(column) and column.slot.name in record for column in field.columns)
    if named or has_name:
        return named
    return [index for index, row in enumerate(known) if kinds.items() <= row.items()]


def counts_among(message: Message, things: Sequence[Span]) -> Iterator[tuple[Span, Span, int]]:
    """Each count, the words that it counts, and how many: "two dogs", "강아지 두 마리"."""
    for match in cue("record.count").pattern.finditer(message.plain):
        span, size = span_of(match), int(next(filter(str.isdigit, match[0])))
        for thing in things:
            is_before = (
                match[0].isascii()
                and cue("record.adjective").is_all(f"{message.plain[span.end : thing.start]}|")
                and thing.start >= span.end
            )
            is_after = not match[0].isascii() and 0 <= span.start - thing.end <= 2
            is_plural = (
                size == 1 or is_after or cue("record.plural").is_all(message.plain[slice(*thing)])
            )
            if (is_before or is_after) and is_plural:
                yield span, thing, size
                break


def is_removed(message: Message, span: Span) -> bool:
    return is_marked(message.page, span, "repair.removed") or is_marked(
        message.page, span, "record.gone"
    )
