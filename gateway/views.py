"""A session as the pages see it. orchestrator.proto says what each field means.

An enum is its short name, whichever that is, so that a new one needs no change here.
"""

from datetime import datetime
from typing import Annotated, Any

from pydantic import BeforeValidator, ConfigDict, computed_field

from servicekit.money import Money
from servicekit.records import Record

Lowered = Annotated[str, BeforeValidator(str.lower)]


class Resource(Record):
    """Every key is always sent, as null if it is not set. Docstrings become the API's manual."""

    model_config = ConfigDict(
        use_attribute_docstrings=True, json_schema_serialization_defaults_required=True
    )


class NewSession(Resource):
    """A session, and its customer's way in."""

    session_id: str
    token: str
    """The customer's token, good for 30 days. It cannot be shown again."""

    @computed_field  # type: ignore[prop-decorator]
    @property
    def customer_path(self) -> str:
        """The path of the customer's page, which holds the token."""
        return customer_path(self.token)


def customer_path(token: str) -> str:
    return f"/s/{token}"


class Link(Record):
    session_id: str
    expire_time: datetime


class Session(Record):
    session_id: str
    status: str
    stage: str
    resume_stage: str | None = None
    topic: str | None = None
    waiting_for: str | None = None
    mode: str
    agent_id: str | None = None
    handoff_reason: str | None = None
    display_name: str = ""
    market: str
    locale: str
    party_id: str | None = None
    turn_running: bool
    stuck: bool = False
    retry_time: datetime | None = None
    messages_open: bool
    needs_resolution: bool
    agent_wanted_time: datetime | None = None
    create_time: datetime | None = None
    update_time: datetime | None = None
    erased: bool = False
    closed: bool = False

    @property
    def ended(self) -> bool:
        return self.status not in {"ACTIVE", "HANDOFF"}


class Choice(Record):
    value: str
    label: str


class Field(Record):
    name: str
    type: Lowered
    label: str = ""
    required: bool
    choices: list[Choice]
    hint: str | None = None
    value: Any = None  # A fact.
    value_text: str | None = None
    fields: "list[Field]"
    currency: str | None = None
    declaration: bool


class Prompt(Record):
    id: str
    waiting_for: str
    text: str = ""
    fields: list[Field]
    held: bool


class Row(Record):
    label: str = ""
    value: str = ""


class Table(Record):
    heading: str | None = None
    rows: list[Row]
    notes: list[str]


class Message(Record):
    role: Lowered
    text: str = ""
    sequence: int
    create_time: datetime | None = None
    table: Table | None = None
    recommendation_ids: list[str]
    private: bool
    notice: bool
    author_id: str | None = None


class Draft(Record):
    draft_id: str
    text: str = ""
    messages: list[Message]


class Quote(Record):
    premium: Money
    billing_period: str
    text: str
    expire_time: datetime | None = None
    previous_text: str | None = None


class Recommendation(Record):
    recommendation_id: str
    product_code: str
    tier: str | None = None
    name: str
    eligible: bool
    referred: bool
    reasons: list[str]
    cover: list[str]
    quote: Quote | None = None
    accepted: bool


class Application(Record):
    application_id: str
    status: str
    submission_ref: str | None = None


class Withdrawal(Record):
    status: str
    reason: str | None = None
    refund: Money | None = None
    cancellation_ref: str | None = None


class Transcript(Record):
    messages: list[Message]
    has_more: bool


class View(Record):
    session: Session
    prompt: Prompt | None = None
    draft: Draft | None = None
    messages: list[Message]
    has_earlier_messages: bool
    needs: dict[str, Any]  # Facts.
    recommendations: list[Recommendation]
    application: Application | None = None
    withdrawal: Withdrawal | None = None
    approval_id: str | None = None
    topics: list[Choice]
    last_sequence: int
    unreachable: list[str]
