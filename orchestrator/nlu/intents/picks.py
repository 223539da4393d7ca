"""Choosing among things just shown: offers, or the candidates of a doubt."""

from collections.abc import Iterator, Sequence

from orchestrator.nlu.extractors.context import is_denied
from orchestrator.nlu.extractors.numbers import Figure, find_numbers
from orchestrator.nlu.form import Entry, Filled
from orchestrator.nlu.intents.intents import gist_of
from orchestrator.nlu.model import Agreement, Ambiguity, Offer, ParseContext, Span, Trouble
from orchestrator.nlu.text import MessageText, fold, span_of, words_of
from orchestrator.nlu.vocabulary import cue, literal_cue
from servicekit.types.facts import Fact
from servicekit.types.money import Money


def take_position(page: MessageText, count: int, middle: int = 1) -> tuple[int, Span] | None:
    """Takes "the second one" or "2번" before anything else, or they would pass for dates."""
    picks = [
        (int(digits) - 1 if (digits := "".join(filter(str.isdigit, match[0]))) else 0, match)
        for match in cue("pick.position").pattern.finditer(page.rest)
    ]
    picks += [(count - 1, match) for match in cue("pick.last").pattern.finditer(page.rest)]
    if count == 3:
        picks += [(middle, match) for match in cue("pick.middle").pattern.finditer(page.rest)]
    spans = {index: span_of(match) for index, match in picks if 0 <= index < count}
    page.take(spans.values())
    wanted = [(index, span) for index, span in spans.items() if not is_denied(page, span)]
    return wanted[0] if len(wanted) == 1 else None


def middle_of(offers: Sequence[Offer]) -> int:
    """By price, which is not always the order in which they are shown."""
    ranked = sorted(range(len(offers)), key=lambda index: offers[index].premium.amount)
    return ranked[len(ranked) // 2] if ranked else 1


def offer_described(page: MessageText, offers: Sequence[Offer], money: list[Figure]) -> int | None:
    """By its price, by being the cheaper or the dearer, or by a word that only its name has."""
    alone = len(cue("pick.padding").removed_from(gist_of(page.plain)).split()) == 1
    if cue("pick.own").within(page.plain):
        return next((index for index, offer in enumerate(offers) if offer.is_as_chosen), None)
    if len(offers) == 1 and _is_only_the_name(page, offers[0]):
        return 0
    if not ((alone and "?" not in page.plain) or cue("pick.choosing").within(page.plain)):
        return None  # "That's cheap" and "my phone is new" choose nothing.
    premiums = [offer.premium.amount for offer in offers]
    said = {figure.value for figure in money + find_numbers(page)}
    picks = {index for index, premium in enumerate(premiums) if premium in said}
    for name, extreme in ("pick.cheapest", min), ("pick.dearest", max):
        match = cue(name).within(page.plain)
        if match and not is_denied(page, span_of(match)):
            picks |= {i for i, premium in enumerate(premiums) if premium == extreme(premiums)}
    names = [{w[0] for name in offer.names for w in words_of(fold(name))} for offer in offers]
    for index, words in enumerate(names if len(offers) > 1 else ()):
        own = words.difference(*names[:index], *names[index + 1 :])
        own = {word for word in own if len(word.encode()) > len("the")}
        matches = literal_cue(tuple(sorted(own))).pattern.finditer(page.plain)
        spans = (span_of(m) for m in matches if not page.plain[: m.start()][-1:].isalpha())
        if any(not is_denied(page, span) for span in spans):
            picks.add(index)
    if len(offers) == 1 and cue("pick.this").within(page.plain):
        picks.add(0)
    return picks.pop() if len(picks) == 1 else None


def _is_only_the_name(page: MessageText, offer: Offer) -> bool:
    said = gist_of(page.plain).removeprefix("the ")
    return "?" not in page.plain and any(said == fold(name) for name in offer.names)


def settled(
    scene: ParseContext,
    entries: list[Entry],
    position: tuple[int, Span] | None,
    agreement: Agreement | None,
    whole: Span,
) -> Iterator[Entry]:
    """The entries, with the answer to "did you mean...?" worked in."""
    pending = {name: options for name, options in scene.candidates.items() if options}
    for entry in entries:
        options = pending.pop(entry.slot, ())
        yield _completed(entry, options) if options else entry
    for name, options in list(pending.items())[:1]:
        agreed = len(options) == 1 and agreement in {Agreement.YES, Agreement.UNMISTAKABLE_YES}
        index, span = position or (0, whole)
        if (position or agreed) and index < len(options):
            option = options[index]
            if isinstance(option, Money) and option.currency != scene.market.currency:
                yield Ambiguity(name, Trouble.OTHER_CURRENCY, span, (option,))
            else:
                yield Filled(name, option, span)


def _completed(entry: Entry, options: tuple[Fact, ...]) -> Entry:
    """One country picks the offered list that holds it, with the others on that list."""
    if isinstance(entry, Filled) and isinstance(said := entry.value, list):
        fitting = [o for o in options if isinstance(o, list) and all(item in o for item in said)]
        if len(fitting) == 1:
            return entry._replace(value=fitting[0])
    return entry
