"""The scenes of a typical conversation, for tests to read messages in."""

from dataclasses import replace
from datetime import date

from orchestrator.reading import Objective, Offer, Scene, Sense, Slot
from servicekit.markets import MARKETS
from servicekit.money import Money

TODAY = date(2026, 12, 25)  # A Friday.

CATEGORIES = dict.fromkeys(("PHONE", "LAPTOP", "TABLET", "WATCH", "TV", "APPLIANCE", "OTHER"), ())
TRIP = (
    Slot("destinations", Sense.DESTINATIONS),
    Slot("departure_date", Sense.PERIOD_START),
    Slot("return_date", Sense.PERIOD_END),
    Slot("travellers", Sense.PARTY_SIZE),
    Slot("trip_cost", Sense.AMOUNT),
)
DEVICE = (
    Slot("device_category", Sense.DEVICE_CATEGORY, choices=CATEGORIES),
    Slot("device_model", Sense.DEVICE_MODEL),
    Slot("purchase_date", Sense.PAST_DAY),
    Slot("purchase_price", Sense.AMOUNT),
)
CONTACT = (
    Slot("full_name", Sense.PERSON_NAME),
    Slot("email", Sense.EMAIL),
    Slot("phone", Sense.PHONE),
    Slot("date_of_birth", Sense.BIRTH_DATE),
)
QUESTIONS = (
    Slot("imei", Sense.IMEI),
    Slot("undamaged", Sense.DECLARATION),
    Slot("fit_to_travel", Sense.DECLARATION),
    Slot("use", Sense.CHOICE, choices={"WORK": ("work", "업무"), "HOME": ("personal", "개인")}),
    Slot("miles", Sense.NUMBER, cues=("miles", "주행거리")),
    Slot("notes", Sense.TEXT),
)
SLOTS = {slot.name: slot for slot in (*TRIP, *DEVICE, *CONTACT, *QUESTIONS)}


def opening(market: str) -> Scene:
    """Nothing is known and nothing has been asked."""
    trip = TRIP if market == "US" else TRIP[:-1]
    objectives = (
        Objective(
            "TRAVEL", trip, ("trip", "travel", "vacation", "여행", "출장"), ("destinations",)
        ),
        Objective("DEVICE", DEVICE, ("device", "phone", "기기", "휴대폰"), ("device_category",)),
        Objective("WARRANTY", DEVICE, ("warranty", "보증")),
    )
    return Scene(TODAY, MARKETS[market], objectives, slots=CONTACT)


def asking(market: str, *names: str) -> Scene:
    """The question is about these slots, and their objective has been chosen."""
    scene = opening(market)
    owner = next((o for o in scene.objectives if SLOTS[names[0]] in o.slots), None)
    questions = tuple(slot for slot in QUESTIONS if slot.name in names)
    return replace(scene, objective=owner and owner.code, slots=CONTACT + questions, asked=names)


def trip_summary(market: str) -> Scene:
    known = {
        "destinations": ["JP", "VN"],
        "departure_date": date(2027, 3, 3),
        "return_date": date(2027, 3, 10),
        "travellers": 2,
        "trip_cost": Money(240_000, "USD"),
        "full_name": "Jane Doe",
        "date_of_birth": date(1992, 3, 4),
    }
    return replace(opening(market), objective="TRAVEL", known=known)


def device_summary(market: str) -> Scene:
    known = {
        "device_category": "PHONE",
        "device_model": "iPhone 15 Pro",
        "purchase_date": date(2026, 12, 20),
        "purchase_price": Money(99_900, MARKETS[market].currency),
    }
    return replace(opening(market), objective="DEVICE", known=known)


def offers(market: str) -> Scene:
    currency = MARKETS[market].currency
    shown = (
        Offer(("Phone Protection Plus", "휴대폰 보험 고급형"), Money(1399, currency)),
        Offer(("Phone Protection Basic", "휴대폰 보험 실속형"), Money(799, currency)),
    )
    return replace(device_summary(market), offers=shown)


def parties(market: str) -> Scene:
    return replace(trip_summary(market), asks_for_people=True)
