"""Every RPC and route, as every caller, against the real objects of one tenant."""

import pytest
from fastapi.routing import iter_route_contexts

from cli.services import BACKENDS
from gateway.app import create_app
from tests.gateway.access import calls
from tests.gateway.access.calls import LET_IN, NOT_FOUND, REFUSED
from tests.gateway.access.rows import ORCHESTRATOR, PUBLIC, STAFF, STRANGERS
from tests.gateway.access.table import TABLE
from tests.gateway.access.world import new_world


@pytest.fixture(scope="module")
async def world(shared_stack):
    return await new_world(shared_stack)


@pytest.fixture(scope="module")
async def served(shared_stack):
    return await calls.served_rpcs(shared_stack)


def test_every_rpc_is_in_the_table(served):
    assert {row.rpc for row in TABLE if row.rpc} == served.keys()


def test_whatever_staff_can_call_has_a_route():
    unrouted = {row.rpc for row in TABLE if row.let_in & STAFF and not row.routes}
    # Signing in is for the console, and pages or other routes give what the rest do.
    assert {
        name for name in unrouted if not name.startswith(("SignInService.", "SecondFactorService."))
    } == {
        "ArchiveService.GetSaleSummary",
        "BrandService.ResolveBrand",
        "CatalogService.CheckAnswers",
        "ContactService.BatchGetContacts",
        "ContactService.FindContacts",
        "OutboxService.PreviewDraft",
        "PartnerService.GetPartnerOrigins",
        "RevocationService.CheckToken",
        "SessionService.GetStorefront",
    }


def test_every_route_is_in_the_table(stack):
    served = [
        f"{verb} {route.path}"
        for route in iter_route_contexts(create_app(None, stack.settings.gateway).routes)
        for verb in route.methods or ["GET"]
        if verb != "HEAD"
    ]
    listed = [route.removesuffix("/{file}") for row in TABLE for route in row.routes]
    assert set(listed) == set(served)


@pytest.mark.parametrize("row", TABLE, ids=str)
async def test_only_those_in_the_table_are_let_in(world, served, row):
    came_of_it, expected, told = {}, {}, {}
    for way, make, caller in _calls(world, row, served.get(row.rpc, [])):
        key = f"{way} as {caller}"
        expected[key] = _expected(world, row, way, caller)
        came_of_it[key], told[key] = await make(world, row, way, caller)
        if "another tenant" in caller and expected[key] == LET_IN and not row.spans_tenants:
            assert not [name for name, own in world.objects.items() if own in told[key]], key
    if row.routes == ("POST /console/sign-out",):
        await world.sign_in_again()

    wrong = {key: outcome for key, outcome in came_of_it.items() if outcome != expected[key]}
    assert not wrong, "\n".join(
        f"{key}: {outcome}, not {expected[key]}. {told[key][:100]!r}"
        for key, outcome in wrong.items()
    )


def _calls(world, row, services):
    """Those who are let in go last, since what they do can change the objects."""
    ways = [(route, calls.by_http) for route in row.routes]
    ways += [(service, calls.by_grpc) for service in services]
    for caller in sorted(world.callers, key=lambda caller: caller in row.let_in):
        like = STRANGERS.get(caller, caller)
        if like not in {caller, "admin", *row.let_in}:
            continue  # The caller that this one is like will show that they are refused.
        # The orchestrator never comes by the gateway.
        is_inside = like in ORCHESTRATOR
        yield from ((way, make, caller) for way, make in ways if way in BACKENDS or not is_inside)


def _expected(world, row, way, caller):
    like = STRANGERS.get(caller, caller)
    takes_links = way in {"orchestrator", *row.routes}
    if like not in row.let_in or (like == "customer" and not takes_links):
        return REFUSED
    request = str(calls.fields_of(row, world)) + (
        calls.path_of(way, row, world) if " " in way else ""
    )
    ours = {name: own for name, own in world.objects.items() if (like, name) != ("partner", "code")}
    names_ours = any(own in request for own in ours.values())  # Partners share their products.
    is_hidden = names_ours and row.let_in != PUBLIC and not row.creates
    return NOT_FOUND if caller in STRANGERS and is_hidden else LET_IN
