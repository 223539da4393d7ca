"""What a page can ask for. Only the shape is checked here: the services judge the content."""

from typing import Any, Literal, Self

from pydantic import ConfigDict, Field, model_validator
from pydantic_core import PydanticCustomError

from servicekit.records import Record


class Command(Record):
    model_config = ConfigDict(extra="forbid", use_attribute_docstrings=True)


class Customer(Command):
    """Details that the caller vouches for."""

    full_name: str
    email: str
    phone: str


class Start(Command):
    """A session to start."""

    market: str = Field(examples=["US", "KR"])
    locale: str | None = Field(None, examples=["en", "ko"])
    """The market's own language if left out."""
    customer: Customer | None = None
    """Lets a match with the partner verify this customer with no code. Needs a token."""


class Input(Command):
    """An answer to a prompt: exactly one of `text`, `fields`, `action` and `locale`."""

    prompt_id: str
    text: str | None = None
    """The answer in words, up to 4,000 characters."""
    fields: dict[str, Any] | None = None
    """The answer as a form. A value is typed as in the view, or a string as a person writes it."""
    action: Literal["STOP", "PERSON", "BACK", "REPEAT", "START_OVER", "RETRY"] | None = None
    """What a button can ask for at any prompt."""
    locale: str | None = None
    """The language to go on in."""

    @model_validator(mode="after")
    def _has_one_answer(self) -> Self:
        answers = (self.text, self.fields, self.action, self.locale)
        if sum(answer is not None for answer in answers) != 1:
            raise PydanticCustomError(
                "one_answer", "Send exactly one of text, fields, action and locale"
            )
        return self


class Note(Command):
    """A message between customer and agent."""

    text: str
    """Up to 4,000 characters."""
