"""A ledger's entries and totals. ledger.proto says what each means."""

from datetime import date, datetime
from enum import StrEnum
from uuid import UUID

from servicekit.types.money import Money
from servicekit.types.record import Record


class EntryKind(StrEnum):
    SALE = "SALE"
    REFUND = "REFUND"
    DECLINE = "DECLINE"


class Amounts(Record):
    premium: Money
    taxes: Money
    fees: Money
    total: Money
    commission: Money


class Entry(Amounts):
    case_id: UUID
    kind: EntryKind
    occur_time: datetime
    day: date
    market: str
    submission_ref: str
    policy_number: str | None
    status: str
    product_code: str
    product_version: int
    product_name: str
    tier: str | None
    carrier: str
    partner_id: UUID | None
    partner_name: str | None
    region: str | None
    cover_start_date: date
    cover_end_date: date
    billing_period: str
    refund: Money | None = None
    cancellation_ref: str | None = None


class Total(Record):
    product_code: str | None = None
    partner_id: UUID | None = None
    partner_name: str | None = None
    sales: int
    premium: Money
    returned: Money


class Totals(Record):
    products: list[Total]
    partners: list[Total]
