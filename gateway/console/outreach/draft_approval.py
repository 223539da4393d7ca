"""The approval page for a message: the lead's score, a preview, and the decision."""

import re
from collections.abc import Mapping

from fastapi import Response

from coverline.application.v1.outreach_draft_pb2 import DraftFollowUp
from coverline.application.v1.outreach_pb2 import GetFollowUpRequest
from coverline.orchestrator.v1.delivery_pb2 import PreviewMessagesRequest
from coverline.orchestrator.v1.desk_pb2 import DecideApprovalRequest
from gateway.console.outreach.hindrances import hindrance_to
from gateway.console.outreach.lead_names import lead_contacts
from gateway.console.request_context import StaffContext
from gateway.schemas.models import Decoded, decoded
from servicekit.errors import ServiceError
from servicekit.rpc.convert import encode

_LINK = "{link}"
DECISIONS = ("APPROVE", "REQUEST_CHANGES", "REJECT")


async def decide(ctx: StaffContext, approval: Decoded) -> Response:
    posted = ctx.posted
    decision, note, draft = posted.get("decision"), posted.get("note", "").strip(), None
    if "edited" in posted:
        decision, draft = "APPROVE", _edited(approval.draft, posted)
        if _drops_link(approval.draft, posted) and posted.get("without_link") != "true":
            return await page(ctx, approval, "without_link")
    if decision not in DECISIONS:
        return await page(ctx, approval, "decision")
    if decision == "REQUEST_CHANGES" and not note:
        return await page(ctx, approval, "note")
    request = encode(
        DecideApprovalRequest,
        approval_id=approval.approval_id,
        decision=decision,
        note=note,
        content_hash=posted.get("content_hash"),
        draft=draft,
    )
    try:
        await ctx.call(ctx.clients.desk.DecideApproval, request, deadline=25)
    except ServiceError as error:
        wrong = [_control(violation.field, approval, posted) for violation in error.violations]
        return await page(ctx, approval, *wrong, error=error)
    return ctx.redirect("/console/approvals", flash=f"messages.draft.done.{decision}")


async def page(
    ctx: StaffContext, approval: Decoded, *wrong: str, error: ServiceError | None = None
) -> Response:
    """Draws a draft's approval. `wrong` names the controls to show errors on."""
    run = GetFollowUpRequest(run_id=approval.run_id)
    follow_up = await ctx.call(ctx.clients.outreach.GetFollowUp, run)
    this = PreviewMessagesRequest(approval_id=approval.approval_id)
    words, phrases = ctx.words, ctx.words.phrases
    field_errors = {
        name: phrases.get(f"messages.draft.errors.{name.split('.')[-1]}") for name in wrong
    }
    approvals = [decoded(each) for each in follow_up.approvals]
    rounds = [each for each in approvals if each.draft.channel == approval.draft.channel]
    return ctx.render(
        "outreach/draft.html",
        error=error,
        field_errors={name: phrase for name, phrase in field_errors.items() if phrase},
        approval=rounds[approval.round - 1],  # As it stands now, if someone else was quicker.
        asks_about_link="without_link" in wrong or "without_link" in ctx.posted,
        earlier=rounds[: approval.round - 1],
        latest=rounds[-1],
        follow_up=follow_up,
        hindrance=await hindrance_to(ctx, approval.lead_id, approval.approval_id)
        if approval.status == "PENDING"
        else None,
        preview=await ctx.call(ctx.clients.delivery.PreviewMessages, this),
        contact=(await lead_contacts(ctx, [approval.lead_id]))[approval.lead_id],
        staff=await ctx.names(),
        decisions={name: words(f"messages.draft.decisions.{name}") for name in DECISIONS},
    )


def _edited(draft: Decoded, posted: Mapping[str, str]) -> Decoded:
    def typed(name: str) -> str:
        return posted.get(f"draft.{name}", "")

    if draft.channel == "WHATSAPP":
        return draft.but(whatsapp_text=typed("whatsapp_text"))
    follow_ups = [
        DraftFollowUp(
            after_days=_days(typed(f"follow_ups.{index}.after_days")),
            subject=typed(f"follow_ups.{index}.subject"),
            body=typed(f"follow_ups.{index}.body"),
        )
        for index in _kept(draft, posted)
    ]
    return draft.but(subject=typed("subject"), body=typed("body"), follow_ups=follow_ups)


def _drops_link(draft: Decoded, posted: Mapping[str, str]) -> bool:
    """Whether a message that had the link, and is kept, has lost it."""
    proposed = {"whatsapp_text": draft.whatsapp_text}
    if draft.channel == "EMAIL":
        later = {f"follow_ups.{i}.body": draft.follow_ups[i].body for i in _kept(draft, posted)}
        proposed = {"body": draft.body} | later
    return any(
        _LINK in text and _LINK not in posted.get(f"draft.{name}", "")
        for name, text in proposed.items()
    )


def _kept(draft: Decoded, posted: Mapping[str, str]) -> list[int]:
    return [i for i in range(len(draft.follow_ups)) if posted.get(f"drop.{i}") != "true"]


def _days(typed: str) -> int:
    """Parses a number of days. Anything else is 0, which the service refuses for that field."""
    days = re.fullmatch(r"\s*(\d{1,3})\s*(days?|일)?\s*", typed)
    return int(days[1]) if days else 0


def _control(field: str, approval: Decoded, posted: Mapping[str, str]) -> str:
    """The control for a field in an error. The service numbers only the kept follow-ups."""
    kept = _kept(approval.draft, posted)
    return re.sub(r"\d+", lambda index: str(kept[int(index[0])]), field)
