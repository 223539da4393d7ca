import pytest

from orchestrator.nlu import read_value
from tests.nlu.notation import written
from tests.nlu.scenes import SLOTS, opening


@pytest.mark.parametrize(
    ("market", "slot", "text", "expected"),
    [
        ("US", "cost", "2,400", "2400USD"),
        ("US", "cost", " $2,400.00 ", "2400USD"),
        ("US", "cost", "about 2.4k", "2400USD"),
        ("US", "cost", "5", "5USD"),
        ("US", "cost", "€300", "?other_currency(300EUR)"),
        ("US", "cost", "2.400", "?ambiguous(2400USD)"),
        ("US", "cost", "12.345", "?ambiguous(12345USD)"),
        ("US", "cost", "-5", "?impossible"),
        ("US", "cost", "2400 or so for the hotel", "-"),
        ("US", "cost", "lots", "-"),
        ("KR", "price", "155만", "1550000KRW"),
        ("KR", "price", "１，５５０，０００원", "1550000KRW"),
        ("US", "out", "2027-03-03", "2027-03-03"),
        ("US", "out", "3/4/2027", "2027-03-04"),
        ("US", "out", "2020-01-01", "2020-01-01"),
        ("US", "out", "2027-02-30", "?impossible"),
        ("US", "out", "March 3 in Japan", "-"),
        ("US", "back", "2027-03-10", "2027-03-10"),
        ("KR", "out", "2027. 3. 3.", "2027-03-03"),
        ("KR", "out", "27.3.4", "2027-03-04"),
        ("KR", "born", "920304", "1992-03-04"),
        ("KR", "born", "150101", "2015-01-01"),
        ("US", "born", "030492", "1992-03-04"),
        ("US", "born", "2030-01-01", "2030-01-01"),
        ("US", "bought", "last week", "2026-12-14..2026-12-20"),
        ("US", "places", "Japan, Thailand", "JP,TH"),
        ("US", "places", "jp", "JP"),
        ("US", "places", "JP, 태국", "JP,TH"),
        ("US", "places", "Japan and Thailand", "JP,TH"),
        ("US", "places", "Japan, Narnia", "-"),
        ("US", "places", "Georgia", "?ambiguous(US|GE)"),
        ("US", "party", "2", "2"),
        ("KR", "party", "두 명", "2"),
        ("US", "party", "2.5", "-"),
        ("US", "kind", "LAPTOP", "LAPTOP"),
        ("KR", "kind", "노트북", "LAPTOP"),
        ("US", "model", " Nokia  XR21 ", "Nokia_XR21"),
        ("US", "imei", "49-015420-323751-8", "490154203237518"),
        ("US", "name", "Li Na", "Li_Na"),
        ("US", "name", "12345", "-"),
        ("US", "email", "one.two@example.com", "one.two@example.com"),
        ("US", "email", "stop@example.com", "stop@example.com"),
        ("US", "email", "jane@", "-"),
        ("KR", "phone", "010-1234-5678", "010-1234-5678"),
        ("US", "phone", "+44 20 7946 0958", "+44_20_7946_0958"),
        ("US", "undamaged", "yes", "True"),
        ("US", "undamaged", "true", "True"),
        ("US", "undamaged", "false", "False"),
        ("US", "undamaged", "maybe", "-"),
        ("US", "cost", "", "-"),
    ],
)
def test_a_field_is_read(market: str, slot: str, text: str, expected: str) -> None:
    assert written(read_value(text, SLOTS[slot], opening(market))) == expected
