"""A session as its caller sees it: what the API returns, and what the pages are drawn from."""

from datetime import datetime
from typing import Annotated, Any

from pydantic import BeforeValidator, ConfigDict

from servicekit.money import Money
from servicekit.records import Record

# A `Fact`. With no type to go by, pydantic writes each kind as plain JSON.
PlainFact = Any

# The protos say which values an enum has. These two are in lower case outside them.
Lowered = Annotated[str, BeforeValidator(str.lower)]


class Resource(Record):
    """Every key is always sent, as null if it is not set. Docstrings become the API's manual."""

    model_config = ConfigDict(
        use_attribute_docstrings=True, json_schema_serialization_defaults_required=True
    )


class Session(Resource):
    """One conversation, in brief."""

    session_id: str
    status: str
    stage: str
    waiting_for: str | None = None
    """Null while a turn runs and after the end."""
    mode: str
    """Who leads. AUTO: the assistant speaks by itself."""
    handoff_reason: str | None = None
    """In handoff, why: IDENTITY_FAILED, CUSTOMER_REQUEST, ERROR and so on."""
    display_name: str = ""
    """The customer's name once verified; until then "Unverified #" and four characters."""
    market: str
    locale: str
    party_id: str | None = None
    turn_running: bool
    """Whether an input has been accepted and its turn has not ended."""
    agent_wanted_time: datetime | None = None
    """Since when the session has been waiting for a person."""
    create_time: datetime | None = None
    update_time: datetime | None = None

    @property
    def ended(self) -> bool:
        return self.status not in {"ACTIVE", "HANDOFF"}


class Choice(Resource):
    """One value of a choice."""

    value: str
    label: str


class Field(Resource):
    """One control of a form."""

    name: str
    """Its key in an input's `fields`."""
    type: Lowered
    label: str = ""
    required: bool
    choices: list[Choice]
    hint: str | None = None
    value: PlainFact = None
    """What is already known. Never set on a consent, a declaration or a secret."""
    value_text: str | None = None
    """`value` as a person would type it."""
    fields: "list[Field]"
    """For a list of records, the fields of each."""
    currency: str | None = None
    declaration: bool
    """Whether it is a yes or no that must be given outright, with neither preselected."""


class Prompt(Resource):
    """The question that a session waits on. Free text is always an answer too."""

    id: str
    """New for each question, even one that is asked again."""
    waiting_for: str
    text: str = ""
    """The question, which is also the last thing that the assistant said."""
    fields: list[Field]


class Row(Resource):
    """One labelled value."""

    label: str = ""
    value: str = ""


class Table(Resource):
    """Labelled values, such as a summary."""

    heading: str | None = None
    rows: list[Row]
    notes: list[str]


class Message(Resource):
    """One message of the transcript."""

    role: Lowered
    text: str = ""
    """The whole message, as plain text."""
    sequence: int
    """The ID of its event."""
    create_time: datetime | None = None
    table: Table | None = None
    """The same message laid out, for a screen to show in place of `text`."""
    recommendation_ids: list[str]
    """The recommendations that `text` describes."""
    private: bool
    """Whether only staff can see it."""


class Quote(Resource):
    """A price that is being held."""

    premium: Money
    billing_period: str
    """PER_TRIP, MONTHLY, ANNUAL or ONE_TIME."""
    text: str
    """Both in words: "$10.99 a month"."""
    expire_time: datetime | None = None
    previous_text: str | None = None
    """The price that this one replaces, if it was different."""


class Recommendation(Resource):
    """A product as it is offered, in the session's language."""

    recommendation_id: str
    product_code: str
    name: str
    eligible: bool
    reasons: list[str]
    """Why it suits the customer, or why it is not eligible."""
    cover: list[str]
    quote: Quote | None = None
    accepted: bool


class Application(Resource):
    """An application, in brief."""

    application_id: str
    status: str
    """DRAFT, CONFIRMED, SUBMITTING, SUBMITTED or WITHDRAWN."""
    submission_ref: str | None = None


class View(Resource):
    """All that a screen needs to show a session."""

    session: Session
    prompt: Prompt | None = None
    """Null while a turn runs and after the end."""
    messages: list[Message]
    needs: dict[str, PlainFact]
    """What is to be insured: `objective`, and that objective's facts."""
    recommendations: list[Recommendation]
    """The current ones, best first."""
    application: Application | None = None
    last_sequence: int
    """The last event that this view reflects. Send it as `Last-Event-ID`."""
    unreachable: list[str]
    """Services that did not answer, so that needs, recommendations and application are left out."""


class SessionList(Resource):
    """A page of sessions."""

    sessions: list[Session]
    next_page_token: str | None = None


class NewSession(Resource):
    """A session that is at its first question."""

    session_id: str
    token: str
    """The customer's token. It cannot be shown again."""
    customer_path: str
    """The path of the customer's page, which holds the token."""


class Link(Resource):
    """What a session's token opens."""

    session_id: str
    expire_time: datetime


class AccessToken(Resource):
    """A short-lived token for staff or a program."""

    access_token: str
    expire_time: datetime


class PromptUpdate(Resource):
    """A new prompt, or the end of the last one."""

    prompt: Prompt | None = None


class Entity(Resource):
    """Names a stored record that changed."""

    entity_type: str
    entity_id: str


class Event(Resource):
    """One entry in a session's log. Exactly one kind is set."""

    sequence: int
    message_appended: Message | None = None
    session_updated: Session | None = None
    prompt_updated: PromptUpdate | None = None
    entity_updated: Entity | None = None
