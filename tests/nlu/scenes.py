"""The contexts of a typical conversation, with the needs of the sample products."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date

from orchestrator.conversation.fields import DETAILS
from orchestrator.graphs.onboarding.free_text.parse_context import slots_of
from orchestrator.nlu import Offer, ParseContext, Person, Role, Slot
from servicekit.types.facts import VagueDate
from servicekit.types.markets import MARKETS
from servicekit.types.money import Money
from tests.nlu.motoring import motoring
from tests.nlu.products import SHORT, abbreviated, objective

TODAY = date(2026, 12, 25)  # A Friday.

TRIP, DEVICE = objective("US", "TRAVEL").slots, objective("US", "DEVICE").slots
CONTACT = tuple(Slot(SHORT.get(name, name), sense) for name, (_, sense) in DETAILS.items())
_ASKED = abbreviated("US").questions(None)
QUESTIONS = slots_of(_ASKED[name] for name in ("imei", "undamaged", "fit"))
SLOTS = {slot.name: slot for slot in (*TRIP, *DEVICE, *CONTACT, *QUESTIONS)}


def opening(market: str) -> ParseContext:
    """Nothing is known and nothing has been asked."""
    objectives = tuple(objective(market, code) for code in ("TRAVEL", "DEVICE", "WARRANTY"))
    return ParseContext(TODAY, MARKETS[market], objectives, slots=CONTACT)


def asking(market: str, *names: str) -> ParseContext:
    """The question is about these slots, and their objective has been chosen."""
    scene = opening(market)
    owner = next((o for o in scene.objectives if names[0] in {s.name for s in o.slots}), None)
    questions = tuple(slot for slot in QUESTIONS if slot.name in names)
    return replace(scene, objective=owner and owner.code, slots=CONTACT + questions, asked=names)


def trip_summary(market: str) -> ParseContext:
    known = {
        "places": ["JP", "VN"],
        "out": date(2027, 3, 3),
        "back": date(2027, 3, 10),
        "party": 2,
        "cost": Money(240_000, "USD"),
        "name": "Jane Doe",
        "born": date(1992, 3, 4),
    }
    return replace(opening(market), objective="TRAVEL", known=known)


def trip_for_one(market: str) -> ParseContext:
    """Priced for one traveller, which nobody has said."""
    scene = trip_summary(market)
    offer = Offer(("Trip Protection",), Money(14_400, MARKETS[market].currency))
    known = {**scene.known, "party": 1}
    return replace(scene, known=known, assumed=frozenset({"party"}), offers=(offer,))


def device_summary(market: str) -> ParseContext:
    known = {
        "kind": "PHONE",
        "model": "iPhone 15 Pro",
        "bought": date(2026, 12, 20),
        "price": Money(99_900, MARKETS[market].currency),
    }
    return replace(opening(market), objective="DEVICE", known=known)


def offers(market: str) -> ParseContext:
    currency = MARKETS[market].currency
    shown = (
        Offer(("Phone Protection Plus", "휴대폰 보험 고급형"), Money(1399, currency)),
        Offer(("Phone Protection Basic", "휴대폰 보험 실속형"), Money(799, currency)),
    )
    return replace(device_summary(market), offers=shown)


def parties(market: str) -> ParseContext:
    return replace(trip_summary(market), asks_for_people=True)


def wife_unborn(market: str) -> ParseContext:
    """A name has been given, and her birth date is being asked for."""
    return replace(parties(market), people=(Person(role=Role.INSURED, full_name="Mary Lee"),))


def companion(market: str) -> ParseContext:
    """The summary of a trip for two."""
    name = "Tom Lee" if market == "US" else "박철수"
    other = Person(role=Role.INSURED, full_name=name, date_of_birth=date(1988, 3, 2))
    scene = trip_summary(market)
    known = {**scene.known, "email": "jane@example.com", "phone": "+12125550100"}
    return replace(scene, people=(other,), known=known)


def companions(market: str) -> ParseContext:
    scene = companion(market)
    name = "Ann Lee" if market == "US" else "이영희"
    other = Person(role=Role.INSURED, full_name=name, date_of_birth=date(1990, 5, 4))
    return replace(scene, people=(*scene.people, other), known={**scene.known, "party": 3})


def vague_purchase(market: str) -> ParseContext:
    last_month = VagueDate(date(2026, 11, 1), date(2026, 11, 30))
    known = {**device_summary(market).known, "bought": last_month}
    return replace(asking(market, "bought"), known=known)


def submitted(market: str) -> ParseContext:
    return ParseContext(TODAY, MARKETS[market], submitted=True)


def auto(*stage: str) -> ParseContext:
    return motoring(opening("US"), *stage)


def did_you_mean(market: str) -> ParseContext:
    return replace(asking(market, "places"), candidates={"places": (["JP", "AU"], ["JP", "AT"])})


def asking_return(market: str) -> ParseContext:
    return replace(asking(market, "back"), known={"places": ["JP"], "out": date(2027, 3, 3)})


def named(title: str) -> ParseContext:
    """The scene that a heading of a cases file describes, such as "asking US out back"."""
    builders: list[Callable[..., ParseContext]] = [
        *(opening, asking, asking_return, did_you_mean, offers),
        *(trip_summary, trip_for_one, device_summary, parties, wife_unborn),
        *(companion, companions, vague_purchase, submitted, auto),
    ]
    name, *arguments = title.split()
    return next(build for build in builders if build.__name__ == name)(*arguments)
