"""How fast the built-in reader is. Run with `python -m benchmarks.reading`."""

import statistics
import subprocess
import sys
import time
from datetime import date

from orchestrator.nlu import MAX_TEXT_LENGTH, Objective, ParseContext, Slot, SlotType, mask, parse
from servicekit.types.markets import MARKETS

SENTENCES = (
    "Going to Japan March 3-10, the trip cost about $2,400",
    "I'm 34, flying from Chicago to Lisbon on Feb 12 for 10 days with my wife and two kids",
    "just got a Samsung Galaxy S24 Ultra last week, 1,299.99",
    "Jane Doe, jane@example.com, 212-555-0100, born 4 May 1990",
    "does it cover lost luggage?",
    "yes, that's right",
    "아이폰 15 프로 어제 155만원 주고 샀어요",
    "인천에서 다낭으로 1월 10일 출국 1월 14일 귀국, 성인 2명 아이 1명",
    "다음 주 금요일에 오사카로 3박 4일 아내랑 가요",
    "상담원 연결해주세요",
    "2021 Toyota Camry worth about 22k, 12,000 miles a year, financed",
    "one speeding ticket last March and an at-fault accident in 2024",
)
# Each is repeated to fill a message.
FILLERS = {
    "English prose": f"{SENTENCES[1]}. ",
    "Korean prose": f"{SENTENCES[7]}. ",
    "one digit": "1",
    "one letter": "a",
    "numbers": "1 ",
    "number words": "twenty one hundred and ",
    "Korean numerals": "이백만",
    "dates": "3/3, ",
    "amounts": "$5 ",
    "places": "to Rome, ",
    "misspellings": "to Parris ",
    "people": "my son Al, ",
    "sentences": "a? ",
    "addresses": "a.b@",
    "vehicles": "2021 Camry, ",
    "incidents": "a car ticket in 2024, ",
    "drivers": "my car, son Al Li 5 years, ",
    "limits": "car limit 25/50 ",
}
# CPU time, so that other work on the machine does not count.
_FIRST_READ = """
import time
began = time.process_time()
from benchmarks.reading import SENTENCES, milliseconds, scene
milliseconds(SENTENCES[0], scene())
first = time.process_time()
for sentence in SENTENCES: milliseconds(sentence, scene())
rest = time.process_time() - first
print(f"Loading: {first - began:.2f} s to import and read once, {rest:.2f} s more for the rest")
"""


def scene() -> ParseContext:
    """Asks for a whole trip, which sets the most finders to work."""

    def slots(*senses: SlotType) -> tuple[Slot, ...]:
        return tuple(Slot(sense, sense) for sense in senses)

    trip = (
        SlotType.DESTINATIONS,
        SlotType.PERIOD_START,
        SlotType.PERIOD_END,
        SlotType.PARTY_SIZE,
        SlotType.AMOUNT,
    )
    device = SlotType.DEVICE_CATEGORY, SlotType.DEVICE_MODEL, SlotType.PAST_DAY, SlotType.AMOUNT
    kinds = Slot("kind", SlotType.CHOICE, choices={"A": ("accident",), "T": ("ticket",)})
    car = (
        *slots(
            SlotType.MODEL_YEAR,
            SlotType.VEHICLE_MAKE,
            SlotType.VEHICLE_MODEL,
            SlotType.YEARLY_DISTANCE,
        ),
        Slot("years", SlotType.YEARS, ("licensed", "son")),
        Slot("drivers", SlotType.PEOPLE, fields=slots(SlotType.PERSON_NAME, SlotType.YEARS)),
        Slot("incidents", SlotType.EVENTS, fields=(kinds, *slots(SlotType.PAST_DAY))),
        Slot("limits", SlotType.SCALE, ("limit",), {"25/50": (), "50/100": ()}),
    )
    objectives = (
        Objective("AUTO", car, ("car",), (SlotType.VEHICLE_MAKE,)),
        Objective("TRAVEL", slots(*trip), ("trip", "여행"), trip[:1]),
        Objective("DEVICE", slots(*device), ("device", "기기"), device[:1]),
    )
    contact = slots(SlotType.PERSON_NAME, SlotType.EMAIL, SlotType.PHONE, SlotType.BIRTH_DATE)
    return ParseContext(
        date(2026, 12, 25), MARKETS["US"], objectives, "TRAVEL", contact, asked=trip
    )


def milliseconds(text: str, where: ParseContext) -> float:
    began = time.process_time()
    parse(mask(text, codes=False).text, where)
    return (time.process_time() - began) * 1000


def main() -> None:
    subprocess.run([sys.executable, "-c", _FIRST_READ], check=True)
    where = scene()
    rounds = [[milliseconds(sentence, where) for sentence in SENTENCES] for _ in range(51)]
    times = [taken for warm_round in rounds[1:] for taken in warm_round]
    cuts = statistics.quantiles(times, n=20)
    print(
        f"A sentence, masked and read: median {cuts[9]:.2f} ms, 95th percentile {cuts[18]:.2f} ms"
    )

    lengths = (MAX_TEXT_LENGTH // 4, MAX_TEXT_LENGTH // 2, MAX_TEXT_LENGTH)
    print(
        f"\n{'ms at length':<18}" + "".join(f"{n:>8}" for n in lengths) + "  growth (4 is linear)"
    )
    for name, filler in FILLERS.items():
        texts = [(filler * length)[:length] for length in lengths]
        best = [min(milliseconds(text, where) for _ in range(3)) for text in texts]
        print(f"{name:<18}" + "".join(f"{ms:>8.1f}" for ms in best) + f"{best[-1] / best[0]:>8.1f}")


if __name__ == "__main__":
    main()
