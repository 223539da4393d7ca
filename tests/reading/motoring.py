"""Scenes of a sale of car insurance."""

from dataclasses import replace
from datetime import date

from orchestrator.reading import Objective, Offer, Scene, Sense, Slot
from servicekit.money import Money


def words(listed: str) -> tuple[str, ...]:
    return tuple(listed.split(", "))


def choices(**listed: str) -> dict[str, tuple[str, ...]]:
    return {value: words(cues) for value, cues in listed.items()}


LICENSED = Slot("years", Sense.YEARS, words("licensed, license, driving, experience, 면허, 경력"))
KINDS = choices(
    FAULT="at-fault accident, at fault, my fault, accident, crash, fender bender, 제 과실, 사고",
    BLAMELESS="not-at-fault accident, not at fault, not my fault, rear-ended, 상대 과실",
    SPEEDING="speeding ticket, speeding, ticket, 과속, 속도 위반",
    OTHER="violation, red light, stop sign, 신호 위반",
    DUI="dui, drunk driving, 음주운전",
)
OWNERSHIP = choices(
    OWNED="paid off, own it, outright, no loan, 완납",
    FINANCED="financed, loan, payments, 할부",
    LEASED="leased, lease, 리스",
)
DAMAGE = choices(
    FULL="full coverage, collision and comprehensive, 자차 포함",
    LIABILITY="liability only, just liability, no collision, 자차 빼고",
)
LIMITS = {
    f"{a}_{b}": (f"${a},000/${b},000",) for a, b in ((25, 50), (50, 100), (100, 300), (250, 500))
}
DEDUCTIBLES = {str(size): (f"${size:,}",) for size in (250, 500, 1000, 2000)}
DRIVER = Slot("name", Sense.PERSON_NAME), Slot("born", Sense.BIRTH_DATE), LICENSED
INCIDENT = Slot("kind", Sense.CHOICE, choices=KINDS), Slot("day", Sense.PAST_DAY)
TOPICS = {
    "driver": (LICENSED, Slot("drivers", Sense.PEOPLE, words("driver, 운전자"), fields=DRIVER)),
    "vehicle": (
        Slot("year", Sense.MODEL_YEAR, words("year, 연식")),
        Slot("make", Sense.VEHICLE_MAKE, words("make, 제조사")),
        Slot("car", Sense.VEHICLE_MODEL, words("model, 차종")),
        Slot("vin", Sense.VIN, words("vin, 차대번호")),
        Slot("owned", Sense.CHOICE, choices=OWNERSHIP),
        Slot("driven", Sense.YEARLY_DISTANCE, words("miles, mileage, 마일, 주행거리")),
    ),
    "history": (
        Slot(
            "incidents",
            Sense.EVENTS,
            words("record, incidents, claims, 사고, 위반"),
            fields=INCIDENT,
        ),
        Slot(
            "lapse",
            Sense.MONTHS,
            words("uninsured, lapse, gap, without insurance, no insurance, 무보험, 공백"),
        ),
    ),
    "coverage": (
        Slot("limits", Sense.SCALE, words("limit, 한도"), LIMITS),
        Slot("damage", Sense.CHOICE, words("collision, 자차"), DAMAGE),
        Slot("deductible", Sense.SCALE, words("deductible, 자기부담금"), DEDUCTIBLES),
        Slot("starts", Sense.FUTURE_DAY, words("start, 시작")),
        Slot("towing", Sense.FLAG, words("roadside, 긴급 출동")),
    ),
}
SLOTS = tuple(slot for slots in TOPICS.values() for slot in slots)
AUTO = Objective(
    "AUTO",
    SLOTS,
    words("car, auto, 자동차"),
    ("make", "vin"),
    {"vehicle": words("car, vehicle, 차량")},
)
QUOTED = {
    "years": 12,
    "drivers": [{"name": "Ann Lee", "born": date(1990, 5, 4), "years": 8}],
    "year": 2021,
    "make": "Toyota",
    "car": "Camry",
    "vin": "4T1G11AK5MU123456",
    "owned": "OWNED",
    "driven": 12_000,
    "incidents": [{"kind": "FAULT", "day": date(2024, 12, 31)}],
    "lapse": 0,
    "limits": "100_300",
    "damage": "FULL",
    "deductible": "500",
    "starts": date(2027, 1, 1),
}
TIERS = (
    Offer(
        ("Auto Insurance", "Your choice", "선택하신 보장"), Money(120_000, "USD"), is_as_chosen=True
    ),
    Offer(("Auto Insurance", "Saver", "실속형"), Money(101_000, "USD")),
    Offer(("Auto Insurance", "Plus", "고급형"), Money(143_000, "USD")),
)
PARTIAL = {"drivers": [{"name": "Ann Lee"}], "incidents": [{"kind": "SPEEDING"}]}


def motoring(opening: Scene, stage: str, *more: str) -> Scene:
    """`stage` is "opening", "quote", "fault", a topic, "gap" and a list, or the slots asked for."""
    speaker = {"name": "Jane Doe", "born": date(1992, 3, 4)}
    scene = replace(opening, objectives=(*opening.objectives, AUTO), known=speaker)
    if stage == "opening":
        return scene
    scene = replace(scene, objective="AUTO")
    if stage == "quote":
        return replace(scene, known=speaker | QUOTED, offers=TIERS)
    if stage == "fault":
        accident = {"day": date(2024, 12, 31)}
        return replace(scene, asked=("incidents",), known=speaker | {"incidents": [accident]})
    if stage == "gap":
        return replace(scene, asked=more, known=speaker | {"years": 12, more[0]: PARTIAL[more[0]]})
    asked = tuple(slot.name for slot in TOPICS[stage]) if stage in TOPICS else (stage, *more)
    return replace(scene, asked=tuple(name for name in asked if name != "vin"))
