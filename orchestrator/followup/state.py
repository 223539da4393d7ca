"""What the follow-up graph passes between nodes. Its values live in the application service.

Paused runs hold these names, sealed, where no migration can reach them. So none is renamed or
removed: docs/upgrades.md says how to add a field, and how to replace one.
"""

from typing import Literal, TypedDict

from orchestrator.engine.flow import Failure
from orchestrator.followup.store import Status

Channel = Literal["EMAIL", "WHATSAPP"]


class FollowUpState(TypedDict, total=False):
    status: Status
    failure: Failure | None
    scored: bool
    researched: bool
    channel: Channel | None  # The one that is being drafted for, or decided on.
    round: int  # How many drafts there have been, on either channel.
    drafted: bool  # Whether the latest is for `channel`, and has not been sent back.
    approval_id: str | None  # The latest draft's.
    decision: str | None  # Its `ApprovalStatus`, once it has been looked at.
    reported: bool


DEFAULTS: FollowUpState = {
    "status": "RUNNING",
    "failure": None,
    "scored": False,
    "researched": False,
    "channel": "EMAIL",
    "round": 0,
    "drafted": False,
    "approval_id": None,
    "decision": None,
    "reported": False,
}
