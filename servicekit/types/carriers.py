"""A carrier's name, by which a product, a connection and an API key mean the same insurer."""

import json
from collections.abc import Mapping
from typing import Annotated, TypeVar
from uuid import UUID

from pydantic import AfterValidator, BeforeValidator, StringConstraints
from pydantic_settings import NoDecode

from servicekit.types.record import Record

DEFAULT_CARRIER = "default"  # Of a product that names none.

CarrierName = Annotated[str, StringConstraints(pattern=r"^[a-z][a-z0-9_]{0,39}$")]


class CarrierAccess(Record):
    """The part of a connection that is no secret."""

    tenants: frozenset[UUID] | None = None  # Those who may sell through it. Without it, all may.

    def is_open_to(self, tenant_id: UUID) -> bool:
        return self.tenants is None or tenant_id in self.tenants


Access = TypeVar("Access", bound=CarrierAccess)


def _beside_the_default(by_name: Mapping[str, Access]) -> Mapping[str, Access]:
    if DEFAULT_CARRIER in by_name:
        raise ValueError(f"'{DEFAULT_CARRIER}' is the one at COVERLINE_CONTRACT_URL")
    return by_name


# COVERLINE_CARRIERS, as one service reads it.
CarriersByName = Annotated[
    dict[CarrierName, Access],
    NoDecode,
    BeforeValidator(lambda given: json.loads(given or "{}") if isinstance(given, str) else given),
    AfterValidator(_beside_the_default),
]
