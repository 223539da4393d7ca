"""The workload: a made-up customer who buys US-TRAVEL over the HTTP API, in eight turns."""

import asyncio
import time
from collections.abc import Awaitable
from dataclasses import dataclass, field
from datetime import UTC, datetime
from uuid import uuid4

from cli.play.conversation import Conversation, Json, StackClients, checked
from servicekit.types.markets import MARKETS

TURNS = ("create", "details", "code", "needs", "accept", "parties", "answers", "confirm")

_ANSWERS: dict[str, Json] = {
    "NEEDS": {"text": "Going to Japan March 3-10, the trip cost about $2,400"},
    "DECISION": {"fields": {"decision": "ACCEPT"}},
    "PARTIES": {"fields": {"only_me": True}},
    "ANSWERS": {"fields": {"fit_to_travel": True}},
    "CONFIRM": {"fields": {"confirmed": True}},
}


@dataclass(slots=True)
class Customer:
    clients: StackClients
    seconds: list[float] = field(default_factory=list)  # Of each turn so far.
    conversation: Conversation = field(init=False)
    _code: str = ""

    def __post_init__(self) -> None:
        self.conversation = Conversation(
            self.clients, "US", MARKETS["US"].day_of(datetime.now(UTC))
        )

    @property
    def waiting_for(self) -> str | None:
        view = self.conversation.view
        return view["session"]["waiting_for"] if view else "START"

    async def buy(self) -> None:
        await self.go_to(None)
        if (status := self.conversation.view["session"]["status"]) != "SUBMITTED":
            raise RuntimeError(f"An onboarding ended as {status}.")

    async def go_to(self, wait: str | None) -> None:
        while self.waiting_for != wait:
            await self.think()
            await self.take_turn()

    async def think(self) -> None:
        """Reading a texted code is no part of a turn."""
        if self.waiting_for == "OTP_CODE":
            self._code = await self.conversation.code()

    async def take_turn(self) -> None:
        match self.waiting_for:
            case "START":
                await self._timed(self.conversation.start())
            case "IDENTITY_INFO":
                details = self.conversation.details
                await self.answer({"fields": details | {"consent_processing": True}})
            case "OTP_CODE":
                await self.answer({"fields": {"code": self._code}})
            case wait:
                await self.answer(_ANSWERS[str(wait)])

    async def answer(self, answer: Json) -> None:
        await self._timed(self._submit(answer))

    async def _submit(self, answer: Json) -> None:
        talk = self.conversation
        body = {"prompt_id": talk.view["prompt"]["id"], **answer}
        headers = talk.headers() | {"Idempotency-Key": str(uuid4())}
        reply = await self.clients.api.post(f"{talk.path}/inputs", json=body, headers=headers)
        talk.view = checked(reply)
        while talk.view["session"]["turn_running"]:
            await asyncio.sleep(1)
            talk.view = checked(await self.clients.api.get(talk.path, headers=talk.headers()))

    async def _timed(self, turn: Awaitable[None]) -> None:
        began = time.perf_counter()
        await turn
        self.seconds.append(time.perf_counter() - began)
