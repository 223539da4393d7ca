"""What a market's file says is obeyed, and a mistake in one stops the start by name."""

from datetime import UTC, date, datetime
from pathlib import Path

import pytest

from gateway.console.forms import amount_of
from identity_svc.marketing.model import Channel
from identity_svc.marketing.rules import quiet_until
from orchestrator.outreach.leads.files.phones import read_phone
from servicekit.errors import Misconfigured
from servicekit.types.markets import MARKETS, offered_markets, read_markets
from servicekit.types.money import Money

FOLDER = Path(__file__).parent / "australia/markets"
WRITTEN = (FOLDER / "AU.yaml").read_text()


@pytest.fixture
def australia(monkeypatch):
    monkeypatch.setitem(MARKETS, "AU", read_markets(FOLDER)["AU"])
    return MARKETS["AU"]


def test_values_are_written_and_read_as_they_are_there(australia):
    t = australia.translator("en")
    assert t.value([date(2027, 4, 3), Money(500, "AUD")]) == "3 April 2027, $5.00"
    assert t("fields.id_document_type.DRIVER_LICENSE") == "Driver licence"
    assert australia.translator("ko").value(Money(500, "AUD")) == "AU$5.00"
    assert {amount_of(typed, "AUD") for typed in ("$5", "A$5", "5 aud")} == {Money(500, "AUD")}
    assert amount_of("US$5", "AUD") is None


@pytest.mark.parametrize(("hour", "opens"), [(0, 1), (1, None), (8, None), (9, 25)])
def test_marketing_waits_until_it_is_day_in_every_zone(australia, hour, opens):
    now = datetime(2027, 1, 14, hour, tzinfo=UTC)  # Perth is 8 hours ahead, and Sydney 11.
    until = opens and datetime(2027, 1, 14 + opens // 24, opens % 24, tzinfo=UTC)
    assert quiet_until("AU", Channel.EMAIL, "kim@example.com", now) == until


def test_a_number_that_two_markets_could_have_is_not_guessed(australia, monkeypatch):
    assert read_phone("0412 345 678", "AU") == ("+61412345678", "AU")
    with pytest.raises(ValueError, match="not a phone number"):
        read_phone("0412 345 678", None)
    monkeypatch.setitem(MARKETS, "KR", MARKETS["KR"].model_copy(update={"offered": False}))
    assert read_phone("0412 345 678", None) == ("+61412345678", "AU")
    assert [market.code for market in offered_markets("ko")] == ["US", "AU"]


def test_a_file_for_a_shipped_market_changes_only_the_keys_that_it_has(tmp_path):
    (tmp_path / "US.yaml").write_text("market: US\ntime_zone: America/Chicago\n")
    changed = read_markets(tmp_path)["US"]
    assert (changed.zone.key, changed.paper) == ("America/Chicago", "letter")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("market: AU", "market: NZ", "Must be named for its 'market'"),
        ("AUD", "A$", "currency: Must be a three-letter ISO 4217 code"),
        ("zone: Australia/Sydney", "zone: Sydney", "time_zone: invalid timezone: Sydney"),
        ("language: en", "language: de", "language: must be one of en, ko"),
        ("paper:", "papers:", "papers: Is not a known key"),
        ("adult_age: 18\n", "", "adult_age: Is required"),
        ('"20:00"', '"08:00"', "marketing.quiet_hours: Must run from an evening until a morning"),
        ("DRIVER_LICENSE", "LICENCE", "'fields.id_document_type.LICENCE' is not a phrase"),
        ("Driver licence", "A {kind}", "has no {kind} to fill in"),
        ("[aus]", "[aus", "Is not valid YAML"),
    ],
)
def test_a_mistake_names_its_file_and_key(tmp_path, old, new, cause):
    (path := tmp_path / "AU.yaml").write_text(WRITTEN.replace(old, new))
    with pytest.raises(Misconfigured) as raised:
        read_markets(tmp_path)
    assert str(raised.value).startswith(f"{path}: ")
    assert cause in str(raised.value)
