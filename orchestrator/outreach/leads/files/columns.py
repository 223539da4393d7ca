"""Decides what each column of a sheet holds, from its heading or from what the importer says."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import compress, islice

from orchestrator.outreach.leads.files import aliases, limits, opt_outs
from orchestrator.outreach.leads.files.opt_outs import Mark, OptOutHeading
from orchestrator.outreach.leads.files.sheets import file_error, label
from servicekit.lead_import_client import COLUMN_FIELDS

OPT_OUT_FIELDS = {"opted_out", "phone_opted_out"}
STATUS_FIELDS = {"status", "other_status", "phone_status"}
PERMISSION_FIELDS = {"permission", "phone_permission"}  # A no withdraws, and a yes gives nothing.
CONSENT_FIELDS = {"marketing_consent", "whatsapp_consent"}
NAME_FIELDS = {"full_name", "first_name", "last_name"}

# The field that each of the importer's answers stands for.
MEANINGS = {
    "opt_out": "opted_out",
    "phone_opt_out": "phone_opted_out",
    "consent": "marketing_consent",
    "ignore": None,
    **{name: name for name in COLUMN_FIELDS},
}
# Google's contacts say in a column of its own what kind of number the next one has.
_PHONE_LABEL = re.compile(r"phone\d(?:label|type)")

# By the key of a heading, one of `MEANINGS`.
Answers = Mapping[str, str]


@dataclass(frozen=True, slots=True)
class Column:
    place: int
    heading: str
    field: str | None
    rank: int = 0  # Among the columns of one field, the lowest is read first.
    opt_out: OptOutHeading | None = None  # Unless the importer has said what the column means.
    is_known: bool = True  # False if it is read only for the sake of opt-outs.

    def read_mark(self, text: str) -> Mark:
        """UNKNOWN if the importer must be asked."""
        mark, heading = opt_outs.read_mark(text), self.opt_out
        if heading and not heading.is_plain:
            is_harmless = opt_outs.is_blank(text) if heading.may_be_reversed else mark is Mark.NO
            return Mark.NO if is_harmless else Mark.UNKNOWN
        if mark is Mark.UNKNOWN and (heading is None or heading.is_detail):
            return Mark.YES
        return mark


def answer_key(heading: str) -> str:
    return aliases.key(aliases.tidy(label(heading)))


def columns_of(header: list[str], answers: Answers) -> list[Column]:
    """The columns that have a heading, up to one more than the limit."""
    places = islice(compress(range(len(header)), map(str.strip, header)), limits.MOST_HEADINGS + 1)
    return [_column(place, header[place][: limits.MOST_CELL_LENGTH], answers) for place in places]


def check_width(columns: list[Column]) -> None:
    repeats = Counter(column.field for column in columns if column.is_known)
    for field in OPT_OUT_FIELDS | {None}:
        del repeats[field]
    if (
        len(columns) > limits.MOST_HEADINGS
        or max(repeats.values(), default=0) > limits.MOST_REPEATS
    ):
        raise file_error("TOO_MANY_COLUMNS")


def heads_a_list(columns: list[Column]) -> bool:
    """Whether these head a list of leads (names, emails) or of opt-outs (addresses, marks)."""
    fields = {column.field for column in columns}
    if "email" in fields and fields & NAME_FIELDS:
        return True
    says_no = OPT_OUT_FIELDS | STATUS_FIELDS | PERMISSION_FIELDS | {"marketing_consent"}
    return bool(fields & {"email", "phone"} and fields & says_no)


def _column(place: int, heading: str, answers: Answers) -> Column:
    if answers and (meaning := answers.get(answer_key(heading))):
        return Column(place, heading, MEANINGS[meaning])
    if _PHONE_LABEL.fullmatch(answer_key(heading)):
        return Column(place, heading, "phone_label")
    rank, field = aliases.heading(heading) or (0, None)
    if said := opt_outs.read_heading(heading):
        if field == "marketing_consent":  # As in "Marketing (N: opted out)".
            said = said._replace(is_plain=False, may_be_reversed=True)
        field = "phone_opted_out" if said.is_phone_only else "opted_out"
        return Column(place, heading, field, opt_out=said)
    if field:
        return Column(place, heading, field, rank)
    return Column(place, heading, _guess_field(heading), is_known=False)


def _guess_field(heading: str) -> str | None:
    """What a column that is not one of ours can add to an opt-out."""
    by_phone = opt_outs.is_phone_only(heading)
    if opt_outs.is_permission_heading(heading):
        return "phone_permission" if by_phone else "permission"
    if opt_outs.is_status_heading(heading) or opt_outs.is_channel(heading):
        return "phone_status" if by_phone else "other_status"
    return "further_address" if opt_outs.is_further_address(heading) else None
