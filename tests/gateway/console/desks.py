"""Staff at their desks, in a browser or over plain HTTP, and what they do there."""

import re
from dataclasses import dataclass
from uuid import uuid4

import httpx
from fastapi import FastAPI
from fastapi.routing import iter_route_contexts
from playwright.async_api import Page, expect

from cli.play.conversation import Conversation, checked
from gateway.console.app import install
from gateway.console.request_context import COOKIE
from servicekit.auth.tokens import Role
from tests.harness.browser import DESKTOP, NewPage
from tests.harness.customers import customer_at
from tests.harness.stack import Stack
from tests.identity.staffing import hire


async def at_desk(
    stack: Stack, new_page: NewPage, role=Role.AGENT, name="Mina Park", locale="en", **device
) -> Page:
    member = await hire(stack, role, name=name, locale=locale)
    page = await new_page(**{"viewport": DESKTOP} | device)
    await page.context.add_cookies([{"name": COOKIE, "value": member.secret, "url": stack.url}])
    return page


@dataclass(frozen=True)
class Clerk:
    """Someone signed in with no browser."""

    http: httpx.AsyncClient
    headers: dict[str, str]
    csrf: str

    async def get(self, path: str, **query: str) -> httpx.Response:
        return await self.http.get(path, params=query or None, headers=self.headers)

    async def post(self, path: str, form: dict[str, str] | None = None) -> httpx.Response:
        envelope = {"csrf": self.csrf, "request_id": str(uuid4())}
        return await self.http.post(path, data=envelope | (form or {}), headers=self.headers)


async def clerk(stack: Stack, role=Role.AGENT, **who) -> Clerk:
    member = await hire(stack, role, **who)
    headers = {"Cookie": f"{COOKIE}={member.secret}"}
    page = await stack.http.get("/console/models", headers=headers)
    return Clerk(stack.http, headers, hidden(page, "csrf"))


def routes(method: str) -> list[str]:
    """Every path of the console that takes this method, whoever added it."""
    app = FastAPI(openapi_url=None)
    install(app)
    found = iter_route_contexts(app.routes)
    return [route.path for route in found if method in (route.methods or ())]


def hidden(page: httpx.Response, name: str) -> str:
    return re.findall(rf'name="{name}" value="([^"]*)"', page.text)[0]


def path_of(customer: Conversation) -> str:
    return f"/console/sessions/{customer.session_id}"


async def handed_off(stack: Stack, wait="NEEDS", market="US") -> Conversation:
    customer = await customer_at(stack, wait, market)
    checked(await customer.answer({"action": "PERSON"}))
    return customer


async def press(page: Page, name: str) -> None:
    await page.get_by_role("button", name=name, exact=True).click()
    await expect(page.locator(".sending")).to_have_count(0)


async def take_over(page: Page, customer: Conversation) -> None:
    await page.goto(path_of(customer))
    await page.locator("#claim button").click()
    await expect(page.locator("#release")).to_be_visible()


async def write(customer: Conversation, text: str) -> None:
    """A message from the customer to whoever has their session."""
    path, headers = f"{customer.path}/messages", customer.headers("customer")
    checked(await customer.clients.api.post(path, json={"text": text}, headers=headers))
