"""A yes or a no: said outright, or by a statement that affirms or denies the field's subject."""

from collections.abc import Iterator
from typing import NamedTuple

from orchestrator.nlu.described.description import OPPOSITE, WHOLE, Description
from orchestrator.nlu.described.history import still_counts
from orchestrator.nlu.described.message import Mention, Message, Statement
from orchestrator.nlu.described.units import quantities_in
from orchestrator.nlu.described.words import content_words, is_light, longest, related
from orchestrator.nlu.extractors.context import is_marked
from orchestrator.nlu.intents.agreement import agreement_in
from orchestrator.nlu.model import Agreement, Span
from orchestrator.nlu.text import covering, overlap, span_of, words_of
from orchestrator.nlu.vocabulary import cue

_LONGEST_AGREEMENT = 40  # Characters.
_WANTS = "flag.asking_for", "flag.adding", "statement.wish"
_AT_TIMES = "flag.seldom", "flag.often"
_ECHOES = *_AT_TIMES, "flag.refusal", "flag.echo", "flag.wish", "flag.someone"
_PLAIN_WORDS = *_ECHOES, "flag.harmless", "flag.ceased", "flag.not_ceased", "flag.lately"


class Verdict(NamedTuple):
    value: bool
    span: Span
    is_sure: bool = True
    is_named: bool = True  # It speaks of the field's subject, and so can contradict a yes or a no.


def answer_to(message: Message, field: Description) -> Mention | None:
    """For the field that was asked. A yes or a no stands unless the rest speaks against it."""
    if message.says("flag.unsure"):
        return None
    if field.says("flag.of_company") and cue("flag.alone").is_all(message.plain.strip(" .!")):
        return Mention(field.slot, False, message.whole, is_named=True)
    outright = _outright(message, field)
    verdicts = list(_verdicts(message, field, outright))
    named = [each for each in verdicts if each.is_named]
    if outright and not message.scene.is_confirming:
        is_disputed = any(each.value != outright.value for each in named)
        if field.is_an_offer:  # To speak of it is not to want it, nor "yeah, I'm good".
            is_refused = message.says("flag.refusal") or (is_disputed and _denies(message))
            is_disputed = outright.value and bool(is_refused)
        is_disputed = is_disputed or (outright.value and _takes_back(message, field))
        value = outright.value if not is_disputed else not outright.value
        is_sure = not is_disputed and not _is_qualified(message, field, outright)
        return Mention(field.slot, value, outright.span, is_sure, bool(named))
    verdicts = named or ([] if outright else verdicts)
    if not verdicts:
        return None
    values = {each.value for each in verdicts}
    is_sure = len(values) == 1 and any(each.is_sure for each in verdicts)
    span = covering(each.span for each in verdicts)
    is_sure = is_sure and _is_accounted_for(message, field, span, is_yes=any(values))
    # Of a doubtful yes, "it came back clear" and "maybe next year" are likelier to be a no.
    is_undone = not is_sure and any(
        _is_well(field, each) or each.says("statement.unreal") for each in _own(message, field)
    )
    return Mention(field.slot, any(values) and not is_undone, span, is_sure, bool(named))


def flags_stated(message: Message, field: Description) -> Iterator[Mention]:
    """For a field that was not asked: "non-smoker", "add the wellness plan"."""
    for statement in _own(message, field):
        names = [
            each for each in message.find(field.names, statement.span) if message.is_free(each[0])
        ]
        if not field.is_an_offer:  # To want cancer insurance is not to have cancer.
            trails = ((each, message.page.after(each[0])) for each in names)
            names = [each for each, trail in trails if not cue("objective.wish_after").opens(trail)]
        # Another record's name stands between them: "Luna indoor and Tom outdoor".
        spans = [span for span, _ in names]
        if names and field.is_column and message.other_words(covering(spans), spans):
            of_each = (_by_name(message, field, [name]) for name in longest(names))
            yield from (Mention(field.slot, v.value, v.span, False, True) for v in of_each)
        elif names and not statement.says("flag.unsure"):
            verdict = _history(message, field, statement) or _by_name(message, field, names)
            if verdict.is_named:
                yield Mention(field.slot, verdict.value, covering(spans), verdict.is_sure, True)
                continue
        if field.is_an_offer and not (message.scene.asked and message.scene.objective):
            yield from _cover_described(message, field, statement)


def _cover_described(
    message: Message, field: Description, statement: Statement
) -> Iterator[Mention]:
    """An optional cover that is wanted or dropped in its question's words: "the double payout"."""
    found = [span for span, _ in longest(message.find(field.pointers, statement.span))]
    own = [s for s in found if message.is_free(s) and content_words(message.said(s))]
    if not own:
        return
    is_dropped = any(is_turned_down(message, span) for span in own)
    is_order = is_dropped or statement.says("flag.adding")
    is_wish = statement.says(*_WANTS)
    if is_order or (is_wish and (message.scene.offers or len(own) > 1)):
        is_plain = not message.unknown_words(statement.span) and not statement.says("flag.figure")
        is_sure = is_plain and (is_order or len(found) > 1)
        yield Mention(field.slot, not is_dropped, covering(own), is_sure, is_named=True)


def _is_plain(message: Message, field: Description, statement: Statement) -> bool:
    """Whether it has only the field's words, grammar, and how much or how long ago."""
    known = [span for words in (field.topic, field.names) for span, _ in message.find(words)]
    known += (*message.taken, *message.explained, *message.spans_of(*_PLAIN_WORDS))
    known += (each.span for each in quantities_in(message.plain))
    return all(_is_padding(w) or not w.isascii() for w in _words_but(message, statement, known))


def _words_but(message: Message, statement: Statement, known: list[Span]) -> list[str]:
    words = (w for w in words_of(message.plain) if overlap(span_of(w), statement.span))
    return [w[0] for w in words if not any(overlap(span_of(w), each) for each in known)]


def _takes_back(message: Message, field: Description) -> bool:
    """A denial that has nothing to be about but the question: "yeah, I don't think so"."""
    return any(
        each.says("flag.negation")
        and message.is_free(each.span)
        and not (each.says("flag.no_negation") or message.other_words(each.span))
        for each in _own(message, field)
    )


def _is_accounted_for(message: Message, field: Description, span: Span, *, is_yes: bool) -> bool:
    """Any other word may turn a yes into a no: "allergic to smoke". Little undoes a denial."""
    statements = _own(message, field)
    is_opposed = any(meaning == OPPOSITE for _, meaning in message.find(field.names))
    if (is_yes or is_opposed) and message.says("flag.unpunctuated_no"):
        return False  # "No paid cash" and "no outside time" open alike.
    if is_yes or not _denies(message):
        return all(_is_plain(message, field, each) for each in statements)
    later = (each for each in statements if each.span.start >= span.end)
    is_reserved = any(each.says("flag.but") and not each.says("flag.negation") for each in later)
    return not (is_reserved or message.says("flag.twice_negated"))


def _denies(message: Message) -> bool:
    return message.says("flag.negation", "flag.ceased")


def is_turned_down(message: Message, span: Span) -> bool:
    """Whether the words around something say that it is not so, or is not wanted."""
    lead, trail = message.lead(span), message.trail(span)
    lead = cue("flag.no_negation").removed_from(cue("flag.scope_end").pattern.split(lead)[-1])
    return bool(
        cue("flag.negation").within(lead)
        or cue("flag.negation_after").opens(trail)
        or is_marked(message.page, span, "repair.removed")
        or is_marked(message.page, span, "repair.none_listed")
    )


def _outright(message: Message, field: Description) -> Verdict | None:
    """The yes or no that opens or closes the message, or that is a statement by itself."""
    for statement in message.statements:
        start = message.plain.index(statement.words, statement.span.start)
        opening = cue("flag.preamble").pattern.match(statement.words)
        at = opening.end() if opening else 0
        is_first = statement is message.statements[0]
        for name, value in ("flag.no", False), ("flag.yes", True):
            match = cue(name).pattern.match(statement.words, at)
            if match and (is_first or match.end() == len(statement.words)):
                return Verdict(value, Span(start + at, start + match.end()))
    for name, value in ("flag.closing_no", False), ("flag.closing_yes", True):
        if match := cue(name).within(message.plain):
            return Verdict(value, span_of(match))
    if len(message.plain) > _LONGEST_AGREEMENT or message.other_words(message.whole)[1:]:
        return None
    if message.says("flag.echo") or message.find(field.names):
        return None
    agreement = agreement_in(message.plain, outright=True)
    is_bare = agreement is not Agreement.NO or not message.other_words(message.whole)
    return Verdict(agreement is not Agreement.NO, message.whole) if agreement and is_bare else None


def _own(message: Message, field: Description) -> list[Statement]:
    """Other people's facts count only if the question is about them too."""
    return [each for each in message.statements if field.is_about_others or not each.is_anothers]


def _verdicts(message: Message, field: Description, outright: Verdict | None) -> Iterator[Verdict]:
    statements = _own(message, field)
    is_over = any(each.says("flag.ceased") for each in statements)
    for statement in statements:
        names = message.find(field.names, statement.span)
        if outright and message.said(outright.span).strip(" .!") == statement.words:
            continue
        if past := _history(message, field, statement):
            if past.is_sure or past.value or not outright or outright.value:
                yield past
        elif is_over and statement.says("flag.past"):
            continue  # "I smoked for years, and quit in 2015."
        elif examples := message.find(field.examples, statement.span):
            is_so = not all(is_turned_down(message, span) for span, _ in examples)
            is_sure = (is_so or len(examples) > 1) and not statement.says("statement.unreal")
            yield Verdict(is_so, covering(span for span, _ in examples), is_sure)
        elif names:
            yield _by_name(message, field, names)
        elif not outright or statement.span.start >= outright.span.end:
            yield from _by_echo(message, field, statement)
    if not statements and message.says("flag.only"):
        yield Verdict(False, message.whole, is_sure=False, is_named=False)


def _by_name(message: Message, field: Description, names: list[tuple[Span, str]]) -> Verdict:
    span, statement = covering(span for span, _ in names), message.statement_at(names[0][0])
    denials = {_is_denial(message, span, meaning) for span, meaning in longest(names)}
    is_denied = any(denials)
    if is_denied and statement.says("flag.trouble") and field.says("flag.of_soundness"):
        return Verdict(True, span, is_sure=False, is_named=False)  # "No health problems."
    said = {each for _, meaning in names for each in related(meaning)}
    has_label = any(words <= said for words in field.label_words)
    is_whole = has_label or not said.isdisjoint({WHOLE, OPPOSITE})
    if _is_not_always(field, statement) and OPPOSITE not in said:
        return Verdict(False, span, is_sure=False, is_named=is_whole)
    if statement.says(*_AT_TIMES) and OPPOSITE not in said:
        return Verdict(True, span, not is_denied, is_whole)
    if not is_denied and _is_well(field, statement) and not field.is_an_offer:
        return Verdict(False, span, is_sure=False, is_named=False)  # "My heart is fine."
    is_intended = not field.is_an_offer and statement.says("flag.intended")
    is_sure = len(denials) == 1 and not (is_intended or statement.says("statement.unreal"))
    if field.is_an_offer and not is_denied:  # "Too big to trailer" asks for no cover.
        is_wanted = statement.says(*_WANTS) or message.page.is_all(span)
        is_wanted = is_wanted or message.says("flag.wish")  # "Please add it", a sentence later.
        is_meant = is_whole or not said.isdisjoint(field.slot.cues)
        is_so = is_wanted or message.scene.asked[:1] != (field.slot.name,)
        return Verdict(is_so, span, is_sure and is_meant and is_wanted, is_meant)
    # A dog need not be a dangerous one, and "no pool" says nothing of a trampoline.
    has_either = bool(cue("flag.either").within(field.label))
    has_one = any(words <= said for words in field.label_alternatives)
    is_settled = is_whole or (has_one and not is_denied if has_either else is_denied)
    return Verdict(is_denied == _is_inverted(field), span, is_sure and is_settled, is_settled)


def _is_denial(message: Message, span: Span, meaning: str) -> bool:
    if meaning != OPPOSITE:
        return is_turned_down(message, span)
    # The no of "no paid cash" is the answer, and denies nothing that follows.
    is_answer = span.start == len("no ") and message.says("flag.unpunctuated_no")
    return is_answer or not is_turned_down(message, span)


def _is_not_always(field: Description, statement: Statement) -> bool:
    """ "Mostly" is a no to "only indoors?"."""
    return field.says("flag.of_always") and statement.says("flag.seldom", "flag.mostly")


def _is_well(field: Description, statement: Statement) -> bool:
    return statement.says("flag.sound") and not field.says("flag.of_soundness")


def _is_inverted(field: Description) -> bool:
    """Whether a yes denies the subject, as to "Are you a non-smoker?"."""
    return cue("flag.inverted").within(field.label) is not None


def _by_echo(message: Message, field: Description, statement: Statement) -> Iterator[Verdict]:
    """ "I do" and "it isn't" are sure. Words that we do not know are only likelier to be a yes."""
    is_offer = field.is_an_offer
    if statement.says("flag.wanting") and not is_offer:
        return  # "I don't want to" is no answer about a fact.
    topic = message.find(field.topic, statement.span)
    known = [*(span for span, _ in topic), *message.spans_of(*_ECHOES)]
    others = _words_but(message, statement, known)
    is_all_known = all(map(_is_padding, others)) and not statement.says("flag.figure")
    if not message.is_free(statement.span):
        return  # It is about another field.
    is_seldom = statement.says(*_AT_TIMES, "flag.no_negation")
    is_negated = statement.says("flag.negation", "flag.refusal")
    is_denied = is_negated and not is_seldom
    said = {meaning for _, meaning in topic}
    repeats = bool(said) and any({*content_words(each)} <= said for each in field.slot.question)
    is_echo = repeats or statement.says("flag.echo", "flag.wish")
    is_told = is_denied or statement.says("flag.statement")
    is_less = _is_well(field, statement) or statement.says("flag.less")
    if _is_not_always(field, statement):
        yield Verdict(False, statement.span, is_sure=False, is_named=False)
    elif is_all_known and (is_echo or is_denied or is_seldom):
        yield Verdict(not is_denied, statement.span, not statement.says("statement.unreal"), False)
    elif (is_told or is_less) and _has_a_subject(message, field, statement):
        # Whoever wants an extra says so. The others give a reason: "it stays in the water".
        is_excuse = is_offer and not statement.says("flag.asking_for")
        is_so = not (is_denied or is_less or is_excuse)
        yield Verdict(is_so, statement.span, is_sure=False, is_named=False)


def _is_padding(word: str) -> bool:
    is_grammar = cue("flag.padding").is_all(word) or cue("flag.negation").is_all(word)
    return is_grammar or (is_light(word) and not word.isascii())


def _has_a_subject(message: Message, field: Description, statement: Statement) -> bool:
    """Everyday words alone, as in "I have to go", are no answer."""
    is_on_topic = message.find(field.topic, statement.span) or statement.says("flag.sound")
    is_no = statement.says("flag.unpunctuated_no")
    return bool(is_on_topic or is_no or message.unknown_words(statement.span))


def _is_qualified(message: Message, field: Description, outright: Verdict) -> bool:
    """Whether a "but" follows that we cannot make out, or a condition."""
    later = (each for each in _own(message, field) if each.span.end > outright.span.end)
    return any(
        each.says("flag.condition")
        or (
            each.says("flag.but")
            and (not outright.value or field.says("flag.of_always"))
            and not (each.says("flag.ceased") or each.says("flag.negation"))
            and bool(message.other_words(each.span, message.explained))
        )
        for each in later
    )


def _history(message: Message, field: Description, statement: Statement) -> Verdict | None:
    if (past := still_counts(message, field, statement)) is None:
        return None
    counts, is_sure = past
    return Verdict(counts != _is_inverted(field), statement.span, is_sure)
