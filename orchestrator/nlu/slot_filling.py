"""Finds what a message mentions, and gives each mention its slot."""

import re
from dataclasses import replace

from orchestrator.nlu import evidence
from orchestrator.nlu.accounting import Account
from orchestrator.nlu.described.reader import read_described, read_unanswered
from orchestrator.nlu.extractors import (
    amendments,
    answers,
    choices,
    companions,
    contact,
    devices,
    money,
    numbers,
    people,
)
from orchestrator.nlu.extractors.amendments import Amendment
from orchestrator.nlu.extractors.auto import drivers, vehicles
from orchestrator.nlu.extractors.companions import Company
from orchestrator.nlu.extractors.party_size import fill_party
from orchestrator.nlu.extractors.places import fill_destinations
from orchestrator.nlu.extractors.schedule import birth_date, fill_dates
from orchestrator.nlu.extractors.stays import unplaced_stay
from orchestrator.nlu.form import Entry, Filled, Form, form_of
from orchestrator.nlu.intents.agreement import agreement_in, is_bare_negative
from orchestrator.nlu.intents.intents import slot_named
from orchestrator.nlu.intents.picks import middle_of, offer_described, settled, take_position
from orchestrator.nlu.mentions import CUED_SENSES, Mentions, find_mentions
from orchestrator.nlu.model import (
    Agreement,
    Ambiguity,
    Evidence,
    Found,
    Objective,
    Offer,
    Parse,
    ParseContext,
    Person,
    Role,
    SlotType,
    Span,
)
from orchestrator.nlu.objectives import objective_of
from orchestrator.nlu.text import MessageText
from orchestrator.nlu.vocabulary import cue

_FULL_STOP = re.compile("[.!] ")


def read_values(page: MessageText, scene: ParseContext, guessed: Objective | None = None) -> Parse:
    scene = _with_named_change(page, scene)
    offers = open_offers(scene)
    options = max(map(len, scene.candidates.values()), default=len(offers))
    position = take_position(page, options, middle_of(offers)) if options else None
    whole = form_of(scene)
    described = read_described(page, whole)
    form = _with_roster(page, whole.without_described())
    renaming = None if described else amendments.renaming(page, companions.everyone(form))
    mentions = find_mentions(page, form)
    offer = None
    if offers:
        offer = position[0] if position else offer_described(page, offers, mentions.money)
        premiums = {shown.premium.amount for shown in offers}
        mentions = replace(mentions, money=[m for m in mentions.money if m.value not in premiums])
    # Words that describe an offer, or that answer the question, do not say what is to be insured.
    is_answer = any(entry.slot in scene.asked[:1] for entry in described)
    is_answer = is_answer or (bool(described) and not cue("objective.insuring").within(page.plain))
    is_free = not (guessed or is_answer or offer is not None)
    stated = objective_of(page, scene, mentions) if is_free else guessed
    whole = form_of(replace(form.scene, asked=scene.asked), stated)
    if stated and stated.code != scene.objective:
        whole, mentions, described = _turned(page, whole, mentions)
    form = whole.without_described()
    party, mentions = _company(page, form, mentions, renaming)
    if is_alone := bool(whole.described) and not _has_company(form):
        party = _only_payers(form, party)
    if party.is_unclear:
        return Parse(who_is_unclear=True)
    entries, agreement = _answers(page, form, mentions, party, described)
    entries = list(settled(scene, entries, position, agreement, Span(0, len(page.plain))))
    account = Account(page, replace(form, slots=whole.slots), mentions, entries)
    weighed = [
        (entry, evidence.for_value(account, entry, is_own=entry in party.entries))
        for entry in entries
        if isinstance(entry, Filled)
    ]
    kept = [(entry, weight) for entry, weight in weighed if weight]
    doubts = [entry for entry in entries if isinstance(entry, Ambiguity)]
    entries = [*(entry for entry, _ in kept), *doubts]
    if any(_is_unclear_whose(form, *each) for each in kept):
        return Parse(who_is_unclear=True)
    ends = {slot.name for slot in form.all(SlotType.PERIOD_END)}
    has_end = any(entry.slot in ends for entry in entries)
    forgotten = devices.replaced_details(form, entries) + vehicles.replaced_details(form, entries)
    source = page.text.source
    return Parse(
        objective=stated.code if stated else None,
        found={e.slot: Found(e.value, source(e.span), sure, e.difference) for e, sure in kept},
        doubts=tuple(replace(doubt, span=source(doubt.span)) for doubt in doubts),
        agreement=agreement,
        offer=None if offer is None or entries or _hesitates(page) else offer,
        people=party.others,
        stay_days=None if has_end else unplaced_stay(page, form, mentions.lengths),
        forgotten=forgotten,
        other_age=None if is_alone else companions.age_of_another(page, form, mentions.ages, party),
        unsettled=account.unsettled(entries) if entries or stated else (),
        unused=tuple(map(source, account.unused())) if entries else (),
        unexplained=account.unexplained(),
        evidence=_evidence(account, party, is_assent=bool(agreement) or offer is not None),
        objective_evidence=evidence.for_objective(account) if stated else Evidence.WEAK,
    )


def _with_named_change(page: MessageText, scene: ParseContext) -> ParseContext:
    """ "Change the return date. It's March 12" asks its own question, and then answers it."""
    request, *rest = _FULL_STOP.split(page.text.plain, maxsplit=1)
    is_bare = not any(map(str.isdigit, request))
    if scene.asked or not (rest and is_bare and cue("plain.change").within(request)):
        return scene
    name = slot_named(request, form_of(scene).slots)
    return replace(scene, asked=(name,)) if name and name in scene.known else scene


def _is_unclear_whose(form: Form, entry: Filled, weight: Evidence) -> bool:
    """With others on the policy, a name or a birth date that is not said to be the speaker's."""
    personal = {slot.name for slot in form.all(SlotType.PERSON_NAME, SlotType.BIRTH_DATE)}
    is_unasked = entry.slot in personal and entry.slot not in form.scene.asked
    return is_unasked and bool(form.scene.people) and weight < Evidence.EXPLICIT


def _evidence(account: Account, party: Company, *, is_assent: bool) -> Evidence:
    if party.others is not None:
        return evidence.for_people(account)
    return evidence.for_assent(account) if is_assent else Evidence.WEAK


def open_offers(scene: ParseContext) -> tuple[Offer, ...]:
    """While another question is pending, "2" and "the second" answer that one."""
    return () if scene.asked or scene.candidates else scene.offers


def _with_roster(page: MessageText, form: Form) -> Form:
    return replace(form, scene=drivers.with_roster(page, form))


def _turned(
    page: MessageText, whole: Form, mentions: Mentions
) -> tuple[Form, Mentions, list[Entry]]:
    """The message turns to a new objective, whose own cues may find more in it."""
    if whole.scene.objective:
        whole = replace(whole, scene=replace(whole.scene, asked=()))
    if not (whole.described or whole.all(*CUED_SENSES)):
        return whole, mentions, []
    page.rest = page.plain
    described = read_described(page, whole)
    whole = _with_roster(page, whole)
    return whole, find_mentions(page, whole.without_described()), described


def _has_company(form: Form) -> bool:
    """Whether a relative who is mentioned may be one more person to insure."""
    scene = form.scene
    return bool(
        scene.asks_for_people or scene.people or form.all(SlotType.PARTY_SIZE, SlotType.PEOPLE)
    )


def _only_payers(form: Form, party: Company) -> Company:
    """A relative who is only spoken of, or who is to be paid a benefit, is not insured."""
    payers = tuple(person for person in party.others or () if person.role is Role.PAYER)
    return Company(payers or None, party.entries if not form.scene.asked else ())


def _company(
    page: MessageText, form: Form, mentions: Mentions, renaming: Amendment | None
) -> tuple[Company, Mentions]:
    """What the message says of people, and the mentions that are left for other slots."""
    scene, dates, names = form.scene, mentions.dates, mentions.other_names
    everyone = companions.everyone(form)
    if amendment := renaming or amendments.redating(page, everyone, dates, names, scene.today):
        births = dates if cue("people.birth").within(page.plain) else []
        if renaming and len(births) == 1:
            amendment = replace(renaming, date_of_birth=birth_date(births[0].when, scene.today))
        page.take([Span(0, len(page.plain))])  # The 86 of "born in 86" is no price.
        party = companions.amended(form, amendment)
        mentions = replace(mentions, own_names=[])
    else:
        births = people.births_of_others(page, scene, dates, names)
        others = people.read_people(page, form, names, births, mentions.groups)
        sizes = () if _names_the_party(page, form) else fill_party(page, form, mentions.groups)
        party = companions.in_step(page, form, Company(others, tuple(sizes)))
    party = drivers.enrolled(page, form, party, mentions.groups, mentions.tenures, names)
    return party, replace(mentions, dates=[dated for dated in dates if dated not in births])


def _answers(
    page: MessageText, form: Form, mentions: Mentions, party: Company, described: list[Entry]
) -> tuple[list[Entry], Agreement | None]:
    """The values, and then what a yes, a no or unknown words can only be taken for."""
    entries = [*described, *_entries(page, form, mentions, party)]
    if form.scene.is_confirming and (settles := agreement_in(page.rest, outright=True)):
        return entries, settles  # Its yes or no is to the proposal, and answers no field.
    agreement = _agreement(page, form, entries, party.others)
    declared = list(answers.fill_declarations(page, form, agreement))
    if agreement is Agreement.NO and any(entry.value for entry in declared):
        agreement = None  # "No damage" refuses nothing.
    entries += declared
    if not entries and agreement is None and party.others is None:
        entries += devices.fill_unknown_model(page, form, mentions.devices)
        entries += vehicles.fill_unknown_name(page, form)
        entries += choices.fill_by_position(page, form)
    if not entries:
        entries += read_unanswered(page, form) or answers.fill_by_agreement(page, form, agreement)
    return entries, agreement


def _entries(page: MessageText, form: Form, mentions: Mentions, party: Company) -> list[Entry]:
    """Amounts come last, since they take whatever numbers are left."""
    sizes = [entry.value for entry in party.entries if isinstance(entry, Filled)]
    size = next((s for s in (*sizes, form.known(SlotType.PARTY_SIZE)) if isinstance(s, int)), 1)
    return [
        *party.entries,
        *contact.fill_contact(page, form, SlotType.PERSON_NAME, mentions.own_names),
        *contact.fill_contact(page, form, SlotType.EMAIL, mentions.emails),
        *contact.fill_contact(page, form, SlotType.PHONE, mentions.phones),
        *devices.fill_imei(page, form, mentions.imeis),
        *devices.fill_devices(page, form, mentions.devices),
        *vehicles.fill_vehicles(page, form, mentions.vehicles, mentions.vins),
        *mentions.measured,
        *fill_destinations(page, form, mentions.destinations),
        *fill_dates(page, form, mentions.dates, mentions.lengths),
        *(() if mentions.dates else answers.fill_at_once(page, form)),
        *choices.fill_choices(page, form, device_found=bool(mentions.devices)),
        *numbers.fill_ages(page, form, mentions.ages),
        *money.fill_amounts(page, form, mentions.money, size),
    ]


def _names_the_party(page: MessageText, form: Form) -> bool:
    """Asked who is insured, "my wife" says who the second traveller is and adds no third."""
    return form.scene.asks_for_people and not cue("party.recount").within(page.plain)


def _agreement(
    page: MessageText, form: Form, entries: list[Entry], others: tuple[Person, ...] | None
) -> Agreement | None:
    """A yes that comes with a correction or a question agrees to nothing yet."""
    scene = form.scene
    unasked = any(entry.slot not in scene.asked for entry in entries) or (
        others is not None and not scene.asks_for_people
    )
    answered = page.rest if entries and not unasked else page.plain
    agreement = agreement_in(answered, outright=bool(entries) or form.describing)
    # Not for a declaration, where a no ends the sale and "안 아파요" is good news.
    if not (agreement or entries or form.asked(SlotType.DECLARATION)) and is_bare_negative(
        page.plain
    ):
        return Agreement.NO
    if agreement is Agreement.UNMISTAKABLE_YES and page.plain != page.text.plain:
        return Agreement.YES
    return None if unasked and scene.known and agreement is not Agreement.NO else agreement


def _hesitates(page: MessageText) -> bool:
    return bool(
        cue("agreement.unsure").within(page.plain) or cue("pick.refused").within(page.plain)
    )
