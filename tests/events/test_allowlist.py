"""The operator's list, as a rule: nothing here resolves a name or opens a connection."""

import pytest
from pydantic import Field, ValidationError

from cli.failure import Failure
from cli.production import check_for_production
from orchestrator.events.webhooks.allowlist import Origins, parse_origins, why_not_allowed
from servicekit.settings import Settings

ALLOWED = parse_origins("https://crm.example, https://*.corp.example:8443/,http://[2001:db8::1]:81")


class Listing(Settings):
    webhook_origins: Origins = Field(default_factory=list)


@pytest.mark.parametrize(
    "url",
    [
        "https://crm.example",
        "HTTPS://CRM.Example:443/hooks?key=1#part",
        "https://a.b.corp.example:8443/",
        "http://[2001:DB8::1]:81/hooks",
    ],
)
def test_an_address_at_a_listed_origin_is_allowed(url):
    assert why_not_allowed(ALLOWED, url) is None
    assert "COVERLINE_WEBHOOK_ORIGINS" in why_not_allowed([], url)


@pytest.mark.parametrize(
    ("url", "why"),
    [
        ("http://crm.example", "listed"),
        ("http://crm.example:443", "listed"),
        ("https://crm.example:444", "listed"),
        ("https://crm.example:0", "listed"),
        ("https://www.crm.example", "listed"),
        ("https://crm.example.other.example", "listed"),
        ("https://other.example/crm.example", "listed"),
        ("https://other.example#@crm.example", "listed"),
        ("https://corp.example:8443", "listed"),
        ("https://notcorp.example:8443", "listed"),
        ("https://a.corp.example", "listed"),
        ("https://crm.example@other.example", "password"),
        ("https://me:secret@crm.example", "password"),
        ("https://other.example%2F.corp.example:8443", "such as"),
        ("https://other.example\\.corp.example:8443", "such as"),
        ("https://crm.example/\r\nHost: other.example", "such as"),
        ("https://crm.example:port", "such as"),
        ("ftp://crm.example", "such as"),
        ("crm.example/hooks", "such as"),
        ("", "such as"),
        pytest.param("https://crm.example/" + "a" * 2_000, "2,000", id="long"),
    ],
)
def test_any_other_is_refused_with_the_cause(url, why):
    assert why in why_not_allowed(ALLOWED, url)


@pytest.mark.parametrize("listed", ["*", "https://*", "crm.example", "https://crm.example/hooks"])
def test_a_service_does_not_start_with_a_list_that_it_cannot_read(monkeypatch, listed):
    monkeypatch.setenv("COVERLINE_WEBHOOK_ORIGINS", listed)
    with pytest.raises(ValidationError, match=r"https://crm\.example\.com"):
        Listing()


def test_production_takes_only_https(monkeypatch):
    monkeypatch.setenv("COVERLINE_ENVIRONMENT", "production")
    check_for_production(Listing(webhook_origins="https://crm.example"))
    with pytest.raises(Failure, match="COVERLINE_WEBHOOK_ORIGINS must all be https"):
        check_for_production(Listing(webhook_origins="https://crm.example,http://old.example"))
