"""One of a field's choices: by its words, its place in the list, or a yes or a no."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from rapidfuzz.distance import OSA

from orchestrator.nlu.described.breeds import breeds_in
from orchestrator.nlu.described.description import WHOLE, Description
from orchestrator.nlu.described.flags import answer_to, is_turned_down
from orchestrator.nlu.described.gauges import gauge_of
from orchestrator.nlu.described.message import Mention, Message, Statement
from orchestrator.nlu.described.units import is_unit
from orchestrator.nlu.described.words import Phrases, content_words, keys_of, related
from orchestrator.nlu.extractors.context import is_denied, is_marked
from orchestrator.nlu.language import in_figures
from orchestrator.nlu.model import Span
from orchestrator.nlu.text import covering, overlap, span_of
from orchestrator.nlu.vocabulary import cue
from servicekit.types.conditions import holds
from servicekit.types.facts import Fact

_SHORTEST_CODE_AS_A_WORD = 4  # A shorter code, such as IN or OR, counts only in capitals.
_LONGEST_OTHER = 3  # Words.
_SHORTEST_MENDED = 5  # Letters.
_Hits = list[tuple[Span, str]]  # Where a choice's words are, and which of them each is.


@dataclass(frozen=True, eq=False)
class Options:
    field: Description

    @cached_property
    def wordings(self) -> dict[str, list[str]]:
        """Of each choice, what is more than a figure or a bare yes or no."""
        return {
            value: [
                each
                for wording in (*words, *_as_words(value))
                for each in _alternatives(wording)
                if _is_wording(each)
            ]
            for value, words in self.field.slot.choices.items()
        }

    @cached_property
    def phrases(self) -> Phrases[tuple[str, str]]:
        """Each means a choice, and the one word of it that it is, unless it is the WHOLE."""
        entries = []
        for value, wordings in self.wordings.items():
            entries += [(each, (value, WHOLE)) for words in wordings for each in related(words)]
            parts = (word for words in wordings for word in _parts(words))
            entries += [(each, (value, word)) for word in parts for each in related(word)]
        return Phrases(entries)

    @cached_property
    def negative(self) -> list[str]:
        """The choices that are a no: "None", "Non-smoker"."""
        return [
            value
            for value, words in self.field.slot.choices.items()
            if any(cue("option.negative").within(_plain(each)) for each in (*words, value))
        ]

    @cached_property
    def owners(self) -> Counter[tuple[str, ...]]:
        """How many choices have each word."""
        parts = (
            {keys_of(w) for each in words for w in _parts(each)} for words in self.wordings.values()
        )
        return Counter(keys for each in parts for keys in each)

    def with_cue(self, name: str) -> list[str]:
        choices = self.field.slot.choices.items()
        return [v for v, words in choices if any(cue(name).within(_plain(w)) for w in (v, *words))]


@lru_cache(maxsize=2048)
def options_of(field: Description) -> Options:
    return Options(field)


def _plain(words: str) -> str:
    return in_figures(words.replace("_", " ")).plain


def _as_words(value: str) -> list[str]:
    return [value.replace("_", " ")] if len(value) >= _SHORTEST_CODE_AS_A_WORD else []


def _alternatives(wording: str) -> list[str]:
    """ "Wind or hail" is either."""
    pieces = cue("option.or").pattern.split(wording.lower())
    return [wording, *(pieces if not any(map(str.isdigit, wording)) else ())]


def _parts(words: str) -> list[str]:
    return [word for word in content_words(words) if not is_unit(word)]


def _is_wording(words: str) -> bool:
    plain = _plain(words)
    is_figure = any(map(str.isdigit, plain)) and not _parts(words) and "/" not in plain
    return not (is_figure or cue("option.bare").is_all(plain))


def find_options(message: Message, field: Description, *, is_open: bool) -> list[Mention]:
    """The choices that a message affirms. If `is_open`, a part of a label can be enough."""
    return [
        each for each in _mentioned(message, field, is_open) if not _is_out(message, each, field)
    ]


def by_breed(message: Message, field: Description, found: list[Mention]) -> list[Mention]:
    """A "lab mix" is one animal, and a breed that is not listed is the choice "other"."""
    if not (field.slot.choices and field.is_a_breed):
        return found
    options = options_of(field)
    mixed, other = options.with_cue("option.mixed"), options.with_cue("option.other")
    for breed in breeds_in(message):
        if is_denied(message.page, breed.span):
            message.taken.append(breed.span)
            continue
        message.explained.append(breed.span)
        within = [each for each in found if overlap(each.span, breed.span)]
        found = [each for each in found if each not in within]
        if values := (mixed or other) if breed.is_mixed else [] if within else other:
            is_sure = breed.is_sure or not within  # Unlisted, it is the same choice either way.
            found += (Mention(field.slot, value, breed.span, is_sure) for value in values)
        else:
            is_pure = breed.is_sure and not breed.is_mixed
            found += (each._replace(is_sure=each.is_sure and is_pure) for each in within)
    return found


def stated(message: Message, fields: Sequence[Description]) -> list[Mention]:
    """Unasked. Words that are a choice of two fields go to the one that is named, or to neither."""
    found = [
        each
        for field in fields
        for each in by_breed(message, field, find_options(message, field, is_open=False))
    ]

    def rank(mention: Mention) -> tuple[bool, int]:
        return mention.is_named, mention.span.end - mention.span.start

    return [
        one
        for one in found
        if not any(
            other.slot is not one.slot
            and overlap(one.span, other.span)
            and rank(other) >= rank(one)
            for other in found
        )
    ]


def _mentioned(message: Message, field: Description, is_open: bool) -> Iterator[Mention]:
    breeds = [each.span for each in breeds_in(message)] if field.is_a_breed else []
    found: defaultdict[Statement, defaultdict[str, _Hits]] = defaultdict(lambda: defaultdict(list))
    for span, (value, part) in message.find(options_of(field).phrases):
        # The "retriever" of a golden one is no part of "Labrador retriever".
        is_of_another = part != WHOLE and any(overlap(span, o) and o != span for o in breeds)
        is_light = not content_words(message.said(span), with_generic=True)
        is_of_another = is_of_another or (
            part != WHOLE
            and keys_of(part) in field.shared
            and options_of(field).owners[keys_of(part)] > 1
        )
        if message.is_free(span) and not is_of_another and (is_open or not is_light):
            found[message.statement_at(span)][value].append((span, part))
    for statement, by_value in found.items():
        # The "contractor" of "contractor insurance" names the product, and no one field.
        pointers = (span for span, _ in message.find(field.pointers, statement.span))
        is_named = any(span not in message.subject for span in pointers)
        if statement.is_anothers and not field.is_about_others:
            continue
        for value, hits in by_value.items():
            rivals = [each for other, each in by_value.items() if other != value]
            if any(_outdoes(message, rival, hits) for rival in rivals):
                continue
            if wholes := [span for span, part in hits if part == WHOLE]:
                yield from (
                    Mention(field.slot, value, s, True, is_named) for s in _outermost(wholes)
                )
            elif mention := _in_part(message, field, value, hits, is_open=is_open or is_named):
                yield mention._replace(is_named=is_named)
    yield from _by_code(message, field, is_open=is_open)


def _outdoes(message: Message, rival: _Hits, hits: _Hits) -> bool:
    """Whether another choice has the same words and more, or is said in full beside a mere part."""
    ours, theirs = ({i for span, _ in each for i in range(*span)} for each in (hits, rival))
    is_whole, is_rival_whole = (any(part == WHOLE for _, part in each) for each in (hits, rival))
    between = message.plain[min(ours | theirs) : max(ours | theirs)]
    is_listed = not ours <= theirs and cue("quantity.several").within(between)
    return ours < theirs or (is_rival_whole and not is_whole and not is_listed)


def _in_part(
    message: Message, field: Description, value: str, hits: _Hits, *, is_open: bool
) -> Mention | None:
    """A choice of which only some words were said: "liability", for "Liability only"."""
    options, parts = options_of(field), {part for _, part in hits}
    span = covering(span for span, _ in hits)
    is_complete = any({*_parts(each)} <= parts for each in options.wordings[value] if _parts(each))
    if not (is_open or (is_complete and len(parts) > 1)):
        return None
    if not is_complete and is_marked(message.page, span, "option.any"):  # "Any job" is no odd job.
        return None
    # A word of the field's own label, such as the "job" of "Kind of work", fits every choice.
    repeated = {keys_of(each) for words in field.label_words for w in words for each in related(w)}
    is_own = any(options.owners[keys] == 1 for keys in set(map(keys_of, parts)) - repeated)
    # "Hail damage" is not water damage, nor "home inspections" home repairs.
    before, after = Span(span.start - 2, span.start), Span(span.end, span.end + 2)
    is_followed = message.plain[span.start].isascii() and message.unknown_words(after)
    is_modified = (
        message.other_words(before, message.explained) or is_followed
    ) and not is_complete
    is_sure = (is_own and not is_modified) or (is_complete and message.says("flag.only"))
    return Mention(field.slot, value, span, is_sure)


def _outermost(spans: list[Span]) -> list[Span]:
    kept: list[Span] = []
    for span in sorted(spans, key=lambda span: (span.start, -span.end)):
        if not kept or not overlap(kept[-1], span):
            kept.append(span)
    return kept


def _by_code(message: Message, field: Description, *, is_open: bool) -> Iterator[Mention]:
    """A short code, such as the B of "plan B" or the F of "42F"."""
    codes = {value.lower(): value for value in field.slot.choices}
    initials = {code[0]: value for code, value in codes.items() if code in {"male", "female"}}
    for match in cue("option.initial").pattern.finditer(message.plain) if initials else ():
        if match[0] in initials:
            yield Mention(field.slot, initials[match[0]], span_of(match), is_named=True)
    for match in cue("option.code").pattern.finditer(message.plain) if is_open else ():
        span, value = span_of(match), (initials | codes).get(match[0])
        is_capital = message.typed(span).isupper() and match[0] not in {"i", "a"}
        if value and (is_capital or message.page.is_all(span)):
            yield Mention(field.slot, value, span)


def _is_out(message: Message, mention: Mention, field: Description) -> bool:
    page, span = message.page, mention.span
    if is_denied(page, span) or is_marked(page, span, "option.former"):
        return True
    if mention.value in options_of(field).negative:  # Its own words may be the negation.
        has_own = cue("option.negative").within(message.said(span))
        return not (
            has_own or is_turned_down(message, span) or not _is_part(message, mention, field)
        )
    return is_turned_down(message, span)


def _is_part(message: Message, mention: Mention, field: Description) -> bool:
    found = message.find(options_of(field).phrases, mention.span)
    return not any(meaning == (mention.value, WHOLE) for _, meaning in found)


def option_implied(message: Message, field: Description) -> list[Mention]:
    """For the field that was asked, when the message affirms none of its choices."""
    return (
        list(_by_position(message, field))
        or list(_by_price(message, field))
        or list(_by_yes_or_no(message, field))
        or list(_the_other(message, field))
        or list(_misspelt(message, field))
        or list(_something_else(message, field))
    )


def _by_position(message: Message, field: Description) -> Iterator[Mention]:
    values = list(field.slot.choices)
    if message.scene.candidates or len(message.other_words(message.whole)) > 1:
        return
    places = {"option.last": len(values)}
    if len(values) % 2:
        places["option.middle"] = len(values) // 2 + 1
    if ordinal := cue("option.ordinal").within(message.plain):
        places["option.ordinal"] = int(next(filter(str.isdigit, ordinal[0]), "1"))
    for name, place in places.items():
        if (match := cue(name).within(message.plain)) and 0 < place <= len(values):
            # The question may have listed them in another order, or not at all.
            yield Mention(field.slot, values[place - 1], span_of(match), _lists_them(field))


def _by_price(message: Message, field: Description) -> Iterator[Mention]:
    """ "The higher" of two. "The cheaper" is likely the least cover, or the most deductible."""
    bands = gauge_of(field, message.scene.market).bands
    for name, end in (("scale.up", max), ("scale.down", min)) if len(bands) == 2 else ():
        if (match := cue(name).within(message.plain)) and not message.says("flag.negation"):
            yield Mention(field.slot, end(bands, key=lambda value: bands[value]), span_of(match))
    if bands and (cheapest := cue("option.cheapest").within(message.plain)):
        pick = max if field.says("option.of_deductible") else min
        yield Mention(
            field.slot, pick(bands, key=lambda value: bands[value]), span_of(cheapest), False
        )


def _lists_them(field: Description) -> bool:
    choices = field.slot.choices.values()
    firsts = [keys_of(words[-1])[:1] for words in choices if words]
    asked = [key for key in keys_of(field.question) if (key,) in firsts]
    return [(key,) for key in dict.fromkeys(asked)] == firsts


def _by_yes_or_no(message: Message, field: Description) -> Iterator[Mention]:
    options, values = options_of(field), list(field.slot.choices)
    noes = options.negative
    yeses = [value for value in values if value not in noes]
    if not noes and cue("option.polar").within(field.question):  # "Do you own it?"
        asked = (v for v in values for each in options.wordings[v] if _is_in(each, field.question))
        yeses = list(dict.fromkeys(asked))
        noes = [value for value in values if value not in yeses]
        if len(yeses) != 1:
            return
    formers = options.with_cue("option.ceased")
    if len(formers) == 1 and (over := cue("flag.ceased").within(message.plain)):
        is_sure = not (
            message.statement_at(span_of(over)).is_anothers or message.says("flag.not_ceased")
        )
        yield Mention(field.slot, formers[0], span_of(over), is_sure)
    elif noes and (answer := answer_to(message, field)):
        meant = [value for value in yeses if value not in formers] if answer.value else noes
        is_sure = answer.is_sure and bool(
            answer.value or not formers or message.says("option.never")
        )
        yield from (answer._replace(value=value, is_sure=is_sure) for value in meant)


def _is_in(phrase: str, text: str) -> bool:
    keys = {keys_of(word) for word in content_words(text)}
    return any(keys_of(each) in keys for each in related(phrase))


def options_turned_down(message: Message, field: Description) -> list[Mention]:
    return [each for each in _mentioned(message, field, True) if _is_out(message, each, field)]


def _the_other(message: Message, field: Description) -> Iterator[Mention]:
    """Of two choices, to turn one down is to take the other."""
    if len(field.slot.choices) == 2:
        for refused in options_turned_down(message, field):
            if refused.is_sure and not is_marked(message.page, refused.span, "option.former"):
                [other] = field.slot.choices.keys() - {refused.value}
                yield refused._replace(value=other)


def _misspelt(message: Message, field: Description) -> Iterator[Mention]:
    words = message.unknown_words(message.whole)
    typed = message.plain[slice(*words[0])] if len(words) == 1 else ""
    for value, wordings in options_of(field).wordings.items():
        is_near = any(
            OSA.distance(typed, each.lower()) == 1
            for each in (*wordings, *(p for w in wordings for p in _parts(w)))
        )
        if is_near and len(typed) >= _SHORTEST_MENDED:
            yield Mention(field.slot, value, words[0], is_sure=False)


def _something_else(message: Message, field: Description) -> Iterator[Mention]:
    others, words = options_of(field).with_cue("option.other"), message.other_words(message.whole)
    if len(others) == 1 and (none := cue("option.none_of_them").within(message.plain)):
        yield Mention(field.slot, others[0], span_of(none))
    elif (
        len(others) == 1
        and 0 < len(words) <= _LONGEST_OTHER
        and cue("option.a_thing").opens(message.plain)
    ):
        yield Mention(field.slot, others[0], covering(words), is_sure=False)


def offered(mentions: list[Mention], known: Mapping[str, Fact]) -> list[Mention]:
    """Without the choices that depend on another answer, if some other choice fits the words."""
    return [
        each
        for each in mentions
        if holds(each.slot.conditions.get(str(each.value), ()), known) is not False
    ] or mentions
