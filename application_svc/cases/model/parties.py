"""Who applies, who else is on the policy, and who did something to a case."""

from datetime import date, datetime
from enum import StrEnum
from itertools import combinations
from typing import Annotated, Self
from uuid import UUID

from pydantic import AfterValidator, Field

from servicekit.auth.tokens import Actor, Caller
from servicekit.types.contact_details import clean_name
from servicekit.types.record import Record
from servicekit.types.same_person import is_same_person

MAX_PARTIES = 20


class Author(Record):
    actor: Actor
    staff_id: UUID | None = None

    @classmethod
    def of(cls, caller: Caller) -> Self:
        is_staff = caller.actor is Actor.AGENT
        return cls(actor=caller.actor, staff_id=caller.subject if is_staff else None)


class SellingPartner(Record):
    partner_id: UUID
    name: str = Field(max_length=200)


class Verification(Record):
    method: str
    verify_time: datetime
    staff_id: UUID | None = None  # The agent who vouched, if one did.


class Consent(Record):
    purpose: str
    granted: bool
    wording: str
    wording_version: str
    record_time: datetime


class Applicant(Record):
    party_id: UUID
    full_name: str
    date_of_birth: date
    verification: Verification
    consents: tuple[Consent, ...]


class PartyRole(StrEnum):
    INSURED = "INSURED"
    PAYER = "PAYER"


class PolicyParty(Record):
    role: PartyRole
    full_name: Annotated[str, AfterValidator(clean_name)] | None = None
    date_of_birth: date | None = None


class PolicyParties(Record):
    applicant_insured: bool
    others: tuple[PolicyParty, ...] = Field(max_length=MAX_PARTIES)
    captured_by: Actor | None = None
    staff_id: UUID | None = None

    @property
    def insured_others(self) -> list[PolicyParty]:
        return [party for party in self.others if party.role is PartyRole.INSURED]

    @property
    def insured_count(self) -> int:
        return self.applicant_insured + len(self.insured_others)

    def insure_twice(self, applicant: Applicant | None) -> bool:
        """Whether anyone is among the insured more than once."""
        named = self.everyone(applicant) if applicant else self.others
        insured = (party for party in named if party.role is PartyRole.INSURED)
        return any(is_same_person(one, other) for one, other in combinations(insured, 2))

    def everyone(self, applicant: Applicant) -> list[PolicyParty]:
        """The insured and the payer, with the applicant in whichever roles are theirs."""
        roles = [PartyRole.INSURED] * self.applicant_insured
        if all(party.role is not PartyRole.PAYER for party in self.others):
            roles.append(PartyRole.PAYER)
        name, born = applicant.full_name, applicant.date_of_birth
        return [
            *(PolicyParty(role=r, full_name=name, date_of_birth=born) for r in roles),
            *self.others,
        ]
