"""The table's rows for leads, runs and outbound messages, and the objects that they name."""

from uuid import UUID

from tests.gateway.access.rows import (
    AGENTS,
    FOR_ADMIN,
    MANAGERS,
    ORCHESTRATOR,
    PUBLIC,
    STAFF,
    page,
    rpc,
)
from tests.gateway.customers import bearer
from tests.harness.stack import Stack
from tests.outreach.delivery.calls import MAIL, RESEARCH, SCORE, Run

RUN = "/api/workflows/{run_id}"
READERS = STAFF | ORCHESTRATOR


async def follow_up_objects(stack: Stack, tenant_id: UUID) -> dict[str, str]:
    run = await Run(stack, tenant_id).add_lead()
    await run("RecordScore", score=SCORE)
    await run("RecordResearch", research=RESEARCH)
    await run.propose()
    await run.decide()
    [message] = (await run("QueueMessages"))["messages"]
    await run("RecordReport", lead_name="Dana Lee", summary="Sent.")

    spare = await Run(stack, tenant_id).add_lead()
    started = await stack.http.post(
        "/api/workflows",
        json={"lead_id": spare.ids["lead_id"]},
        headers=bearer(stack.staff_token(tenant_id=tenant_id)),
    )
    return {
        "lead_id": run.ids["lead_id"],
        "spare_lead": spare.ids["lead_id"],
        "run_id": run.ids["run_id"],
        "workflow": started.json()["run_id"],
        "draft_approval": run.ids["approval_id"],
        "message_id": message["message_id"],
        "text_reference": "a-text",
    }


# fmt: off
FOLLOW_UP = [
    rpc("RunService.StartRun", AGENTS, "POST /api/workflows", lead_id="{spare_lead}"),
    rpc("RunService.GetRun", STAFF, f"GET {RUN}", run_id="{workflow}"),
    rpc("RunService.ListRuns", STAFF, "GET /api/workflows", lead_id=None),
    rpc("RunService.RetryRun", AGENTS, f"POST {RUN}/retry", run_id="{workflow}"),
    rpc("RunService.CancelRun", MANAGERS, f"POST {RUN}/cancel", run_id="{workflow}"),

    rpc("OutreachService.RecordLeads", ORCHESTRATOR, import_id=None),
    rpc("OutreachService.GetLead", READERS, "GET /api/leads/{lead_id}"),
    rpc("OutreachService.ListLeads", READERS, "GET /api/leads", import_id=None),
    rpc("OutreachService.RecordScore", ORCHESTRATOR, score=SCORE),
    rpc("OutreachService.RecordResearch", ORCHESTRATOR, research=RESEARCH),
    rpc("OutreachService.ProposeDraft", ORCHESTRATOR, draft=MAIL),
    rpc("OutreachService.DecideDraft", FOR_ADMIN,
        approval_id="{draft_approval}", decision="APPROVE"),
    rpc("OutreachService.GetFollowUp", READERS, f"GET {RUN}/follow-up"),
    rpc("OutreachService.RecordReport", ORCHESTRATOR, lead_name="Dana Lee", summary="Sent."),
    rpc("OutreachService.GetReport", READERS, f"GET {RUN}/report"),
    rpc("OutreachService.RenderReport", READERS, f"GET {RUN}/report.pdf"),
    rpc("OutreachService.ListReports", READERS, "GET /api/reports"),

    rpc("OutboxService.QueueMessages", ORCHESTRATOR, approval_id="{draft_approval}"),
    rpc("OutboxService.PreviewDraft", READERS, approval_id="{draft_approval}"),
    rpc("DeliveryService.PreviewMessages", STAFF, "GET /api/approvals/{approval_id}/preview",
        approval_id="{draft_approval}"),
    rpc("OutboxService.GetMessage", READERS, "GET /api/messages/{message_id}"),
    rpc("OutboxService.ListMessages", READERS, "GET /api/messages", lead_id=None),
    rpc("OutboxService.ListDueMessages", ORCHESTRATOR, spans_tenants=True),
    rpc("OutboxService.WithholdMessage", ORCHESTRATOR, reason="OPTED_OUT"),
    rpc("OutboxService.StopMessages", ORCHESTRATOR, channel="EMAIL", reason="OPTED_OUT"),
    rpc("OutboxService.Deliver", ORCHESTRATOR, address="dana@example.com", name="Dana Lee",
        link="http://localhost/s/a", unsubscribe_link="http://localhost/u/a"),
    rpc("OutboxService.QueueNotice", ORCHESTRATOR, notice_id="{run_id}", notice="ANSWERED",
        market="US", locale="en", text="Hello"),
    rpc("OutboxService.BeginText", ORCHESTRATOR),
    rpc("OutboxService.EndText", ORCHESTRATOR, reason="IN_DOUBT"),
    rpc("OutboxService.RecordTextStatus", ORCHESTRATOR, provider_code=None),
    rpc("OutboxService.ReadMailbox", ORCHESTRATOR, spans_tenants=True),
    rpc("OutboxService.CheckHistory", ORCHESTRATOR, channel="EMAIL", approval_id=None),
    rpc("DeliveryService.CheckLead", STAFF, "GET /api/leads/{lead_id}/hindrance", approval_id=None),
    rpc("OutboxService.RequeueMessage", FOR_ADMIN),
    rpc("OutboxService.StopDeadLetter", FOR_ADMIN),
    rpc("DeliveryService.DismissMessage", MANAGERS, "POST /api/messages/{message_id}/dismiss"),
    rpc("OutboxService.RecordWebhook", ORCHESTRATOR, answers="BAD_SIGNATURE", channel="EMAIL"),
    rpc("OutboxService.VerifySubscription", PUBLIC, "GET /api/webhooks/whatsapp",
        answers="WRONG_VERIFY_TOKEN", verify_token="a", challenge="b"),
    rpc("PhoneService.ReadTextStatus", FOR_ADMIN, answers="BAD_SIGNATURE"),
    rpc("TextStatusService.ReceiveTextStatus", PUBLIC, "POST /api/webhooks/sms/{text_reference}",
        answers="BAD_SIGNATURE", callback={"reference": "a"}),
    rpc("DeliveryService.ResendMessage", MANAGERS, "POST /api/messages/{message_id}/resend"),
    rpc("DeliveryService.ReceiveWebhook", PUBLIC,
        "POST /api/webhooks/mail", "POST /api/webhooks/whatsapp",
        answers="BAD_SIGNATURE", webhook={"channel": "EMAIL"}),

    page("GET /console/runs", STAFF),
    page("GET /console/runs/{run_id}", STAFF, run_id="{workflow}"),
    page("POST /console/runs/{run_id}/retry", AGENTS, run_id="{workflow}"),
    page("POST /console/runs/{run_id}/cancel", MANAGERS, run_id="{workflow}"),
    page("GET /console/messages", STAFF),
    page("GET /console/messages/{message_id:uuid}", STAFF),
    page("POST /console/messages/{message_id:uuid}", MANAGERS),
    page("POST /console/messages/{message_id:uuid}/dismiss", MANAGERS),
    page("GET /console/reports", STAFF),
    page("GET /console/reports/{run_id:uuid}", STAFF),
    page("GET /console/reports/{run_id:uuid}/pdf", STAFF),
]
# fmt: on
