"""A made-up customer in one session, over the HTTP API."""

import asyncio
import re
import secrets
from dataclasses import dataclass, field
from datetime import date, timedelta
from typing import Any

import httpx
import phonenumbers
from dateutil.relativedelta import relativedelta

from cli.failure import Failure
from servicekit.types.markets import MARKETS

Json = dict[str, Any]

_PLACEHOLDER = re.compile(
    r"<(today|born|code|wrong code|name|email|phone|passport|vin) *([+-]?\d+)?>"
)
_MAX_POLLS = 1_200
_CODE = re.compile(r"(?<![\w-])\d{6}(?![\w-])", re.ASCII)  # Not digits in a link or a reference.
# Recorded conversations were played with these.
_PHONE_STARTS = {"US": "+1415", "KR": "+82105"}


@dataclass(frozen=True, slots=True)
class StackClients:
    """HTTP clients for the stack that conversations are played on."""

    api: httpx.AsyncClient
    sandbox: httpx.AsyncClient
    staff_token: str


def born(today: date, age: int) -> date:
    """A birth date two months past that birthday, when age and Korean insurance age agree."""
    return today - relativedelta(years=age, months=2)


def _mobile(country: str, serial: str) -> str:
    """A mobile number of that country, which ends in as much of the serial as it has room for."""
    if country in _PHONE_STARTS:
        return _PHONE_STARTS[country] + serial
    sample = phonenumbers.example_number_for_type(country, phonenumbers.PhoneNumberType.MOBILE)
    assert sample is not None
    whole = phonenumbers.format_number(sample, phonenumbers.PhoneNumberFormat.E164)
    numbers = (whole[:-length] + serial[-length:] for length in range(len(serial), 0, -1))
    return next((n for n in numbers if phonenumbers.is_valid_number(phonenumbers.parse(n))), whole)


@dataclass(slots=True)
class Conversation:
    clients: StackClients
    market: str
    today: date
    age: int = 34
    serial: str = field(default_factory=lambda: f"{secrets.randbelow(8_000_000) + 2_000_000}")
    session_id: str = ""
    token: str = ""
    view: Json = field(default_factory=dict)

    @property
    def contact(self) -> dict[str, str]:
        is_korean = MARKETS[self.market].locale == "ko"
        return {
            "full_name": "김하늘" if is_korean else "Dana Lee",
            "email": f"sample{self.serial}@example.com",
            "phone": _mobile(self.market, self.serial),
        }

    @property
    def details(self) -> dict[str, str]:
        return self.contact | {"date_of_birth": born(self.today, self.age).isoformat()}

    @property
    def passport(self) -> str:
        return f"M1{self.serial}"

    @property
    def vin(self) -> str:
        return f"4T1G11AK5N{self.serial}"

    @property
    def path(self) -> str:
        return f"/api/sessions/{self.session_id}"

    async def start(
        self, locale: str | None = None, *, vouched: bool = False, price_first: bool = False
    ) -> None:
        body: Json = {
            "market": self.market,
            "locale": locale,
            "customer": self.contact if vouched else None,
        }
        if price_first:
            body["price_first"] = True
        started = checked(
            await self.clients.api.post("/api/sessions", json=body, headers=self.headers("agent"))
        )
        self.session_id, self.token = started["session_id"], started["token"]
        await self.refresh()

    async def verify(self, *, partner_lookup: bool = False) -> None:
        consents = {"consent_processing": True}
        if "partner_lookup" in MARKETS[self.market].consents:
            consents["consent_partner_lookup"] = partner_lookup
        checked(await self.answer({"fields": self.details | consents}))
        if self.view["session"]["waiting_for"] == "OTP_CODE":
            checked(await self.answer({"fields": {"code": await self.code()}}))

    async def answer(self, answer: Json, by: str = "customer") -> httpx.Response:
        prompt, status = self.view["prompt"], self.view["session"]["status"]
        if prompt is None and status != "SUBMITTED":  # A customer can still write after a sale.
            raise Failure(f"There is no question to answer: {status}.")
        body = {"prompt_id": prompt["id"], **answer} if prompt else answer
        return await self._post(f"{self.path}/inputs", body, by)

    async def choose(self, name: str, by: str = "customer") -> httpx.Response:
        """Accepts the offer of that product code or tier."""
        for offer in self.view["recommendations"]:
            if name in {offer["product_code"], offer["tier"], offer_name(offer)}:
                fields = {"decision": "ACCEPT", "recommendation_id": offer["recommendation_id"]}
                return await self.answer({"fields": fields}, by)
        raise Failure(f"{name} is not on offer.")

    async def decide(self, decision: str, note: str | None = None) -> httpx.Response:
        """Decides the session's latest approval, as a manager."""
        case = checked(
            await self.clients.api.get(f"{self.path}/case", headers=self.headers("agent"))
        )
        if not case.get("approval"):
            raise Failure("Nothing has been put to a manager.")
        path = f"/api/approvals/{case['approval']['approval_id']}/decision"
        return await self._post(path, {"decision": decision, "note": note}, "agent")

    async def at_desk(self, action: str) -> httpx.Response:
        return await self._post(f"{self.path}/{action.lower()}", {}, "agent")

    async def _post(self, path: str, body: Json, by: str) -> httpx.Response:
        response = await self.clients.api.post(path, json=body, headers=self.headers(by))
        if by == "customer" and response.status_code == httpx.codes.OK:
            self.view = response.json()
        else:
            await self.refresh()
        return response

    async def refresh(self) -> None:
        """Gets the customer's view, once no turn is running."""
        for _ in range(_MAX_POLLS):
            self.view = checked(
                await self.clients.api.get(self.path, headers=self.headers("customer"))
            )
            if not self.view["session"]["turn_running"]:
                return
            await asyncio.sleep(0.1)
        raise Failure("The turn did not end.")

    async def code(self) -> str:
        inbox = checked(
            await self.clients.sandbox.get("/inbox", params={"to": self.contact["phone"]})
        )
        codes: list[str] = _CODE.findall(" ".join(m["text"] for m in inbox["messages"]))
        if not codes:
            raise Failure("No code has been texted.")
        return codes[-1]

    async def filled(self, value: Any) -> Any:
        """A script's value, with its placeholders filled in."""
        if isinstance(value, dict):
            return {key: await self.filled(inner) for key, inner in value.items()}
        if isinstance(value, list):
            return [await self.filled(inner) for inner in value]
        if not isinstance(value, str):
            return value
        code = await self.code() if "code>" in value else "0"

        def meaning(found: re.Match[str]) -> str:
            number = int(found[2] or 0)
            return {
                "today": str(self.today + timedelta(days=number)),
                "born": str(born(self.today, min(number, 150) or self.age)),
                "code": code,
                "wrong code": f"{(int(code) + 1) % 1_000_000:06}",
                "name": self.contact["full_name"],
                "email": self.contact["email"],
                "phone": self.contact["phone"],
                "passport": self.passport,
                "vin": self.vin,
            }[found[1]]

        return _PLACEHOLDER.sub(meaning, value)

    def headers(self, by: str = "customer") -> dict[str, str]:
        return {
            "Authorization": f"Bearer {self.clients.staff_token if by == 'agent' else self.token}"
        }


def offer_name(offer: Json) -> str:
    return " ".join(filter(None, [offer["product_code"], offer["tier"]]))


def checked(response: httpx.Response) -> Json:
    if response.is_error:
        raise Failure(f"{response.url.path} answered {response.status_code}: {response.text}")
    return dict(response.json()) if response.content else {}
