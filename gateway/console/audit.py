"""The audit trail of all services, as one timeline."""

import re
from collections.abc import Mapping
from datetime import date, datetime, time, timedelta

from fastapi import APIRouter, Response

from coverline.common.v1.audit_pb2 import AuditEvent, ListAuditEventsRequest
from gateway.audit_timeline import export, timeline
from gateway.console.request_context import SignedIn, StaffContext
from servicekit.auth.tokens import NOBODY, OPERATOR, SYSTEM
from servicekit.errors import Code, ServiceError, invalid
from servicekit.rpc.convert import encode, to_dict

router = APIRouter(prefix="/audit")

_PAGE_SIZE = 50
_UUID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}", re.IGNORECASE)


@router.get("")
async def audit_page(ctx: SignedIn) -> Response:
    ctx.require("MANAGER")
    names = await _names(ctx)
    events, more, field_errors = [], "", {}
    try:
        found = await timeline(ctx.clients, _asked(ctx), ctx.token)
        events = [to_dict(event) | {"about": _about(ctx, event, names)} for event in found.events]
        more = found.next_page_token
    except ServiceError as error:
        if error.code is not Code.INVALID_ARGUMENT:
            raise
        field_errors = ctx.translate_violations(error, "audit.errors")
    return ctx.render(
        "access/audit.html",
        field_errors=field_errors,
        events=events,
        more=more,
        names=names,
        actors=_choices(ctx, "actor_id", names),
        subjects=_choices(ctx, "action", _subjects(ctx)),
    )


@router.get("/export")
async def export_audit(ctx: SignedIn) -> Response:
    return await export(ctx.clients, _asked(ctx), ctx.token)


def _asked(ctx: StaffContext) -> ListAuditEventsRequest:
    query = ctx.request.query_params
    session = query.get("session_id", "").strip()
    pasted = _UUID.search(session)  # It may be the whole address of the session's page.
    return encode(
        ListAuditEventsRequest,
        page_size=_PAGE_SIZE,
        page_token=query.get("page_token"),
        start_time=_midnight(ctx, "from"),
        end_time=_midnight(ctx, "to", timedelta(days=1)),
        actor_id=query.get("actor_id"),
        action=query.get("action"),
        session_id=pasted[0] if pasted else session,
    )


def _midnight(ctx: StaffContext, name: str, later: timedelta = timedelta()) -> datetime | None:
    """The start of the day that a query parameter names, in the reader's time zone."""
    if not (typed := ctx.request.query_params.get(name)):
        return None
    try:
        day = date.fromisoformat(typed)
    except ValueError:
        day = date.min
    if not 2000 <= day.year < 3000:
        raise invalid(name, "Must be a day, as YYYY-MM-DD.")
    return datetime.combine(day + later, time(), ctx.formats.zone)


async def _names(ctx: StaffContext) -> Mapping[str, str]:
    return {
        **await ctx.names(),
        str(NOBODY): ctx.words("audit.nobody"),
        str(OPERATOR): ctx.words("audit.operator"),
        str(SYSTEM): ctx.words("audit.system"),
    }


def _about(ctx: StaffContext, event: AuditEvent, names: Mapping[str, str]) -> str:
    """The name or code of what an event was done to, if a person would recognise it."""
    if holder := event.detail.get("taken_from"):
        return ctx.words("audit.taken_from", name=names.get(holder, holder))
    if event.entity_id == event.actor_id:
        return ""
    return names.get(event.entity_id, "" if _UUID.search(event.entity_id) else event.entity_id)


def _subjects(ctx: StaffContext) -> Mapping[str, str]:
    prefix = "audit.subjects."
    phrases = ctx.words.phrases.items()
    return {key.removeprefix(prefix): text for key, text in phrases if key.startswith(prefix)}


def _choices(ctx: StaffContext, name: str, known: Mapping[str, str]) -> Mapping[str, str]:
    """A filter's choices. A value that came in a link is added, so that the form keeps it."""
    chosen = ctx.request.query_params.get(name)
    choices = {chosen: chosen, **known} if chosen else known
    return dict(sorted(choices.items(), key=lambda choice: choice[1].casefold()))
