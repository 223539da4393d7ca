"""Texts, through Twilio's Messages API."""

from dataclasses import dataclass

from servicekit.http.client import OutsideFailure, OutsideSystem
from servicekit.types.record import Record

# Not a number; a region that is not enabled; opted out; no route; not a mobile.
_BAD_RECIPIENT = {21211, 21408, 21610, 21612, 21614}


class _Error(Record):
    code: int | None = None


@dataclass(frozen=True, slots=True)
class Sms:
    system: OutsideSystem
    account: str
    sender: str

    async def send(self, phone: str, text: str) -> bool:
        """False if this number cannot be texted."""
        response = await self.system.post(
            f"/2010-04-01/Accounts/{self.account}/Messages.json",
            data={"To": phone, "From": self.sender, "Body": text},
            also={400},
        )
        if response.is_success:
            return True
        code = self.system.parse(_Error, response).code
        if code in _BAD_RECIPIENT:
            return False
        raise OutsideFailure("sms", f"gave error {code}", transient=False, in_doubt=False)
