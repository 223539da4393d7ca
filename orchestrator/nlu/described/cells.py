"""Finds the cells of a list that are not numbers: choices, days, names and descriptions."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from orchestrator.nlu.days import Day, Lean, resolve
from orchestrator.nlu.described.breeds import breeds_in
from orchestrator.nlu.described.description import Description
from orchestrator.nlu.described.flags import flags_stated
from orchestrator.nlu.described.message import Mention, Message
from orchestrator.nlu.described.options import by_breed, find_options, options_turned_down
from orchestrator.nlu.described.records import is_called
from orchestrator.nlu.described.texts import TEXT_SENSES, is_a_name, without_ending
from orchestrator.nlu.described.units import dimension_of, quantities_in
from orchestrator.nlu.described.words import content_words, is_light
from orchestrator.nlu.extractors.context import is_marked
from orchestrator.nlu.extractors.dates import find_dates
from orchestrator.nlu.extractors.names import ends_in_an_animal
from orchestrator.nlu.extractors.schedule import DATE_SENSES
from orchestrator.nlu.form import rows_of
from orchestrator.nlu.model import Slot, SlotType, Span
from orchestrator.nlu.text import covering, overlap, span_of, words_of
from orchestrator.nlu.vocabulary import cue, word_set

_LONGEST_NAME = 4  # Words.


def is_removed(message: Message, span: Span) -> bool:
    return any(is_marked(message.page, span, name) for name in ("repair.removed", "record.gone"))


def chosen(message: Message, field: Description, *, is_open: bool) -> list[Mention]:
    """Choices and flags, with those of a record that is to be taken off."""
    found: list[Mention] = []
    for column in field.columns:
        if column.slot.sense is SlotType.FLAG:
            found += flags_stated(message, column)
            continue
        gone = (
            each for each in options_turned_down(message, column) if is_removed(message, each.span)
        )
        found += by_breed(message, column, [*find_options(message, column, is_open=is_open), *gone])
    if any(column.is_a_breed for column in field.columns):
        found = _once_for_a_mix(message, found)
    # Neither "a dog named Kitty" nor "a Persian greyhound" has a cat in it.
    starts = {(each.slot.name, each.span.start) for each in found if each.slot.choices}
    return [
        each
        for each in found
        if (
            not cue("text.named").closes(message.page.before(each.span))
            and (each.slot.name, each.span.end + 1) not in starts
        )
        or not message.said(each.span).isascii()
    ]


def _once_for_a_mix(message: Message, found: list[Mention]) -> list[Mention]:
    """A "lab and beagle mix" is one dog. Without the "mix", that is a guess."""
    for breed in (each for each in breeds_in(message) if each.is_mixed):
        within = [each for each in found if overlap(each.span, breed.span)]
        once = {(each.slot.name, str(each.value)): each for each in within}.values()
        found = [each for each in found if each not in within]
        found += (each._replace(is_sure=each.is_sure and breed.is_sure) for each in once)
    return found


def counts(
    message: Message, field: Description, cells: Sequence[Mention]
) -> Iterator[tuple[Span, Span, int]]:
    """Each count, the words that it counts, and how many: "two dogs", "강아지 두 마리"."""
    plain = message.plain
    things = [cell.span for cell in cells] + [span for span, _ in message.find(field.topic)]
    things += message.spans_of("record.relation")
    yield from ((each, each, 1) for each in message.spans_of("record.only_one"))
    for count in message.spans_of("record.count"):
        size = int(plain[count.start])
        for thing in things:
            if message.said(count).isascii():
                is_plural = size == 1 or cue("record.plural").is_all(message.said(thing))
                between = plain[count.end : thing.start].strip()
                is_next = count < thing and (not between or cue("record.adjective").is_all(between))
                # After a name it is an age: "Mochi 2 siamese".
                is_next = is_next and not message.unknown_words(Span(count.start - 2, count.start))
            else:
                is_plural, is_next = True, 0 <= count.start - thing.end <= 2
            if is_plural and is_next:
                yield count, thing, size
                break


def days(message: Message, fields: Sequence[Slot], *, expected: bool = False) -> Iterator[Mention]:
    slots = [slot for slot in fields if slot.sense in DATE_SENSES]
    if not slots:
        return
    page = message.rest()
    page.take_all(cue("quantity.no_day").pattern)
    for index, dated in enumerate(find_dates(page, message.scene, expected=expected)[0]):
        slot = slots[index % len(slots)]
        is_birth = slot.sense is SlotType.BIRTH_DATE
        lean = Lean.BEHIND if is_birth or slot.sense is SlotType.PAST_DAY else Lean.AHEAD
        if day := resolve(dated.when, message.scene.today, lean):
            message.taken.append(dated.span)
            if not is_birth or (isinstance(dated.when, Day) and dated.when.day):
                yield Mention(slot, day, dated.span)


def texts(
    message: Message, field: Description, cells: Sequence[Mention], *, is_open: bool
) -> list[Mention]:
    """Once the numbers and choices are taken, what is left names or describes the records."""
    found: list[Mention] = []

    def take(column: Description, spans: Iterable[Span], *, is_sure: bool = True) -> None:
        found.extend(Mention(column.slot, message.typed(s), s, is_sure) for s in spans)
        message.taken += [each.span for each in found]

    columns = [column for column in field.columns if column.slot.sense in TEXT_SENSES]
    names = [c for c in columns if is_a_name(c.slot) and not cue("text.of_thing").within(c.label)]
    filler = message.spans_of("record.filler", "record.relation")
    filler += (each.span for each in quantities_in(message.plain))
    known = [*message.explained, *filler]
    unmarked = []
    for column in (each for each in columns if each not in names[:1]):
        spans = _marked_out(message, column)
        take(column, spans or ())
        unmarked += [] if spans else [column]
    for column in names[:1]:
        found += (named := list(_names(message, field, column, known, is_open=is_open)))
        message.taken += [each.span for each in named]
    for column in unmarked[:1]:
        is_kind = _marked_out(message, column) is not None
        kinds = [] if is_kind else [cell.span for cell in cells if cell.slot.choices]
        things, is_sure = _things(message, field, known if is_kind else filler, kinds)
        things = [each for each in things if not is_kind or _is_a_kind(message, each)]
        take(column, things, is_sure=is_sure and len(unmarked) == 1)
    return found


def _marked_out(message: Message, column: Description) -> list[Span] | None:
    """For a column of breeds or of relations, whose words we know. None for any other."""
    if column.is_a_breed:
        return [each.span for each in breeds_in(message)]
    return (
        message.spans_of("record.relation")
        if cue("text.of_relation").within(column.label)
        else None
    )


def names_known(message: Message, field: Description, column: Description) -> list[Span]:
    """The words that name a record which is on the list already."""
    rows = rows_of(message.scene.known.get(field.slot.name)) if is_a_name(column.slot) else []
    names = [row.get(column.slot.name) for row in rows]
    return [
        span_of(word)
        for word in (words_of(message.plain) if names else ())
        if any(is_called(name, word[0]) for name in names)
    ]


def _names(
    message: Message, field: Description, column: Description, known: list[Span], *, is_open: bool
) -> Iterator[Mention]:
    """Capitals mark a name, if the customer writes any. Otherwise its place in a sentence does."""
    plain = message.plain
    free = filter(message.is_free, map(span_of, words_of(plain)))
    capitals = [word for word in free if _is_capitalised(message, word, known)]
    # A capital that opens a sentence shows nothing of how the customer writes names.
    writes_capitals = any(message.page.before(word).strip() for word in capitals)
    others = [
        word
        for word in message.other_words(message.whole, known)
        if not _is_everyday(message.said(word))
        and not (writes_capitals and plain[word.start].isascii())
    ]
    if column.slot.sense is not SlotType.PERSON_NAME:  # "Luna stays in", but "Tom reyes".
        others = [word for word in others if all(word.start != each.end + 1 for each in capitals)]
    others = [
        w for w in others if w.end - w.start > 1 and not plain[w.start - 1 : w.start].isdigit()
    ]
    listed = names_known(message, field, column)
    joints = message.spans_of("record.joint")
    runs = _runs(message, {*capitals, *listed, *(others if is_open or not listed else ()), *joints})
    runs = [run for run in runs if run not in joints and not _is_a_kind(message, run)]
    runs = [run for run in runs if not is_marked(message.page, run, "record.place")]
    runs = [run for run in runs if not is_marked(message.page, run, "record.source")]
    runs = [run for run in runs if run in listed or not _is_a_trait(message, run)]
    placed = [run for run in runs if run in listed or _is_placed(message, run)]
    runs = placed or (runs if is_open else [])
    is_whole = [" " in message.said(run) or not plain[run.start].isascii() for run in runs]
    wants_whole = column.says("text.of_full_name") or (
        any(is_whole) and column.slot.sense is SlotType.PERSON_NAME
    )
    whole = Span(0, 0)
    for run, has_parts in zip(runs, is_whole, strict=True):
        if overlap(run, whole):
            continue
        whole = _with_capitals_beside(message, run)
        span = without_ending(message, whole)
        name = message.typed(span).removesuffix("'s").removesuffix("’s")
        is_short = name.count(" ") < _LONGEST_NAME if name.isascii() else len(name) <= _LONGEST_NAME
        if column.slot.sense is not SlotType.PERSON_NAME and name.islower() and not wants_whole:
            is_short = not has_parts  # Where does "max loves walks" end?
        is_sure = bool(placed) and (has_parts or not wants_whole) and (is_short or name.istitle())
        is_sure = is_sure and whole == run and (run in listed or not _is_of_an_animal(message, run))
        yield Mention(column.slot, name, span, is_sure)


def _is_a_trait(message: Message, run: Span) -> bool:
    """The "Guard" of "Guard Dog" and the "Senior" of "Senior beagle"."""
    is_before_a_cell = any(each.start == run.end + 1 for each in message.taken)
    return is_before_a_cell and cue("record.trait").is_all(message.said(run))


def _is_of_an_animal(message: Message, run: Span) -> bool:
    """ "Lucky Dog" may be a name, a name and a kind, or neither. "Max dog 4" is a row of cells."""
    is_followed = is_marked(message.page, run, "record.animal")
    return is_followed or ends_in_an_animal(message.said(run))


def _with_capitals_beside(message: Message, run: Span) -> Span:
    """Words that we know may be a part of a name too: "Sweet Pea", "Mary Child", "Miss Kitty"."""
    if message.typed(run).islower() or message.page.text.typed.isupper():
        return run
    for word in map(span_of, words_of(message.plain)):
        plain = message.said(word)
        gap = message.plain[min(word.end, run.end) : max(word.start, run.start)]
        if gap != " " or not message.typed(word)[0].isupper() or cue("text.speaker").is_all(plain):
            continue
        if word > run:
            trail = message.page.after(word).lstrip()
            is_part = (message.is_free(word) and trail[:1] != ":") or trail.startswith("is ")
        else:
            is_talk = any(cue(n).is_all(plain) for n in ("record.filler", "record.relation"))
            is_part = message.is_free(word) and not (is_talk or is_light(plain))
            is_part = is_part or cue("record.name_start").is_all(plain)
        run = covering([run, word]) if is_part else run
    return run


def _is_placed(message: Message, run: Span) -> bool:
    """Whether some words are written as a name is, or stand where one would."""
    lead, is_followed = (
        message.page.before(run),
        cue("record.name_after").opens(message.page.after(run)),
    )
    if lead.strip().isdigit():  # What a number that opens a sentence counts.
        return False
    if not message.typed(run).islower() or cue("record.introduced_before").closes(lead):
        return True
    return bool(
        is_followed
        and (not message.lead(run).strip(" ,") or is_marked(message.page, run, "record.placed"))
    )


def _is_capitalised(message: Message, word: Span, known: list[Span]) -> bool:
    plain, is_shouted = message.said(word), message.page.text.typed.isupper()
    if not message.typed(word)[:1].isupper() or is_shouted or plain.partition("'")[0] == "i":
        return False
    if not (is_light(plain) or _is_everyday(plain) or any(overlap(word, each) for each in known)):
        return True
    if message.page.after(word).startswith(":"):  # "Breed: lab."
        return False
    if message.page.before(word).strip():
        is_verb = cue("record.verb").is_all(plain) and plain not in word_set("words", "common")
        return is_verb or len(plain) == 1 or plain in word_set("described", "also_names")
    trail = message.page.after(word)
    has_surname = message.typed(Span(word.start, min(word.end + 2, len(message.plain))))[
        -1
    ].isupper()
    is_subject = has_surname or cue("record.name_after").opens(trail)
    return bool(is_subject) and plain in word_set("described", "also_names")


def _is_everyday(word: str) -> bool:
    is_common = word in word_set("words", "common") or cue("record.verb").is_all(word)
    return is_common and word not in word_set("described", "also_names")


def _is_a_kind(message: Message, run: Span) -> bool:
    """ "A 4 year old Vizsla" is what it is, and not what it is called."""
    return is_marked(message.page, run, "record.kind")


def _runs(message: Message, words: Iterable[Span]) -> list[Span]:
    """Neighbouring words as one. A Korean particle ends a run, and an initial's stop does not."""
    runs: list[Span] = []
    for word in sorted(words):
        if runs and without_ending(message, runs[-1]) == runs[-1]:
            gap = message.plain[runs[-1].end : word.start]
            is_initial = gap == ". " and cue("record.initial").closes(
                message.plain[slice(*runs[-1])]
            )
            if gap in {"", " ", "-"} or is_initial:
                word = covering([runs.pop(), word])
        runs.append(word)
    return runs


def _things(
    message: Message, field: Description, known: list[Span], kinds: list[Span]
) -> tuple[list[Span], bool]:
    """The first noun phrase of each part, and whether the others only say more about it."""
    runs = _noun_phrases(message, field, known, kinds)
    # A bare number within one may be a model's, or the price of its first half.
    is_sure = not any(w.isdigit() for run in runs for w in message.said(run).split()[1:])
    things = runs[:1]
    for before, run in pairwise(runs):
        gap = message.plain[before.end : run.start]
        is_parted = cue("record.and").within(gap) or cue("record.price").is_all(gap.strip())
        if is_parted or message.statement_at(before) != message.statement_at(run):
            things.append(run)
        elif gap.isascii() and not cue("record.detail").within(gap):
            is_sure = False  # "The shop has a lathe."
    return [without_ending(message, each) for each in things], is_sure


def _noun_phrases(
    message: Message, field: Description, known: list[Span], kinds: list[Span]
) -> list[Span]:
    """Whole, though in "gold ring" a word gave a choice, and in "hand tools" one names the list."""
    of_list = [span for span, _ in message.find(field.topic)]
    of_columns = [span for column in field.columns for span, _ in message.find(column.topic)]
    known = [*known, *message.spans_of("record.and"), *(s for s in of_columns if s not in of_list)]
    words = [
        word
        for word in message.other_words(message.whole, known)
        if content_words(message.said(word)) or word not in message.explained
    ]
    starts = {each.start - 1 for each in (*words, *kinds)}
    # A word like a verb counts only before a noun: "washing machine".
    words = [w for w in words if w.end in starts or not _is_a_verb(message, w)]
    ends = {each.end + 1 for each in (*words, *kinds)}
    small = [s for s in message.spans_of("record.first_word") if s.end in starts]
    sizes = (each for each in quantities_in(message.plain) if dimension_of(each.unit) == "length")
    small += (each.span for each in sizes if each.span.end in starts and message.is_free(each.span))
    small += (s for s in message.spans_of("record.link") if s.start in ends and s.end in starts)
    small += (s for s in message.spans_of("record.last_word") if s.start in ends)
    small += (s for s in message.spans_of("record.model") if s.start in ends and message.is_free(s))
    runs = _runs(message, [*words, *kinds, *small])
    return [run for run in runs if run in kinds or run not in (*of_list, *message.subject)]


def _is_a_verb(message: Message, word: Span) -> bool:
    """By its ending, unless it stands alone with its price: "scaffolding, 2,500"."""
    is_first = not cue("record.and").removed_from(message.lead(word)).strip(" ,")
    is_priced = is_first and cue("record.price_after").opens(message.page.after(word))
    return cue("record.verb").is_all(message.said(word)) and not is_priced
