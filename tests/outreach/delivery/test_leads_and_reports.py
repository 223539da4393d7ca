"""Leads, drafts and reports in the application service."""

import asyncio
from unittest.mock import patch
from uuid import uuid4

import pytest

from application_svc import pdf
from servicekit.auth.tokens import Role
from tests.harness.refusals import refused
from tests.outreach.delivery.calls import MAIL, RESEARCH, SCORE, SEQUENCE, WHATSAPP, Run, prospect


@pytest.fixture
async def run(stack):
    return await Run(stack, uuid4()).add_lead()


async def test_a_party_has_one_lead_which_only_a_session_overwrites(stack):
    run, party_id, session_id = Run(stack, uuid4()), uuid4(), str(uuid4())
    first = prospect(party_id=party_id, company="Acme")
    again = prospect(party_id=party_id, company="Other", industry="Retail", source="IMPORT")
    recorded = (await run("RecordLeads", leads=[first, again]))["leads"]
    assert [each["created"] for each in recorded] == [True, False]

    await run.add_lead(party_id=party_id, source="SESSION_IDLE", session_id=session_id)
    await run.add_lead(**again)
    lead = await run("GetLead")
    assert lead["lead_id"] == recorded[0]["lead_id"]
    assert (lead["company"], lead["industry"]) == ("Acme", "Retail")
    assert (lead["source"], lead["session_id"]) == ("SESSION_IDLE", session_id)


async def test_batches_that_overlap_create_each_lead_once(stack):
    run, leads = Run(stack, uuid4()), [prospect() for _ in range(50)]
    both = await asyncio.gather(*(run("RecordLeads", leads=each) for each in (leads, leads[::-1])))
    assert sum(lead["created"] for answer in both for lead in answer["leads"]) == 50


async def test_leads_are_paged_from_the_highest_score(stack):
    run, scores = Run(stack, uuid4()), [10, 90, 50, 50, 70]
    await run("RecordLeads", leads=[prospect(score=SCORE | {"score": s}) for s in scores])
    first = await run("ListLeads", page_size=3)
    rest = await run("ListLeads", page_token=first["next_page_token"])
    listed = [lead["score"]["score"] for lead in first["leads"] + rest["leads"]]
    assert (listed, first["total_size"]) == ([90, 70, 50, 50, 10], 5)


async def test_another_tenant_finds_nothing(run):
    await run.propose()
    await run.decide()
    await run("RecordReport")
    stranger = Run(run.stack, uuid4(), run.ids)
    for name in ("GetLead", "GetFollowUp", "GetReport", "PreviewDraft", "QueueMessages"):
        with refused("NOT_FOUND"):
            await stranger(name)


async def test_an_edit_becomes_the_approved_content_and_a_second_click_changes_nothing(run):
    proposed = await run.propose()
    edit = {"draft": MAIL | {"body": "Mine.\r\n{link}"}, "content_hash": proposed["content_hash"]}
    first, second = await asyncio.gather(run.decide(**edit), run.decide(**edit))

    assert first == second
    assert first["draft"]["body"] == "Mine.\n{link}"
    assert first["proposed_draft"] == proposed["draft"]
    assert first["content_hash"] != proposed["content_hash"]
    with refused("ALREADY_DECIDED"):
        await run.decide(draft=MAIL | {"body": "Another."})
    with refused("ALREADY_DECIDED"):
        await run.decide("REJECT")


async def test_only_a_manager_decides_and_only_on_what_stands(run):
    old = await run.propose()
    await run.propose(WHATSAPP)
    assert (await run.propose(SEQUENCE))["round"] == 2
    statuses = [each["status"] for each in (await run("GetFollowUp"))["approvals"]]
    assert statuses == ["SUPERSEDED", "PENDING", "PENDING"]

    with refused("NOT_ALLOWED"):
        await run.decide(role=Role.AGENT)
    with refused("APPROVAL_SUPERSEDED"):
        await run.decide(approval_id=old["approval_id"])
    with refused("CONTENT_CHANGED"):
        await run.decide(content_hash=old["content_hash"])
    with refused("NOT_APPROVED"):
        await run("QueueMessages")


@pytest.mark.parametrize(
    ("flaw", "field"),
    [
        ({"subject": " \n"}, "draft.subject"),
        ({"subject": "See {link}"}, "draft.subject"),
        ({"body": "x" * 10_001}, "draft.body"),
        ({"channel": "WHATSAPP"}, "draft.channel"),
        ({"follow_ups": [{"subject": "s", "body": "b"}]}, "draft.follow_ups.0.after_days"),
    ],
)
async def test_an_edit_that_cannot_be_sent_names_its_field(run, flaw, field):
    await run.propose()
    with refused("INVALID_FIELD") as refusal:
        await run.decide(draft=MAIL | flaw)
    assert refusal.value.violations[0].field == field


@pytest.mark.parametrize(("locale", "label"), [("en", "[Unverified]"), ("ko", "[미확인]")])
async def test_a_run_has_one_report_which_marks_what_is_unverified(run, locale, label):
    await run("RecordScore", score=SCORE)
    await run("RecordResearch", research=RESEARCH)
    await run.propose(SEQUENCE | {"body": "A long mail.\n" * 200})
    await run.decide("REJECT", note="Too <b>long</b>")
    report = await run("RecordReport", lead_name="김서연 Nguyễn")
    assert await run("RecordReport", lead_name="Another") == report
    assert (await run("ListReports"))["total_size"] == 1

    with patch.object(pdf, "paragraph", wraps=pdf.paragraph) as typeset:
        assert (await run("RenderReport", locale=locale))["pdf"].startswith(b"%PDF")
    text = "\n".join(call.args[0] for call in typeset.call_args_list)
    for words in ("김서연", "72 / 100", f"{label} May have cover", "Too <b>long</b>", "Last call"):
        assert words in text
    assert f"{label} Asked" not in text
    kinds = [event["kind"] for event in (await run("GetLead"))["timeline"]]
    assert kinds == ["CREATED", "SCORED", "RESEARCHED", "DRAFTED", "REJECTED", "REPORTED"]
