"""No opt-out in a list is lost, however it is headed and whatever else is wrong with its row."""

import asyncio

import pytest

from orchestrator.outreach.leads.files.objections import read_objection
from orchestrator.outreach.leads.files.prospects import address_objection
from orchestrator.outreach.leads.files.rows import read_table
from servicekit.errors import ServiceError
from servicekit.lead_import_client import unclear_columns
from tests.harness.command import coverline
from tests.harness.refusals import refused
from tests.outreach.leads.people import workbook

ANA, PHONE = "ana@example.com", "+12125550142"


def outcomes(content, **meanings):
    """For each row, what it does to the person; or the headings that are asked about."""
    try:
        table = read_table(content.encode() if isinstance(content, str) else content, "", meanings)
    except ServiceError as refusal:
        return f"asks {unclear_columns(refusal)}"
    return [_outcome(read_objection(row.cells)) for row in table.rows]


def _outcome(objection):
    if objection is None:
        return "nothing"
    if objection.is_opt_out:
        return "opts out" if objection.opted_out else "bars the phone"
    return "withdraws"


def under(heading, *values, **meanings):
    rows = "".join(f'Ana,{ANA},"{value}"\n' for value in values)
    return outcomes(f'Name,Email,"{heading}"\n{rows}', **meanings)


# fmt: off
@pytest.mark.parametrize("heading", [
    "Opted out", "Opt-out?", "Email Opt Out", "HasOptedOutOfEmail", "hs_email_optout", "DONOTEMAIL",
    "Unsubscribed from all email", "Opted out of email: Marketing Information", "is_unsubscribed",
    "Do Not Contact", "Don't email", "Do_Not_Solicit__c", "DNC", "Email Suppressions",
    "Unsub (Y/N)", "Email (unsubscribed)", "Blacklisted", "Consent withdrawn",
    "SMS and email opt-out", "수신거부", "수신 거부 여부", "이메일 수신거부(Y/N)",
    "광고성 정보 수신 거부", "연락 금지", "구독 취소", "마케팅 동의 철회",
])
def test_a_plain_heading_is_honoured(heading):
    assert under(heading, "TRUE", "false", "") == ["opts out", "nothing", "nothing"]


@pytest.mark.parametrize("heading", ["Do Not Call", "SMS Opt Out", "문자 수신거부", "두낫콜"])
def test_an_opt_out_of_calls_or_texts_leaves_mail_alone(heading):
    assert under(heading, "Y", "N") == ["bars the phone", "nothing"]


@pytest.mark.parametrize(("value", "outcome"), [
    *((each, "opts out") for each in (
        "1", "1.0", "-1", "✓", "예", "거부", "Unsubscribed", "Opted out by admin",
        "2026-03-04 10:15:00",
        "3/4/26", "2026. 3. 4.", "2026년 3월 4일", "Mar 4, 2026", "04-Mar-26", "20260304", "46085",
    )),
    *((each, "nothing") for each in (
        "0", "0.0", "No", "Subscribed", "수신", "구독 중", "N/A", "-", "[]", "0000-00-00 00:00:00",
    )),
    ("X", "withdraws"),
    *((each, "asks ['Unsubscribed']") for each in ("maybe", "?", "*", "too many emails", "동의")),
])
def test_a_cell_in_a_column_of_opt_outs(value, outcome):
    assert under("Unsubscribed", value) in ([outcome], outcome)


@pytest.mark.parametrize("heading", ["UNSUB_REASON", "Unsubscribed Mode", "수신거부 사유"])
def test_any_reason_is_an_opt_out(heading):
    assert under(heading, "too many", "") == ["opts out", "nothing"]


@pytest.mark.parametrize("heading", [
    "Status", "Person - Marketing status", "Consent status", "구독 상태", "Tags",
])
def test_a_status_can_be_an_opt_out(heading):
    said = under(heading, "UNSUBSCRIBED", "Subscribed", "Not unsubscribed", "Opted out of dental")
    assert said == ["opts out", "nothing", "nothing", "withdraws"]


@pytest.mark.parametrize(("heading", "value"), [
    ("Opted out of baggage cover", "yes"), ("Unsubscribe link", "https://example.com/u/1"),
    ("Not unsubscribed", "no"), ("Marketing (N = opted out)", "N"), ("No marketing", "1"),
    ("Remove from mailing list", "Y"), ("Do not mail", "Y"), ("STOP", "Y"), ("수신 미동의", "Y"),
    ("연락 원치 않음", "O"), ("발송 제외", "Y"), ("수신거부 해제", "N"),
    ("Contact not allowed", "Y"), ("Emails disabled", "Y"), ("Email (opted out of blog)", "Y"),
])
def test_a_heading_in_doubt_is_asked_about(heading, value):
    assert under(heading, value) == f"asks {[heading]}"
    assert under(heading, "") == ["nothing"]


@pytest.mark.parametrize("heading", ["Tags", "Marketing Status", "Lifecycle Stage", "Notes"])
@pytest.mark.parametrize(("value", "outcome"), [
    *((each, "opts out") for each in (
        "unsubscribed, sms-subscriber", "mobile-app, unsubscribed", "Unsubscribed, Do not call",
        "Opted out - requested by phone", "Opted out by phone", "Do not call, email or text",
        "Do not call or contact", "Unsubscribed and do not call", "Email/SMS opt-out",
        "Do not contact, no reason given", "Unsubscribed - no longer interested", "DoNotContact",
        "No - Do Not Contact", "No do not contact", "Unsubscribed: no, DNC: yes", "Spam complaint",
        "Do Not Mail", "Marked as spam", "Spoke Monday. Please don’t contact me again", "수신안함",
    )),
    *((each, "bars the phone") for each in (
        "VIP, Do not call", "Email: subscribed; SMS: unsubscribed", "Unsubscribed (SMS)",
        "Do not contact by phone", "문자 수신거부",
    )),
    *((each, "withdraws") for each in (
        "unsubscribed sms-subscriber", "Unsubscribed no longer interested",
    )),
    *((each, "nothing") for each in (
        "Never contacted", "Not contacted", "No opt-out", "Unsubscribed: no", "Call back",
        "https://example.com/unsubscribe/1", "unsubscribe@example.com",
    )),
])
def test_a_value_is_read_in_any_column(heading, value, outcome):
    assert under(heading, value) == [outcome]


@pytest.mark.parametrize(("heading", "value", "outcome"), [
    ("State", "unsubscribed", "opts out"), ("Disposition", "DNC", "opts out"),
    ("Email Marketing Consent", "UNSUBSCRIBED", "opts out"), ("", "Unsubscribed", "opts out"),
    ("메일수신여부", "수신안함", "opts out"), ("SMS", "Unsubscribed", "bars the phone"),
    *((heading, value, "withdraws") for heading, value in (
        ("Marketing consent", "Withdrawn"), ("Marketing consent", "Revoked"),
        ("Email Marketing Consent", "Opted out of dental"),
        ("Consent status", "Withdrawn"), ("Bulk Email", "Do Not Allow"), ("Contactable", "No"),
        ("OK to email", "FALSE"), ("수신 여부", "거부"), ("Consent", "not any more"),
    )),
    *((heading, value, "nothing") for heading, value in (
        ("Contactable", "Yes"), ("Bulk Email", "Allow"), ("Pets allowed", "No"), ("State", "NY"),
        ("제3자 제공 동의", "N"), ("Application", "Withdrawn"), ("Marketing campaign", "0"),
    )),
])
def test_a_value_under_a_heading_of_a_crms_own(heading, value, outcome):
    assert under(heading, value) == [outcome]


@pytest.mark.parametrize("top", [
    "Name,Email,Email\n,,Opt Out", "Name,Email,Do Not\n,Address,Contact",
    ",,Do Not\nName,Email,Contact", ",,Unsubscribed\nName,Email,", "이름,이메일,수신\n,,거부",
])
def test_a_heading_split_over_two_rows(top):
    rows = f"\nAna,{ANA},TRUE\nBen,ben@example.com,FALSE"
    assert outcomes(top + rows) == ["opts out", "nothing"]
# fmt: on


def test_a_merged_heading_is_over_each_of_its_channels():
    top = f",Opt out,,\nName,SMS,Mail,Email\nAna,Y,N,{ANA}\nAna,N,Y,{ANA}\nAna,N,N,{ANA}"
    assert outcomes(top) == ["bars the phone", "opts out", "nothing"]


def test_a_column_that_the_importer_says_to_ignore_is_not_searched():
    assert under("Party", "DNC", Party="ignore") == ["nothing"]


@pytest.mark.parametrize("heading", ["Notes", "Contact No", "Unsubmitted forms", "Last contacted"])
def test_other_columns_are_not(heading):
    assert under(heading, "yes") == ["nothing"]


@pytest.mark.parametrize(
    ("meaning", "said"),
    [
        ("opt_out", ["opts out", "nothing"]),
        ("phone_opt_out", ["bars the phone", "nothing"]),
        ("consent", ["nothing", "withdraws"]),
        ("ignore", ["nothing", "nothing"]),
    ],
)
def test_the_importer_says_what_a_column_means(meaning, said):
    assert under("No marketing", "yes", "no", no_marketing=meaning) == said


def test_an_answer_about_a_column_that_is_not_there_is_refused():
    with refused("COLUMN_NOT_FOUND"):
        read_table(b"Name,Email,Gone\n", "", {"Gnoe": "opt_out"})


def test_any_one_of_several_columns_is_enough_and_needs_no_question():
    header = "Name,Email,Email Opt Out,Unsubscribed Time,Opted out of email: Blog\n"
    rows = f"Ana,{ANA},true,,true\nAna,{ANA},false,2026-03-04,\nAna,{ANA},false,,false\n"
    assert outcomes(header + rows) == ["opts out", "opts out", "nothing"]


def test_a_status_is_read_clause_by_clause():
    said = under("Status", "Not interested - do not contact", "VIP; DNC", "수신거부(해제)")
    assert said == ["opts out", "opts out", "nothing"]


def test_a_list_pasted_below_another_is_read_under_its_own_header():
    pasted = f"Name,Email\nBen,ben@example.com\nName,Unsubscribed,Email\nAna,yes,{ANA}"
    assert outcomes(pasted) == ["nothing", "opts out"]
    assert outcomes(f"Name,Email,Via,Unsubscribed\nAna,{ANA},Email,Unsubscribed") == ["opts out"]


def test_a_pasted_list_can_have_other_headings_or_only_a_title():
    first = f"Name,Email,Consent\nAna,{ANA},yes\n"
    second = f"Full Name,Email Address,Email Opt Out\nAna,{ANA},TRUE"
    assert outcomes(first + second) == ["nothing", "opts out"]
    titled = f"{first}Unsubscribed\nAna,{ANA}"
    assert outcomes(titled) == "asks ['Unsubscribed']"
    assert outcomes(titled, Unsubscribed="opt_out") == ["nothing", "nothing", "opts out"]


def test_a_row_with_no_address_is_not_taken_for_a_header():
    rows = f"Name,Email,Type,Via,DNC\nCy,,Customer,Email,\nAna,{ANA},Lead,Phone,Y"
    assert outcomes(rows) == ["nothing", "opts out"]


def test_a_hidden_or_headerless_sheet_is_read_for_its_opt_outs():
    leads, ben = [["Name", "Email"], ["Ana", ANA]], "ben@example.com"
    book = workbook(
        Leads=leads,
        _Old=[["Name", "Email", "Opted out"], ["Ana", ANA, True], ["Ben", ben, False]],
        Log=[[ben, "Bounced"], [ANA, "Unsubscribed"]],
        Notes=[["Questions? Write to"], [ben]],
    )
    assert outcomes(book) == ["nothing", "opts out", "opts out"]
    assert [row.lists_leads for row in read_table(book).rows] == [True, False, False]

    bare = workbook(Leads=leads, _DNC=[[ANA], [PHONE]], More=[["These opted out in May"], [ben]])
    assert outcomes(bare) == "asks ['_DNC', 'These opted out in May']"
    assert outcomes(bare, DNC="opt_out", these_opted_out_in_may="ignore")[1:] == ["opts out"] * 2


def test_a_sheet_that_is_named_for_opt_outs_is_asked_about():
    book = workbook(Leads=[["Name", "Email"], ["Ben", "ben@example.com"]], DNC=[["Email"], [ANA]])
    assert outcomes(book) == "asks ['DNC']"
    assert outcomes(book, DNC="opt_out") == ["nothing", "opts out"]


@pytest.mark.parametrize(
    ("text", "emails", "phones"),
    [
        (f"Email;Unsubscribed\n{ANA};yes", [ANA], []),
        (f"Unsubscribed addresses\n{ANA}", [ANA], []),
        (f"Unsubscribed\nEmail,Opted out\n{ANA},1", [ANA], []),
        ("휴대폰,수신거부\n010-1234-5678,Y", [], ["+821012345678"]),
        (f"Name,Email,Phone,DNC\n,{ANA},8.21012E+11,1", [ANA], []),
        ("Name,Email,Phone,DNC\nAna,ana@,212-555-0142 (after 5),1", [], [PHONE]),
        (f"Name,Email,DNC\nAna,{ANA}; b@example.com,1", [ANA, "b@example.com"], []),
        (f"Email,Secondary Email,DNC\n{ANA},b@example.com,1", [ANA, "b@example.com"], []),
        (f"Email,Email 2,Phone 2,DNC\n,{ANA},{PHONE},1", [ANA], [PHONE]),
        (f"Email,Owner Email,DNC\n{ANA},b@example.com,1", [ANA], []),
        (f"Name,Email,DNC\nRuiz, Ana,{ANA},1", [ANA], []),
        (f"Name,Email,DNC,Notes\nRuiz, Ana,{ANA},1,", [ANA], []),
        (f"Name,Email,Company,DNC\nAna,{ANA},Acme, Inc.,1", [ANA], []),
    ],
)
def test_an_opt_out_needs_only_an_address(text, emails, phones):
    [row] = read_table(text.encode()).rows
    found = address_objection(read_objection(row.cells), row.cells, None)
    assert (found.opted_out, list(found.emails), list(found.phones)) == (True, emails, phones)


def test_a_shifted_cell_that_may_be_a_neighbours_only_withdraws():
    assert outcomes(f"Name,Email,Company,Consent,DNC\nAna,{ANA},A, Inc.,yes,no") == ["withdraws"]


async def seed(people, *names):
    rows = (f"{name},{name}@example.com,312-555-01{n:02},y,y\n" for n, name in enumerate(names))
    await people.upload("Name,Email,Phone,Consent,WhatsApp consent\n" + "".join(rows))


async def verdicts(people, channel="EMAIL"):
    return {
        lead["full_name"]: (await people.authorize(lead, channel, validate_only=True))["verdict"]
        for lead in await people.leads()
    }


async def test_a_rejected_row_still_opts_out_or_withdraws(people):
    await seed(people, "ana", "ben", "cy", "di", "ed", "flo", "gus")
    answer = await people.upload(
        "Name,Email,Phone,Consent,Unsubscribed from all email,Do Not Call\n"
        "ana,ana@example.com,,,true,\n"  # No market.
        ",ben@example.com,3.12556E+09,,true,\n"
        "cy,,312-555-0102,,true,\n"
        "di,di@example.com,12,no,,\n"
        "ed,ed@example.com,,,false,true\n"
        "A colleague,,312-555-0105,,true,\n"
        "gus,gus@example.com,,,false,false\n"
        "nobody,,,,true,\n"
    )

    assert (answer.json()["opt_outs"], answer.json()["rejected_rows"]) == (5, 8)
    assert answer.json()["rejected"][-1]["causes"][-1] == "OPT_OUT_UNADDRESSED"
    assert await verdicts(people) == {
        **dict.fromkeys(["ana", "ben", "cy"], "OPTED_OUT"),
        "di": "NO_CONSENT",
        **dict.fromkeys(["ed", "flo", "gus"], "ALLOWED"),
    }
    by_phone = await verdicts(people, "WHATSAPP")
    assert [by_phone[name] for name in ("ed", "flo", "gus")] == ["OPTED_OUT"] * 2 + ["ALLOWED"]


async def test_a_row_is_named_if_a_column_that_is_not_read_made_it_object(people):
    answer = await people.upload(
        "Name,Email,Phone,Consent,Unsubscribed,Status,Notes,Contactable\n"
        "ana,ana@example.com,312-555-0100,y,,,Unsubscribed,\n"
        "ben,ben@example.com,312-555-0101,y,,,Do not call,\n"
        "cy,cy@example.com,312-555-0102,y,,,Opted out of dental,\n"
        "di,di@example.com,312-555-0103,y,,,,no\n"
        "ed,ed@example.com,312-555-0104,y,,,Call back,yes\n"
        "flo,flo@example.com,312-555-0105,y,yes,,Unsubscribed,\n"
        "gus,gus@example.com,312-555-0106,y,,Unsubscribed,,\n"
        "hal,hal@example.com,312-555-0107,n,,,,no\n"
        ",ida@example.com,312-555-0108,y,,,Unsubscribed,\n"
    )

    def causes(rows):
        return {each["row"]: each["causes"] for each in rows}

    assert answer.json()["ignored_columns"] == ["Notes", "Contactable"]
    assert causes(answer.json()["warnings"]) == {
        2: ["OTHER_COLUMN_OPT_OUT"],
        3: ["OTHER_COLUMN_PHONE_OPT_OUT"],
        4: ["OTHER_COLUMN_NO"],
        5: ["OTHER_COLUMN_NO"],
    }
    assert "opted out of all marketing" in answer.json()["warnings"][0]["reason"]
    assert causes(answer.json()["rejected"]) == {10: ["FULL_NAME_MISSING", "OTHER_COLUMN_OPT_OUT"]}

    nameless = "Email,DNC,Notes\njo@example.com,1,\nkim@example.com,0,Spam complaint\n"
    outcome = (await people.upload(nameless)).json()
    assert causes(outcome["warnings"]) == {3: ["OTHER_COLUMN_OPT_OUT"]}
    assert (outcome["opt_outs"], outcome["rejected_rows"], outcome["warned_rows"]) == (2, 0, 1)


async def test_a_list_of_opt_outs_makes_no_leads_and_wins_over_later_lists(people):
    await seed(people, "ana")
    listed = "Email,Phone,Unsubscribed\n,312-555-0100,2026-03-04\nben@example.com,,2026-03-05\n"
    outcome = (await people.upload(listed)).json()
    await seed(people, "ana", "ben", "cy")

    counts = [outcome[name] for name in ("opt_outs", "done_rows", "imported", "rejected_rows")]
    assert counts == [2, 2, 0, 0]
    assert await verdicts(people) == {"ana": "OPTED_OUT", "ben": "OPTED_OUT", "cy": "ALLOWED"}


async def test_a_no_needs_no_name_and_an_unreadable_consent_only_ends_a_yes(people):
    await seed(people, "ana")
    said = "Email,Consent\nana@example.com,hm\nben@example.com,no\ncy@example.com,pending\n"
    outcome = (await people.upload(said)).json()
    await seed(people, "ana", "ben", "cy")

    assert (outcome["opt_out_only_rows"], outcome["rejected_rows"]) == (1, 2)
    assert await verdicts(people) == {"ana": "NO_CONSENT", "ben": "NO_CONSENT", "cy": "ALLOWED"}
    await people.add(full_name="ben", email="ben@example.com", marketing_consent=True)
    assert (await verdicts(people))["ben"] == "ALLOWED"


async def test_an_opt_out_wins_over_the_same_persons_other_rows(people):
    yes, no = "{0},{0}@example.com,US,yes,\n", ",{0}@example.com,,,yes\n"
    rows = yes.format("ana") + no.format("ana") + no.format("ben") + yes.format("ben")
    await people.upload("Name,Email,Market,Consent,Email Opt Out\n" + rows)
    assert await verdicts(people) == {"ana": "OPTED_OUT", "ben": "OPTED_OUT"}


async def test_the_api_asks_and_imports_nothing_until_it_is_answered(people):
    file = f"Name,Email,Market,Consent,연락 원치 않음\nAna,{ANA},US,yes,O\n"
    asked = await people.upload(file)
    assert (asked.status_code, asked.json()["reason"]) == (422, "COLUMN_UNCLEAR")
    assert asked.json()["errors"][0]["field"] == "columns.연락 원치 않음"
    assert (await people.upload(file, column="연락 원치 않음=yes")).status_code == 422
    assert await people.leads() == []

    assert (await people.upload(file, column="연락 원치 않음=opt_out")).json()["opt_outs"] == 1
    assert await verdicts(people) == {"Ana": "OPTED_OUT"}


async def test_the_command_asks_and_takes_the_answer(stack, tmp_path):
    file = tmp_path / "list.csv"
    file.write_text("Email,No contact\nleft-us@example.com,Y\n")

    def run(*options):
        return coverline(
            *("leads", "import", file, *options),
            COVERLINE_API_KEY=stack.api_key,
            COVERLINE_IDENTITY_ADDRESS=stack.grpc["identity"],
            COVERLINE_ORCHESTRATOR_ADDRESS=stack.grpc["orchestrator"],
        )

    assert "--column 'No contact=MEANING'" in (await asyncio.to_thread(run)).stderr
    answered = await asyncio.to_thread(run, "--column", "No contact=opt_out")
    assert "Opt-outs recorded: 1." in answered.stdout


async def test_a_lead_that_is_refused_still_opts_out_or_withdraws(stack, people):
    await seed(people, "ana", "ben", "cy")
    bare = {"email": ANA, "opted_out": True}
    refusal = await stack.http.post("/api/leads", json=bare, headers=people.headers)
    await people.add(email="ben@example.com", phone="12", marketing_consent=False)
    added = await people.add(full_name="di", email="di@example.com", opted_out=True)

    assert (refusal.status_code, "the opt-out is recorded" in refusal.text) == (422, True)
    assert added.status_code == 201
    assert await verdicts(people) == {
        "ana": "OPTED_OUT",
        "ben": "NO_CONSENT",
        "cy": "ALLOWED",
        "di": "OPTED_OUT",
    }
