"""What the customer wants to insure."""

from itertools import pairwise

from orchestrator.nlu.described.message import Message
from orchestrator.nlu.described.objectives import choices_of
from orchestrator.nlu.described.places import address_span
from orchestrator.nlu.extractors.context import corrects, is_denied, is_marked
from orchestrator.nlu.mentions import Mentions
from orchestrator.nlu.model import Objective, ParseContext, SlotType, Span
from orchestrator.nlu.text import MessageText, fold, span_of
from orchestrator.nlu.vocabulary import cue, literal_cue


def objective_of(page: MessageText, scene: ParseContext, mentions: Mentions) -> Objective | None:
    """The objective that this message states or implies, which may be the one already chosen."""
    chosen = next((o for o in scene.objectives if o.code == scene.objective), None)
    ranked = []
    for objective in scene.objectives:
        cued, implied = _cued(page, objective), _implied(page, scene, objective, mentions)
        evidence = cued + implied
        wished = any(is_marked(page, span, "objective.wish") for span in evidence)
        leaves = chosen is not None and objective is not chosen
        if not evidence or (
            chosen and leaves and not _switches(page, chosen, objective, mentions, evidence, wished)
        ):
            continue
        # An objective that only its cues can name is the more specific: a warranty for a phone.
        specific = bool(cued) and not objective.implied_by
        central = not all(is_marked(page, span, "objective.passing") for span in evidence)
        details = _details(page, objective, mentions)
        rank = specific, wished, leaves, details, central, bool(cued) + bool(implied)
        ranked.append((rank, objective))
    ranked.sort(key=lambda entry: entry[0], reverse=True)
    tied = len(ranked) > 1 and ranked[0][0] == ranked[1][0]
    return ranked[0][1] if ranked and not tied else None


def names_two_things(text: str, scene: ParseContext) -> bool:
    """Whether it wants two things insured, as in "my phone and my laptop"."""
    plain = fold(text)
    things = [objective.cues for objective in scene.objectives if objective.implied_by]
    kinds = (s for o in scene.objectives for s in o.slots if s.sense is SlotType.DEVICE_CATEGORY)
    things += dict.fromkeys(cues for slot in kinds for cues in slot.choices.values())
    named = sorted(
        (span_of(match), index)
        for index, cues in enumerate(things)
        for match in literal_cue(cues).pattern.finditer(plain)
    )
    return any(
        one != other and cue("objective.and").is_all(plain[first.end : second.start])
        for (first, one), (second, other) in pairwise(named)
    )


def _cued(page: MessageText, objective: Objective) -> list[Span]:
    spans = map(span_of, literal_cue(objective.cues).pattern.finditer(page.plain))
    return [
        span
        for span in spans
        if not is_denied(page, span)
        and not cue("device.not_after").opens(page.after(span))
        and not cue("objective.contact_after").opens(page.after(span))
    ]


def _implied(
    page: MessageText, scene: ParseContext, objective: Objective, mentions: Mentions
) -> list[Span]:
    senses = {slot.sense for slot in objective.slots if slot.name in objective.implied_by}
    spans = [span for span in _mentioned(senses, mentions) if not is_denied(page, span)]
    longer = _longer_names(page, scene) if spans else []
    return [span for span in spans if not any(_is_part(span, name) for name in longer)]


def _is_part(span: Span, whole: Span) -> bool:
    return span != whole and whole.start <= span.start and span.end <= whole.end


def _longer_names(page: MessageText, scene: ParseContext) -> list[Span]:
    """Those that a place can be a part of: "Maine Coon" and "5 Elm St, Dallas" are no trips."""
    others = (each for each in scene.objectives if not each.implied_by)
    choices = literal_cue(tuple(word for each in others for word in choices_of(each.slots)))
    address = address_span(Message(page, scene), is_asked=False)
    return [*map(span_of, choices.pattern.finditer(page.plain)), *filter(None, [address])]


def _mentioned(senses: set[SlotType], mentions: Mentions) -> list[Span]:
    spans = []
    if SlotType.DESTINATIONS in senses:
        spans += [place.span for place in mentions.destinations]
    if senses & {SlotType.DEVICE_CATEGORY, SlotType.DEVICE_MODEL}:
        spans += [device.span for device in mentions.devices if device.category]
    if senses & {SlotType.VEHICLE_MAKE, SlotType.VEHICLE_MODEL, SlotType.VIN}:
        spans += [vehicle.span for vehicle in mentions.vehicles if vehicle.make] + mentions.vins
    return spans


def _details(page: MessageText, objective: Objective, mentions: Mentions) -> int:
    """Settles "bought an iPhone 15 in Tokyo" and "Tokyo March 3-10, taking my phone"."""
    senses = {slot.sense for slot in objective.slots}
    periods = any(dated.until for dated in mentions.dates) or bool(mentions.lengths)
    heading = any(place.headed_for for place in mentions.destinations)
    bought = cue("objective.bought").within(page.plain) is not None
    return (
        (SlotType.PAST_DAY in senses and bought)
        + (SlotType.PERIOD_END in senses and periods)
        + (SlotType.DESTINATIONS in senses and heading)
        + (SlotType.DEVICE_MODEL in senses and any(device.named for device in mentions.devices))
        + (SlotType.MODEL_YEAR in senses and any(vehicle.year for vehicle in mentions.vehicles))
    )


def _switches(
    page: MessageText,
    chosen: Objective,
    other: Objective,
    mentions: Mentions,
    evidence: list[Span],
    wished: bool,
) -> bool:
    """A passing mention is not enough to leave the objective that was chosen."""
    if any(is_marked(page, span, "repair.added") for span in evidence):
        return False
    if _mentioned({slot.sense for slot in chosen.slots}, mentions) and other.implied_by:
        # The words fit the present objective too, so only turning that down changes it.
        spans = map(span_of, literal_cue(chosen.cues).pattern.finditer(page.plain))
        return any(is_denied(page, span) for span in spans)
    alone = any(page.is_all(span) for span in evidence) and not other.implied_by
    passing = any(is_marked(page, span, "objective.passing") for span in evidence)
    return wished or alone or (not passing and any(corrects(page, span) for span in evidence))
