"""Finds parties by name, email or phone.

Each party is filed under a few terms, and a search matches their beginnings. PostgreSQL's own
text index does that, where matching any part of a name would take an extension.
"""

import re
import unicodedata
from collections.abc import Mapping
from functools import cache
from itertools import filterfalse, pairwise
from typing import Protocol
from uuid import UUID

import phonenumbers
from sqlalchemy import ColumnElement, Text, cast, delete, func, select
from sqlalchemy.dialects.postgresql import TSQUERY
from sqlalchemy.ext.asyncio import AsyncConnection

from identity_svc.tables import parties, party_terms
from servicekit.db.compiled import add_rows
from servicekit.db.types import among
from servicekit.types.contact_details import digits_of, parse_phone
from servicekit.types.record import Record

_PHONE = re.compile(r"[\d\s+().\-‐-―]+")
# Without what is pasted with it: a name, brackets, "mailto:" or a zero-width space.
_ADDRESS = re.compile(r"[^\s<>():;,\"\u200b]*@[\w.-]*")
_HANGUL_NAME = re.compile(r"[가-힣]{2,5}")
_MOST_WORDS = 6  # Each is a join.
_MOST_PREFIX_LENGTH = 300  # No term is this long, and PostgreSQL refuses one of 2 kB.
_WORD = re.compile(r"[^\W_]+")


class Searchable(Protocol):
    @property
    def full_name(self) -> str: ...
    @property
    def email(self) -> str: ...
    @property
    def phone(self) -> str | None: ...


class Match(Record):
    party_id: UUID
    full_name: str
    email: str
    phone: str | None


async def index_party(
    db: AsyncConnection, tenant_id: UUID, party_id: UUID, person: Searchable
) -> None:
    await reindex(db, tenant_id, {party_id: person})


async def reindex(db: AsyncConnection, tenant_id: UUID, people: Mapping[UUID, Searchable]) -> None:
    await db.execute(delete(party_terms).where(among(party_terms.c.party_id, people)))
    await index_new(db, tenant_id, people)


async def index_new(
    db: AsyncConnection, tenant_id: UUID, people: Mapping[UUID, Searchable]
) -> None:
    rows = [
        {"tenant_id": tenant_id, "party_id": party_id, "term": " ".join(terms_of(person))}
        for party_id, person in people.items()
    ]
    await add_rows(db, party_terms, rows)


async def find(db: AsyncConnection, tenant_id: UUID, query: str, limit: int) -> list[Match]:
    """The newest parties that have a term beginning with each word of the query."""
    if not (prefixes := _prefixes(query)):
        return []
    newest = select(parties).order_by(parties.c.created_at.desc(), parties.c.id).limit(limit)
    for prefix in prefixes:
        filed = select(party_terms.c.party_id).where(_has_term_beginning(tenant_id, prefix))
        newest = newest.where(parties.c.id.in_(filed))
    return [Match(party_id=row.id, **row._mapping) for row in await db.execute(newest)]


def _has_term_beginning(tenant_id: UUID, prefix: str) -> ColumnElement[bool]:
    row = party_terms.c
    quoted = cast(func.search_vector(tenant_id, prefix[:_MOST_PREFIX_LENGTH]), Text)
    begins = func.search_vector(row.tenant_id, row.term).bool_op("@@")(cast(quoted + ":*", TSQUERY))
    return begins & (row.tenant_id == tenant_id)


def terms_of(person: Searchable) -> list[str]:
    words = _words(person.full_name)
    whole = "".join(words)
    # A Korean name is written as one word, of which the family name is the first syllable.
    given = [whole[1:]] if _HANGUL_NAME.fullmatch(whole) else []
    mailbox = person.email.partition("@")[0]
    phones = _phone_terms(person.phone) if person.phone else ()
    terms = sorted({*words, whole, *given, person.email, *_words(mailbox), *phones})
    # What begins a term also begins any longer one that begins with it, which sorts next.
    return [term for term, after in pairwise([*terms, ""]) if not after.startswith(term)]


def _phone_terms(phone: str) -> set[str]:
    number = parse_phone(phone)
    national, code = phonenumbers.national_significant_number(number), number.country_code or 0
    at_home = _trunk_prefix(code) + national
    return {
        phone.removeprefix("+"),
        national,
        at_home,
        f"{code}{at_home}",  # +82 (0)10 ...
        *(at_home[-length:] for length in (4, 7, 8)),  # Its end, or all but the area code.
    }


@cache
def _trunk_prefix(country_code: int) -> str:
    """What is written before a number at home."""
    region = phonenumbers.region_code_for_country_code(country_code)
    return "" if country_code == 1 else phonenumbers.ndd_prefix_for_region(region, True) or ""


def _prefixes(query: str) -> set[str]:
    text = unicodedata.normalize("NFKC", query).strip()
    if address := _ADDRESS.search(text):
        return {address[0].lower().rstrip(".")}
    if _PHONE.fullmatch(text):
        return {digits_of(text)} - {""}
    return set(_words(text)[:_MOST_WORDS])


def _words(text: str) -> list[str]:
    """Without case, accents or apostrophes: "José O'Neil" is found as "jose oneil"."""
    bare = text.casefold()
    if not bare.isascii():
        letters = filterfalse(unicodedata.combining, unicodedata.normalize("NFKD", bare))
        bare = unicodedata.normalize("NFC", "".join(letters))
    return _WORD.findall(bare.replace("'", "").replace("’", ""))
