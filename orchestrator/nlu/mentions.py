"""Everything that a message mentions, found once, in the order that keeps values apart."""

import re
from dataclasses import dataclass

from orchestrator.nlu.extractors.auto import vehicles
from orchestrator.nlu.extractors.auto.incidents import take_events
from orchestrator.nlu.extractors.auto.vehicles import Vehicle
from orchestrator.nlu.extractors.auto.years_licensed import Tenure, find_tenures, take_beginnings
from orchestrator.nlu.extractors.contact import (
    find_emails,
    find_own_names,
    find_phones,
    is_anothers,
)
from orchestrator.nlu.extractors.dates import Dated, find_dates
from orchestrator.nlu.extractors.devices import Device, find_devices, find_imeis
from orchestrator.nlu.extractors.measures import take_distances, take_months
from orchestrator.nlu.extractors.money import find_money
from orchestrator.nlu.extractors.names import find_bare_names, find_leading_name
from orchestrator.nlu.extractors.numbers import Figure, find_ages
from orchestrator.nlu.extractors.party_size import Group, find_groups
from orchestrator.nlu.extractors.people import find_other_names
from orchestrator.nlu.extractors.places import Place, added_stops, destinations_among, find_places
from orchestrator.nlu.extractors.scales import take_scales
from orchestrator.nlu.extractors.schedule import DATE_SENSES
from orchestrator.nlu.extractors.stays import Length, with_stops
from orchestrator.nlu.form import Entry, Form
from orchestrator.nlu.model import SlotType, Span
from orchestrator.nlu.text import MessageText
from orchestrator.nlu.vocabulary import cue

_DAY_IN_FIGURES = re.compile(r"\d\d?[.-]\d\d?\D{0,4}")
# These are found by their slots' own cues, so only once the objective is known.
CUED_SENSES = (
    *(SlotType.SCALE, SlotType.YEARLY_DISTANCE, SlotType.MONTHS, SlotType.YEARS),
    *(SlotType.PEOPLE, SlotType.EVENTS),
)


@dataclass(frozen=True, slots=True)
class Mentions:
    emails: list[Span]
    imeis: list[Span]
    phones: list[Span]
    money: list[Figure]
    devices: list[Device]
    ages: list[Figure]
    dates: list[Dated]
    lengths: list[Length]
    own_names: list[Span]
    other_names: list[Span]
    groups: list[Group]
    destinations: list[Place]
    vins: list[Span]
    vehicles: list[Vehicle]
    tenures: list[Tenure]
    measured: list[Entry]  # Found by a slot's own cues, and so already placed.


def find_mentions(page: MessageText, form: Form) -> Mentions:
    """The most distinctive shapes go first: the 15 of "iPhone 15" is gone before dates are read."""
    scene = form.scene
    emails = find_emails(page)
    page.take_all(cue("number.minutes").pattern)
    page.take_all(cue("number.anniversary").pattern)
    has_vehicles = form.may_need(*vehicles.SENSES)
    vins = vehicles.find_vins(page, expected=form.asks_first(SlotType.VIN)) if has_vehicles else []
    cars = vehicles.find_vehicles(page, form) if has_vehicles else []
    imeis = find_imeis(page, expected=bool(form.asked(SlotType.IMEI)))
    phones = find_phones(page, scene.market)
    measured = [*take_distances(page, form), *take_scales(page, form), *take_months(page, form)]
    tenures = find_tenures(page, form)
    money = find_money(page, scene.market.currency)
    devices = find_devices(page, form)
    ages = find_ages(page)
    # Asked for a name, "June Park" has no month in it.
    whole_names = find_leading_name(page) if form.asks_first(SlotType.PERSON_NAME) else []
    wants_date = bool(form.asked(*DATE_SENSES)) or scene.asks_for_people
    is_first = any(map(form.asks_first, DATE_SENSES)) and _DAY_IN_FIGURES.fullmatch(page.rest)
    expects_date = bool(is_first) or (wants_date and not form.asked(SlotType.AMOUNT))
    dates, lengths = find_dates(page, scene, expected=expects_date)
    beginnings, dates = take_beginnings(page, form, dates)
    events, dates = take_events(page, form, dates)
    own_names = whole_names or find_own_names(page, expected=bool(form.asked(SlotType.PERSON_NAME)))
    other_names = find_other_names(page, scene)
    # Before places, since Austin Kim and Paris Lee are people.
    if scene.asks_for_people and not measured:  # What is left of other answers is no name.
        other_names += find_bare_names(page)
    elif form.asked(SlotType.PERSON_NAME) and not own_names:
        own_names = [name for name in find_bare_names(page) if not is_anothers(page, name)][:1]
    groups = find_groups(page)
    places = find_places(page, expected=bool(form.asked(SlotType.DESTINATIONS)))
    destinations = destinations_among(page, places, scene.market)
    return Mentions(
        emails,
        imeis,
        phones,
        money,
        devices,
        ages,
        dates,
        with_stops(page, lengths, added_stops(page, form, destinations)),
        own_names,
        other_names,
        groups,
        destinations,
        vins,
        cars,
        sorted(tenures + beginnings, key=lambda tenure: tenure.span),
        measured + events,
    )
