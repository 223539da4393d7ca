"""What a message does to a list: gives it, fills a gap in it, changes it, or says it is empty."""

from collections.abc import Iterator, Sequence

from orchestrator.nlu.described import cells, records, sifting
from orchestrator.nlu.described.description import Description
from orchestrator.nlu.described.figures import quantities_of
from orchestrator.nlu.described.message import Mention, Message
from orchestrator.nlu.described.options import options_of
from orchestrator.nlu.described.texts import TEXT_SENSES, is_a_name
from orchestrator.nlu.described.units import MONEY, quantities_in
from orchestrator.nlu.extractors.context import is_marked
from orchestrator.nlu.extractors.numbers import is_own_age
from orchestrator.nlu.extractors.schedule import DATE_SENSES
from orchestrator.nlu.form import Entry, Filled, first_gap, rows_of
from orchestrator.nlu.model import Ambiguity, SlotType, Span, Trouble
from orchestrator.nlu.text import covering, overlap
from orchestrator.nlu.vocabulary import cue
from servicekit.types.facts import Facts

_LESS = "flag.negation", "flag.less", "record.little", "record.none"


class ListReading:
    """One list in one message. Its numbers are found with other fields', and added to `cells`."""

    def __init__(self, message: Message, field: Description) -> None:
        self.field, self._message = field, message
        self.is_asked = message.scene.asked[:1] == (field.slot.name,)
        self.known = rows_of(message.scene.known.get(field.slot.name))
        self.cells: list[Mention] = []
        self.doubts: list[Entry] = []
        self._counts: dict[Span, int] = {}  # The "two" of "two dogs", by the span of "dogs".

    @property
    def gap(self) -> tuple[int, Description] | None:
        """The record and the column that the question is about, if it is about one cell."""
        columns = {column.slot.name: column for column in self.field.columns}
        for path in self._message.scene.asked:
            match path.split("."):
                case [self.field.slot.name, index, name] if name in columns:
                    return (int(index), columns[name]) if int(index) < len(self.known) else None
        found = first_gap(self.field.slot, self.known) if self.is_asked else None
        return (found[0], columns[found[1].name]) if found else None

    def is_spoken_of(self) -> bool:
        message, columns = self._message, self.field.columns
        return bool(
            message.find(self.field.names)
            or (len(self.known) == 1 and all(map(message.says, ("record.it", "repair.correction"))))
            or any(message.find(options_of(column).phrases) for column in columns)
            or any(cells.names_known(message, self.field, each) for each in columns)
        )

    def take_choices(self) -> None:
        """With the counts and days, before any other number is looked for."""
        message, field = self._message, self.field
        self.cells = cells.chosen(message, field, is_open=self.is_asked)
        message.taken += [each.span for each in self.cells]
        for count, thing, size in cells.counts(message, field, self.cells):
            message.taken.append(count)
            self._counts[thing] = size
        self.cells += cells.days(message, field.slot.fields, expected=self._asks_a_day)

    def take_texts(self) -> None:
        self.cells += cells.texts(self._message, self.field, self.cells, is_open=self.is_asked)

    def gives_more_than(self, column: Description) -> bool:
        """Whether the cells go beyond an answer about one column of one record."""
        if self.cells and (self._removes or cue("record.new").within(self._message.plain)):
            return True
        ours = {cell.span for cell in self.cells if cell.slot is column.slot}
        others = [c for c in self.cells if c.slot is not column.slot and c.span not in ours]
        if column.slot.sense in TEXT_SENSES:  # Its own words may be in another text column.
            others = [cell for cell in others if cell.slot.sense not in TEXT_SENSES or ours]
        elif not any(is_a_name(cell.slot) and self._is_known(cell) for cell in others):
            # Beside the answer, an unknown word is no name, and "an apartment cat" no news.
            others = [cell for cell in others if not self._is_idle(cell, has_answer=bool(ours))]
            others = others if len(self.cells) > 1 else []
        return len(ours) > 1 or bool(others and len(self.cells) > 1) or self._splits_equally

    def _is_idle(self, cell: Mention, *, has_answer: bool) -> bool:
        if is_a_name(cell.slot):
            return not has_answer or str(cell.value).islower()
        return bool(self.gap and self.known[self.gap[0]].get(cell.slot.name) == cell.value)

    def with_cell(self, cell: Filled) -> Filled:
        """The whole list, with the gap filled, in every record if it is said of "both"."""
        index, is_for_all = self.gap and self.gap[0], self._message.says("record.each")
        rows = [
            {cell.slot: cell.value} | row
            if is_for_all
            else row | {cell.slot: cell.value}
            if is_for_all or place == index
            else row
            for place, row in enumerate(self.known)
        ]
        return Filled(self.field.slot.name, [*rows], cell.span, evidence=cell.evidence)

    def outcome(self) -> Iterator[Mention]:
        message, slot = self._message, self.field.slot
        texts = [cell.span for cell in self.cells if cell.slot.sense in TEXT_SENSES]
        self.cells = [cell for cell in self.cells if not self._is_denied(cell)]
        heard = len(self.cells)
        self.cells = sifting.meant(message, self.field, self.cells) if not self.gap else self.cells
        is_sifted = len(self.cells) < heard
        if self._says_there_is_none():
            first = message.statements[0]
            has_talk = self._talk(first.span) or any(overlap(s, first.span) for s in texts)
            is_plain = not (self.is_asked and has_talk) or message.says("record.nothing")
            is_plain = is_plain and not is_sifted
            yield from () if self.gap else [Mention(slot, [], message.whole, is_plain, is_plain)]
            return
        said = records.records_of(message, self.field, self.cells, self._counts)
        is_anchored = self._is_anchored()
        if not (self._splits_equally or (said and (is_anchored or not self._talk(message.whole)))):
            if self._may_be_none(is_sifted=is_sifted):
                yield Mention(slot, [], message.whole, is_sure=False)
            return
        span = covering(cell.span for cell in self.cells) if said else message.whole
        if (rows := self._with(said)) is None:
            self.doubts.append(Ambiguity(slot.name, Trouble.WHICH_RECORD, span))
            return
        rows = records.with_shares(message, self.field, rows)
        if rows != self.known or (rows and not self.gap):
            is_named = is_anchored or not self.is_asked
            is_proper = all(
                str(cell.value)[0].isupper() for cell in self.cells if is_a_name(cell.slot)
            )
            is_clear = bool(is_named or self.gap or is_proper or len(self.cells) > 1)
            is_clear = is_clear and (self.is_asked or is_proper or not self._is_slight)
            is_sure = is_clear and not is_sifted and self._is_sure(said, rows)
            yield Mention(slot, [*rows], span, is_sure, is_named)

    def _is_anchored(self) -> bool:
        """Whether some cell is more than a number or a word, which any remark may have."""
        message = self._message
        words = (
            message.said(cell.span) for cell in self.cells if cell.slot.sense not in TEXT_SENSES
        )
        has_text = any(cell.slot.sense in TEXT_SENSES for cell in self.cells)
        return (
            any(cell.slot.choices or self._is_known(cell) for cell in self.cells)
            or (has_text and not all(each.isdigit() for each in words))
            or (has_text and message.says("record.introduction", "record.priced"))
            or (self._has_whole_name and message.says("record.relation", "record.everything"))
        )

    @property
    def _is_slight(self) -> bool:
        """Whether a new name has only one other word to go on: "insure my cat asap"."""
        is_told = self.known or self._message.says("text.named")
        return not is_told and len({cell.span for cell in self.cells}) < 3

    @property
    def _has_whole_name(self) -> bool:
        names = (str(cell.value) for cell in self.cells if is_a_name(cell.slot))
        return any(name.istitle() and " " in name for name in names)

    def _may_be_none(self, *, is_sifted: bool) -> bool:
        """With no record in it, a denial or a "just" is likely to mean that there is none."""
        message = self._message
        is_less = message.says(*_LESS)
        is_open = self.is_asked and not (self.known or message.scene.is_confirming)
        is_told = not message.says("flag.unsure", "question.form")
        is_less = (is_less or is_sifted) and not self.cells
        return is_open and is_told and is_less and self.field.says("record.of_any")

    def _is_sure(self, said: list[Facts], rows: list[Facts]) -> bool:
        has_words = [any(isinstance(cell, str) for cell in each.values()) for each in said]
        is_short = not self.gap and any(size > len(said) for size in self._counts.values())
        is_short = is_short or (any(has_words) and not all(has_words))
        is_doubtful = is_short or self._misses_one or self._is_qualified(said)
        is_doubtful = is_doubtful or (
            not (self.known and self._removes) and self._says_more(said, rows)
        )
        return all(cell.is_sure for cell in self.cells) and not is_doubtful

    def _says_more(self, said: list[Facts], rows: list[Facts]) -> bool:
        """Whether something is left over that may change what the records are.

        A whole record can bear some description. A part of one, in talk, may be no record at all:
        "my ex took the ring".
        """
        message, slot = self._message, self.field.slot
        new = [row for row in rows if row not in self.known]
        if not self.gap and len({len(row) > 1 for row in new}) > 1:
            return True
        if self.gap and len(rows) > len(self.known) and not message.says("record.add"):
            return True
        share = records.share_column(message, self.field)
        if share and message.says("record.each") and records.share_left(share, rows):
            return True
        talk = [word for word in self._talk(message.whole) if message.plain[word.start].isascii()]
        is_part = self.is_asked and first_gap(slot, new)
        if is_part and ((self._is_bare(said) and talk) or message.says("record.hedge")):
            return True
        return self._has_stray_figure or any(
            each.says("statement.unreal") or (each.says("flag.but") and self._talk(each.span))
            for each in message.statements
        )

    @property
    def _has_stray_figure(self) -> bool:
        """One that could have been a cell. A weight, a year or the speaker's age could not."""
        page = self._message.page
        return any(
            each.unit in {None, MONEY} and not is_own_age(page, each.span, each.value)
            for each in quantities_of(self._message)
            if page.plain[each.span.start].isascii() and not page.after(each.span)[:1].isalpha()
        )

    def _is_bare(self, said: list[Facts]) -> bool:
        """Whether a record rests on one word."""
        return len({cell.span for cell in self.cells}) < 2 * len(said)

    def _is_qualified(self, said: list[Facts]) -> bool:
        """Whether a first mention may be taken back: "a camera, but it's hers"."""
        has_flag = any(cell.slot.sense is SlotType.FLAG for cell in self.cells)
        is_unfinished = first_gap(self.field.slot, said) is not None
        says_no = self._message.says("record.none", "record.disowned")
        is_last_word = self._message.statements[-1].says("record.disowned")
        return (is_last_word or (says_no and is_unfinished)) and not (has_flag or self.known)

    def _talk(self, within: Span) -> list[Span]:
        """The words that are no part of a list."""
        message = self._message
        known = message.spans_of("record.filler", "record.relation")
        known += (each.span for each in quantities_in(message.plain))
        return message.other_words(within, [*known, *self._message.explained])

    def _with(self, said: list[Facts]) -> list[Facts] | None:
        """The whole new list. None if it is not plain which record is meant."""
        field, known, adds = self.field, self.known, self._message.says("record.add")
        meant = [records.meant_by(field, known, record) for record in said]
        if known and self._removes:
            if any(len(each) != 1 for each in meant):
                return None
            return [row for index, row in enumerate(known) if [index] not in meant]
        if not known:  # One word in passing, such as "my dog", may be only the start of the list.
            is_told = all(len(each) > 1 for each in said) and len({c.span for c in self.cells}) > 1
            return said if self.is_asked or adds or is_told else []
        if self.is_asked and not adds and self._is_said_again(said):
            return said
        if (gap := self.gap) and len(self.cells) == 1 and not adds:  # It answers something else.
            row, is_text = known[gap[0]], self.cells[0].slot.sense in TEXT_SENSES
            return known if is_text else [said[0] | r if r is row else r for r in known]
        if self.gap or adds or len(said) != 1:
            is_new = cue("record.new").within(self._message.plain) if self.gap else adds
            return records.merged(field, known, said, adds=bool(is_new))
        match meant[0]:
            case [index]:
                return [
                    *known[:index],
                    records.updated(field, known[index], said[0]),
                    *known[index + 1 :],
                ]
            case []:
                return [*known, *said] if len(said[0]) > 1 else known
        return None

    def _is_said_again(self, said: list[Facts]) -> bool:
        """Whether these are the whole list, in place of the one that is known."""
        if not said or first_gap(self.field.slot, said):
            return False
        if share := records.share_column(self._message, self.field):
            whole = records.with_shares(self._message, self.field, said)
            return records.share_left(share, whole) == 0
        return len(said) >= (len(self.known) if self.gap else 2)

    def _says_there_is_none(self) -> bool:
        message = self._message
        if message.scene.is_confirming and cue("record.none").is_all(message.plain.strip(" .!")):
            return False  # That is a no to the proposal.
        if message.says("flag.unsure") or not message.says("record.none"):
            return False
        if not self.is_asked:
            named = (message.statement_at(span) for span, _ in message.find(self.field.names))
            return not self.cells and any(each.says("record.none") for each in named)
        if message.says("record.none_after_all"):
            return True
        if message.says("record.except"):
            return not (self.cells or message.other_words(message.whole, message.explained))
        # What follows an outright no, and is only text, is a remark.
        is_outright = cue("record.none").opens(message.plain) is not None
        return all(is_outright and cell.slot.sense in TEXT_SENSES for cell in self.cells)

    @property
    def _asks_a_day(self) -> bool:
        return self.gap is not None and self.gap[1].slot.sense in DATE_SENSES

    @property
    def _removes(self) -> bool:
        return any(cells.is_removed(self._message, cell.span) for cell in self.cells)

    @property
    def _splits_equally(self) -> bool:
        has_shares = self.gap and records.share_column(self._message, self.field)
        return bool(has_shares) and self._message.says("record.equally")

    @property
    def _misses_one(self) -> bool:
        """Whether a word that we do not know stands where another record would."""
        message = self._message
        return any(
            is_marked(message.page, word, "record.another")
            and message.is_free(Span(word.end, word.end + 2))
            and not message.statement_at(word).says("flag.negation")
            for word in message.other_words(message.whole, message.explained)
            if not cue("record.relation").opens(message.said(word))
        )

    def _is_known(self, cell: Mention) -> bool:
        return any(records.is_called(row.get(cell.slot.name), cell.value) for row in self.known)

    def _is_denied(self, cell: Mention) -> bool:
        """ "Nothing over $1,000" describes no item."""
        if self._message.statement_at(cell.span).says("record.not_ours"):
            return True
        if cell.slot.choices or cell.slot.sense is SlotType.FLAG:
            return False
        if cell.span.start == 0 and self._message.plain.startswith("0 "):  # "Zero claims."
            return True
        lead = cue("record.retraction").removed_from(self._message.lead(cell.span))
        is_denied = cue("record.denial").within(lead)
        return bool(is_denied) and not cells.is_removed(self._message, cell.span)


def list_spoken_of(
    message: Message, fields: Sequence[Description], *, is_opening: bool
) -> ListReading | None:
    """In an answer to another question, a list is read only if something is to change."""
    lists = [ListReading(message, field) for field in fields if field.slot.fields]
    if asked := [each for each in lists if each.is_asked]:
        return asked[0]
    changes = ("record.add", "doubt.change", "repair.correction")
    if lists and (is_opening or not message.scene.asked or any(map(message.says, changes))):
        return next((each for each in lists if each.is_spoken_of()), None)
    return None
