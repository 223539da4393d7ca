"""A carrier's name, by which a product, a connection and an API key mean the same insurer."""

from typing import Annotated

from pydantic import StringConstraints

DEFAULT_CARRIER = "default"  # Of a product that names none.

CarrierName = Annotated[str, StringConstraints(pattern=r"^[a-z][a-z0-9_]{0,39}$")]
