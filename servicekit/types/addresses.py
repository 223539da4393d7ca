"""A street address in the United States, and how one is read from text."""

import re
from dataclasses import asdict, dataclass
from typing import NamedTuple


class _State(NamedTuple):
    name: str
    zip_prefixes: str  # The leading digits of its ZIP codes, singly or as ranges.


_STATES = {
    "AL": _State("Alabama", "350-369"),
    "AK": _State("Alaska", "995-999"),
    "AZ": _State("Arizona", "850-865"),
    "AR": _State("Arkansas", "716-729"),
    "CA": _State("California", "900-961"),
    "CO": _State("Colorado", "800-816"),
    "CT": _State("Connecticut", "060-069"),
    "DE": _State("Delaware", "197-199"),
    "DC": _State("District of Columbia", "200 202-205 569"),
    "FL": _State("Florida", "320-339 341-349"),
    "GA": _State("Georgia", "300-319 398-399"),
    "HI": _State("Hawaii", "967-968"),
    "ID": _State("Idaho", "832-838"),
    "IL": _State("Illinois", "600-629"),
    "IN": _State("Indiana", "460-479"),
    "IA": _State("Iowa", "500-528"),
    "KS": _State("Kansas", "660-679"),
    "KY": _State("Kentucky", "400-427"),
    "LA": _State("Louisiana", "700-714"),
    "ME": _State("Maine", "039-049"),
    "MD": _State("Maryland", "206-219 20588"),
    "MA": _State("Massachusetts", "010-027 055"),
    "MI": _State("Michigan", "480-499"),
    "MN": _State("Minnesota", "550-567"),
    "MS": _State("Mississippi", "386-397"),
    "MO": _State("Missouri", "630-658"),
    "MT": _State("Montana", "590-599"),
    "NE": _State("Nebraska", "680-693"),
    "NV": _State("Nevada", "889-898"),
    "NH": _State("New Hampshire", "030-038"),
    "NJ": _State("New Jersey", "070-089"),
    "NM": _State("New Mexico", "870-884"),
    "NY": _State("New York", "005 100-149 06390"),
    "NC": _State("North Carolina", "270-289"),
    "ND": _State("North Dakota", "580-588"),
    "OH": _State("Ohio", "430-459"),
    "OK": _State("Oklahoma", "730-731 734-749"),
    "OR": _State("Oregon", "970-979"),
    "PA": _State("Pennsylvania", "150-196"),
    "RI": _State("Rhode Island", "028-029"),
    "SC": _State("South Carolina", "290-299"),
    "SD": _State("South Dakota", "570-577"),
    "TN": _State("Tennessee", "370-385"),
    "TX": _State("Texas", "733 750-799 885 73960"),
    "UT": _State("Utah", "840-847"),
    "VT": _State("Vermont", "050-054 056-059"),
    "VA": _State("Virginia", "201 220-246 20598"),
    "WA": _State("Washington", "980-994"),
    "WV": _State("West Virginia", "247-268"),
    "WI": _State("Wisconsin", "530-549"),
    "WY": _State("Wyoming", "820-831 83414"),
    "AS": _State("American Samoa", "96799"),
    "GU": _State("Guam", "969"),
    "MP": _State("Northern Mariana Islands", "96950-96952"),
    "PR": _State("Puerto Rico", "006-007 009"),
    "VI": _State("Virgin Islands", "008"),
}
STATES = {code: state.name for code, state in _STATES.items()}
_CODES = {said.casefold(): code for code, name in STATES.items() for said in (code, name)}
_BY_ZIP_PREFIX = {
    str(number).zfill(len(ends[0])): code
    for code, state in _STATES.items()
    for ends in (stretch.split("-") for stretch in state.zip_prefixes.split())
    for number in range(int(ends[0]), int(ends[-1]) + 1)
}
_COUNTRY = re.compile(r"[ ,]+(?:U\.?S\.?A?|United States(?: of America)?)\.?$", re.IGNORECASE)
_ZIP = re.compile(r"(?:^|[ ,]+)(\d{5})(?:[- ]?\d{4})?$")
_UNIT = re.compile(r"(?:\b(?:box|apt|unit|suite|ste)\.?|#)$", re.IGNORECASE)
_CITY_NAMED_AS_A_STATE = re.compile(
    r"(?P<street>[^,]+ (?:st|street|ave|avenue|rd|road|blvd|way)\.?)"
    r", ?(?P<city>new york|washington)",
    re.IGNORECASE,
)
_LONGEST_STATE_NAME = 3  # In words.


@dataclass(frozen=True, slots=True)
class Address:
    """A part that is not known yet is empty. Only the state and postal code are ever rated on."""

    street: str = ""
    city: str = ""
    state: str = ""
    postal_code: str = ""

    def __str__(self) -> str:
        region = f"{self.state} {self.postal_code}".strip()
        return ", ".join(filter(None, (self.street, self.city, region)))

    @property
    def parts(self) -> dict[str, str]:
        """Those that are known."""
        return {name: part for name, part in asdict(self).items() if part}

    @property
    def missing(self) -> list[str]:
        return [name for name, part in asdict(self).items() if not part]

    @property
    def is_consistent(self) -> bool:
        """Whether its state exists, and its postal code is one of that state's."""
        if self.postal_code:
            return state_of_zip(self.postal_code) == self.state != ""
        return not self.state or self.state in STATES

    def continued(self, more: "Address") -> "Address":
        """With the rest of it, or another ZIP code. Anything else that differs begins another."""
        differing = {
            name for name, part in more.parts.items() if self.parts.get(name, part) != part
        }
        if differing <= {"postal_code"}:
            return Address(**self.parts | more.parts)
        return Address(**{"street": self.street} | more.parts) if self.missing else more


PARTS = tuple(asdict(Address()))


def state_of_zip(postal_code: str) -> str:
    """Empty for something that is no state's ZIP code."""
    if not re.fullmatch("[0-9]{5}", postal_code):
        return ""
    return _BY_ZIP_PREFIX.get(postal_code) or _BY_ZIP_PREFIX.get(postal_code[:3], "")


def address_of(street: str = "", city: str = "", state: str = "", postal_code: str = "") -> Address:
    """From parts as people write them: a state by name, and a ZIP code with its four more."""
    if written := _ZIP.fullmatch(postal_code.strip()):
        postal_code = written[1]
    code = _state_code(state) or state.strip() or state_of_zip(postal_code)
    return Address(street.strip(" ,"), city.strip(" ,"), code, postal_code)


def parse_address(text: str) -> Address:
    """Reads as much of an address as the text has. Raises ValueError if it has none."""
    import usaddress

    rest, postal_code = _COUNTRY.sub("", " ".join(text.split()).strip(" .,")), ""
    if not rest.isprintable():  # The model's C code fails on such characters.
        raise ValueError("not an address")
    labelled = usaddress.parse(rest)
    if (found := _ZIP.search(rest)) and not _UNIT.search(rest[: found.start()]):
        rest, postal_code = rest[: found.start()], found[1]
    # The model mislabels short texts, so it only splits a street from a city, and settles doubts.
    labels = {label for _, label in labelled}
    has_street = bool(labels & {"AddressNumber", "USPSBoxID"}) and bool(rest)
    if has_street and (found := _CITY_NAMED_AS_A_STATE.fullmatch(rest)):
        return address_of(found["street"], found["city"], postal_code=postal_code)
    rest, state = _split_state(rest, postal_code, is_likely=not has_street or "StateName" in labels)
    street, city = "", rest
    if has_street or (postal_code and "," in rest):
        street, city = _split_city(rest, labelled)
    elif not (state or postal_code or labels == {"PlaceName"}):
        raise ValueError("not an address")
    return address_of(street, city, state, postal_code)


def _state_code(said: str) -> str:
    return _CODES.get(said.replace(".", "").strip(" ,").casefold(), "")


def _split_state(text: str, postal_code: str, *, is_likely: bool) -> tuple[str, str]:
    """Takes a state off the end, but not the "Ct" of "12 Elm Ct"."""
    words = text.replace(",", ", ").split()
    for start in range(max(len(words) - _LONGEST_STATE_NAME, 0), len(words)):
        before, code = " ".join(words[:start]), _state_code(" ".join(words[start:]))
        if code and (is_likely or before.endswith(",") or code == state_of_zip(postal_code)):
            return before.rstrip(","), code
    return text, ""


def _split_city(text: str, labelled: list[tuple[str, str]]) -> tuple[str, str]:
    """At the last comma, unless a unit follows it, or else where the model has a city begin."""
    street, comma, last = text.rpartition(",")
    if comma and not re.search(r"[\d#]|\b(?:apt|unit|suite|ste|floor)\b", last, re.IGNORECASE):
        return street, last
    position = 0
    for word, label in labelled:
        if (start := text.find(word.strip(","), position)) < 0:
            break
        if label == "PlaceName":
            return text[:start], text[start:]
        position = start + len(word.strip(","))
    return text, ""
