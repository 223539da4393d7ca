"""Where the operator allows webhooks to go. No I/O: no name is resolved here.

An address is read by the parser that will send to it, so the two cannot disagree about its host.
"""

import re
from collections.abc import Iterable
from typing import Annotated, NamedTuple

import httpx
from pydantic import BeforeValidator
from pydantic_settings import NoDecode

_LONGEST_URL = 2_000
_PORTS = {"https": 443, "http": 80}
_HOST = re.compile(r"[\w-]+(\.[\w-]+)*|[0-9a-f.]*:[0-9a-f:.]+", re.ASCII)


class Origin(NamedTuple):
    scheme: str
    host: str
    port: int
    of_subdomains: bool = False

    def covers(self, other: "Origin") -> bool:
        is_under = other.host.endswith(f".{self.host}")
        is_host = is_under if self.of_subdomains else other.host == self.host
        return is_host and (other.scheme, other.port) == (self.scheme, self.port)


def why_not_allowed(allowed: Iterable[Origin], url: str) -> str | None:
    """Why webhooks cannot go to this address, in words for whoever typed it. None if they can."""
    try:
        origin = _origin_of(url)
    except ValueError as error:
        return str(error)
    if any(each.covers(origin) for each in allowed):
        return None
    return "Must be at an origin that the operator has listed in COVERLINE_WEBHOOK_ORIGINS."


def parse_origins(listed: str) -> list[Origin]:
    origins = []
    for entry in listed.replace(",", " ").split():
        url = entry.replace("://*.", "://", 1)
        origins.append(_origin_of(url)._replace(of_subdomains=url != entry))
        if httpx.URL(url).raw_path != b"/":
            raise ValueError("An origin has no path: write it as https://crm.example.com.")
    return origins


def _origin_of(url: str) -> Origin:
    if len(url) > _LONGEST_URL:
        raise ValueError(f"Must be at most {_LONGEST_URL:,} characters.")
    malformed = ValueError("Must be an address such as https://crm.example.com.")
    try:
        parsed = httpx.URL(url)
    except (httpx.InvalidURL, ValueError):
        raise malformed from None
    host = parsed.raw_host.decode().lower()
    if parsed.scheme not in _PORTS or not _HOST.fullmatch(host):
        raise malformed
    if parsed.userinfo:
        raise ValueError("Must hold no user name or password.")
    return Origin(
        parsed.scheme, host, _PORTS[parsed.scheme] if parsed.port is None else parsed.port
    )


# As a setting, they have commas between them.
Origins = Annotated[
    list[Origin],
    NoDecode,
    BeforeValidator(lambda given: parse_origins(given) if isinstance(given, str) else given),
]
