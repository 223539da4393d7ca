"""Who a request is from, in a form that is safe to send on as gRPC metadata."""

import re
from dataclasses import dataclass, field
from typing import Annotated

from fastapi import Depends, Request

from servicekit.errors import invalid, unauthenticated

# gRPC metadata is printable ASCII, and a few kilobytes in all.
_TOKEN = re.compile(r"[!-~]{1,2048}")
_ADDRESS = re.compile(r"[!-~]{1,100}")
_HOST = re.compile(r"(?P<name>[a-z0-9._-]{0,253}|\[[0-9a-f:.]{2,45}\])(:[0-9]{0,5})?")


@dataclass(frozen=True, slots=True)
class ClientAddress:
    host: str
    address: str
    gateway_key: str = field(repr=False)  # Without it, no service believes the address.

    @property
    def metadata(self) -> dict[str, str]:
        return {
            "x-forwarded-host": self.host,
            "x-forwarded-for": self.address,
            "x-gateway-key": self.gateway_key,
        }


async def client_address_of(request: Request) -> ClientAddress:
    host = _HOST.fullmatch(request.headers.get("host", "").lower())
    if host is None:
        raise invalid("Host", "Must be a host name in ASCII, with or without a port.")
    # The server has already put X-Forwarded-For here, if a trusted proxy sent it.
    address = request.client.host if request.client else ""
    if not _ADDRESS.fullmatch(address):
        raise invalid("X-Forwarded-For", "Must be an IP address.")
    return ClientAddress(host["name"], address, request.app.state.gateway_key)


def checked_token(token: str) -> str:
    if not _TOKEN.fullmatch(token):
        raise unauthenticated("INVALID_TOKEN", "The token is not valid.")
    return token


ClientAddressDep = Annotated[ClientAddress, Depends(client_address_of)]
