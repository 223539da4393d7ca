"""Opening a follow-up's link picks its session up again, at today's price."""

from dataclasses import dataclass

from coverline.orchestrator.v1 import orchestrator_pb2 as pb
from orchestrator.onboarding.dialogue import Reply
from orchestrator.sessions.door import Door
from orchestrator.sessions.links import Links
from orchestrator.sessions.screening import Screened
from orchestrator.sessions.session import FUNNEL, Session
from servicekit.auth import Caller
from servicekit.clock import Clock

_RESUMABLE = {*FUNNEL, "DECLINED"} - {"SUBMITTED"}


@dataclass(frozen=True, slots=True)
class Resuming:
    door: Door
    links: Links
    clock: Clock

    async def opened(self, caller: Caller) -> None:
        """Once a day for each link: a mail scanner may have opened it long before the customer."""
        if await self.links.resumes(caller.subject):
            once = f"resume/{caller.subject}/{self.clock().date()}"
            request = pb.SubmitInputRequest(session_id=str(caller.session_id), request_id=once)
            await self.door.wait(await self.door.admit(caller, request, _resumed))


def _resumed(session: Session) -> Screened:
    is_idle = session.turn_id is None and session.mode == "AUTO" and session.stage in _RESUMABLE
    return Screened(Reply(parts=("RESUME",)) if is_idle else None, [], action="link.opened")
