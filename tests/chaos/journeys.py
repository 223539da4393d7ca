"""What the run's customers and agents do. Between them they cause every side effect of a sale."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import permutations, product
from typing import Any, Literal


@dataclass(frozen=True, slots=True)
class Move:
    """One request. Its body can hold the placeholders of a conversation test."""

    route: Literal["inputs", "claim", "release", "notes", "withdrawal", "decision"]
    body: dict[str, Any] = field(default_factory=dict)
    by: Literal["customer", "agent"] = "customer"


# The moves of one step are sent at once, through different replicas.
Step = tuple[Move, ...]


@dataclass(frozen=True, slots=True)
class Journey:
    name: str
    steps: tuple[Step, ...]
    ends: tuple[str, ...]  # Each status that it can end in.
    market: str = "US"
    vouched: bool = False
    price_first: bool = False
    booking: dict[str, Any] | None = None  # The needs with which a partner's key starts it.
    share: int = 1  # How often it is played, against the others.

    @property
    def has_takeover(self) -> bool:
        return any(move.route == "claim" for step in self.steps for move in step)

    def serial_orders(self) -> Iterator[tuple[Step, ...]]:
        return product(*map(permutations, self.steps))


def say(text: str) -> Move:
    return Move("inputs", {"text": text})


def fill(**fields: object) -> Move:
    return Move("inputs", {"fields": fields})


def press(action: str) -> Move:
    return Move("inputs", {"action": action})


def agent(move: Move) -> Move:
    return Move(move.route, move.body, "agent")


def _steps(*steps: Move | Step) -> tuple[Step, ...]:
    return tuple(step if isinstance(step, tuple) else (step,) for step in steps)


_PERSON = {
    "full_name": "<name>",
    "email": "<email>",
    "phone": "<phone>",
    "date_of_birth": "<born>",
    "consent_processing": True,
}
_DETAILS, _CODE, _WRONG_CODE = fill(**_PERSON), say("<code>"), fill(code="<wrong code>")
_KNOWN_TO_PARTNER = fill(**_PERSON, consent_partner_lookup=True)
_PASSPORT = fill(id_document_type="PASSPORT", id_document_number="<passport>")
_UNKNOWN_PASSPORT = fill(id_document_type="PASSPORT", id_document_number="Z00000000")
_NO_CODE = (_DETAILS, _WRONG_CODE, _WRONG_CODE, _WRONG_CODE)

_TRIP = say("Going to Japan from <today+30> to <today+37>, the trip cost $2,400")
_DEARER_TRIP = say("Going to Peru from <today+30> to <today+37>, the trip cost $3,000")
_CAR = fill(
    years_licensed=12,
    other_drivers=[],
    vehicle_year=2022,
    vehicle_make="Toyota",
    vehicle_model="Camry",
    ownership="OWNED",
    annual_miles=12_000,
    incidents=[],
    months_uninsured=9,  # Which a manager must approve.
    liability_limit="100_300",
    damage_cover="FULL",
    deductible="500",
    start_date="<today+7>",
)
_ACCEPT = fill(decision="ACCEPT", recommendation_id="<best offer>")
_DECLINE, _ONLY_ME = fill(decision="DECLINE"), fill(only_me=True)
_FIT, _CONFIRM = fill(fit_to_travel=True), fill(confirmed=True)
_CLAIM, _RELEASE = agent(Move("claim")), agent(Move("release"))

TRIP = Journey(
    "a trip, which the agent describes at the same moment",
    _steps(_DETAILS, _CODE, (_TRIP, agent(_DEARER_TRIP)), _ACCEPT, _ONLY_ME, _FIT, _CONFIRM),
    ends=("SUBMITTED",),
    share=3,
)
PHONE = Journey(
    "a phone from the partner, cancelled afterwards",
    _steps(
        _KNOWN_TO_PARTNER,
        say("the first one"),
        _ACCEPT,
        _ONLY_ME,
        fill(undamaged=True),
        _CONFIRM,
        Move("withdrawal", {"claim_made": False}),
        _CONFIRM,
    ),
    ends=("CANCELLED",),
    vouched=True,
    share=2,
)
TRIP_ALONE = Journey(
    "a trip, with no agent",
    _steps(_DETAILS, _CODE, _TRIP, _ACCEPT, _ONLY_ME, _FIT, _CONFIRM),
    ends=("SUBMITTED",),
)
PRICE_FIRST = Journey(
    "a trip that is priced before they say who they are",
    _steps(
        say(f"{_TRIP.body['text']}. I'm 34"), _ACCEPT, _DETAILS, _CODE, _ONLY_ME, _FIT, _CONFIRM
    ),
    ends=("SUBMITTED",),
    price_first=True,
    share=2,
)
HANDED_OVER = Journey(
    "a trip that a partner hands over at its price",
    _steps(_ACCEPT, _DETAILS, _CODE, _ONLY_ME, _FIT, _CONFIRM),
    ends=("SUBMITTED",),
    vouched=True,
    price_first=True,
    booking={
        "objective": "TRAVEL",
        "destinations": ["JP"],
        "departure_date": "<today+30>",
        "return_date": "<today+37>",
        "trip_cost": {"amount_minor": 240_000, "currency": "USD"},
        "applicant_age": 34,
    },
    share=2,
)
TAKEOVER = Journey(
    "an agent takes over as the customer answers, and hands back",
    _steps(_DETAILS, _CODE, (_TRIP, _CLAIM), _RELEASE, _DECLINE),
    ends=("DECLINED",),
    share=2,
)
# Ways to leave off, for a customer whom a restore has taken back to an earlier question.
STOP = (press("STOP"), _CONFIRM)
END = (press("PERSON"), agent(fill(resolution="END")))
JOURNEYS = (
    TRIP,
    PHONE,
    TAKEOVER,
    PRICE_FIRST,
    HANDED_OVER,
    Journey(
        "a Korean trip, confirmed as the agent calls for a person",
        _steps(
            _DETAILS,
            _CODE,
            say("<today+30>부터 <today+34>까지 일본 여행 가요"),
            _ACCEPT,
            _ONLY_ME,
            _FIT,
            (fill(confirmed=True, explanation_understood=True), agent(press("PERSON"))),
        ),
        ends=("SUBMITTED", "HANDOFF"),
        market="KR",
        share=2,
    ),
    Journey(
        "a car that a manager approves, and a cancellation that is dropped",
        _steps(
            _KNOWN_TO_PARTNER,
            _CAR,
            _ACCEPT,
            fill(details_true=True),
            _CONFIRM,
            agent(Move("decision", {"decision": "APPROVE"})),
            Move("withdrawal", {"claim_made": False}),
            press("STOP"),
        ),
        ends=("SUBMITTED",),
        vouched=True,
    ),
    Journey(
        "a passport after three wrong codes, a step back, and a stop",
        _steps(
            *_NO_CODE,
            _PASSPORT,
            _TRIP,
            press("BACK"),
            (press("STOP"), agent(Move("notes", {"text": "Called back."}))),
            _CONFIRM,
        ),
        ends=("WITHDRAWN",),
    ),
    Journey(
        "an identity that fails, and what the agent makes of it",
        _steps(
            *_NO_CODE,
            _UNKNOWN_PASSPORT,
            (agent(fill(resolution="VERIFIED")), agent(fill(resolution="CONTINUE"))),
        ),
        ends=("ACTIVE",),
    ),
)
