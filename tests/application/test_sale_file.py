"""The sale file, and `coverline verify`."""

import json
from datetime import UTC, datetime

import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from typer.testing import CliRunner

from application_svc.sale_file import signing
from application_svc.sale_file.document import SaleFile
from cli.keys.key_set import Keys
from cli.main import app
from cli.verify import findings
from servicekit.crypto.keys import key_bytes
from servicekit.crypto.sealing import Sealer
from tests.application.cases import REFERRED, confirmed, sold, usd
from tests.harness.customers import customer_at, go_on
from tests.harness.refusals import refused
from tests.orchestrator.agents import Agent


@pytest.fixture(scope="module")
async def versions(shared_stack):
    """Both files of a sale that was corrected, referred, approved and then cancelled."""
    shared_stack.clock.set(datetime(2027, 1, 14, 14, tzinfo=UTC))
    rpc = await confirmed(shared_stack, name="Zoë 김")
    await rpc.need(trip_cost=usd(300_000))
    await rpc.price(REFERRED)
    await rpc.confirm()
    await rpc.decide("APPROVE")
    await rpc("SubmitApplication")
    await rpc.adjudicate("FULL", usd(18_000))
    await rpc.cancel()
    await shared_stack.reset()
    return [(await rpc("GetSaleFile", version=number)).document for number in (1, 2)]


@pytest.fixture(scope="module")
def key(shared_stack):
    return Ed25519PrivateKey.from_private_bytes(key_bytes(shared_stack.keys.sale_file_signing_key))


@pytest.fixture
def verify(shared_stack, tmp_path):
    def run(saved, pem=None):
        (file := tmp_path / "sale.json").write_bytes(saved)
        (key := tmp_path / "key.pem").write_text(pem or shared_stack.keys.sale_file_public_pem())
        return CliRunner().invoke(app, ["verify", str(file), "--key", str(key)])

    return run


def test_it_says_what_was_sold_to_whom_and_who_decided(versions):
    first, second = map(json.loads, versions)
    assert first["premium"] == {"amount_minor": 18_000, "currency": "USD"}
    assert first["applicant"]["consents"][0]["wording"] == "I agree."
    assert [needs["version"] for needs in first["needs_versions"]] == [1, 2]
    assert [each["status"] for each in first["other_recommendations"]] == ["EXPIRED"]
    assert first["model_uses"][0]["prompt_version"] == 2
    shown = [
        (each["wording"], each["acknowledged"]) for each in first["application"]["disclosures"]
    ]
    required = first["accepted"]["offer"]["evaluation"]["disclosures"]
    assert shown == [(each["text"]["en"], True) for each in required] != []
    [decision] = [each for each in first["actions"] if each["action"] == "approval.decided"]
    assert (decision["role"], decision["actor_id"]) == (
        "MANAGER",
        first["approvals"][0]["staff_id"],
    )
    assert (first["application"]["status"], first["withdrawals"]) == ("SUBMITTED", [])
    assert second["application"]["status"] == "CANCELLED"
    assert second["previous_signature"] == first["signature"]["value"]


def test_it_verifies_however_it_was_saved(versions, verify):
    document = json.loads(versions[1])
    for saved in (
        versions[0].encode(),
        json.dumps(document, sort_keys=True, separators=(",", ":")).encode(),
        versions[1].replace("\n", "\r\n").encode("utf-8-sig"),
        versions[1].encode("utf-16"),
    ):
        result = verify(saved)
        assert result.exit_code == 0, result.output
        assert "180.00 USD" in result.output


def changes(node):
    """Alters every leaf, and adds to and takes from every container, undoing each in turn."""
    for place, value in list(node.items() if isinstance(node, dict) else enumerate(node)):
        if isinstance(value, dict | list):
            yield from changes(value)
        else:
            node[place] = altered(value)
            yield
            node[place] = value
    whole = node.copy()
    add, take = (node.update, node.popitem) if isinstance(node, dict) else (node.extend, node.pop)
    add({"extra": None})
    yield
    take()
    if node:
        take()
        yield
        node.clear()
        add(whole)


def altered(value):
    match value:
        case bool():
            return int(value)
        case int():
            return value + 1
        case str():
            return value.upper() if value.upper() != value else f"{value} "
    return ""


def test_no_value_can_be_changed_removed_or_added(versions, key):
    document, public, count = json.loads(versions[1]), key.public_key(), 0
    for _ in changes(document):
        count += 1
        with pytest.raises(signing.NotGenuine):
            signing.check_signature(document, public)
    signing.check_signature(document, public)
    assert count > 1000


@pytest.mark.parametrize(
    ("change", "says"),
    [
        (lambda text: text.replace("18000", "1800", 1), "changed since it was signed"),
        (lambda text: text.replace("{", '{"market": "KR",', 1), "same name twice"),
        (lambda text: text.replace('"US"', '"\\ud800"', 1), "changed since it was signed"),
        (lambda text: text[:-10], "not JSON"),
        (lambda text: "[" * 100_000, "not JSON"),
        (lambda text: "[]", "no signature"),
    ],
)
def test_the_command_says_why_a_file_fails(versions, verify, change, says):
    result = verify(change(versions[0]).encode())
    assert (result.exit_code, says in result.output) == (1, True), result.output


def test_the_key_is_the_one_given_and_never_the_files_own(versions, verify):
    other = verify(versions[0].encode(), Keys().sale_file_public_pem())
    assert (other.exit_code, "not signed with this key" in other.output) == (1, True)
    assert "not an Ed25519 public key" in verify(versions[0].encode(), "hello").output


PRICE = ("accepted", "offer", "evaluation", "price")
NEEDS = ("needs_versions", -1, "facts")


@pytest.mark.parametrize(
    ("path", "value", "says"),
    [
        (("premium", "amount_minor"), 17_000, "170.00 USD, but .* give 180.00 USD"),
        ((*PRICE, "premium", "amount_minor"), 17_000, "170.00 USD, but"),
        (
            (*PRICE, "inputs", "trip_cost", "money", "amount_minor"),
            100_000,
            "do not give its trip_cost",
        ),
        ((*NEEDS, "trip_cost", "money", "amount_minor"), 100_000, "do not give its trip_cost"),
        ((*NEEDS, "return_date"), {"date": "2027-03-11"}, "its return_date, trip_days"),
        ((*NEEDS, "return_date"), {"date": "2028-03-11"}, "rules refuse it"),
        ((*NEEDS, "return_date"), {"integer": 3}, "does not take its facts"),
        (("needs_versions",), [], "no quote for its latest needs"),
        (("applicant", "date_of_birth"), "1960-01-01", "do not give its ages"),
        ((*PRICE, "commission"), {"amount_minor": 1, "currency": "USD"}, "lines or commission"),
        ((*PRICE[:-1], "disclosures"), [], "not acknowledged"),
        ((*PRICE, "working", 0, "result"), {"integer": 7}, "working"),
        (("product_definition",), "{}", "cannot be worked out"),
        (("application", "disclosures", 0, "acknowledged"), False, "not acknowledged"),
        (("approvals",), [], "no manager approved"),
        (("approvals", 0, "content", "customer"), "Another", "not what was sold"),
        (("applicant", "full_name"), "Another", "not what was sold"),
        (("particulars", 0, "lines"), [], "not what was sold"),
        ((*PRICE, "inputs", "today"), {"date": "2027-04-01"}, "day of its quote"),
        ((*PRICE, "inputs", "trip_days"), {"integer": 2}, "do not give its trip_days"),
    ],
)
def test_a_wrong_sale_fails_even_with_a_good_signature(versions, key, path, value, says):
    document = node = json.loads(versions[0])
    for step in path[:-1]:
        node = node[step]
    node[path[-1]] = value
    signed = signing.sign(SaleFile.model_validate_json(json.dumps(document)), key)
    with pytest.raises(signing.NotGenuine, match=says):
        list(findings(signed.document.encode(), key.public_key()))


async def test_sales_of_a_product_share_one_copy_of_it(stack):
    first, second = await sold(stack), await sold(stack)
    files = [(await rpc("GetSaleFile")).document for rpc in (first, second)]
    definition = json.loads(files[0])["product_definition"]
    assert json.loads(files[1])["product_definition"] == definition
    assert "product_copy" not in files[0]

    copies = await stack.query("SELECT content FROM application.product_copies")
    held = [json.loads(row["content"]) for row in copies]
    sold_as = {name: json.loads(files[0])[name] for name in ("product", "product_definition")}
    assert held.count(sold_as) == 1
    query = "SELECT sealed FROM application.sale_files WHERE case_id = $1"
    [row] = await stack.query(query, first.id)
    sealer = Sealer(stack.settings.application.seal_keys.get_secret_value(), "sale_files")
    assert json.loads(sealer.open(row["sealed"], first.id, 1))["members"]["product"] is None


async def test_it_is_sealed_and_kept_to_its_tenant_and_session(stack):
    with refused("NOT_FOUND"):
        await (await confirmed(stack))("GetSaleFile")
    rpc = await sold(stack)
    [row] = await stack.query("SELECT * FROM application.sale_files WHERE case_id = $1", rpc.id)
    assert b"Dana" not in row["sealed"]
    for token in (
        stack.staff_token(tenant_id=rpc.staff_id),
        stack.orchestrator_token(session_id=rpc.staff_id),
    ):
        for name in ("GetSaleFile", "GetSaleSummary"):
            with refused("NOT_FOUND"):
                await rpc(name, token=token)


async def test_the_file_names_the_agent_who_verified_the_customer(stack):
    customer = await customer_at(stack, "OTP_CODE")
    await customer.answer({"action": "PERSON"})
    agent = Agent(stack, customer)
    await agent.answer({"fields": {"resolution": "VERIFIED"}})
    await go_on(customer, None)

    file = await stack.http.get(f"{customer.path}/sale-file", headers=customer.headers("agent"))
    verification = file.json()["applicant"]["verification"]
    assert (verification["method"], verification["staff_id"]) == ("AGENT", agent.id)
