"""A database URL as hosts hand it out, in libpq's terms, made fit for each of our two drivers."""

import ssl
from typing import NamedTuple
from urllib.parse import parse_qsl, quote, urlencode

from servicekit.errors import Misconfigured

CONNECT_SECONDS = 5

# asyncpg would send these to the server, which refuses them. We set our own keepalives.
_LIBPQ_ONLY = {
    *("channel_binding", "connect_timeout", "fallback_application_name", "gssencmode"),
    *("keepalives", "keepalives_count", "keepalives_idle", "keepalives_interval"),
    *("load_balance_hosts", "sslcompression", "sslsni", "tcp_user_timeout"),
}
# PgBouncer refuses these at start-up, so they are set once connected.
_SET_AFTERWARDS = ("role", "search_path")


class AsyncpgTarget(NamedTuple):
    url: str
    timeout: float
    settings: dict[str, str]


def for_asyncpg(url: str) -> AsyncpgTarget:
    """asyncpg has no channel binding, so where that is required it verifies the certificate."""
    base, options = _split(url)
    if options.get("gssencmode") == "require":
        raise Misconfigured("COVERLINE_DATABASE_URL: gssencmode=require is not supported. Use TLS.")
    if options.get("channel_binding") == "require":
        options |= {"sslmode": "verify-full"}
        options["sslrootcert"] = options.get("sslrootcert") or _system_roots()
    if not (timeout := options["connect_timeout"]).isdecimal():
        raise Misconfigured("COVERLINE_DATABASE_URL: connect_timeout must be a number of seconds.")
    settings = {name: options.pop(name) for name in _SET_AFTERWARDS if name in options}
    kept = {name: value for name, value in options.items() if name not in _LIBPQ_ONLY}
    return AsyncpgTarget(_joined(base, kept), int(timeout) or CONNECT_SECONDS, settings)


def for_psycopg(url: str) -> str:
    return _joined(*_split(url))


def _split(url: str) -> tuple[str, dict[str, str]]:
    base, _, query = url.partition("?")
    options = {"connect_timeout": str(CONNECT_SECONDS)} | dict(parse_qsl(query))
    if options.get("sslrootcert") == "system":
        # Anyone can get a public certificate for some other name, so libpq insists on this too.
        if options.setdefault("sslmode", "verify-full") != "verify-full":
            raise Misconfigured("COVERLINE_DATABASE_URL: sslrootcert=system needs verify-full.")
        options["sslrootcert"] = _system_roots()  # psycopg's own OpenSSL would look elsewhere.
    return base, options


def _joined(base: str, options: dict[str, str]) -> str:
    return f"{base}?{urlencode(options, quote_via=quote)}" if options else base


def _system_roots() -> str:
    if not (file := ssl.get_default_verify_paths().cafile):
        message = "this system has no file of trusted authorities. Name one as sslrootcert."
        raise Misconfigured(f"COVERLINE_DATABASE_URL: {message}")
    return file
