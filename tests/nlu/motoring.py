"""Scenes of a sale of car insurance, with the cues of the real product."""

from dataclasses import replace
from datetime import date
from pathlib import Path

import yaml

import catalog_svc
from orchestrator.nlu import Objective, Offer, ParseContext, Slot, SlotType
from servicekit.types.facts import VagueDate
from servicekit.types.money import Money

PRODUCT = yaml.load(
    (Path(catalog_svc.__path__[0]) / "products/parts/auto-needs.yaml").read_bytes(), yaml.BaseLoader
)
# Shorter names, to keep a case on one line.
SHORT = {
    "years_licensed": "years",
    "other_drivers": "drivers",
    "full_name": "name",
    "date_of_birth": "born",
    "vehicle_year": "year",
    "vehicle_make": "make",
    "vehicle_model": "car",
    "ownership": "owned",
    "annual_miles": "driven",
    "date": "day",
    "months_uninsured": "lapse",
    "liability_limit": "limits",
    "damage_cover": "damage",
    "start_date": "starts",
    "AT_FAULT_ACCIDENT": "FAULT",
    "NOT_AT_FAULT_ACCIDENT": "BLAMELESS",
    "OTHER_VIOLATION": "OTHER",
    "LIABILITY_ONLY": "LIABILITY",
}


def cues(entry):
    listed = entry.get("cues", [])
    return (listed,) if isinstance(listed, str) else tuple(listed)


def slot(name, need):
    choices = {
        SHORT.get(value, value): (*cues(choice), *choice["label"].values())
        for value, choice in need.get("choices", {}).items()
    }
    fields = tuple(slot(*column) for column in need.get("fields", {}).items())
    return Slot(SHORT.get(name, name), SlotType(need["sense"]), cues(need), choices, fields)


TOPICS = {
    topic: tuple(slot(name, PRODUCT["needs"][name]) for name in entry["needs"])
    for topic, entry in PRODUCT["topics"].items()
}
TOPICS["coverage"] += (Slot("towing", SlotType.FLAG, ("roadside", "긴급 출동")),)
AUTO = Objective(
    "AUTO",
    tuple(slot for slots in TOPICS.values() for slot in slots),
    cues(PRODUCT["objective"]),
    ("make", "vin"),
    {topic: cues(entry) for topic, entry in PRODUCT["topics"].items()},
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

JAKE = {"name": "Jake Lee", "born": date(2008, 8, 2), "years": 1}
TICKET = {"kind": "SPEEDING", "day": date(2026, 3, 1)}
# Quotes with more on them.
LOADED = {
    "family": {
        "drivers": [*QUOTED["drivers"], JAKE],
        "incidents": [*QUOTED["incidents"], TICKET],
        "make": "Honda",
        "car": "Civic",
        "owned": "FINANCED",
    },
    "tickets": {"incidents": [{"kind": "SPEEDING", "day": date(2024, 6, 9)}, TICKET]},
}


def motoring(opening: ParseContext, stage: str, *more: str) -> ParseContext:
    """`stage` is one of those named below, a topic, or the slots asked for."""
    speaker = {"name": "Jane Doe", "born": date(1992, 3, 4)}
    scene = replace(opening, objectives=(*opening.objectives, AUTO), known=speaker)
    if stage == "opening":
        return scene
    scene = replace(scene, objective="AUTO")
    if stage == "quote":
        return replace(scene, known=speaker | QUOTED, offers=TIERS)
    if stage in LOADED:
        known = speaker | QUOTED | LOADED[stage]
        return replace(scene, known=known, asked=more, offers=() if more else TIERS)
    if stage == "vague":
        dui = {"kind": "DUI", "day": VagueDate(date(2021, 1, 1), date(2021, 12, 31))}
        return replace(scene, asked=("incidents",), known=speaker | {"incidents": [dui]})
    if stage == "fault":
        accident = {"day": date(2024, 12, 31)}
        return replace(scene, asked=("incidents",), known=speaker | {"incidents": [accident]})
    if stage == "gap":
        return replace(scene, asked=more, known=speaker | {"years": 12, more[0]: PARTIAL[more[0]]})
    asked = tuple(slot.name for slot in TOPICS[stage]) if stage in TOPICS else (stage, *more)
    return replace(scene, asked=tuple(name for name in asked if name != "vin"))
