"""The needs: what is to be insured, from the customer, the partner and outside registers."""

from datetime import datetime
from typing import Self
from uuid import UUID

from pydantic import Field

from application_svc.cases.model.parties import MAX_PARTIES
from servicekit.auth.tokens import Actor
from servicekit.types.applicant_age import APPLICANT_AGE
from servicekit.types.facts import Facts
from servicekit.types.record import Record


class Purchase(Record):
    order_id: str
    facts: Facts


class InsurableObject(Purchase):
    object_id: UUID


class Source(Record):
    origin: str
    captured_by: Actor
    event_sequence: int
    start: int
    end: int
    staff_id: UUID | None = None


class Needs(Record):
    objective: str | None = None
    facts: Facts = Field(default_factory=dict)
    sources: dict[str, Source] = Field(default_factory=dict)
    missing_fields: tuple[str, ...] = ()
    insured_count: int | None = Field(default=None, ge=1, le=MAX_PARTIES)
    object_id: UUID | None = None

    def among(self, names: tuple[str, ...]) -> Facts:
        return {name: self.facts[name] for name in names if name in self.facts}

    def without_age(self) -> Self:
        """Less the age that stood in for the applicant's birth date."""
        return self.but(
            facts={k: v for k, v in self.facts.items() if k != APPLICANT_AGE},
            sources={k: v for k, v in self.sources.items() if k != APPLICANT_AGE},
            missing_fields=tuple(name for name in self.missing_fields if name != APPLICANT_AGE),
        )


class NeedsAssessment(Needs):
    needs_assessment_id: UUID
    version: int
    complete: bool


class LookupResult(Record):
    lookup_id: str
    source: str
    sends: tuple[str, ...]
    sent: Facts
    facts: Facts
    lookup_time: datetime
