"""A product file gives the right terms, or an error that names the file, line and cause."""

import shutil
from collections.abc import Callable
from pathlib import Path

import pytest

from catalog_svc.files.documents import ProductFileError
from catalog_svc.files.drafts import SAMPLES, read_draft
from tests.catalog.enquiries import BICYCLE, TODAY, terms_in
from tests.catalog.insurers import edited
from tests.harness.manual import examples

SOURCE = BICYCLE.read_text(encoding="utf-8")
PET = examples("guides/add-a-product.md", "yaml")[0]

MISTAKES = [
    ("cover_starts:", "cover_begins:", "cover_begins: Is not a known key."),
    ("market: US", "market: NO", "market: 'NO' is not a market."),
    ("market: US", "code: US-BIKE", "code: Is given twice."),
    ("market: US", "market:", "market: Has no value."),
    ("market: US", "market: US: KR", "Is not valid YAML"),
    ("  - en: Theft", "\t- en: Theft", "YAML takes plain spaces, never tabs"),
    ("market: US", "include: gone.yaml", "include: There is no file"),
    ("market: US", "market: &loop [*loop]", "Does an alias repeat without end?"),
    ("{en: Bicycle Cover}", "{en: Bikes, all kinds}", "Is there a comma inside braces?"),
    ("{en: Bicycle Cover}", "{ko: 자전거 보험}", "name: English (en) is required"),
    ("{en: Bicycle Cover}", "{en: Bikes, kr: 자전거}", "'kr' is not a language."),
    ("cues: [bike, bicycle]", "implied_by: bike", "'bike' is not a need. Did you mean 'bikes'?"),
    ("cover_starts: start_date", "cover_starts: claims", "cover_starts: Must name one date."),
    ("type: INTEGER", "type: FLOAT", "needs.claims.type: Input should be"),
    ("  claims:", "  today:", "needs.today: That name is taken."),
    ("default: 0", "default: none", "needs.claims.default: 'none' is not a number."),
    ("default: 0", "default: 0.5", "'0.5' is not a whole number."),
    ("default: 0", "default: [0]", "needs.claims.default: Must be a whole number."),
    ("default: 0", "default: -1", "needs.claims.default: Must be at least 0."),
    ("default: US", "default: USA", "'USA' is not a two-letter ISO 3166 country code."),
    ("default: no", "default: off", "'off' is neither true nor false."),
    ("sense: future_day", "not_before: claims", "'claims' is not an earlier date field."),
    ("{count: bikes}", "{tally: bikes}", "'tally' is not a known operation"),
    ("{count: bikes}", "{count: bikes, sum: bikes}", "Give exactly one operation: count, sum."),
    ("{count: bikes}", "{count: claims}", "'count' takes a list."),
    ("{sum: each_bike}", "{sum: each_bke}", "Did you mean 'each_bike'?"),
    ("{sum: each_bike}", "{sum: loading}", "'loading' is not a fact or an earlier step."),
    ("[claims, 20 USD]", "[20 USD, 20 USD]", "'multiply' cannot take amount and amount."),
    ("[claims, 20 USD]", "[claims, 20 KRW]", "not in this market's currency, USD."),
    ("[claims, 20 USD]", "[claims, 0.001 USD]", "more decimal places than USD allows"),
    ("[claims, 20 USD]", "[claims, $20]", "'$20' is not an amount."),
    ("[claims, 20 USD]", "[claims, 1e3]", "'1e3' is not a number. Write it in full"),
    ("[claims, 20 USD]", "[claims, 1,020 USD]", "A comma splits a number"),
    ("[claims, 20 USD]", "[claims, bikes.frame_number]", "cannot take number and text."),
    ("[claims, 20 USD]", "[rates, kept_in]", "cannot take number and country."),
    ("[discounted, 1 USD]", "[discounted, 0 USD]", "must be a constant above zero."),
    ("[discounted, 1 USD]", "[each_bike, 1 USD]", "The premium must be one amount."),
    ("{round_up: [discounted", "{add: [discounted", "fraction of a minor unit. Round it."),
    ("  premium: {round_up", "  total: {round_up", "The last step must be named 'premium'."),
    ("RACING: 20%", "RACER: 20%", "'RACER' is not one of the choices. Choose from: ROAD"),
    ("{12: 1.25, 25: 1}", "{12: 1.25, 12.0: 1}", "The table already has this row."),
    ("{en: One policy", "{en: '{actual}', ko: One policy", "Can have nothing in braces"),
    ("We cover {limit}, not", "We cover {limits}, not", "only {actual} and {limit} in braces"),
    ("not {actual}.", "not {actual.real}.", "only {actual} and {limit} in braces"),
    ("today: 2027-05-01", "today: 05/01/2027", "'05/01/2027' is not a date."),
    ("{bikes: []}", "{bike: []}", "'bike' is not a field. Did you mean 'bikes'?"),
    ("fails: some_bikes", "premium: 9 USD", "of 9.00 USD, but gets a refusal by some_bikes."),
]

# These are reported at the step or rule that they spoil.
MISMATCHES = [
    ("sense: future_day", "sense: amount", "needs.start_date: 'amount' is not a sense of a DATE"),
    (
        "sense: future_day",
        "minimum: 1",
        "needs.start_date: Only a field of type INTEGER or",
    ),
    ("    why: {en: Each is priced.}\n", "", "needs.bikes.why: Is required."),
    (", RACING: 20%", "", "rating.rates.table: Has no row for RACING"),
    ("RACING: 20%", "RACING: 20 USD", "table.RACING: A table must give only numbers or only"),
    ("[ROAD, ELECTRIC]", "[ROAD, TANDEM]", "eligibility.no_racing: 'TANDEM' is not one of the"),
    ("fact: bikes.style", "fact: bikes.styl", "eligibility.no_racing: 'bikes.styl' is not a fact"),
    ("fact: bikes.style", "fact: bikes.rider_born", "cannot compare 'bikes.rider_born'"),
    ("at_least: 1", "at_least: 1 USD", "eligibility.some_bikes: The limit must be one number"),
    (
        "rating:\n",
        "rating:\n  ages: {age: [bikes.rider_born, today]}\n",
        "rating.ages: A price never holds a birth date.",
    ),
    (
        "rating:\n",
        "rating:\n  zones: {lookup: kept_in, table: {otherwise: 1}}\n"
        "  both: {add: [zones, rider_ages]}\n",
        "rating.both: Lists of bikes and of kept_in do not line up.",
    ),
]


def error_of(path: Path, content: bytes) -> str:
    path.write_bytes(content)
    with pytest.raises(ProductFileError) as raised:
        terms_in(path)
    return str(raised.value)


@pytest.mark.parametrize(("right", "wrong", "cause"), MISTAKES)
def test_a_mistake_is_reported_at_its_line(
    tmp_path: Path, right: str, wrong: str, cause: str
) -> None:
    path, line = tmp_path / "bike.yaml", SOURCE[: SOURCE.index(right)].count("\n") + 1
    error = error_of(path, SOURCE.replace(right, wrong, 1).encode())
    assert error.startswith(f"{path}:{line}: ")
    assert cause in error


@pytest.mark.parametrize(("right", "wrong", "cause"), MISMATCHES)
def test_a_mismatch_is_reported_at_its_place(
    tmp_path: Path, right: str, wrong: str, cause: str
) -> None:
    assert cause in error_of(tmp_path / "bike.yaml", SOURCE.replace(right, wrong, 1).encode())


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "Must be a mapping of keys to values."),
        (b"- a list", "Must be a mapping of keys to values."),
        ("name: 자전거".encode("cp949"), "Save it as UTF-8."),
    ],
)
def test_what_is_no_product_file_is_said_to_be_none(
    tmp_path: Path, content: bytes, cause: str
) -> None:
    assert error_of(tmp_path / "bike.yaml", content).endswith(cause)


SPELLINGS: dict[str, Callable[[str], bytes]] = {
    "BOM": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "lower-case codes": lambda text: (
        text.replace("US\n", "us\n")
        .replace("US-BICYCLE", "us-bicycle")
        .replace("ANNUAL", "Annual")
        .replace("RECORDS", "records")
        .replace("RACING: {", "racing: {")
        .encode()
    ),
    "upper-case words": lambda text: (
        text.replace("future_day", "FUTURE_DAY")
        .replace("default: no", "default: NO")
        .replace("{en:", "{EN:")
        .encode()
    ),
    "quoted values": lambda text: text.replace("2027-05-01", "'2027-05-01'").encode(),
}


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_other_spellings_give_the_same_product(tmp_path: Path, spelling: str) -> None:
    (tmp_path / "bike.yaml").write_bytes(SPELLINGS[spelling](SOURCE))
    assert terms_in(tmp_path / "bike.yaml").product == terms_in(BICYCLE).product


def test_a_mistake_in_an_included_part_names_that_part(tmp_path: Path) -> None:
    shutil.copytree(SAMPLES, tmp_path, dirs_exist_ok=True)
    part = tmp_path / "parts" / "travel.yaml"
    part.write_bytes(part.read_bytes().replace(b"default: 1", b"default: one"))
    with pytest.raises(ProductFileError, match=r"travel\.yaml:\d+: needs\.travellers\.default: "):
        terms_in(tmp_path / "US-TRAVEL.yaml")


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("US-BICYCLE", "code: a.yaml is also US-BICYCLE."),
        ("US-TANDEM", "needs.start_date: Must have the type, sense and choices that it has in"),
    ],
)
def test_products_of_one_market_must_agree(code: str, cause: str) -> None:
    other = SOURCE.replace("US-BICYCLE", code).replace("future_day", "period_start")
    draft = read_draft({"a.yaml": SOURCE.encode(), "b.yaml": other.encode()})
    [problem] = draft.beside([], TODAY).problems
    assert problem.path == "b.yaml"
    assert problem.cause.startswith(cause)


def test_a_new_rate_shows_every_example_that_it_changes() -> None:
    problems = read_draft(edited("US-TRAVEL", ("60: 8%", "60: 9%"))).problems
    assert [problem.cause.endswith("216.00 USD.") for problem in problems] == [True] * 3


def test_the_bands_must_reach_as_far_as_the_rules_accept() -> None:
    pet = PET.replace("{0: 1, 8: ", "{0 to 7: 1, 8 to 10: ")
    [problem] = read_draft({"pet.yaml": pet.encode()}).problems
    assert "Has no band for 11, which the rules accept." in problem.cause


def test_the_market_rules_in_the_manual_are_valid() -> None:
    draft = read_draft({"US.yaml": examples("markets.md", "yaml")[0].encode()})
    assert (list(draft.entries), draft.problems) == (["US"], ())


def test_the_product_in_the_manual_is_valid(tmp_path: Path) -> None:
    (tmp_path / "pet.yaml").write_bytes(PET.encode())
    assert terms_in(tmp_path / "pet.yaml").product.code == "US-PET"
