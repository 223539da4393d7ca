"""Plays one journey, and keeps all that the checker needs to know of it."""

import asyncio
import itertools
import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date
from typing import Any, NamedTuple

import httpx

from cli.failure import Failure
from cli.play.conversation import Conversation, Json, StackClients, offer_name
from servicekit.i18n.translator import LOCALES, translator_for
from tests.chaos.client import GIVE_UP_SECONDS, Client, Request, Waits
from tests.chaos.journeys import Journey, Move, Step, agent, fill
from tests.chaos.partner import Partner
from tests.chaos.streams import Stream

_SERIALS = itertools.count(2_000_000)
_MOST_REPAIRS = 3  # In a row. The session is then left with the person who has it.
_MOST_RETYPINGS = 10
_POLL_SECONDS = 0.4
RETRYING = {
    translator_for(locale)(key)
    for locale in LOCALES
    for key in ("conversation.handoff.retrying", "withdrawal.retry.ask_meanwhile")
}
_PARTICULARS = re.compile(r"C[LX]-\w{8}|\d+")


class Moment(NamedTuple):
    """Where a step left the session, less whatever is particular to one customer."""

    accepted: tuple[Move, ...]
    state: Json
    said: list[str] | None  # None if a repair added words of its own.


class Pause(NamedTuple):
    """Customers gather before some step, and go on together once they are let go."""

    step: int
    barrier: asyncio.Barrier


@dataclass(slots=True)
class Visit:
    journey: Journey
    stream: Stream | None = None
    session_id: str = ""
    phone: str = ""
    email: str = ""
    requests: list[Request] = field(default_factory=list)
    trail: list[Moment] = field(default_factory=list)
    view: Json = field(default_factory=dict)  # The customer's last.
    partners_view: Json | None = None  # At the end, if a partner started it.
    waits: list[float] = field(default_factory=list)
    retries_by_hand: int = 0  # After an error that outlasted a node's own tries.
    secrets_retyped: int = 0
    has_resent_a_form: bool = False  # For its ID number. The rest of it was taken the first time.
    steps_lost: int = 0  # In a restore.
    is_finished: bool = False

    @property
    def passing_failures(self) -> int:
        """How often the customer was told that a step would be tried again by itself."""
        return sum(message["text"] in RETRYING for message in self.view.get("messages", ()))

    @property
    def is_left_with_staff(self) -> bool:
        return self.is_finished and _needs_retry(self.view) is not None


@dataclass(slots=True)
class Player:
    visit: Visit
    client: Client
    sandbox: httpx.AsyncClient
    partner: Partner
    waits: Waits
    today: date
    repeats: float = 0  # The share of requests that are sent three times.
    pause: Pause | None = None
    outage_seconds: float = 0  # If set, every error is left to mend by itself.
    _customer: Conversation = field(init=False)

    async def play(self, serial_order: tuple[Step, ...] | None = None) -> None:
        """With no `serial_order`, the moves of a step race."""
        visit = self.visit
        with suppress(TimeoutError):
            await self._start()
            async with asyncio.TaskGroup() as tasks:
                following = visit.stream and tasks.create_task(self._follow(visit.stream))
                with suppress(TimeoutError, Failure):  # Such as a code that never came.
                    await self._go_through(serial_order)
                    await self._let_stream_catch_up()
                if following:
                    following.cancel()

    async def return_after_restore(self, leaving: Iterable[Move] = ()) -> Visit:
        """Leaves off by those moves if nothing shows as sold, or else does the lost steps again."""
        before = self.visit
        self.visit = Visit(before.journey, session_id=before.session_id)
        with suppress(TimeoutError):
            await self._come_to_rest()
            await self._retry_errors()
            state = _state(self.visit.view)
            done = next((n for n, at in enumerate(before.trail, 1) if at.state == state), 0)
            lost = [move for (move,) in before.journey.steps[done:]]
            self.visit.steps_lost = len(lost)
            for move in lost if state["status"] != "ACTIVE" else leaving or lost:
                if not await self._take((move,)):
                    break
            self.visit.is_finished = True
        return self.visit

    async def _go_through(self, serial_order: tuple[Step, ...] | None) -> None:
        visit = self.visit
        steps = visit.journey.steps
        for step, order in zip(steps, serial_order or steps, strict=True):
            if _needs_retry(visit.view):
                break
            if self.pause and self.pause.step == len(visit.trail):
                await self.pause.barrier.wait()  # Until all are here,
                await self.pause.barrier.wait()  # and until they are let go.
            heard, repairs = len(visit.view["messages"]), self._repairs()
            accepted = await self._take(order, in_turn=serial_order is not None)
            said = _said(visit.view, heard) if self._repairs() == repairs else None
            moves = tuple(move for move in step if move in accepted)
            visit.trail.append(Moment(moves, _state(visit.view), said))
            if not accepted:
                break
        if visit.journey.booking:
            token = await self.partner.token(self.client)
            visit.partners_view = await self._view_at_rest(token)
        visit.is_finished = True

    async def _start(self) -> None:
        journey, fleet = self.visit.journey, self.client.fleet
        stage = StackClients(self.client.http, self.sandbox, fleet.staff_token)
        customer = Conversation(stage, journey.market, self.today, serial=str(next(_SERIALS)))
        self._customer = customer
        self.visit.phone, self.visit.email = customer.contact["phone"], customer.contact["email"]
        await _introduce(customer, journey)
        body = {"market": journey.market, "customer": customer.contact if journey.vouched else None}
        body["price_first"] = journey.price_first
        start = Request("/api/sessions", body, fleet.staff_token)
        if journey.booking:
            body["needs"] = await customer.filled(journey.booking)
            body["metadata"] = {"order": self.visit.phone}
            start.token = await self.partner.token(self.client)
        async with asyncio.timeout(GIVE_UP_SECONDS):
            with self.waits.timing(self.visit.waits):
                await self._send(start)
                assert start.is_acknowledged, start.answer
                customer.session_id = self.visit.session_id = start.answer["session_id"]
                customer.token = start.answer["token"]
                await self._come_to_rest()
        await self._retry_errors()

    async def _take(self, step: Step, *, in_turn: bool = False) -> list[Move]:
        """Returns the moves that were accepted."""
        for _ in range(_MOST_RETYPINGS):
            before = self.visit.view
            accepted = await self._exchange(step, in_turn=in_turn)
            await self._retry_errors()
            if not (accepted and _lost_secret(step[0], before, self.visit.view)):
                return accepted
            self.visit.secrets_retyped += 1
            self.visit.has_resent_a_form |= _has_id_number(step[0])
        raise TimeoutError("It is asked for again and again.")

    async def _retry_errors(self) -> None:
        for _ in range(_MOST_REPAIRS):
            if not (move := _needs_retry(self.visit.view)):
                return
            is_retried = self.visit.view["session"]["retry_time"]
            if self.outage_seconds or (is_retried and self.client.random.random() < 0.5):
                await self._wait_for_retry()
            else:
                self.visit.retries_by_hand += 1
                await self._exchange((move,))

    async def _wait_for_retry(self) -> None:
        async with asyncio.timeout(self.outage_seconds + GIVE_UP_SECONDS):
            while self.visit.view["session"]["retry_time"]:
                await asyncio.sleep(_POLL_SECONDS)
                await self._come_to_rest()

    async def _exchange(self, step: Step, *, in_turn: bool = False) -> list[Move]:
        requests = [await self._request(move) for move in step]
        async with asyncio.timeout(GIVE_UP_SECONDS):
            with self.waits.timing(self.visit.waits):
                if in_turn:
                    for request in requests:
                        await self._send(request)
                        await self._come_to_rest(request)
                else:
                    rivals = self.client.random.sample(requests, len(requests))
                    await asyncio.gather(*map(self._send, rivals, self.client.gateways()))
                    await self._come_to_rest(*requests)
        return [move for move, sent in zip(step, requests, strict=True) if sent.is_acknowledged]

    async def _request(self, move: Move) -> Request:
        customer, view = self._customer, self.visit.view
        path, body = f"{customer.path}/{move.route}", await customer.filled(move.body)
        if move.route == "decision":
            path = f"/api/approvals/{view['approval_id']}/decision"
        elif move.route == "inputs":
            body["prompt_id"] = view["prompt"] and view["prompt"]["id"]
            if "recommendation_id" in body.get("fields", {}) and view["recommendations"]:
                best = view["recommendations"][0]
                body["fields"]["recommendation_id"] = best["recommendation_id"]
        return Request(path, body, self._token(is_staffs=move.by == "agent"))

    async def _send(self, request: Request, gateway: str | None = None) -> None:
        self.visit.requests.append(request)
        if self.client.random.random() >= self.repeats:
            return await self.client.post(request, gateway)
        await asyncio.gather(*(self.client.post(request, each) for each in self.client.gateways()))
        return await self.client.post(request)

    async def _come_to_rest(self, *answered: Request) -> None:
        """Waits for a whole view with no turn running. A lone answer is often one already."""
        customer, view = self._customer, None
        if len(answered) == 1 and answered[0].token == customer.token:
            view = answered[0].answer
        if not (view and "session" in view and _is_at_rest(view)):
            view = await self._view_at_rest(customer.token)
        self.visit.view = view
        for request in answered:  # A thousand conversations' views would fill the memory.
            request.answer = {} if request.is_acknowledged else request.answer

    async def _view_at_rest(self, token: str) -> Json:
        async with asyncio.timeout(GIVE_UP_SECONDS):
            while not _is_at_rest(view := await self.client.get(self._customer.path, token)):  # noqa: ASYNC110
                await asyncio.sleep(_POLL_SECONDS)
        return view

    async def _follow(self, stream: Stream) -> None:
        token = self._token(is_staffs=stream.is_staffs)
        await stream.follow(self.client, self._customer.path, token)

    async def _let_stream_catch_up(self) -> None:
        stream, last = self.visit.stream, self.visit.view["last_sequence"]
        while stream and (reached := stream.last_id) < last:
            async with asyncio.timeout(GIVE_UP_SECONDS):
                while stream.last_id == reached:  # noqa: ASYNC110
                    await asyncio.sleep(0.05)

    def _token(self, *, is_staffs: bool) -> str:
        return self.client.fleet.staff_token if is_staffs else self._customer.token

    def _repairs(self) -> int:
        visit = self.visit
        return visit.retries_by_hand + visit.passing_failures + visit.secrets_retyped


async def _introduce(customer: Conversation, journey: Journey) -> None:
    """Makes the customer known to the outside systems that the journey asks about them."""
    sandbox, details = customer.clients.sandbox, customer.details
    if journey.vouched and not journey.booking:
        purchase = {
            "order_id": customer.serial,
            "device_category": "PHONE",
            "device_model": "Pixel 9",
            "purchase_date": await customer.filled("<today-3>"),
            "purchase_price": {"amount_minor": 79_900, "currency": "USD"},
            "imei": "490154203237518",
        }
        known = details | {"purchases": [purchase]}
        (await sandbox.post("/partner/customers", json=known)).raise_for_status()
    if "<passport>" in str(journey.steps):
        document = {name: details[name] for name in ("full_name", "date_of_birth")}
        document |= {"id_document_type": "PASSPORT", "id_document_number": customer.passport}
        (await sandbox.post("/documents/records", json=document)).raise_for_status()


def _is_at_rest(view: Json) -> bool:
    return not (view["session"]["turn_running"] or view["unreachable"])


def _needs_retry(view: Json) -> Move | None:
    """What a person does about an error."""
    if view["session"]["handoff_reason"] == "ERROR":
        return agent(fill(resolution="CONTINUE"))
    is_asked = view["prompt"] and [f["name"] for f in view["prompt"]["fields"]] == ["retry"]
    return fill(retry=True) if is_asked else None


def _has_id_number(move: Move) -> bool:
    return "id_document_number" in move.body.get("fields", {})


def _lost_secret(move: Move, before: Json, after: Json) -> bool:
    """A code or an ID number that dies with a replica was never stored, and is asked for again."""
    if _has_id_number(move):
        return after["session"]["waiting_for"] == "IDENTITY_INFO"
    unchecked = translator_for(after["session"]["locale"])("conversation.code.unchecked")
    return any(m["text"] == unchecked for m in after["messages"][len(before["messages"]) :])


def _said(view: Json, since: int) -> list[str]:
    """Sorted, since an agent who joins while a turn runs is announced in the middle of it."""
    firsts = (f"{m['role']}: {m['text']}".splitlines()[0] for m in view["messages"][since:])
    return sorted(_PARTICULARS.sub("#", line) for line in firsts)


def _state(view: Json) -> dict[str, Any]:
    session, withdrawal = view["session"], view["withdrawal"] or {}
    prompt = view["prompt"] or {"fields": []}
    return {
        **{name: session[name] for name in ("status", "stage", "waiting_for", "mode")},
        "handoff_reason": session["handoff_reason"],
        "asks": [each["name"] for each in prompt["fields"]],
        "needs": {name: fact for name, fact in view["needs"].items() if name != "purchase"},
        "offers": [
            (offer_name(offer), offer["accepted"], offer["quote"] and offer["quote"]["premium"])
            for offer in view["recommendations"]
        ],
        "application": view["application"] and view["application"]["status"],
        "withdrawal": (withdrawal.get("status"), withdrawal.get("refund")),
    }
