"""The ledger and the sales export."""

import csv
import io
from datetime import UTC, date, datetime, timedelta
from uuid import uuid4

import pytest

from application_svc.cases.model.offers import PriceLine
from application_svc.cases.model.withdrawals import Adjudication, Withdrawal
from application_svc.ledger.rules import entries
from application_svc.sale_file.document import SaleFile
from servicekit.auth.tokens import Role
from tests.application.cases import CaseClient, confirmed, usd
from tests.application.test_upgrades import SALE
from tests.events.tenants import new_tenant

LINES = {
    "base": ("PREMIUM", 10_000),
    "discount": ("PREMIUM", -1_000),
    "backup": ("COVER", 3_000),
    "tax": ("TAX", 360),
    "fee": ("FEE", 2_500),
}
ITEMISED = tuple(
    PriceLine(id=name, kind=kind, amount=usd(minor), refundable=kind != "FEE")
    for name, (kind, minor) in LINES.items()
)


def old_file(**price):
    """A sale that release 0.1.0 signed, with some of its price changed."""
    file = SaleFile.model_validate_json(SALE.read_bytes())
    offer = file.accepted.offer.but(evaluation=file.evaluation.but(price=file.price.but(**price)))
    return file.but(accepted=file.accepted.but(offer=offer))


def amounts(entry):
    parts = entry.premium, entry.taxes, entry.fees, entry.total, entry.commission
    return tuple(each.amount_minor for each in parts)


@pytest.mark.parametrize(
    ("refund", "periods", "is_fee_kept", "returned"),
    [
        (12_360, 1, True, (12_000, 360, 0, 12_360, 1_800)),
        (14_860, 1, False, (12_000, 360, 2_500, 14_860, 1_800)),
        (6_181, 1, True, (6_001, 180, 0, 6_181, 900)),
        (7_430, 1, False, (6_000, 180, 1_250, 7_430, 900)),
        (13_000, 1, True, (12_000, 360, 640, 13_000, 1_800)),  # As a manager can grant.
        (37_080, 3, True, (36_000, 1_080, 0, 37_080, 5_400)),
        (0, 1, True, (0, 0, 0, 0, 0)),
    ],
)
def test_a_refund_falls_on_the_lines_that_it_returns(refund, periods, is_fee_kept, returned):
    file = old_file(premium=usd(14_860), lines=ITEMISED, commission=usd(1_800))
    adjudication = Adjudication(
        outcome="FULL",
        refund=usd(refund),
        paid=usd(14_860 * periods),
        working=(),
        kept=ITEMISED[-1:] if is_fee_kept else (),
    )
    withdrawal = Withdrawal(
        withdrawal_id=uuid4(),
        status="COMPLETED",
        claim_made=False,
        adjudication=adjudication,
        create_time=file.sign_time,
        refund=usd(refund),
        cancellation_ref="CX-1",
    )
    sale, undone = entries(file.but(withdrawals=(withdrawal,)))
    assert amounts(sale) == (12_000, 360, 2_500, 14_860, 1_800)
    assert amounts(undone) == tuple(-each for each in returned)


@pytest.mark.parametrize(
    ("start", "months", "last"),
    [
        (date(2027, 3, 1), 0, date(2028, 2, 29)),  # Its product gives none, so a year.
        (date(2027, 3, 1), 1, date(2027, 3, 31)),
        (date(2027, 1, 31), 1, date(2027, 2, 28)),
        (date(9999, 6, 1), 12, date.max),
    ],
)
def test_cover_ends_on_the_last_day_of_its_months(start, months, last):
    [sale] = entries(old_file(cover_start_date=start, cover_months=months))
    assert (sale.cover_start_date, sale.cover_end_date) == (start, last)


async def exported(tenant, query=""):
    response = await tenant.http(f"GET /sales.csv{query}")
    assert response.content.startswith(b"\xef\xbb\xbf"), response.text
    return list(csv.DictReader(io.StringIO(response.content.decode("utf-8-sig"), newline="")))


async def outcome(rpc, status, **fields):
    application_id = rpc.case.application.application_id
    await rpc("RecordOutcome", Role.MANAGER, application_id=application_id, status=status, **fields)


@pytest.fixture(scope="module")
async def seller(shared_stack):
    """On 14 January it sold a trip through a partner, and one in Korea. Both were then undone."""
    stack = shared_stack
    stack.clock.set(datetime(2027, 1, 14, 14, tzinfo=UTC))
    tenant = await new_tenant(stack, selling=True)
    trip = CaseClient(stack, tenant_id=tenant.tenant_id)
    await trip("OpenCase", market="US", partner={"partner_id": uuid4(), "name": '=하늘, "여행"'})
    await trip.verify("Dana Lee")
    await (await trip.complete()).confirm()
    await trip("SubmitApplication")
    await outcome(trip, "ISSUED", policy_number="+p-77")
    stack.clock.advance(timedelta(minutes=1))
    korean = await confirmed(stack, "KR", tenant_id=tenant.tenant_id)
    await korean("SubmitApplication")
    stack.clock.advance(timedelta(days=2))
    await trip.adjudicate("PRO_RATA", usd(12_000))
    await trip.cancel()
    stack.clock.advance(timedelta(minutes=1))
    await outcome(korean, "DECLINED")
    await stack.reset()
    return tenant, trip, korean


async def test_the_export_has_each_sale_and_what_undid_it(seller):
    tenant, trip, korean = seller
    sale, won, refund, decline = await exported(tenant)
    assert sale == {
        "type": "SALE",
        "date": "2027-01-14",
        "reference": trip.case.application.submission_ref,
        "policy_number": "'+p-77",
        "status": "CANCELLED",
        "product": "US-TRAVEL",
        "product_version": "1",
        "product_name": "Trip Protection",
        "tier": "",
        "carrier": "default",
        "partner": '\'=하늘, "여행"',
        "partner_id": trip.case.partner.partner_id,
        "market": "US",
        "state": "",
        "cover_start": "2027-03-03",
        "cover_end": "2027-03-10",
        "billing_period": "PER_TRIP",
        "currency": "USD",
        "premium": "144.00",
        "taxes": "0.00",
        "fees": "0.00",
        "total": "144.00",
        "commission": "0.00",
        "refund": "",
        "cancellation_reference": "",
        "session_id": str(trip.id),
    }
    assert refund == sale | {
        "type": "REFUND",
        "date": "2027-01-16",
        "premium": "-120.00",
        "total": "-120.00",
        "refund": "120.00",
        "cancellation_reference": trip.case.withdrawal.cancellation_ref,
    }
    premium = korean.case.recommendations[0].offer.evaluation.price.premium.amount_minor
    assert (won["total"], won["status"]) == (str(premium), "DECLINED")
    assert (decline["type"], decline["total"]) == ("DECLINE", str(-premium))
    assert "여행" in won["product_name"]


async def test_it_is_chosen_by_day_and_read_by_the_page(seller, monkeypatch):
    tenant, *_ = seller
    whole = await exported(tenant)
    monkeypatch.setattr("gateway.sales_export.MAX_PAGE_SIZE", 1)
    assert await exported(tenant) == whole
    assert await exported(tenant, "?from=2027-01-14&to=2027-01-14") == whole[:2]
    assert await exported(tenant, "?from=2027-01-15&to=") == whole[2:]
    assert await exported(await new_tenant(tenant.stack)) == []
    for wrong in ("from=yesterday", "from=2027-01-02&to=2027-01-01", "to=2027-02-30"):
        assert (await tenant.http(f"GET /sales.csv?{wrong}")).status_code == 422


async def test_files_from_before_the_ledger_are_entered_in_it(seller, monkeypatch):
    tenant, *_ = seller
    whole, query = await exported(tenant), tenant.stack.query
    await query("DELETE FROM application.ledger_entries WHERE tenant_id = $1", tenant.tenant_id)
    await query(
        "UPDATE application.sale_files SET booked = false WHERE tenant_id = $1", tenant.tenant_id
    )
    monkeypatch.setattr("application_svc.ledger.actions._BATCH", 3)
    assert (await tenant.http("GET /sales.csv")).json()["reason"] == "LEDGER_BEHIND"
    assert await exported(tenant) == whole


async def test_totals_are_by_product_and_by_partner(seller):
    tenant, *_ = seller
    totals = await tenant("GET /sales/totals?market=US")
    [product], [partner] = totals["products"], totals["partners"]
    assert (product["product_code"], partner["partner_name"]) == ("US-TRAVEL", '=하늘, "여행"')
    for total in (product, partner):
        figures = (
            total["sales"],
            total["premium"]["amount_minor"],
            total["returned"]["amount_minor"],
        )
        assert figures == (1, 14_400, 12_000)
    later = await tenant("GET /sales/totals?start_time=2027-01-15T00:00:00Z")
    assert [each["sales"] for each in later["partners"]] == [0, 0]


async def test_totals_start_at_any_moment_and_lose_what_the_ledger_does(seller):
    tenant, trip, _ = seller
    entries = "SELECT * FROM application.ledger_entries WHERE tenant_id = $1"

    async def check():
        stored = await tenant.stack.query(entries, tenant.tenant_id)
        moments = {row["occur_time"] + timedelta(microseconds=n) for row in stored for n in (0, 1)}
        for start in moments:
            found = await tenant(f"GET /sales/totals?start_time={start:%Y-%m-%dT%H:%M:%S.%fZ}")
            rows = [row for row in stored if row["occur_time"] >= start]
            assert {
                each["product_code"]: each["premium"]["amount_minor"]
                - each["returned"]["amount_minor"]
                for each in found["products"]
            } == {
                code: sum(row["premium_minor"] for row in rows if row["product_code"] == code)
                for code in {row["product_code"] for row in rows}
            }

    await check()
    await tenant.stack.query("DELETE FROM application.ledger_entries WHERE case_id = $1", trip.id)
    await check()
    unbook = "UPDATE application.sale_files SET booked = false WHERE case_id = $1"
    await tenant.stack.query(unbook, trip.id)
    await exported(tenant)  # Which enters it again, for the other tests.
    await check()


async def test_a_sale_is_found_by_any_of_its_numbers_in_its_own_tenant(seller):
    tenant, trip, _ = seller
    other, case = await new_tenant(tenant.stack), trip.case
    for name in (
        case.application.submission_ref.lower(),
        case.withdrawal.cancellation_ref,
        "%2BP-77",
    ):
        assert (await tenant(f"GET /sales/search?query={name}"))["case_ids"] == [str(trip.id)]
        assert (await other(f"GET /sales/search?query={name}"))["case_ids"] == []
