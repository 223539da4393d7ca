"""Parses one row into a prospect, or into the reasons why it is invalid."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import TypeVar

from orchestrator.outreach.leads.files import aliases, objections, phones
from orchestrator.outreach.leads.files.cells import Cells
from orchestrator.outreach.leads.files.objections import (
    AddressedObjection,
    Objection,
    read_objection,
)
from orchestrator.outreach.leads.files.rows import Row
from servicekit.i18n.translator import translator_for
from servicekit.lead_import_client import LEAD_VALUES
from servicekit.types.contact_details import clean_name
from servicekit.types.record import Record

T = TypeVar("T")

_MOST_TEXT_LENGTH = 200
_MOST_KEPT_LENGTH = 300
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")
_HANGUL = re.compile("[가-힣]+")
_NAMES_LIKE_BLANKS = re.compile("(?i:nan?|nil)|Null")
# After two other words, what follows a comma is as likely to be a title: "Ana Ruiz, Realtor".
_FAMILY_NAME_FIRST = re.compile(
    r"(?P<family>(?:(?:d[aeiou]|de[lnr]|dos|l[ae]|v[ao]n|st\.?) )*[^ ,]+), ?+"
    r"(?!(?:[js]r|ii+|iv|m\.?d|ph\.?d|esq|cpa|inc|llc|llp|ltd|co|corp)\.?$)"
    r"(?P<given>[^,가-힣]+?)(?:,?(?P<suffix> (?:[js]r\.?|ii+|iv)))?",
    re.IGNORECASE,
)
_WRAPPED_EMAIL = re.compile(r"(?:[^<>@]*<)?(?:mailto:)?(.*?)>?[,;]?", re.IGNORECASE)
_BETWEEN_EMAILS = re.compile(r" ?(?::::|[;,]) ?(?=[^\s@]+@)")
_NO_OBJECTION = Objection()
_NEEDED = {"full_name", "email", "market"}
_SCORE = re.compile(r"(\d{1,3}(?:[.,]\d+)?(?:[Ee]\+?\d\d?)?) ?(%|점|/ ?100)?")


class Prospect(Record):
    full_name: str
    email: str
    phone: str | None = None
    market: str
    locale: str | None = None
    company: str | None = None
    industry: str | None = None
    intent_score: int | None = None
    marketing_consent: bool | None = None
    whatsapp_consent: bool | None = None
    opted_out: bool = False
    left_out: tuple[str, ...] = ()  # Why some of its row's optional cells were not taken.


class InvalidRow(Exception):
    def __init__(self, causes: Mapping[str, str]) -> None:
        super().__init__(*causes.values())
        self.causes = causes  # By field.


def explain(cause: str) -> str:
    return translator_for("en")(f"leads.causes.{cause}")


def read_row(row: Row, usual_market: str | None) -> Prospect:
    if row.overflows:
        raise InvalidRow({"row": "ROW_TOO_LONG"})
    emails = [_first_email(text) for text in row.cells.get("email", ())]
    return read_prospect(row.cells | {"email": emails}, usual_market, is_from_file=True)


def read_prospect(
    cells: Cells, usual_market: str | None = None, *, is_from_file: bool = False
) -> Prospect:
    """Whoever adds one lead can mend a bad value. In a file, an optional one is left out."""
    row = _RowParser(cells)
    name = row.read("full_name", clean_name, _whole_name(row), required=True)
    email = row.read("email", _email, required=True)
    market = row.read("market", _market) or usual_market
    phone = row.read("phone", lambda _: phones.first_phone(row.texts("phone"), market))
    market = market or (phone.market if phone else None) or _likely_market(row)
    if not market and not row.causes.keys() & {"market", "phone"}:
        row.causes["market"] = "MARKET_MISSING"
    objection = read_objection(cells) or _NO_OBJECTION

    def consent(name: str, is_withdrawn: bool) -> bool | None:
        if is_withdrawn and not objection.is_unreadable:
            return False
        answers = row.read_all(name, _answer)
        return (any(answers) and name not in row.causes) or None

    rest = {
        "phone": phone and phone.number,
        "locale": row.read("locale", _language),
        "company": row.read("company", _short),
        "industry": row.read("industry", _short),
        "intent_score": row.read("intent_score", _score),
        "marketing_consent": consent("marketing_consent", objection.withdraws_marketing),
        "whatsapp_consent": consent("whatsapp_consent", objection.withdraws_whatsapp),
        "opted_out": objection.opted_out,
    }
    if not market or row.causes.keys() & _NEEDED or (row.causes and not is_from_file):
        raise InvalidRow(row.causes)
    left_out = row.causes.values()
    return Prospect(full_name=name, email=email, market=market, left_out=left_out, **rest)


def values_of(row: Row) -> dict[str, str]:
    """A row's cells by field, such that importing them again loses none of its objections."""
    parser, objection = _RowParser(row.cells), read_objection(row.cells) or _NO_OBJECTION
    values = {name: parser.first(name) for name in LEAD_VALUES}
    values["full_name"] = _whole_name(parser)
    values["opted_out"] = "yes" * objection.opted_out
    values["phone_opted_out"] = "yes" * objection.phone_opted_out
    if objection.withdraws_marketing and not objection.is_unreadable:
        values["marketing_consent"] = "no"
    if objection.withdraws_whatsapp and not objection.is_unreadable:
        values["whatsapp_consent"] = "no"
    return {name: text[:_MOST_KEPT_LENGTH] for name, text in values.items() if text}


def address_objection(
    objection: Objection, cells: Cells, usual_market: str | None
) -> AddressedObjection | None:
    """The objection with whatever name and addresses can be read. None if it has no address."""
    row = _RowParser(cells)
    name = row.read("full_name", clean_name, _whole_name(row))
    market = row.read("market", _market) or usual_market
    return objections.addressed(objection, cells, name, market)


@dataclass(slots=True)
class _RowParser:
    cells: Cells
    causes: dict[str, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.cells = {name: _filled(name, texts) for name, texts in self.cells.items()}

    def texts(self, name: str) -> Sequence[str]:
        return self.cells.get(name, ())

    def first(self, name: str) -> str:
        return texts[0] if (texts := self.cells.get(name)) else ""

    def read(
        self, name: str, parse: Callable[[str], T], text: str = "", *, required: bool = False
    ) -> T | None:
        if text := text or self.first(name):
            try:
                return parse(text)
            except phones.DigitsLost:
                self.causes[name] = "PHONE_ROUNDED"
            except ValueError:
                self.causes[name] = f"{name.upper()}_INVALID"
        elif required:
            self.causes[name] = f"{name.upper()}_MISSING"
        return None

    def read_all(self, name: str, parse: Callable[[str], T]) -> list[T | None]:
        return [self.read(name, parse, text) for text in self.texts(name)]


def _filled(name: str, texts: list[str]) -> list[str]:
    def is_filled(text: str) -> bool:
        is_name = "name" in name and _NAMES_LIKE_BLANKS.fullmatch(text) is not None
        return is_name or not aliases.is_blank(text)

    return list(filter(is_filled, map(aliases.tidy, texts)))


def _whole_name(row: _RowParser) -> str:
    full, first, last = row.first("full_name"), row.first("first_name"), row.first("last_name")
    if inverted := _FAMILY_NAME_FIRST.fullmatch(full):
        full = inverted.expand(r"\g<given> \g<family>\g<suffix>")
    if not last:
        return full or first.strip()
    # Beside a column of family names, "Name" or "이름" may be only the given name.
    is_korean = _HANGUL.fullmatch((full or first) + last)
    has_last = full.startswith(last) and len(full) > 2 if is_korean else last in full.split()
    if full and (first or has_last or full.endswith(f" {last}")):
        return full
    given = full or first
    return last + given if is_korean else f"{given} {last}".strip()


def _email(text: str) -> str:
    unwrapped = _WRAPPED_EMAIL.fullmatch(text)
    return aliases.email(unwrapped[1] if unwrapped else text)


def _first_email(text: str) -> str:
    first = _BETWEEN_EMAILS.split(text, maxsplit=1)[0]
    return first if "@" in first else text


def _likely_market(row: _RowParser) -> str | None:
    named = (aliases.MARKETS.get(aliases.key(text)) for text in row.texts("likely_market"))
    return next(filter(None, named), None)


def _language(text: str) -> str:
    """Whatever its region: "English - United States", "en_AU"."""
    return _locale(re.split(r" ?[-_(,]", text, maxsplit=1)[0])


def _one_of(meanings: Mapping[str, T]) -> Callable[[str], T]:
    @lru_cache(maxsize=256)
    def meaning(text: str) -> T:
        if "?" in text or (spelling := aliases.key(re.sub(r"[.,]0+$", "", text))) not in meanings:
            raise ValueError("not one of them")
        return meanings[spelling]

    return meaning


_market, _locale, _answer = (
    _one_of(aliases.MARKETS),
    _one_of(aliases.LOCALES),
    _one_of(aliases.ANSWERS),
)


def _short(text: str) -> str:
    if len(text) > _MOST_TEXT_LENGTH or _CONTROL.search(text):
        raise ValueError("not a short text")
    return text


def _score(text: str) -> int:
    written = _SCORE.fullmatch(text)
    score = float(written[1].replace(",", ".")) if written else -1
    # 0.8 may be next to nothing, or a cell that showed 80%.
    if not (score == 0 or 1 <= score <= 100):
        raise ValueError("not a score")
    return round(score)
