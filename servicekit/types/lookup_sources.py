"""What the catalog, the application service and the orchestrator must agree on about look-ups."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

# A field's type or, for a choice, every value that it can have.
Shape = str | tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Source:
    """An outside system, as its adapter presents it to a product."""

    gives: Mapping[str, Shape]
    needs: Mapping[str, str] = field(default_factory=dict)
    also_reads: Mapping[str, str] = field(default_factory=dict)
    columns: Mapping[str, str] = field(default_factory=dict)  # It reads any list that has these.


SOURCES = {
    "VEHICLE_REGISTRY": Source(
        needs={"vehicle_year": "INTEGER", "vehicle_make": "TEXT", "vehicle_model": "TEXT"},
        also_reads={"vin": "TEXT"},
        gives={
            "vehicle_value": "MONEY",
            "safety_rating": "INTEGER",
            "theft_risk": ("LOW", "MEDIUM", "HIGH"),
            "salvage_title": "BOOLEAN",
        },
    ),
    "DRIVING_RECORDS": Source(
        columns={"full_name": "TEXT", "date_of_birth": "DATE"},
        gives={
            "record_accidents": "INTEGER",
            "record_violations": "INTEGER",
            "record_major_violations": "INTEGER",
            "license_status": ("VALID", "SUSPENDED"),
        },
    ),
}


def signature(lookup_id: str, source: str, sends: Iterable[str], gives: Iterable[str]) -> str:
    """Identifies a look-up. A stored result is reused only for the same signature."""
    return f"{lookup_id}: {source}({', '.join(sorted(sends))}) -> {', '.join(sorted(gives))}"
