"""What the follow-up graph passes between nodes. Its values live in the application service.

These names are a stored format: see docs/upgrades.md.
"""

from operator import or_
from typing import Annotated, Literal, TypedDict

from orchestrator.graphs.followup.model import Status
from orchestrator.runtime.nodes import Failure

Channel = Literal["EMAIL", "WHATSAPP"]


class Progress(TypedDict, total=False):
    scored: bool
    researched: bool
    reported: bool


class Drafting(TypedDict, total=False):
    channel: Channel | None  # The one that is being drafted for, or decided on.
    round: int  # How many drafts there have been, on either channel.
    drafted: bool  # Whether the latest is for `channel`, and has not been sent back.
    approval_id: str | None  # The latest draft's.
    decision: str | None  # Its `ApprovalStatus`, once it has been looked at.


class FollowUpState(TypedDict, total=False):
    status: Status
    failure: Failure | None
    progress: Annotated[Progress, or_]
    drafting: Annotated[Drafting, or_]


INITIAL: FollowUpState = {
    "status": "RUNNING",
    "failure": None,
    "progress": {"scored": False, "researched": False, "reported": False},
    "drafting": {
        "channel": "EMAIL",
        "round": 0,
        "drafted": False,
        "approval_id": None,
        "decision": None,
    },
}
