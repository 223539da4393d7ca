"""Lists as people save them read the same as clean ones, or are refused with the cause."""

import io
import random
import zipfile
from contextlib import suppress

import pytest
from openpyxl import Workbook

from orchestrator.outreach.leads.files import limits
from orchestrator.outreach.leads.files.prospects import InvalidRow, read_prospect, read_row
from orchestrator.outreach.leads.files.rows import read_table
from servicekit.errors import ServiceError
from tests.harness.refusals import refused
from tests.outreach.leads.people import workbook

KIM = {
    "full_name": "김민지",
    "email": "minji@example.com",
    "phone": "+821012345678",
    "market": "KR",
    "marketing_consent": True,
}
CLEAN = "full_name,email,phone,market,marketing_consent\n김민지,minji@example.com,+821012345678,KR,true\n"  # noqa: E501


def read(content, encoding="", market=None):
    """By row number, each person or what is wrong with the row."""
    found = {}
    for row in read_table(content.encode() if isinstance(content, str) else content, encoding).rows:
        try:
            found[row.number] = read_row(row, market).model_dump(exclude_defaults=True)
        except InvalidRow as unfit:
            found[row.number] = list(unfit.causes.values())
    return found


def cell(name, text, **others):
    cells = {"full_name": "Ana", "email": "ana@example.com", "market": "US", name: text} | others
    try:
        return getattr(read_prospect({field: [each] for field, each in cells.items()}), name)
    except InvalidRow as unfit:
        return unfit.causes[name]


@pytest.mark.parametrize(
    ("number", "text"),
    [
        (2, CLEAN),
        (2, "\ufeff" + CLEAN.replace("\n", "\r\n")),
        (2, CLEAN.replace("\n", "\r")),
        (2, CLEAN.replace(",", "\t")),
        (2, CLEAN.replace(",", " | ")),
        (2, "sep=;\n" + CLEAN.replace(",", ";")),
        (5, "Leads, March\n\n" + CLEAN.replace(",", ";").replace("\n", "\n;;;;\n")),
        (
            2,
            "이메일,성명,휴대폰,수신 동의 여부\nMINJI@example.com ,김민지,010-1234-5678,동의",
        ),
        (2, "성,이름,E-mail,Phone (mobile),Opt-in?\n김,민지,minji@example.com,1012345678,Y"),
        (2, "성,이름,메일,연락처,국가,동의(Y/N)\n김,김민지,minji@example.com,821012345678,한국,O"),
        (
            2,
            'Name,Tel,Mobile,Email,Consent\n김민지,02-123-4567,="01012345678",<minji@example.com>,1',
        ),
        (3, CLEAN.partition("\n")[0] + "\n" + CLEAN),
    ],
)
def test_a_csv_file_as_it_was_saved(number, text):
    assert read(text) == {number: KIM}


@pytest.mark.parametrize("encoding", ["cp949", "utf-16"])
def test_a_usual_encoding_is_found_and_a_named_one_wins(encoding):
    assert read(CLEAN.encode(encoding)) == {2: KIM}
    with refused("ENCODING_WRONG"):
        read(CLEAN.encode(encoding), "utf-8")


def test_another_encoding_must_be_named():
    with refused("ENCODING_WRONG") as refusal:
        read(CLEAN.encode("utf-16-le"))
    assert "encoding option" in refusal.value.message
    assert read(CLEAN.encode("utf-16-le"), "utf-16-le") == {2: KIM}


GOOGLE = "Phone 1 - Label,Phone 1 - Value,Phone 2 - Label,Phone 2 - Value"


@pytest.mark.parametrize(
    ("headings", "cells", "taken"),
    [
        ("phone_number", "p:+14152360111", {"phone": "+14152360111"}),
        ("Phone", "415-236-0146 (home)", {"phone": "+14152360146"}),
        ("Phone", "02-555-0151 kim", {"phone": "+8225550151", "market": "KR"}),
        ("Phone", "fax 415-236-0140 / 415-236-0141", {"phone": "+14152360141"}),
        ("Phone", "415/236-0141", {"phone": "+14152360141"}),
        ("Mobile,Phone", "none yet,415-236-0142", {"phone": "+14152360142"}),
        (GOOGLE, "Mobile,415-236-0181 ::: 415-236-0182,,", {"phone": "+14152360181"}),
        (GOOGLE, "Home,415-236-0184,Mobile,415-236-0185", {"phone": "+14152360185"}),
        (f"{GOOGLE},CC", "Work Fax,415-236-0184,,,US", {}),
        ("Country,Language", "US,English - United States", {"locale": "en"}),
        ("Country,Language", "US,Spanish", {"left_out": ("LOCALE_INVALID",)}),
        ("Country,Phone", "US,1-800-FLOWERS", {"left_out": ("PHONE_INVALID",)}),
        ("Country,Consent", "US,maybe", {"left_out": ("MARKETING_CONSENT_INVALID",)}),
        ("Country,CC", "US,boss@example.com", {}),
    ],
)
def test_an_export_gives_what_can_be_read_of_its_optional_cells(headings, cells, taken):
    text = f"Name,Email,{headings}\nRenée O’Dea,r.o’dea@example.com ::: r2@example.com,{cells}\n"
    person = {"full_name": "Renée O’Dea", "email": "r.o'dea@example.com", "market": "US"}
    assert read(text.encode("cp1252")) == {2: person | taken}


def test_a_workbook_is_read_sheet_by_sheet_under_its_own_row_numbers():
    header = [None, "이름", "이메일", "휴대폰", "동의", "메모"]
    kim = [None, "김민지", "minji@example.com", 1012345678, True]
    content = workbook(
        Notes=[["Read me"]], March=[[], [], header, [], kim], _Old=[header, kim], May=[header, kim]
    )
    table = read_table(content)

    assert [(row.sheet, row.number) for row in table.rows] == [("March", 5), ("May", 2)]
    assert [read_row(row, None).model_dump(exclude_defaults=True) for row in table.rows] == [
        KIM,
        KIM,
    ]
    assert (table.ignored_sheets, table.ignored_columns) == (["Notes", "_Old"], ["메모"])


def test_a_rejection_has_the_spreadsheets_row_and_every_cause():
    text = (
        "name,email,phone,company\n"
        '"Ana\nRuiz",ana@example.com,212-555-0142,Acme\n'
        "\n"
        ",ben@,8.21012E+11\n"
        "Cy,cy@example.com,212-555-0143,Smith, Jones\n"
        'Di,di@example.com,+44 7911 123456,"Big" Co\n'
    )
    found = read(text)
    assert (found.pop(2)["full_name"], found) == (
        "Ana Ruiz",
        {
            4: ["FULL_NAME_MISSING", "EMAIL_INVALID", "PHONE_ROUNDED"],
            5: ["ROW_TOO_LONG"],
            6: ["MARKET_MISSING"],
        },
    )
    assert read(text, market="US")[6]["market"] == "US"


@pytest.mark.parametrize(
    ("phone", "market"),
    [("555-123-4567", "US"), ("3122345678", "US"), ("031-2234-5678", "KR"), ("1098765432", "KR")],
)
def test_a_phone_number_shows_the_market(phone, market):
    assert cell("market", "", phone=phone) == market


@pytest.mark.parametrize(
    ("name", "text", "value"),
    [
        ("phone", "(212) 555-0142 x12", "+12125550142"),
        ("phone", "2125550142.0", "+12125550142"),
        ("phone", "1.2125550142E+10", "+12125550142"),
        ("phone", "'010-1234-5678", "+821012345678"),
        ("phone", "447911123456", "+447911123456"),
        ("phone", "555-123-4567", "+15551234567"),
        ("phone", "N/A", None),
        ("phone", "555-0142", "PHONE_INVALID"),
        ("email", "Ana R <Ana@Example.com>\u200b", "ana@example.com"),
        ("email", "a@example.com; b@example.com", "EMAIL_INVALID"),
        ("full_name", "Na", "Na"),
        ("full_name", "Ana\r\nBcc: x@example.com", "Ana Bcc: x@example.com"),
        ("intent_score", "80%", 80),
        ("intent_score", "8.00E+01", 80),
        ("intent_score", "0", 0),
        ("company", "Ac\0me", "COMPANY_INVALID"),
        ("full_name", "\x1b[32mAna", "FULL_NAME_INVALID"),
        ("intent_score", "0.8", "INTENT_SCORE_INVALID"),
        ("intent_score", "-5", "INTENT_SCORE_INVALID"),
        ("market", "U.S.A.", "US"),
        ("market", "Canada", "MARKET_INVALID"),
        ("marketing_consent", "", None),
        ("marketing_consent", "동의 안함", False),
        ("marketing_consent", "X", False),
        ("marketing_consent", "1.0", True),
        ("marketing_consent", "yes?", "MARKETING_CONSENT_INVALID"),
        ("marketing_consent", "maybe", "MARKETING_CONSENT_INVALID"),
    ],
)
def test_a_cell_as_it_was_typed(name, text, value):
    assert cell(name, text) == value


def test_a_column_of_opt_outs_wins_over_a_consent():
    assert cell("marketing_consent", "yes", opted_out="x") is False
    assert cell("marketing_consent", "yes", opted_out="no") is True
    assert cell("marketing_consent", "yes", status="Unsubscribed") is False
    assert cell("marketing_consent", "yes", status="Call back") is True


@pytest.mark.parametrize(("mark", "is_sure"), [("Y", True), ("수신 거부", True), ("X", False)])
def test_only_a_sure_mark_is_an_opt_out(mark, is_sure):
    assert cell("opted_out", mark) is is_sure


def test_an_email_that_is_too_long_in_lower_case_is_a_bad_cell():
    assert cell("email", f"{'İ' * 60}@{'a' * 60}.{'b' * 50}.com") == "EMAIL_INVALID"


@pytest.mark.parametrize(
    ("names", "whole"),
    [
        ({"first_name": "Ana", "last_name": "de la Cruz"}, "Ana de la Cruz"),
        ({"full_name": "Ana", "last_name": "Ruiz"}, "Ana Ruiz"),
        ({"full_name": "Ana de la Cruz", "last_name": "de la Cruz"}, "Ana de la Cruz"),
        ({"full_name": "이슬", "last_name": "이"}, "이이슬"),
        ({"last_name": "Ruiz"}, "Ruiz"),
        ({"full_name": "Ruiz, Ana", "last_name": "Ruiz"}, "Ana Ruiz"),
        ({"first_name": "N/A", "last_name": "Ruiz"}, "Ruiz"),
    ],
)
def test_a_name_in_two_columns(names, whole):
    assert cell("full_name", names.pop("full_name", ""), **names) == whole


@pytest.mark.parametrize(
    ("written", "name"),
    [
        ("Ruiz, Ana", "Ana Ruiz"),
        ("RUIZ-DÍAZ,ANA M.", "ANA M. RUIZ-DÍAZ"),
        ("van der Berg, Jan", "Jan van der Berg"),
        ("Ruiz, Sam, Jr.", "Sam Ruiz Jr."),
        *((name, name) for name in ("Sam Ruiz, Jr.", "Ana Ruiz, Realtor", "Acme, Inc.")),
        *((name, name) for name in ("홍길동, 과장", "NA", "Nan", "Null")),
        *(
            (blank, "FULL_NAME_MISSING")
            for blank in ("n/a", "#N/A", "NULL", "Unknown", "없음", "-")
        ),
    ],
)
def test_a_name_is_kept_as_its_owner_would_be_greeted(written, name):
    assert cell("full_name", written) == name


def _bomb(byte=b"\0", size=limits.MOST_UNPACKED_BYTES):
    packed = io.BytesIO()
    with (
        zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
        archive.open("xl/worksheets/sheet1.xml", "w") as sheet,
    ):
        for _ in range(size // 1_000_000 + 1):
            sheet.write(byte * 1_000_000)
    return packed.getvalue()


def _opposite_corners():
    plain, far = zipfile.ZipFile(io.BytesIO(workbook(Only=[["a"], ["b"]]))), io.BytesIO()
    with zipfile.ZipFile(far, "w") as archive:
        for name in plain.namelist():
            archive.writestr(name, plain.read(name).replace(b'r="A2"', b'r="XFD1048576"'))
    return far.getvalue()


@pytest.mark.parametrize(
    ("reason", "make"),
    [
        ("EMPTY", lambda: b"\n"),
        ("NO_HEADER", lambda: b"Ana,ana@example.com\n"),
        ("QUOTE_UNCLOSED", lambda: b'name,email\n"Ana,ana@example.com\nBen,ben@example.com\n'),
        ("TOO_MANY_ROWS", lambda: b"name,email\n" + b"a,b\n" * (limits.MOST_ROWS + 1)),
        ("TOO_MANY_LINES", lambda: b"name,email" + b"\n" * (limits.MOST_LINES + 1)),
        ("TOO_MANY_CELLS", lambda: b"name,email\n" + (b"," * 1_000 + b"\n") * 20_000),
        ("TOO_MANY_COLUMNS", lambda: b"name,email" + b",note" * limits.MOST_HEADINGS),
        ("TOO_MANY_COLUMNS", lambda: b"name,email" + b",phone" * (limits.MOST_REPEATS + 1)),
        ("ROW_TOO_WIDE", lambda: b"name,email\n" + b"," * limits.MOST_COLUMNS),
        ("ROW_TOO_WIDE", lambda: b"name,email\n" + b"a" * (limits.MOST_ROW_LENGTH + 1)),
        ("ROW_TOO_WIDE", lambda: b"name,email\n" + b'"\n",' * limits.MOST_ROW_LENGTH),
        ("WORKBOOK_UNREADABLE", lambda: workbook(Only=[["a"]])[:-200]),
        ("WORKBOOK_TOO_LARGE", _bomb),
        ("WORKBOOK_TOO_LARGE", lambda: _bomb(b"<", limits.MOST_XML_TAGS)),
        ("WORKBOOK_TOO_LARGE", lambda: _bomb(b"a", limits.MOST_ROW_LENGTH)),
        ("WORKBOOK_TOO_LARGE", _opposite_corners),
    ],
)
def test_a_file_that_cannot_be_used(reason, make):
    with refused(reason):
        read_table(make())


def test_a_file_with_too_many_values_to_read(monkeypatch):
    monkeypatch.setattr(limits, "MOST_VALUES", 4)
    with refused("TOO_MANY_CELLS"):
        read(CLEAN)


def test_the_empty_columns_that_excel_saves_are_no_obstacle():
    assert read(CLEAN.replace("\n", "," * (limits.MOST_COLUMNS - 5) + "\n")) == {2: KIM}


@pytest.mark.parametrize("encoding", ["klingon", "punycode", "zlib", "utf-7"])
def test_only_a_character_set_is_an_encoding(encoding):
    with refused("ENCODING_UNKNOWN"):
        read(CLEAN, encoding)


def test_a_score_in_a_workbook_is_what_its_cell_shows():
    shown = [(1, "0%"), (0.8, "0.00%"), (0.07, "[Blue]0.0 %"), (1, "0"), (1, '0"%"'), (80, r"0\%")]
    book, file = Workbook(), io.BytesIO()
    sheet = book.create_sheet("Leads")
    for row, (value, form) in enumerate([("Score", "0%"), *shown], 3):
        sheet.cell(row, 26, "Name" if row == 3 else "Ana")
        sheet.cell(row, 27, "Email" if row == 3 else "ana@example.com")
        sheet.cell(row, 28, value).number_format = form
    book.save(file)

    scores = [each["intent_score"] for each in read(file.getvalue(), market="US").values()]
    assert scores == [100, 80, 7, 1, 1, 80]


def test_a_damaged_file_is_read_or_refused_and_never_crashes():
    chance, people = random.Random(7), []
    for _ in range(300):
        text = list(CLEAN + CLEAN.partition("\n")[2])
        for _ in range(3):
            text.insert(chance.randrange(len(text)), chance.choice('",;\n\r+@<.E٣²\x1b\u202e '))
        with suppress(ServiceError):
            people += [each for each in read("".join(text)).values() if isinstance(each, dict)]
    assert people
    assert all(each["full_name"].isprintable() and "@" in each["email"] for each in people)
