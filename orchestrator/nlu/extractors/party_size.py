"""How many travel: a number said outright, or the companions counted up."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from orchestrator.nlu.extractors.context import corrects, is_denied, is_marked
from orchestrator.nlu.extractors.numbers import Figure, bare_numbers, find_numbers
from orchestrator.nlu.form import Entry, Filled, Form
from orchestrator.nlu.lexicon import Lexicon
from orchestrator.nlu.model import Ambiguity, SlotType, Span, Trouble
from orchestrator.nlu.text import REACH, MessageText, covering, span_of
from orchestrator.nlu.vocabulary import cue, table

_LARGEST_PARTY = 99
_LARGEST_BESIDE_A_PRICE = 20
_COUNT_BEFORE = re.compile(r"(?<![\d.,])(\d\d?)((?: [a-z]{2,10}){0,2} ?)$")
_LOWER_BOUND = re.compile(r"(?<!\d)(\d\d?) ?(?:or|to|[-~]) ?$")
# How many a word stands for when no number comes with it. Other kinds do not say.
_UNCOUNTED = {"one": 1, "couple": 1, "two": 2, "adults": 1}
# Counted, these are the whole party and not the speaker's companions.
_TOTALS = {"people", "household", "couple", "couples"}


@dataclass(frozen=True, slots=True)
class Group:
    """Some people: "my wife", "two kids", "3 adults", "4 people"."""

    span: Span
    kind: str  # A key of the `people` table.
    size: int | None  # None for "my friends".
    counted: bool  # The size was said.

    @property
    def is_companions(self) -> bool:
        return self.kind not in {*_TOTALS, "adults"}


@cache
def _lexicon() -> Lexicon[str]:
    return Lexicon(table("words", "people"))


def find_groups(page: MessageText) -> list[Group]:
    groups = []
    used = 0
    met: set[str] = set()
    for word, kind in _lexicon().find(page.rest):
        if word.start < used:  # The 명 of "아이 2명".
            continue
        size, span = _count_of(page, word, used)
        used = span.end
        if any(is_marked(page, span, f"party.{n}") for n in ("possessive", "visited", "among")):
            continue
        # "With my mom. Mom is 72" speaks of one person twice.
        name = page.plain[word.start : word.end]
        again = size is None and name in met and not is_marked(page, span, "party.another")
        met.add(name)
        if again or cue("party.none_after").opens(page.after(span)):
            continue
        if size and size > 1 and cue("party.unique").is_all(name):
            groups.append(Group(span, "people", size, counted=True))
        elif size is not None:
            groups.append(Group(span, kind, size * (2 if kind == "couples" else 1), counted=True))
        elif kind not in {"people", "adults"} or (
            kind == "adults" and cue("party.one_before").closes(page.before(span))
        ):
            groups.append(Group(span, kind, _UNCOUNTED.get(kind), counted=False))
    page.take(group.span for group in groups if group.counted)
    return groups


def _count_of(page: MessageText, word: Span, floor: int) -> tuple[int | None, Span]:
    """The number that goes with a word, on either side of it, and the span of both."""
    before = _COUNT_BEFORE.search(page.rest, max(floor, word.start - REACH), word.start)
    if before and cue("party.adjectives").is_all(before[2]):
        return int(before[1]), Span(before.start(), word.end)
    if after := cue("party.counted_after").pattern.match(page.rest, word.end):
        return int("".join(filter(str.isdigit, after[0]))), Span(word.start, after.end())
    return None, word


def fill_party(page: MessageText, form: Form, groups: list[Group]) -> Iterator[Entry]:
    slot = form.slot(SlotType.PARTY_SIZE)
    if slot is None:
        return
    fact = form.known(SlotType.PARTY_SIZE)
    known = fact if isinstance(fact, int) else 1
    # At a price for one, a number by itself can only be a count.
    is_recount = slot.name in form.scene.assumed and page.rest.strip(" .!").isdigit()
    asked = slot.name in form.scene.asked or (is_recount and not form.scene.asked)
    groups = sorted([*groups, *_unnamed_adults(page, groups)], key=_place)
    whole = len(groups) == 1 and is_marked(page, groups[0].span, "party.whole")
    totals = [g for g in groups if g.counted and (whole or g.kind in _TOTALS)]
    totals += _numbered_parties(page, form, asked and not groups and not totals)
    totals = [total for total in totals if not is_denied(page, total.span)]
    if len(totals) > 1 and cue("party.of_which").opens(page.after(totals[0].span)):
        totals, groups = totals[:1], []
    others = [group for group in groups if group not in totals and group.kind != "people"]
    stated = [total for total in totals if not _changes(page, total) and not _besides(page, total)]
    alone = cue("party.alone").within(page.plain)
    if (
        stated
        and alone
        and cue("date.contrast").within(page.plain[stated[-1].span.end : alone.start()])
    ):
        yield Filled(slot.name, 1, span_of(alone))  # "8 of us are going, but this is just for me."
    elif stated and not (len(stated) == 1 and _is_part(page, stated[0], others)):
        extra = _on_top_of(page, stated[-1], others)
        sizes = tuple(dict.fromkeys((total.size or 0) + extra for total in stated))
        span = covering(total.span for total in stated)
        if other := _LOWER_BOUND.search(page.before(span)):
            sizes = (int(other[1]), *sizes)
        if len(sizes) == 1 or corrects(page, stated[-1].span):
            yield Filled(slot.name, sizes[-1], span)
        else:
            yield Ambiguity(slot.name, Trouble.AMBIGUOUS, span, sizes)
    elif entry := _counted_up(page, slot.name, sorted(others + totals, key=_place), known, asked):
        yield entry
    elif alone:
        if not is_denied(page, span_of(alone)):
            yield Filled(slot.name, 1, span_of(alone))
    elif nobody := cue("party.nobody").within(page.plain) if asked else None:
        yield Filled(slot.name, 1, span_of(nobody))
    elif pair := cue("party.pair").within(page.plain):
        yield Filled(slot.name, 2, span_of(pair))


def _place(group: Group) -> Span:
    return group.span


def _unnamed_adults(page: MessageText, groups: list[Group]) -> Iterator[Group]:
    """The first two of "2 + 1 kid" and of "both of us and the baby"."""
    if groups and groups[0].is_companions:
        start = groups[0].span.start
        if lead := cue("party.adults_before").closes(before := page.before(groups[0].span)):
            span = Span(start - len(before) + lead.start(), start)
            digits = re.search(r"\d\d?", lead[0])
            page.take([span])
            yield Group(span, "adults", int(digits[0]) if digits else 2, counted=True)


def _numbered_parties(page: MessageText, form: Form, asked: bool) -> list[Group]:
    """Numbers with no noun: "party of 4", "we are 3", or just "3" when it was asked for."""
    numbers: list[Figure] = [
        figure
        for figure in bare_numbers(page)
        if asked or is_marked(page, figure.span, "party.count")
    ]
    numbers += [f for f in find_numbers(page) if cue("party.of_us").opens(page.after(f.span))]
    largest = _LARGEST_BESIDE_A_PRICE if form.asked(SlotType.AMOUNT) else _LARGEST_PARTY
    groups = [
        Group(figure.span, "people", figure.whole, True)
        for figure in dict.fromkeys(numbers)
        if figure.whole is not None and figure.whole <= largest
    ]
    page.take(group.span for group in groups)
    return groups


def _changes(page: MessageText, group: Group) -> int:
    """1 if these people join the party, -1 if they leave it."""
    if is_marked(page, group.span, "repair.removed") or is_marked(page, group.span, "party.absent"):
        return -1
    words = page.plain[group.span.start : group.span.end]
    if cue("party.fewer").within(words):
        return -1
    return int(
        is_marked(page, group.span, "party.joining") or bool(cue("party.more").within(words))
    )


def _besides(page: MessageText, group: Group) -> bool:
    """Whether the speaker is left out of the count: "with 3 people", "저 외 2명"."""
    return is_marked(page, group.span, "party.besides")


def _on_top_of(page: MessageText, total: Group, others: list[Group]) -> int:
    """The one more of "a family of 4 plus grandma"."""
    if not cue("party.plus").opens(page.after(total.span)):
        return 0
    return sum(group.size or 0 for group in others if group.span > total.span)


def _is_part(page: MessageText, total: Group, others: list[Group]) -> bool:
    """In "my wife and 2 people from work" the number is not the whole party."""
    return bool(others) and bool(cue("party.and").closes(page.before(total.span)))


def _counted_up(
    page: MessageText, slot: str, groups: list[Group], known: int, asked: bool
) -> Entry | None:
    if not groups:
        return None
    span = covering(group.span for group in groups)
    changes = [_changes(page, group) for group in groups]
    around = f"{page.before(span)} {page.plain[span.start : span.end]} {page.after(span)}"
    with_speaker = cue("party.with_speaker").within(around)
    # "My wife and son are coming too": a verb at either end serves the whole list.
    if any(changes) and not (with_speaker and min(changes) < 0 and 0 in changes):
        spread = changes[0] or changes[-1]
        changes = [change or spread for change in changes]
    else:
        groups = [g for g, change in zip(groups, changes, strict=True) if change >= 0]
        changes = []
    by_age = any(group.kind == "adults" for group in groups)
    if not (changes or with_speaker or by_age or asked or cue("party.company").within(around)):
        return None
    if changes and max(changes) < 0 and cue("party.alone").within(page.plain):
        return None
    # "My kids, a son and a daughter": the vague word is explained by those after it.
    sizes = [group.size for group in groups]
    if sizes[0] is None and len(sizes) > 2 and not changes:
        sizes = sizes[1:]
    if None in sizes:
        return Ambiguity(slot, Trouble.AMBIGUOUS, span)
    if changes:
        size = known + sum(c * (g.size or 0) for c, g in zip(changes, groups, strict=True))
        return Filled(slot, size, span) if size > 0 else None
    # The speaker is one of the "2 adults", and not one of "my 2 sisters".
    speaker = not by_age or any(_besides(page, group) for group in groups if group.kind == "adults")
    size = sum(size or 0 for size in sizes) + speaker
    # Of a party of four, "my wife and I would like to know" does not send two home.
    in_passing = size < known and not (asked or by_age or corrects(page, span))
    only = is_marked(page, span, "party.only")
    return None if in_passing and not only else Filled(slot, size, span)
