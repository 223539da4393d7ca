"""The workload: a made-up customer who buys US-TRAVEL over the HTTP API, in eight turns."""

import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from datetime import UTC, datetime
from uuid import uuid4

from cli.play.conversation import Conversation, Json, Stage, checked
from servicekit.markets import MARKETS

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
    stage: Stage
    seconds: list[float] = field(default_factory=list)  # Of each turn so far.
    conversation: Conversation = field(init=False)

    def __post_init__(self) -> None:
        self.conversation = Conversation(self.stage, "US", MARKETS["US"].day_of(datetime.now(UTC)))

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
            await (await self.next_turn())()

    async def next_turn(self) -> Callable[[], Awaitable[None]]:
        """Works out the answer first, since reading a texted code is no part of a turn."""
        answer: Json
        match self.waiting_for:
            case "START":
                return lambda: self._timed(self.conversation.start())
            case "IDENTITY_INFO":
                answer = {"fields": self.conversation.details | {"consent_processing": True}}
            case "OTP_CODE":
                answer = {"fields": {"code": await self.conversation.code()}}
            case wait:
                answer = _ANSWERS[str(wait)]
        return lambda: self.answer(answer)

    async def answer(self, answer: Json) -> None:
        await self._timed(self._submit(answer))

    async def _submit(self, answer: Json) -> None:
        talk = self.conversation
        body = {"prompt_id": talk.view["prompt"]["id"], **answer}
        headers = talk.headers() | {"Idempotency-Key": str(uuid4())}
        reply = await self.stage.api.post(f"{talk.path}/inputs", json=body, headers=headers)
        talk.view = checked(reply)
        if talk.view["session"]["turn_running"]:
            await talk.refresh()

    async def _timed(self, turn: Awaitable[None]) -> None:
        began = time.perf_counter()
        await turn
        self.seconds.append(time.perf_counter() - began)
