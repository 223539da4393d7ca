"""Headers of several rows, notes, tables with several keys, and workbooks."""

import io
import zipfile
from datetime import date

import openpyxl
import pytest

from catalog_svc.files.documents import ProductFileError
from catalog_svc.files.rate_tables import TableStep, page_for, read_table
from catalog_svc.files.table_files import read_pages


def read(content, operation="band", operands=("age",), currency="USD", **more):
    step = TableStep(operation, operands, currency, **more)
    pages = read_pages("t", content if isinstance(content, bytes) else content.encode())
    return read_table("t", page_for("t", pages, step), step).content


def refusal(*arguments, **more):
    with pytest.raises(ProductFileError) as raised:
        read(*arguments, **more)
    return str(raised.value)


def workbook(formats=None, hidden=(), merged=(), **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name in hidden else "visible"
        for row in rows:
            sheet.append(row)
        for cell, code in (formats or {}).items():
            sheet[cell].number_format = code
        for cells in merged:
            sheet.merge_cells(cells)
    book.save(saved := io.BytesIO())
    return saved.getvalue()


BODY = "0,1.1,1.3,1.5,1.7\n1,1.2,1.4,1.6,1.8\n"
TWO_ROWS = [
    "Age,Basic,,Loaded,\n,Male,Female,Male,Female\n",
    ",Basic,,Loaded,\nAge,Male,Female,Male,Female\n",
    "Age,Basic,,Loaded,\n,Male,Female,Male,Female\n,,,,\n",
    "Age,Basic,Basic,Loaded,Loaded\nAge,Male,Female,Male,Female\n",
    "Term rates\nEffective:,2027-01-01\nPlan,Basic,,Loaded,\nAge,Male,Female,Male,Female\n",
]
AGES = {"0 to 0": "1.5", "1 to 1": "1.6"}


@pytest.mark.parametrize("header", TWO_ROWS)
def test_a_column_is_named_by_both_rows_of_its_header(header):
    assert read(header + BODY, column="loaded male") == AGES
    assert "'Male' could be 'Basic Male' or 'Loaded Male'." in refusal(header + BODY, column="Male")
    assert read(header + BODY, "grid", ["age", "plan", "sex"])["0 to 0"]["Basic"]["Male"] == "1.1"
    assert "(Basic Male, Basic Female, Loaded Male, Loaded Female)" in refusal(header + BODY)


@pytest.mark.parametrize(
    ("table", "column", "rate"),
    [
        ("Age,,Factor\nFrom,To,\n0,9,1.5\n", None, "1.5"),
        ("Age,Deductible,\n,500,1000\n0-9,1.5,1.2\n10+,1,1\n", "1000", "1.2"),
        (",Rate (%),,Fee (USD),\nAge,M,F,M,F\n0-9,1,2,3,4\n", "Rate (%) F", "2%"),
        (",A,,B,\nAge,M,F,M,F\nyears,%,%,%,%\n0-9,1,2,3,4\n", "B M %", "3%"),
        (",Up 5% on last year,\nAge,Exposure,Factor\n0-9,120,1.5\n", None, "1.5"),
    ],
)
def test_an_upper_row_gives_names_and_units_but_a_title_gives_neither(table, column, rate):
    assert read(table, column=column)["0 to 9"] == rate


@pytest.mark.parametrize(
    "above",
    [
        "Table Name:,Sample\nTable Identity:,99\nNation:,Sampleland\n\nRow\\Column,1\n",
        "Name:,Sample\nScaling Factor:,0\nRow\\Column,1\n",
        "Product,Term life\nVersion,3\nFiled,2026\n\nAge,Male\n",
        "Product,Term life\nYear,2027\nAge,Factor\n",
        "Prepared by,J. Doe,Date,2027-01-01\nVersion,3,Page,1\n\nAge,Rate\n",
        '"Rates are per $1,000,\nand exclude tax"\n\nAge,2027\n',
    ],
)
def test_a_block_of_notes_is_passed_over(above):
    assert read(f"{above}0,1.5\n1,1.6\n\nChecked by:,Ann\n") == AGES


@pytest.mark.parametrize(
    ("operation", "table", "cause"),
    [
        ("lookup", "State,Base\nAL,1\n\nAK,TBD\nAZ,3\notherwise,1\n", "t:4: 'TBD' is not a number"),
        ("lookup", "State,Old\nAL,1\n\nState,Rate\nAL,2\n", "t:4: 'Rate' is not a number"),
        ("band", "Age,Male\n0,1\n\nIssue age,Rate\n0,2\n", "t:4: 'Issue age' is not a band"),
        ("band", "Age,Male\nInfant,2\n1-5,1\n", "t:2: 'Infant' is not a band"),
    ],
)
def test_rows_of_rates_are_never_taken_for_notes(operation, table, cause):
    assert cause in refusal(table, operation)


LIFE = {
    "18 to 39": {
        "Male": {"Smoker": "2", "Non-smoker": "1"},
        "Female": {"Smoker": "4", "Non-smoker": "3"},
    },
    "40+": {
        "Male": {"Smoker": "6", "Non-smoker": "5"},
        "Female": {"Smoker": "8", "Non-smoker": "7"},
    },
}
WIDE = "18-39,1,2,3,4\n40+,5,6,7,8\n"
LONG = [
    (age, sex, use, rate)
    for age, by_sex in zip(["18-39", "40+"], LIFE.values(), strict=True)
    for sex, by_use in by_sex.items()
    for use, rate in by_use.items()
]
SHORT = {
    f"{sex} {short}": (sex, use)
    for sex in ("Male", "Female")
    for short, use in [("NS", "Non-smoker"), ("SM", "Smoker")]
}


def long(header, order):
    return "\n".join([header, *(",".join(row[n] for n in order) for row in LONG)])


@pytest.mark.parametrize(
    ("table", "more"),
    [
        (",Male,,Female,\nAge,Non-smoker,Smoker,Non-smoker,Smoker\n" + WIDE, {}),
        ("Age,Rate,,,\n,Male,,Female,\n,Non-smoker,Smoker,Non-smoker,Smoker\n" + WIDE, {}),
        ("Age,Male Non-smoker,Male Smoker,Female / Non-smoker,Female / Smoker\n" + WIDE, {}),
        ("Age,Male NS,Male SM,Female NS,Female SM\n" + WIDE, {"columns": SHORT}),
        (long("Age,Gender,Tobacco,Rate", [0, 1, 2, 3]), {}),
        (long("Smoker,Sex,Issue age,Rate", [2, 1, 0, 3]), {}),
        (long("Age,Sex,Smoker,Old,New", [0, 1, 2, 3, 3]), {"column": "New"}),
        (
            "From,To,Sex,Non-smoker,Smoker\n18,39,Male,1,2\n,,Female,3,4\n40,,Male,5,6\n,,Female,7,8",
            {},
        ),
    ],
)
def test_every_layout_of_three_keys_gives_the_same_rates(table, more):
    assert read(table, "grid", ["issue_age", "sex", "smoker"], **more) == LIFE


def test_a_header_that_starts_like_a_note_is_still_the_header():
    table = "Table,Basic,Plus\nA,1,2\nB,3,4\n"
    assert read(table, "grid", ["rating", "plan"])["A"] == {"Basic": "1", "Plus": "2"}
    codes = read("Company,Code\nAcme,X\nZed,Y\n", "lookup", ["maker"], gives_text=True)
    assert codes == {"Acme": "X", "Zed": "Y"}


def test_a_grid_can_be_one_group_of_columns():
    table, keys = TWO_ROWS[0] + BODY, ["age", "sex"]
    assert read(table, "grid", keys, column="Loaded")["1 to 1"] == {"Male": "1.6", "Female": "1.8"}
    assert "Give it 'column' that names their group" in refusal(table, "grid", keys)


def test_keys_that_are_all_figures_are_told_from_rates():
    table = "Age,Term,Q\n18,10,1\n18,20,2\n19,10,3\n19,20,4\n"
    assert read(table, "grid", ["age", "years"])["19 to 19"] == {"10 to 10": "3", "20 to 20": "4"}
    repeated = "Age,10,20\n18,1,2\n19,3,4\n20,5,6\n20,7,8\n"
    assert "t:5: Line 4 is already for '20 to 20'" in refusal(repeated, "grid", ["age", "years"])


def test_postal_codes_and_classes_stay_text():
    table = "State,Town,ZIP,Territory,Factor\nMA,Allston,02134,07,1.1\nMA,Boston,02134,07,1.1\n"
    by_zip = "lookup", ["home.postal_code"]
    assert read(table, *by_zip) == {"02134": "1.1"}
    assert read(table, *by_zip, gives_text=True) == {"02134": "07"}
    assert "Line 2 is already for '02134'" in refusal(table + "MA,X,02134,07,1.2\n", *by_zip)
    zones = "Zones, 2027\n\nState,Zone\nAL,A\nAK,B\n"
    assert read(zones, "lookup", ["state"], gives_text=True) == {"AL": "A", "AK": "B"}


def test_a_dollar_is_the_markets_own():
    table = "Age,Rate\n0,$5\n1,US$6\n"
    assert list(read(table, currency="AUD").values()) == ["5 AUD", "6 USD"]
    assert list(read(table, currency="KRW").values()) == ["5 USD", "6 USD"]


def test_a_workbook_is_read_with_its_merged_cells_formats_and_sheets():
    rows = [
        ["Effective", date(2027, 1, 1)],
        [],
        ["Age", "Basic", None, "Loaded"],
        [None, "Factor", "Tax", "Fee", "Levy"],
        [0, 1.1 * 1.1, 0.035, 1250.5, 7],
    ]
    formats = {"C5": "0.0%", "D5": '"$"#,##0.00', "E5": "[$€-407] 0"}
    saved = workbook(
        formats, ["Old"], ["A3:A4", "B3:C3"], About=[["Ask Ann"]], Rates=rows, Old=rows
    )
    [page] = [each for each in read_pages("t", saved) if each.name == "Rates"]
    found = [
        read_table("t", page, TableStep("band", ["age"], "USD", column)).content["0 to 0"]
        for column in ("Factor", "Basic Tax", "Fee", "Levy")
    ]
    assert found == ["1.21", "3.5%", "1250.5 USD", "7 EUR"]
    assert read(saved, column="Factor") == {"0 to 0": "1.21"}


def test_a_workbook_with_several_tables_needs_a_sheet():
    saved = workbook(
        Male=[["Age", "Rate"], [0, 1.234]], Female=[["Age", "Rate"], [0, None], [1, 2]]
    )
    assert read(saved, sheet="male") == {"0 to 0": "1.234"}
    assert "t:2: Has nothing under 'Rate'" in refusal(saved, sheet="Female")
    assert "(Male, Female). Give the step a 'sheet'." in refusal(saved)
    assert "Did you mean 'Female'?" in refusal(saved, sheet="Femal")


def test_a_workbook_that_is_damaged_or_vast_is_refused():
    assert "Save it as xlsx, with no password" in refusal(workbook(A=[[1]])[:-50])
    bomb = io.BytesIO()
    with zipfile.ZipFile(bomb, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/worksheets/sheet1.xml", bytes(50_000_001))
    assert "more than 500,000 cells" in refusal(bomb.getvalue())
