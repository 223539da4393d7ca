"""Finding a party by what an agent has to hand."""

import unicodedata
from uuid import uuid4

import pytest

from tests.harness.refusals import refused
from tests.identity.staffing import ask, new_workspace

JOSE = "José O'Neil-Ortiz", "j.ortiz+trips@example.com", "+13125550142"
MINJUN = "김민준", "minjun@example.kr", "+821023456789"
JOAN = "Joan Smith", "joan@example.com", "+13125550199"


async def add(stack, tenant_id, person, party_id=None):
    token = stack.orchestrator_token(tenant_id=tenant_id)
    if party_id is None:
        party_id = str(uuid4())
        await ask(stack, "CreateParty", token, request_id=party_id, party_id=party_id, market="US")
    details = dict(zip(("full_name", "email", "phone"), person, strict=True))
    await ask(
        stack,
        "RecordDetails",
        token,
        request_id=str(uuid4()),
        party_id=party_id,
        details=details | {"date_of_birth": "1990-01-01"},
        consents=[{"purpose": "PURPOSE_PROCESSING", "granted": True, "wording": "I agree."}],
    )
    return party_id


async def names(stack, tenant_id, query):
    found = await ask(stack, "SearchParties", stack.staff_token(tenant_id=tenant_id), query=query)
    return [party.full_name for party in found.parties]


@pytest.fixture(scope="module")
async def tenant_id(shared_stack):
    tenant_id = (await new_workspace(shared_stack)).tenant_id
    for person in (JOSE, MINJUN, JOAN):
        await add(shared_stack, tenant_id, person)
    return tenant_id


@pytest.mark.parametrize(
    ("person", "queries"),
    [
        (JOSE, ["JOSE", "ortiz josé", "O’Neil", "oneil", "ｊｏｓｅ"]),
        (JOSE, [" J.Ortiz+Trips@Example.com ", "j.ortiz", "j.ortiz+trips@"]),
        (JOSE, ["(312) 555-0142", "+1 312.555.0142", "1-312-555-0142", "0142", "555-0142"]),
        (MINJUN, ["김민준", "김", "민준", "김 민준", unicodedata.normalize("NFD", "김민")]),
        (MINJUN, ["010-2345-6789", "+82 10 2345 6789", "+82 (0)10-2345-6789", "０１０２３４５"]),
        (MINJUN, ["2345-6789", "6789", "김민준 6789"]),
    ],
)
async def test_any_spelling_finds_the_one_person(stack, tenant_id, person, queries):
    found = {query: await names(stack, tenant_id, query) for query in queries}
    assert found == {query: [person[0]] for query in queries}


async def test_a_query_is_only_text(stack, tenant_id):
    for query in ("", " ", "%", "_", "+", "%@%", "'; --", "jose smith"):
        assert await names(stack, tenant_id, query) == []
    with refused("INVALID_FIELD"):
        await names(stack, tenant_id, "a" * 201)


async def test_the_newest_come_first_and_only_the_tenants_own(stack, tenant_id):
    assert await names(stack, tenant_id, "jo") == [JOAN[0], JOSE[0]]
    assert await names(stack, uuid4(), "jo") == []
    token = stack.staff_token(tenant_id=tenant_id)
    assert (await ask(stack, "SearchParties", token, query="jo", page_size=1)).truncated


async def test_corrected_details_are_found_and_the_old_ones_are_not(stack, acme):
    await add(stack, acme.tenant_id, JOAN, await add(stack, acme.tenant_id, JOSE))
    assert await names(stack, acme.tenant_id, "smith") == [JOAN[0]]
    assert await names(stack, acme.tenant_id, "ortiz") == []


async def test_terms_that_an_earlier_release_filed_one_to_a_row_are_found(stack):
    tenant_id = (await new_workspace(stack)).tenant_id
    party_id = await add(stack, tenant_id, JOAN)
    await stack.query(f"""
        WITH gone AS (DELETE FROM identity.party_terms WHERE party_id = '{party_id}' RETURNING *)
        INSERT INTO identity.party_terms (tenant_id, party_id, term)
        SELECT tenant_id, party_id, unnest(string_to_array(term, ' ')) FROM gone
    """)

    assert await names(stack, tenant_id, "smi joan 0199") == [JOAN[0]]


async def test_no_query_is_read_as_the_index_s_own_syntax(stack, tenant_id):
    marked = "Mark", "o'mark&co|x!*@example.com", "+13125550177"
    await add(stack, tenant_id, marked)

    assert await names(stack, tenant_id, "o'mark&co|x!*@") == ["Mark"]
    for query in "\\'@", "joan'|'@", "!@", "ﷺ" * 60 + "@":
        assert await names(stack, tenant_id, query) == []
