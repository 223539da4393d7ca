"""Takes from one line of a sheet the cells that matter, by field."""

from dataclasses import dataclass, field

from orchestrator.outreach.leads.files import aliases, limits, opt_outs, phones
from orchestrator.outreach.leads.files.columns import (
    CONSENT_FIELDS,
    OPT_OUT_FIELDS,
    STATUS_FIELDS,
    Column,
)
from orchestrator.outreach.leads.files.opt_outs import Mark

# A field's cells that are not empty. A file can have two columns of phone numbers.
Cells = dict[str, list[str]]

# How a mark is stored with its row.
STORED_MARKS = {Mark.YES: "yes", Mark.DOUBTFUL: "x"}
_MOST_SHIFT = 5  # How far unquoted commas are taken to have moved a cell.


@dataclass(slots=True)
class CellReader:
    columns: list[Column]  # Those that have a field, in the order in which they are read.
    others: list[int]  # The places of the unknown columns, where any cell may be an opt-out.
    width: int  # Of the header.
    values: int = 0  # How many cells it has read.
    unclear: dict[str, None] = field(default_factory=dict)  # The headings to ask about, in order.
    _email: int | None = field(init=False)  # The place of the first column of email addresses.
    _labels: set[int] = field(init=False)

    def __post_init__(self) -> None:
        self._labels = {each.place for each in self.columns if each.field == "phone_label"}
        self._email = next((each.place for each in self.columns if each.field == "email"), None)

    def overflows(self, line: list[str]) -> bool:
        return bool("".join(line[self.width :]).strip())

    def read(self, line: list[str]) -> Cells:
        cells = self._by_field(line)
        if said := objecting([line[place] for place in self.others if place < len(line)]):
            self.values += len(said)
            cells.setdefault("other_status", []).extend(said)
        return cells

    def _by_field(self, line: list[str]) -> Cells:
        if (spare := min(len(line) - self.width, _MOST_SHIFT)) > 0:
            places = () if self._email is None else line[self._email : self._email + spare + 1]
            shift = next((shift for shift, text in enumerate(places) if "@" in text), 0)
            if shift or self.overflows(line):
                return self._shifted(line, shift, spare)
        return self._aligned(line)

    def _aligned(self, line: list[str]) -> Cells:
        cells: Cells = {}
        unclear = []
        for column in self.columns:
            if column.place >= len(line) or not (text := line[column.place]).strip():
                continue
            self.values += 1
            name, text = column.field or "", text[: limits.MOST_CELL_LENGTH]
            if name in OPT_OUT_FIELDS:
                if "@" in text and self._email is None:  # As under "Unsubscribed addresses".
                    cells.setdefault("email", []).append(text)
                    text = STORED_MARKS[Mark.YES]
                if _is_opted_out(cells) or column.heading in self.unclear:
                    continue
                if (mark := column.read_mark(text)) is Mark.UNKNOWN:
                    unclear.append(column.heading)
                _add_mark(cells, name, mark)
            elif name == "phone" and column.place - 1 in self._labels:
                _add_labelled(cells, text, line[column.place - 1])
            elif name not in STATUS_FIELDS or opt_outs.read_status(text).objects:
                cells.setdefault(name, []).append(text)
        # No answer would change what becomes of someone who has opted out in another column.
        if unclear and not _is_opted_out(cells):
            self.unclear.update(dict.fromkeys(unclear))
        return cells

    def _shifted(self, line: list[str], shift: int, spare: int) -> Cells:
        """For the opt-out in a row whose cells were moved to the right by unquoted commas.

        The email address has moved by `shift`, so no cell after it has moved by less, and none
        before it by more. Where that leaves both a yes and a no for a column, it is in doubt.
        """
        cells: Cells = {}
        email = -1 if self._email is None else self._email
        for column in self.columns:
            name, place = column.field or "", column.place
            least, most = (shift if place >= email else 0), (spare if place > email else shift)
            near = line[place + least : place + most + 1]
            texts = [text[: limits.MOST_CELL_LENGTH] for text in near]
            self.values += len(texts)
            if name in OPT_OUT_FIELDS:
                _add_mark(cells, name, _agreed(set(map(column.read_mark, texts))))
                continue
            if name in CONSENT_FIELDS:  # What cannot be read there is a neighbour's.
                texts = [each for each in texts if aliases.answer(each) is not None] + objecting(
                    texts
                )
            if filled := list(filter(str.strip, texts)):
                cells.setdefault(name, []).extend(filled)
        return cells


def objecting(texts: list[str]) -> list[str]:
    """Those that say something against marketing, such as "Unsubscribed"."""
    if not opt_outs.may_object("\t\t".join(texts)):
        return []
    cut = (text[: limits.MOST_CELL_LENGTH] for text in texts if opt_outs.may_object(text))
    return [text for text in cut if opt_outs.read_status(text).objects]


def _is_opted_out(cells: Cells) -> bool:
    return STORED_MARKS[Mark.YES] in cells.get("opted_out", ())


def _agreed(marks: set[Mark]) -> Mark:
    """The mark that the candidate cells agree on. One that is no mark belongs to a neighbour."""
    known = marks - {Mark.UNKNOWN}
    return known.pop() if len(known) == 1 else Mark.DOUBTFUL


def _add_labelled(cells: Cells, number: str, kind: str) -> None:
    """Puts a mobile number before the others, and leaves out a fax."""
    if not phones.is_fax(kind):
        numbers, known = cells.setdefault("phone", []), aliases.key(kind)
        numbers.insert(0 if known in {"mobile", "cell", "휴대전화"} else len(numbers), number)


def _add_mark(cells: Cells, name: str, mark: Mark) -> None:
    if (stored := STORED_MARKS.get(mark)) and stored not in cells.setdefault(name, []):
        cells[name].append(stored)
