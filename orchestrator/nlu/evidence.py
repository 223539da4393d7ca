"""Judges how far to trust each value, by what its message leaves unexplained.

The extractors take whatever looks like a value. The evidence is weak if what they left holds a
rival, a word that modifies such a value, a sign that it is someone else's or no longer so, or
several words that we do not know. This knows types of slot, and no product.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from enum import StrEnum, auto
from functools import cached_property
from itertools import pairwise

from orchestrator.nlu.accounting import Account, unknown_words_in
from orchestrator.nlu.extractors.auto.vehicles import is_listed_model
from orchestrator.nlu.extractors.contact import mentions_another
from orchestrator.nlu.extractors.context import corrects, is_marked
from orchestrator.nlu.extractors.devices import is_only_a_family
from orchestrator.nlu.extractors.names import ends_in_an_animal
from orchestrator.nlu.form import Filled, rows_of
from orchestrator.nlu.intents.classifier import LIKELY, Label, classify
from orchestrator.nlu.model import Evidence, Slot, SlotType, Span
from orchestrator.nlu.text import covering, overlap
from orchestrator.nlu.vocabulary import cue, literal_cue


class Kind(StrEnum):
    """Values that the same words can put in doubt. Those words are the cue `doubt.<kind>`."""

    AMOUNT = auto()
    NUMBER = auto()
    DAY = auto()
    PLACE = auto()
    PARTY = auto()
    THING = auto()
    CHOICE = auto()
    RECORDS = auto()
    DECLARATION = auto()
    IDENTITY = auto()
    VERBATIM = auto()


_SLOT_TYPES = {
    Kind.AMOUNT: "amount",
    Kind.NUMBER: "number age years months yearly_distance",
    Kind.DAY: "period_start period_end past_day future_day",
    Kind.PLACE: "destinations",
    Kind.PARTY: "party_size",
    Kind.THING: "device_category device_model vehicle_make vehicle_model model_year",
    Kind.CHOICE: "choice scale flag",
    Kind.RECORDS: "people events records",
    Kind.DECLARATION: "declaration",
    Kind.IDENTITY: "person_name birth_date email phone",
    Kind.VERBATIM: "text imei vin address",
}
_KINDS = {SlotType(name): kind for kind, names in _SLOT_TYPES.items() for name in names.split()}
# It is natural to speak of other people in giving one of these.
_SHARED = {Kind.PARTY, Kind.RECORDS, Kind.THING, Kind.DECLARATION}
_CHANGE_MARKS = "repair.added", "repair.removed", "party.joining", "party.absent"
_MOST_UNKNOWN = 2  # Words, in the clause of a plain answer.
_WEEK = 7
_LONGEST_LIST = 20


def for_value(account: Account, entry: Filled, *, is_own: bool) -> Evidence | None:
    """None if the value is about something else, and is not even worth proposing.

    `is_own`: a name or a birth date is known to be the speaker's, by the one that it replaces.
    """
    value = _Value(account, entry)
    if entry.evidence:
        is_request = account.says("statement.request", value.clause)
        return Evidence.WEAK if value.is_questioned() and not is_request else entry.evidence
    match value.kind:
        case Kind.VERBATIM:
            return Evidence.EXPLICIT
        case Kind.IDENTITY:
            return value.for_identity(is_own=is_own)
        case Kind.DAY if value.is_asked and account.form.is_described_only:
            return Evidence.WEAK if value.is_day_in_doubt() else Evidence.EXPLICIT
        case _ if value.is_beside_the_point():
            return None
        case _ if value.is_in_doubt():
            return Evidence.WEAK
    return value.by_unknown_words()


def for_objective(account: Account) -> Evidence:
    """Leaving an objective takes more than choosing one. "Do you insure cars?" does neither."""
    whole = account.whole
    if not account.form.scene.objective:
        is_wish = account.entries or cue("plain.wish").within(account.page.plain)
        return Evidence.WEAK if account.questions and not is_wish else Evidence.PLAIN
    if account.questions or any(account.says(n, whole) for n in ("doubt.unreal", "doubt.addition")):
        return Evidence.WEAK
    return Evidence.PLAIN if account.unknown_words else Evidence.EXPLICIT


def for_people(account: Account) -> Evidence:
    if _is_questioned(account, account.whole) or account.says("doubt.unreal", account.whole):
        return Evidence.WEAK
    if any(person.full_name for person in account.form.scene.people) and _says_alone(account):
        return Evidence.WEAK
    return (
        Evidence.EXPLICIT if account.unknown_in(account.whole) <= _MOST_UNKNOWN else Evidence.PLAIN
    )


def _says_alone(account: Account) -> bool:
    """ "Just me" drops people without naming them, so who they are is shown first."""
    plain = account.page.plain
    is_alone = cue("party.alone").within(plain) or cue("people.nobody").within(plain)
    return bool(is_alone) and not (account.mentions.other_names or mentions_another(account.page))


def for_assent(account: Account) -> Evidence:
    """For a yes or a choice of offer, beside which any other matter might be a condition."""
    names = (name for offer in account.form.scene.offers for name in offer.names)
    words = tuple(sorted({word for name in names for word in name.split()}))
    rest = literal_cue(words).removed_from(account.rest)
    for name in "idiom", "firm", "right", "yes":
        rest = cue(f"agreement.{name}").removed_from(rest)
    for name in "cheapest", "dearest", "own", "this", "choosing", "padding":
        rest = cue(f"pick.{name}").removed_from(rest)
    rest = cue("plain.assent").removed_from(rest)
    is_doubted = "?" in rest or cue("doubt.assent").within(rest) or any(unknown_words_in(rest))
    return Evidence.PLAIN if is_doubted else Evidence.EXPLICIT


def _is_questioned(account: Account, span: Span) -> bool:
    """Whether the span is in a question, other than a request that is only put as one."""
    asking = (question for question in account.questions if overlap(question.span, span))
    return any(not cue("plain.request").within(question.gist) for question in asking)


@dataclass(frozen=True)
class _Value:
    account: Account
    entry: Filled

    @cached_property
    def slot(self) -> Slot:
        return self.account.slot_of(self.entry)

    @cached_property
    def kind(self) -> Kind:
        return _KINDS[self.slot.sense]

    @cached_property
    def clause(self) -> Span:
        return covering(self.account.clauses_of(self.entry.span))

    @property
    def is_asked(self) -> bool:
        return self.slot.name in self.account.form.scene.asked[:1]

    @cached_property
    def is_a_change(self) -> bool:
        """Whether its words say outright that something is to be different."""
        page, span = self.account.page, self.entry.span
        is_told = self.entry.difference or self.account.says("doubt.change", self.clause)
        is_joined = any(is_marked(page, span, mark) for mark in _CHANGE_MARKS)
        return bool(is_told) or corrects(page, span) or (is_joined and self.kind is not Kind.THING)

    def for_identity(self, *, is_own: bool) -> Evidence:
        """A name or a birth date replaces the applicant's only if it is plainly theirs."""
        account, scene = self.account, self.account.form.scene
        if self.slot.name in scene.known and _is_questioned(account, self.entry.span):
            return Evidence.WEAK
        if self.slot.sense is SlotType.PERSON_NAME and self._may_be_a_remark():
            return Evidence.WEAK
        is_own = is_own or self.slot.sense in {SlotType.EMAIL, SlotType.PHONE}
        is_only_one = not scene.people and not mentions_another(account.page)
        is_own = is_own or (is_only_one and account.names(self.slot, account.whole))
        is_said = cue("plain.own").within(account.page.plain)
        return Evidence.EXPLICIT if is_own or is_said else Evidence.PLAIN

    def _may_be_a_remark(self) -> bool:
        """Any two unfamiliar words have the shape of a name: "lemme ponder", "Lucky Dog"."""
        page, span = self.account.page, self.entry.span
        if ends_in_an_animal(page.plain[slice(*span)]):
            return not is_marked(page, span, "name.own")
        is_bare = page.is_all(span) and page.text.as_typed(span)[1:].islower()
        return is_bare and classify(page.plain).chance(Label.ANSWER) < LIKELY

    def is_beside_the_point(self) -> bool:
        """Said of someone else or of a further thing, or a number that is part of a model."""
        account, scene = self.account, self.account.form.scene
        if self.slot.name in scene.known and corrects(account.page, self.entry.span):
            return False
        if account.form.asks_first(SlotType.DEVICE_MODEL) and self._is_bare_number():
            return True
        words = account.page.plain[slice(*self.entry.span)]
        if self.kind is Kind.DAY and not self.is_asked and cue("doubt.idle_day").is_all(words):
            return True
        is_anothers = account.says("doubt.anothers", self.clause)
        if self.kind is Kind.THING:
            is_known = any(
                _KINDS[s.sense] is Kind.THING and s.name in scene.known for s in account.form.slots
            )
            is_answer = self.slot.name in scene.asked and not _is_questioned(account, self.clause)
            is_further = is_anothers or account.says("doubt.addition", self.clause)
            return is_known and is_further and not is_answer
        is_settled = self.slot.name in scene.known and self.slot.name not in scene.asked
        return is_settled and is_anothers and self.kind in {Kind.AMOUNT, Kind.DAY, Kind.PLACE}

    def is_in_doubt(self) -> bool:
        """Whether something that is left over could change what the value means."""
        account, clause = self.account, self.clause
        # Among other answers, only words in its own clause bear on a name, a choice or a count.
        is_local = self.kind is Kind.THING or (
            self.kind in {Kind.CHOICE, Kind.NUMBER} and len(account.entries) > 1
        )
        return (
            account.says(f"doubt.{self.kind}", clause if is_local else account.whole)
            or account.says("doubt.unreal", clause)
            or (self.kind not in _SHARED and account.says("doubt.anothers", clause))
            or self.is_questioned()
            or self._is_negated()
            or self._is_bare_number()
            or self._is_uncalled_for()
            or self._is_incomplete()
            or any(map(account.is_stray, self._rivals()))
        )

    def is_day_in_doubt(self) -> bool:
        """For a day of who knows what, the words that surround a trip's days mean nothing."""
        is_unreal = self.account.says("doubt.unreal", self.clause) or self._is_negated()
        is_rambling = self.account.unknown_in(self.clause) > 2 * _MOST_UNKNOWN
        has_rival = any(map(self.account.is_stray, self._rivals()))
        return (
            is_unreal or is_rambling or has_rival or self.is_questioned() or self._is_incomplete()
        )

    def by_unknown_words(self) -> Evidence:
        account, unknown = self.account, self.account.unknown_in(self.clause)
        # What is said beside a side question is mostly its background.
        has_question = any(not overlap(q.span, self.entry.span) for q in account.questions)
        if has_question and unknown and self.kind is not Kind.THING:
            return Evidence.WEAK
        unexplained = account.unexplained()
        is_tied = (self.is_asked and unknown <= 1) or (self.is_a_change and unexplained <= 1)
        if not self._is_incidental() and (is_tied or not (unexplained or has_question)):
            return Evidence.EXPLICIT
        if self.kind is Kind.THING:  # The name of a thing means that thing, whatever the talk.
            return Evidence.PLAIN
        if self.is_asked:
            is_plain = unknown <= _MOST_UNKNOWN and unexplained <= _MOST_UNKNOWN + 1
        else:  # An opening is expected to say more than its values, and an answer is not.
            is_plain = unknown <= (0 if account.form.scene.objective else 1)
        return Evidence.PLAIN if is_plain else Evidence.WEAK

    def _is_incidental(self) -> bool:
        """A relative who is counted only for being mentioned, in a message that says more."""
        account, groups = self.account, self.account.mentions.groups
        if self.kind is not Kind.PARTY or self.is_asked or not groups:
            return False
        says_more = len(account.entries) > 1 or bool(account.unknown_words)
        return says_more and not any(group.counted for group in groups)

    def is_questioned(self) -> bool:
        """ "March 3?" answers its question, and "can I insure my trip to Peru?" opens a sale."""
        account, scene = self.account, self.account.form.scene
        if not scene.objective or not _is_questioned(account, self.entry.span):
            return False
        forms = cue("question.form"), cue("doubt.question")
        asking = (q.gist for q in account.questions if overlap(q.span, self.entry.span))
        is_put_as_one = any(form.within(gist) for gist in asking for form in forms)
        return is_put_as_one or self.slot.name not in scene.asked

    def _is_negated(self) -> bool:
        """A negation is accounted for by a value that is a no, or by something turned down."""
        account, value = self.account, self.entry.value
        known = account.form.scene.known.get(self.slot.name)
        is_fewer = self.kind is Kind.PARTY or len(rows_of(value)) < len(rows_of(known))
        is_explained = not value or is_fewer or account.turns_down
        return not is_explained and account.says("doubt.negation", self.clause)

    def _is_bare_number(self) -> bool:
        """An amount that was not asked for, with neither a currency nor a word of price."""
        account, span = self.account, self.entry.span
        if self.kind is not Kind.AMOUNT or self.is_asked or self.is_a_change:
            return False
        is_money = any(overlap(span, figure.span) for figure in account.mentions.money)
        is_priced = is_marked(account.page, span, "money.price")
        is_alone = not any(map(str.isalnum, account.rest[slice(*self.clause)]))
        is_alone = is_alone and not any(
            overlap(self.clause, d.span) for d in account.mentions.devices
        )
        return not (is_money or is_priced or is_alone or account.names(self.slot, self.clause))

    def _is_uncalled_for(self) -> bool:
        """A bare count or a new record, in an answer to another question that does not name it."""
        account, value = self.account, self.entry.value
        if self.is_asked or not account.form.scene.asked or account.names(self.slot, account.whole):
            return False
        words = account.page.plain[slice(*self.entry.span)]
        is_bare = self.kind is Kind.NUMBER and not any(map(str.isalpha, words))
        known = account.form.scene.known.get(self.slot.name)
        is_new_record = len(rows_of(value)) > len(rows_of(known))
        return is_bare or (is_new_record and not mentions_another(account.page))

    def _is_incomplete(self) -> bool:
        """Whether the words, though understood, may give only a part, or one of two readings."""
        account, clauses = self.account, self.account.clauses_of(self.entry.span)
        has_unknown = any(map(account.unknown_in, clauses))
        match self.slot.sense, self.entry.value:
            case SlotType.DESTINATIONS, list(countries):
                is_mixed = has_unknown or account.says("doubt.places", account.whole)
                known = account.form.known(SlotType.DESTINATIONS)
                drops = isinstance(known, list) and any(code not in countries for code in known)
                is_added = drops and account.says("doubt.addition", account.whole)
                return (len(countries) > 1 and is_mixed) or is_added or self._lists_unknown_place()
            case SlotType.PARTY_SIZE, _:
                return len(clauses) > 1 and has_unknown
            case SlotType.PEOPLE, [] if account.form.known(SlotType.PEOPLE):
                return not self.is_asked and _says_alone(account)
            case SlotType.EVENTS, [_, *_] as events:
                is_blank = {} in events and account.says("doubt.negation", account.whole)
                return is_blank or bool(account.unknown_words)
            case SlotType.DEVICE_MODEL, str(model):
                return is_only_a_family(model)
            case SlotType.VEHICLE_MODEL, str(model):
                return not (self.is_asked or is_listed_model(model))
            case _, date() as day:
                return self._is_loose(day)
        return False

    def _is_loose(self, day: date) -> bool:
        account, span = self.account, self.entry.span
        is_far = abs(day - account.form.scene.today).days > _WEEK
        is_either = is_far and cue("doubt.weekday").is_all(account.page.plain[slice(*span)])
        if is_either or is_marked(account.page, span, "doubt.roughly"):
            return True
        if self.slot.sense is not SlotType.PERIOD_END or self.is_asked:
            return False
        # An end that is said before any start, or with no word of coming back, may be neither.
        starts = [e for e in account.entries if account.slot_of(e).sense is SlotType.PERIOD_START]
        if not starts:
            return (
                account.form.known(SlotType.PERIOD_START) is None and not account.form.scene.asked
            )
        is_day = any(each.span == span and not each.until for each in account.mentions.dates)
        page = account.page
        lead, trail = page.before(span, starts[0].span.end), page.after(span)
        is_return = cue("date.end_before").within(lead) or cue("date.end_after").within(trail)
        return is_day and starts[0].span < span and not is_return

    def _lists_unknown_place(self) -> bool:
        account = self.account
        places = [place.span for place in account.mentions.destinations][:_LONGEST_LIST]
        for one, other in pairwise(sorted([*places, *account.unknown_words])):
            word, gap = other if one in places else one, account.page.plain[one.end : other.start]
            # In Korean, a space is enough to make a list.
            is_spaced = gap == " " and not account.page.plain[slice(*word)].isascii()
            is_listed = is_spaced or cue("doubt.listed").is_all(gap)
            is_alone = account.unknown_in(covering(account.clauses_of(word))) == 1
            if (one in places) != (other in places) and is_listed and is_alone:
                return True
        return False

    def _rivals(self) -> Iterable[Span]:
        """Mentions that could have been a value of this kind."""
        account, mentions = self.account, self.account.mentions
        near = [number for number in account.stray_numbers if overlap(number, self.clause)]
        unitless = [
            number
            for number in account.stray_numbers
            if not cue("number.unit_after").opens(account.page.after(number))
        ]
        match self.kind:
            case _ if not self.entry.value:
                return ()
            case Kind.DAY:
                return [d.span for d in mentions.dates] + [n.span for n in mentions.lengths]
            case Kind.PLACE:
                return [place.span for place in mentions.destinations]
            case Kind.THING if self.slot.sense is SlotType.DEVICE_MODEL:
                numbers = (n for n in unitless if n.end - n.start <= len("16"))
                return [*numbers, *(device.span for device in mentions.devices if device.named)]
            case Kind.THING | Kind.DECLARATION:
                return ()
            case Kind.AMOUNT:
                return near + unitless
            case Kind.NUMBER if len(account.entries) == 1:
                return near + unitless
        return near
