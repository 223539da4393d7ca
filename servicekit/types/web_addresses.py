"""Addresses from other systems that become links on a customer's page."""

from urllib.parse import urlsplit


def is_plain_web_address(url: str) -> bool:
    """Whether it is HTTP or HTTPS, with nothing in it that could disguise where it leads."""
    parts = urlsplit(url)
    is_plain = url.isprintable() and not {" ", "\\"} & set(url) and "@" not in parts.netloc
    return is_plain and parts.scheme in {"http", "https"} and bool(parts.hostname)
