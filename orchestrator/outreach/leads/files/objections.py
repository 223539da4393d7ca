"""What a row says against marketing, read apart from the rest so that no other fault loses it."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import islice

from orchestrator.outreach.leads.files import aliases, opt_outs, phones
from orchestrator.outreach.leads.files.cells import Cells
from orchestrator.outreach.leads.files.columns import PERMISSION_FIELDS
from orchestrator.outreach.leads.files.opt_outs import Mark
from servicekit.types.record import Record

_MOST_ADDRESSES = 5  # Of each kind. With more, a batch might not fit in one gRPC message.
_BETWEEN_EMAILS = re.compile(r"""[\s,;:/|<>()\[\]"]+""")
# What is taken from the columns that are not ours, and that are reported as not read.
_OF_OTHER_COLUMNS = "other_status", "permission", "phone_status", "phone_permission"
_STATUSES = "status", *_OF_OTHER_COLUMNS
_OBJECTING = {"opted_out", "phone_opted_out", "marketing_consent", "whatsapp_consent", *_STATUSES}


class Objection(Record):
    opted_out: bool = False
    phone_opted_out: bool = False
    withdraws_marketing: bool = False
    withdraws_whatsapp: bool = False
    is_unreadable: bool = False  # A consent that cannot be read only ends an earlier yes.

    @property
    def is_opt_out(self) -> bool:
        return self.opted_out or self.phone_opted_out


class AddressedObjection(Objection):
    full_name: str | None
    emails: tuple[str, ...]
    phones: tuple[str, ...]


def read_objection(cells: Cells) -> Objection | None:
    """None if the row objects to nothing."""
    return _objection_in(*[(name, *texts) for name, texts in cells.items() if name in _OBJECTING])


def other_column_causes(objection: Objection, cells: Cells) -> list[str]:
    """A warning, if the row would object to less but for a column that is reported as not read."""
    ours = {name: texts for name, texts in cells.items() if name not in _OF_OTHER_COLUMNS}
    without = objection if len(ours) == len(cells) else read_objection(ours) or Objection()
    if without.opted_out or without == objection:
        return []
    if objection.opted_out:
        return ["OTHER_COLUMN_OPT_OUT"]
    if objection.phone_opted_out and not without.phone_opted_out:
        return ["OTHER_COLUMN_PHONE_OPT_OUT"]
    is_refused = without.withdraws_marketing and not without.is_unreadable
    return [] if is_refused else ["OTHER_COLUMN_NO"]


@lru_cache(maxsize=1024)  # A list has many rows, and few ways of saying yes and no.
def _objection_in(*fields: tuple[str, ...]) -> Objection | None:
    cells = {name: texts for name, *texts in fields}
    everywhere = {opt_outs.read_mark(text) for text in cells.get("opted_out", ())}
    by_phone = {opt_outs.read_mark(text) for text in cells.get("phone_opted_out", ())}
    refused, unreadable = set(), set()
    for name in _STATUSES:
        marks = by_phone if name.startswith("phone") else everywhere
        for text in cells.get(name, ()):
            status = opt_outs.read_status(text)
            marks.add(status.everywhere)
            by_phone.add(status.by_phone)
            if name in PERMISSION_FIELDS and aliases.answer(text) is False:
                marks.add(Mark.DOUBTFUL)
    for name, marks in ("marketing_consent", everywhere), ("whatsapp_consent", by_phone):
        for text in cells.get(name, ()):
            # "Opt out" or "수신 거부" is just how a consent box says no. "Unsubscribed" is an act.
            if (answer := aliases.answer(text)) is False:
                refused.add(name)
            if answer is None or aliases.key(text) == "unsubscribed":
                status = opt_outs.read_status(text)
                marks.add(status.everywhere)
                by_phone.add(status.by_phone)
            if answer is None and not aliases.is_blank(text):
                unreadable.add(name)
    objects_to_all = bool(everywhere - {Mark.NO})
    objects_by_phone = bool(by_phone - {Mark.NO})
    is_said = objects_to_all or objects_by_phone or bool(refused)
    if not (is_said or unreadable):
        return None
    refused |= unreadable
    return Objection(
        opted_out=Mark.YES in everywhere,
        phone_opted_out=Mark.YES in by_phone,
        withdraws_marketing=objects_to_all or "marketing_consent" in refused,
        withdraws_whatsapp=objects_to_all or objects_by_phone or "whatsapp_consent" in refused,
        is_unreadable=not is_said,
    )


def addressed(
    objection: Objection, cells: Cells, full_name: str | None, market: str | None
) -> AddressedObjection | None:
    """With every address that can be made out in the row. None if there is none."""
    emails = tuple(islice(dict.fromkeys(_emails(cells)), _MOST_ADDRESSES))
    numbers = tuple(islice(dict.fromkeys(_phones(cells, market)), _MOST_ADDRESSES))
    if not emails and not numbers:
        return None
    return AddressedObjection(**vars(objection), full_name=full_name, emails=emails, phones=numbers)


def _emails(cells: Cells) -> Iterator[str]:
    texts = (text for name in ("email", "phone", "further_address") for text in cells.get(name, ()))
    for text in map(aliases.tidy, texts):
        pieces = _BETWEEN_EMAILS.split(re.sub(" ?@ ?", "@", text))
        for piece in islice((each for each in pieces if "@" in each), _MOST_ADDRESSES):
            with suppress(ValueError):
                yield aliases.email(piece.strip(".'‘’"))


def _phones(cells: Cells, market: str | None) -> Iterator[str]:
    elsewhere = cells.get("email", []) + cells.get("further_address", [])
    texts = cells.get("phone", []) + [text for text in elsewhere if "@" not in text]
    for text in map(aliases.tidy, texts):
        for number in phones.numbers_in(text):
            with suppress(ValueError):
                yield phones.read_phone(number, market).number
