"""The one-line notation in which cases say what a reading holds.

    TRAVEL places=JP,TH out=2027-03-03 cost?other_currency(300.00EUR) YES offer=1

A doubt is `slot?trouble(candidate|candidate)`, and an empty reading is `-`.
"""

from collections.abc import Iterator
from pathlib import Path

import yaml

from orchestrator.nlu import Agreement, Ambiguity, Found, Parse
from servicekit.types.facts import VagueDate
from servicekit.types.money import Money

CASES = Path(__file__).parent / "cases"
_AGREEMENTS = {Agreement.UNMISTAKABLE_YES: "YES!", Agreement.YES: "YES", Agreement.NO: "NO"}


def cases_in(path: Path) -> Iterator[tuple[str, str, str]]:
    """Each (heading, message, expectation) of a file whose lines read `message => expectation`."""
    for heading, lines in yaml.safe_load(path.read_bytes()).items():
        for line in lines.splitlines():
            message, expectation = line.rsplit(" => ", 1)
            yield heading, message, expectation


def terms(reading: Parse) -> set[str]:
    found = {f"{slot}={written(found)}" for slot, found in reading.found.items()}
    found |= {f"{doubt.slot}{written(doubt)}" for doubt in reading.doubts}
    found |= {str(word) for word in (reading.objective, reading.intent) if word}
    found |= {_AGREEMENTS[reading.agreement]} if reading.agreement else set()
    details = {"offer": reading.offer, "locale": reading.locale, "about": reading.about}
    details |= {
        "topic": reading.topic,
        "age": reading.other_age,
        "forget": ",".join(reading.forgotten) or None,
    }
    found |= {"WHO?"} if reading.who_is_unclear else set()
    found |= {f"{name}={value}" for name, value in details.items() if value is not None}
    if reading.people is not None:
        people = (
            f"{p.role}/{written(p.full_name)}/{written(p.date_of_birth)}" for p in reading.people
        )
        found.add(f"people={'+'.join(people)}")
    return found or {"-"}


def written(value: object) -> str:
    match value:
        case None:
            return "-"
        case Found():
            return written(value.value)
        case Ambiguity():
            options = "|".join(map(written, value.candidates))
            return f"?{value.trouble}" + (f"({options})" if options else "")
        case Money():
            return f"{value.amount.normalize():f}{value.currency}"
        case VagueDate():
            return f"{value.earliest}..{value.latest}"
        case list():
            return ",".join(map(written, value))
        case dict():
            return f"{{{'/'.join(map(written, value.values()))}}}"
    return str(value).replace(" ", "_")
