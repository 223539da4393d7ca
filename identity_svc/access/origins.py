"""Reads host names and origins. An origin goes into a page's policy, so nothing else may pass."""

import re

_ORIGIN = re.compile(
    r"(?P<scheme>https?)://(?P<host>[^\s/:@?#]{1,253})(:(?P<port>[0-9]{1,5}))?/?", re.IGNORECASE
)
_HOST = re.compile(r"(?=.{1,253}$)[a-z0-9-]{1,63}(\.[a-z0-9-]{1,63})*")
_USUAL_PORTS = {"http": 80, "https": 443}


def clean_host(text: str) -> str:
    """As a browser sends it."""
    host = text.strip().rstrip(".").lower().encode("idna").decode()
    if not _HOST.fullmatch(host):
        raise ValueError("must be a host name such as acme.example.com, with no scheme or port")
    return host


def clean_origin(text: str) -> str:
    """As a browser writes it."""
    fault = ValueError("Must be a site such as https://shop.example.com, with no path or wildcard.")
    if not (found := _ORIGIN.fullmatch(text.strip())):
        raise fault
    scheme = found["scheme"].lower()
    port = int(found["port"] or _USUAL_PORTS[scheme])
    try:
        host = clean_host(found["host"])
    except ValueError:
        raise fault from None
    if not 0 < port < 2**16:
        raise fault
    return f"{scheme}://{host}" + ("" if port == _USUAL_PORTS[scheme] else f":{port}")
