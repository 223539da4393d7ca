"""Sorts a message's cells into records, and those into the list that is already known."""

from collections import defaultdict
from collections.abc import Sequence
from decimal import Decimal
from itertools import pairwise

from orchestrator.nlu.described.description import Description
from orchestrator.nlu.described.gauges import gauge_of
from orchestrator.nlu.described.message import Mention, Message
from orchestrator.nlu.described.options import offered
from orchestrator.nlu.described.texts import is_a_name
from orchestrator.nlu.described.words import keys_of
from orchestrator.nlu.form import first_gap
from orchestrator.nlu.model import Slot, Span
from orchestrator.nlu.vocabulary import cue
from servicekit.types.facts import Fact, Facts

WHOLE_SHARE = 100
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
            if len(column) < size and _is_shared(message, cell, column):
                shared.append(cell)
            if len(column) >= size or len(ends) == size - 1:
                records[place].setdefault(name, cell.value)
    stretches = [Span(*pair) for pair in pairwise([0, *ends, message.whole.end])]
    fillers = [*message.explained, *message.spans_of("record.filler")]
    for place, record in enumerate(records):
        stretch = stretches[place] if len(stretches) == size else message.whole
        for cell in shared:
            # A record with a word of its own is not of its neighbour's kind: "a sax and earrings".
            if not (cell.slot.choices and message.other_words(stretch, fillers)):
                record.setdefault(cell.slot.name, cell.value)
        _complete(field.slot, record, cells)
    return records


def _by_column(
    message: Message, cells: Sequence[Mention], counts: dict[Span, int]
) -> dict[str, list[Mention]]:
    """Choices that seem said twice are kept if there are as many records: "a ring, a watch"."""
    said: defaultdict[str, list[Mention]] = defaultdict(list)
    once: defaultdict[str, list[Mention]] = defaultdict(list)
    for cell in sorted(cells, key=lambda cell: cell.span):
        name, copies = cell.slot.name, [cell] * counts.get(cell.span, 1)
        said[name] += copies if all(each.span != cell.span for each in said[name]) else []
        once[name] += [] if once[name] and _repeats(message, once[name], cell) else copies
    size = max(map(len, once.values()), default=0)
    return {
        name: said[name] if column[0].slot.choices and len(said[name]) == size else column
        for name, column in once.items()
    }


def _repeats(message: Message, column: list[Mention], cell: Mention) -> bool:
    """Whether a cell says again what was just said: "my dog is a beagle"."""
    last = column[-1]
    if last.span == cell.span:
        return True
    if not isinstance(cell.value, str) or all(each.value != cell.value for each in column):
        return False
    if not cell.slot.choices:
        return is_a_name(cell.slot)
    if last.value != cell.value:
        return False
    was_counted = len(column) > 1 and column[-2] is last
    between = message.plain[last.span.end : cell.span.start]
    return was_counted or not cue("record.and").within(between)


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


def _is_shared(message: Message, cell: Mention, column: list[Mention]) -> bool:
    words = message.said(cell.span)
    is_plural = isinstance(cell.value, str) and cue("record.plural").is_all(words)
    is_for_each = any(
        message.statement_at(mark) == message.statement_at(cell.span)
        and cell is min(column, key=lambda each: abs(each.span.start - mark.start))
        for mark in message.spans_of("record.each")
    )
    return (is_plural or is_for_each) and not is_a_name(cell.slot)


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


def share_column(message: Message, field: Description) -> Slot | None:
    gauges = (gauge_of(column, message.scene.market) for column in field.columns)
    return next((g.field.slot for g in gauges if g.unit == "percent" and not g.bands), None)


def share_left(slot: Slot, records: list[Facts]) -> Decimal | int:
    shares = (record.get(slot.name) for record in records)
    return WHOLE_SHARE - sum(each for each in shares if isinstance(each, int | Decimal))


def with_shares(message: Message, field: Description, records: list[Facts]) -> list[Facts]:
    """Shares that are said without a figure: "split equally", "the rest to Ana"."""
    if (slot := share_column(message, field)) is None:
        return records
    lacking, left = sum(slot.name not in each for each in records), share_left(slot, records)
    is_all = lacking == len(records) and message.says("quantity.all")
    is_rest = is_all or message.says("record.rest")
    if not (
        lacking and left > 0 and (message.says("record.equally") or (is_rest and lacking == 1))
    ):
        return records
    share = round(Decimal(left) / lacking, slot.places)
    if share * lacking != left:  # A third is no whole percentage.
        return records
    each: Facts = {slot.name: share.normalize() if share % 1 else int(share)}
    return [each | record for record in records]


def merged(field: Description, known: list[Facts], said: list[Facts], *, adds: bool) -> list[Facts]:
    """A record that is named again is corrected. Any other fills the first gap that it fits."""
    rows, free = list(known), list(range(len(known)))
    for record in said:
        places = [index for index in free if _is_same(field, known[index], record)]
        places += [index for index in free if not adds and _fits(field.slot, known[index], record)]
        if places:
            free.remove(places[0])
            rows[places[0]] = updated(field, rows[places[0]], record)
        else:
            rows.append(record)
    return rows


def updated(field: Description, row: Facts, record: Facts) -> Facts:
    """Ann Lee keeps her surname when she is spoken of as Ann."""
    names = [name for name in _names_of(field) if is_called(row.get(name), record.get(name))]
    return row | record | {name: max(str(row[name]), str(record[name]), key=len) for name in names}


def meant_by(field: Description, known: list[Facts], record: Facts) -> list[int]:
    """The known records that some cells point at: by name, or else by kind."""
    if record.keys() & _names_of(field):
        return [index for index, row in enumerate(known) if _is_same(field, row, record)]
    words = {name: value for name, value in record.items() if isinstance(value, str)}
    return [
        index
        for index, row in enumerate(known)
        if all(_has_words(row.get(name), value) for name, value in words.items())
    ]


def is_called(name: Fact | None, said: Fact | None) -> bool:
    """Whether one is the other or a part of it: a given name, or a Korean one with a particle."""
    ours, theirs = keys_of(str(name or "")), keys_of(str(said or ""))
    if not str(said).isascii():
        return len(ours) > 1 and (theirs[: len(ours)] == ours or theirs[:2] == ours[-2:])
    return bool(ours) and ours[:1] == theirs[:1] and _has_words(name, said)


def _has_words(one: Fact | None, other: Fact | None) -> bool:
    ours, theirs = set(keys_of(str(one or ""))), set(keys_of(str(other or "")))
    return bool(ours and theirs) and (ours <= theirs or theirs <= ours)


def _names_of(field: Description) -> list[str]:
    return [column.name for column in field.slot.fields if is_a_name(column)]


def _is_same(field: Description, row: Facts, record: Facts) -> bool:
    names = [name for name in _names_of(field) if name in row and name in record]
    return is_called(row[names[0]], record[names[0]]) if names else row == record


def _fits(slot: Slot, row: Facts, record: Facts) -> bool:
    agrees = all(row[name] == value for name, value in record.items() if name in row)
    return agrees and first_gap(slot, [row]) is not None and (bool(record.keys() - row.keys()))
