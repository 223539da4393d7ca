"""What the onboarding graph passes between nodes. Its values live in the database."""

from operator import or_
from typing import Annotated, TypedDict

from orchestrator.conversation.state import NEW_CONVERSATION, ConversationState
from orchestrator.runtime.nodes import Failure


class IdentityProgress(TypedDict, total=False):
    deferred: bool  # It is asked for once an offer is accepted. Off again once they are verified.
    details_input: str | None  # The input that holds the fullest details so far.
    consented: bool
    result: str | None  # An `Outcome` of identity.proto, or DETAILS_RECORDED.
    verified: bool  # Whether the case holds the evidence.
    correcting: bool  # The customer's details are open again, so a verification may be void.
    purchases_due: bool
    allows_transfer: bool  # Whether their words may go to a model abroad.


class CaseProgress(TypedDict, total=False):
    """The case, as its service last described it."""

    status: str
    application_id: str | None
    needs_complete: bool
    has_offers: bool  # Refusals count.
    has_quote: bool
    offers_current: bool
    accepted: bool
    parties_complete: bool
    parties_reopened: bool
    answers_complete: bool
    confirmed: bool
    awaiting_approval: bool


class Lookups(TypedDict, total=False):
    """Two workers write this at once, so each has fields of its own."""

    to_join: list[str]  # The IDs of the look-ups whose results have yet to be shown.
    object_due: bool
    person_due: bool
    object_failure: Failure | None
    person_failure: Failure | None


class Rounds(TypedDict, total=False):
    """Answers in a row that added nothing, at each wait. Three lead to a handoff."""

    needs: int
    parties: int
    answers: int
    summary: int


class Notes(TypedDict, total=False):
    """What the conversation has yet to act on, and the case does not hold."""

    stay_days: int | None  # A length that was said before there was a start to count it from.
    repriced: bool  # The accepted offer has a new quote that the customer has not been told of.
    conflicted: bool  # The catalog found choices that cannot go together, and priced nothing.
    choice_off_sale: bool  # The accepted product is off sale, and only others could be priced.
    withdrawing: bool
    needs_applicant: bool  # A price was wanted first, but cannot be had without a look-up.
    estimated: bool  # The offer was accepted before the customer was verified.
    answers_to_manager: list[str] | None  # Inputs, since a manager asked for changes.


class OnboardingState(ConversationState, total=False):
    price_first: bool  # Copied to the session's row when a turn ends.
    identity: Annotated[IdentityProgress, or_]
    case: Annotated[CaseProgress, or_]
    lookups: Annotated[Lookups, or_]
    rounds: Annotated[Rounds, or_]
    notes: Annotated[Notes, or_]
    shown_revision: int | None  # The case as the customer last saw it, in offers or a summary.


PARALLEL_CHANNELS = ("lookups",)

NO_ROUNDS: Rounds = {"needs": 0, "parties": 0, "answers": 0, "summary": 0}
INITIAL: OnboardingState = {
    **NEW_CONVERSATION,
    "price_first": False,
    "identity": {
        "deferred": False,
        "details_input": None,
        "consented": False,
        "result": None,
        "verified": False,
        "correcting": False,
        "purchases_due": False,
        "allows_transfer": False,
    },
    "case": {
        "status": "OPEN",
        "application_id": None,
        "needs_complete": False,
        "has_offers": False,
        "has_quote": False,
        "offers_current": False,
        "accepted": False,
        "parties_complete": False,
        "parties_reopened": False,
        "answers_complete": False,
        "confirmed": False,
        "awaiting_approval": False,
    },
    "lookups": {
        "to_join": [],
        "object_due": False,
        "person_due": False,
        "object_failure": None,
        "person_failure": None,
    },
    "rounds": NO_ROUNDS,
    "notes": {
        "stay_days": None,
        "repriced": False,
        "conflicted": False,
        "choice_off_sale": False,
        "withdrawing": False,
        "needs_applicant": False,
        "estimated": False,
        "answers_to_manager": None,
    },
    "shown_revision": None,
}
