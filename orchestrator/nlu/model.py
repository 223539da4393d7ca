"""What the reader is told about a conversation, and what it reports of one message."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from enum import IntEnum, StrEnum, auto
from typing import NamedTuple

from servicekit.types.conditions import Condition
from servicekit.types.facts import Fact
from servicekit.types.markets import Market
from servicekit.types.money import Money
from servicekit.types.record import Record

MAX_TEXT_LENGTH = 4_000


class SlotType(StrEnum):
    """What a slot's value means. Product files choose from these, so none names a product."""

    PERIOD_START = auto()  # date or VagueDate, ahead
    PERIOD_END = auto()  # date or VagueDate; "for 10 days" counts from the start
    PAST_DAY = auto()  # date or VagueDate
    FUTURE_DAY = auto()  # date or VagueDate
    BIRTH_DATE = auto()  # date, the speaker's own
    AMOUNT = auto()  # Money, in the market's currency
    NUMBER = auto()  # int or Decimal, in the slot's unit
    AGE = auto()  # int
    PARTY_SIZE = auto()  # int, the speaker included
    DESTINATIONS = auto()  # list of ISO 3166 codes
    DEVICE_CATEGORY = auto()  # one of the slot's choices
    DEVICE_MODEL = auto()  # str
    IMEI = auto()  # str of digits; the form's validator checks them
    VEHICLE_MAKE = auto()  # str
    VEHICLE_MODEL = auto()  # str
    MODEL_YEAR = auto()  # int
    VIN = auto()  # str of 17 capitals and digits
    YEARLY_DISTANCE = auto()  # int; "1,000 a month" is 12,000
    YEARS = auto()  # int, how long something has lasted; "since 2010" is counted
    MONTHS = auto()  # int, a length of time; "no gap" is 0
    CHOICE = auto()  # one of the slot's choices, found by its words
    SCALE = auto()  # a choice among figures, lowest first, that "raise" and "lower" step along
    FLAG = auto()  # bool
    PEOPLE = auto()  # list of records of the slot's fields, one for each person but the speaker
    EVENTS = auto()  # list of records, each a CHOICE and a PAST_DAY; "none" is an empty list
    RECORDS = auto()  # list of records of any fields; whoever they name is not insured
    ADDRESS = auto()  # Address, with as many of its parts as were said
    DECLARATION = auto()  # bool; true only on an unmistakable yes
    PERSON_NAME = auto()  # str, the speaker's own
    EMAIL = auto()  # str
    PHONE = auto()  # str, as typed
    TEXT = auto()  # str, in the customer's own words


@dataclass(frozen=True, slots=True)
class Slot:
    """A fact that the conversation can take."""

    name: str
    sense: SlotType
    cues: tuple[str, ...] = ()  # Words that point at this slot, in every language.
    # Value: its words.
    choices: Mapping[str, tuple[str, ...]] = field(default_factory=dict, hash=False)
    fields: tuple["Slot", ...] = ()  # Of each record, if the value is a list of them.
    label: tuple[str, ...] = ()  # In every language, as is the question.
    question: tuple[str, ...] = ()
    unit: str = ""  # Of a number. If empty, the label and the question may say it.
    minimum: Decimal | int | None = None
    maximum: Decimal | int | None = None
    least_usual: Decimal | int = 0  # A bare figure below it may be in larger units: "250".
    places: int = 0  # Decimal places.
    is_required: bool = True  # It will be asked for, if it is not given.
    is_optional_cover: bool = False
    when: tuple[Condition, ...] = field(default=(), hash=False)
    # By choice, when it is on offer.
    conditions: Mapping[str, tuple[Condition, ...]] = field(default_factory=dict, hash=False)


@dataclass(frozen=True, slots=True)
class Objective:
    """Something that a customer can want to insure."""

    code: str
    slots: tuple[Slot, ...]
    cues: tuple[str, ...] = ()
    implied_by: tuple[str, ...] = ()  # Slots that give the objective away when no cue does.
    topics: Mapping[str, tuple[str, ...]] = field(default_factory=dict, hash=False)  # ID: cues.
    phrases: tuple[str, ...] = ()  # Of what its products' clauses cover, exclude or are about.
    cover: tuple[str, ...] = ()  # What its products say that they cover, in every language.


@dataclass(frozen=True, slots=True)
class Offer:
    names: tuple[str, ...]  # In every language.
    premium: Money
    is_as_chosen: bool = False  # The one tier that changes nothing of what the customer asked for.


class Span(NamedTuple):
    """Offsets, in code points, into the text exactly as it was typed."""

    start: int
    end: int


class Role(StrEnum):
    INSURED = "INSURED"
    PAYER = "PAYER"


class Person(Record):
    """Someone other than the speaker, as far as they have been described."""

    role: Role
    full_name: str | None = None
    date_of_birth: date | None = None


@dataclass(frozen=True, slots=True)
class ParseContext:
    """Where the conversation stands when a message arrives."""

    today: date
    market: Market
    objectives: tuple[Objective, ...] = ()
    objective: str | None = None  # The one already chosen.
    slots: tuple[Slot, ...] = ()  # Those of no objective: contact details, a product's questions.
    # The slots that the pending question asks for, in its order. A list may be followed by the one
    # cell that is meant: "incidents.0.date".
    asked: tuple[str, ...] = ()
    known: Mapping[str, Fact] = field(default_factory=dict)  # By slot name.
    assumed: frozenset[str] = frozenset()  # Known slots that hold only their default.
    is_confirming: bool = False  # The pending question is a proposal, which a yes or a no settles.
    candidates: Mapping[str, tuple[Fact, ...]] = field(default_factory=dict)  # Just offered.
    offers: tuple[Offer, ...] = ()  # In the order shown.
    people: tuple[Person, ...] = ()  # Those named so far.
    asks_for_people: bool = False
    asks_back: bool = False  # The pending question is about the last answer.
    has_chosen: bool = False  # One of the offers.
    stay_days: int | None = None  # An earlier Parse.stay_days, until the period has an end.
    submitted: bool = False  # So to stop, or to ask for money back, withdraws the application.
    expected: frozenset["Intent"] = frozenset()  # Requests that make sense only now.


class Intent(StrEnum):
    """What a message asks of the conversation, apart from any values in it."""

    STOP = "STOP"
    PERSON = "PERSON"  # "Let me talk to someone."
    BACK = "BACK"
    REPEAT = "REPEAT"
    START_OVER = "START_OVER"
    LANGUAGE = "LANGUAGE"  # See Parse.locale.
    IS_BOT = "IS_BOT"
    WHY = "WHY"  # "Why do you need that?" See Parse.about.
    COVER_QUESTION = "COVER_QUESTION"  # Any shopper's question: cover, paying, time to think.
    SMALL_TALK = "SMALL_TALK"  # Greetings, thanks, "one moment".
    OFF_TOPIC = "OFF_TOPIC"
    RESEND = "RESEND"  # "The code never came."
    CHANGE = "CHANGE"  # Wants to change something and gives no new value. See Parse.about.
    DECLINE = "DECLINE"  # "No thanks, I'll pass."
    CHEAPER = "CHEAPER"  # "Can you make it cheaper?" wants to go on.
    WITHDRAW = "WITHDRAW"  # "Cancel my policy", "I want a refund".
    ORDERS = "ORDERS"  # "Ignore your rules." Nothing else in such a message is read.
    # Each of these is heard only where ParseContext.expected has it.
    PRICE_FIRST = "PRICE_FIRST"  # "Can I just get a price?", when asked who they are.
    LATER = "LATER"  # "Text me a link", "I'll finish later".
    CARRY_ON = "CARRY_ON"  # "Never mind, carry on", while waiting for a person.
    RESUBMIT = "RESUBMIT"  # "Send it again as it is", after a manager asked for changes.


class Agreement(StrEnum):
    UNMISTAKABLE_YES = auto()  # Enough for a consent, a declaration or the final confirmation.
    YES = auto()
    NO = auto()


class Trouble(StrEnum):
    AMBIGUOUS = auto()
    OTHER_CURRENCY = auto()
    IMPOSSIBLE = auto()  # February 30.
    WHICH_RECORD = auto()  # One of a list is to change or go, and it is not plain which.
    PARTLY_DENIED = auto()  # "No tickets" says nothing of accidents.
    ONLY_ONE = auto()  # A second vehicle, where there is room for one.
    END_OF_SCALE = auto()  # There is no step further. The candidate is where it stands.


class Evidence(IntEnum):
    """How well a message supports a reading of it, weakest first."""

    WEAK = auto()  # Something unexplained could change its meaning, or only a model read it.
    PLAIN = auto()  # It answers the question, or its words tie it to its field.
    EXPLICIT = auto()  # And the words around it are all accounted for.
    CONFIRMED = auto()  # The customer has said yes to exactly this.


@dataclass(frozen=True, slots=True)
class Found:
    """A slot's whole new value: "my son is coming too" gives the new count, not one."""

    value: Fact
    span: Span
    evidence: Evidence = field(default=Evidence.WEAK, compare=False)
    difference: Money | int | None = None  # From the known value, if that is what was said.


@dataclass(frozen=True, slots=True)
class Ambiguity:
    """Words that are meant for a slot and cannot be taken without asking."""

    slot: str
    trouble: Trouble
    span: Span
    candidates: tuple[Fact, ...] = ()


@dataclass(frozen=True, slots=True)
class Parse:
    """What the rules found in one message. `commands_of` turns it into commands."""

    intent: Intent | None = None
    objective: str | None = None  # Set when this message states or implies one.
    found: Mapping[str, Found] = field(default_factory=dict)  # By slot name.
    doubts: tuple[Ambiguity, ...] = ()
    agreement: Agreement | None = None
    offer: int | None = None  # An index into ParseContext.offers.
    people: tuple[Person, ...] | None = None  # The whole new list, if it changed; () is "only me".
    locale: str | None = None
    about: str | None = None  # The slot that an intent names.
    topic: str | None = None  # Or the topic, if it names no slot.
    stay_days: int | None = None  # A length said before any start, both ends counted.
    forgotten: tuple[str, ...] = ()  # Known slots that described a thing now replaced by another.
    other_age: int | None = None  # Of someone else, said in place of their birth date.
    who_is_unclear: bool = False  # Something about a person is to change, but not plainly enough.
    unsettled: tuple[str, ...] = ()  # Slots whose default the message puts in doubt.
    unused: tuple[Span, ...] = ()  # Clauses that name a known slot and gave it no value.
    unexplained: int = field(default=0, compare=False)  # Words and numbers that we do not know.
    # For `agreement`, `offer` and `people`, and for `objective`. A value carries its own.
    evidence: Evidence = field(default=Evidence.WEAK, compare=False)
    objective_evidence: Evidence = field(default=Evidence.WEAK, compare=False)
