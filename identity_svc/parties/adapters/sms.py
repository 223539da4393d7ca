"""Texts, through Twilio's Messages API."""

import hmac
from base64 import b64encode
from dataclasses import dataclass
from datetime import timedelta
from typing import NamedTuple
from urllib.parse import parse_qsl

from pydantic import SecretStr

from servicekit.errors import unauthenticated
from servicekit.http.client import OutsideFailure, OutsideSystem
from servicekit.types.record import Record

# Not a number; premium rate; a region that is not enabled; opted out; no route; not a mobile; a
# landline.
_BAD_RECIPIENT = {21211, 21268, 21408, 21610, 21612, 21614, 21635}
# A text's last status, by whether it arrived. "sent" only means that a carrier has it.
_HAS_ARRIVED = {"delivered": True, "undelivered": False, "failed": False}


class _Error(Record):
    code: int | None = None


class LastStatus(NamedTuple):
    has_arrived: bool
    error_code: str | None


@dataclass(frozen=True, slots=True)
class StatusCallbacks:
    """Twilio's 201 says only that a text is queued. What became of it comes to this address."""

    url: str
    auth_token: SecretStr

    def url_for(self, reference: str) -> str:
        return f"{self.url.rstrip('/')}/{reference}"

    def read(self, reference: str, body: bytes, signature: str) -> LastStatus | None:
        """The signature is of the address and then each field, in the order of their names."""
        fields = sorted(parse_qsl(body.decode(errors="replace"), keep_blank_values=True))
        signed = self.url_for(reference) + "".join(name + value for name, value in fields)
        digest = hmac.digest(self.auth_token.get_secret_value().encode(), signed.encode(), "sha1")
        if not hmac.compare_digest(signature.encode(), b64encode(digest)):
            raise unauthenticated("BAD_SIGNATURE", "The signature does not match the body.")
        form = dict(fields)
        has_arrived = _HAS_ARRIVED.get(form.get("MessageStatus", ""))
        return None if has_arrived is None else LastStatus(has_arrived, form.get("ErrorCode"))


@dataclass(frozen=True, slots=True)
class Sms:
    system: OutsideSystem
    account: str
    sender: str
    callbacks: StatusCallbacks | None = None

    async def send(
        self, phone: str, text: str, *, reference: str | None = None, life: timedelta | None = None
    ) -> bool:
        """False if this number cannot be texted. Twilio drops a text that waits past its `life`."""
        form = {"To": phone, "From": self.sender, "Body": text}
        if life:
            form["ValidityPeriod"] = str(int(life.total_seconds()))
        if reference and self.callbacks:
            form["StatusCallback"] = self.callbacks.url_for(reference)
        response = await self.system.post(
            f"/2010-04-01/Accounts/{self.account}/Messages.json",
            data=form,
            also={400},
        )
        if response.is_success:
            return True
        code = self.system.parse(_Error, response).code
        if code in _BAD_RECIPIENT:
            return False
        raise OutsideFailure("sms", f"gave error {code}", transient=False, in_doubt=False)
