"""The case that each recent turn ended with, so that the session's next turn need not fetch it."""

from collections import OrderedDict
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import NamedTuple
from uuid import UUID

from coverline.application.v1.application_pb2 import APPLICATION_STATUS_DRAFT, Case
from orchestrator.conversation.model import Prompt
from orchestrator.sessions.model import Session

_MOST = 2_000
# A quote can expire meanwhile. The application service refuses whatever rests on one that has.
_LIFETIME = timedelta(minutes=2)
# At any other stage, staff or a carrier can change a case from outside its conversation.
_STAGES = {"IDENTITY", "PROFILING", "RECOMMENDATION", "APPLICATION"}


class RecentCase(NamedTuple):
    case: Case
    read_time: datetime

    def is_fresh(self, now: datetime) -> bool:
        return abs(now - self.read_time) < _LIFETIME


@dataclass(frozen=True, slots=True)
class RecentCases:
    """By the prompt that the turn ended with. A turn on another replica makes a new prompt."""

    _by_prompt: OrderedDict[UUID, RecentCase] = field(default_factory=OrderedDict)

    def keep(self, session: Session, recent: RecentCase) -> None:
        is_draft = recent.case.application.status == APPLICATION_STATUS_DRAFT
        if session.question and session.stage in _STAGES and is_draft:
            self._by_prompt[session.question.id] = recent
            if len(self._by_prompt) > _MOST:
                self._by_prompt.popitem(last=False)

    def drop_old(self, now: datetime) -> None:
        """So that a case does not stay in memory after its person has been erased."""
        while self._by_prompt and not next(iter(self._by_prompt.values())).is_fresh(now):
            self._by_prompt.popitem(last=False)

    def take(self, answered: Prompt | None, revision: int, now: datetime) -> RecentCase | None:
        recent = self._by_prompt.pop(answered.id, None) if answered else None
        return (
            recent if recent and recent.is_fresh(now) and recent.case.revision == revision else None
        )
