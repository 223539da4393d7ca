"""Reads one message: sets its questions aside, finds what it mentions, and fills the form."""

from dataclasses import replace

from orchestrator.reading.dialogue.agreement import agreement_in
from orchestrator.reading.dialogue.intents import (
    Sentence,
    gist_of,
    intent_of,
    is_idle_question,
    locale_in,
    sentences_of,
    slot_named,
    strongest,
)
from orchestrator.reading.dialogue.picks import offer_described, settled, take_position
from orchestrator.reading.dialogue.topic import is_off_topic, speaks_of_insurance
from orchestrator.reading.form import Entry, Filled, Form
from orchestrator.reading.language import in_figures
from orchestrator.reading.mentions import Mentions, find_mentions
from orchestrator.reading.model import (
    MAX_TEXT_LENGTH,
    Agreement,
    Doubt,
    Found,
    Intent,
    Objective,
    Offer,
    Person,
    Reading,
    Scene,
    Sense,
    Span,
)
from orchestrator.reading.objectives import objective_of
from orchestrator.reading.text import Page
from orchestrator.reading.values import answers, contact, devices, money, numbers, people
from orchestrator.reading.values.party import fill_party
from orchestrator.reading.values.places import fill_destinations
from orchestrator.reading.values.schedule import DATE_SENSES, fill_dates
from orchestrator.reading.values.stays import unplaced_stay
from orchestrator.reading.vocabulary import cue


def read(text: str, scene: Scene) -> Reading:
    """Everything that a message says. Raises ValueError if it is over MAX_TEXT_LENGTH."""
    page = page_of(text)
    if not page.plain:
        return Reading()
    form = _form(scene, None)
    sentences = sentences_of(page)
    intents = [intent_of(sentence) for sentence in sentences]
    page.set_aside(
        sentence.span
        for sentence, intent in zip(sentences, intents, strict=True)
        if intent or _is_chatter(sentence, form)
    )
    reading = _read_values(page, scene)
    intent = strongest(intents) or _remaining_intent(page, sentences, scene, reading)
    if intent is Intent.LANGUAGE:
        return replace(reading, intent=intent, locale=locale_in(page.text))
    if intent in {Intent.WHY, Intent.CHANGE}:
        reading = replace(reading, about=slot_named(page.text.plain, form.slots))
    if intent and reading.agreement is not Agreement.NO:
        reading = replace(reading, agreement=None)  # "Yes. Can I cancel later?" is not settled.
    return replace(reading, intent=intent)


def is_about_insurance(text: str, scene: Scene) -> bool:
    """False if the message has nothing to do with insurance, or with what is insured."""
    page = page_of(text)
    if speaks_of_insurance(page.plain):
        return True
    reading = read(text, scene)
    if reading.intent is Intent.COVER_QUESTION:
        return True
    return bool(reading.objective) and (
        len({found.span for found in reading.found.values()}) > 1
        or cue("topic.undertaking").within(page.plain) is not None
    )


def page_of(text: str) -> Page:
    if len(text) > MAX_TEXT_LENGTH:
        raise ValueError(
            f"The text has {len(text):,} characters; at most {MAX_TEXT_LENGTH:,} can be read."
        )
    return Page(in_figures(text))


def _form(scene: Scene, stated: Objective | None) -> Form:
    chosen = stated or next((o for o in scene.objectives if o.code == scene.objective), None)
    return Form(scene, (*(chosen.slots if chosen else ()), *scene.slots), stated is not None)


def _is_chatter(sentence: Sentence, form: Form) -> bool:
    """Talk whose dates and places are not answers: "what's the weather in Tokyo tomorrow?"."""
    if form.asked(Sense.TEXT):
        return False
    if _is_small_talk(sentence.gist):
        return True
    factual = not sentence.asks and any(c.isdigit() or c == "@" for c in sentence.words)
    if cue("topic.elsewhere").within(sentence.gist) and not factual:
        planning = cue("topic.undertaking").within(sentence.gist)
        return not (planning or speaks_of_insurance(sentence.gist))
    proposes = form.asked(*DATE_SENSES) and cue("question.scheduling").within(sentence.gist)
    return is_idle_question(sentence) and not proposes


def _is_small_talk(gist: str) -> bool:
    return cue("intent.small_talk").is_all(gist) or cue("topic.deferral").within(gist) is not None


def _read_values(page: Page, scene: Scene) -> Reading:
    options = max(map(len, scene.candidates.values()), default=len(_offers(scene)))
    position = take_position(page, options) if options else None
    mentions = find_mentions(page, _form(scene, None))
    offer = None
    if offers := _offers(scene):
        offer = position[0] if position else offer_described(page, offers, mentions.money)
        premiums = {shown.premium.amount for shown in offers}
        mentions = replace(mentions, money=[m for m in mentions.money if m.value not in premiums])
    # Words that describe an offer do not describe what is insured.
    stated = objective_of(page, scene, mentions) if offer is None else None
    form = _form(scene, stated)
    if stated and scene.objective and stated.code != scene.objective:
        form = replace(form, scene=replace(scene, asked=()))
    births = people.births_of_others(page, scene, mentions.dates, mentions.other_names)
    mentions = replace(mentions, dates=[dated for dated in mentions.dates if dated not in births])
    others = people.read_people(page, form, mentions.other_names, births)
    entries = _entries(page, form, mentions)

    agreement = _agreement(page, form, entries, others)
    declared = list(answers.fill_declarations(page, form, agreement))
    if agreement is Agreement.NO and any(entry.value for entry in declared):
        agreement = None  # "No damage" refuses nothing.
    entries += declared
    if not entries and agreement is None and others is None:
        entries += devices.fill_unknown_model(page, form, mentions.devices)
    entries += answers.fill_text(page, form)
    entries = list(settled(scene, entries, position, agreement, Span(0, len(page.plain))))
    if offer is not None and (entries or _hesitates(page)):
        offer = None
    ends = {slot.name for slot in form.all(Sense.PERIOD_END)}
    has_end = any(entry.slot in ends for entry in entries)
    source = page.text.source
    return Reading(
        objective=stated.code if stated else None,
        found={e.slot: Found(e.value, source(e.span)) for e in entries if isinstance(e, Filled)},
        doubts=tuple(replace(e, span=source(e.span)) for e in entries if isinstance(e, Doubt)),
        agreement=agreement,
        offer=offer,
        people=others,
        stay_days=None if has_end else unplaced_stay(page, form, mentions.lengths),
    )


def _offers(scene: Scene) -> tuple[Offer, ...]:
    """While another question is pending, "2" and "the second" answer that one."""
    return () if scene.asked or scene.candidates else scene.offers


def _entries(page: Page, form: Form, mentions: Mentions) -> list[Entry]:
    """Party size comes before amounts, which take whatever numbers are left."""
    entries = [
        *contact.fill_contact(page, form, Sense.PERSON_NAME, mentions.own_names),
        *contact.fill_contact(page, form, Sense.EMAIL, mentions.emails),
        *contact.fill_contact(page, form, Sense.PHONE, mentions.phones),
        *devices.fill_imei(page, form, mentions.imeis),
        *devices.fill_devices(page, form, mentions.devices),
        *fill_destinations(page, form, mentions.destinations),
        *fill_dates(page, form, mentions.dates, mentions.lengths),
        *answers.fill_choices(page, form, device_found=bool(mentions.devices)),
    ]
    party = [] if _names_the_party(page, form) else list(fill_party(page, form, mentions.groups))
    sizes = [entry.value for entry in party if isinstance(entry, Filled)]
    size = next((s for s in (*sizes, form.known(Sense.PARTY_SIZE)) if isinstance(s, int)), 1)
    return [
        *entries,
        *party,
        *numbers.fill_ages(page, form, mentions.ages),
        *money.fill_amounts(page, form, mentions.money, size),
        *numbers.fill_numbers(page, form),
    ]


def _names_the_party(page: Page, form: Form) -> bool:
    """Asked who is insured, "my wife" says who the second traveller is and adds no third."""
    return form.scene.asks_for_people and not cue("party.recount").within(page.plain)


def _agreement(
    page: Page, form: Form, entries: list[Entry], others: tuple[Person, ...] | None
) -> Agreement | None:
    """A yes that comes with a correction or a question agrees to nothing yet."""
    scene = form.scene
    unasked = any(entry.slot not in scene.asked for entry in entries) or (
        others is not None and not scene.asks_for_people
    )
    answered = page.rest if entries and not unasked else page.plain
    agreement = agreement_in(answered, outright=bool(entries) or form.describing)
    if agreement is Agreement.UNMISTAKABLE_YES and page.plain != page.text.plain:
        return Agreement.YES
    return None if unasked and scene.known and agreement is not Agreement.NO else agreement


def _hesitates(page: Page) -> bool:
    return bool(
        cue("agreement.unsure").within(page.plain) or cue("pick.refused").within(page.plain)
    )


def _remaining_intent(
    page: Page, sentences: list[Sentence], scene: Scene, reading: Reading
) -> Intent | None:
    """What a message does when it gives no command and no value."""
    if reading.found or reading.doubts or reading.offer is not None or reading.people is not None:
        return None
    if reading.objective not in {None, scene.objective}:
        return None
    plain = page.text.plain
    gist = gist_of(plain)
    # A date or a place that found no slot still shows that the customer was trying to answer.
    off_topic = page.rest == page.plain and is_off_topic(plain)
    changes = cue("intent.change").within(gist) and not cue("intent.refused").within(gist)
    if changes and (not off_topic or slot_named(plain, _form(scene, None).slots)):
        return Intent.CHANGE
    if scene.known and page.rest != page.plain and cue("repair.correction").opens(plain):
        return Intent.CHANGE  # "Actually March 5" does not say of what.
    if cue("intent.decline").within(gist) and (_offers(scene) or not reading.agreement):
        return Intent.DECLINE
    if _offers(scene) and cue("pick.none").within(plain):
        return Intent.DECLINE
    if reading.agreement or reading.objective:
        return None
    if _is_small_talk(gist) or (not gist and cue("intent.greeting").within(plain)):
        return Intent.SMALL_TALK
    if off_topic:
        return Intent.OFF_TOPIC
    asks = any(sentence.asks for sentence in sentences)
    wants = cue("question.purchase").within(gist)
    return Intent.COVER_QUESTION if asks and speaks_of_insurance(plain) and not wants else None
