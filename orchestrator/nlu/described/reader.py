"""Reads a message for every field that has no extractor of its own."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from orchestrator.nlu.described import cells, figures, flags, options, places, texts
from orchestrator.nlu.described.description import Description, describe
from orchestrator.nlu.described.gauges import gauge_of
from orchestrator.nlu.described.lists import list_spoken_of
from orchestrator.nlu.described.message import Mention, Message
from orchestrator.nlu.described.weighing import entries_for
from orchestrator.nlu.described.words import Phrases, content_words
from orchestrator.nlu.form import Entry, Filled, Form
from orchestrator.nlu.model import Evidence, SlotType, Span
from orchestrator.nlu.text import MessageText, span_of
from orchestrator.nlu.vocabulary import literal_cue

_LONGEST_MESSAGE = (
    1_000  # Characters. Twenty records fit, and every word is weighed against others.
)
_ANY_WORDS = SlotType.TEXT, SlotType.PERSON_NAME
_READ_AGAIN = *texts.TEXT_SENSES, SlotType.MODEL_YEAR, SlotType.DECLARATION


def read_described(page: MessageText, form: Form) -> list[Entry]:
    """Takes the words that it uses off the page. Each value carries its own evidence."""
    if not (form.described and 0 < len(page.plain.strip()) <= _LONGEST_MESSAGE):
        return []
    reader = _Reader(page, form, _fields_of(form))
    cell = reader.cell_answer()
    is_settled = cell and cell[0].evidence is not Evidence.WEAK
    others = [] if is_settled else reader.entries()
    guesses = [e for e in others if isinstance(e, Filled) and e.evidence is Evidence.WEAK]
    entries = [each for each in others if not (cell and each in guesses)] or [*cell]
    page.take([*reader.message.taken, *(e.span for e in entries if not page.is_all(e.span))])
    scene = form.scene
    return [
        entry
        for entry in entries
        if entry.slot in {*scene.asked[:1], *scene.assumed}
        or not (isinstance(entry, Filled) and scene.known.get(entry.slot) == entry.value)
    ]


def read_unanswered(page: MessageText, form: Form) -> list[Entry]:
    """For the field that was asked, when an extractor of its own has made nothing of the answer."""
    slots = [slot for slot in form.asked(*_READ_AGAIN) if form.scene.asked[0] == slot.name]
    if not (slots and form.is_described_only and 0 < len(page.plain.strip()) <= _LONGEST_MESSAGE):
        return []
    return _Reader(page, form, describe(tuple(slots), ())).entries()


def names_a_field(page: MessageText, form: Form, within: Span) -> bool:
    message = Message(page, form.scene)
    return any(message.find(field.topic, within) for field in _fields_of(form))


def _fields_of(form: Form) -> tuple[Description, ...]:
    return describe(form.described, form.objective.cues if form.objective else ())


class _Reader:
    def __init__(self, page: MessageText, form: Form, fields: Sequence[Description]) -> None:
        scene = form.scene
        self.message = message = Message(page, scene)
        self._form, self._fields = form, fields
        self._scalars = [field for field in fields if not field.slot.fields]
        self._asked = next((f for f in self._scalars if scene.asked[:1] == (f.slot.name,)), None)
        self._list = list_spoken_of(message, fields, is_opening=form.describing)
        self._found: list[Mention] = []

        for field in (*fields, *(column for each in fields for column in each.columns)):
            message.explained += [span for span, _ in message.find(field.topic)]
        subject = literal_cue(form.objective.cues if form.objective else ())
        message.subject += map(span_of, subject.pattern.finditer(message.plain))
        message.explained += message.subject
        if scene.offers and not scene.asked:  # An offer's name says nothing of what is insured.
            names = Phrases((name, name) for offer in scene.offers for name in offer.names)
            message.taken += [span for span, _ in message.find(names)]

    def entries(self) -> list[Entry]:
        self._find_mentions()
        found = self._found + (list(self._list.outcome()) if self._list else [])
        entries = [
            entry
            for field in self._fields
            for entry in entries_for(self.message, self._form, field, found)
        ]
        return entries + (self._list.doubts if self._list else [])

    def cell_answer(self) -> list[Filled]:
        """Asked for one cell of a list, an answer that gives no other is read like any field's."""
        if not (self._list and (gap := self._list.gap)):
            return []
        page, scene, (index, column) = self.message.page, self.message.scene, gap
        whole = _Reader(page, self._form, [self._list.field])
        whole._find_mentions()
        if whole._list and whole._list.gives_more_than(column):
            return []
        scene = replace(scene, asked=(column.slot.name,), known=self._list.known[index], offers=())
        cell = _Reader(page, replace(self._form, scene=scene), [column])
        entries = [entry for entry in cell.entries() if isinstance(entry, Filled)]
        return [self._list.with_cell(entry) for entry in entries]

    def _find_mentions(self) -> None:
        """The most distinctive go first, and each takes its words."""
        listing, asked = self._list, self._asked
        self._take_written()
        if listing and listing.is_asked:
            listing.take_choices()
        self._take_choices()
        if listing and not listing.is_asked:
            listing.take_choices()
        if asked and asked.slot.sense is SlotType.NUMBER:
            self._take(figures.people_counted(self.message, asked))
        self._take_figures()
        names = [each for each in self._scalars if texts.is_a_name(each.slot)]
        unclear = names if len(names) > 1 or listing else []  # Whose is "named Max"?
        for field in (each for each in self._scalars if each is not asked and each not in unclear):
            if field.slot.sense is SlotType.FLAG:
                stated = flags.flags_stated(self.message, field)
                self._take(each for each in stated if not self._is_part_of_a_phrase(each.span))
            elif field.slot.sense is SlotType.TEXT:
                self._take(texts.texts_stated(self.message, field, is_asked=False))
        if asked and not any(each.slot is asked.slot for each in self._found):
            self._take(self._implied(asked))
        if listing:
            listing.take_texts()

    def _take(self, mentions: Iterable[Mention]) -> None:
        self._found += (new := list(mentions))
        self.message.taken += [each.span for each in new]

    def _take_written(self) -> None:
        """Addresses, text and birth dates. A state is also read within an address."""
        found: list[Mention] = []
        for field in self._scalars:
            is_asked = field is self._asked
            if places.states_among(field):
                found += places.state_mentions(self.message, field, is_asked=is_asked)
            elif field.slot.sense is SlotType.ADDRESS:
                found += places.find_address(self.message, field, is_asked=is_asked)
            elif field.slot.sense in texts.TEXT_SENSES and is_asked:
                found += texts.text_answer(self.message, field)
            elif field.slot.sense is SlotType.BIRTH_DATE and is_asked:
                found += cells.days(self.message, [field.slot], expected=True)
        self._take(found)

    def _take_choices(self) -> None:
        fields = [f for f in self._scalars if f.slot.choices and not places.states_among(f)]
        if self._asked in fields:
            found = options.find_options(self.message, self._asked, is_open=True)
            self._take(options.by_breed(self.message, self._asked, found))
        stated = options.stated(self.message, [f for f in fields if f is not self._asked])
        self._take(each for each in stated if each.is_named or not self._asks_for_any_words)

    @property
    def _asks_for_any_words(self) -> bool:
        """If so, a word of another field may be a part of the answer: "a carpet cleaner"."""
        columns = self._list.field.columns if self._list and self._list.is_asked else ()
        fields = [*filter(None, [self._asked]), *columns]
        is_text = any(field.slot.sense in _ANY_WORDS for field in fields)
        return is_text and not self.message.says("repair.correction")

    def _is_part_of_a_phrase(self, span: Span) -> bool:
        """The "crew" of "crew cab trailer"."""
        around = Span(span.start - 2, span.end + 2)
        beside = self.message.other_words(around, [span]) if self._asks_for_any_words else ()
        return any(content_words(self.message.said(word)) for word in beside)

    def _take_figures(self) -> None:
        listing, columns = self._list, self._list.field.columns if self._list else ()
        is_first = listing and listing.is_asked
        fields = [*columns, *self._scalars] if is_first else [*self._scalars, *columns]
        waiting = [*filter(None, [self._asked]), *columns]
        for mention in figures.find_figures(self.message, fields, waiting):
            self.message.taken.append(mention.span)
            is_cell = any(mention.slot is column.slot for column in columns)
            (listing.cells if listing and is_cell else self._found).append(mention)

    def _implied(self, asked: Description) -> list[Mention]:
        """An answer that has none of the words or figures which were looked for."""
        message = self.message
        if asked.slot.sense is SlotType.FLAG:
            return list(filter(None, [flags.answer_to(message, asked)]))
        if asked.slot.sense is SlotType.DECLARATION:  # Only a statement in its own words will do.
            said, is_plain = (
                flags.answer_to(message, asked),
                not message.other_words(message.whole, message.explained),
            )
            return [said] if said and said.is_named and said.is_sure and is_plain else []
        is_to_proposal = message.scene.is_confirming and not message.other_words(message.whole)
        if is_to_proposal or message.says("flag.unsure") or places.states_among(asked):
            return []
        takes_numbers = gauge_of(asked, message.scene.market).takes_numbers
        has_figure = takes_numbers and figures.quantities_of(message)
        is_choice = asked.slot.choices and not has_figure
        implied = options.option_implied(message, asked) if is_choice else []
        return implied or list(figures.spoken_figures(message, asked) if takes_numbers else ())
