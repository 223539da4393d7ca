"""What a message does to a list: gives it, fills a gap in it, adds to it, or says there is none."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from orchestrator.nlu.described import records
from orchestrator.nlu.described.cells import day_cells, is_called, text_cells
from orchestrator.nlu.described.description import Description
from orchestrator.nlu.described.flags import flags_stated
from orchestrator.nlu.described.message import Mention, Message
from orchestrator.nlu.described.options import find_options, options_of, options_turned_down
from orchestrator.nlu.described.texts import is_a_name
from orchestrator.nlu.form import rows_of
from orchestrator.nlu.model import Ambiguity, SlotType, Span, Trouble
from orchestrator.nlu.text import covering, span_of, words_of
from orchestrator.nlu.vocabulary import cue
from servicekit.types.facts import Facts


@dataclass
class ListReading:
    """One list in one message. Its numbers are found with the other fields', between two steps."""

    message: Message
    field: Description
    is_asked: bool
    cells: list[Mention] = field(default_factory=list)
    counts: dict[Span, int] = field(default_factory=dict)

    @property
    def known(self) -> list[Facts]:
        return rows_of(self.message.scene.known.get(self.field.slot.name))

    @property
    def gap(self) -> tuple[int, Description] | None:
        """The record and the column that the question is about, if it is about one cell."""
        columns = {column.slot.name: column for column in self.field.columns}
        for path in self.message.scene.asked:
            match path.split("."):
                case [self.field.slot.name, index, name] if int(index) < len(self.known):
                    return (int(index), columns[name]) if name in columns else None
        found = records.first_gap(self.field.slot, self.known) if self.is_asked else None
        return (found[0], columns[found[1].name]) if found else None

    def is_spoken_of(self) -> bool:
        message, columns = self.message, self.field.columns
        names = [row.get(c.slot.name) for row in self.known for c in columns if is_a_name(c)]
        return bool(
            message.find(self.field.names)
            or any(message.find(options_of(column).phrases) for column in columns)
            or any(is_called(name, word[0]) for name in names for word in words_of(message.plain))
        )

    def take_choices(self) -> None:
        """Before the numbers, among which are the "two" of "two dogs" and the day of a claim."""
        message, columns = self.message, self.field.columns
        chosen = [each for c in columns for each in find_options(message, c, is_open=self.is_asked)]
        chosen += [
            each
            for column in columns
            for each in options_turned_down(message, column)
            if records.is_removed(message, each.span)
        ]
        chosen = [each for each in chosen if not _is_a_name(message, each)]
        flags = (column for column in columns if column.slot.sense is SlotType.FLAG)
        self.cells = [
            *chosen,
            *(each for column in flags for each in flags_stated(message, column)),
        ]
        message.taken += [each.span for each in self.cells]
        things = [each.span for each in chosen] + [
            span for span, _ in message.find(self.field.topic)
        ]
        things += map(span_of, cue("record.relation").pattern.finditer(message.plain))
        for count, thing, size in records.counts_among(message, things):
            message.taken.append(count)
            self.counts[thing] = size
        self.cells += day_cells(message, columns)

    def take_texts(self) -> None:
        chosen = [cell for cell in self.cells if cell.slot.choices]
        self.cells += text_cells(self.message, self.field, chosen)

    def outcome(self) -> Iterator[Mention | Ambiguity]:
        message, slot, known = self.message, self.field.slot, self.known
        none = cue("record.none").within(message.plain) if self.is_asked else None
        cells = [cell for cell in self.cells if not _is_denied(message, cell)]
        if self._says_there_is_none(cells):
            if not (known and self.gap):
                yield Mention(slot, [], span_of(none) if none else message.whole, is_named=True)
            return
        said = records.records_of(message, self.field, cells, self.counts)
        if not said and not (self.gap and message.says("record.equally")):
            return
        span = covering(cell.span for cell in cells) if cells else message.whole
        rows = self._with(said, cells)
        if rows is None:
            yield Ambiguity(slot.name, Trouble.WHICH_RECORD, span)
        elif rows:
            rows = records.with_shares(message, self.field, rows)
        if rows is not None and (rows or known):
            is_short = any(size > len(said) for size in self.counts.values()) and not self.gap
            is_sure = all(cell.is_sure for cell in cells) and not (
                is_short or self._misses_one(span)
            )
            yield Mention(slot, [*rows], span, is_sure, is_named=True)

    def _says_there_is_none(self, cells: list[Mention]) -> bool:
        message = self.message
        if message.says("flag.unsure"):
            return False
        if not self.is_asked:
            names = [span for span, _ in message.find(self.field.names)]
            return not cells and any(message.statement_at(s).says("record.none") for s in names)
        told = [
            cell
            for cell in cells
            if cell.slot.choices or cell.is_sure and not isinstance(cell.value, str)
        ]
        is_qualified = message.says("record.except") and bool(
            cells or message.other_words(message.whole, message.explained)
        )
        return (
            message.says("record.none")
            and not told
            and not is_qualified
            and not (cells and not cue("record.none").opens(message.plain))
        )

    def _with(self, said: list[Facts], cells: list[Mention]) -> list[Facts] | None:
        """The whole new list. None if it is not plain which record is meant."""
        message, known = self.message, self.known
        adds = message.says("record.add")
        if any(records.is_removed(message, cell.span) for cell in cells):
            meant = [records.meant_by(self.field, known, record) for record in said]
            if any(len(each) != 1 for each in meant):
                return None
            return [row for index, row in enumerate(known) if [index] not in meant]
        if not known:
            # One word in passing, such as "my dog", may be only the start of the list.
            is_told = self.is_asked or adds or all(len(record) > 1 for record in said)
            return said if is_told else []
        is_whole = records.first_gap(self.field.slot, said) is None
        if (
            self.is_asked
            and is_whole
            and not adds
            and (len(said) >= len(known) or not self.gap and len(said) > 1)
        ):
            return said
        if self.gap or adds or len(said) != 1:
            return records.merged(self.field, known, said, adds=adds and not self.gap)
        match records.meant_by(self.field, known, said[0]):
            case [index]:
                named = records.merged(self.field, [known[index]], said, adds=False)
                row = named[0] if len(named) == 1 else known[index] | said[0]
                return [row if place == index else each for place, each in enumerate(known)]
            case []:
                return [*known, *said] if len(said[0]) > 1 else known
        return None

    def _misses_one(self, span: Span) -> bool:
        """Whether a word that we do not know stands where another record would."""
        message = self.message
        return any(
            cue("record.another_before").closes(message.page.before(word))
            for word in message.other_words(message.whole, message.explained)
            if message.is_free(Span(word.end, word.end + 2))
            and not message.statement_at(word).says("flag.negation")
        )


def _is_a_name(message: Message, mention: Mention) -> bool:
    """ "A dog named Kitty" has no cat in it."""
    return cue("text.named").closes(message.page.before(mention.span)) is not None


def _is_denied(message: Message, cell: Mention) -> bool:
    """ "Nothing over $1,000" describes no item."""
    if cell.slot.choices or isinstance(cell.value, bool):
        return False
    return bool(cue("record.denial").within(message.lead(cell.span)))


def first_spoken_of(
    message: Message, lists: Sequence[Description], *, is_opening: bool
) -> ListReading | None:
    """In an answer to another question, a list is read only if it is to change."""
    for each in lists:
        reading = ListReading(message, each, message.scene.asked[:1] == (each.slot.name,))
        if reading.is_asked:
            return reading
    changes = (
        message.says("record.add")
        or message.says("doubt.change")
        or message.says("repair.correction")
    )
    if is_opening or changes or not message.scene.asked:
        readings = (ListReading(message, each, is_asked=False) for each in lists)
        return next((each for each in readings if each.is_spoken_of()), None)
    return None
