"""Which addresses a tenant may send mail from. No I/O."""

from collections.abc import Iterable

from email_validator import validate_email


def may_send_from(address: str, own_host: str | None, other_hosts: Iterable[str]) -> bool:
    """Every tenant's mail leaves by one server, so none may use a domain that could be another's.

    The operator gives out host names, which makes them the proof. The default tenant has none, and
    is the operator's own.
    """
    domain = validate_email(address, check_deliverability=False, test_environment=True).ascii_domain

    def is_under(host: str) -> bool:
        return host == domain or host.endswith(f".{domain}")

    if domain == own_host:
        return True
    return (own_host is None or is_under(own_host)) and not any(map(is_under, other_hosts))
