"""Scenes of a sale of car insurance, with the cues of the real product."""

from dataclasses import replace
from datetime import date

from orchestrator.nlu import Offer, ParseContext, Slot, SlotType
from servicekit.types.facts import VagueDate
from servicekit.types.money import Money
from tests.nlu.products import abbreviated, objective

# No sample product has a flag.
TOWING = Slot("towing", SlotType.FLAG, ("roadside", "긴급 출동"))
AUTO = replace(objective("US", "AUTO"), slots=(*objective("US", "AUTO").slots, TOWING))
TOPICS = {name: topic.needs for name, topic in abbreviated("US").topics("AUTO").items()}
TOPICS["coverage"] += (TOWING.name,)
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
    asked = TOPICS.get(stage, (stage, *more))
    return replace(scene, asked=tuple(name for name in asked if name != "vin"))
