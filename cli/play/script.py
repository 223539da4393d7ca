"""What a conversation file holds. docs/conversation-tests.md describes it."""

from pathlib import Path
from typing import Annotated, Any, Literal, Self

import yaml
from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    TypeAdapter,
    ValidationError,
    model_validator,
)

from cli.failure import Failure
from servicekit.types.markets import MarketCode

_ACTIONS = ("say", "fill", "press", "choose", "decide", "desk", "fault")
_Capitals = BeforeValidator(lambda value: value.upper() if isinstance(value, str) else value)
_OneOrMore = BeforeValidator(lambda value: [value] if isinstance(value, str) else value)


class _Part(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Fault(_Part):
    target: str
    kind: str = "error"
    count: int = 1


class Expectation(_Part):
    """Only what is given is checked."""

    refused: str | None = None  # The field at fault, or else the reason.
    waits: Annotated[str | None, _Capitals] = None
    topic: str | None = None
    stage: Annotated[str | None, _Capitals] = None
    status: Annotated[str | None, _Capitals] = None
    handoff: Annotated[str | None, _Capitals] = None
    asks: Annotated[list[str] | None, _OneOrMore] = None  # The fields of the prompt.
    needs: dict[str, Any] = Field(default_factory=dict)
    offers: dict[str, str] | None = None  # Each product's or tier's premium, or "ineligible".
    estimate: bool | None = None  # Whether the offers' prices are estimates.
    refund: str | None = None
    says: Annotated[list[str], _OneOrMore] = Field(default_factory=list)
    never_says: Annotated[list[str], _OneOrMore] = Field(default_factory=list)


class Step(Expectation):
    say: str | None = None
    fill: dict[str, Any] | None = None
    press: Annotated[str | None, _Capitals] = None
    choose: Annotated[str | None, _Capitals] = None  # An offer, by its product or its tier.
    decide: Annotated[Literal["APPROVE", "REJECT", "REQUEST_CHANGES"] | None, _Capitals] = None
    note: str | None = None  # What the manager who decides writes.
    desk: Annotated[Literal["CLAIM", "RELEASE"] | None, _Capitals] = None
    fault: Fault | None = None
    by: Literal["customer", "agent"] = "customer"

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        if sum(getattr(self, action) is not None for action in _ACTIONS) > 1:
            raise ValueError(f"a step has only one of {', '.join(_ACTIONS)}")
        if self.note and not self.decide:
            raise ValueError("a note goes with decide")
        return self


class Script(_Part):
    name: str
    market: Annotated[MarketCode, _Capitals] = "US"
    locale: str | None = None
    age: int = 34
    verified: bool = True  # Whether to get past the identity stage before the first step.
    vouched: bool = False
    price_first: bool = False  # If so, it starts at NEEDS and is not verified beforehand.
    purchases: list[dict[str, Any]] | None = None  # Makes the customer known to the partner.
    passport: bool = False  # Makes <passport> a valid document of theirs.
    vehicle: dict[str, str] | None = None  # What the registry says of <vin>.
    steps: list[Step] = Field(min_length=1)


def load(path: Path) -> list[Script]:
    try:
        # Every scalar is a string, so that `say: no` and `say: 012345` say just that.
        document = yaml.load(path.read_bytes(), yaml.BaseLoader)
        return TypeAdapter(Annotated[list[Script], Field(min_length=1)]).validate_python(document)
    except yaml.YAMLError as error:
        raise Failure(f"{path} is not YAML: {error}") from None
    except ValidationError as error:
        faults = (f"{_place(fault['loc'])}: {fault['msg']}" for fault in error.errors())
        raise Failure("\n".join([f"{path} is not a list of conversations:", *faults])) from None


def _place(location: tuple[int | str, ...]) -> str:
    parts = [str(part + 1) if isinstance(part, int) else part for part in location]
    return " ".join(["conversation", *parts]).replace("steps ", "step ") if parts else "the file"
