"""Failures that were asked for."""

from collections.abc import Awaitable, Callable

import httpx
import pytest
from httpx import AsyncClient, Response

from tests.harness.sandbox import SandboxClient
from tests.sandbox.calls import (
    DANA,
    PASSPORT,
    check,
    check_driver,
    inbox,
    look_up,
    submissions,
    submit,
    text,
    value,
)

CALLS: dict[str, Callable[[AsyncClient], Awaitable[Response]]] = {
    "partner": look_up,
    "sms": text,
    "documents": check,
    "contract": submit,
    "vehicles": value,
    "driving": check_driver,
}


@pytest.mark.parametrize("target", CALLS)
async def test_the_next_calls_to_one_target_fail(http: AsyncClient, target: str) -> None:
    await SandboxClient(http).fail(target, "error", count=2)

    for other in CALLS.keys() - {target}:
        assert (await CALLS[other](http)).is_success
    assert [(await CALLS[target](http)).status_code for _ in range(2)] == [503, 503]
    assert (await CALLS[target](http)).is_success


async def test_setting_up_and_looking_never_fail(http: AsyncClient) -> None:
    for target in CALLS:
        await SandboxClient(http).fail(target)

    assert (await http.post("/partner/customers", json=DANA)).is_success
    assert (await http.post("/documents/records", json=PASSPORT)).is_success
    assert (await inbox(http), await submissions(http)) == ([], [])
    assert {(await call(http)).status_code for call in CALLS.values()} == {503}


async def test_a_count_of_zero_clears_a_fault(http: AsyncClient) -> None:
    await SandboxClient(http).fail("sms", "timeout", count=5)
    await SandboxClient(http).fail("sms", count=0)
    assert (await text(http)).status_code == 201


async def test_an_error_or_a_rate_limit_does_nothing(http: AsyncClient) -> None:
    await SandboxClient(http).fail("sms", "error")
    await SandboxClient(http).fail("contract", "rate_limit")

    await text(http)
    limited = await submit(http)

    assert (limited.status_code, limited.headers["Retry-After"]) == (429, "1")
    assert (await inbox(http), await submissions(http)) == ([], [])


async def test_a_timeout_outlasts_the_caller_and_does_nothing(http: AsyncClient) -> None:
    await SandboxClient(http).fail("contract", "timeout")

    async with AsyncClient(base_url=http.base_url, trust_env=False) as impatient:
        impatient.timeout = httpx.Timeout(30, read=0.2)
        with pytest.raises(httpx.ReadTimeout):
            await submit(impatient)

    assert (await submit(http)).status_code == 201


async def test_a_lost_reply_does_the_work(http: AsyncClient) -> None:
    await SandboxClient(http).fail("contract", "lost_reply")

    with pytest.raises(httpx.TransportError):
        await submit(http)

    (stored,) = await submissions(http)
    assert (await submit(http)).json() == {"submission_ref": stored["submission_ref"]}
