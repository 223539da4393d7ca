"""The API's description, as a reader and a generator of clients meet it."""

import re

import pytest

from tests.harness.axe import violations

# What openapi-python-client can send or read. It leaves out a body or an answer that has none.
GENERATED = re.compile(r"application/(.+\+)?json|application/octet-stream|text/.+")


async def operations(stack):
    paths = (await stack.http.get("/openapi.json")).json()["paths"]
    return [each for verbs in paths.values() for each in verbs.values()]


async def test_every_body_and_answer_is_of_a_kind_that_a_client_can_be_generated_for(stack):
    for operation in await operations(stack):
        for part in operation.get("requestBody", {}), *operation["responses"].values():
            kinds = part.get("content", ["application/json"])
            assert any(map(GENERATED.fullmatch, kinds)), operation["operationId"]


async def test_the_reference_has_every_route_and_no_link_that_leads_nowhere(stack):
    index = (await stack.http.get("/docs")).text
    areas = set(re.findall(r'href="(/docs/[\w-]+)', index))
    pages = {area: (await stack.http.get(area)).text for area in areas} | {"/docs": index}
    anchors = {
        f"{path}#{id}" for path, page in pages.items() for id in re.findall(r' id="(.+?)"', page)
    }
    for path, page in pages.items():
        links = re.findall(r'href="([^"#]*)(#[^"]+)"', page)
        assert {(to or path) + anchor for to, anchor in links} <= anchors
    ids = [operation["operationId"] for operation in await operations(stack)]
    assert set(ids) <= {anchor.partition("#")[2] for anchor in anchors}
    assert len(set(ids)) == len(ids)


@pytest.mark.system
async def test_it_is_accessible_and_fits_a_phone(page):
    await page.goto("/docs/distribution")
    assert await violations(page) == []
    assert await page.evaluate("document.documentElement.scrollWidth") == 360
