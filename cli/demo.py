"""`coverline demo`: one customer, from a price to a submitted application, over the HTTP API."""

import logging
import re
import textwrap
from datetime import timedelta

import httpx
import typer

from cli import terminal
from cli.failure import Failure
from cli.play.conversation import Json, born, checked
from cli.stack.folder import temporary_folder
from cli.stack.launch import launched
from cli.stack.ports import ANY_PORT
from servicekit.clock import system_clock

log = logging.getLogger(__name__)


_PHONE = "+14155550123"


def demo() -> None:
    terminal.set_up()
    log.info("Starting a temporary stack. It takes a few seconds.\n")
    with (
        temporary_folder() as folder,
        launched(folder, ANY_PORT, database_url=None, durable=False) as stack,
        httpx.Client(base_url=stack.manifest.url, timeout=30, trust_env=False) as api,
        httpx.Client(base_url=stack.manifest.sandbox_url, trust_env=False) as sandbox,
    ):
        today = system_clock().date()
        customer = _Customer(api)
        month = today.replace(day=1) + timedelta(days=100)
        customer.types(f"Going to Japan {month:%B} 3-10, about $2,400, I'm 34")
        customer.types("Sounds good, I'll take it")
        customer.fills_in(
            full_name="Dana Lee",
            email="dana.lee@example.com",
            phone=_PHONE,
            date_of_birth=born(today, 34).isoformat(),
            consent_processing=True,
        )
        customer.types(_code_in(sandbox))
        customer.types("Just me")
        customer.types("Yes")
        customer.types("Yes, submit it")
        log.info("Application %s was submitted. To try it yourself: coverline up", customer.ref)


class _Customer:
    """Prints each message of the conversation as it comes."""

    def __init__(self, api: httpx.Client) -> None:
        self._api = api
        started = checked(api.post("/api/sessions", json={"market": "US", "price_first": True}))
        api.headers["Authorization"] = f"Bearer {started['token']}"
        self._path = f"/api/sessions/{started['session_id']}"
        self._view: Json = {"messages": []}
        self._show(checked(api.get(self._path)))

    @property
    def ref(self) -> str:
        if self._view["session"]["status"] != "SUBMITTED":
            raise self._stopped_short()
        return str(self._view["application"]["submission_ref"])

    def types(self, text: str) -> None:
        self._answer({"text": text})

    def fills_in(self, **fields: str | bool) -> None:
        self._answer({"fields": fields})

    def _answer(self, answer: Json) -> None:
        if (prompt := self._view["prompt"]) is None or prompt["waiting_for"] == "AGENT":
            raise self._stopped_short()
        body = {"prompt_id": prompt["id"], **answer}
        self._show(checked(self._api.post(f"{self._path}/inputs", json=body)))

    def _show(self, view: Json) -> None:
        for message in view["messages"][len(self._view["messages"]) :]:
            _print(message["role"], message["text"])
        self._view = view

    def _stopped_short(self) -> Failure:
        return Failure(f"The conversation stopped short, at {self._view['session']['stage']}.")


def _print(role: str, text: str) -> None:
    speaker, colour = ("Dana", "cyan") if role == "customer" else ("Coverline", "green")
    lines = [part for line in text.splitlines() for part in textwrap.wrap(line, 68) or [""]]
    typer.secho(f"{speaker:<11}", fg=colour, bold=True, nl=False)
    typer.echo(textwrap.indent("\n".join(lines), " " * 11).lstrip() + "\n")


def _code_in(sandbox: httpx.Client) -> str:
    texts = checked(sandbox.get("/inbox", params={"to": _PHONE}))["messages"]
    if not (code := texts and re.search(r"\d{6}", texts[-1]["text"])):
        raise Failure("No verification code reached the sandbox.")
    return code[0]
