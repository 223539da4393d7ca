import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from servicekit.types.addresses import Address, address_of, parse_address


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("412 Oak Street Apt 4B, Boston, MA 02134", "412 Oak Street Apt 4B|Boston|MA|02134"),
        ("412 Oak Street, Apt 4B, Boston MA 02134", "412 Oak Street, Apt 4B|Boston|MA|02134"),
        ("412 oak st austin tx 78701", "412 oak st|austin|TX|78701"),
        ("1 Main St, New York, New York 10001-1234", "1 Main St|New York|NY|10001"),
        ("PO Box 12, Salem OR 97301 USA", "PO Box 12|Salem|OR|97301"),
        ("55 W 5th Ave #12 Kansas City Missouri", "55 W 5th Ave #12|Kansas City|MO|"),
        ("16 K St NW, Washington, D.C. 20500.", "16 K St NW|Washington|DC|20500"),
        ("7 Elm Rd, Charleston, West Virginia", "7 Elm Rd|Charleston|WV|"),
        ("9 Pine St, Boston 02134", "9 Pine St|Boston|MA|02134"),
        ("9 Pine St 02134", "9 Pine St||MA|02134"),
        ("88 Park Ave, New York, 10016", "88 Park Ave|New York|NY|10016"),
        ("16 K St, Washington", "16 K St|Washington||"),
        ("The Old Mill, Stowe, VT 05672", "The Old Mill|Stowe|VT|05672"),
        ("412 Oak Street", "412 Oak Street|||"),
        ("12 Washington Ct", "12 Washington Ct|||"),
        ("12 Main St NE", "12 Main St NE|||"),
        ("PO Box 12345", "PO Box 12345|||"),
        ("Austin Texas", "|Austin|TX|"),
        ("Miami", "|Miami||"),
        ("02134", "||MA|02134"),
        ("tx", "||TX|"),
    ],
)
def test_an_address_is_read_as_far_as_it_goes(text, parts):
    assert parse_address(text) == Address(*parts.split("|"))


@pytest.mark.parametrize("text", ["", "hello there", ",,,", "1 Main St\ud800"])
def test_other_words_are_no_address(text):
    with pytest.raises(ValueError, match="not an address"):
        parse_address(text)


@pytest.mark.parametrize(
    ("state", "postal_code", "is_consistent"),
    [
        ("Massachusetts", "02134-0001", True),
        ("NY", "06390", True),
        ("TX", "33101", False),
        ("MA", "2134", False),
        ("", "00000", False),
        ("ZZ", "", False),
    ],
)
def test_a_zip_code_must_be_one_of_its_state(state, postal_code, is_consistent):
    assert address_of(state=state, postal_code=postal_code).is_consistent is is_consistent


@settings(derandomize=True, deadline=None)
@given(
    st.sampled_from(["1 A St", "9 Elm Ct, Unit 4", "PO Box 12345", "RR 2", "12 Washington"]),
    st.sampled_from(["Boston", "St. Paul", "New York", "Washington", "Coeur d'Alene", "Indiana"]),
    st.sampled_from(["02134", "06103", "10001", "20500", "68102", "97301"]),
)
def test_a_whole_address_is_read_back_as_it_was_shown(street, city, postal_code):
    address = address_of(street, city, postal_code=postal_code)
    assert parse_address(str(address)) == address


def test_the_rest_of_an_address_completes_it_and_another_place_replaces_it():
    whole = parse_address("412 Oak Street").continued(parse_address("Boston, MA 02134"))
    assert str(whole) == "412 Oak Street, Boston, MA 02134"
    assert whole.continued(parse_address("9 Pine St")) == Address("9 Pine St")
    mistaken = parse_address("412 Oak Street, Austin, TX")
    assert str(mistaken.continued(parse_address("Boston 02134"))) == str(whole)
