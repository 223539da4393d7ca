"""The pages' cookies, headers and words, which need no browser."""

import re
from datetime import timedelta
from string import Formatter

import pytest

from servicekit.i18n.translator import LOCALES, translator_for
from tests.gateway.customers import new_customer
from tests.harness.stack import Stack


def hidden_inputs(page: str) -> dict[str, str]:
    return dict(re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', page))


async def test_a_link_becomes_a_cookie_for_its_session_alone(stack: Stack) -> None:
    customer, other = await new_customer(stack), await new_customer(stack)

    opened = await stack.http.get(customer.link)

    path = f"/c/{customer.session_id}"
    assert (opened.status_code, opened.headers["Location"]) == (303, path)
    assert {"HttpOnly", f"Path={path}", "SameSite=lax"} < {
        *opened.headers["Set-Cookie"].split("; ")
    }
    page = await stack.http.get(path)
    assert page.status_code == 200
    assert page.headers["Cache-Control"] == "no-store"
    assert page.headers["Referrer-Policy"] == "no-referrer"
    assert "unsafe" not in page.headers["Content-Security-Policy"]
    assert (await stack.http.get(f"/c/{other.session_id}")).status_code == 401


async def test_a_link_that_does_not_work_gets_a_page_that_says_why(stack: Stack) -> None:
    customer = await new_customer(stack)
    cut_short = await stack.http.get(customer.link[:-3])
    stack.clock.advance(timedelta(days=31))
    expired = await stack.http.get(customer.link)

    assert (cut_short.status_code, expired.status_code) == (401, 401)
    assert "check that you have the whole link" in cut_short.text
    assert "This link has expired" in expired.text
    assert not stack.http.cookies


async def test_opening_their_own_link_says_nothing_to_the_customer(stack: Stack) -> None:
    customer = await new_customer(stack)
    before = await customer.verify()
    stack.clock.advance(timedelta(days=2))

    await stack.http.get(customer.link)
    assert (await customer.view())["messages"] == before["messages"]


async def test_a_post_from_another_site_is_refused(stack: Stack) -> None:
    customer = await new_customer(stack)
    page = await stack.http.get(customer.link, follow_redirects=True)
    before = await customer.view()

    forged = hidden_inputs(page.text) | {"action": "STOP", "csrf": "짐작"}
    answer = await stack.http.post(page.url, data=forged)
    start = await stack.http.post(
        "/", data={"market": "US"}, headers={"Sec-Fetch-Site": "cross-site"}
    )

    assert (answer.status_code, start.status_code) == (403, 403)
    assert await customer.view() == before


async def test_a_form_that_is_posted_twice_is_applied_once(stack: Stack) -> None:
    customer = await new_customer(stack)
    page = await stack.http.get(customer.link, follow_redirects=True)
    typed = customer.details | {"consent_processing": "true"}
    form = hidden_inputs(page.text) | {f"fields.{name}": value for name, value in typed.items()}

    assert [(await stack.http.post(page.url, data=form)).status_code for _ in range(2)] == [
        303,
        303,
    ]
    assert len(await stack.sandbox.texts(customer.details["phone"])) == 1


@pytest.mark.parametrize(
    "answer",
    [{}, {"text": " "}, {"text": "a\0"}, {"action": "DANCE"}, {"fields.email.99.x": "1"}],
)
async def test_a_post_that_makes_no_sense_is_explained(
    stack: Stack, answer: dict[str, str]
) -> None:
    page = await stack.http.get((await new_customer(stack)).link, follow_redirects=True)
    response = await stack.http.post(page.url, data=hidden_inputs(page.text) | answer)
    assert response.status_code == 422
    assert "There is a problem" in response.text


@pytest.mark.parametrize(
    ("accepted", "locale"),
    [("ko-KR,ko;q=0.9,en;q=0.8", "ko"), ("fr, ko;q=0.2, en-GB;q=0.7", "en"), ("*;q=x", "en")],
)
async def test_the_start_page_speaks_the_browsers_language(
    stack: Stack, accepted: str, locale: str
) -> None:
    page = await stack.http.get("/", headers={"Accept-Language": accepted})
    assert f'<html lang="{locale}">' in page.text


@pytest.mark.parametrize("locale", LOCALES)
def test_every_language_has_every_phrase_with_the_same_blanks(locale: str) -> None:
    def blanks(language: str) -> dict[str, set[str]]:
        return {
            key: {name for _, name, _, _ in Formatter().parse(phrase) if name}
            for key, phrase in translator_for(language).phrases.items()
            if key.startswith("pages.")
        }

    assert blanks(locale) == blanks("en")
