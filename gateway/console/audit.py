"""The audit trail of all services, as one timeline."""

import re
from collections.abc import Mapping
from datetime import date, datetime, time, timedelta

from fastapi import APIRouter, Response

from coverline.common.v1.audit_pb2 import AuditEvent, ListAuditEventsRequest
from gateway.audit_timeline import export, timeline
from gateway.console.request_context import SignedIn, Visit
from servicekit.auth.tokens import NOBODY, OPERATOR, SYSTEM
from servicekit.errors import Code, ServiceError, invalid
from servicekit.rpc.convert import encode, to_dict

router = APIRouter(prefix="/audit")

_PAGE_SIZE = 50
_UUID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}", re.IGNORECASE)


@router.get("")
async def audit_page(visit: SignedIn) -> Response:
    visit.require("MANAGER")
    names = await _names(visit)
    events, more, errors = [], "", {}
    try:
        found = await timeline(visit.services, _asked(visit), visit.token)
        events = [to_dict(event) | {"about": _about(visit, event, names)} for event in found.events]
        more = found.next_page_token
    except ServiceError as refusal:
        if refusal.code is not Code.INVALID_ARGUMENT:
            raise
        errors = visit.translate_violations(refusal, "audit.errors")
    return visit.render(
        "access/audit.html",
        errors=errors,
        events=events,
        more=more,
        names=names,
        actors=_choices(visit, "actor_id", names),
        subjects=_choices(visit, "action", _subjects(visit)),
    )


@router.get("/export")
async def export_audit(visit: SignedIn) -> Response:
    return await export(visit.services, _asked(visit), visit.token)


def _asked(visit: Visit) -> ListAuditEventsRequest:
    query = visit.request.query_params
    session = query.get("session_id", "").strip()
    pasted = _UUID.search(session)  # It may be the whole address of the session's page.
    return encode(
        ListAuditEventsRequest,
        page_size=_PAGE_SIZE,
        page_token=query.get("page_token"),
        start_time=_midnight(visit, "from"),
        end_time=_midnight(visit, "to", timedelta(days=1)),
        actor_id=query.get("actor_id"),
        action=query.get("action"),
        session_id=pasted[0] if pasted else session,
    )


def _midnight(visit: Visit, name: str, later: timedelta = timedelta()) -> datetime | None:
    """The start of the day that a query parameter names, in the reader's time zone."""
    if not (typed := visit.request.query_params.get(name)):
        return None
    try:
        day = date.fromisoformat(typed)
    except ValueError:
        day = date.min
    if not 2000 <= day.year < 3000:
        raise invalid(name, "Must be a day, as YYYY-MM-DD.")
    return datetime.combine(day + later, time(), visit.formats.zone)


async def _names(visit: Visit) -> Mapping[str, str]:
    return {
        **await visit.names(),
        str(NOBODY): visit.words("audit.nobody"),
        str(OPERATOR): visit.words("audit.operator"),
        str(SYSTEM): visit.words("audit.system"),
    }


def _about(visit: Visit, event: AuditEvent, names: Mapping[str, str]) -> str:
    """The name or code of what an event was done to, if a person would recognise it."""
    if holder := event.detail.get("taken_from"):
        return visit.words("audit.taken_from", name=names.get(holder, holder))
    if event.entity_id == event.actor_id:
        return ""
    return names.get(event.entity_id, "" if _UUID.search(event.entity_id) else event.entity_id)


def _subjects(visit: Visit) -> Mapping[str, str]:
    prefix = "audit.subjects."
    phrases = visit.words.phrases.items()
    return {key.removeprefix(prefix): text for key, text in phrases if key.startswith(prefix)}


def _choices(visit: Visit, name: str, known: Mapping[str, str]) -> Mapping[str, str]:
    """A filter's choices. A value that came in a link is added, so that the form keeps it."""
    chosen = visit.request.query_params.get(name)
    choices = {chosen: chosen, **known} if chosen else known
    return dict(sorted(choices.items(), key=lambda choice: choice[1].casefold()))
