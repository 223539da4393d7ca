"""Reads a message for every field that has no extractor of its own, and weighs what it finds."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property

from orchestrator.nlu.described import figures, flags, options, places, texts
from orchestrator.nlu.described.description import Description, describe
from orchestrator.nlu.described.lists import ListReading, first_spoken_of
from orchestrator.nlu.described.message import Mention, Message
from orchestrator.nlu.described.words import Phrases
from orchestrator.nlu.extractors.conflicts import settle
from orchestrator.nlu.extractors.context import is_marked
from orchestrator.nlu.extractors.money import amount_entry
from orchestrator.nlu.extractors.numbers import Figure
from orchestrator.nlu.extractors.scales import step_along
from orchestrator.nlu.form import Entry, Filled, Form
from orchestrator.nlu.model import Ambiguity, Evidence, SlotType, Span, Trouble
from orchestrator.nlu.text import MessageText, covering, overlap
from orchestrator.nlu.vocabulary import cue, literal_cue, word_set
from servicekit.types.money import Money

_LISTS = SlotType.RECORDS, SlotType.EVENTS
_TEXTS = SlotType.TEXT, SlotType.PERSON_NAME
_MOST_UNKNOWN = 2  # Words beside a value that was not asked for.
_MOST_UNKNOWN_IN_AN_ANSWER = 4
_MOST_CANDIDATES = 6


def read_described(page: MessageText, form: Form) -> list[Entry]:
    """Takes the words that it uses off the page. Each value carries its own evidence."""
    if not form.described or not any(map(str.isalnum, page.plain)) and not page.plain.strip():
        return []
    subject = (
        word for each in form.scene.objectives if each.code == form.objective for word in each.cues
    )
    fields = describe(form.described, tuple(subject))
    reader = _Reader(Message(page, form.scene), form, fields)
    entries = reader.entries()
    page.take(reader.used(entries))
    return entries


@dataclass
class _Reader:
    message: Message
    form: Form
    fields: Sequence[Description]

    @cached_property
    def asked(self) -> Description | None:
        first = self.form.scene.asked[:1]
        return next((field for field in self.fields if (field.slot.name,) == first), None)

    @cached_property
    def listing(self) -> ListReading | None:
        lists = [field for field in self.fields if field.slot.sense in _LISTS]
        return first_spoken_of(self.message, lists, is_opening=self.form.describing)

    def entries(self) -> list[Entry]:
        message, listing = self.message, self.listing
        self._explain()
        if listing and (answer := self._cell_answer(listing)):
            return answer
        found = self._mentions()
        entries = [
            entry
            for field in self.fields
            for entry in self._settled(field, [m for m in found if m.slot is field.slot])
        ]
        for outcome in listing.outcome() if listing else ():
            entries += [outcome] if isinstance(outcome, Ambiguity) else self._weighed(outcome)
        known = message.scene.known
        return [
            entry
            for entry in entries
            if entry.slot in message.scene.asked[:1]
            or not (
                isinstance(entry, Filled)
                and known.get(entry.slot) == entry.value
                and entry.slot not in message.scene.assumed
            )
        ]

    def used(self, entries: list[Entry]) -> list[Span]:
        """With the fields' own words, so that no other extractor makes something of them."""
        return [*self.message.taken, *(e.span for e in entries if e.span != self.message.whole)]

    def _explain(self) -> None:
        message = self.message
        columns = [column for field in self.fields for column in field.columns]
        for field in (*self.fields, *columns):
            message.explained += [span for span, _ in message.find(field.topic)]
        cues = (
            cue
            for each in message.scene.objectives
            for cue in each.cues
            if each.code == self.form.objective
        )
        message.explained += [
            Span(*m.span()) for m in literal_cue(tuple(cues)).pattern.finditer(message.plain)
        ]
        # The words that describe an offer do not describe what is insured.
        names = tuple(name for offer in message.scene.offers for name in offer.names)
        if names and not message.scene.asked:
            message.taken += [span for span, _ in message.find(Phrases((n, n) for n in names))]

    def _cell_answer(self, listing: ListReading) -> list[Entry]:
        """Asked for one cell, a message that gives nothing else is read as any other answer."""
        if not listing.gap:
            return []
        index, column = listing.gap
        trial = ListReading(Message(self.message.page, self.message.scene), listing.field, True)
        trial.take_choices()
        trial.cells += self._figures(trial.message, trial.field.columns, trial.field.columns)
        trial.take_texts()
        is_named = [
            c
            for c in trial.cells
            if c.slot is not column.slot
            and not (
                column.slot.sense in _TEXTS and not c.slot.choices and isinstance(c.value, str)
            )
        ]
        ours = [c for c in trial.cells if c.slot is column.slot]
        if (
            len(trial.cells) > 1
            and (is_named or len({c.span for c in ours}) > 1)
            and (column.slot.sense is not SlotType.FLAG or len(trial.cells) > 2 or len(ours) > 1)
        ):
            return []
        row = listing.known[index]
        scene = replace(self.message.scene, asked=(column.slot.name,), known=row, offers=())
        reader = _Reader(
            Message(self.message.page, scene), replace(self.form, scene=scene), [column]
        )
        for entry in reader.entries():
            if isinstance(entry, Filled):
                self.message.taken += reader.message.taken
                rows = [
                    each | {column.slot.name: entry.value} if each is row else each
                    for each in listing.known
                ]
                return [
                    entry._replace(slot=listing.field.slot.name, value=[*rows], difference=None)
                ]
        return []

    def _mentions(self) -> list[Mention]:
        """The most distinctive go first, and each takes its words."""
        message, asked, listing = self.message, self.asked, self.listing
        scalars = [field for field in self.fields if field.slot.sense not in _LISTS]
        scalars.sort(key=lambda field: field is not asked)
        found: list[Mention] = []

        def take(mentions: Sequence[Mention] | Iterator[Mention]) -> None:
            found.extend(new := list(mentions))
            message.taken += [each.span for each in new]

        for field in (each for each in scalars if places.states_among(each)):
            found += places.state_mentions(message, field, is_asked=field is asked)
        for field in scalars:
            if field.slot.sense is SlotType.ADDRESS:
                take(places.find_address(message, field, is_asked=field is asked))
            elif field.slot.sense is SlotType.TEXT and field is asked:
                take(texts.text_answer(message, field))
        message.taken += [each.span for each in found]
        if listing and listing.is_asked:
            listing.take_choices()
        choosing = [f for f in scalars if f.slot.choices and not places.states_among(f)]
        if asked in choosing:
            take(options.find_options(message, asked, is_open=True))
        stated = (
            options.find_options(message, f, is_open=False) for f in choosing if f is not asked
        )
        take(_one_field_each([mention for each in stated for mention in each]))
        if listing and not listing.is_asked:
            listing.take_choices()
        columns = listing.field.columns if listing else ()
        waiting = [*filter(None, [asked if asked in scalars else None]), *columns]
        numbered = [*columns, *scalars] if listing and listing.is_asked else [*scalars, *columns]
        for mention in self._figures(message, numbered, waiting):
            is_cell = listing and any(mention.slot is column.slot for column in columns)
            (listing.cells if listing and is_cell else found).append(mention)
        for field in scalars:
            if field.slot.sense is SlotType.FLAG and field is not asked:
                take(flags.flags_stated(message, field))
            elif field.slot.sense is SlotType.TEXT and field is not asked:
                take(texts.texts_stated(message, field, is_asked=False))
        if asked in scalars and not any(each.slot is asked.slot for each in found):
            take(self._implied(asked))
        if listing:
            listing.take_texts()
        return found

    def _figures(
        self, message: Message, fields: Sequence[Description], waiting: Sequence[Description]
    ) -> list[Mention]:
        if not any(map(str.isdigit, message.plain)):
            return []
        scene = message.scene
        is_listed = len(waiting) > 1
        found = figures.quantities_of(
            message,
            has_dates=not is_listed
            or not any(figures.gauge_of(f, scene.market).unit == "percent" for f in waiting),
        )
        premiums = {offer.premium.amount for offer in scene.offers if not scene.asked}
        found = [
            each for each in found if each.value not in premiums or each.unit not in {None, "money"}
        ]
        if len(waiting) == 1:
            found = figures.run_together(message, waiting[0], found)
        mentions = figures.find_figures(message, found, fields, waiting)
        message.taken += [each.span for each in mentions]
        return mentions

    def _implied(self, asked: Description) -> list[Mention]:
        message, gauge = self.message, figures.gauge_of(asked, self.message.scene.market)
        if asked.slot.sense is SlotType.FLAG:
            return list(filter(None, [flags.answer_to(message, asked)]))
        if message.says("flag.unsure") or places.states_among(asked):
            return []
        if message.scene.is_confirming and not message.other_words(message.whole):
            return []  # Its yes or no is to the proposal.
        has_figure = any(map(str.isdigit, cue("option.ordinal").removed_from(message.plain)))
        if asked.slot.choices and not (gauge.takes_numbers and has_figure):
            if implied := options.option_implied(message, asked):
                return implied
        return list(figures.spoken_figures(message, asked)) if gauge.takes_numbers else []

    def _settled(self, field: Description, mentions: list[Mention]) -> Iterator[Entry]:
        """One entry for a field, from all that could be its value."""
        message, slot, page = self.message, field.slot, self.message.page
        gauge = figures.gauge_of(field, message.scene.market)
        if not mentions:
            yield from self._along_the_scale(field) if len(gauge.bands) > 1 else ()
            return
        mentions = options.offered(mentions, message.scene.known)
        for is_better in (
            lambda m: not message.statement_at(m.span).is_anothers,
            lambda m: not message.statement_at(m.span).says("statement.past"),
            gauge.fits,
            lambda m: is_marked(page, m.span, "money.total"),
            lambda m: (
                m.is_named or message.says("repair.correction") or message.says("quantity.several")
            ),
            lambda m: m.is_sure,
        ):
            mentions = list(filter(is_better, mentions)) or mentions
        values, span = (
            tuple(dict.fromkeys(m.value for m in mentions)),
            covering(m.span for m in mentions),
        )
        amounts = [
            Figure(m.span, m.value.amount, m.value.currency)
            for m in mentions
            if isinstance(m.value, Money)
        ]
        entry: Entry
        if amounts:
            entry = amount_entry(page, self.form, slot.name, amounts, 1)
        elif len(values) > len({m.span for m in mentions}):  # The same words fit several.
            entry = Ambiguity(slot.name, Trouble.AMBIGUOUS, span, values)
        else:
            [entry] = settle(page, slot, {m.span: m.value for m in mentions})
        counts = [m.value for m in mentions if isinstance(m.value, int | Decimal)]
        if isinstance(entry, Filled):
            best = max(
                (m for m in mentions if overlap(m.span, entry.span)), key=lambda m: m.is_named
            )
            weighed = self._weighed(best._replace(value=entry.value))
            yield from (
                each._replace(span=entry.span, difference=entry.difference) for each in weighed
            )
        elif (
            field is self.asked
            and len(counts) > 1
            and gauge.unit is None
            and cue("record.and").within(message.plain[slice(*span)])
        ):
            yield Filled(slot.name, sum(counts), span, evidence=Evidence.WEAK)
        elif field is self.asked or (slot.name in message.scene.known and mentions[0].is_named):
            yield (
                entry
                if len(entry.candidates) <= _MOST_CANDIDATES
                else replace(entry, candidates=())
            )

    def _along_the_scale(self, field: Description) -> Iterator[Entry]:
        """ "The lowest", "raise the deductible", or a figure that is none of the choices."""
        message, slot = self.message, field.slot
        bands = figures.gauge_of(field, message.scene.market).bands
        rungs = sorted(bands, key=lambda value: bands[value])
        is_named = bool(message.find(field.names))
        if field is not self.asked and not (is_named and slot.name in message.scene.known):
            return
        if stray := [
            q
            for q in figures.quantities_of(message)
            if not is_marked(message.page, q.span, "quantity.foreign")
        ]:
            yield Ambiguity(
                slot.name,
                Trouble.AMBIGUOUS,
                stray[0].span,
                tuple(rungs) if len(rungs) <= _MOST_CANDIDATES else (),
            )
            return
        named = replace(slot, cues=(*slot.cues, *slot.label))
        for entry in step_along(message.page, self.form, named, rungs):
            if isinstance(entry, Filled):
                yield from self._weighed(Mention(slot, entry.value, entry.span, is_named=True))
            else:
                yield entry

    def _weighed(self, mention: Mention) -> list[Filled]:
        weight = self._evidence(mention)
        return (
            [Filled(mention.slot.name, mention.value, mention.span, evidence=weight)]
            if weight
            else []
        )

    def _evidence(self, mention: Mention) -> Evidence | None:
        """None if it is not worth proposing: a field that is still empty will be asked for."""
        message, scene, slot = self.message, self.message.scene, mention.slot
        field = next(each for each in self.fields if each.slot is slot)
        statement = message.statement_at(mention.span)
        is_about_others = bool(slot.fields) or field.says("flag.of_others")
        is_anothers = statement.is_anothers and not is_about_others
        unknown = self._unknown(statement.span if not slot.fields else mention.span)
        if field is self.asked:
            if isinstance(mention.value, bool) or slot.sense in {*_TEXTS, SlotType.ADDRESS}:
                return Evidence.EXPLICIT if mention.is_sure else Evidence.WEAK
            is_doubted = (
                is_anothers
                or statement.says("statement.unreal")
                or self._is_qualified(field, mention)
            )
            if (
                not mention.is_sure
                or is_doubted
                or (unknown > _MOST_UNKNOWN_IN_AN_ANSWER and not slot.fields)
            ):
                return Evidence.WEAK
            return Evidence.EXPLICIT
        is_change = (
            message.says("repair.correction")
            or statement.says("doubt.change")
            or statement.says("statement.wish")
        )
        is_replacing = slot.name in scene.known and slot.name not in scene.assumed
        if is_anothers or (
            is_replacing
            and scene.asked
            and not message.says("repair.correction")
            and not statement.says("doubt.change")
        ):
            return None
        is_alone = not unknown and not scene.asked and len(message.statements) == 1
        is_doubted = (
            not mention.is_sure
            or statement.says("statement.unreal")
            or statement.says("statement.past")
            and not slot.fields
            and not isinstance(mention.value, bool)
            or self._is_qualified(field, mention)
        )
        most = (
            _MOST_UNKNOWN
            if mention.is_named
            else int(bool(slot.choices) and not figures.gauge_of(field, scene.market).bands)
        )
        if not (is_doubted or unknown > most) and (
            mention.is_named or is_change or not is_replacing
        ):
            return Evidence.EXPLICIT if unknown <= is_change else Evidence.PLAIN
        is_worth_asking = is_replacing or bool(scene.offers) or not slot.is_required
        return (
            Evidence.WEAK
            if is_worth_asking and (mention.is_named or is_change or is_alone)
            else None
        )

    def _is_qualified(self, field: Description, mention: Mention) -> bool:
        """Whether a number is a limit, is one of several, or counts something else."""
        message, page, span = self.message, self.message.page, mention.span
        if (
            mention.slot.fields
            or not message.plain[span.start : span.end].strip("$₩ ")[:1].isdigit()
        ):
            return False
        is_each = is_marked(page, span, "money.each") and not field.says("quantity.of_each")
        following = message.other_words(Span(span.end, span.end + 2), message.explained)
        is_bare = message.plain[span.end - 1].isdigit() and not isinstance(mention.value, Money)
        counts_another = is_bare and any(self._is_unknown(word) for word in following)
        return is_each or counts_another or is_marked(page, span, "quantity.limit")

    def _unknown(self, within: Span) -> int:
        return sum(map(self._is_unknown, self.message.other_words(within, self.message.explained)))

    def _is_unknown(self, span: Span) -> bool:
        word = self.message.plain[slice(*span)]
        return not (word in word_set("words", "common") or cue("plain.word").is_all(word))


def _one_field_each(mentions: list[Mention]) -> list[Mention]:
    """Words that are a choice of two fields go to the one that is named, or to neither."""
    return [
        one
        for one in mentions
        if not any(
            other.slot is not one.slot
            and overlap(one.span, other.span)
            and (other.is_named, other.span.end - other.span.start)
            >= (one.is_named, one.span.end - one.span.start)
            for other in mentions
        )
    ]
