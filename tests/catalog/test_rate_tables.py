"""A CSV table as an actuary saves it gives the right rates, or names the line and the cause."""

from decimal import Decimal

import pytest

from catalog_svc.files.drafts import read_draft
from catalog_svc.rules.expressions import work_through

PRODUCT = """
code: US-TEST
market: US
name: {en: Test}
objective: {code: TEST, label: {en: Test}}
billing_period: ANNUAL
cover: [{en: All}]
needs:
  age: {type: INTEGER, label: &t {en: T}, question: *t, why: *t}
  value: {type: MONEY, label: *t, question: *t, why: *t}
  use:
    {type: CHOICE, label: *t, question: *t, why: *t,
     choices: {HOME: {label: {en: At home}}, DAY_WORK: {label: {en: Commuting}}}}
rating:
  rate: {%s, table: rates.csv}
  premium: {add: [1 USD, 1 USD]}
examples: {cases: {any: {given: {today: 2027-01-01}, premium: 2 USD}}}
"""


def drafted(step, table):
    content = table if isinstance(table, bytes) else table.encode()
    return read_draft({"p.yaml": (PRODUCT % step).encode(), "rates.csv": content})


def rates(step, table, *cases):
    draft = drafted(step, table)
    assert not draft.problems
    rating = draft.entries["US-TEST"].definition.rating
    return [work_through(rating, case).get("rate") for case in cases]


def numbers(*texts):
    return [text and Decimal(text) for text in texts]


@pytest.mark.parametrize(
    "table",
    [
        "From,To,Factor\n16,24,1.5\n25,79,1\n80,,1.25\n",
        "From,Factor\n16,1.5\n25,1\n80,1.25",
        "Age,Factor\n16-24,1.5\n25–79,1\n80+,1.25\n",
        "Age,Factor\n16 to 24 years,1.50x\n25 - 79,1\n80 and over,1.25\n",
        "Age,Factor\n>79,1.25\n25 to under 80,1\n16~24,1.5\n",
        "나이,요율\n만 16~24세,1.5\n25세 이상 80세 미만,1\n80세 이상,1.25\n",
        "Min age,Max age,Rate\n16,24,150%\n25,79,100 %\n80,+,125%\n",
        "AgeFrom,Under,Rate (%)\n16.0,25.0,150\n25,80,100\n80+,,125\n",
        "\ufeffAge;Factor\r\n16-24;1,5\r\n25-79;1,000\r\n80+;1,25\r\n",
        "sep=;\nAge;Factor\n16-24;1.5\n25-79;1.000\n80+;1.25\n",
        "Age,Rate\nyears,%\n16-24,1.5E+02\n25-79,100\n80+,125\n",
        "Age\tFactor\n16-24\t1.5\n25-79\t1\n80+\t1.25\n",
        'Ages, 2027,,\n,,\n,Age,Factor\n,16-24,1.5\n\n, 25-79 ,"1"\n,80+,1.25\n\nBy us\n',
        "Factor,Notes,Age\n1.5,young,16-24\n1,,25-79\n1.25,,80+\n",
        ",Band,To,From,Factor\n0,Young,24,16,1.5\n1,Adult,79,25,1\n2,Old,,80,1.25\n",
    ],
)
def test_every_spelling_gives_the_same_bands(table):
    ages = [{"age": Decimal(age)} for age in (15, 16, 24, 25, 79, 80, 120)]
    assert rates("band: age", table, *ages) == numbers(None, "1.5", "1.5", "1", "1", "1.25", "1.25")


@pytest.mark.parametrize(
    "table",
    [
        'From,To,Premium\n$0,"$9,999.99",$7.99\n"$10,000","$20,000.00","$1,200.00"\n',
        'From,To,Premium (USD)\n0,"9,999.99",7.99\n10000,20000,1200\n',
        "From;To;Premium\n0;9.999,99;7,99 $\n10.000;20 000;1.200,00 USD\n",
    ],
)
def test_amounts_and_a_last_band_that_ends(table):
    values = [{"value": Decimal(v)} for v in ("9999.99", "10000", "20000", "20000.01")]
    assert rates("band: value", table, *values) == numbers("7.99", "1200", "1200", None)


def test_a_band_can_name_its_unit():
    table = "Length,Rate\nUp to 15 ft,1\n16-20 ft,2\n"
    assert rates("band: age", table, {"age": Decimal(15)}, {"age": Decimal(16)}) == [1, 2]


def test_over_starts_at_the_first_cent_above():
    cases = ({"value": value} for value in numbers("500", "500.01", "500.99", "501"))
    found = rates("band: value", "Value,Rate\nup to 500,1\nover 500,2\n", *cases)
    assert found == numbers("1", "2", "2", "2")


def test_choices_go_by_code_or_label_and_a_column_can_be_chosen():
    table = "Use,Theft,Fire\nat home,1.1,(5%)\nDay work,1.2,−2%\n"
    uses = {"use": "HOME"}, {"use": "DAY_WORK"}
    assert rates("lookup: use, column: fire", table, *uses) == numbers("-0.05", "-0.02")


@pytest.mark.parametrize(
    ("step", "table"),
    [
        ("grid: [age, use]", "Title\n,At home,Commuting\n<25,1,2\n25+,3,4\n"),
        ("grid: [age, use]", "From,To,HOME,DAY_WORK\n0,24,1,2\n25,,3,4\n"),
        ("grid: [age, use]", "Commuting,Age,Home,Remarks\n2,0-24,1,checked\n4,25+,3,\n"),
        ("grid: [use, age]", "Use;Under 25;25+\nHOME;1;3\nDAY_WORK;2;4\n"),
    ],
)
def test_a_grid_is_read_down_and_across(step, table):
    cases = [{"age": Decimal(age), "use": use} for age in (24, 25) for use in ("HOME", "DAY_WORK")]
    assert rates(step, table, *cases) == [1, 2, 3, 4]


@pytest.mark.parametrize(
    ("step", "table", "line", "cause"),
    [
        (
            "band: age",
            "Age,Rate\n16-24,1\n\n26+,2\n",
            4,
            "gap after '16 to 24'. The next band must start at 25.",
        ),
        ("band: age", "Age,Rate\n18,1\n19,1\n21,2\n", 4, "Leaves a gap"),
        ("band: age", "From,To,Rate\n16,25,1\n25,,2\n", 3, "Overlaps '16 to 25'"),
        ("band: age", "Age,Rate\n16+,1\n25+,2\n", 3, "Overlaps '16+'"),
        ("band: age", "Age,Rate\n24-16,1\n", 2, "Ends before it starts."),
        ("band: age", "Age,Rate\n16-24,1\n16-24,2\n", 3, "Line 2 is already for '16 to 24'."),
        ("band: age", "Age,Rate\n16-24,1\n\n25 and over,\n", 4, "Has nothing under 'Rate'."),
        ("band: age", "Age,Rate\n16-24,1\n25+,#REF!\n", 3, "'#REF!' is not a number"),
        ("band: age", "Age,Rate\n0,1\n#REF!,2\n", 3, "'#REF!' is not a band."),
        ("band: age", "Age,Rate\n0,1\n5-Jan,2\n", 3, "'5-Jan' is not a band."),
        ("band: age", "Age,Rate\n16-24,1\n25+,1,25\n", 3, "Has more cells than the header."),
        ("band: age", "Age;Rate\n16+;1.250\n", 2, "decimal point or a thousands separator"),
        ("band: age", "Age;Rate\n16-24;1,5\n25+;1.25\n", 3, "with ',' as its decimal point"),
        ("band: age", "Age,Rate\n16+,€5\n", 2, "not in this market's currency"),
        ("band: age", "Age,2026,2027\n16+,1,2\n", 1, "(2026, 2027). Give the step a 'column'."),
        ("band: age", "Age,Old,New\n16+,1,2\n", 1, "(Old, New). Give the step a 'column'."),
        ("band: age", "Age,Current rate,Proposed\n16+,1,2\n", 1, "(Current rate, Proposed)."),
        ("band: age", "Age,Rate\n0-9,1.25%\n10-19,1.50\n20+,2.1%\n", 3, "Has 1.50 beside 1.25%."),
        ("band: age", "Up to,Rate\n24,1\n", 1, "Add a 'From' column."),
        ("band: age", "16-24,1\n25+,2\n", 1, "Has no header"),
        ("band: age", "", 1, "Has no header"),
        ("band: age", "나이,요율\n16+,1\n".encode("cp949"), 1, "Save it as 'CSV UTF-8'"),
        pytest.param(
            "band: age", "Age,Rate\n" + "1,1\n" * 250_001, 1, "than 500,000 cells", id="large"
        ),
        ("lookup: use", "Title\nUse,Rate\nHOME,1\n", 2, "Has no row for DAY_WORK"),
        ("grid: [use, age]", "Use,<25,26+\nHOME,1,2\nDAY_WORK,1,2\n", 2, "Leaves a gap"),
    ],
)
def test_a_mistake_names_the_tables_line(step, table, line, cause):
    [problem] = drafted(step, table).problems
    assert (problem.path, problem.line) == ("rates.csv", line)
    assert cause in problem.cause
