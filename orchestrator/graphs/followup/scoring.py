"""How much a lead is worth following up. It is a sum of points, and no price or rule reads it."""

from collections.abc import Iterator

from orchestrator.conversation.state import Stage
from servicekit.types.record import Record

_FOR_STAGE: dict[Stage, int] = {
    "IDENTITY": 10,
    "PROFILING": 25,
    "RECOMMENDATION": 45,
    "APPLICATION": 60,
}
_MOST_FOR_INTENT = 60
_PRIORITIES = (70, "HIGH"), (40, "MEDIUM"), (0, "LOW")
_QUALIFIED_FROM = 60


class Signals(Record):
    has_email: bool
    has_phone: bool
    has_consent: bool  # To marketing.
    has_company: bool = False
    intent_score: int | None = None  # As whoever supplied the lead rated it, from 0 to 100.
    stage: Stage | None = None  # The furthest that their own session reached.
    has_declined: bool = False


class Line(Record):
    factor: str
    points: int


class Score(Record):
    score: int
    priority: str
    qualification: str
    next_action: str
    working: tuple[Line, ...]


def score(signals: Signals) -> Score:
    working = tuple(Line(factor=factor, points=points) for factor, points in _points(signals))
    total = sum(line.points for line in working)
    is_reachable = signals.has_consent and signals.has_email
    is_ready = total >= _QUALIFIED_FROM
    if not is_reachable:
        qualification, action = "UNQUALIFIED", "find_address" if signals.has_consent else "leave_be"
    elif signals.stage and not signals.has_declined:
        qualification, action = "QUALIFIED" if is_ready else "NURTURE", "invite_back"
    else:
        qualification, action = ("QUALIFIED", "offer_quote") if is_ready else ("NURTURE", "nurture")
    return Score(
        score=total,
        priority=next(priority for least, priority in _PRIORITIES if total >= least),
        qualification=qualification,
        next_action=action,
        working=working,
    )


def _points(signals: Signals) -> Iterator[tuple[str, int]]:
    # What someone did in a session of their own outweighs what a list says of them.
    if signals.stage in _FOR_STAGE:
        earned = _FOR_STAGE[signals.stage]
        yield f"reached_{signals.stage.lower()}", earned
        if signals.has_declined:
            yield "declined", -(earned // 2)
    elif signals.intent_score is not None:
        yield "intent", signals.intent_score * _MOST_FOR_INTENT // 100
    else:
        yield "intent_unknown", 15
    for factor, holds, points in (
        ("email", signals.has_email, 15),
        ("phone", signals.has_phone, 10),
        ("consent", signals.has_consent, 10),
        ("company", signals.has_company, 5),
    ):
        if holds:
            yield factor, points
