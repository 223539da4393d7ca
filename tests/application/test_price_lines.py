"""A price with an optional cover, a tax, a fee and a commission, from its offer to its refund."""

import json
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from application_svc import pdf
from application_svc.sale_file import signing
from application_svc.sale_file.document import SaleFile
from catalog_svc.rules.withdrawal import WithdrawalRequest, adjudicate
from cli.play.conversation import checked
from cli.verify import findings
from servicekit.crypto.keys import key_bytes
from servicekit.errors import ServiceError
from tests.application.cases import usd
from tests.application.test_ledger import exported
from tests.application.test_outcomes import ask_to_cancel, sale_file
from tests.catalog.enquiries import TODAY, ask, rulebook, samples, terms_in, trip
from tests.catalog.insurers import Insurer
from tests.events.tenants import new_tenant
from tests.harness.customers import said
from tests.privacy.traces import EVERY_TABLE

PRODUCT = Path(__file__).with_name("US-CONTENTS.yaml")
HOME = "9 Larkspur Lane, Boston, MA 02134"
LINES = [
    ("Belongings", "$120.00"),
    ("Water backup", "$30.00"),
    ("State tax", "$4.50"),
    ("Policy fee (not refundable)", "$25.00"),
]
COMMISSION = 1851


async def bought(tenant):
    customer = await tenant.customer_at("NEEDS")
    for fields in (
        {"objective": "CONTENTS", "contents_home": HOME, "backup": True},
        {"decision": "ACCEPT"},
        {"only_me": True},
        {"floor": 2},
        {"confirmed": True},
    ):
        checked(await customer.answer({"fields": fields}))
    return customer


@pytest.fixture(scope="module")
async def sale(shared_stack):
    """A tenant and its customer, who bought on 14 January and cancelled 20 days later."""
    stack = shared_stack
    stack.clock.set(datetime(2027, 1, 14, 14, tzinfo=UTC))
    tenant = await new_tenant(stack)
    await Insurer(stack, tenant.tenant_id).publish({PRODUCT.name: PRODUCT.read_bytes()})
    customer = await bought(tenant)
    stack.clock.advance(timedelta(days=20))
    await ask_to_cancel(customer)
    asked = said(customer)
    checked(await customer.answer({"fields": {"confirmed": True}}))
    await stack.reset()
    return tenant, customer, asked


@pytest.fixture
def key(shared_stack):
    return Ed25519PrivateKey.from_private_bytes(key_bytes(shared_stack.keys.sale_file_signing_key))


async def test_the_customer_sees_each_line_and_never_the_commission(sale, monkeypatch):
    _, customer, _ = sale
    [offer] = customer.view["recommendations"]
    assert [(line["label"], line["text"]) for line in offer["quote"]["lines"]] == LINES
    [summary] = [m["text"] for m in customer.view["messages"] if "Insured:" in m["text"]]
    assert "\n".join(f"• {label}: {amount}" for label, amount in LINES) in summary

    drawn, draw = [], pdf.paragraph
    monkeypatch.setattr(
        pdf, "paragraph", lambda text, style: drawn.append(text) or draw(text, style)
    )
    response = await customer.clients.api.get(
        f"{customer.path}/summary", headers=customer.headers()
    )
    assert response.content.startswith(b"%PDF")
    assert "|".join(cell for line in LINES for cell in line) in "|".join(drawn)

    for seen in (json.dumps(customer.view), " ".join(drawn)):
        for secret in ("ommission", "sellers_share", f": {COMMISSION}", "18.51"):
            assert secret not in seen


async def test_the_carrier_is_sent_the_lines_and_the_commission(stack, sale):
    _, customer, _ = sale
    [sent] = await stack.sandbox.submissions(customer.view["application"]["application_id"])
    quote = sent["payload"]["quote"]
    assert [
        (it["kind"], it["amount"]["amount_minor"], it["refundable"]) for it in quote["lines"]
    ] == [
        ("PREMIUM", 12_000, True),
        ("COVER", 3_000, True),
        ("TAX", 450, True),
        ("FEE", 2_500, False),
    ]
    assert (quote["premium"]["amount_minor"], quote["commission"]["amount_minor"]) == (
        17_950,
        COMMISSION,
    )
    assert sent["payload"]["needs"]["contents_home"]["street"] == "9 Larkspur Lane"


async def test_the_refund_leaves_out_the_fee_and_the_export_agrees(sale):
    tenant, _, asked = sale
    assert "Refund: $145.61\nNot refunded: Policy fee" in asked  # 344 of 365 days of $154.50.
    columns = "state", "cover_end", "premium", "taxes", "fees", "commission", "refund"
    assert [[row[name] for name in columns] for row in await exported(tenant)] == [
        ["MA", "2028-01-13", "150.00", "4.50", "25.00", "18.51", ""],
        ["MA", "2028-01-13", "-141.37", "-4.24", "0.00", "-17.45", "145.61"],
    ]


async def test_the_street_is_nowhere_in_the_clear(stack, sale):
    tenant, *_ = sale
    query = "SELECT inputs FROM application.ratings WHERE tenant_id = $1"
    [rated] = await stack.query(query, tenant.tenant_id)
    assert "02134" in rated["inputs"]
    for table in await stack.query(EVERY_TABLE):
        found = f"SELECT FROM {table['name']} t WHERE t::text ILIKE '%larkspur%'"
        assert await stack.query(found) == [], table


async def test_verify_works_out_the_lines_and_checks_the_answers(sale, key):
    document = await sale_file(sale[1])
    report = list(findings(json.dumps(document).encode(), key.public_key()))
    assert {"           25.00 USD policy_fee (fee, not refundable)", "Commission 18.51 USD"} < set(
        report
    )

    file = SaleFile.model_validate_json(json.dumps(document))
    price = file.price.but(lines=tuple(line.but(refundable=False) for line in file.price.lines))
    offer = file.accepted.offer.but(evaluation=file.evaluation.but(price=price))
    for wrong, says in (
        (file.but(accepted=file.accepted.but(offer=offer)), "lines or commission"),
        (file.but(application=file.application.but(answers={"floor": 0})), "above_ground"),
    ):
        with pytest.raises(signing.NotGenuine, match=says):
            list(findings(signing.sign(wrong, key).document.encode(), key.public_key()))


def withdrawn(terms, price, amounts, day):
    lines = [
        {"id": kind, "kind": kind, "label": {}, "amount": usd(minor), "refundable": kind != "FEE"}
        for kind, minor in zip(("PREMIUM", "FEE"), amounts, strict=True)
    ]
    asked = WithdrawalRequest(
        price=price | {"lines": lines}, applied_date=TODAY, requested_date=TODAY + timedelta(day)
    )
    return adjudicate(terms, rulebook("US"), asked)


@pytest.mark.parametrize(("day", "refund"), [(10, 14_400), (11, 12_000)])
def test_a_markets_right_returns_the_fee_and_a_products_rule_does_not(day, refund):
    price = vars(ask("US", "TRAVEL", trip()).evaluations[0].price)
    found = withdrawn(samples()["US-TRAVEL"], price, (12_000, 2_400), day)
    assert (found.refund, found.paid, bool(found.kept)) == (usd(refund), usd(14_400), day > 10)


def test_a_products_rule_can_return_the_fee_too():
    price = {"premium": usd(14_500), "inputs": {}}
    assert withdrawn(terms_in(PRODUCT), price, (12_000, 2_500), 0).refund == usd(14_500)
    with pytest.raises(ServiceError, match="add up"):
        withdrawn(terms_in(PRODUCT), price, (12_000, 2_400), 0)
