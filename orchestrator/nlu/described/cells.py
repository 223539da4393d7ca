"""Finds the cells of a list that are words: names, descriptions, days and shares."""

from collections.abc import Iterator, Sequence

from orchestrator.nlu.days import Lean, resolve
from orchestrator.nlu.described.description import Description
from orchestrator.nlu.described.message import Mention, Message
from orchestrator.nlu.described.texts import breeds_in, is_a_name, without_ending
from orchestrator.nlu.described.words import is_light, keys_of
from orchestrator.nlu.extractors.dates import find_dates
from orchestrator.nlu.extractors.schedule import DATE_SENSES
from orchestrator.nlu.form import rows_of
from orchestrator.nlu.model import SlotType, Span
from orchestrator.nlu.text import MessageText, blanked, covering, overlap, span_of, words_of
from orchestrator.nlu.vocabulary import cue, word_set
from servicekit.types.facts import Fact

TEXT_SENSES = (
    SlotType.TEXT,
    SlotType.PERSON_NAME,
    SlotType.VEHICLE_MAKE,
    SlotType.VEHICLE_MODEL,
    SlotType.DEVICE_MODEL,
)
_BEHIND = SlotType.PAST_DAY, SlotType.BIRTH_DATE


def day_cells(message: Message, columns: Sequence[Description]) -> Iterator[Mention]:
    slots = [column.slot for column in columns if column.slot.sense in DATE_SENSES]
    if not slots:
        return
    page = MessageText(message.page.text)
    page.plain, page.rest = message.plain, blanked(message.plain, message.taken)
    page.take_all(cue("quantity.no_day").pattern)
    for index, dated in enumerate(find_dates(page, message.scene, expected=False)[0]):
        slot = slots[index % len(slots)]
        lean = Lean.BEHIND if slot.sense in _BEHIND else Lean.AHEAD
        if day := resolve(dated.when, message.scene.today, lean):
            is_whole = slot.sense is not SlotType.BIRTH_DATE or getattr(dated.when, "day", None)
            message.taken.append(dated.span)
            yield from [Mention(slot, day, dated.span)] if is_whole else ()


def text_cells(
    message: Message, field: Description, chosen: Sequence[Mention]
) -> Iterator[Mention]:
    """Once the numbers and choices are taken, what is left names or describes the records."""
    columns = [column for column in field.columns if column.slot.sense in TEXT_SENSES]
    name = next((column for column in columns if _holds_names(column)), None)
    rest = [column for column in columns if column is not name]
    for column in list(rest):
        if spans := _marked_out(message, column):
            rest.remove(column)
            message.taken += spans
            yield from (Mention(column.slot, message.typed(span), span) for span in spans)
    known = [span for span, _ in message.find(field.topic)]
    known += [span for column in field.columns for span, _ in message.find(column.topic)]
    known += map(span_of, cue("record.filler").pattern.finditer(message.plain))
    known += map(span_of, cue("record.relation").pattern.finditer(message.plain)) if name else ()
    if name:
        names = list(_names(message, field, name, known))
        message.taken += [each.span for each in names]
        yield from names
    for column in rest[:1]:
        is_kind = cue("text.of_breed").within(column.label) or cue("text.of_relation").within(
            column.label
        )
        things = _things(message, known, [] if is_kind else [each.span for each in chosen])
        message.taken += things
        is_sure = len(rest) == 1
        yield from (Mention(column.slot, message.typed(span), span, is_sure) for span in things)


def _holds_names(column: Description) -> bool:
    return is_a_name(column) and not cue("text.of_thing").within(column.label)


def _marked_out(message: Message, column: Description) -> list[Span]:
    if cue("text.of_breed").within(column.label):
        breeds = breeds_in(message)
        return [_with_adjective(message, span) for span in breeds]
    if cue("text.of_relation").within(column.label):
        return [span_of(match) for match in cue("record.relation").pattern.finditer(message.plain)]
    return []


def _with_adjective(message: Message, breed: Span) -> Span:
    adjective = cue("text.breed_before").closes(message.lead(breed))
    return Span(breed.start - len(adjective[0]), breed.end) if adjective else breed


def _runs(message: Message, words: Sequence[Span]) -> list[Span]:
    runs: list[Span] = []
    for word in sorted(words):
        gap = message.plain[runs[-1].end : word.start] if runs else None
        is_ended = runs and without_ending(message, runs[-1]) != runs[-1]
        if (
            runs
            and not is_ended
            and (
                gap in {"", " ", "-", ". "}
                and (gap != ". " or len(message.plain[slice(*runs[-1])].split()[-1]) == 1)
                or overlap(runs[-1], word)
            )
        ):
            word = covering([runs.pop(), word])
        runs.append(word)
    return runs


def _names(
    message: Message, field: Description, column: Description, known: list[Span]
) -> Iterator[Mention]:
    """Capitals mark a name, if the customer writes any. Otherwise its place in the sentence does."""
    plain = message.plain
    words = [span_of(word) for word in words_of(plain) if message.is_free(span_of(word))]
    capitals = [word for word in words if _is_capitalised(message, word, known)]
    others = [
        w for w in message.other_words(message.whole, known) if not _is_everyday(plain[slice(*w)])
    ]
    others += [span for span in words if _is_listed(message, field, column, span)]
    # A capital that opens a sentence shows nothing of how the customer writes names.
    writes_capitals = any(not _opens_sentence(message, word) for word in capitals)
    others = [word for word in others if not (writes_capitals and plain[slice(*word)].isascii())]
    runs = _runs(message, list({*capitals, *others}))
    runs = [run for run in runs if not is_marked_as_a_kind(message, run)]
    lengths = {len(plain[slice(*run)].split()) for run in runs}
    wants_whole = cue("text.of_full_name").within(f"{column.label} {column.question}")
    for run in runs:
        span = without_ending(message, run)
        if plain[span.end - 2 : span.end] == "'s":
            span = Span(span.start, span.end - 2)
        typed = message.typed(span)
        is_placed = (
            typed.istitle()
            or cue("record.name_before").closes(message.page.before(run))
            or not message.lead(run).strip(" ,")
        )
        is_part = (
            typed.isascii()
            and " " not in typed
            and (wants_whole or max(lengths) > 1 and column.slot.sense is SlotType.PERSON_NAME)
        )
        is_sure = bool(is_placed or not typed.isascii()) and not is_part and len(typed.split()) <= 4
        yield Mention(column.slot, typed, span, is_sure)


def is_marked_as_a_kind(message: Message, run: Span) -> bool:
    """ "A 4 year old Vizsla" is what it is, and not what it is called."""
    lead = message.page.before(run)
    return bool(cue("record.kind_before").closes(lead)) and not cue("text.named").closes(lead)


def _is_capitalised(message: Message, word: Span, known: list[Span]) -> bool:
    typed, plain = message.typed(word), message.plain[slice(*word)]
    if (
        not typed[:1].isupper()
        or message.page.text.typed.isupper()
        or plain.partition("'")[0] == "i"
    ):
        return False
    is_known = is_light(plain) or _is_everyday(plain) or any(overlap(word, each) for each in known)
    if _opens_sentence(message, word):
        is_subject = cue("record.name_after").opens(message.page.after(word))
        return not is_known or bool(is_subject and plain in word_set("described", "also_names"))
    return not is_known or plain in word_set("described", "also_names") or len(plain) == 1


def _opens_sentence(message: Message, word: Span) -> bool:
    return not message.page.before(word).strip()


def _is_everyday(word: str) -> bool:
    if word in word_set("described", "also_names"):
        return False
    return word in word_set("words", "common") or cue("record.verb").is_all(word)


def _is_listed(message: Message, field: Description, column: Description, word: Span) -> bool:
    rows = rows_of(message.scene.known.get(field.slot.name))
    return any(is_called(row.get(column.slot.name), message.plain[slice(*word)]) for row in rows)


def is_called(name: Fact | None, said: str) -> bool:
    """Whether some words are a name or a part of it, in either direction."""
    ours, theirs = keys_of(str(name or "")), keys_of(said)
    if not said.isascii():
        return (
            len(theirs) > 1 and theirs in (ours, ours[-2:], ours[:-1]) or ours == theirs[:-1] != ()
        )
    return (
        bool(ours and theirs)
        and ours[0] == theirs[0]
        and ({*ours} <= {*theirs} or {*theirs} <= {*ours})
    )


def _things(message: Message, known: list[Span], kinds: list[Span]) -> list[Span]:
    """The noun phrases, each with the word in it that gave a choice: "diamond ring"."""
    words = [
        w
        for w in message.other_words(message.whole, known)
        if not cue("record.verb").is_all(message.plain[slice(*w)])
    ]
    runs = _runs(message, [*words, *kinds])
    by_statement: dict[Span, list[Span]] = {}
    for run in runs:
        by_statement.setdefault(message.statement_at(run).span, []).append(run)
    return [
        without_ending(message, run)
        for each in by_statement.values()
        for index, run in enumerate(each)
        if index == 0 or cue("record.and").within(message.plain[each[index - 1].end : run.start])
    ]
